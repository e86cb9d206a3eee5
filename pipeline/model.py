"""The frozen records that pass between the stages and out to the caller."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from datetime import date, datetime
from decimal import Decimal
from types import MappingProxyType
from typing import Any, Literal

Value = str | int | bool | Decimal | date | tuple[str, ...]
Slots = Mapping[str, Value]
Span = tuple[int, int]
Stage = Literal["detect", "extract", "validate", "target", "dedupe", "write", "confirm"]
QuestionType = Literal["conflict", "entity", "missing", "workflow", "erase"]

SPEAKER = "me"
"""The subject of a fact about the user."""

THIRD_PARTY = "third_party"
"""The tag of a fact about anyone else."""

ENDED, HEDGED, CHANGED, CORRECTED = MARKS = ("ended", "hedged", "changed", "corrected")
"""What a cue can say of a statement without refusing it."""


def to_json(value: Any) -> Any:
    """The value in JSON's own types."""
    if is_dataclass(value):
        return {item.name: to_json(getattr(value, item.name)) for item in fields(value)}
    if isinstance(value, Mapping):
        return {key: to_json(item) for key, item in value.items()}
    if isinstance(value, frozenset):
        return sorted(value)
    if isinstance(value, list | tuple):
        return [to_json(item) for item in value]
    if isinstance(value, Decimal):
        return float(value)
    return value.isoformat() if isinstance(value, date) else value


@dataclass(frozen=True, slots=True, kw_only=True)
class Candidate:
    """Something that may become a memory. A step changes one with `dataclasses.replace`."""

    kind: str
    slots: Slots
    trigger: str = ""
    language: str = ""
    pattern: str = ""
    span: Span = (0, 0)
    marks: frozenset[str] = frozenset()
    tags: tuple[str, ...] = ()
    permanence: str | None = None
    importance: float | None = None
    entity_id: str | None = None


@dataclass(frozen=True, slots=True)
class Refusal:
    """A step's answer when a candidate must not be kept."""

    reason: str


Step = Callable[[Candidate], Candidate | Refusal]


@dataclass(frozen=True, slots=True, kw_only=True)
class Memory:
    """One thing that is remembered. It is in force from `created` until `superseded` or `expires`."""

    id: str
    kind: str
    slots: Mapping[str, Any] = field(hash=False)
    trigger: str = ""
    language: str = ""
    source: str = ""
    created: datetime | None = None
    superseded: datetime | None = None
    expires: datetime | None = None
    permanence: str = "stable"
    importance: float = 5
    tags: tuple[str, ...] = ()
    entity_id: str | None = None
    path: str = ""

    def __post_init__(self) -> None:
        # Memories are shared with the cache of parsed files, so a caller must not be able to change one.
        if not isinstance(self.slots, MappingProxyType):
            object.__setattr__(self, "slots", MappingProxyType(dict(self.slots)))

    def __reduce__(self) -> tuple[Any, ...]:
        state = {item.name: getattr(self, item.name) for item in fields(self)}
        return _restore_memory, ({**state, "slots": dict(self.slots)},)

    def to_dict(self) -> dict[str, Any]:
        """The memory, ready for JSON."""
        return dict(to_json(self))


def _restore_memory(state: dict[str, Any]) -> Memory:
    return Memory(**state)


@dataclass(frozen=True, slots=True)
class Question:
    """What noteret asks the user. The next message may answer it."""

    type: QuestionType
    text: str


@dataclass(frozen=True, slots=True)
class Decision:
    """What one stage made of a candidate."""

    stage: Stage
    outcome: str
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Trace:
    """The path of one candidate: the pattern that found it, where, and each stage's decision."""

    pattern: str
    kind: str
    span: Span
    slots: Slots
    decisions: tuple[Decision, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    """What came of one message."""

    saved: list[Memory] = field(default_factory=list)
    forgotten: list[Memory] = field(default_factory=list)
    reply: str | None = None
    question: Question | None = None
    warnings: list[str] = field(default_factory=list)
    language: str = ""
    trace: list[Trace] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        """The result, ready for JSON."""
        return dict(to_json(self))
