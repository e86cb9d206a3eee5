"""The layout of workflows/: a file a task, with five sections and trigger keywords."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

from ..model import Memory
from ..text.cleaning import clean, one_line, words_of
from .layout import Layout
from .page import Entry, Page
from .syntax import HEADING, escape, escape_line, lines_of, read_front_matter, read_note, unescape, visible

ENDING = "-workflow.md"
SECTIONS = {
    "overview": "Workflow Overview",
    "steps": "Configuration Steps",
    "verification": "Verification Methods",
    "issues": "Common Issues",
    "files": "Related Files",
}
_EMPTY = "_Nothing recorded._"
_LONGEST = 500
_HEADING_WORDS = (
    "keywords",
    "verification",
    "issues",
    "files",
    "overview",
    "steps",
)  # "Verification steps" are checks.
_FIELD = re.compile(r"(?:[-*+] )?\*{0,2}(Date|Trigger Keywords)(?:\*{0,2}:|:\*\*)\**(.*)", re.IGNORECASE)
_ITEM = re.compile(r"(?:\d{1,3}[.)]|[-*+])[ \t]+")
_KEYWORD = re.compile(r"(?:\\.|[^,\\])+")


def shortened(text: str) -> str:
    """Text that fits a slot."""
    return text if len(text) <= _LONGEST else text[: _LONGEST - 1].rstrip() + "…"


class WorkflowFile(Layout):
    def parse(self, page: Page, text: str) -> None:
        front, start = read_front_matter(text)
        parts = _parts(text[start:])
        from_name = PurePosixPath(page.path).name.removesuffix(ENDING).replace("-", " ")
        titles = (*parts.get("title", ()), front.get("title", ""), front.get("name", ""), from_name, page.path)
        keywords = (word for line in parts.get("keywords", ()) for word in _keywords(line))
        slots: dict[str, Any] = {slot: [*filter(None, map(_value, parts.get(slot, ())))] for slot in SECTIONS}
        slots |= {
            "title": next(filter(None, map(_value, titles))),
            "overview": shortened(" ".join(slots["overview"])),
            "keywords": [*filter(None, map(_value, keywords))],
        }
        day = " ".join(parts.get("date", ())) or front.get("date") or read_note(text).get("at", "")
        try:
            page.append(self.read_entry(page, text, day, "workflow", slots))
        except ValueError as error:
            page.report(1, str(error))
            page.append(text)

    def add(self, page: Page, memory: Memory) -> Entry:
        slots = memory.slots
        blocks = [f"# {escape(slots['title'])}"]
        if memory.created:
            blocks.append(f"**Date**: {memory.created.date()}")
        keywords = ", ".join(escape(keyword, ",\"'`*]") for keyword in slots.get("keywords", ()))
        blocks.append(f"**Trigger Keywords**: {keywords or _EMPTY}")
        for slot, heading in SECTIONS.items():
            blocks += [f"## {heading}", _section(slot, slots.get(slot, ())) or _EMPTY]
        entry = self.new_entry(page, memory, "".join(f"{block}\n\n" for block in blocks))
        page.insert(None, entry)
        return entry

    def noted(self, memory: Memory) -> dict[str, Any]:
        return {"source": memory.source, "trigger": memory.trigger}

    def with_mark(self, text: str, mark: str, newline: str) -> str:
        start = read_front_matter(text)[1]
        return f"{text[:start]}{mark}{newline}{newline}{text[start:]}"

    def without_trigger(self, text: str, trigger: str) -> str:
        return text


def _section(slot: str, value: str | tuple[str, ...]) -> str:
    if isinstance(value, str):
        return _inert(value)
    marks = (f"{number}." if slot == "steps" else "-" for number in range(1, len(value) + 1))
    return "\n".join(f"{mark} {_inert(item)}" for mark, item in zip(marks, value, strict=True))


def _inert(text: str) -> str:
    """Text that cannot be read back as a list item or a field either."""
    return re.sub(r"(?i)^(\d+(?=[.)] )|(?:Date|Trigger Keywords)\**(?=:))", r"\1\\", escape_line(text))


def _value(text: str) -> str:
    return "" if text.strip() == _EMPTY else shortened(one_line(clean(unescape(text))))


def _keywords(line: str) -> Iterator[str]:
    """Other tools write them as a JSON list, or in backticks."""
    for keyword in _KEYWORD.findall(line):
        yield re.sub(r"^[\s\[\"'`“]+|(?:(?<!\\)[\s\]\"'`”]){1,9}$", "", keyword)


def _parts(text: str) -> dict[str, list[str]]:
    """The items under each known heading. A section with subheadings has those as its items."""
    parts: dict[str, list[str]] = {}
    slot, depth, by_heading, is_open = "", 0, False, False
    for _, raw, is_prose in lines_of(text):
        line = visible(raw) if is_prose else ""
        heading, items = HEADING.match(line), parts.setdefault(slot, [])
        if field := _FIELD.match(line):
            parts.setdefault(field[1].lower().split()[-1], []).append(field[2])
        elif heading and slot and len(heading[1]) > depth:
            items.append(_ITEM.sub("", heading[2], count=1) if _ITEM.match(heading[2]) else heading[2])
            by_heading = True
        elif heading and len(heading[1]) == 1 and "title" not in parts:
            parts["title"] = [heading[2]]
        elif heading:
            words = words_of(heading[2])
            slot = next((name for name in _HEADING_WORDS if name in words), "")
            depth, by_heading = len(heading[1]), False
        elif line.strip("-*_ ") and line != _EMPTY:
            item = _ITEM.match(line)
            words_only = line[item.end() :] if item else line
            if items and (by_heading or raw.startswith(("  ", "\t")) or (is_open and not item)):
                items[-1] = f"{items[-1][:_LONGEST]} {words_only}"
            else:
                items.append(words_only)
        is_open = bool(line) and not heading
    return parts
