"""The three stages that need no store: what a message says is worth remembering."""

from __future__ import annotations

from .matching.template import PatternTimeout
from .stages.detect import detect
from .stages.extract import extract
from .stages.steps import run_steps
from .stages.validate import validate
from .turn import Turn


def understand(turn: Turn) -> None:
    try:
        detect(turn)
        if turn.items:
            run_steps(turn, "detect", turn.items)
            extract(turn)
            run_steps(turn, "extract", turn.items)
            validate(turn)
            run_steps(turn, "validate", turn.items)
    except PatternTimeout as timeout:
        turn.text, turn.items, turn.readings = "", [], []
        turn.warnings.append(f"The message was skipped: the pattern at {timeout} timed out.")
