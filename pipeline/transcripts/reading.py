"""The way in: paths to a stream of the user's turns."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from datetime import UTC, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from ..errors import InputError
from .clock import DATE_ORDERS, Clock
from .decoding import check_encoding, detect_encoding
from .detection import FORMATS, choose_reader
from .dialogue import user_turns
from .document import Document
from .order import oldest_first
from .records import Message, NotATranscriptError, Problem, ReadOptions, Turn, UnreadableError
from .sources import READ_ERRORS, PathName, Progress, Source, display_name, list_files, open_sources
from .speakers import Cast

__all__ = ["DATE_ORDERS", "FORMATS", "Problem", "ReadOptions", "Turn", "read_turns"]


def read_turns(
    sources: PathName | Iterable[PathName], options: ReadOptions | None = None, *, progress: Progress | None = None
) -> Iterator[Turn | Problem]:
    """The user's turns, file by file, and a Problem for each line or file that could not be read.

    A source is a file, a folder, an archive, or "-" for standard input. A wrong option or a missing path raises
    InputError at once. `progress` is told each count of bytes that has been read from disk.
    """
    options = options or ReadOptions()
    for flag, value, allowed in ("format", options.format, FORMATS), ("date-order", options.date_order, DATE_ORDERS):
        if value is not None and value not in allowed:
            raise InputError(f"--{flag} takes one of {', '.join(allowed)}, not {value!r}")
    if options.encoding:
        check_encoding(options.encoding)
    zone = _zone(options.timezone)
    files = list_files([sources] if isinstance(sources, str | os.PathLike) else sources)
    return (item for file in files for item in _read_file(file, options, zone, _Meter(file, progress)))


class _Meter:
    """Makes a file's progress add up to its size, whatever was skipped or refused."""

    def __init__(self, file: str, progress: Progress | None) -> None:
        self._left = os.path.getsize(file) if os.path.isfile(file) else None
        self._progress = progress

    def advance(self, count: int) -> None:
        if self._left is not None:
            count = min(count, self._left)
            self._left -= count
        if self._progress and count:
            self._progress(count)

    def finish(self) -> None:
        self.advance(self._left or 0)


def _zone(zone: str | tzinfo) -> tzinfo:
    if not isinstance(zone, str):
        return zone
    try:
        return UTC if zone == "UTC" else ZoneInfo(zone)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise InputError(f"unknown time zone {zone!r}: give a name such as Europe/Copenhagen") from None


def _read_file(file: str, options: ReadOptions, zone: tzinfo, meter: _Meter) -> Iterator[Turn | Problem]:
    try:
        found = False
        for source in open_sources(file):
            try:
                yield from _read_source(source, options, zone, meter.advance)
            except (UnreadableError, *READ_ERRORS) as error:
                if source.maybe_other and isinstance(error, NotATranscriptError):
                    continue
                yield _problem(source.name, error)
            found = True
        if not found:
            raise UnreadableError("the archive holds no transcript in a known format")
    except (UnreadableError, *READ_ERRORS) as error:
        yield _problem(display_name(file), error)
    meter.finish()


def _read_source(source: Source, options: ReadOptions, zone: tzinfo, progress: Progress) -> Iterator[Turn | Problem]:
    with source.open(None) as stream:
        document = Document(source, detect_encoding(stream, options.encoding), options.speaker, progress)
    reader = choose_reader(document.ahead(), options.format)

    def messages() -> Iterator[Message]:
        try:
            yield from (entry for entry in reader.read(document.ahead()) if isinstance(entry, Message))
        except (UnreadableError, *READ_ERRORS):
            return  # The reading proper reports it, after the turns that come before it.

    cast = Cast(options.speaker, messages, named=reader.named)
    clock = Clock(zone, options.date_order, lambda: (message.stamp for message in messages()), reader.date_orders)
    return user_turns(oldest_first(reader.read(document), cast, clock), source.name, cast, clock)


def _problem(name: str, error: Exception) -> Problem:
    if isinstance(error, UnreadableError):
        return Problem(name, error.line, str(error))
    if isinstance(error, OSError) and error.strerror:
        return Problem(name, None, f"cannot be read: {error.strerror}")
    if isinstance(error, UnicodeError):
        return Problem(name, None, "the file is not in that encoding; name the right one with --encoding")
    return Problem(name, None, "the archive is damaged or cut short")
