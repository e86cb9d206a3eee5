"""One user's pages during one call. Changes stay in memory until `save`, so a dry run is free."""

from __future__ import annotations

import logging
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import Any, cast

from ..errors import StoreError
from ..log import log
from ..model import Memory
from ..stores.base import STATE, Files, Transaction, UnreadableFile
from .cache import Cached, PageCache
from .layouts import LEARNINGS, WORKFLOWS, Layouts, holds_memories
from .page import Entry, Page, Problem
from .rule_file import RULES
from .rule_indexes import RULE_INDEX, TOP_INDEX, top_index_with_feedback, updated_rule_index

KEPT_REMARKS = f"{LEARNINGS}/notes.md"
"""Takes what a person wrote in a rule's file when that file is deleted."""


class Notebook:
    def __init__(self, files: Files, layouts: Layouts, cache: PageCache, owner: str) -> None:
        self.files, self.layouts, self._cache, self._owner = files, layouts, cache, owner
        self._pages: dict[str, Page] = {}
        self._listings: dict[str, dict[str, object]] = {}
        self._changes: dict[str, Page | bytes | None] = {}

    def page(self, path: str) -> Page:
        """The page as it now stands, empty if there is no such file."""
        if path not in self._pages:
            listing = self._listings.get(path.rpartition("/")[0])
            self._pages[path] = self._load(path, self.files.version(path) if listing is None else listing.get(path))
        return self._pages[path]

    def paths(self, folder: str) -> list[str]:
        if folder not in self._listings:
            self._listings[folder] = self.files.versions(folder)
        changed = {path: change for path, change in self._changes.items() if path.rpartition("/")[0] == folder}
        if not changed:
            return sorted(self._listings[folder])
        return sorted(path for path, present in (self._listings[folder] | changed).items() if present is not None)

    def pages(self, folder: str | None = None) -> list[Page]:
        folders = [folder] if folder else self.layouts.by_folder
        return [self.page(path) for name in folders for path in self.paths(name) if holds_memories(path)]

    def entries(self) -> list[Entry]:
        return [entry for page in self.pages() for entry in page.entries]

    def problems(self) -> list[Problem]:
        """What is wrong in the pages that have been opened."""
        return [problem for page in self._pages.values() for problem in page.problems]

    def read(self, path: str) -> bytes | None:
        change = self._changes[path] if path in self._changes else self.files.read(path)
        return change.render() if isinstance(change, Page) else change

    def write(self, path: str, data: bytes | None) -> None:
        """Replaces or, with None, deletes a whole file."""
        self._changes[path] = data
        if path.rpartition("/")[0] in self.layouts.by_folder and holds_memories(path):
            self._pages[path] = self.layouts.parse(path, data or b"")

    def add(self, memory: Memory) -> Entry:
        return self.layouts.of(memory.path).add(self._editable(memory.path), memory)

    def revise(self, entry: Entry, stated: datetime | None = None, **changes: Any) -> Entry:
        path, memory = entry.memory.path, replace(entry.memory, **changes)
        return self.layouts.of(path).revise(self._editable(path), entry, memory, stated or entry.stated)

    def remove(self, entry: Entry) -> None:
        path = entry.memory.path
        if not path.startswith((RULES, WORKFLOWS)):
            self._editable(path).replace(entry, self.layouts.of(path).leftover(entry))
            return
        self.write(path, None)
        if remarks := self.layouts.of(path).leftover(entry):
            self._editable(KEPT_REMARKS).insert(None, remarks)
        if path.startswith(RULES):
            self.write(RULE_INDEX, updated_rule_index(self.read(RULE_INDEX), [], [path]))

    def save(self) -> str | None:
        """Writes the changes. Returns the path of an index that could not be written, which is no reason to fail."""
        if not self._changes:
            return None
        commit = cast(Transaction, self.files).commit
        # What is in STATE records that the rest is done, so it goes last.
        paths = sorted(self._changes, key=lambda path: path.startswith(STATE))
        changes, failed = {path: self.read(path) for path in paths}, None
        indexes = self._index_updates()
        try:
            commit(changes | {path: data for path, update in indexes if (data := update()) != self.read(path)})
        except StoreError:
            if not indexes:
                raise
            commit(changes)
            failed = next((path for path, update in indexes if not self._try(commit, path, update)), None)
        for path, data in changes.items():
            page = self._pages.get(path)
            self._cache.put(self._owner, path, Cached(object(), data, page) if data and page else None)
        self._changes, self._listings = {}, {}
        return failed

    def _index_updates(self) -> list[tuple[str, Callable[[], bytes | None]]]:
        rules = [page for path, page in self._changes.items() if isinstance(page, Page) and path.startswith(RULES)]
        listed = [page for page in rules if not page.entries[0].memory.superseded]
        dropped = {page.path for page in rules if page not in listed}
        updates: list[tuple[str, Callable[[], bytes | None]]] = [
            (RULE_INDEX, lambda: updated_rule_index(self.read(RULE_INDEX), listed, dropped)),
            (TOP_INDEX, lambda: top_index_with_feedback(self.read(TOP_INDEX))),
        ]
        return updates if rules else []

    def _try(
        self, commit: Callable[[dict[str, bytes | None]], None], path: str, update: Callable[[], bytes | None]
    ) -> bool:
        try:
            commit({path: update()})
        except StoreError:
            return False
        return True

    def _editable(self, path: str) -> Page:
        if not isinstance(page := self._changes.get(path), Page):
            page = self.page(path)
            if not page.readable:
                raise StoreError(str(page.problems[0]))
            page = self._changes[path] = self._pages[path] = page.copy()
        return page

    def _load(self, path: str, version: object | None) -> Page:
        cached = self._cache.get(self._owner, path)
        if cached and cached.version == version:
            return cached.page
        try:
            data = None if version is None else self.files.read(path)
        except UnreadableFile as error:
            page, data = self.layouts.parse(path, b""), None
            page.readable = False
            page.report(1, str(error))
        else:
            if cached and cached.data == data:
                self._cache.put(self._owner, path, cached._replace(version=version))
                return cached.page
            page = self.layouts.parse(path, data or b"")
        if cached or data:
            self._cache.put(self._owner, path, Cached(version, data, page) if data else None)
        if page.problems:
            log(logging.WARNING, "unreadable entries", folder=path.rpartition("/")[0], count=len(page.problems))
        return page
