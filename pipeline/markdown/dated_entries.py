"""The layout of preferences.md: dated entries with Category, Trigger, Rule and Source, under section headings."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from ..model import Candidate, Memory, Value
from ..text.cleaning import fold
from .layout import Layout, plain
from .page import Entry, Page, Place
from .syntax import HEADING, escape, lines_of, unescape, visible

_FIELD = re.compile(r"(?:[-*] )?\*\*(Category|Trigger|Rule|Source)(?:\*\*:|:\*\*)(.*)", re.IGNORECASE)
_STRUCTURED = re.compile(r"(\w+):\s*(\w+\s*=.*)")
_NEXT_SLOT = re.compile(r"(?:^|[,;] ?)(\w+) ?=")
_LIST_ITEM = re.compile(r"(?:[^;\\]|\\.?)+")
_DATED = re.compile(r"###\W{1,5}\d{4}-\d\d-\d\d")


@dataclass
class _Block:
    """Lines that belong together: a heading and what follows it, cut again where a field repeats."""

    line: int
    heading: str
    lines: list[str] = field(default_factory=list)
    fields: dict[str, str] = field(default_factory=dict)
    own: int = 0
    """How many of the lines belong to the entry."""


def _blocks(text: str) -> Iterator[_Block]:
    block = _Block(1, "")
    for number, line, active in lines_of(text):
        shown = visible(line) if active else line
        found = _FIELD.match(shown) if active else None
        is_heading = active and HEADING.match(line)
        if is_heading or (found and (found[1].lower() in block.fields or not block.heading.startswith("###"))):
            yield block
            block = _Block(number, shown if is_heading else block.heading if block.fields else "###")
        block.lines.append(line)
        if found:
            block.fields[found[1].lower()] = found[2].strip()
        if found or (active and line.strip() and not shown.strip("*_~")):
            block.own = len(block.lines)
    yield block


def _written(value: Value) -> str:
    return "; ".join(escape(item, "=;") for item in value) if isinstance(value, tuple) else escape(plain(value), "=")


class DatedEntries(Layout):
    def parse(self, page: Page, text: str) -> None:
        section, blank = "", ""
        for block in _blocks(text):
            if block.lines and (heading := HEADING.match(block.lines[0])) and len(heading[1]) <= 2:
                self._end_section(page, section)
                section = fold(heading[2]).strip()
            page.append(blank)
            entry = self._read(page, block)
            if entry:
                page.append(entry)
            rest = block.lines[block.own if entry else 0 :]
            filled = max((index + 1 for index, line in enumerate(rest) if line.strip()), default=0)
            if filled:
                page.append("".join(rest[:filled]))
            blank = "".join(rest[filled:])
        self._end_section(page, section)
        page.append(blank)

    def _end_section(self, page: Page, section: str) -> None:
        page.places[section] = Place()
        page.append(page.places[section])

    def _read(self, page: Page, block: _Block) -> Entry | None:
        fields = block.fields
        if not fields and not _DATED.match(block.heading):
            return None
        trigger, rule = unescape(fields.get("trigger", "")), fields.get("rule", "")
        trigger = trigger[1:-1] if len(trigger) > 1 and trigger[0] in '"“' and trigger[-1] in '"”' else trigger
        known = {"trigger": trigger, "source": unescape(fields.get("source", ""))}
        try:
            if structured := _STRUCTURED.match(rule):
                kind, (_, *parts) = structured[1], _NEXT_SLOT.split(structured[2])
                slots = {
                    name: self._value(kind, name, text) for name, text in zip(parts[::2], parts[1::2], strict=True)
                }
            else:
                found = self._from_trigger(page, trigger, rule)
                kind, known["language"] = found.kind, found.language
                slots = dict(found.slots)
            if kind in self.meaning.library.kinds and self.meaning.library.kinds[kind].file != page.path:
                raise ValueError(f"{kind} does not belong in this file")
            return self.read_entry(page, "".join(block.lines[: block.own]), block.heading, kind, slots, **known)
        except ValueError as error:
            page.report(block.line, str(error))
            return None

    def _value(self, kind: str, slot: str, text: str) -> Value:
        known = self.meaning.library.kinds.get(kind)
        if known and slot in known.slots and known.slots[slot].type == "list":
            return tuple(unescape(item.strip()) for item in _LIST_ITEM.findall(text))
        return unescape(text.strip())

    def _from_trigger(self, page: Page, trigger: str, prose: str) -> Candidate:
        """Of the things that a trigger states, the one that the prose rule is about."""
        kinds, wanted = self.meaning.library.kinds, fold(prose).replace(" ", "")
        found = [candidate for candidate in self.meaning.understand(trigger) if kinds[candidate.kind].file == page.path]
        if not found:
            raise ValueError("the Rule is not `kind: slot=value, …`, and no memory can be read from the Trigger")
        return max(found, key=lambda c: sum(fold(plain(v)).replace(" ", "") in wanted for v in c.slots.values()))

    def add(self, page: Page, memory: Memory) -> Entry:
        kind = self.meaning.library.kind_of(memory)
        slots = ", ".join(f"{name}={_written(value)}" for name, value in memory.slots.items())
        text = (
            f"### {memory.created and memory.created.date()}\n"
            f"**Category**: {kind.category}\n"
            f'**Trigger**: "{escape(memory.trigger)}"\n'
            f"**Rule**: {memory.kind}: {slots}\n"
            f"**Source**: {escape(memory.source)}\n"
        )
        if page.is_empty:
            page.insert(None, f"# {PurePosixPath(page.path).stem.title()}\n")
        if (section := fold(kind.section).strip()) not in page.places:
            page.places[section] = Place()
            page.insert(None, f"\n## {kind.section}\n", page.places[section])
        page.insert(page.places[section], "\n", entry := self.new_entry(page, memory, text))
        return entry

    def with_mark(self, text: str, mark: str, newline: str) -> str:
        first, found, rest = text.partition("\n")
        return f"{first.rstrip()} {mark}{first[len(first.rstrip()) :]}{found}{rest}"

    def without_trigger(self, text: str, trigger: str) -> str:
        return re.sub(r"(?i)(\*\*Trigger(?:\*\*:|:\*\*))[^\r\n]*", r'\1 ""', text, count=1)

    def leftover(self, entry: Entry) -> str:
        lines = [line for _, line, _ in lines_of(entry.text)]
        return "".join(
            line for line in lines if (shown := visible(line)) and not (_FIELD.match(shown) or HEADING.match(line))
        )
