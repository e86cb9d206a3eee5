"""What is known of a line on a bank statement."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from ..markdown.page import Entry
from ..matching.library import Library
from ..model import Memory
from ..text.cleaning import clean, fold


@dataclass(frozen=True, slots=True)
class Merchant:
    """Each field is None where nothing is known."""

    name: str | None = None
    category: str | None = None
    is_subscription: bool | None = None


def look_up(library: Library, entries: Iterable[Entry], descriptor: str) -> Merchant:
    def words(text: str) -> str:
        return f" {fold(library.respell(text.casefold())).strip()} "

    def longest(kind: str, slot: str, *texts: str) -> Memory | None:
        """The longest whole-word match in the first text that has one; on a tie, the newest."""
        named = [
            (words(form), e.memory)
            for e in known
            if e.memory.kind == kind
            for form in (e.memory.slots[slot], e.pattern)
        ]
        for text in map(words, texts):
            if found := [(len(form), memory) for form, memory in reversed(named) if form.strip() and form in text]:
                return max(found, key=lambda pair: pair[0])[1]
        return None

    known, descriptor = list(entries), clean(descriptor)
    alias = longest("merchant_alias", "raw", descriptor)
    texts = [alias.slots["name"], descriptor] if alias else [descriptor]
    category, subscription = (longest(kind, "merchant", *texts) for kind in ("category_correction", "subscription"))
    named = category or subscription
    return Merchant(
        name=alias.slots["name"] if alias else named.slots["merchant"] if named else None,
        category=category.slots["category"] if category else None,
        is_subscription=subscription.slots["is_subscription"] if subscription else None,
    )
