"""Where documents are kept: a folder, or PostgreSQL."""

from __future__ import annotations

import os

from ..errors import InputError
from .base import Store
from .folder import FolderStore


def open_store(location: str | os.PathLike[str]) -> Store:
    if not isinstance(location, str | os.PathLike) or not (place := os.fspath(location)):
        raise InputError("the store must be a folder or a postgresql:// URL")
    scheme, is_url, _ = place.partition("://")
    if is_url and scheme in ("postgresql", "postgres"):
        from .postgres import PostgresStore

        return PostgresStore(place)
    if is_url:
        raise InputError(f"unknown kind of store {scheme!r}; give a folder or a postgresql:// URL")
    return FolderStore(place)
