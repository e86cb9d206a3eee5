"""Copies users between stores, byte for byte."""

from __future__ import annotations

from .base import FOLDERS, Files, Store


def documents(files: Files) -> dict[str, bytes]:
    paths = sorted(path for folder in FOLDERS for path in files.versions(folder))
    return {path: data for path in paths if (data := files.read(path)) is not None}


def copy_user(source: Store, target: Store, user: str | None, replace: bool = False) -> int | None:
    """How many documents the user has, or None if the target holds other ones and so was left alone."""
    with source.files(user) as files:
        if not any(map(files.versions, FOLDERS)):
            return 0
    with source.transaction(user) as locked:
        wanted = documents(locked)
    with target.transaction(user) as locked:
        present = documents(locked)
        if not replace and not present.items() <= wanted.items():
            return None
        changes = {path: wanted.get(path) for path in present | wanted if wanted.get(path) != present.get(path)}
        if changes:
            locked.commit(changes)
    return len(wanted)
