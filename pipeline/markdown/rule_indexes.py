"""The two indexes of rules. The rule files are the truth; lines that noteret did not write are kept."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from pathlib import PurePosixPath

from ..errors import StoreError
from ..text.cleaning import clean, one_line
from .page import Page
from .rule_file import RULES
from .syntax import escape, lines_of

RULE_INDEX = f"{RULES}/INDEX.md"
TOP_INDEX = "memory/rules/INDEX.md"
_TOP_LINE = "- [Feedback Rules](feedback/INDEX.md) — Learned feedback rules from principal interactions"
_POINTER = re.compile(r"(?<!\\)\]\((?:\./)?([^()/\\]+\.md)\)")


def index_line(page: Page) -> str:
    name, description = (escape(one_line(clean(page.header[key])), "]") for key in ("name", "description"))
    return f"- [{name}]({PurePosixPath(page.path).name}) — {description}"


def pointers(data: bytes | None) -> list[tuple[int, str]]:
    """The line number and rule path of each line of the feedback index."""
    lines = lines_of((data or b"").decode(errors="replace"))
    return [(number, f"{RULES}/{found[1]}") for number, line, _ in lines if (found := _POINTER.search(line))]


def updated_rule_index(data: bytes | None, listed: Iterable[Page], dropped: Collection[str]) -> bytes | None:
    present = pointers(data)
    paths = {path for _, path in present if path not in dropped}
    missing = [index_line(page) for page in listed if page.path not in paths]
    return _edited(RULE_INDEX, data, {number for number, path in present if path in dropped}, missing)


def top_index_with_feedback(data: bytes | None) -> bytes | None:
    registered = data and (b"feedback/INDEX.md" in data or b"(feedback/" in data)
    return data if registered else _edited(TOP_INDEX, data, (), [_TOP_LINE])


def top_index_without_feedback(data: bytes | None) -> bytes | None:
    lines = lines_of((data or b"").decode(errors="replace"))
    return _edited(TOP_INDEX, data, {number for number, line, _ in lines if "feedback/INDEX.md" in line}, []) or None


def _edited(path: str, data: bytes | None, removed: Collection[int], added: list[str]) -> bytes | None:
    if not removed and not added:
        return data
    page, text = Page.decode(path, data or b"")
    if not page.readable:
        raise StoreError(str(page.problems[0]))
    page.append("".join(line for number, line, _ in lines_of(text) if number not in removed))
    if added:
        page.insert(None, "".join(f"{line}\n" for line in added))
    return page.render()
