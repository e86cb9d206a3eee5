"""Bytes to text, in the encodings that editors and spreadsheets save."""

from __future__ import annotations

import codecs
import io
import os
import re
from collections.abc import Iterator
from typing import IO, TextIO

from ..errors import InputError
from .limits import MAX_RECORD_CHARS
from .records import NotATranscriptError, UnreadableError

CHUNK = 1 << 16
DAMAGED = "it holds bytes that do not fit the file's encoding; pass --encoding if that was misjudged"

# Bytes that do not decode become this lone surrogate, so that they spoil one record and not the file.
_DAMAGE_MARK = "\udcff"
_MARK_DAMAGE = "noteret.mark_damage"
codecs.register_error(_MARK_DAMAGE, lambda error: (_DAMAGE_MARK, getattr(error, "end", 0)))

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL_BYTE = re.compile(rb"[\x00-\x08\x0e-\x1a]")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*[mK]")
_CP949_PAIR = re.compile(rb"[\x80-\xff].?", re.DOTALL)
_CP949_EVERYDAY = re.compile(rb"[\xa1-\xa4\xb0-\xc8][\xa1-\xfe]")
_NON_ASCII_RUN = re.compile(r"[^\x00-\x7f]+")
# How other code pages look when read as cp1252: long runs, rare signs, and signs or capitals inside words.
_UNLIKE_CP1252 = re.compile(
    r"[^\x00-\x7f]{4,}|[\udcff¤¦¨¬¯¶¸¹ƒˆ˜†‡‰]|[±-³µ·º¼-¿][^\x00-\x7f\xa0]"
    r"|[a-z][À-ÖØ-ÞŒŠŽŸ]|(?<=[a-zA-Z])[¡-¬®-³¹-¿‘‚„‹›](?=[a-z])"
)


def check_encoding(name: str) -> None:
    try:
        io.TextIOWrapper(io.BytesIO(), name)
    except (LookupError, ValueError):
        raise InputError(f"unknown encoding {name!r}: --encoding takes a name such as utf-8, cp1252 or cp949") from None


def detect_encoding(stream: IO[bytes], given: str | None = None) -> str:
    """The stream's encoding: that of its byte-order mark, else the `given` one, else the only one that fits."""
    head = stream.read(CHUNK)
    for mark, encoding in _BYTE_ORDER_MARKS:
        if head.startswith(mark):
            return encoding
    if given:
        check_encoding(given)
        return given
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > max(len(head) / 20, 4 * min(even, odd)):
        return "utf-16-be" if even > odd else "utf-16-le"
    if len(_CONTROL_BYTE.findall(head[:4096])) > max(4, len(head[:4096]) / 25):
        raise NotATranscriptError("this is not a text file; save a spreadsheet as CSV, and unpack other archives")
    return _best_fit(_non_ascii_lines(head, stream))


def decode(stream: IO[bytes], encoding: str) -> TextIO:
    """The stream as text in which every line ends in a line feed."""
    return io.TextIOWrapper(stream, encoding, _MARK_DAMAGE)


def open_text(path: str | os.PathLike[str], encoding: str | None = None) -> TextIO:
    """Open a file in whatever encoding it has. Check what is read from it with `is_damaged`."""
    with open(path, "rb") as stream:
        encoding = detect_encoding(stream, encoding)
    return open(path, encoding=encoding, errors=_MARK_DAMAGE)


def is_damaged(text: str) -> bool:
    return _DAMAGE_MARK in text


def plain(text: str) -> str:
    """The text without the colour codes, padding and no-break spaces that terminals, databases and web pages leave."""
    if "\x1b" in text:
        text = _COLOUR_CODE.sub("", text)
    return text.replace("\0", "").replace("\xa0", " ")


def read_lines(stream: TextIO) -> Iterator[str | None]:
    """Each line without its end, or None for one over the limit, which is never held whole."""
    pieces: list[str] = []
    size = 0
    while chunk := stream.read(CHUNK):
        # Files that were joined end to end have byte-order marks in the middle.
        first, *others = chunk.replace("\ufeff", "").split("\n")
        size += len(first)
        if size <= MAX_RECORD_CHARS:
            pieces.append(first)
        if others:
            yield "".join(pieces) if size <= MAX_RECORD_CHARS else None
            pieces = [others.pop()]
            size = len(pieces[0])
            yield from others
    if size:
        yield "".join(pieces) if size <= MAX_RECORD_CHARS else None


def _non_ascii_lines(chunk: bytes, stream: IO[bytes]) -> list[bytes]:
    """A sample of the lines that tell encodings apart, however late the first one comes."""
    lines: list[bytes] = []
    size = 0
    while chunk and size < CHUNK:
        if not chunk.isascii():
            found = [line for line in (chunk + stream.readline(CHUNK)).splitlines() if not line.isascii()]
            lines += found
            size += sum(map(len, found))
        chunk = stream.read(CHUNK)
    return lines


def _best_fit(lines: list[bytes]) -> str:
    sample = b"\n".join(lines)
    as_utf8 = sample.decode("utf-8", _MARK_DAMAGE)
    errors = as_utf8.count(_DAMAGE_MARK)
    decoded = sum(map(len, _NON_ASCII_RUN.findall(as_utf8))) - errors
    if not errors or decoded > 4 * errors:
        return "utf-8"
    pairs = _CP949_PAIR.findall(sample)
    korean = sum(1 for pair in pairs if _CP949_EVERYDAY.match(pair)) >= 0.8 * len(pairs)
    if not korean and any(not is_damaged(line) for line in as_utf8.split("\n")):
        return "utf-8"  # No other encoding makes a whole line of it by chance: the rest is damaged or mixed in.
    as_western = sample.decode("cp1252", _MARK_DAMAGE)
    western = len(_UNLIKE_CP1252.findall(as_western)) <= 0.1 * len(_NON_ASCII_RUN.findall(as_western))
    if korean == western:
        raise UnreadableError("the encoding is not clear; name it with --encoding, such as cp1252, cp949 or mac-roman")
    return "cp949" if korean else "cp1252"
