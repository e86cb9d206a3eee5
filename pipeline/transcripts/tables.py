"""CSV and TSV as spreadsheets save them: any common delimiter, with title rows and empty rows."""

from __future__ import annotations

import csv
from collections import deque
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple, TextIO

from .decoding import read_lines
from .limits import MAX_RECORD_CHARS, TOO_LONG
from .records import UnreadableError
from .words import match_names

_DELIMITERS = ",;\t|"
_HEADER_WITHIN_LINES = 50
_MAX_HEADER_CHARS = 10_000


class Header(NamedTuple):
    delimiter: str
    names: list[str]
    positions: dict[str, int]


class Row(NamedTuple):
    """The trimmed cells of the columns that the table has. A row with a `fault` has no cells."""

    line: int
    cells: dict[str, str]
    fault: str | None = None


def parse_header(line: str, columns: Mapping[str, Sequence[str]], required: Collection[str]) -> Header | None:
    """The line as a header, with the delimiter that shows most columns, if it names the required ones."""
    if len(line) > _MAX_HEADER_CHARS:
        return None
    headers = []
    for delimiter in _DELIMITERS:
        names = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
        headers.append(Header(delimiter, names, match_names(names, columns)))
    best = max(headers, key=lambda header: len(header.positions))
    return best if best.positions and all(column in best.positions for column in required) else None


def read_table(stream: TextIO, columns: Mapping[str, Sequence[str]], required: Collection[str]) -> Iterator[Row]:
    """The rows under the header. `columns` gives the spellings of each column's name, best first."""
    lines = enumerate(read_lines(stream), 1)
    headers = (parse_header(line or "", columns, required) for _, line in islice(lines, _HEADER_WITHIN_LINES))
    header = next(filter(None, headers), None)
    if header is None:
        wanted = " and ".join(repr(columns[column][0]) for column in required)
        raise UnreadableError(f"none of the first {_HEADER_WITHIN_LINES} lines is a header with columns like {wanted}")
    width = max(position for position, name in enumerate(header.names) if name.strip()) + 1
    needed = max((header.positions[column] for column in required), default=0) + 1
    # An unquoted delimiter in the last column would otherwise cut its text short.
    last = width if width - 1 in header.positions.values() else len(header.names)
    for line, cells in _split_rows(lines, header.delimiter):
        if isinstance(cells, str):
            yield Row(line, {}, cells)
        elif cells == header.names or not "".join(cells).strip() or _is_code_fence(cells):
            continue
        elif len(cells) < needed or "".join(cells[last:]).strip():
            yield Row(line, {}, f"the row has {len(cells)} fields and the header {width}; check its quotes")
        else:
            cells += [""] * (width - len(cells))
            yield Row(line, {column: cells[position].strip() for column, position in header.positions.items()})


def _is_code_fence(cells: list[str]) -> bool:
    return len(cells) == 1 and cells[0].startswith("```")


def _split_rows(lines: Iterator[tuple[int, str | None]], delimiter: str) -> Iterator[tuple[int, list[str] | str]]:
    """Each row's first line with its cells or its fault. The lines that a stray quote swallowed are read again."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_RECORD_CHARS))
    taken: list[tuple[int, str | None]] = []
    again: deque[tuple[int, str | None]] = deque()
    reread_until = 0

    def feed() -> Iterator[str]:
        size = 0
        while numbered := (again.popleft() if again else next(lines, None)):
            line = numbered[1]
            size = (size if taken else 0) + len(line or "") + 1
            taken.append(numbered)
            if line is None or size > MAX_RECORD_CHARS:
                raise UnreadableError(TOO_LONG)
            yield line + "\n"

    while True:
        try:
            for cells in csv.reader(feed(), delimiter=delimiter, skipinitialspace=True, strict=True):
                yield taken[0][0], cells
                taken.clear()
            return
        except UnreadableError as error:
            if error.args != (TOO_LONG,):
                raise
            yield taken[0][0], TOO_LONG
        except csv.Error:
            yield taken[0][0], "a quote is not closed, or text follows a closing quote"
            if taken[0][0] > reread_until:  # No line is read a third time, so that bad input stays linear.
                reread_until = taken[-1][0]
                again.extend(taken[1:])
        taken.clear()
