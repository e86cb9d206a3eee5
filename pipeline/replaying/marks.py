"""Replay marks: a short hash of each message that has been replayed, kept with the user's memories.

How a mark is made is part of the stored format. If it changed, forgotten memories would come back.
"""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Iterable

from ..errors import StoreError
from ..markdown.erasure import REPLAY_MARKS
from ..markdown.notebook import Notebook
from ..stores.base import STATE, refuse_newer

MARKS_A_FILE = 4096
"""Only the last file is ever rewritten, so a batch costs the same however many marks there are."""

_FORMAT = 1
_ROUNDS = 256
_PREVIOUS_HASHED = 200
_MARK_BYTES = 6
_PATH = re.compile(rf"{re.escape(REPLAY_MARKS)}-(\d+)\.marks")
_CONTENT = re.compile(rb"noteret replay marks (\d{1,9})\r?\n(.*)", re.DOTALL)


def fingerprint(user: str | None, text: str, sent: float | None, previous: str | None) -> bytes:
    """Salted and stretched, so that guessing at a short message is slow and helps with no other user."""
    setting = (previous or "")[-_PREVIOUS_HASHED:] if sent is None else int(sent)
    return hashlib.pbkdf2_hmac("sha256", json.dumps([text, setting]).encode(), json.dumps(user).encode(), _ROUNDS)[:16]


def mark_of(identity: bytes, occurrence: int) -> bytes:
    """`occurrence` tells apart the messages of one file that have the same fingerprint."""
    return hashlib.sha256(b"%b%d" % (identity, occurrence)).digest()[:_MARK_BYTES].hex().encode()


class Marks:
    """Which of the `wanted` marks one user has."""

    def __init__(self, wanted: Iterable[bytes]) -> None:
        self._wanted = set(wanted)
        self._found: set[bytes] = set()
        self._number = 1
        self._last_file: list[bytes] = []

    def __contains__(self, mark: bytes) -> bool:
        return mark in self._found

    def refresh(self, notebook: Notebook) -> None:
        """Catches up with the store, to which another replay may be adding."""
        numbers = (int(found[1]) for path in notebook.paths(STATE) if (found := _PATH.fullmatch(path)))
        for number in sorted(number for number in numbers if number >= self._number):
            self._number, self._last_file = number, _read(notebook, _path(number))
            self._found |= self._wanted.intersection(self._last_file)

    def add(self, notebook: Notebook, marks: list[bytes]) -> None:
        if len(self._last_file) >= MARKS_A_FILE:
            self._number, self._last_file = self._number + 1, []
        self._last_file += marks
        self._found.update(marks)
        notebook.write(_path(self._number), b"noteret replay marks %d\n%b\n" % (_FORMAT, b"\n".join(self._last_file)))


def _path(number: int) -> str:
    return f"{REPLAY_MARKS}-{number}.marks"


def _read(notebook: Notebook, path: str) -> list[bytes]:
    content = _CONTENT.fullmatch(notebook.read(path) or b"")
    if content is None:
        raise StoreError(f"{path} is damaged; restore it, or delete it and let what was forgotten be learnt again")
    refuse_newer(int(content[1]), path)
    return content[2].split()
