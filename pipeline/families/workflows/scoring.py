"""A task's complexity score, and the conditions under which it deserves a document."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal

from ...matching.library import Library
from ...model import to_json
from .settings import settings_of
from .task import REQUESTS, Task

Level = Literal["must", "recommend", "none"]

_TYPES = ("type_configuration", "type_files", "type_commands", "type_integration")
_STEP_NAMES = ("second", "third", "fourth")


@dataclass(frozen=True, slots=True)
class Assessment:
    """How much a task deserves a workflow document. `reasons` names the conditions that hold."""

    score: int
    level: Level
    reasons: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        """The assessment, ready for JSON."""
        return dict(to_json(self))


def can_repeat(library: Library, task: Task) -> bool:
    return task.steps >= settings_of(library).must_steps or not task.signals.isdisjoint(_TYPES)


def judge(library: Library, task: Task, repeated: bool) -> Assessment:
    settings = settings_of(library)
    systems = task.signals.intersection(settings.system_points)
    points = {**settings.system_points, **settings.keyword_points}
    for_steps = sum(settings.step_points[name] for name in _STEP_NAMES[: max(0, task.steps - 1)])
    for_words = sum(points[name] for name in task.signals.intersection(points))
    # Implied steps are a guess, which must not lift a task to the score that writes without asking.
    score = max(for_steps, for_words) if task.implied else for_steps + for_words
    must = {
        "steps": task.steps >= settings.must_steps,
        "systems": len(systems) >= settings.must_systems,
        "configuration": "configuration_change" in task.signals,
        "repetition": repeated and can_repeat(library, task),
        "request": task.requested or not task.signals.isdisjoint(REQUESTS),
        "high_score": score >= settings.must_score,
    }
    recommend = {
        "score": settings.recommend_score <= score < settings.must_score,
        **{name: name in task.signals for name in ("reuse", "collaboration", "risk")},
    }
    level: Level = "must" if any(must.values()) else "recommend" if any(recommend.values()) else "none"
    return Assessment(score, level, tuple(name for name, holds in (must | recommend).items() if holds))
