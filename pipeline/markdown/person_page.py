"""The layout of memory/entities/: a page a person, named by its heading, with a table of facts."""

from __future__ import annotations

import re
from pathlib import PurePosixPath
from types import MappingProxyType
from typing import Any

from ..matching.kinds import PERMANENCE
from ..model import SPEAKER, Memory
from ..text.cleaning import clean, one_line
from .layout import plain
from .page import Entry, Page
from .syntax import escape, read_front_matter, read_note, unescape, write_front_matter
from .tables import Row, Tables

PEOPLE = "memory/entities"
_NAME = re.compile(r"^# +(\S[^\r\n]*)", re.MULTILINE)
_LONGEST_NAME = 500
_COLUMNS = ("Date", "Predicate", "Content", "Due", "Permanence", "Importance", "Tags", "Trigger")


def new_person_page(entity_id: str, name: str, aliases: str = "") -> str:
    fields = {"id": entity_id, "type": "person"} | ({"aliases": aliases} if aliases else {})
    return f"{write_front_matter(fields)}\n# {escape(name)}\n"


def renamed(text: str, name: str) -> str:
    return _NAME.sub(lambda _: f"# {escape(name)}", text, count=1)


def is_bare(page: Page) -> bool:
    """Whether the page holds no fact and nothing that a person added."""
    body = page.prose[read_front_matter(page.prose)[1] :]
    lines = [line for line in map(str.strip, _NAME.sub("", body, count=1).splitlines()) if line.strip("|-: ")]
    return not page.entries and set(lines) <= {"## Facts", f"| {' | '.join(_COLUMNS)} |"}


class PersonPage(Tables):
    title = ""
    sections = MappingProxyType({"Facts": _COLUMNS})

    def parse(self, page: Page, text: str) -> None:
        fields, body = read_front_matter(text)
        stem, heading = PurePosixPath(page.path).stem, _NAME.search(text, body)
        entity_id = fields.get("id") or stem
        name = SPEAKER if entity_id == SPEAKER else unescape(heading[1]) if heading else fields.get("name") or stem
        # The name is every fact's subject, so a heading that does not fit the slot must not make them unreadable.
        name = one_line(clean(name))[:_LONGEST_NAME].strip() or stem
        page.header = {"id": entity_id, "name": name, "aliases": fields.get("aliases", "").strip("[]")}
        super().parse(page, text)

    def read_row(self, page: Page, text: str, section: str, row: Row) -> Entry:
        if row["permanence"] not in ("", *PERMANENCE):
            raise ValueError(f"the permanence must be one of {', '.join(PERMANENCE)}")
        if not re.fullmatch(r"|10(\.0*)?|\d(\.\d*)?", row["importance"]):
            raise ValueError("the importance must be a number from 0 to 10")
        return self.read_entry(
            page,
            text,
            row["date"],
            read_note(text).get("kind", "fact"),
            {"subject": page.header["name"]}
            | {name: row[name] for name in ("predicate", "content", "due") if row[name]},
            trigger=row["trigger"],
            permanence=row["permanence"],
            importance=float(row["importance"]) if row["importance"] else None,
            tags=tuple(filter(None, map(str.strip, row["tags"].split(",")))),
            entity_id=page.header["id"],
        )

    def write_row(self, memory: Memory) -> tuple[str, Row]:
        cells = {name: plain(value) for name, value in memory.slots.items()}
        cells |= {"permanence": memory.permanence, "importance": f"{memory.importance:g}"}
        return "Facts", cells | {"tags": ", ".join(memory.tags), "trigger": memory.trigger}

    def noted(self, memory: Memory) -> dict[str, Any]:
        return {"source": memory.source, "kind": memory.kind != "fact" and memory.kind}
