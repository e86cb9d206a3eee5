"""The seven stages in order: detect, extract, validate, target, dedupe, write, confirm."""

from __future__ import annotations

from collections.abc import Sequence

from .markdown.notebook import Notebook
from .matching.allowance import OutOfTime, within_allowance
from .matching.secrets import as_label
from .matching.template import PatternTimeout
from .model import Result
from .plans import Ask, Phrase, Plan
from .questions import keep_question
from .stages.confirm import as_sentences, confirm, reply_locale, word_question
from .stages.dedupe import dedupe
from .stages.detect import detect
from .stages.extract import extract
from .stages.steps import run_steps
from .stages.target import target
from .stages.validate import validate
from .stages.write import write
from .turn import Item, Turn

Outcomes = list[tuple[Item, Plan]]
_LONGEST_SOURCE = 200


def understand(turn: Turn) -> None:
    """Detect, extract and validate: what the message says is worth keeping. It needs no store."""
    try:
        within_allowance(_first_three_stages, turn, len(turn.text))
    except PatternTimeout as timeout:
        _skip(turn, f"the pattern at {timeout} timed out")
    except OutOfTime:
        _skip(turn, "matching it took too long")


def _first_three_stages(turn: Turn) -> None:
    detect(turn)
    if turn.items:
        run_steps(turn, "detect", turn.items)
        extract(turn)
        run_steps(turn, "extract", turn.items)
        validate(turn)
        run_steps(turn, "validate", turn.items)


def _skip(turn: Turn, cause: str) -> None:
    """All of it goes, since the guards may not have run."""
    turn.text, turn.items, turn.readings = "", [], []
    turn.warnings.append(f"The message was skipped: {cause}.")


def keep(turn: Turn, notebook: Notebook) -> Outcomes:
    """Target, dedupe and write, a candidate at a time, so that each sees what the one before it did."""
    turn.source = as_label(turn.options.library, turn.source[:_LONGEST_SOURCE])
    return [(item, plan) for item in turn.live() if (plan := _keep_one(turn, notebook, item))]


def _keep_one(turn: Turn, notebook: Notebook, item: Item, with_steps: bool = True) -> Plan | None:
    found = target(turn, notebook, item)
    changed = with_steps and run_steps(turn, "target", [item])
    if item.refused:
        return None
    plan = Plan("asked", ask=found) if isinstance(found, Ask) else dedupe(turn, notebook, item, found)
    changed = (with_steps and run_steps(turn, "dedupe", [item])) or changed
    if item.refused:
        return None
    if changed:  # What was decided about the old candidate does not hold for the new.
        return _keep_one(turn, notebook, item, with_steps=False)
    return plan if isinstance(found, Ask) else write(turn, notebook, item, found, plan)


def respond(turn: Turn, notebook: Notebook, outcomes: Outcomes, remarks: Sequence[Phrase] = ()) -> Result:
    """Confirm, and keep any question. The caller must save the notebook before anyone sees the result."""
    locale = reply_locale(turn, notebook)
    said = [*(locale.say(remark.name, remark.values) for remark in remarks), confirm(turn, locale, outcomes)]
    question = None
    if asked := [(item, plan) for item, plan in outcomes if plan.ask]:
        question = word_question(locale, asked[0][1])
        keep_question(turn, notebook, locale, question, asked)
        said.append(question.text)
    return Result(
        saved=[plan.memory for _, plan in outcomes if plan.memory and not plan.ask],
        forgotten=[entry.memory for _, plan in outcomes if plan.action == "forgotten" for entry in plan.affected],
        reply=as_sentences(said) or None,
        question=question,
        warnings=turn.warnings,
        language=turn.language,
        trace=list(turn.trace()),
    )
