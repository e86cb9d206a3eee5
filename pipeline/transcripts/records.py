"""What reading a transcript takes and gives."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, tzinfo
from typing import NamedTuple, TypeAlias

from ..errors import InputError


@dataclass(frozen=True)
class ReadOptions:
    """What the caller knows about the files. `timezone` is for times that carry none."""

    format: str | None = None
    speaker: str | None = None
    date_order: str | None = None
    timezone: str | tzinfo = "UTC"
    encoding: str | None = None


class Turn(NamedTuple):
    """One message of the user, with the assistant's turn just before it."""

    text: str
    previous: str | None
    at: datetime | None
    user_id: str | None
    file: str
    line: int


class Problem(NamedTuple):
    """A line, or with no `line` a file, that was not read. The cause never quotes a message."""

    file: str
    line: int | None
    cause: str

    def __str__(self) -> str:
        return f"{self.file}: {self.cause}" if self.line is None else f"{self.file}:{self.line}: {self.cause}"


class Message(NamedTuple):
    """Anyone's message as the file spells it. `text` is None where the record has no readable text."""

    line: int
    speaker: str
    text: str | None
    stamp: object = None
    user_id: str | None = None
    conversation: str | None = None
    name: str | None = None


class Fault(NamedTuple):
    """A record that a reader had to skip."""

    line: int
    cause: str


# What a reader yields. None marks the end of a chat.
Entry: TypeAlias = Message | Fault | None


class UnreadableError(InputError):
    """The rest of a file cannot be read."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line


class NotATranscriptError(UnreadableError):
    """A file holds something else than a chat."""
