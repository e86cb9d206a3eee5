"""The layout of memory/rules/feedback/: a file a rule."""

from __future__ import annotations

import re
from typing import Any

from ..model import Memory
from ..text.cleaning import one_line
from .layout import Layout
from .page import Entry, Page
from .syntax import MARK, NOTE, escape, escape_line, read_front_matter, read_note, unescape, write_front_matter

RULES = "memory/rules/feedback"
_DEFAULTS = {"why": "Principal's explicit preference.", "how_to_apply": "Apply in all future interactions."}
_LABEL = re.compile(r"^\*\*(Why|How to apply)(?::\*\*|\*\*:)", re.MULTILINE | re.IGNORECASE)
_BLANK_LINE = re.compile(r"\n\s*\n")
_NAME_WORDS, _LONGEST_DESCRIPTION = 8, 120


def rule_name(rule: str) -> str:
    return " ".join(rule.split()[:_NAME_WORDS])


def _description(rule: str) -> str:
    return rule if len(rule) <= _LONGEST_DESCRIPTION else rule[: _LONGEST_DESCRIPTION - 1].rstrip() + "…"


class RuleFile(Layout):
    def parse(self, page: Page, text: str) -> None:
        fields, start = read_front_matter(text)
        rule, *labelled = _LABEL.split(MARK.sub("", NOTE.sub("", text[start:])))
        slots = {"rule": one_line(unescape(rule))}
        for label, words in zip(labelled[::2], labelled[1::2], strict=True):
            slot = label.lower().replace(" ", "_")
            # What follows a blank line is a person's own remark.
            if (value := one_line(unescape(_BLANK_LINE.split(words.strip())[0]))) != _DEFAULTS[slot]:
                slots[slot] = value
        name, description = rule_name(slots["rule"]), _description(slots["rule"])
        page.header = {"name": fields.get("name") or name, "description": fields.get("description") or description}
        try:
            if not start and text.startswith("---"):
                raise ValueError("the front matter is never closed")
            # Only the body can carry the mark: the description may quote those very words.
            entry = self.read_entry(page, text[start:], read_note(text[start:]).get("at", ""), "rule", slots)
        except ValueError as error:
            page.report(1, str(error))
            page.append(text)
        else:
            page.append(text[:start])
            page.append(entry)

    def add(self, page: Page, memory: Memory) -> Entry:
        slots = _DEFAULTS | dict(memory.slots)
        page.header = {"name": rule_name(slots["rule"]), "description": _description(slots["rule"])}
        body = (
            f"\n{escape_line(slots['rule'])}\n\n"
            f"**Why:** {escape(slots['why'])}\n\n"
            f"**How to apply:** {escape(slots['how_to_apply'])}\n\n"
        )
        entry = self.new_entry(page, memory, body)
        page.insert(None, write_front_matter(page.header | {"type": "feedback"}), entry)
        return entry

    def leftover(self, entry: Entry) -> str:
        _, *labelled = _LABEL.split(MARK.sub("", NOTE.sub("", entry.text)))
        remarks = (remark for words in labelled[1::2] for remark in _BLANK_LINE.split(words.strip())[1:])
        return "".join(f"\n{remark.strip()}\n" for remark in remarks)

    def noted(self, memory: Memory) -> dict[str, Any]:
        return {"source": memory.source, "trigger": memory.trigger}

    def with_mark(self, text: str, mark: str, newline: str) -> str:
        return f"{newline}{mark}{newline}{text}"

    def without_trigger(self, text: str, trigger: str) -> str:
        return text
