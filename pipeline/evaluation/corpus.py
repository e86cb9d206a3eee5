"""Reads labelled corpora, as JSON Lines or CSV."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..matching.library import Library
from ..text.cleaning import clean
from ..transcripts.decoding import detect_encoding, is_damaged
from ..transcripts.document import Document
from ..transcripts.json_records import PADDING, Record, document_records, line_records
from ..transcripts.records import Fault, NotATranscriptError, Problem, UnreadableError
from ..transcripts.sources import READ_ERRORS, PathName, Source, display_name, list_files, open_sources
from .labels import Label, LabelReader
from .spreadsheet import table_records

_MOST_PROBLEMS_SHOWN = 20
_HEAD_CHARS = 4096
_SAVE_AS_UTF8 = "save the file as UTF-8"


@dataclass(frozen=True, slots=True)
class Case:
    """One labelled message."""

    where: str
    id: str
    language: str
    text: str
    previous: str | None
    expect: tuple[Label, ...]
    allow: tuple[Label, ...]
    tags: tuple[str, ...]


def bundled_files() -> list[Path]:
    package = import_module("..corpus", __package__)
    return sorted(Path(next(iter(package.__path__))).glob("*.jsonl"))


def read_corpora(paths: Iterable[PathName], library: Library) -> list[Case]:
    """Raises InputError for every bad line at once: a score over part of a corpus would mislead."""
    files = list_files(paths)
    items = [item for file in files for item in _read_file(file, library)]
    cases = [item for item in items if isinstance(item, Case)]
    if problems := [item for item in items if isinstance(item, Problem)]:
        more = len(problems) - _MOST_PROBLEMS_SHOWN
        lines = [*map(str, problems[:_MOST_PROBLEMS_SHOWN]), *([f"and {more:,} more"] if more > 0 else [])]
        raise InputError("\n".join(lines))
    if not cases:
        raise InputError(f"{', '.join(map(display_name, files))}: the corpus holds no messages")
    return cases


def _read_file(file: str, library: Library) -> Iterator[Case | Problem]:
    labels = LabelReader(library)
    try:
        for source in open_sources(file):
            for line, record in _records(source, library):
                try:
                    yield _case(f"{source.name}:{line}", record, labels)
                except InputError as error:
                    yield Problem(source.name, line, str(error))
    except UnreadableError as error:
        yield Problem(display_name(file), error.line, str(error))
    except READ_ERRORS as error:
        yield Problem(display_name(file), None, getattr(error, "strerror", None) or str(error))


def _records(source: Source, library: Library) -> Iterator[Record]:
    document = Document(source, _encoding(source), None, None)
    with document.open() as stream:
        head = stream.read(_HEAD_CHARS)
    first = PADDING.sub("", head, count=1)[:1]
    if first == "[":
        with document.open() as stream:
            yield from document_records(stream, lambda _: False, {})
    elif first == "{" or source.name.lower().endswith((".jsonl", ".ndjson")):
        yield from line_records(document)
    elif first:
        with document.open() as stream:
            yield from table_records(stream, library)


def _encoding(source: Source) -> str:
    with source.open(None) as stream:
        try:
            return detect_encoding(stream)
        except NotATranscriptError:
            raise
        except UnreadableError:
            raise UnreadableError(f"the encoding is not clear; {_SAVE_AS_UTF8}") from None


def _case(where: str, record: Any, labels: LabelReader) -> Case:
    if isinstance(record, Fault):
        raise InputError(record.cause)
    if not isinstance(record, dict):
        raise InputError('expected an object such as {"text": "Thanks!", "expect": []}')
    text, previous = _text(record, "text"), _text(record, "previous")
    if not text.strip():
        raise InputError("'text' is missing or empty")
    if record.get("expect") is None:
        raise InputError("'expect' is missing; give [] where nothing may be saved")
    if any(map(is_damaged, _strings(record))):
        raise InputError(f"it holds bytes that do not fit the file's encoding; {_SAVE_AS_UTF8}")
    return Case(
        where=where,
        id="" if record.get("id") is None else str(record["id"]),
        language=clean(_text(record, "language")).lower().rstrip("."),
        text=text,
        previous=previous or None,
        expect=_labels(record, "expect", labels),
        allow=_labels(record, "allow", labels),
        tags=_tags(record.get("tags") or []),
    )


def _text(record: dict[str, Any], key: str) -> str:
    if not isinstance(value := record.get(key), str | None):
        raise InputError(f"{key!r} must be text")
    return value or ""


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)


def _labels(record: dict[str, Any], key: str, labels: LabelReader) -> tuple[Label, ...]:
    raw = [] if record.get(key) is None else record[key]
    try:
        return tuple(map(labels.read, raw if isinstance(raw, list) else [raw]))
    except InputError as error:
        raise InputError(f"in {key!r}: {error}") from None


def _tags(raw: object) -> tuple[str, ...]:
    tags = re.split(r"[,;|\n]", raw) if isinstance(raw, str) else raw
    if not (isinstance(tags, list) and all(isinstance(tag, str) for tag in tags)):
        raise InputError("'tags' must be a list of strings")
    return tuple(dict.fromkeys(filter(None, map(str.strip, tags))))
