"""Parsed pages, kept while their files are unchanged and within a fixed budget."""

from __future__ import annotations

import threading
from collections import OrderedDict
from typing import NamedTuple

from .page import Page

BUDGET = 12_000_000  # in bytes of Markdown
_COST_OF_A_PAGE = 1500


class Cached(NamedTuple):
    version: object
    data: bytes
    page: Page


class PageCache:
    def __init__(self) -> None:
        self._pages: OrderedDict[tuple[str, str], Cached] = OrderedDict()
        self._cost = 0
        self._lock = threading.Lock()

    def get(self, owner: str, path: str) -> Cached | None:
        return self._pages.get((owner, path))

    def put(self, owner: str, path: str, cached: Cached | None) -> None:
        """The page that has gone longest without being written or reread makes room."""
        with self._lock:
            if old := self._pages.pop((owner, path), None):
                self._cost -= len(old.data) + _COST_OF_A_PAGE
            if cached:
                self._pages[owner, path] = cached
                self._cost += len(cached.data) + _COST_OF_A_PAGE
            while self._cost > BUDGET and len(self._pages) > 1:
                self._cost -= len(self._pages.popitem(last=False)[1].data) + _COST_OF_A_PAGE
