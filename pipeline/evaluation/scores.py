"""Counts, and the rates and intervals that follow from them."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

Interval = tuple[float, float]

_Z_95 = 1.959964
_PERCENTILES = (50, 90, 99)


@dataclass(frozen=True, slots=True)
class Score:
    """One group's figures. A rate is None where there is nothing to divide by; intervals are at 95%."""

    found: int
    missed: int
    wrong: int
    quiet: int
    """Messages with nothing to save."""
    disturbed: int
    """Those of them that caused a wrong save or a reply."""
    precision: float | None
    precision_interval: Interval | None
    recall: float | None
    recall_interval: Interval | None
    f1: float | None
    f1_interval: Interval | None


def score(counts: Counter[str]) -> Score:
    found, missed, wrong = counts["found"], counts["missed"], counts["wrong"]
    # F1 is no proportion, but it rises with this one, whose interval therefore carries over.
    share, bounds = proportion(found, found + missed + wrong)
    f1 = None if share is None else _f1(share)
    f1_interval = bounds and (_f1(bounds[0]), _f1(bounds[1]))
    precision, recall = proportion(found, found + wrong), proportion(found, found + missed)
    return Score(found, missed, wrong, counts["quiet"], counts["disturbed"], *precision, *recall, f1, f1_interval)


def proportion(hits: int, trials: int) -> tuple[float | None, Interval | None]:
    """The share of hits, with its Wilson score interval."""
    if not trials:
        return None, None
    centre = (hits + _Z_95**2 / 2) / (trials + _Z_95**2)
    margin = _Z_95 * math.sqrt(hits * (trials - hits) / trials + _Z_95**2 / 4) / (trials + _Z_95**2)
    return hits / trials, (centre - margin if hits else 0.0, centre + margin if hits < trials else 1.0)


def _f1(share: float) -> float:
    return 2 * share / (1 + share)


def percentiles(values: Sequence[float]) -> dict[str, float]:
    """By nearest rank."""
    ranked = sorted(values)
    return {f"p{percent}": ranked[math.ceil(percent * len(ranked) / 100) - 1] for percent in _PERCENTILES}
