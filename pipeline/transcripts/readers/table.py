"""CSV and TSV with a message a row."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..document import Document
from ..records import Fault, Message, UnreadableError
from ..stamps import has_time, is_time_of_day
from ..tables import parse_header, read_table
from ..words import words

_REQUIRED = ("speaker", "text")
# Spreadsheets give a column of dates a time of midnight.
_MIDNIGHT = re.compile(r"[ T]0?0[:.]00(?:[:.]00)?$")
# What becomes of numeric ids: Excel rounds long ones, and pandas adds a decimal where the column has gaps.
_ROUNDED_ID = re.compile(r"\d(?:[.,]\d+)?E\+\d\d")
_DECIMAL_ID = re.compile(r"^(\d+)\.0$")


def is_header(line: str) -> bool:
    return parse_header(line, words("fields")["message"], _REQUIRED) is not None


def read(document: Document) -> Iterator[Message | Fault]:
    has_rows = has_text = False
    with document.open() as stream:
        for line, cells, fault in read_table(stream, words("fields")["message"], _REQUIRED):
            if fault:
                yield Fault(line, fault)
                continue
            has_rows, has_text = True, has_text or bool(cells["text"])
            stamp = join_stamp(cells.get("stamp"), cells.get("date"), cells.get("time"))
            user_id = _DECIMAL_ID.sub(r"\1", cells.get("user_id", "")) or None
            if user_id and _ROUNDED_ID.fullmatch(user_id):
                yield Fault(line, "a spreadsheet has rounded the user id; export that column as text")
            elif cells["speaker"]:
                conversation = cells.get("conversation") or None
                yield Message(line, cells["speaker"], cells["text"], stamp, user_id, conversation, cells.get("name"))
            elif stamp and cells["text"]:  # With no time either, it is a notice or a note.
                yield Fault(line, "the row has no role")
    if has_rows and not has_text:
        raise UnreadableError("the content column is empty in every row")


def join_stamp(stamp: object, date: object, time: object) -> object:
    """One timestamp from a whole one, a date and a time. Each may be missing, or hold more than its name says."""
    if isinstance(stamp, str) and date and is_time_of_day(stamp):
        stamp, time = None, stamp
    day = stamp or date
    if not (day and time):
        return day or time or None
    if isinstance(day, str) and isinstance(time, str) and is_time_of_day(time):
        day = _MIDNIGHT.sub("", day)
        return day if has_time(day) else f"{day} {time}"
    return time if not stamp and isinstance(time, str) and has_time(time) else day
