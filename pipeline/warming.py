"""Loads ahead of time all that is lazy."""

from __future__ import annotations

from datetime import UTC, datetime
from functools import lru_cache
from importlib import import_module

from .matching.library import Library
from .replies.locale import find_locale
from .retrieval.words import search_words
from .text.dates import resolve_date


@lru_cache(maxsize=8)
def warm_up(library: Library) -> None:
    for module in ("asyncio", "filelock"):
        import_module(module)
    for module in ("retrieval.context", "retrieval.search", "tools", "wrapping"):
        import_module(f".{module}", __package__)
    search_words(library)
    now = datetime.now(UTC)
    for language in library.languages():
        language.compile()
        locale = find_locale(library, (language.code,))
        date = locale.value(now.date())
        resolve_date([{"absolute": date}], now, language.code)
        locale.value((locale.money(1, "EUR"), date))
