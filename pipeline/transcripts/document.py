"""One transcript as a reader sees it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TextIO

from .decoding import decode, read_lines
from .sources import Progress, Source


@dataclass(frozen=True)
class Document:
    source: Source
    encoding: str
    speaker: str | None
    progress: Progress | None

    def open(self) -> TextIO:
        return decode(self.source.open(self.progress), self.encoding)

    def lines(self) -> Iterator[tuple[int, str | None]]:
        """Each line with its number; None stands for one over the limit."""
        with self.open() as stream:
            yield from enumerate(read_lines(stream), 1)

    def ahead(self) -> Document:
        """The same text for a look ahead, which is no progress."""
        return replace(self, progress=None)
