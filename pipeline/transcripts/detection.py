"""Tell the formats apart by their content."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from .clock import DATE_ORDERS
from .decoding import CHUNK, plain
from .document import Document
from .readers import json_chats, kakao, plain_text, table, whatsapp
from .records import Entry, NotATranscriptError
from .speakers import Role
from .stamps import DAY, MONTH

_HEAD_LINES = 200


class Reader(NamedTuple):
    """`named` tells that speakers are people's names and not roles."""

    read: Callable[[Document], Iterator[Entry]]
    named: bool = False
    date_orders: tuple[str, ...] = DATE_ORDERS


_JSON_LINES = Reader(json_chats.read_lines)
_JSON = Reader(json_chats.read_document)
_TABLE = Reader(table.read)
_TEXT = Reader(plain_text.read)
_WHATSAPP = Reader(whatsapp.read, named=True, date_orders=(DAY, MONTH))
_KAKAO = Reader(kakao.read, named=True)
_KAKAO_TABLE = Reader(kakao.read_table, named=True)

_READERS = {
    "jsonl": _JSON_LINES,
    **dict.fromkeys(("openai", "chatgpt", "claude", "sharegpt"), _JSON),
    **dict.fromkeys(("csv", "tsv"), _TABLE),
    "text": _TEXT,
    "whatsapp": _WHATSAPP,
    "kakao": _KAKAO,
}
FORMATS = tuple(_READERS)


def choose_reader(document: Document, given: str | None) -> Reader:
    """The reader for the `given` format, in the variety that the document has, or for the format it appears to be."""
    head = _head(document)
    if not head:
        raise NotATranscriptError("the file is empty")
    reader = _READERS[given] if given else _detect(head, document)
    if reader is _JSON and json_chats.has_value_lines(head, within=_HEAD_LINES - 1):
        reader = _JSON_LINES
    if reader in (_TABLE, _KAKAO) and any(map(kakao.is_table_header, head[:3])):
        reader = _KAKAO_TABLE
    if not given and reader in (_JSON, _JSON_LINES) and not json_chats.holds_chats(reader.read(document)):
        raise NotATranscriptError("the JSON holds no chats, and no messages with a role and a content")
    return reader


def _head(document: Document) -> list[str]:
    """The starts of the first lines that are not blank."""
    lines: list[str] = []
    with document.open() as stream:
        fresh = True
        for piece in iter(lambda: stream.readline(CHUNK), ""):
            if fresh and (line := plain(piece).replace("\ufeff", "").strip()):
                lines.append(line)
                if len(lines) == _HEAD_LINES:
                    break
            fresh = piece.endswith("\n") or (fresh and piece.isspace())
    return lines


def _detect(head: list[str], document: Document) -> Reader:
    if json_chats.opens_json(head):
        return _JSON
    # The earliest sign decides, since a message may quote another format.
    roles: set[Role] = set()
    for line in head:
        if table.is_header(line):
            return _TABLE
        if not roles and whatsapp.starts_entry(line):
            return _WHATSAPP
        if not roles and kakao.starts_entry(line):
            return _KAKAO
        roles |= {plain_text.role_on(line)} & {Role.USER, Role.ASSISTANT}
        if len(roles) == 2:
            break
    if roles:
        return _TEXT
    if json_chats.has_value_lines(head, within=10):
        return _JSON_LINES
    if plain_text.has_named_turns(head, document.speaker):
        return _TEXT
    raise NotATranscriptError(
        "the format is not recognised (a table needs a header with a role and a content column); "
        f"name it with --format: {', '.join(FORMATS)}"
    )
