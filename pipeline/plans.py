"""The records that pass from target through dedupe and write to confirm."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from .markdown.page import Entry
from .model import Memory, QuestionType, Value

Action = Literal["saved", "updated", "history", "duplicate", "ended", "forgotten", "asked", "nothing"]


@dataclass(frozen=True)
class Phrase:
    """A locale's sentence by name, with the values for its gaps."""

    name: str
    values: Mapping[str, Value] = field(default_factory=dict)


@dataclass(frozen=True)
class Ask:
    type: QuestionType
    phrase: Phrase | None = None
    """None for a conflict, which is worded from the two values."""
    options: Mapping[str, str] = field(default_factory=dict)
    """For a question about a person: each entity id, with the words by which it can be chosen."""


@dataclass(frozen=True)
class Target:
    """Where a candidate goes, and which entries it could repeat or replace."""

    path: str
    peers: tuple[Entry, ...] = ()
    remarks: tuple[Phrase, ...] = ()
    person: str = ""
    """The name that the page at `path` must bear, if it is new or was known by a lesser name."""
    moved_from: str = ""


@dataclass(frozen=True)
class Plan:
    """What is to be done about a candidate."""

    action: Action
    memory: Memory | None = None
    """The memory to add. For a conflict, the one that would be added."""
    affected: tuple[Entry, ...] = ()
    """The entries to supersede, restate or forget."""
    ask: Ask | None = None
    remarks: tuple[Phrase, ...] = ()
    reason: str = ""
