"""A text as one language sees it: its sentences and clauses, and what its patterns find there."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from functools import cached_property
from itertools import islice
from math import inf
from typing import NamedTuple, TypeVar

from ..model import Span
from ..text.dates import resolve_date
from .language import Language
from .prefilter import Gates, Prefilter
from .slots import Capture
from .template import Pattern, RawMatch, Template

LONGEST_SENTENCE = 2500
_MOST_MATCHES = 20
_MOST_TRIES = 200
_CHARACTERS_A_TRY = 100  # A long match costs several tries, since its slots are read again from each of its words.
_AnyPattern = TypeVar("_AnyPattern", bound=Pattern)


class Match(NamedTuple):
    span: Span
    slots: dict[str, list[Capture]]


def overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def inside(inner: Span, outer: Span) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def distance(one: Span, other: Span) -> int:
    return max(0, one[0] - other[1], other[0] - one[1])


class Reading:
    """Everything is worked out at first need and kept, so that no pattern runs twice on the same words."""

    def __init__(self, text: str, language: Language) -> None:
        self.text, self.language = text, language
        self.whole: Span = (0, len(text))
        self._masks: dict[tuple[Prefilter, Span], int] = {}
        self._matches: dict[tuple[Pattern, Span], list[Match]] = {}
        self._spans: dict[tuple[Template, Span], list[Span]] = {}

    def _mask(self, prefilter: Prefilter, span: Span) -> int:
        if (mask := self._masks.get((prefilter, span))) is None:
            mask = self._masks[prefilter, span] = prefilter.scan(self.text[span[0] : span[1]])
        return mask

    def passed(self, gates: Gates) -> list[int]:
        return gates.passed(self._mask(gates.prefilter, self.whole))

    def possible(self, patterns: Sequence[_AnyPattern], within: Span) -> list[_AnyPattern]:
        """Of patterns that share a prefilter, those that it lets through."""
        if not patterns:
            return []
        mask = self._mask(patterns[0].prefilter, within)
        return [pattern for pattern in patterns if mask & pattern.mask == pattern.mask]

    @cached_property
    def sentences(self) -> list[Span]:
        return self._split(self.whole, self.language.sentence_breaks)

    @cached_property
    def clauses(self) -> list[Span]:
        readable = [span for span in self.sentences if span[1] - span[0] <= LONGEST_SENTENCE]
        return [clause for sentence in readable for clause in self._split(sentence, self.language.clause_breaks)]

    def units(self, scope: str) -> list[Span]:
        if scope == "sentence":
            return [span for span in self.sentences if span[1] - span[0] <= LONGEST_SENTENCE]
        return self.clauses if scope == "clause" else [self.whole]

    def around(self, span: Span, scope: str) -> list[Span]:
        """The clauses, sentences or message that a span touches."""
        units = self.sentences if scope == "sentence" else self.units(scope)
        first = bisect_right(units, span[0], key=lambda unit: unit[1])
        touched = []
        for index in range(first, len(units)):
            if units[index][0] >= span[1]:
                break
            touched.append(units[index])
        return touched or [span]

    def spans(self, templates: Sequence[Template], within: Span) -> list[Span]:
        """Every place where one of the templates matches."""
        found = []
        for template in self.possible(templates, within):
            if (places := self._spans.get((template, within))) is None:
                places = self._spans[template, within] = self._places(template, within)
            found += places
        return found

    def matches(self, patterns: Sequence[Pattern], within: Span) -> list[Match]:
        """The matches whose slots all hold a value of their type."""
        found = []
        for pattern in self.possible(patterns, within):
            if (matches := self._matches.get((pattern, within))) is None:
                matches = list(islice(self.each_match(pattern, within, _MOST_TRIES), _MOST_MATCHES))
                self._matches[pattern, within] = matches
            found += matches
        return found

    def each_match(self, pattern: Pattern, within: Span, tries: float = inf) -> Iterator[Match]:
        offset, text, position = within[0], self.text[within[0] : within[1]], 0
        while tries > 0 and position < len(text) and (raw := pattern.first(text, position)):
            tries -= 1 + (raw.span[1] - raw.span[0]) // _CHARACTERS_A_TRY
            if match := self._typed(raw, text, offset):
                yield match
            position = max(raw.span[0] + 1, match.span[1] - offset if match else 0)

    def signal(self, name: str) -> Match | None:
        """The first match of a named signal in the whole text, with its optional slots."""
        tests = self.language.signals.get(name)
        if tests is None or not (found := self.matches(tests.match, self.whole)):
            return None
        if self.matches(tests.unless, self.whole):
            return None
        slots = dict(found[0].slots)
        for extra in self.matches(tests.optional, self.whole):
            slots = extra.slots | slots
        return Match(found[0].span, slots)

    def date(self, within: Span, now: datetime) -> date | None:
        """The day that a stretch of the text names. The longest expression wins."""
        found = [(match, form) for form in self.language.dates for match in self.matches(form.match, within)]
        found.sort(key=lambda pair: pair[0].span[0] - pair[0].span[1])
        expressions = (
            {**form.constants, **{part: captures[0].value for part, captures in match.slots.items()}}
            for match, form in found
        )
        return resolve_date(expressions, now, self.language.code)

    def _places(self, template: Template, within: Span) -> list[Span]:
        start, end = within
        if template.engine.groups:
            return [match.span for match in self.each_match(template, within)]
        return [(start + left, start + right) for left, right in template.spans(self.text[start:end])]

    def _typed(self, raw: RawMatch, text: str, offset: int) -> Match | None:
        start, end = raw.span
        slots = {}
        for name, type_name, span in raw.slots:
            if not (captures := self.language.types[type_name].read(text, span)):
                return None
            # A slot that was cut back takes the match's edge with it, and leaves the rest for other matches.
            if span[0] == raw.span[0]:
                start = captures[0].span[0]
            if span[1] == raw.span[1]:
                end = captures[-1].span[1]
            slots[name] = [c._replace(span=(c.span[0] + offset, c.span[1] + offset)) for c in captures]
        return Match((start + offset, end + offset), slots)

    def _split(self, span: Span, breaks: tuple[Template, ...]) -> list[Span]:
        start, end = span
        cuts = sorted(self.spans(breaks, span))
        protected = {
            at for left, right in cuts and self.spans(self.language.no_break, span) for at in range(left + 1, right + 1)
        }
        pieces = []
        for left, right in (*(cut for cut in cuts if cut[0] not in protected), (end, end)):
            piece = self.text[start:left]
            if stripped := piece.strip():
                first = start + piece.index(stripped[0])
                pieces.append((first, first + len(stripped)))
            start = max(start, right)
        return pieces
