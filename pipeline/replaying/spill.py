"""Sorts the sifted messages by user and time, on disk, so that memory does not grow with the input."""

from __future__ import annotations

import json
import marshal
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from ..errors import StoreError
from .marks import mark_of
from .sifting import Sifted

_IN_ORDER = """
    SELECT user, fingerprint, row_number() OVER (PARTITION BY user, file, fingerprint ORDER BY rowid), record
    FROM messages ORDER BY user, at, rowid
"""


class Message(NamedTuple):
    """Packed, since all of one user's are held at once."""

    mark: bytes
    record: bytes

    def unpack(self) -> Sifted:
        return Sifted(*marshal.loads(self.record))


History = tuple[str | None, list[Message]]
"""A user, and that user's messages in time order."""


class Spill:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self.count = 0
        database.execute("CREATE TABLE messages (user, at, file, fingerprint, record)")

    def add(self, messages: Iterable[Sifted]) -> None:
        # JSON carries None, and the lone surrogates of a file name that is not UTF-8.
        rows = [
            (json.dumps(m.user), m.at, json.dumps(m.file), m.fingerprint, marshal.dumps(tuple(m))) for m in messages
        ]
        with self._database:
            self._database.executemany("INSERT INTO messages VALUES (?, ?, ?, ?, ?)", rows)
        self.count += len(rows)

    def histories(self) -> Iterator[History]:
        for user, rows in groupby(self._database.execute(_IN_ORDER), itemgetter(0)):
            yield json.loads(user), [Message(mark_of(identity, nth), record) for _, identity, nth, record in rows]


@contextmanager
def open_spill() -> Iterator[Spill]:
    """A database without a name is private to its connection, and not even a kill leaves it behind."""
    try:
        with closing(sqlite3.connect("")) as database:
            yield Spill(database)
    except sqlite3.OperationalError as error:
        raise StoreError(f"cannot sort the messages in the temporary folder ($TMPDIR): {error}") from error
