"""What a replay tells its caller."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from ..model import Memory, to_json

EventType = Literal["saved", "updated", "history", "ended", "forgotten", "asked", "warning", "problem"]

MOST_LISTED = 1000


@dataclass(frozen=True, slots=True)
class ReplayEvent:
    """A change to a memory, a question that was not asked, a warning, or a line or file that could not be read."""

    type: EventType
    file: str
    line: int | None
    user_id: str | None = None
    at: datetime | None = None
    memory: Memory | None = None
    text: str | None = None
    """The question, the warning or the problem's cause."""

    def to_dict(self) -> dict[str, Any]:
        """The event, ready for JSON."""
        return dict(to_json(self))


@dataclass(frozen=True, slots=True, kw_only=True)
class ReplaySummary:
    """What a replay did or, in a dry run, would do. `problems` and `warnings` hold the first 1,000 of each."""

    messages: int = 0
    saved: int = 0
    updated: int = 0
    duplicate: int = 0
    forgotten: int = 0
    refused: int = 0
    asked: int = 0
    already_replayed: int = 0
    problems: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        """The summary, ready for JSON."""
        return dict(to_json(self))


@dataclass
class Tally:
    """One task's share of the summary. The counts go by the names of the summary's fields."""

    counts: Counter[str] = field(default_factory=Counter)
    events: list[ReplayEvent] = field(default_factory=list)


class Report:
    """Adds the tallies up, and passes their events on."""

    def __init__(self, on_event: Callable[[ReplayEvent], object] | None) -> None:
        self._on_event = on_event
        self._counts: Counter[str] = Counter()
        self._listed: dict[str, list[str]] = {"problem": [], "warning": []}

    def add(self, tally: Tally) -> None:
        self._counts.update(tally.counts)
        for event in tally.events:
            self.tell(event)

    def tell(self, event: ReplayEvent) -> None:
        if event.type in self._listed and len(self._listed[event.type]) < MOST_LISTED:
            self._listed[event.type].append(located(event))
        if self._on_event:
            self._on_event(event)

    def summary(self) -> ReplaySummary:
        return ReplaySummary(**self._counts, problems=self._listed["problem"], warnings=self._listed["warning"])


def located(event: ReplayEvent) -> str:
    return f"{event.file}{'' if event.line is None else f':{event.line}'}: {event.text}"
