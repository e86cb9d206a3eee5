"""One pass over a text tells which templates could match it, so that the others never run."""

from __future__ import annotations

import re
import threading
from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from operator import or_
from string import ascii_letters, digits
from typing import Protocol

from ahocorasick_rs import AhoCorasick

from ..text.cleaning import words_of
from .lexicon import Spelling

Need = frozenset[str]
"""Literals of which at least one must be in the text."""
Index = tuple[dict[str, int], list[int], list[list[int]]]
"""The mask of each literal and of each pattern, and the bits that each set of gates watches."""

_ANY_DIGIT = "\x01"
_LETTER_OR_SPACE, _DIGIT = re.compile(r"[^\W\d_]+| "), re.compile(r"\d")
_LETTERS_AND_SPACE = f"{ascii_letters} ".encode()
_DIGITS_ALIKE = bytes.maketrans(digits.encode(), _ANY_DIGIT.encode() * 10)


def digits_in_a_row(count: int) -> str:
    """A literal that any text with so many digits in a row holds."""
    return _ANY_DIGIT * min(count, 4)


class Filtered(Protocol):
    mask: int

    @property
    def needs(self) -> list[Need]: ...


class Prefilter:
    """Gives each need a bit. A pattern can match only if the text's mask has all the bits of its own."""

    def __init__(self, spelling: Spelling, cached: Callable[[Callable[[], Index]], Index] | None = None) -> None:
        self.patterns: list[Filtered] = []
        self.gates: list[Gates] = []
        """Both are indexed at the first scan, after which none may be added."""
        self._spelling, self._cached = spelling, cached
        self._automaton: tuple[AhoCorasick, list[int]] | None = None
        self._building = threading.Lock()

    def scan(self, text: str) -> int:
        """The bits of the needs that the text meets."""
        automaton, masks = self._automaton or self._build()
        mask = 0
        for index, _, _ in automaton.find_matches_as_indexes(self._haystack(text), overlapping=True):
            mask |= masks[index]
        return mask

    def _haystack(self, text: str) -> str:
        """The words as typed and as respelled, then the text's shape: its symbols, and where it has digits."""
        words, spelling = words_of(text), self._spelling
        for letter in spelling.stand_ins:
            if letter in text or not text.isascii():
                if (respelled := words_of(spelling.respell(text.lower()))) != words:
                    words = words + respelled
                break
        if text.isascii():
            shape = text.encode().translate(_DIGITS_ALIKE, _LETTERS_AND_SPACE).decode()
        else:
            shape = _DIGIT.sub(_ANY_DIGIT, _LETTER_OR_SPACE.sub("", text))
        return f" {(' ' if spelling.spaced else '').join(words)} \n{shape}"

    def _build(self) -> tuple[AhoCorasick, list[int]]:
        with self._building:
            if self._automaton is None:
                masks, of_patterns, rarest = self._cached(self._index) if self._cached else self._index()
                for pattern, mask in zip(self.patterns, of_patterns, strict=True):
                    pattern.mask = mask
                for gates, bits in zip(self.gates, rarest, strict=True):
                    gates.index(bits)
                self._automaton = AhoCorasick(masks, store_patterns=False), list(masks.values())
            return self._automaton

    def _index(self) -> Index:
        # The needs take more memory than all that is made of them, so nothing keeps them.
        needs = {pattern: pattern.needs for pattern in self.patterns}
        bits: dict[Need, int] = {}
        of_patterns = [sum({bits.setdefault(need, 1 << len(bits)) for need in own}) for own in needs.values()]
        return _masks_by_literal(bits), of_patterns, [gates.rarest_bits(needs, bits) for gates in self.gates]


def _masks_by_literal(bits: Mapping[Need, int]) -> dict[str, int]:
    masks: dict[str, int] = {}
    for need, bit in bits.items():
        widened = {0: bit}  # Literals that meet the same needs share one number.
        for literal in need:
            mask = masks.get(literal, 0)
            masks[literal] = widened.get(mask) or widened.setdefault(mask, mask | bit)
    return masks


class Gates:
    """Finds the items whose needs a mask meets, without looking at every item."""

    def __init__(self, prefilter: Prefilter, rarity: Callable[[Need], tuple[int, int]]) -> None:
        self.prefilter, self._rarity = prefilter, rarity
        self._added: list[tuple[int, Sequence[Filtered]]] = []
        self._by_bit: dict[int, list[tuple[int, int]]] = {}
        self._watched = 0
        self._open: set[int] = set()
        prefilter.gates.append(self)

    def add(self, item: int, patterns: Sequence[Filtered]) -> None:
        """Lets the item pass when the needs of all these patterns are met."""
        self._added.append((item, patterns))

    def rarest_bits(self, needs_of: Mapping[Filtered, list[Need]], bits: Mapping[Need, int]) -> list[int]:
        """For each addition, the bit to watch for, or 0 if it needs nothing."""
        needs = ([need for pattern in patterns for need in needs_of[pattern]] for _, patterns in self._added)
        return [bits[max(own, key=self._rarity)] if own else 0 for own in needs]

    def index(self, rarest_bits: Sequence[int]) -> None:
        for (item, patterns), rarest in zip(self._added, rarest_bits, strict=True):
            if rarest:
                mask = reduce(or_, (pattern.mask for pattern in patterns))
                self._by_bit.setdefault(rarest.bit_length(), []).append((mask, item))
                self._watched |= rarest
            else:
                self._open.add(item)

    def passed(self, mask: int) -> list[int]:
        watched = mask & self._watched
        if not watched and not self._open:
            return []
        found = self._open.copy()
        while watched:
            bit = watched.bit_length()
            watched ^= 1 << (bit - 1)
            for needed, item in self._by_bit[bit]:
                if mask & needed == needed:
                    found.add(item)
        return sorted(found)
