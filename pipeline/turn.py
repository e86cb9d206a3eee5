"""One message on its way through the stages, and the record of what each decided."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from .matching.hits import Hit
from .matching.kinds import Kind
from .matching.library import Library
from .matching.reading import Reading
from .model import Candidate, Decision, Stage, Step, Trace


@dataclass(frozen=True)
class Options:
    """What an Interceptor was set up with."""

    library: Library
    language: str = "en"
    exclude: frozenset[str] = frozenset()
    steps: Mapping[str, Sequence[Step]] = field(default_factory=dict)


@dataclass(eq=False, slots=True)
class Item:
    """A candidate in flight."""

    candidate: Candidate
    hit: Hit | None = None
    """None for a value that came from a form, a tool or an answer."""
    decisions: list[Decision] = field(default_factory=list)
    refused: bool = False
    subject_must_be_known: bool = False
    """The subject was taken from the assistant's message, which may speak of anyone in the world."""

    def note(self, stage: Stage, outcome: str, detail: str = "") -> None:
        self.decisions.append(Decision(stage, outcome, detail))

    def refuse(self, stage: Stage, reason: str) -> None:
        self.note(stage, "refused", reason)
        self.refused = True


@dataclass(slots=True)
class Turn:
    options: Options
    text: str
    at: datetime
    previous: str | None = None
    about: str | None = None
    source: str = "chat"
    dry_run: bool = False
    language: str = ""
    """The message's language, as far as it is known."""
    readings: list[Reading] = field(default_factory=list)
    """The message in each language that it could be in, likeliest first."""
    previous_readings: dict[str, Reading] = field(default_factory=dict)
    """The end of the assistant's message, by language."""
    items: list[Item] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def live(self) -> list[Item]:
        return [item for item in self.items if not item.refused]

    def kind_of(self, candidate: Candidate) -> Kind:
        return self.options.library.kind_of(candidate)

    def trace(self) -> Iterator[Trace]:
        for item in self.items:
            found = item.candidate
            yield Trace(found.pattern, found.kind, found.span, found.slots, tuple(item.decisions))
