"""JSON and JSON Lines. Each record's keys tell which format's reader it goes to."""

from __future__ import annotations

import json
import re
from collections import deque
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice, zip_longest
from typing import Any

from ..decoding import CHUNK
from ..document import Document
from ..json_records import PADDING, Record, document_records, line_records
from ..records import Entry, Fault, UnreadableError
from ..words import match_names, words
from . import chatgpt, claude
from .branches import BrokenChatError
from .openai import BAD_USER_ID, NOT_A_MESSAGE, identifier, message_keys, read_message, user_in_metadata

_OPENING = re.compile(r'\{\s*["}]|\[\s*[\[\]{]')
_TREE_READERS = {"mapping": chatgpt.read_chat, "chat_messages": claude.read_chat}
_ENTRIES_TO_JUDGE = 50


def opens_json(head: list[str]) -> bool:
    lines = (line for line in head if not PADDING.fullmatch(line))
    return _OPENING.match("".join(islice(lines, 2))) is not None


def has_value_lines(head: list[str], within: int) -> bool:
    """Whether one of the first lines is a whole value that no document continues. `head` must reach past them."""
    for line, following in islice(zip_longest(head, head[1:], fillvalue=""), within):
        if _OPENING.match(line) and not following.startswith((",", "]", "}")):
            if len(line) > CHUNK // 2:  # Only its start is known.
                if _OPENING.match(following) and line is head[0]:
                    return True
            elif _is_json(line):
                return True
    return False


def holds_chats(entries: Iterator[Entry]) -> bool:
    """False for JSON about something else: its first records are well-formed, and none is a chat or a message."""
    try:
        first = list(islice(entries, _ENTRIES_TO_JUDGE))
    except UnreadableError:
        return True
    return not first or any(not isinstance(entry, Fault) or entry.cause != NOT_A_MESSAGE for entry in first)


def read_lines(document: Document) -> Iterator[Entry]:
    return _entries(line_records(document), None, None)


def read_document(document: Document) -> Iterator[Entry]:
    envelope: dict[str, Any] = {}
    with document.ahead().open() as stream:
        records = document_records(stream, _is_list_key, envelope)
        wrapped = next(records, None) is not None
        if envelope:  # The user id may come after the messages.
            deque(records, maxlen=0)
    if not wrapped or _TREE_READERS.keys() & envelope.keys():
        yield from _entries([(1, envelope)] if envelope else [], None, None)
        return
    try:
        stamp, user_id = _chat_context(envelope, None, None)
    except TypeError:
        raise UnreadableError(BAD_USER_ID) from None
    with document.open() as stream:
        yield from _entries(document_records(stream, _is_list_key, {}), stamp, user_id)


def _entries(records: Iterable[Record], stamp: object, user_id: str | None) -> Iterator[Entry]:
    for line, record in records:
        if type(record) is dict:
            keys = _plain_message_keys(tuple(record))
            if keys:
                yield read_message(record, keys, line, stamp, user_id)
            else:
                yield from _chat_entries(record, line, stamp, user_id)
        elif isinstance(record, list):
            yield from _entries(((line, item) for item in record), stamp, user_id)
            yield None
        else:
            yield record if isinstance(record, Fault) else Fault(line, NOT_A_MESSAGE)


def _chat_entries(record: dict[str, Any], line: int, stamp: object, user_id: str | None) -> Iterator[Entry]:
    tree = next((read for key, read in _TREE_READERS.items() if key in record), None)
    items = next((value for key, value in record.items() if isinstance(value, list) and _is_list_key(key)), None)
    keys = message_keys(tuple(record))
    # A message may carry a list that is no dialogue, and a chat a name that is no speaker.
    if not tree and (items is None or (keys[0] and keys[1] and record[keys[1]] is not items)):
        yield read_message(record, keys, line, stamp, user_id)
        return
    try:
        stamp, user_id = _chat_context(record, stamp, user_id)
    except TypeError:
        yield Fault(line, BAD_USER_ID)
        return
    try:
        yield from tree(record, line, user_id) if tree else _entries([(line, items)], stamp, user_id)
    except BrokenChatError as error:
        yield Fault(line, str(error))
    yield None


def _chat_context(chat: dict[str, Any], stamp: object, user_id: str | None) -> tuple[object, str | None]:
    """The time and the user that a chat lends to its messages."""
    values = list(chat.values())
    found = {field: values[at] for field, at in match_names(list(chat), words("fields")["chat"]).items()}
    return found.get("stamp") or stamp, identifier(found.get("user_id")) or user_in_metadata(chat) or user_id


@lru_cache(maxsize=256)
def _plain_message_keys(keys: tuple[str, ...]) -> tuple[str | None, ...] | None:
    """The fast path, for an object that cannot be a chat."""
    return None if any(key in _TREE_READERS or _is_list_key(key) for key in keys) else message_keys(keys)


@lru_cache(maxsize=256)
def _is_list_key(key: str) -> bool:
    return "items" in match_names([key], words("fields")["chat"])


def _is_json(line: str) -> bool:
    try:
        json.loads(line, strict=False)
    except (ValueError, RecursionError):
        return False
    return True
