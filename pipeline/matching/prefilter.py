"""One pass over a text tells which templates could match it, so that the others never run."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable
from typing import Protocol

from ahocorasick_rs import AhoCorasick

from ..text.cleaning import fold
from .lexicon import Spelling

Need = frozenset[str]
"""Literals of which at least one must be in the text."""


class Filtered(Protocol):
    mask: int

    @property
    def needs(self) -> list[Need]: ...


class Prefilter:
    """Gives each need a bit. A pattern can match only if the text's mask has all the bits of its own."""

    def __init__(self, spelling: Spelling) -> None:
        self.patterns: list[Filtered] = []
        """They get their masks at the first scan, after which none may be added."""
        self._spelling = spelling
        self._bits: dict[Need, int] = {}
        self._automaton: tuple[AhoCorasick, list[int]] | None = None
        self._building = threading.Lock()

    def mask_of(self, needs: Iterable[Need]) -> int:
        mask = 0
        for need in needs:
            mask |= self._bits.get(need) or self._bits.setdefault(need, 1 << len(self._bits))
        return mask

    def scan(self, text: str) -> int:
        """The bits of the needs that the text meets."""
        automaton, masks = self._automaton or self._build()
        lower = text.lower()
        respelled = self._spelling.respell(lower)
        haystack = fold(f" {lower} " if respelled == lower else f" {lower} {respelled} ")
        mask = 0
        for index, _, _ in automaton.find_matches_as_indexes(haystack, overlapping=True):
            mask |= masks[index]
        return mask

    def _build(self) -> tuple[AhoCorasick, list[int]]:
        with self._building:
            if self._automaton is None:
                for pattern in self.patterns:
                    pattern.mask = self.mask_of(pattern.needs)
                masks: dict[str, int] = {}
                for need, bit in self._bits.items():
                    for literal in need:
                        masks[literal] = masks.get(literal, 0) | bit
                self._automaton = AhoCorasick(list(masks), store_patterns=False), list(masks.values())
            return self._automaton


class Gates:
    """Finds the items whose needs a mask meets, without looking at every item."""

    def __init__(self, prefilter: Prefilter, rarity: Callable[[Need], tuple[int, int]]) -> None:
        self.prefilter, self._rarity = prefilter, rarity
        self._by_bit: dict[int, list[tuple[int, int]]] = {}
        self._watched = 0
        self._open: set[int] = set()

    def add(self, item: int, patterns: Iterable[Filtered]) -> None:
        """Lets the item pass when the needs of all these patterns are met."""
        if needs := [need for pattern in patterns for need in pattern.needs]:
            mask, rarest = self.prefilter.mask_of(needs), self.prefilter.mask_of([max(needs, key=self._rarity)])
            self._by_bit.setdefault(rarest.bit_length(), []).append((mask, item))
            self._watched |= rarest
        else:
            self._open.add(item)

    def passed(self, mask: int) -> list[int]:
        found = self._open.copy()
        watched = mask & self._watched
        while watched:
            bit = watched.bit_length()
            watched ^= 1 << (bit - 1)
            for needed, item in self._by_bit[bit]:
                if mask & needed == needed:
                    found.add(item)
        return sorted(found)
