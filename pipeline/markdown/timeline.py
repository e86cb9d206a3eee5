"""Which memories are in force when. A key never has two values, whatever a hand edit or a crash left."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from ..matching.sameness import Key
from ..model import Memory
from .page import THE_START, Entry


def unmarked(entries: Iterable[Entry]) -> list[Entry]:
    """The entries that are not marked as superseded, the most recently stated last."""
    return sorted((entry for entry in entries if not entry.memory.superseded), key=lambda entry: entry.stated)


def history(entries: list[Entry]) -> list[Memory]:
    """Every memory, oldest first. Of several unmarked ones with a key, all but the latest count as superseded."""
    latest = {entry.key: entry for entry in unmarked(entries)}
    return [
        entry.memory
        if entry.memory.superseded or latest[entry.key] is entry
        else replace(entry.memory, superseded=latest[entry.key].stated)
        for entry in _oldest_first(entries)
    ]


def in_force(entries: list[Entry], at: datetime) -> list[Entry]:
    """Oldest first."""
    ordered = _oldest_first(entries)
    newest: dict[Key, Entry] = {}
    for entry, memory in zip(ordered, history(entries), strict=True):
        if (memory.created or THE_START) <= at and all(at < end for end in (memory.superseded, memory.expires) if end):
            newest[entry.key] = entry
    return [entry for entry in ordered if newest.get(entry.key) is entry]


def _oldest_first(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: entry.memory.created or THE_START)
