"""The layout of files that hold an entry a table row. Columns are found by their header, in any order."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Mapping

from ..model import Memory
from ..text.cleaning import fold
from .layout import Layout
from .page import Entry, Page, Place
from .syntax import HEADING, NOTE, escape, lines_of, unescape, visible

_CELL = re.compile(r"((?:[^|\\]|\\.?)*)\|")
_DIVIDER = re.compile(r"[-:|\s]+")

Row = Mapping[str, str]
"""A row's cells by their column's name, in lower case."""


def _cells(line: str) -> list[str]:
    shown = visible(line).removeprefix("|")
    cells = [unescape(cell.strip()) for cell in _CELL.findall(f"{shown} |")]
    return cells if cells[-1] else cells[:-1]


def _is_header(line: str, following: str) -> bool:
    """Not a row of noteret's own, nor one that a horizontal rule follows."""
    underlined = "-" in following and following.lstrip().startswith("|") and _DIVIDER.fullmatch(following)
    return bool(underlined) and not _DIVIDER.fullmatch(line) and not NOTE.search(line)


def _name(heading: str) -> str:
    return fold(heading).strip()


class Tables(Layout):
    title: str
    sections: Mapping[str, tuple[str, ...]]
    """Each section's heading and columns."""

    @abstractmethod
    def read_row(self, page: Page, text: str, section: str, row: Row) -> Entry: ...

    @abstractmethod
    def write_row(self, memory: Memory) -> tuple[str, Row]:
        """The section and the cells."""

    def parse(self, page: Page, text: str) -> None:
        known = {_name(section): section for section in self.sections}
        section = ""
        columns: tuple[str, ...] = ()
        lines = list(lines_of(text))
        for (number, line, active), (_, following, _) in zip(lines, [*lines[1:], (0, "", False)], strict=False):
            entry, in_table = None, active and line.lstrip().startswith("|")
            if active and (heading := HEADING.match(line)):
                if len(heading[1]) <= 2:
                    section, columns = known.get(_name(heading[2]), ""), ()
            elif in_table and _is_header(line, following):
                section, columns = self._table(section, tuple(map(_name, _cells(line))))
                if section and not columns:
                    page.report(number, f"the table lacks one of the columns {', '.join(self.sections[section])}")
                    section = ""
            elif in_table and section and not _DIVIDER.fullmatch(line):
                entry = self._read(page, number, line, section, columns)
            page.append(entry or line)
            if section and (section not in page.places or (in_table and (columns or entry))):
                page.places[section] = Place(columns or (self._columns(section) if entry else ()))
                page.append(page.places[section])

    def _columns(self, section: str) -> tuple[str, ...]:
        return tuple(map(_name, self.sections[section]))

    def _table(self, section: str, header: tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
        """The section that a table belongs to, also under a missing heading, and its columns if they will do."""
        for name in [section] if section else self.sections:
            if set(self._columns(name)) <= set(header):
                return name, header
        # Headers in other words, such as translated ones, are taken in the usual order.
        return section, self._columns(section) if section and len(header) == len(self._columns(section)) else ()

    def _read(self, page: Page, number: int, line: str, section: str, columns: tuple[str, ...]) -> Entry | None:
        columns, cells = columns or self._columns(section), _cells(line)
        try:
            if len(cells) > len(columns):
                raise ValueError(f"the row has {len(cells)} cells for {len(columns)} columns; write \\| for a bar")
            row = dict.fromkeys(columns, "") | dict(zip(columns, cells, strict=False))
            return self.read_row(page, line, section, row)
        except ValueError as error:
            page.report(number, str(error))
            return None

    def add(self, page: Page, memory: Memory) -> Entry:
        section, row = self.write_row(memory)
        if page.is_empty:
            page.insert(None, f"# {self.title}\n")
        place = page.places.get(section)
        if place is None or not place.columns:
            names = self.sections[section]
            header = f"\n| {' | '.join(names)} |\n|{'---|' * len(names)}\n"
            page.places[section] = Place(self._columns(section))
            page.insert(place, header if place else f"\n## {section}\n{header}", page.places[section])
            place = page.places[section]
        row = {"date": str(memory.created and memory.created.date()), **row}
        text = f"| {' | '.join(escape(row.get(column, ''), '|') for column in place.columns)} |\n"
        page.insert(place, entry := self.new_entry(page, memory, text))
        return entry

    def with_note(self, text: str, note: str, newline: str) -> str:
        """After the last bar, where a renderer ignores it."""
        row = NOTE.sub("", text).rstrip()
        closed = _CELL.findall(f"{row} |")[-1] == " "
        return f"{row}{'' if closed else ' |'} {note}{text[len(text.rstrip()) :]}"

    def with_mark(self, text: str, mark: str, newline: str) -> str:
        bar = text.rindex("|")  # A note holds none.
        return f"{text[:bar].rstrip()} {mark} {text[bar:]}"
