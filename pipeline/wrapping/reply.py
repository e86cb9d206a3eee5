"""Puts the notice around what a wrapped function returns or yields."""

from __future__ import annotations

from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Generator, Iterator
from inspect import isawaitable
from typing import Any

from .notice import Notice


class Reply:
    def __init__(self, notice: Notice, on_end: Callable[[str, bool], None]) -> None:
        """`on_end` gets the text that went out, and whether that was all of it."""
        self._notice, self._on_end = notice, on_end
        self._sent: list[str] = []

    def of(self, value: Any) -> Any:
        """A plain function may hand back a coroutine or a stream, so the value decides and not the function."""
        if isawaitable(value):
            return self._awaited(value)
        if isinstance(value, AsyncIterator):
            return self.astream(value)
        if isinstance(value, Iterator):
            return self.stream(value)
        if self._notice and isinstance(value, str | None):
            value = self._notice.around(value or "")
        self._on_end(value if isinstance(value, str) else "", True)
        return value

    async def _awaited(self, value: Awaitable[Any]) -> Any:
        return self.of(await value)

    def stream(self, chunks: Iterator[Any]) -> Generator[Any, None, None]:
        whole = False
        try:
            for chunk in chunks:
                yield from self._pieces(chunk)
            yield from self._ending()
            whole = True
        finally:
            self._on_end("".join(self._sent), whole)
            if hasattr(chunks, "close"):
                chunks.close()

    async def astream(self, chunks: AsyncIterator[Any]) -> AsyncGenerator[Any, None]:
        whole = False
        try:
            async for chunk in chunks:
                for piece in self._pieces(chunk):
                    yield piece
            for piece in self._ending():
                yield piece
            whole = True
        finally:
            self._on_end("".join(self._sent), whole)
            if hasattr(chunks, "aclose"):
                await chunks.aclose()

    def _pieces(self, chunk: Any) -> Iterator[Any]:
        if isinstance(chunk, str) and chunk:
            if not self._sent and self._notice.before:
                yield self._send(self._notice.before)
            self._send(chunk)
        yield chunk

    def _ending(self) -> Iterator[str]:
        if ending := self._notice.ending(bot_spoke=bool(self._sent)):
            yield self._send(ending)

    def _send(self, text: str) -> str:
        self._sent.append(text)
        return text
