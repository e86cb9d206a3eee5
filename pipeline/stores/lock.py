"""A lock on a file, which the operating system frees when its holder dies."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ..errors import StoreError
from .base import LOCK_TIMEOUT_SECONDS
from .disk import make_folders

_POLL_SECONDS = 0.002


@contextmanager
def locked(path: str) -> Iterator[None]:
    from filelock import unlock_descriptor

    deadline = time.monotonic() + LOCK_TIMEOUT_SECONDS
    while (descriptor := _try_lock(path)) is None:
        if time.monotonic() > deadline:
            raise StoreError(f"{path} has been locked by another writer for over {LOCK_TIMEOUT_SECONDS:g} seconds")
        time.sleep(_POLL_SECONDS)
    try:
        yield
    finally:
        # Closing alone would not do: a process forked meanwhile shares the descriptor.
        with suppress(OSError):
            unlock_descriptor(descriptor)
        os.close(descriptor)


def _try_lock(path: str) -> int | None:
    from filelock import lock_descriptor

    flags = os.O_RDWR | os.O_CREAT
    try:
        descriptor = os.open(path, flags, 0o600)
    except FileNotFoundError:
        try:
            make_folders(os.path.dirname(path))
            descriptor = os.open(path, flags, 0o600)
        except FileNotFoundError:
            return None
    try:
        # Erasing a user deletes the file, and a lock on a deleted file excludes nobody.
        if lock_descriptor(descriptor, blocking=False) and os.fstat(descriptor).st_nlink:
            return descriptor
    except BaseException:
        os.close(descriptor)
        raise
    os.close(descriptor)
    return None
