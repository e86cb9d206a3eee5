"""Formats in which a message runs on until a line starts the next."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import cache
from unicodedata import normalize

from ..decoding import plain
from ..document import Document
from ..limits import MAX_RECORD_CHARS, TOO_LONG
from ..records import Fault, Message, NotATranscriptError
from ..words import words

_MAX_NOTICE_CHARS = 1000


class Line(Enum):
    """What a line is when it does not start a message."""

    CONTINUATION = auto()
    NOTICE = auto()  # It ends the message, and the lines under it are its own.
    HEADING = auto()  # It is left out, and the message may go on.


def gather(document: Document, classify: Callable[[int, str], Message | Line], what: str) -> Iterator[Message | Fault]:
    """The whole messages, given a function that makes a Message of a first line. `what` describes such a line."""
    current: Message | None = None
    lines: list[str] = []
    size, found = 0, False
    for number, line in document.lines():
        kind = Line.NOTICE if line is None else classify(number, line := plain(line).rstrip())
        if kind is Line.CONTINUATION and current and line is not None:
            lines.append(line)
            size += len(line) + 1
            if size > MAX_RECORD_CHARS:
                yield Fault(current.line, TOO_LONG)
                current = None
        elif kind is Line.NOTICE or isinstance(kind, Message):
            if current:
                yield current._replace(text="\n".join(lines))
            if line is None:
                yield Fault(number, TOO_LONG)
            current = kind if isinstance(kind, Message) else None
            lines = [current.text or ""] if current else []
            size, found = 0, True
    if current:
        yield current._replace(text="\n".join(lines))
    if not found:
        raise NotATranscriptError(f"no line starts with {what}; check --format and --encoding")


def is_written_by(messenger: str, kind: str, line: str) -> bool:
    """Whether the line is one of a messenger's own `placeholders` or `notices`."""
    return len(line) <= _MAX_NOTICE_CHARS and bool(_phrases(messenger, kind).fullmatch(normalize("NFKC", line).strip()))


def without_placeholder(messenger: str, text: str) -> str:
    first, _, rest = text.partition("\n")
    return rest if is_written_by(messenger, "placeholders", first) else text


@cache
def _phrases(messenger: str, kind: str) -> re.Pattern[str]:
    return re.compile("|".join(words("messengers")[messenger][kind]), re.IGNORECASE)
