"""WhatsApp's export: `[date, time] Name: text` on iOS and `date, time - Name: text` on Android."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from ..document import Document
from ..records import Fault, Message
from ..speakers import without_marks
from ..stamps import has_time, resembles_time
from ..words import any_of, words
from .multiline import Line, gather, is_written_by, without_placeholder

# iOS puts this mark before what it writes itself, and before a line that carries an attachment.
_MARK = "\u200e"
_ENTRY = re.compile(r"[\u200e\u200f]*(?:\[(?P<ios>[^\]]{8,48})\]|(?P<android>\d.{7,47}?)\s[-–])\s(?P<rest>.*)")
# A notice may quote a group's name, colon and all, and a name may hold a smiley.
_SENDER = re.compile(r'(?P<name>(?:[^:"“”]|:(?=[^\s/\d])|["“][^:"“”]*["”]){1,100}):(?:\s(?P<text>.*))?$')
_NOT_PUNCTUATION = re.compile(r"[\w\s]+")


def starts_entry(line: str) -> bool:
    return _entry(line) is not None


def read(document: Document) -> Iterator[Message | Fault]:
    shapes: set[tuple[bool, str]] = set()

    def classify(number: int, line: str) -> Message | Line:
        entry = _entry(line)
        if entry is None:
            return Line.CONTINUATION
        stamp = entry["ios"] or entry["android"]
        shape = (entry["ios"] is None, _NOT_PUNCTUATION.sub("", stamp))
        sender = _SENDER.match(entry["rest"])
        if sender is None:
            # A date that someone typed is seldom spelled as the export spells its own.
            return Line.NOTICE if shape in shapes or not shapes else Line.CONTINUATION
        shapes.add(shape)
        text = sender["text"] or ""
        if (entry["ios"] and text.startswith(_MARK)) or is_written_by("whatsapp", "notices", text):
            return Line.NOTICE
        return Message(number, sender["name"], text, stamp)

    for entry in gather(document, classify, "a WhatsApp date and time"):
        if isinstance(entry, Fault):
            yield entry
        else:
            text = without_placeholder("whatsapp", entry.text or "")
            yield entry._replace(text=without_marks(_suffix().sub("", text)))


def _entry(line: str) -> re.Match[str] | None:
    entry = _ENTRY.match(line)
    if entry is None:
        return None
    # Under a time in an unknown spelling, someone's words must not run on as those of the speaker above.
    is_stamp = resembles_time if _SENDER.match(entry["rest"]) else has_time
    return entry if is_stamp(entry["ios"] or entry["android"]) else None


@cache
def _suffix() -> re.Pattern[str]:
    """What follows an edited message, or a caption on iOS."""
    phrases = words("messengers")["whatsapp"]
    placeholders = "|".join(phrase for phrase in phrases["placeholders"] if not phrase.startswith("."))
    return re.compile(rf"(?:{any_of(phrases['edited'])}|{_MARK}(?:{placeholders}))\s*$", re.IGNORECASE)
