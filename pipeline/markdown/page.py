"""A Markdown file as entries among other text, so that one entry can change and every other byte stay."""

from __future__ import annotations

import codecs
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property

from ..matching.sameness import Key
from ..model import Memory

THE_START = datetime.min.replace(tzinfo=UTC)
"""When an undated entry counts as stated."""


@dataclass(eq=False)
class Entry:
    memory: Memory
    stated: datetime
    """When it was last said, which can be later than when it was created."""
    text: str
    find_key: Callable[[Memory], Key]
    pattern: str = ""
    """A table row's Pattern column, which can differ from its merchant."""

    @cached_property
    def key(self) -> Key:
        return self.find_key(self.memory)


@dataclass(frozen=True)
class Problem:
    path: str
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.cause}"


@dataclass(eq=False)
class Place:
    """Where a section's next entry goes."""

    columns: tuple[str, ...] = ()
    """The header of the table that ends here, if one does."""


@dataclass(eq=False)
class Page:
    """Shared through the cache once parsed: change only a `copy`."""

    path: str
    newline: str = "\n"
    bom: bytes = b""
    readable: bool = True
    problems: list[Problem] = field(default_factory=list)
    header: dict[str, str] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    edits: int = 0
    """How often it has changed, for whoever keeps something worked out from it."""
    _chunks: list[bytes] = field(default_factory=list)
    _owners: list[Entry | Place | None] = field(default_factory=list)
    _by_key: dict[Key, tuple[Entry, ...]] | None = None

    @classmethod
    def decode(cls, path: str, data: bytes) -> tuple[Page, str]:
        """An empty page with the file's line ends and BOM, and the text to fill it from."""
        bom = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
        page = cls(path, "\r\n" if data.partition(b"\n")[0].endswith(b"\r") else "\n", bom)
        try:
            text = data[len(bom) :].decode()
            bad = data.find(b"\0")  # UTF-16 without a BOM is otherwise valid UTF-8.
        except UnicodeDecodeError as error:
            text, bad = data[len(bom) :].decode(errors="replace"), error.start
        if bad >= 0:
            page.readable = False
            page.report(data.count(b"\n", 0, bad) + 1, "not UTF-8 text; save it as UTF-8, or noteret cannot change it")
        return page, text

    def report(self, line: int, cause: str) -> None:
        self.problems.append(Problem(self.path, line, cause))

    def copy(self) -> Page:
        by_key = None if self._by_key is None else dict(self._by_key)
        parts = self._chunks.copy(), self._owners.copy(), by_key
        return Page(
            self.path, self.newline, self.bom, self.readable, self.problems, self.header, dict(self.places), 0, *parts
        )

    def render(self) -> bytes:
        return self.bom + b"".join(self._chunks)

    @property
    def is_empty(self) -> bool:
        return not any(self._chunks)

    @property
    def entries(self) -> list[Entry]:
        return [owner for owner in self._owners if isinstance(owner, Entry)]

    @property
    def prose(self) -> str:
        """All that is not an entry."""
        return b"".join(c for c, owner in zip(self._chunks, self._owners, strict=True) if owner is None).decode()

    def line_of(self, entry: Entry) -> int:
        return 1 + sum(chunk.count(b"\n") for chunk in self._chunks[: self._owners.index(entry)])

    def with_key(self, key: Key) -> tuple[Entry, ...]:
        if self._by_key is None:
            grouped: dict[Key, list[Entry]] = {}
            for entry in self.entries:
                grouped.setdefault(entry.key, []).append(entry)
            self._by_key = {found: tuple(entries) for found, entries in grouped.items()}
        return self._by_key.get(key, ())

    def append(self, part: str | Entry | Place) -> None:
        """Adds to the end, exactly as given."""
        self._put(len(self._chunks), part)

    def insert(self, place: Place | None, *parts: str | Entry | Place) -> None:
        """Adds whole lines before a place, or at the end."""
        index = self._owners.index(place) if place else len(self._chunks)
        last = next((self._chunks[i] for i in range(index - 1, -1, -1) if self._chunks[i]), b"\n")
        for offset, part in enumerate(parts if last.endswith(b"\n") else ("\n", *parts)):
            self._put(index + offset, self.native(part) if isinstance(part, str) else part)

    def replace(self, old: Entry, new: str | Entry) -> None:
        self.edits += 1
        index = self._owners.index(old)
        owner = new if isinstance(new, Entry) else None
        self._chunks[index], self._owners[index] = (new.text if isinstance(new, Entry) else new).encode(), owner
        if owner is None and index and self._owners[index - 1] is None and not self._chunks[index - 1].strip():
            self._chunks[index - 1] = self._chunks[index - 1].removesuffix(self.newline.encode())
        if self._by_key is not None:
            peers = (owner if entry is old else entry for entry in self._by_key[old.key])
            self._by_key[old.key] = tuple(filter(None, peers))

    def native(self, text: str) -> str:
        return text.replace("\n", self.newline)

    def _put(self, index: int, part: str | Entry | Place) -> None:
        text = part if isinstance(part, str) else part.text if isinstance(part, Entry) else ""
        self.edits += 1
        self._chunks.insert(index, text.encode())
        self._owners.insert(index, None if isinstance(part, str) else part)
        if isinstance(part, Entry) and self._by_key is not None:
            self._by_key[part.key] = (*self._by_key.get(part.key, ()), part)
