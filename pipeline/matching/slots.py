"""Slot types: where a captured value really starts and ends, and whether it is a value at all."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..model import Span, Value
from ..text.cleaning import one_line
from .lexicon import Lexicon
from .schema import Fields
from .template import Compiler, Template
from .vocabulary import blamed_on

TYPE_KEYS = (
    *("like", "pattern", "parse", "times", "longest", "shields"),
    *("after", "until", "split", "trim_start", "trim_end"),
    *("is", "means", "has", "pick", "or_like", "is_not", "has_not", "require", "reject", "max_words"),
)
_LEADING, _TRAILING = " \t\n,;:–—-·", " \t\n,;:.!?…~–—-·"
_PAIRS = {'"': '"', "'": "'", "“": "”", "«": "»", "»": "«", "`": "`", "(": ")", "[": "]", "{": "}"}
# A template's end stops before all punctuation, but these belong to the last word, as in C++ and 80%.
_LAST_SYMBOLS = re.compile(r"(?<=\w)[+#%_/*]{1,4}(?=\W*\Z)")
_MOST_TRIMS = 8


class Capture(NamedTuple):
    span: Span
    value: Value
    currency: str | None = None
    shields: bool = False
    """Whether cue words inside it are part of the value, as the "never" of a rule is."""


class SlotType:
    def __init__(self, fields: Fields, compiler: Compiler, lexicon: Lexicon | None = None) -> None:
        def template(key: str, shape: str = "{}") -> Template | None:
            return compiler.template(fields[key], shape) if key in fields else None

        def lexicons(key: str) -> list[Lexicon]:
            found = []
            for node in fields.list(key):
                with blamed_on(node):
                    found.append(compiler.vocabulary.lexicon(node.text()))
            return found

        self._numbers = compiler.vocabulary.numbers
        self._parse = fields.choice("parse", ("text", "number", "money"), "text")
        self._times = fields.integer("times", 1)
        self._shields = fields.flag("shields")
        self._after, self._until, self._split = template("after"), template("until"), template("split")
        self._trim_start, self._trim_end = template("trim_start", r"\A{}"), template("trim_end", r"{}\Z")
        self._require, self._reject = template("require"), template("reject")
        self._or_like = template("or_like", r"\A{}\Z")
        self._means = [lexicon] if lexicon else lexicons("means")
        self._is, self._has, self._pick = lexicons("is") + self._means, lexicons("has"), lexicons("pick")
        self._is_not, self._has_not = lexicons("is_not"), lexicons("has_not")
        self._max_words = fields.integer("max_words", 0)

    def read(self, text: str, span: Span) -> list[Capture]:
        """The values in a captured span: none if it fails the type's tests, several if it is a list."""
        start, end = span
        if self._parse == "text" and (symbols := _LAST_SYMBOLS.match(text, end)):
            end = symbols.end()
        if self._after:
            start += max((stop for _, stop in self._after.spans(text[start:end])), default=0)
        if self._until:
            start, _ = _stripped(text, start, end)
            end = start + next((at for at, _ in self._until.spans(text[start:end]) if at), end - start)
        cuts = [start + at for cut in self._split.spans(text[start:end]) for at in cut] if self._split else []
        edges = [start, *cuts, end]
        pieces = (self._trimmed(text, *piece) for piece in zip(edges[::2], edges[1::2], strict=True))
        return [capture for piece in pieces if (capture := self._capture(text, *piece))]

    def _trimmed(self, text: str, start: int, end: int) -> Span:
        for _ in range(_MOST_TRIMS):
            start, end = before = _stripped(text, start, end)
            if self._trim_start and (found := self._trim_start.search(text[start:end])):
                start += found.span[1]
            if self._trim_end and (found := self._trim_end.search(text[start:end])):
                end = start + found.span[0]
            if (start, end) == before:
                break
        return start, end

    def _capture(self, text: str, start: int, end: int) -> Capture | None:
        value = text[start:end]
        picked = [span for lexicon in self._pick for span in lexicon.find(value)]
        if not value or not self._is_listed(value, bool(picked)):
            return None
        if (self._reject and self._reject.search(value)) or (self._require and not self._require.search(value)):
            return None
        if any(value in lexicon for lexicon in self._is_not) or _holds(self._has_not, value):
            return None
        if picked:
            left, right = min(picked, key=lambda span: (span[0], -span[1]))
            start, end, value = start + left, start + right, value[left:right]
        if 0 < self._max_words < len(value.split()):
            return None
        if self._parse != "text":
            number = self._numbers.read(value)
            return number and Capture((start, end), number[0] * self._times, number[1])
        meaning = next(filter(None, (lexicon.value(value) for lexicon in self._means)), None)
        return Capture((start, end), meaning or one_line(value), shields=self._shields)

    def _is_listed(self, value: str, picked: bool) -> bool:
        if picked or not (self._is or self._has or self._pick):
            return True
        if any(value in lexicon for lexicon in self._is) or _holds(self._has, value):
            return True
        return bool(self._or_like and self._or_like.search(value))


def _holds(lexicons: list[Lexicon], value: str) -> bool:
    return any(next(lexicon.find(value), None) for lexicon in lexicons)


def _stripped(text: str, start: int, end: int) -> Span:
    """Without punctuation at the edges, or quotes around the whole."""
    while start < end and text[start] in _LEADING and not (text[start] == "-" and text[start + 1 : end][:1].strip()):
        start += 1
    while end > start and text[end - 1] in _TRAILING:
        end -= 1
    closer = _PAIRS.get(text[start : start + 1])
    if closer and text.find(closer, start + 1, end) == end - 1:
        return start + 1, end - 1
    # A template's end stops before punctuation, so a closing bracket or quote may lie just outside the span.
    for opener, closer in _PAIRS.items():
        if text[end : end + 1] == closer and opener != "'":
            inside = text[start:end]
            if inside.count(opener) % 2 if opener == closer else inside.count(opener) > inside.count(closer):
                return _stripped(text, start, end + 1)
    return start, end
