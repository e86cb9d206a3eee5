"""The wording of figures that the terminal and the HTML report share."""

from __future__ import annotations

import json
from collections import Counter
from typing import get_args

from ..model import Stage, to_json
from .labels import Label
from .results import Evaluation
from .scores import Interval, Score

TUNED_ON = (
    "The patterns were tuned on the bundled corpus. Its figures catch regressions; they are no measure of accuracy."
)
SCORE_HEADERS = ("precision", "recall", "F1", "found", "missed", "wrong", "disturbed")
_NONE = "-"


def rate(value: float | None, interval: Interval | None) -> str:
    if value is None:
        return _NONE
    return f"{value:.3f} ({interval[0]:.2f}–{interval[1]:.2f})" if interval else f"{value:.3f}"


def rates(score: Score) -> list[tuple[float | None, Interval | None]]:
    return [
        (score.precision, score.precision_interval),
        (score.recall, score.recall_interval),
        (score.f1, score.f1_interval),
    ]


def counts(score: Score) -> list[str]:
    disturbed = f"{score.disturbed}/{score.quiet}" if score.quiet else _NONE
    return [str(score.found), str(score.missed), str(score.wrong), disturbed]


def describe(memory: Label) -> str:
    slots = (f"{k}={json.dumps(v, ensure_ascii=False)}" for k, v in to_json(memory).items() if k != "kind")
    return " ".join([str(memory.get("kind", "")), *slots])


def misses_by_stage(evaluation: Evaluation) -> dict[str, int]:
    lost = Counter(failure.stage for failure in evaluation.failures)
    return {stage: lost[stage] for stage in get_args(Stage) if lost[stage]}
