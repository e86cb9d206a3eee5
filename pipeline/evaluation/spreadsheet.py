"""Turns the rows of a CSV corpus into the records that JSON Lines would give."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any, TextIO

from ..errors import InputError
from ..matching.library import Library
from ..transcripts.json_records import Record
from ..transcripts.records import Fault, UnreadableError
from ..transcripts.tables import read_table
from .labels import slots_of

_SLOT = "slot_"
_SAME_MESSAGE = ("text", "previous", "id", "language")


def table_records(stream: TextIO, library: Library) -> Iterator[Record]:
    """A record a message. Consecutive rows that give a `kind` for the same message are one record."""
    held: tuple[int, dict[str, Any]] | None = None
    for line, cells, fault in read_table(stream, _columns(library), required=["text"]):
        if not (fault or "expect" in cells or "kind" in cells):
            raise UnreadableError("the header needs an 'expect' or a 'kind' column")
        try:
            if fault:
                raise InputError(fault)
            record = _record(cells, library)
        except InputError as error:
            yield line, Fault(line, str(error))
            continue
        if held and cells.get("kind") and _continues(held[1], record):
            for key in ("expect", "allow"):
                held[1][key] += record[key]
            held[1]["tags"] += f",{record['tags']}"
            continue
        if held:
            yield held
        held = line, record
    if held:
        yield held


def _columns(library: Library) -> dict[str, tuple[str, ...]]:
    named = {name: node.texts() for name, node in library.settings("benchmark").mapping("columns").items()}
    slots = dict.fromkeys(slot for kind in library.kinds.values() for slot in slots_of(kind))
    # A slot that is named like one of the corpus's own columns needs the prefix.
    return named | {_SLOT + slot: (_SLOT + slot,) if slot in named else (_SLOT + slot, slot) for slot in slots}


def _continues(earlier: dict[str, Any], record: dict[str, Any]) -> bool:
    same = all(earlier[key] == record[key] for key in _SAME_MESSAGE)
    return same and bool(earlier["expect"]) and record["expect"][-1] not in earlier["expect"]


def _record(cells: dict[str, str], library: Library) -> dict[str, Any]:
    record: dict[str, Any] = {key: cells.get(key, "") for key in (*_SAME_MESSAGE, "tags")}
    record |= {key: _json_labels(key, cells.get(key, "")) for key in ("expect", "allow")}
    slots = {name.removeprefix(_SLOT): cell for name, cell in cells.items() if name.startswith(_SLOT) and cell}
    if cells.get("kind"):
        kind = library.kind(cells["kind"].lower())
        # Columns with other names are ignored, so this is where a misspelt one shows.
        if lacking := kind.lacks(slots):
            columns = (_columns(library)[_SLOT + slot][-1] for slot in lacking)
            raise InputError(f"{kind.name} needs a value in a column named {' or '.join(columns)}")
        record["expect"].append({"kind": kind.name, **slots})
    elif slots and "kind" in cells:
        raise InputError(f"{min(slots)} has a value, but kind is empty")
    return record


def _json_labels(column: str, cell: str) -> list[Any]:
    try:
        labels = json.loads(cell or "[]", strict=False)
    except (ValueError, RecursionError):
        example = '[{"kind": "employer", "company_name": "Lego"}]'
        raise InputError(f"{column!r} must be empty or hold JSON, such as {example}") from None
    return labels if isinstance(labels, list) else [labels]
