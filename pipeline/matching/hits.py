"""Runs one rule over a reading."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..model import Span
from .reading import Match, Reading, distance, overlap
from .rules import Rule, Tests
from .slots import Capture

IN_PREVIOUS = (0, 0)
"""The span of a value that came from the assistant's message."""
_A_FEW_WORDS = 15


@dataclass(frozen=True, eq=False)
class Hit:
    rule: Rule
    reading: Reading
    span: Span
    slots: dict[str, list[Capture]]
    stated: frozenset[str]
    """The slots that the match itself filled, as against optional and contextual ones."""
    looseness: int
    """How many characters lie between the parts of a frame."""

    def captures(self) -> list[Capture]:
        return [capture for captures in self.slots.values() for capture in captures]


def statement_spans(hits: Iterable[Hit]) -> Iterator[Span]:
    """The values, and each match with the start or end of its clause where that is only a few words more."""
    for hit in hits:
        (start, end), clauses = hit.span, hit.reading.around(hit.span, "clause")
        first, last = min(start, clauses[0][0]), max(end, clauses[-1][1])
        yield first if start - first <= _A_FEW_WORDS else start, last if last - end <= _A_FEW_WORDS else end
        yield from (capture.span for capture in hit.captures())


def find_hits(rule: Rule, reading: Reading, previous: Reading | None) -> Iterator[Hit]:
    asked: dict[str, list[Capture]] | None = {}
    if tests := rule.contexts.get("previous"):
        previous = previous or Reading("", reading.language)
        asked = _test(tests, previous, previous.whole, (len(previous.text),) * 2)
    if asked is None:
        return
    asked = {name: [capture._replace(span=IN_PREVIOUS) for capture in found] for name, found in asked.items()}
    for unit in reading.units(rule.scope):
        for topic in reading.matches(rule.tests.match, unit):
            parts = _frame(rule, reading, unit, topic)
            if parts is None or reading.matches(rule.tests.unless, unit):
                continue
            span = min(part.span[0] for part in parts), max(part.span[1] for part in parts)
            stated = {name: found for part in reversed(parts) for name, found in part.slots.items()}
            around = _surroundings(rule, reading, span)
            if around is not None:
                slots = asked | around | _optional(rule.tests, reading, unit, span) | stated
                looseness = sum(1 + distance(part.span, topic.span) for part in parts[1:])
                yield Hit(rule, reading, span, slots, frozenset(stated), looseness)


def _frame(rule: Rule, reading: Reading, unit: Span, topic: Match) -> list[Match] | None:
    parts = [topic]
    for template in rule.frame:
        taken = [capture.span for part in parts for found in part.slots.values() for capture in found]
        free = [m for m in reading.matches([template], unit) if not any(overlap(m.span, span) for span in taken)]
        nearest = _nearest(free, topic.span)
        if nearest is None or distance(nearest.span, topic.span) > rule.within:
            return None
        parts.append(nearest)
    return parts


def _surroundings(rule: Rule, reading: Reading, span: Span) -> dict[str, list[Capture]] | None:
    slots: dict[str, list[Capture]] = {}
    for scope in ("message", "sentence"):
        if scope in rule.contexts:
            if (found := _test(rule.contexts[scope], reading, reading.around(span, scope)[0], span)) is None:
                return None
            slots |= found
    return slots


def _test(tests: Tests, reading: Reading, within: Span, near: Span) -> dict[str, list[Capture]] | None:
    match = _nearest(reading.matches(tests.match, within), near)
    if (tests.match and match is None) or reading.matches(tests.unless, within):
        return None
    return _optional(tests, reading, within, near) | (match.slots if match else {})


def _optional(tests: Tests, reading: Reading, within: Span, near: Span) -> dict[str, list[Capture]]:
    slots: dict[str, list[Capture]] = {}
    for match in sorted(reading.matches(tests.optional, within), key=lambda match: distance(match.span, near)):
        slots = match.slots | slots
    return slots


def _nearest(matches: list[Match], to: Span) -> Match | None:
    """On a tie the later one wins, since a value tends to follow its topic."""
    return min(matches, key=lambda match: (distance(match.span, to), match.span[0] < to[0]), default=None)
