"""Checks each locale against the English one, which has every sentence."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..matching.library import Library
from ..matching.schema import Node
from .locale import FALLBACK, GAP, find_locale

_OF_ITS_OWN = ("money.", "agree.")


def locale_faults(library: Library, code: str) -> Iterator[str]:
    locale, model = find_locale(library, (code,)), find_locale(library, (FALLBACK,))

    def gaps(node: Node) -> set[str]:
        return {gap for wording in locale.wordings(node) for gap, _ in GAP.findall(wording)}

    for name, node in locale.own.items():
        family, _, rest = name.partition(".")
        if family == "agree":
            try:
                re.compile(node.text())
            except re.error as error:
                yield f"{node.where}: bad regex: {error}"
            continue
        if kind := library.kinds.get(rest.partition(".")[0]) if family in ("summary", "confirm") else None:
            known = {"summary", "file", "path", *(slot for v in (kind, *kind.variants.values()) for slot in v.slots)}
        else:
            known = {"number", "space"} if family == "money" else gaps(model.own.get(name, node))
        for gap in sorted(gaps(node) - known):
            yield f"{node.where}: {name} has no value for {{{gap}}}"


def untranslated(library: Library, code: str) -> list[str]:
    """The sentences that this locale would say in English."""
    own = library.messages(code)
    return [name for name in library.messages(FALLBACK) if name not in own and not name.startswith(_OF_ITS_OWN)]
