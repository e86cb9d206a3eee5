"""Finds the user's turn in a list of chat messages, and puts the context into one."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from hashlib import blake2b
from itertools import groupby
from typing import Any, NamedTuple

from ..retrieval.context import CLOSING, OPENING
from ..transcripts.readers.openai import spoken_text

_INSTRUCTING = ("system", "developer")


class Line(NamedTuple):
    role: str
    text: str


@dataclass(frozen=True, slots=True)
class Utterance:
    """A user's message, with what tells it from the same words said at another time."""

    text: str
    previous: str | None = None
    about: str | None = None
    source: str = "chat"
    at: datetime | None = None
    history: tuple[Line, ...] | None = None
    """What the user and the assistant said before it. None where the caller sends one message at a time."""
    since: tuple[Line, ...] = ()
    """What has followed it: the calls and results of a tool loop, or a reply."""

    @property
    def is_placed(self) -> bool:
        """Whether it has a time or a place in a conversation, so that an equal utterance is the very same one."""
        return self.at is not None or any(line.role == "user" for line in self.history or ())

    @property
    def replies(self) -> list[str]:
        return [line.text for line in self.since if line.role == "assistant"]

    def key(self) -> bytes:
        return digest(replace(self, since=()))


def digest(value: object) -> bytes:
    # repr escapes lone surrogates, which could not be encoded.
    return blake2b(repr(value).encode(), digest_size=16).digest()


def read_line(role: object, content: object) -> Line:
    # Anthropic's format carries a tool's output in a message of the user's.
    if isinstance(content, list) and any(_field(part, "type") == "tool_result" for part in content):
        return Line("tool", "")
    return Line(str(role), (spoken_text(content) or "") if role in ("user", "assistant") else "")


def read_messages(messages: Iterable[object]) -> Utterance | None:
    """The last turn in an OpenAI-style list, whose items may be mappings or an SDK's objects."""
    return last_turn(read_line(_field(message, "role"), _field(message, "content")) for message in messages)


def last_turn(lines: Iterable[Line]) -> Utterance | None:
    # A client that retries may add the user's message to its history once more.
    said = [line for line, _ in groupby(line for line in lines if line.role not in _INSTRUCTING)]
    index = max((index for index, line in enumerate(said) if line.role == "user"), default=None)
    if index is None:
        return None
    history = tuple(line for line in said[:index] if line.text)
    previous = next((line.text for line in reversed(history) if line.role == "assistant"), None)
    return Utterance(said[index].text, previous, history=history, since=tuple(said[index + 1 :]))


def with_context(messages: Sequence[Any], context: str, *, merge: bool = False) -> list[Any]:
    """A new list with the context after the opening system messages; with `merge`, inside the last of them."""
    kept = [message for message in messages if not _is_old_context(message)]
    if not context:
        return kept
    index = next((i for i, message in enumerate(kept) if _field(message, "role") not in _INSTRUCTING), len(kept))
    if merge and index and isinstance(prompt := _field(kept[index - 1], "content"), str | list):
        kept[index - 1] = {**kept[index - 1], "content": followed_by(prompt, context)}
    else:
        kept.insert(index, {"role": "system", "content": context})
    return kept


def followed_by(prompt: str | list[Any], context: str) -> str | list[Any]:
    if isinstance(prompt, list):
        return [*prompt, {"type": "text", "text": context}]
    return "\n\n".join(filter(None, (prompt, context)))


def _is_old_context(message: object) -> bool:
    """A bot that keeps the list it was given would otherwise go on seeing what has since been forgotten."""
    text = _field(message, "content") if _field(message, "role") == "system" else None
    return isinstance(text, str) and text.startswith(OPENING) and text.rstrip().endswith(CLOSING)


def _field(message: object, name: str) -> Any:
    return message.get(name) if isinstance(message, Mapping) else getattr(message, name, None)
