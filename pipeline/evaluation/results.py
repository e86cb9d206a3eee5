"""What an evaluation gives."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from ..model import Stage, to_json
from .labels import Label
from .scores import Score

FORMAT = 1
GROUPINGS = ("language", "kind", "tag", "pattern")


@dataclass(frozen=True, slots=True, kw_only=True)
class Failure:
    """A label that was missed, a memory that was wrong, or a reply to a message that called for none."""

    type: Literal["missed", "wrong", "disturbed"]
    memory: Label
    """The label that was missed, or the memory that was wrong. Empty for a reply."""
    stage: Stage | None
    """For a miss, the stage that lost it."""
    pattern: str
    cause: str
    text: str
    previous: str | None
    language: str
    tags: tuple[str, ...]
    id: str
    where: str
    fingerprint: str
    """Stands for the message and its labels, wherever they are in a corpus."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Evaluation:
    """How noteret did on a corpus."""

    messages: int
    bundled: bool
    """Whether any of it was the bundled corpus, on which the patterns were tuned."""
    total: Score
    by: Mapping[str, Mapping[str, Score]]
    """For each of `language`, `kind`, `tag` and `pattern`, the score of each group."""
    false_saves_per_1000: float
    latency_ms: Mapping[str, Mapping[str, float]]
    """The percentiles of `all` calls, of those `passing` a message by, and of those `saving`."""
    never_fired: tuple[str, ...]
    failures: tuple[Failure, ...] = field(repr=False)
    _fingerprints: frozenset[str] = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        """The evaluation, ready for JSON. Saved to a file, it serves as `noteret bench --baseline`."""
        values = dict(to_json(self))
        fingerprints = " ".join(values.pop("_fingerprints"))
        return {"format": FORMAT, **values, "fingerprints": fingerprints}

    def to_html(self) -> str:
        """A report that needs no other file and no network."""
        from .report import render

        return render(self)
