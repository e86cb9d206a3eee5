"""Works out whom a statement is about."""

from __future__ import annotations

from bisect import bisect_right
from typing import NamedTuple

from ..model import SPEAKER, Span
from .hits import Hit
from .reading import Reading, inside, overlap

NAMED_EARLIER = "\0"
"""The subject is a pronoun, and the message names nobody before it."""

_LOOK_BACK = 8  # clauses


class Mention(NamedTuple):
    span: Span
    role: str
    name: str


def find_subject(hit: Hit) -> str | None:
    """SPEAKER, a person's name or relation word, NAMED_EARLIER, or None for anyone or anything else."""
    reading, (start, _) = hit.reading, hit.span
    clause = reading.around(hit.span, "clause")[0]
    values = [capture.span for capture in hit.captures()]
    mentions = [m for m in _mentions(reading, clause) if not any(inside(m.span, value) for value in values)]
    own = next((mention for mention in mentions if overlap(mention.span, hit.span)), None)
    if own is None:
        own = next((mention for mention in reversed(mentions) if mention.span[1] <= start), None)
        between = reading.text[own.span[1] if own else clause[0] : start]
        gap = hit.rule.gap or reading.language.subject_gap
        if any(map(str.isalnum, between)) and not (gap and gap.search(between)):
            return None
    return _resolved(reading, own) if own else _inherited(hit, clause)


def only_person_in(reading: Reading) -> str | None:
    """The name of the one person whom a text speaks of."""
    mentions = (mention for clause in reading.clauses for mention in _mentions(reading, clause))
    people = {(mention.role, mention.name) for mention in mentions if mention.role in ("person", "stranger")}
    role, name = people.pop() if len(people) == 1 else ("", "")
    return name if role == "person" else None


def _mentions(reading: Reading, clause: Span) -> list[Mention]:
    """Where mentions overlap, the one that starts first wins, then the longest, then the first declared."""
    found = []
    for subject in reading.language.subjects:
        for match in reading.matches(subject.match, clause):
            named = match.slots.get("name") or match.slots.get("relation")
            found.append(Mention(match.span, subject.role, str(named[0].value) if named else ""))
    kept: list[Mention] = []
    for mention in sorted(found, key=lambda mention: (mention.span[0], -mention.span[1])):
        if not kept or not overlap(kept[-1].span, mention.span):
            kept.append(mention)
    return kept


def _earlier_clauses(reading: Reading, position: int) -> list[Span]:
    """Nearest first, including the one that the position is in."""
    count = bisect_right(reading.clauses, position, key=lambda clause: clause[0])
    return reading.clauses[max(0, count - _LOOK_BACK) : count][::-1]


def _resolved(reading: Reading, mention: Mention) -> str | None:
    if mention.role != "pronoun":
        return SPEAKER if mention.role == "speaker" else mention.name or None if mention.role == "person" else None
    for clause in _earlier_clauses(reading, mention.span[0]):
        before = [other for other in _mentions(reading, clause) if other.span[1] <= mention.span[0]]
        if people := [other for other in before if other.role in ("person", "stranger")]:
            # With two people in one clause, the pronoun could be either.
            return _resolved(reading, people[0]) if len({person.name for person in people}) == 1 else None
    return NAMED_EARLIER if mention.span[0] <= reading.sentences[0][1] else None


def _inherited(hit: Hit, clause: Span) -> str | None:
    """A clause with no subject takes that of the one before; with none at all, it is about the speaker."""
    reading = hit.reading
    sentence = reading.around(clause, "sentence")[0]
    for earlier in _earlier_clauses(reading, clause[0] - 1):
        mentions = _mentions(reading, earlier)
        if mentions and inside(earlier, sentence):
            return _resolved(reading, mentions[0])
        if mentions and mentions[0].role != "other":
            # After a sentence about someone else, a dropped subject could be either of them.
            return SPEAKER if mentions[0].role == "speaker" and hit.rule.dropped_subject else None
    return SPEAKER if hit.rule.dropped_subject else None
