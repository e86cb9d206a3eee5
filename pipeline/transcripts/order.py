"""Turns a log that runs newest first around, so that a question comes before its answer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from itertools import chain

from .clock import Clock
from .records import Entry, Message, UnreadableError
from .sources import READ_ERRORS
from .speakers import Cast, Role

_JUDGED = 200
_BLOCK_ENTRIES = 10_000
_BLOCK_CHARS = 4_000_000


def oldest_first(entries: Iterator[Entry], cast: Cast, clock: Clock) -> Iterator[Entry]:
    """A block at a time, to bound the memory. Replay sorts by time, so the blocks' own order does not matter."""
    head, error = _take(entries, _JUDGED)
    entries = iter(head) if error else chain(head, entries)
    if _runs_backwards(head, cast, clock):
        while (taken := _take(entries, _BLOCK_ENTRIES)) != ([], None):
            yield from (*reversed(taken[0]), None)
            error = error or taken[1]
    else:
        yield from entries
    if error:
        raise error


def _take(entries: Iterator[Entry], most: int) -> tuple[list[Entry], Exception | None]:
    """An error is returned, so that what was read before it is not lost."""
    block: list[Entry] = []
    size = 0
    try:
        for entry in entries:
            block.append(entry)
            size += len(entry.text or "") if isinstance(entry, Message) else 0
            if len(block) >= most or size >= _BLOCK_CHARS:
                break
    except (UnreadableError, *READ_ERRORS) as error:
        return block, error
    return block, None


def _runs_backwards(head: list[Entry], cast: Cast, clock: Clock) -> bool:
    """Whether times fall from each of the user's turns to the next, and also to the assistant's turn below it.

    The first alone is true of chats that are listed newest first, and the second of clocks that disagree.
    """
    above: dict[tuple[str | None, str | None], datetime] = {}
    falls: Counter[Role] = Counter()
    for entry in head:
        if entry is None:
            above.clear()
        elif isinstance(entry, Message) and (at := clock.read_or_none(entry.stamp)):
            role, chat = cast.role(entry.speaker), (entry.user_id, entry.conversation)
            if said := above.get(chat):
                falls[role] += (at < said) - (at > said)
            if role is Role.USER:
                above[chat] = at
    return falls[Role.USER] > 0 and falls[Role.ASSISTANT] > 0
