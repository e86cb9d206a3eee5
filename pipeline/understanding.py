"""The three stages that need no store: what a message says is worth remembering."""

from __future__ import annotations

from .matching.template import PatternTimeout
from .stages.detect import detect
from .stages.extract import extract
from .stages.validate import validate
from .turn import Turn


def understand(turn: Turn) -> None:
    try:
        detect(turn)
        if turn.items:
            turn.run_steps("detect", turn.items)
            extract(turn)
            turn.run_steps("extract", turn.items)
            validate(turn)
            turn.run_steps("validate", turn.items)
    except PatternTimeout as timeout:
        turn.text, turn.items, turn.readings = "", [], []
        turn.warnings.append(f"The message was skipped: the pattern at {timeout} timed out.")
