"""One pass over a text tells which templates could match it, so that the others never run."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from ahocorasick_rs import AhoCorasick

from ..text.cleaning import fold
from .lexicon import Spelling

Need = frozenset[str]
"""Literals of which at least one must be in the text."""


class Prefilter:
    """Gives each need a bit. A template can match only if the text's mask has all the bits of its needs."""

    def __init__(self, spelling: Spelling) -> None:
        self._spelling = spelling
        self._bits: dict[Need, int] = {}

    def register(self, needs: Iterable[Need]) -> int:
        mask = 0
        for need in needs:
            mask |= self._bits.setdefault(need, 1 << len(self._bits))
        return mask

    @cached_property
    def _automaton(self) -> tuple[AhoCorasick, list[int]]:
        masks: dict[str, int] = {}
        for need, bit in self._bits.items():
            for literal in need:
                masks[literal] = masks.get(literal, 0) | bit
        return AhoCorasick(list(masks), store_patterns=False), list(masks.values())

    def scan(self, text: str) -> int:
        """The bits of the needs that the text meets. Call it only after every template is registered."""
        lower = text.lower()
        respelled = self._spelling.respell(lower)
        automaton, masks = self._automaton
        haystack = fold(f" {lower} " if respelled == lower else f" {lower} {respelled} ")
        mask = 0
        for index, _, _ in automaton.find_matches_as_indexes(haystack, overlapping=True):
            mask |= masks[index]
        return mask


class Gates:
    """Finds the items whose needs a mask meets, without looking at every item."""

    def __init__(self) -> None:
        self._by_bit: dict[int, list[tuple[int, int]]] = {}
        self._watched = 0
        self._open: set[int] = set()

    def add(self, item: int, mask: int, rarest: int) -> None:
        if mask:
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
