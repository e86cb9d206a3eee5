"""Runs the user's own functions after a stage."""

from __future__ import annotations

from collections.abc import Iterable

from ..errors import InputError
from ..model import Candidate, Refusal, Stage, Step
from ..turn import Item, Turn
from .validate import check, refuse_if_excluded

STAGES_WITH_STEPS = ("detect", "extract", "validate", "target", "dedupe")


def run_steps(turn: Turn, stage: Stage, items: Iterable[Item]) -> bool:
    """Whether any candidate was changed."""
    steps = turn.options.steps.get(stage, ())
    return any([_run(turn, stage, step, item) for item in items for step in steps if not item.refused])  # noqa: C419


def _run(turn: Turn, stage: Stage, step: Step, item: Item) -> bool:
    name, answer = getattr(step, "__name__", "step"), step(item.candidate)
    if isinstance(answer, Refusal):
        item.refuse(stage, f"{name}: {answer.reason}")
        return False
    if not isinstance(answer, Candidate):
        raise InputError(f"the step {name} must return a Candidate or a Refusal, not {type(answer).__name__}")
    if answer == item.candidate:
        return False
    if answer.kind != item.candidate.kind:
        turn.options.library.kind(answer.kind)
    item.candidate = answer
    item.note(stage, "changed", name)
    if stage not in ("detect", "extract"):  # Validation has passed, but not for these values.
        check(turn, item)
        refuse_if_excluded(turn, item)
    return True
