"""Durable, all-or-nothing changes to files.

New content is written and flushed beside the user's lock, then renamed into place. Before several files change,
the plan is flushed too, so that the next writer finishes what a killed one began.
"""

from __future__ import annotations

import errno
import json
import os
import stat
from collections.abc import Mapping
from contextlib import suppress

from .base import FOLDERS, STATE

STAGED = "staged-"
_PLAN = f"{STATE}/{STAGED}plan"

_Step = tuple[str, str | None]
"""A path, and the staged file that takes its place or None to delete it."""


def make_folders(path: str) -> None:
    """Like os.makedirs, but every level is private and its entry is flushed."""
    if not os.path.isdir(path):
        parent = os.path.dirname(path)
        make_folders(parent)
        with suppress(FileExistsError):
            os.mkdir(path, 0o700)
        _flush_folder(parent)


def apply_changes(root: str, changes: Mapping[str, bytes | None]) -> None:
    try:
        steps = [_stage(root, path, data, number) for number, (path, data) in enumerate(changes.items())]
        if len(steps) > 1:
            _write(f"{root}/{_PLAN}.new", json.dumps(steps).encode(), 0o600)
            os.replace(f"{root}/{_PLAN}.new", f"{root}/{_PLAN}")
            _flush_folder(f"{root}/{STATE}")
        _carry_out(root, steps)
        if len(steps) > 1:
            os.unlink(f"{root}/{_PLAN}")
    except OSError:
        # The caller is told of the failure, so none of it may happen later.
        with suppress(OSError):
            _discard_staged(root, os.listdir(f"{root}/{STATE}"))
        raise


def recover(root: str, state_files: list[str]) -> None:
    """Finishes or discards what a killed writer left. The caller holds the lock."""
    if os.path.basename(_PLAN) in state_files:
        with open(f"{root}/{_PLAN}", "rb") as plan:
            planned = os.fstat(plan.fileno()).st_mtime_ns
            steps = [(path, staged) for path, staged in json.load(plan) if os.path.dirname(path) in FOLDERS]
        waiting = [(path, staged) for path, staged in steps if staged is None or staged in state_files]
        # A file that was edited by hand since then keeps the edit.
        _carry_out(root, [step for step in waiting if _modified(f"{root}/{step[0]}") <= planned])
    _discard_staged(root, state_files)


def _stage(root: str, path: str, data: bytes | None, number: int) -> _Step:
    target, mode = f"{root}/{path}", 0o600
    try:
        mode = os.stat(target).st_mode
    except FileNotFoundError:
        if data is not None:
            make_folders(os.path.dirname(target))
    else:
        # A rename would replace even a read-only file.
        if not stat.S_ISREG(mode) or not mode & stat.S_IWUSR or not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, "not a writable file", target)
    if data is None:
        return path, None
    _write(f"{root}/{STATE}/{STAGED}{number}", data, stat.S_IMODE(mode))
    return path, f"{STAGED}{number}"


def _write(path: str, data: bytes, mode: int) -> None:
    with open(path, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _carry_out(root: str, steps: list[_Step]) -> None:
    touched = set()
    for path, staged in steps:
        if staged:
            os.replace(f"{root}/{STATE}/{staged}", f"{root}/{path}")
        elif os.path.lexists(f"{root}/{path}"):
            os.unlink(f"{root}/{path}")
        else:
            continue
        touched.add(os.path.dirname(f"{root}/{path}"))
    for folder in touched:
        _flush_folder(folder)


def _discard_staged(root: str, state_files: list[str]) -> None:
    for name in sorted(state_files, reverse=True):  # The plan goes first.
        if name.startswith(STAGED):
            with suppress(FileNotFoundError):
                os.unlink(f"{root}/{STATE}/{name}")


def _modified(path: str) -> int:
    return os.stat(path).st_mtime_ns if os.path.exists(path) else 0


def _flush_folder(path: str) -> None:
    if os.name == "posix":
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
