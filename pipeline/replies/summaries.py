"""A memory in a few words."""

from __future__ import annotations

from decimal import Decimal

from ..matching.sameness import differing, key_of, relation_of
from ..model import SPEAKER, Memory, Value
from .locale import Locale

_LONGEST_VALUE = 80


def summary(locale: Locale, memory: Memory) -> str:
    """From the locale's most specific `summary.<kind>[.<variant>][.me|.zero|.false]`, else the values alone."""
    kind, slots = locale.library.kind_of(memory), memory.slots
    count = next((value for value in slots.values() if isinstance(value, int | Decimal)), None)
    case = "false" if count is False else "zero" if count == 0 else SPEAKER if slots.get("subject") == SPEAKER else ""
    base = f"summary.{kind.name}"
    shown = {slot: shown_value(locale, memory, slot) for slot in slots}
    if "subject" in shown and case != SPEAKER and relation_of(locale.library, shown["subject"]):
        shown["subject"] = locale.say("relative", {"relation": shown["subject"]})
    for name in (f"{base}.{kind.variant or kind.side(slots)}", base):
        if text := locale.say(f"{name}.{case}", shown, count) or locale.say(name, shown, count):
            return text
    return f"{kind.name.replace('_', ' ')} {', '.join(shown.values())}"


def shown_value(locale: Locale, memory: Memory, slot: str) -> str:
    value: Value = memory.slots[slot]
    spec = locale.library.kind_of(memory).slots[slot]
    if spec.type == "money" and isinstance(value, int | Decimal):
        return locale.money(value, memory.slots.get("currency"))
    if slot == "language":
        return locale.language_name(str(value))
    name = f"value.{slot}.{locale.value(value) if isinstance(value, bool) else value}"
    text = "; ".join(value) if isinstance(value, tuple) else locale.say(name) or locale.value(value)
    return text if len(text) <= _LONGEST_VALUE else text[: _LONGEST_VALUE - 1].rstrip() + "…"


def contrast(locale: Locale, old: Memory, new: Memory) -> tuple[str, str]:
    """Two versions of a memory: just the values where the one change speaks for itself, else both in full."""
    library = locale.library
    kind = library.kind_of(new)
    changed = differing(library, old, new) if key_of(library, old) == key_of(library, new) else []
    if len(changed) == 1 and new.slots.get("subject", SPEAKER) == SPEAKER:
        slot, slot_type = changed[0], kind.slots[changed[0]].type
        telling = slot_type in ("money", "name", "yearly_date") or (slot_type == "text" and not kind.identity)
        if telling and old.slots[slot] and new.slots[slot]:
            return shown_value(locale, old, slot), shown_value(locale, new, slot)
    return summary(locale, old), summary(locale, new)
