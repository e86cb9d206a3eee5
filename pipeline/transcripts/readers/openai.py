"""One `{role, content}` message, as in JSON Lines and OpenAI-style lists. ShareGPT's `{from, value}` is the same."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import Any

from ..records import Fault, Message
from ..speakers import Role, role_of
from ..words import fold, match_names, words
from .table import join_stamp

NOT_A_MESSAGE = "the record is neither a chat nor a message with a role and a content"
BAD_USER_ID = "the user id is neither text nor a whole number"

_FIELDS = ("speaker", "text", "stamp", "date", "time", "user_id", "conversation", "name")
_USER_ID = _FIELDS.index("user_id")


@lru_cache(maxsize=256)
def message_keys(keys: tuple[str, ...]) -> tuple[str | None, ...]:
    """The key that holds each of `_FIELDS` in an object with these keys."""
    found = match_names(keys, words("fields")["message"])
    return tuple(keys[found[field]] if field in found else None for field in _FIELDS)


def read_message(
    record: dict[Any, Any], keys: tuple[str | None, ...], line: int, chat_stamp: object, chat_user: str | None
) -> Message | Fault:
    speaker, text, stamp, date, time, user_id, conversation, name = map(record.get, keys)
    if type(speaker) is not str:
        speaker = speaker.get("role") if isinstance(speaker, dict) else None
        if not isinstance(speaker, str):
            return Fault(line, NOT_A_MESSAGE)
    if type(text) is not str:
        if not keys[1] and role_of(speaker) is Role.UNKNOWN:
            return Fault(line, NOT_A_MESSAGE)
        text = spoken_text(text) if keys[1] else None
    if date or time:
        stamp = join_stamp(stamp, date, time)
    try:
        user_id = user_id.strip() if type(user_id) is str else identifier(user_id) or user_in_metadata(record)
    except TypeError:
        return Fault(line, BAD_USER_ID)
    if conversation is not None:
        conversation = str(conversation)
    return Message(line, speaker, text, stamp or chat_stamp, user_id or chat_user, conversation, name and str(name))


def identifier(value: object) -> str | None:
    if isinstance(value, dict) and "id" in value:
        value = value["id"]
    if value is None or isinstance(value, str):
        return (value or "").strip() or None
    if type(value) is int or (isinstance(value, float) and value.is_integer()):
        return str(int(value))
    raise TypeError


def user_in_metadata(record: dict[Any, Any]) -> str | None:
    """Request logs keep the user's id there, and without it everyone's memories would be pooled."""
    metadata = record.get("metadata")
    return identifier(metadata.get(message_keys(tuple(metadata))[_USER_ID])) if isinstance(metadata, dict) else None


def spoken_text(content: object) -> str | None:
    """The words in a content, without its images, files, thoughts and tool results. None if it has no known shape."""
    if content is None or isinstance(content, str):
        return content or ""
    if isinstance(content, list):
        return "\n".join(filter(None, map(_part_text, content)))
    if isinstance(content, dict):
        return spoken_text(content["parts"]) if "parts" in content else _part_text(content)
    return str(content) if type(content) in (int, float) else None


def _part_text(part: object) -> str | None:
    if isinstance(part, dict):
        kind = part.get("type") or part.get("content_type") or "text"
        if not isinstance(kind, str) or fold(kind) not in _spoken_parts() or part.get("thought"):
            return ""
        part = part.get("text")
        if isinstance(part, dict):
            part = part.get("value")
    return part if isinstance(part, str) else None


@cache
def _spoken_parts() -> frozenset[str]:
    return frozenset(map(fold, words("fields")["spoken_parts"]))
