"""Memories that cannot both hold, though neither is a version of the other."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from ..model import Candidate, Memory
from .lexicon import read_entries
from .schema import Fields, Node

Values = Mapping[str, frozenset[str]]
"""For some slots, the values of which each must hold one."""


@dataclass(frozen=True)
class Contradiction:
    when: Values
    kind: str
    having: Values

    @classmethod
    def read(cls, node: Node, own_kind: str, own_slots: Collection[str]) -> Contradiction:
        fields = node.mapping(("when", "kind", "having"))
        when, having = _values(fields.mapping("when", own_slots)), _values(fields.mapping("having"))
        return cls(when, fields.text("kind", own_kind), having)

    def follows_from(self, new: Candidate | Memory) -> bool:
        return _holds(new, self.when)

    def rules_out(self, other: Candidate | Memory) -> bool:
        return other.kind == self.kind and _holds(other, self.having)


def _values(fields: Fields) -> Values:
    return {slot: frozenset(map(str.casefold, read_entries(node))) for slot, node in fields.items()}


def _holds(thing: Candidate | Memory, values: Values) -> bool:
    return all(str(thing.slots.get(slot)).casefold() in allowed for slot, allowed in values.items())
