"""Extract: the values of the slots, whom they are about, and the words that stated them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ..families import FAMILIES
from ..matching.hits import IN_PREVIOUS, Hit
from ..matching.secrets import without_secrets
from ..matching.slots import Capture
from ..matching.subjects import NAMED_EARLIER, find_subject, only_person_in
from ..model import SPEAKER, Candidate, Value
from ..text.cleaning import clean, one_line
from ..turn import Item, Turn

_LONGEST_QUOTED_CLAUSE = 300


def extract(turn: Turn) -> None:
    turn.items = [new for item in turn.items for new in (_extracted(turn, item, item.hit) if item.hit else [item])]


def _extracted(turn: Turn, item: Item, hit: Hit) -> Iterator[Item]:
    """One item, or one for each value where a slot holds a list."""
    if item.refused:
        yield item
        return
    listed = max(hit.slots, key=lambda name: len(hit.slots[name]), default="")
    for index in range(len(hit.slots[listed]) if listed else 1):
        captures = {name: found[index if name == listed else 0] for name, found in hit.slots.items()}
        slots = {**_values(turn, hit, captures), **item.candidate.slots}
        candidate = replace(item.candidate, slots=slots, trigger=_trigger(hit), marks=hit.rule.marks)
        single = replace(hit, slots={name: [capture] for name, capture in captures.items()})
        new = Item(candidate, single, list(item.decisions))
        _attribute(turn, new, hit)
        if not new.refused:
            FAMILIES[hit.rule.kind.family].extract(turn, new)
        yield new


def _values(turn: Turn, hit: Hit, captures: dict[str, Capture]) -> dict[str, Value]:
    kind = hit.rule.kind
    slots: dict[str, Value] = dict(hit.rule.constants)
    for name, capture in captures.items():
        if name in kind.slots and (name in hit.stated or name not in slots):
            slots[name] = capture.value
            if capture.span == IN_PREVIOUS and isinstance(capture.value, str):
                slots[name] = without_secrets(turn.options.library, capture.value)
            if capture.currency and "currency" in kind.slots:
                slots["currency"] = capture.currency
    if kind.about and kind.about not in slots and turn.about and turn.about.strip():
        slots[kind.about] = without_secrets(turn.options.library, clean(turn.about))
    for name, spec in kind.slots.items():
        if spec.type == "date":
            words = captures[name].span if name in captures else hit.reading.around(hit.span, "sentence")[0]
            slots.pop(name, None)
            if day := hit.reading.date(words, turn.at):
                slots[name] = day
    return slots


def _trigger(hit: Hit) -> str:
    clauses = hit.reading.around(hit.span, "clause")
    start, end = min(clauses[0][0], hit.span[0]), max(clauses[-1][1], hit.span[1])
    if end - start > _LONGEST_QUOTED_CLAUSE:
        start, end = hit.span
    return one_line(hit.reading.text[start:end]).rstrip(".,;")


def _attribute(turn: Turn, item: Item, hit: Hit) -> None:
    """Settles whom the statement is about, and refuses it if its rule is not for them."""
    candidate, owner = item.candidate, hit.rule.owner
    subject = candidate.slots.get("subject") or (SPEAKER if owner == "none" else find_subject(hit))
    if subject == NAMED_EARLIER:
        previous = turn.previous_readings.get(hit.reading.language.code)
        subject, item.subject_must_be_known = only_person_in(previous) if previous else None, True
    if subject is None or (owner == "speaker" and subject != SPEAKER) or (owner == "person" and subject == SPEAKER):
        item.refuse("extract", "third_party")
        return
    kind = hit.rule.kind
    if "subject" in kind.slots and (owner != "none" or ("subject",) in kind.needs):
        item.candidate = in_own_kind(turn, replace(candidate, slots={"subject": subject, **candidate.slots}))
    item.note("extract", "filled", ", ".join(item.candidate.slots))


def in_own_kind(turn: Turn, candidate: Candidate) -> Candidate:
    """Some facts, such as an employer, have a kind of their own when they are about the user."""
    redirect = turn.kind_of(candidate).for_speaker
    if not redirect or candidate.slots.get("subject") != SPEAKER:
        return candidate
    kind, slot = redirect
    slots = {slot: candidate.slots["content"]} if "content" in candidate.slots else {}
    return replace(candidate, kind=kind, slots=slots, entity_id=None)
