"""The open question: keeping it, and reading the user's next message as its answer."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from .families import FAMILIES
from .families.people import directory
from .markdown.erasure import QUESTION
from .markdown.notebook import Notebook
from .matching.reading import Match
from .model import CORRECTED, HEDGED, Candidate, Question, QuestionType, to_json
from .plans import Phrase, Plan
from .replies.locale import Locale
from .replies.summaries import contrast, summary
from .stages.steps import run_steps
from .stages.validate import validate
from .text.cleaning import clean, one_line
from .turn import Item, Turn

_LIFETIME = timedelta(hours=24)
_ORDINALS = ("first", "second", "third")
_LONGEST_CHOICE = 200


@dataclass(frozen=True)
class OpenQuestion:
    type: QuestionType
    text: str
    at: datetime
    language: str
    source: str
    held: list[Candidate]
    """The candidate asked about, then any others that had a question of their own."""
    options: list[tuple[str, str]]
    """What can be chosen: what each stands for, and how it was shown."""


def keep_question(
    turn: Turn, notebook: Notebook, locale: Locale, question: Question, asked: Sequence[tuple[Item, Plan]]
) -> None:
    plan = asked[0][1]
    options = list(plan.ask.options.items()) if plan.ask else []
    if question.type == "conflict" and plan.memory:
        old = plan.affected[-1].memory
        options = list(zip((summary(locale, old), ""), contrast(locale, old, plan.memory), strict=True))
    held = [item.candidate for item, _ in asked]
    record = OpenQuestion(question.type, question.text, turn.at, turn.language, turn.source, held, options)
    notebook.write(QUESTION, json.dumps(to_json(record), ensure_ascii=False).encode())


def take_answer(turn: Turn, notebook: Notebook) -> list[Phrase]:
    """Closes the open question. If the message answers it, the held candidates replace the message's own."""
    if (data := notebook.read(QUESTION)) is None:
        return []
    notebook.write(QUESTION, None)
    question = _read(turn, data)
    if question is None or not _still_open(turn, question):
        return []
    asked, *others = question.held
    answer = _ANSWERS[question.type](turn, question)
    if answer is None:
        _settle_by_restating(turn, asked)
        return []
    remarks = []
    if isinstance(answer, Phrase):
        FAMILIES[turn.kind_of(asked).family].declined(turn, notebook, asked)
        remarks, held = [answer], others
    else:
        same_person = [other for other in others if other.slots.get("subject") == asked.slots.get("subject")]
        held = [answer, *(replace(c, entity_id=answer.entity_id) if c in same_person else c for c in others)]
    turn.items, turn.language, turn.source = [Item(candidate) for candidate in held], question.language, question.source
    for item in turn.items:
        item.note("detect", "answered", question.type)
    validate(turn)
    if question.type == "missing":  # Otherwise they have been through the steps already.
        run_steps(turn, "validate", turn.items)
    return remarks


def _read(turn: Turn, data: bytes) -> OpenQuestion | None:
    """None for a damaged file, or one about a kind that is not loaded: a question is not worth an error."""
    try:
        record = json.loads(data)
        held = [
            Candidate(**{**c, "span": (0, 0), "marks": frozenset(c["marks"]), "tags": tuple(c["tags"])})
            for c in record["held"]
        ]
        question = OpenQuestion(**{**record, "at": datetime.fromisoformat(record["at"]), "held": held})
        usable = question.type in _ANSWERS and question.at.tzinfo and [turn.kind_of(candidate) for candidate in held]
    except (ValueError, KeyError, TypeError):
        return None
    return question if usable else None


def _still_open(turn: Turn, question: OpenQuestion) -> bool:
    # Servers' clocks differ a little, so an answer may seem to come just before its question.
    in_time = -timedelta(minutes=1) <= turn.at - question.at <= _LIFETIME
    return in_time and (not turn.previous or one_line(question.text) in one_line(clean(turn.previous)))


def _signal(turn: Turn, name: str) -> Match | None:
    return next(filter(None, (reading.signal(name) for reading in turn.readings)), None)


def _confirmed(candidate: Candidate) -> Candidate:
    return replace(candidate, marks=candidate.marks - {HEDGED} | {CORRECTED})


def _settle_by_restating(turn: Turn, asked: Candidate) -> None:
    """Saying the doubted thing once more is as good as choosing it."""
    for item in turn.live():
        found = item.candidate
        same = all(str(asked.slots.get(slot)) == str(value) for slot, value in found.slots.items() if slot != "subject")
        if found.kind == asked.kind and same and HEDGED not in found.marks:
            item.candidate = _confirmed(found)


def _choice(turn: Turn, question: OpenQuestion) -> int | None:
    """The option that the message picks by its place, its value or a part of its name."""
    if len(turn.text) > _LONGEST_CHOICE:
        return None
    labels = [label for _, label in question.options]
    for index, ordinal in enumerate(_ORDINALS[: len(labels)]):
        if _signal(turn, ordinal):
            return index
    chosen = [reading.signal("chosen") for reading in turn.readings]
    for value in [
        *(str(match.slots["value"][0].value) for match in chosen if match and "value" in match.slots),
        turn.text,
    ]:
        fitting = [index for index, label in enumerate(labels) if _fits(turn, value, label)]
        if len(fitting) == 1:
            return fitting[0]
    return None


def _fits(turn: Turn, value: str, label: str) -> bool:
    names = directory(turn.options.library)
    words, parts = names.words(names.without_possessive(value)), names.words(label)
    if all(any(word == part or _is_given_name(word, part) for part in parts) for word in words):
        return True
    grammars = [language.numbers for language in turn.options.library.languages()]
    said, shown = ({number[0] for numbers in grammars if (number := numbers.read(text))} for text in (value, label))
    return bool(said & shown)


def _is_given_name(word: str, name: str) -> bool:
    """In a script without case, family and given name are written as one word."""
    return word.isalpha() and word.lower() == word.upper() and (name.startswith(word) or name.endswith(word))


def _conflict(turn: Turn, question: OpenQuestion) -> Candidate | Phrase | None:
    choice = _choice(turn, question)
    if choice is None:
        choice = 1 if _signal(turn, "yes") else 0 if _signal(turn, "no") else None
    if choice == 0:
        return Phrase("confirm.kept", {"summary": question.options[0][0]})
    return None if choice is None else _confirmed(question.held[0])


def _entity(turn: Turn, question: OpenQuestion) -> Candidate | Phrase | None:
    if (choice := _choice(turn, question)) is not None:
        return replace(question.held[0], entity_id=question.options[choice][0])
    return Phrase("declined") if _signal(turn, "no") else None


def _missing(turn: Turn, question: OpenQuestion) -> Candidate | Phrase | None:
    asked = question.held[0]
    kind = turn.kind_of(asked)
    if _signal(turn, "no"):
        return Phrase("declined")
    if _signal(turn, "yes") or any(item.candidate.kind != asked.kind for item in turn.live()):
        return None
    # Only the likeliest language can tell small talk from a value: to another, "thanks" is a name.
    match = turn.readings[0].signal(f"answer_{kind.ask_for}") if turn.readings else None
    if match is None or kind.ask_for not in match.slots:
        return None
    given = {slot: captures[0].value for slot, captures in match.slots.items() if slot in kind.slots}
    return replace(asked, slots={**asked.slots, **given})


def _yes_or_no(turn: Turn, question: OpenQuestion) -> Candidate | Phrase | None:
    if _signal(turn, "no"):
        return Phrase(f"declined.{question.type}")
    return _confirmed(question.held[0]) if _signal(turn, "yes") else None


_ANSWERS = {"conflict": _conflict, "entity": _entity, "missing": _missing, "workflow": _yes_or_no, "erase": _yes_or_no}
