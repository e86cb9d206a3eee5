"""A memory as one line for a language model: its values in full, and nothing that could end the block."""

from __future__ import annotations

import re
from weakref import WeakKeyDictionary

from ..markdown.layout import plain
from ..markdown.page import THE_START, Entry
from ..matching.kinds import Kind
from ..model import SPEAKER, Memory
from ..replies.locale import Locale
from ..replies.summaries import shown_value
from ..text.cleaning import clean, one_line

_TAG_START = re.compile(r"<(?=[^\s\d=]|\s*(?:/|noteret))", re.IGNORECASE)
_FENCE = re.compile(r"`{3,}")
_LINES: WeakKeyDictionary[Entry, tuple[str, str]] = WeakKeyDictionary()


def line(locale: Locale, entry: Entry) -> str:
    known = _LINES.get(entry)
    if known is None or known[0] != locale.code:
        text = one_line(clean(_worded(locale, entry)))
        _LINES[entry] = known = locale.code, "- " + _FENCE.sub("``", _TAG_START.sub("&lt;", text))
    return known[1]


def _worded(locale: Locale, entry: Entry) -> str:
    memory = entry.memory
    kind = locale.library.kind_of(memory)
    name = kind.variant or kind.name
    label = locale.say(f"context.label.{kind.side(memory.slots)}") or locale.say(f"context.label.{name}")
    label = label or name.replace("_", " ")
    if (subject := memory.slots.get("subject", SPEAKER)) != SPEAKER:
        label = f"{subject}, {label}"
    has_money = any(kind.slots[slot].type == "money" for slot in memory.slots)
    hidden = ("subject", kind.variant_slot, "currency" if has_money else "")
    slots = [slot for slot in memory.slots if slot not in hidden]
    if kind.family == "workflows":  # The rest of a document would crowd out everything else.
        slots = [slot for slot in slots if slot in ("title", "steps")]
    text = f"{label}: {'; '.join(_slot(locale, kind, memory, slot, slot == slots[0]) for slot in slots)}"
    # An instruction holds whenever it was given, while an age or a balance goes stale.
    timeless = kind.group != "fact" or memory.permanence == "permanent" or entry.stated == THE_START
    return text if timeless else f"{text} ({entry.stated.date()})"


def _slot(locale: Locale, kind: Kind, memory: Memory, slot: str, is_first: bool) -> str:
    value, name = memory.slots[slot], f"context.slot.{slot}"
    is_short = kind.slots[slot].type in ("money", "number", "choice") or slot == "language"
    text = shown_value(locale, memory, slot) if is_short else plain(value)
    worded = locale.say(f"{name}.{plain(value)}") or locale.say(name, {"value": text})
    return worded or (text if is_first else f"{slot.replace('_', ' ')} {text}")
