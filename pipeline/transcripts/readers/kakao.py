"""KakaoTalk's exports: text from Windows, Android and iOS, and a table from the Mac."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from ..document import Document
from ..records import Fault, Message
from ..stamps import has_time, is_time_of_day, names_weekday, parse_stamp, resembles_time
from ..words import fold
from . import table
from .multiline import Line, gather, is_written_by, without_placeholder

_DATE_LINE = re.compile(r"-{3,}\s*(?P<date>[^-\s].{6,60}?)\s*-{3,}$")
_WINDOWS = re.compile(r"\[(?P<name>.{0,100}?)\]\s\[(?P<time>[^\[\]]{0,6}\d:\d\d[^\[\]]{0,8})\]\s?(?P<text>.*)")
# After the time, a comma starts a message and a colon a notice.
_PHONE = re.compile(r"(?P<stamp>\w.{7,47}?\d:\d\d[^\d,:]{0,20})(?P<mark>[,:])(?=\s)(?P<rest>.*)")
_SENDER = re.compile(r"\s?(?P<name>.{0,100}?)\s:(?:\s(?P<text>.*))?$")
_MAC_COLUMNS = {"date", "user", "message"}


def starts_entry(line: str) -> bool:
    return bool(_date_line(line) or _windows_entry(line) or _phone_entry(line))


def is_table_header(line: str) -> bool:
    return set(map(fold, re.split("[,;\t]", line))) - {""} == _MAC_COLUMNS


def read_table(document: Document) -> Iterator[Message | Fault]:
    return _spoken(table.read(document))


def read(document: Document) -> Iterator[Message | Fault]:
    day: str | None = None

    def classify(number: int, line: str) -> Message | Line:
        nonlocal day
        if date := _date_line(line):
            day = date
            return Line.NOTICE
        if entry := _windows_entry(line):
            return Message(number, entry["name"], entry["text"], day and f"{day} {entry['time']}")
        if entry := _phone_entry(line):
            sender = _SENDER.match(entry["rest"]) if entry["mark"] == "," else None
            return Message(number, sender["name"], sender["text"], entry["stamp"]) if sender else Line.NOTICE
        if is_written_by("kakao", "notices", line):
            return Line.NOTICE
        is_day_header = has_time(line) or (parse_stamp(line) and names_weekday(line))
        return Line.HEADING if is_day_header and day is None else Line.CONTINUATION

    return _spoken(gather(document, classify, "a KakaoTalk name and time"))


def _spoken(entries: Iterable[Message | Fault]) -> Iterator[Message | Fault]:
    for entry in entries:
        if isinstance(entry, Fault):
            yield entry
            continue
        text = entry.text or ""
        # The Mac files a notice under the member whom it names. Anything else under a name was said.
        if not (text.startswith(entry.speaker) and is_written_by("kakao", "notices", text)):
            yield entry._replace(text=without_placeholder("kakao", text))


def _date_line(line: str) -> str | None:
    match = _DATE_LINE.match(line)
    return match["date"] if match and parse_stamp(match["date"]) else None


def _windows_entry(line: str) -> re.Match[str] | None:
    entry = _WINDOWS.match(line)
    return entry if entry and is_time_of_day(entry["time"]) else None


def _phone_entry(line: str) -> re.Match[str] | None:
    entry = _PHONE.match(line)
    if entry is None:
        return None
    is_stamp = resembles_time if entry["mark"] == "," and _SENDER.match(entry["rest"]) else has_time
    return entry if is_stamp(entry["stamp"]) else None
