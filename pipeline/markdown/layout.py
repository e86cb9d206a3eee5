"""What every file layout does, and how an entry's text and note become a Memory."""

from __future__ import annotations

import hashlib
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta, tzinfo
from functools import cached_property, partial
from typing import Any

from ..matching.kinds import Kind
from ..matching.library import Library
from ..matching.sameness import Key, key_of
from ..model import SPEAKER, THIRD_PARTY, Candidate, Memory, Slots, Value
from ..text.cleaning import clean, one_line
from ..text.numbers import read_digits
from .page import THE_START, Entry, Page
from .syntax import MARK, NOTE, escape, read_note, write_note

_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_LIFETIMES = {"volatile": timedelta(days=14), "standard": timedelta(days=180)}


def short_hash(*parts: object) -> str:
    return hashlib.sha256("\0".join(map(str, parts)).encode(errors="replace")).hexdigest()[:12]


@dataclass(frozen=True)
class Meaning:
    """What is needed to tell what an entry means."""

    library: Library
    zone: tzinfo
    understand: Callable[[str], list[Candidate]]
    """Reads a trigger, for an entry whose rule is prose."""

    @cached_property
    def find_key(self) -> Callable[[Memory], Key]:
        return partial(key_of, self.library)

    def expiry(self, permanence: str, slots: Slots, stated: datetime) -> datetime | None:
        if permanence not in _LIFETIMES:
            return None
        with suppress(OverflowError):
            if isinstance(due := slots.get("due"), date):
                return datetime.combine(due + timedelta(days=1), time(), self.zone)
            return None if stated == THE_START else stated + _LIFETIMES[permanence]
        return None

    def moment(self, shown: str, noted: str = "") -> datetime | None:
        """The noted time, unless the date that is shown has been edited to another."""
        if not (day := _DAY.search(shown)):
            return None
        with suppress(ValueError):
            if noted.startswith(day[0]) and (exact := datetime.fromisoformat(noted)).tzinfo:
                return exact
        try:
            return datetime.combine(date.fromisoformat(day[0]), time(), self.zone)
        except ValueError:
            raise ValueError(f"{day[0]} is not a date") from None


class Layout(ABC):
    def __init__(self, meaning: Meaning) -> None:
        self.meaning = meaning

    @abstractmethod
    def parse(self, page: Page, text: str) -> None:
        """Fills an empty page, so that it renders as the same text."""

    @abstractmethod
    def add(self, page: Page, memory: Memory) -> Entry: ...

    @abstractmethod
    def with_mark(self, text: str, mark: str, newline: str) -> str:
        """An entry's text with the mark that it is superseded."""

    def with_note(self, text: str, note: str, newline: str) -> str:
        """An entry's text with this note, in place of any that it had."""
        if found := NOTE.search(text):
            return text[: text.index("<!--", found.start())] + note + text[found.end() :]
        return text + ("" if text.endswith("\n") else newline) + note + newline

    def leftover(self, entry: Entry) -> str:
        """What a person wrote inside the entry, which outlives it."""
        return ""

    def noted(self, memory: Memory) -> dict[str, Any]:
        """What this layout has no visible place for, besides the id, the times and the language."""
        return {}

    def note(self, memory: Memory, stated: datetime) -> str:
        values = {
            "id": memory.id,
            "at": memory.created and memory.created.isoformat(),
            "stated": stated not in (memory.created, THE_START) and stated.isoformat(),
            "until": memory.superseded and memory.superseded.isoformat(),
            "language": memory.language,
            **self.noted(memory),
        }
        return write_note({key: value for key, value in values.items() if value})

    def new_entry(self, page: Page, memory: Memory, text: str) -> Entry:
        stated = memory.created or THE_START
        text = self.with_note(page.native(text), self.note(memory, stated), page.newline)
        if memory.superseded:
            text = self.with_mark(text, _mark(memory.superseded), page.newline)
        return Entry(memory, stated, text, self.meaning.find_key)

    def revise(self, page: Page, entry: Entry, memory: Memory, stated: datetime) -> Entry:
        """Records that an entry was restated, superseded or lost its quote, and leaves the rest of its text."""
        text, note = entry.text, self.note(memory, stated)
        if memory.trigger != entry.memory.trigger:
            text = self.without_trigger(text, entry.memory.trigger)
        text = self.with_note(text, note, page.newline)
        if memory.superseded and not entry.memory.superseded:
            text = self.with_mark(text, _mark(memory.superseded), page.newline)
        memory = replace(memory, expires=self.meaning.expiry(memory.permanence, memory.slots, stated))
        page.replace(entry, revised := replace(entry, memory=memory, stated=stated, text=text))
        return revised

    def without_trigger(self, text: str, trigger: str) -> str:
        for form in (escape(trigger, "|"), escape(trigger), trigger):
            before, found, after = NOTE.sub(lambda note: " " * len(note[0]), text).rpartition(form)
            if found:
                return text[: len(before)] + text[len(text) - len(after) :]
        return text

    def read_entry(
        self, page: Page, text: str, day: str, kind_name: str, raw: Mapping[str, Any], **known: Any
    ) -> Entry:
        """An entry from its visible parts and its note. Raises ValueError with what is wrong."""
        meaning, note = self.meaning, read_note(text)
        if not page.readable and "\ufffd" in text:
            raise ValueError("the entry holds bytes that are not UTF-8")
        kind = meaning.library.kinds.get(kind_name)
        if kind is None or kind.family == "forgetting":
            raise ValueError(f"unknown kind {kind_name!r}; load the patterns that define it")
        kind = kind.variant_for(raw)
        slots = _typed(kind, raw)
        created, superseded = meaning.moment(day, note.get("at", "")), None
        if mark := MARK.search(NOTE.sub("", text)):
            superseded = meaning.moment(mark[1], note.get("until", "")) or created or THE_START
        stated = max(created or THE_START, meaning.moment(*[note.get("stated", "")] * 2) or THE_START)
        about_another = (THIRD_PARTY,) if slots.get("subject", SPEAKER) != SPEAKER else ()
        fields: dict[str, Any] = {
            "id": note.get("id") or short_hash(page.path, day, kind_name, *slots.values()),
            "permanence": kind.permanence,
            "importance": kind.importance,
            "tags": (*kind.tags, *about_another),
        }
        fields |= {name: note[name] for name in ("trigger", "language", "source") if name in note}
        fields |= {name: value for name, value in known.items() if value or value == 0}
        fields |= {
            name: one_line(clean(fields[name])) for name in ("id", "trigger", "language", "source") if name in fields
        }
        expires = meaning.expiry(fields["permanence"], slots, stated)
        memory = Memory(
            kind=kind.name,
            slots=slots,
            created=created,
            superseded=superseded,
            expires=expires,
            path=page.path,
            **fields,
        )
        return Entry(memory, stated, text, meaning.find_key)


def _mark(superseded: datetime) -> str:
    return f"[Superseded by {superseded.date()}]"


def _typed(kind: Kind, raw: Mapping[str, Any]) -> dict[str, Value]:
    if unknown := set(raw) - set(kind.slots):
        raise ValueError(f"{kind.name} has no slot {min(unknown)!r}")
    if kind.variants and not kind.variant:
        raise ValueError(f"{kind.variant_slot} must be one of {', '.join(kind.variants)}")
    slots = {}
    for name, spec in kind.slots.items():
        if (value := raw.get(name, "")) in ("", (), []):
            continue
        # People edit in their own notation: 9.500 and 9,500 are both 9500, and 12,5 is 12.5.
        if spec.type in ("money", "number") and re.fullmatch(r"\d[\d.,' ]{0,30}(?<=\d)", str(value)):
            value = read_digits(str(value), "" if spec.type == "money" else ".") or value
        try:
            slots[name] = spec.coerce(value)
        except ValueError as error:
            raise ValueError(f"{name} {error}") from None
    if lacking := kind.lacks(slots):
        raise ValueError(f"{kind.name} needs {' or '.join(lacking)}")
    return slots


def plain(value: Value) -> str:
    """A slot's value as it stands in a file."""
    if isinstance(value, bool):
        return str(value).lower()
    return "; ".join(value) if isinstance(value, tuple) else str(value)


def plain_slots(slots: Slots) -> str:
    return ", ".join(f"{name}={plain(value)}" for name, value in slots.items())
