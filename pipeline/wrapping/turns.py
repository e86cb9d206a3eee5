"""Learns each turn once, however often it arrives."""

from __future__ import annotations

import threading
from collections import OrderedDict
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic
from typing import NamedTuple

from ..errors import StoreError
from ..model import Result
from .messages import Utterance, digest
from .notice import Notice
from .remembering import Remembering

MOST_USERS = 10_000
_TURNS_A_USER = 8
_RETRY_SECONDS = 10 * 60
_PLACED_SECONDS = 24 * 60 * 60
_REPLY_TAIL = 4000  # Only the end of a reply can ask for the next message.


class Learned(NamedTuple):
    notice: Notice = Notice()
    result: Result | None = None
    """None unless the turn was processed just now."""


@dataclass(slots=True)
class _Record:
    words: bytes
    notice: Notice
    saved: tuple[str, ...]
    forgotten: tuple[str, ...]
    time: float
    state: int | None = None
    """A hash of what was in force afterwards. None if the message held nothing to remember."""
    answered: bool = False


@dataclass(slots=True)
class _Chat:
    lock: threading.Lock = field(default_factory=threading.Lock)
    records: dict[bytes, _Record] = field(default_factory=dict)
    latest: _Record | None = None
    last_reply: str | None = None


class Turns:
    """The last few turns of the most recent users, in this process. It keeps hashes of their messages, not the text."""

    def __init__(self, memory: Remembering) -> None:
        self._memory = memory
        self._chats: OrderedDict[bytes, _Chat] = OrderedDict()
        self._lock = threading.Lock()

    def learn(self, user: str | None, said: Utterance) -> Learned:
        """Processes a new turn. For one that came before, gives what is still to be said of it."""
        chat, key = self._chat(user), said.key()
        with chat.lock:  # A retry may arrive while the first attempt is being written.
            record = chat.records.get(key)
            if said.since:
                return Learned(self._within_turn(user, said, chat, record))
            if record and self._is_resent(user, said, record, latest=record is chat.latest):
                return Learned(self._still_true(user, said, chat, record))
            return self._process(user, said, chat, key)

    def answered(self, user: str | None, key: bytes) -> None:
        """Notes that the whole reply went out, so that nobody has cause to retry."""
        if record := self._chat(user).records.get(key):
            record.answered = True

    def replied(self, user: str | None, text: str) -> None:
        """Keeps the `previous` of a caller that sends no history."""
        self._chat(user).last_reply = text[-_REPLY_TAIL:]

    def _chat(self, user: str | None) -> _Chat:
        name = digest(user)
        with self._lock:
            self._chats[name] = chat = self._chats.pop(name, None) or _Chat()
            if len(self._chats) > MOST_USERS:
                self._chats.popitem(last=False)
        return chat

    def _process(self, user: str | None, said: Utterance, chat: _Chat, key: bytes) -> Learned:
        previous = chat.last_reply if said.previous is None and said.history is None else said.previous
        result = self._memory.process(
            said.text, user_id=user, previous=previous, about=said.about, at=said.at, source=said.source
        )
        saved, forgotten = (tuple(memory.id for memory in found) for found in (result.saved, result.forgotten))
        record = _Record(digest(said.text), Notice.of(result), saved, forgotten, monotonic())
        if chat.records.pop(key, None):  # A conversation that starts over may well go the same way again.
            chat.records = {other: waiting for other, waiting in chat.records.items() if not waiting.answered}
        chat.records[key] = chat.latest = record
        if len(chat.records) > _TURNS_A_USER:
            del chat.records[next(iter(chat.records))]
        if result.trace:
            with suppress(StoreError):  # What is written must be confirmed.
                record.state = hash(self._in_force(user, said))
        return Learned(record.notice, result)

    def _is_resent(self, user: str | None, said: Utterance, record: _Record, latest: bool) -> bool:
        age = monotonic() - record.time
        if said.is_placed:
            return age < _PLACED_SECONDS
        if age >= _RETRY_SECONDS or (record.answered and not (latest and said.history is not None)):
            return False
        # If a form or another process has changed the memory since, the same words say something new.
        return not latest or record.state is None or record.state == hash(self._in_force(user, said))

    def _within_turn(self, user: str | None, said: Utterance, chat: _Chat, record: _Record | None) -> Notice:
        """A tool loop has come back to the model, which may now give the reply that the notice is waiting for."""
        if record is None and chat.latest and chat.latest.words == digest(said.text):
            record = chat.latest  # The client has shortened its history on the way.
        if record is None or said.since[-1].role == "assistant":
            return Notice()
        return self._still_true(user, said, chat, record).without(said.replies)

    def _still_true(self, user: str | None, said: Utterance, chat: _Chat, record: _Record) -> Notice:
        in_force = self._in_force(user, said) if record.saved or record.forgotten else frozenset()
        holds = in_force.issuperset(record.saved) and in_force.isdisjoint(record.forgotten)
        # Any later message has closed the question.
        return Notice(record.notice.confirmation * holds, record.notice.question * (record is chat.latest))

    def _in_force(self, user: str | None, said: Utterance) -> frozenset[str]:
        return frozenset(memory.id for memory in self._memory.recall(user_id=user, at=said.at))
