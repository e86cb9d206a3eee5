"""The weights and thresholds of patterns/shared/workflows.yaml, with a user's values in their place."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from ...matching.library import Library


@dataclass(frozen=True)
class Settings:
    step_points: Mapping[str, int]
    system_points: Mapping[str, int]
    keyword_points: Mapping[str, int]
    similarity: float
    must_score: int
    recommend_score: int
    must_steps: int
    must_systems: int
    unanswered_offers: int
    unanswered_days: int
    history: int
    recent_minutes: int
    stale_days: int


@lru_cache(maxsize=8)
def settings_of(library: Library) -> Settings:
    def integers(group: str) -> dict[str, int]:
        return {name: node.integer() for name, node in library.settings(group).items() if name != "similarity"}

    return Settings(
        integers("workflow_step_points"),
        integers("workflow_system_points"),
        integers("workflow_keyword_points"),
        float(library.settings("workflow_thresholds")["similarity"].number()),
        **integers("workflow_thresholds"),
    )
