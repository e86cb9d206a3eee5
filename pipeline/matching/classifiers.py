"""Small linear models that refuse a message when the words around its statements add up, though none is a cue."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import pairwise

from ..model import Span
from .kinds import Kind
from .rules import KindFilter
from .schema import Node

# Quotes, colons and line breaks are left to the cues: a model would hold them against any list, label or quoted name.
_TOKEN = re.compile(r"\w+|[^\w\s\"'`“”„«»:]")
_NUMBER = re.compile(r"\d+")
_STATEMENT = "▢"
_STATEMENTS = re.compile(rf"{_STATEMENT}(?:[\W_]*(?:\w{{1,3}} )?{_STATEMENT})*")
_LONGEST_HALF = 1000
_PADDING = 20


def features(text: str, statements: Iterable[Span], spaced: bool) -> set[str]:
    """Words and pairs of words, or runs of letters where spaces mean little.

    The statements are left out, or a model would learn that whoever says much about themselves is quoting.
    """
    letters = list(text)
    for start, end in statements:
        letters[start:end] = _STATEMENT * (end - start)
    text = _STATEMENTS.sub(_STATEMENT, "".join(letters))
    if len(text) > 2 * _LONGEST_HALF:
        text = f"{text[:_LONGEST_HALF]} {text[-_LONGEST_HALF:]}"
    tokens = _TOKEN.findall(_NUMBER.sub("0", text.lower()))
    if spaced:
        found = {*tokens, *(f"{one}_{other}" for one, other in pairwise(tokens))}
    else:
        joined = "".join(tokens)
        found = {joined[at : at + size] for size in (1, 2, 3) for at in range(len(joined))}
    return {name for name in found if _STATEMENT not in name}


def size_of(found: set[str]) -> float:
    """What a sum of weights is divided by. The padding keeps one word from condemning a short message."""
    return math.sqrt(len(found) + _PADDING)


def score(weights: Mapping[str, float], found: set[str]) -> float:
    return math.fsum(weights.get(name, 0) for name in found) / size_of(found)


class Classifier:
    def __init__(self, node: Node, kinds: Mapping[str, Kind], spaced: bool) -> None:
        fields = node.mapping(("means", "above", "weights", *KindFilter.KEYS), required=("means", "above", "weights"))
        self.means, self.kinds = fields.text("means"), KindFilter.read(fields, kinds)
        self._above, self._node, self._spaced = float(fields["above"].number()), fields["weights"], spaced

    @cached_property
    def _weights(self) -> dict[str, float]:
        """One text and not a mapping in the YAML, so that start-up need not parse it."""
        weights: dict[str, float] = {}
        for weight, *names in filter(None, map(str.split, self._node.text().splitlines())):
            try:
                weights |= dict.fromkeys(names, float(weight))
            except ValueError:
                self._node.fail(f"each line of the weights must start with a number, not {weight!r}")
        return weights

    def objection(self, text: str, statements: Iterable[Span]) -> str | None:
        """The score, in words for the trace, if it is high enough to refuse the text."""
        value = score(self._weights, features(text, statements, self._spaced))
        return f"{self.means}: scored {value:.2f}, over {self._above:.2f}" if value > self._above else None
