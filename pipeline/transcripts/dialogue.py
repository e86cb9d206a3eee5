"""Everyone's messages to the user's turns."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Iterable, Iterator
from datetime import datetime
from unicodedata import normalize

from .clock import BadStampError, Clock, is_missing
from .decoding import DAMAGED, is_damaged, plain
from .limits import MAX_OPEN_CONVERSATIONS, MAX_PARTICIPANTS
from .records import Entry, Fault, Message, Problem, Turn
from .speakers import Cast, Role

_UNKNOWN_ROLE = "the role is unknown; pass --speaker with the user's label to take the other for the assistant"
_BAD_TIME = "the time is not a date and time from 1980 to 2099 in a known spelling"


def user_turns(entries: Iterable[Entry], file: str, cast: Cast, clock: Clock) -> Iterator[Turn | Problem]:
    """The user's turns in file order. An assistant's turn is `previous` only to the first message that follows it."""
    unanswered: OrderedDict[tuple[str | None, str | None], Message] = OrderedDict()
    roles: dict[str, Role] = {}
    last_stamp: object = None
    user, assistant, ignored = Role.USER, Role.ASSISTANT, Role.IGNORED  # Enum look-ups are slow in a hot loop.
    for entry in entries:
        if entry is None:
            unanswered.clear()
            last_stamp = None
            continue
        if isinstance(entry, Fault):
            yield Problem(file, *entry)
            continue
        line, speaker, text, stamp, user_id, conversation, name = entry
        last_stamp = last_stamp if is_missing(stamp) else stamp
        role = roles.get(speaker)
        if role is None:
            role = cast.role(speaker)
            if len(roles) < MAX_PARTICIPANTS:
                roles[speaker] = role
        if role is ignored:
            continue
        if role is assistant:
            if text and not text.isspace():
                unanswered[user_id, conversation] = entry
                if len(unanswered) > MAX_OPEN_CONVERSATIONS:
                    unanswered.popitem(last=False)
            continue
        asked = unanswered.pop((user_id, conversation), None)
        if asked is None and conversation is not None:  # Some logs name the user only on the user's own lines.
            asked = unanswered.pop((None, conversation), None)
        if role is not user:
            if role is Role.UNKNOWN:
                yield Problem(file, line, DAMAGED if is_damaged(speaker) else _UNKNOWN_ROLE)
        elif name and user_id is None and not cast.is_user(name):
            continue
        elif text is None:
            yield Problem(file, line, "the message has no text, or its content is neither text nor a list of parts")
        elif is_damaged(text) or (user_id and is_damaged(user_id)):
            yield Problem(file, line, DAMAGED)
        elif text := _tidy(text):
            try:
                # Left undated, a gap in a dated log would count as said today, and overrule all that follows it.
                at = clock.read(stamp) or clock.read_or_none(last_stamp)
            except BadStampError:
                yield Problem(file, line, _BAD_TIME)
                continue
            previous = asked and _previous(asked, at, clock)
            yield Turn(text, previous, at, user_id and _tidy(user_id), file, line)


def _previous(asked: Message, answered: datetime | None, clock: Clock) -> str | None:
    """In a log that is out of order, the line above may be the reply and not the question."""
    at = answered and clock.read_or_none(asked.stamp)
    return None if at and answered and at > answered else _tidy(asked.text or "")


def _tidy(text: str) -> str:
    if not text.isascii():
        try:
            text.encode()
        except UnicodeEncodeError:  # JSON can hold half of an emoji, which no file can.
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        text = normalize("NFC", text)
    return plain(text).strip()
