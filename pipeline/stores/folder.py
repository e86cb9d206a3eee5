"""The default store: a tree of files for each user."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

from ..errors import StoreError
from .base import FOLDERS, FORMAT, STATE, UnreadableFile, refuse_newer, safe_name
from .disk import STAGED, apply_changes, recover
from .lock import locked

_LABEL, _LOCK = "format.json", "lock"


class FolderStore:
    def __init__(self, path: str) -> None:
        self.root = os.path.abspath(os.path.expanduser(path))
        if "\0" in path or (os.path.exists(self.root) and not os.path.isdir(self.root)):
            raise StoreError(f"{path} is not a folder")
        self._labelled = _read_label(self.root) is not None

    def _folder(self, user: str | None) -> str:
        return self.root if user is None else f"{self.root}/users/{safe_name(user)}"

    def exists(self, user: str | None, path: str) -> bool:
        return os.access(f"{self._folder(user)}/{path}", os.F_OK)

    @contextmanager
    def files(self, user: str | None) -> Iterator[FolderFiles]:
        folder = self._folder(user)
        _read_label(folder)
        yield FolderFiles(folder, user)

    @contextmanager
    def transaction(self, user: str | None) -> Iterator[FolderFiles]:
        folder = self._folder(user)
        try:
            if user is not None and not self._labelled:
                with self.transaction(None) as root:
                    root.label()
                self._labelled = True
            with locked(f"{folder}/{STATE}/{_LOCK}"):
                files = FolderFiles(folder, user, labelled=_read_label(folder) is not None)
                recover(folder, os.listdir(f"{folder}/{STATE}"))
                yield files
                if user is not None and (files.deleted or not files.labelled):
                    files.vanish_if_empty()
        except OSError as error:
            raise _failure("write", error, folder) from error

    def users(self) -> list[str]:
        try:
            names = os.listdir(f"{self.root}/users") if os.path.isdir(f"{self.root}/users") else []
        except OSError as error:
            raise _failure("read", error, self.root) from error
        found = []
        for name in names:
            folder = f"{self.root}/users/{name}"
            user = (_read_label(folder) or {}).get("user", name)
            if isinstance(user, str) and safe_name(user) == name and FolderFiles(folder, user).has_documents():
                found.append(user)
        return sorted(found)

    def close(self) -> None:
        """Nothing is held between calls."""


class FolderFiles:
    def __init__(self, root: str, user: str | None, labelled: bool = False) -> None:
        self._root, self._user = root, user
        self.labelled = labelled
        self.deleted = False

    def version(self, path: str) -> object | None:
        try:
            return _version(os.stat(f"{self._root}/{path}"), time.time_ns())
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise _failure("read", error, path) from error

    def versions(self, folder: str) -> dict[str, object]:
        found, now = {}, time.time_ns()
        try:
            with os.scandir(f"{self._root}/{folder}") as entries:
                for entry in entries:
                    if _is_document(folder, entry.name):
                        try:  # noqa: SIM105 (a context manager would double the cost of this loop)
                            found[f"{folder}/{entry.name}"] = _version(entry.stat(), now)
                        except FileNotFoundError:
                            pass
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            raise _failure("read", error, folder) from error
        return found

    def read(self, path: str) -> bytes | None:
        try:
            with open(f"{self._root}/{path}", "rb", buffering=0) as file:
                return file.read()
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise UnreadableFile(f"cannot read {path}: {error.strerror}") from error

    def commit(self, changes: Mapping[str, bytes | None]) -> None:
        if outside := [path for path in changes if os.path.dirname(path) not in FOLDERS]:
            raise StoreError(f"{outside[0]!r} is not a path in a user's tree")
        try:
            self.label()
            apply_changes(self._root, changes)
        except OSError as error:
            raise _failure("write", error, self._root) from error
        self.deleted = self.deleted or None in changes.values()

    def label(self) -> None:
        """Records the format version, and the id that the folder's name stands for."""
        if not self.labelled:
            label = {"format": FORMAT} if self._user is None else {"format": FORMAT, "user": self._user}
            apply_changes(self._root, {f"{STATE}/{_LABEL}": json.dumps(label).encode() + b"\n"})
            self.labelled = True

    def has_documents(self) -> bool:
        return any(map(self.versions, FOLDERS))

    def vanish_if_empty(self) -> None:
        """The folder's name tells who the user was, so it goes with the last document."""
        if self.has_documents():
            return
        for name in (_LABEL, _LOCK):
            with suppress(OSError):
                os.unlink(f"{self._root}/{STATE}/{name}")
            for folder in sorted((*FOLDERS, "memory", ""), key=len, reverse=True):
                with suppress(OSError):
                    os.rmdir(f"{self._root}/{folder}")


def _is_document(folder: str, name: str) -> bool:
    if folder == STATE:
        return name not in (_LABEL, _LOCK) and not name.startswith(STAGED)
    return name.endswith(".md") and not name.startswith(".")


def _version(status: os.stat_result, now: int) -> object:
    # File times move in ticks, so a file changed a moment ago could change again and look the same.
    tick = 50_000_000 if status.st_mtime_ns % 1_000_000_000 else 2_500_000_000
    if now - status.st_mtime_ns < tick:
        return object()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def _read_label(folder: str) -> dict[str, object] | None:
    path = f"{folder}/{STATE}/{_LABEL}"
    try:
        with open(path, "rb", buffering=0) as file:
            label = json.loads(file.read())
        refuse_newer(label["format"], folder)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise _failure("read", error, path) from error
    except (ValueError, KeyError, TypeError):
        raise StoreError(f'{path} is damaged; it must hold JSON such as {{"format": {FORMAT}}}') from None
    return dict(label)


def _failure(action: str, error: OSError, place: str) -> StoreError:
    return StoreError(f"cannot {action} {error.filename2 or error.filename or place}: {error.strerror or error}")
