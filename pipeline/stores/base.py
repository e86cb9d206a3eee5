"""What a store must do. It keeps each user's documents by path; the Markdown in them is not its concern."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Mapping
from contextlib import AbstractContextManager
from functools import lru_cache
from typing import Protocol

from ..errors import StoreError

FORMAT = 1
LOCK_TIMEOUT_SECONDS = 30
STATE = ".noteret"
"""The folder for what is not Markdown: the open question, the task history and the replay marks."""

FOLDERS = ("learnings", "memory/rules", "memory/rules/feedback", "memory/entities", "workflows", STATE)
"""Every folder in which a user can have documents."""

RESERVED_NAMES = frozenset({"con", "prn", "aux", "nul", *(f"{port}{n}" for port in ("com", "lpt") for n in range(10))})
"""Names that Windows does not allow for a file or folder."""

_PLAIN_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")


class UnreadableFile(StoreError):
    """One document cannot be read, though the store is up."""


class Files(Protocol):
    """One user's documents. Paths are relative, with forward slashes."""

    def version(self, path: str) -> object | None:
        """A token that is equal to an earlier one only if the content is unchanged. None if there is no such file."""

    def versions(self, folder: str) -> dict[str, object]:
        """The path and version of each document directly in one of FOLDERS."""

    def read(self, path: str) -> bytes | None: ...


class Transaction(Files, Protocol):
    def commit(self, changes: Mapping[str, bytes | None]) -> None:
        """Writes documents in order, or deletes those given as None. A crash leaves all of it done or none.

        The changes are durable once the transaction has ended without an error. After a StoreError, a smaller
        commit may be tried.
        """


class Store(Protocol):
    """`user` is None for the store's default user. Every failure is a StoreError."""

    def exists(self, user: str | None, path: str) -> bool:
        """Asked for every message, so it must be cheap."""

    def files(self, user: str | None) -> AbstractContextManager[Files]: ...

    def transaction(self, user: str | None) -> AbstractContextManager[Transaction]:
        """Holds the user's lock against other threads, processes and machines."""

    def users(self) -> list[str]:
        """The ids of the named users who have any document."""

    def close(self) -> None: ...


def refuse_newer(found: int, where: str) -> None:
    if found > FORMAT:
        raise StoreError(f"{where} has format version {found}, but this noteret reads up to {FORMAT}; upgrade noteret")


def safe_name(user: str) -> str:
    """A name for the user that is unique on any file system. Part of the stored format: it must never change."""
    return _safe_name(user) if len(user) < 200 else _safe_name.__wrapped__(user)


@lru_cache(maxsize=1024)
def _safe_name(user: str) -> str:
    if _PLAIN_ID.fullmatch(user) and user not in RESERVED_NAMES:
        return user
    readable = re.sub(r"[^a-z0-9]+", "-", user[:24].lower()).strip("-") or "user"
    return f"{readable}~{hashlib.sha256(user.encode('utf-8', 'surrogatepass')).hexdigest()[:32]}"
