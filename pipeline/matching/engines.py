"""The two regex engines behind one interface.

The `regex` module defines the dialect and runs users' own templates, with a timeout. The bundled templates expand to
millions of characters, which it would need a minute and hundreds of megabytes to compile, so they run on PCRE2
wherever that takes them. tests/test_engines.py holds the two to the same matches.
"""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, cached_property, partial
from time import perf_counter
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

import pcre2

from ..model import Span
from .allowance import counted

if TYPE_CHECKING:
    import regex

TIMEOUT_SECONDS = 0.5
_PROPERTY = re.compile(r"\\p\{\w+=\w+\}")
_SECONDS_BEFORE_JIT = 0.002
_SECONDS_BEFORE_LOAN = 0.04  # Twice what compiling takes.
_SLOW_SEARCH_SECONDS = 0.001  # Quicker ones earn no loan, or ordinary messages would keep passing it around.
_MOST_LOANS = 8
# PCRE2 has no timeout, so past this many steps from one position the `regex` module takes over a long text.
_STEP_LIMIT = "(*LIMIT_MATCH=250000)"
_SHORT_ENOUGH_TO_FINISH = 400
_WINDOW, _OVERLAP, _BEHIND = 8000, 3000, 300


class Unsupported(Exception):
    """PCRE2 cannot compile or run this; the `regex` module may."""


class Found(NamedTuple):
    span: Span
    groups: list[tuple[str, Span]]
    """The slots' groups that took part."""


def _slot_groups(pattern: Any) -> list[tuple[str, int]]:
    return sorted(((name, index) for name, index in pattern.groupindex.items() if "__" in name), key=lambda g: g[1])


class RegexEngine:
    """Raises TimeoutError from a search that runs too long."""

    def __init__(self, source: str) -> None:
        import regex

        flags = regex.IGNORECASE | regex.DOTALL | regex.V0
        try:
            self._pattern: regex.Pattern[str] = regex.compile(source, flags, cache_pattern=False)
        except RecursionError:
            raise
        except Exception as error:  # Its parser raises more than its own error on odd input.
            raise ValueError(f"bad regex: {getattr(error, 'msg', error)}") from None
        self.groups = _slot_groups(self._pattern)

    def search(self, text: str, start: int) -> Found | None:
        if (match := counted(partial(self._pattern.search, timeout=TIMEOUT_SECONDS), text, start)) is None:
            return None
        return Found(match.span(), [(name, match.span(i)) for name, i in self.groups if match.start(i) >= 0])


class PcreEngine:
    # Machine code is four times as fast and far larger, so it goes to the first templates to get busy.
    jit_budget: ClassVar[int] = 400_000  # characters of source
    # Once that is spent, the latest few to get very busy, as a long message makes them, have it on loan.
    _borrowers: ClassVar[deque[PcreEngine]] = deque()

    def __init__(self, write_source: Callable[[], str]) -> None:
        """The sources together take more memory than their code, so one is written again when it is needed."""
        self._write_source = write_source
        try:
            self._plain = self._fastest = _compile_pcre(_STEP_LIMIT + write_source(), jit=False)
        except pcre2.LibraryError as error:
            raise Unsupported(str(error)) from None
        self._seconds_to_jit, self._must_borrow = _SECONDS_BEFORE_JIT, False
        self.groups = _slot_groups(self._plain)

    def search(self, text: str, start: int) -> Found | None:
        if len(text) <= _WINDOW:
            return self._search(text, start, 0)
        # The binding counts characters from the text's start for every offset, so a long text goes a window at a time.
        for position in range(start, len(text) + 1, _WINDOW - _OVERLAP):
            left, right = max(0, position - _BEHIND), position + _WINDOW
            found = self._search(text[left:right], position - left, left)
            if found and right < len(text) and found.span[1] > right - _BEHIND:
                if found.span[0] >= right - _OVERLAP:
                    continue
                return self._search(text[left:], found.span[0] - left, left)
            if found or right >= len(text):
                return found
        return None

    def _search(self, text: str, start: int, offset: int) -> Found | None:
        began, fastest = perf_counter(), self._fastest
        try:
            match = counted(fastest.search, text, start)
        except pcre2.LibraryError as error:
            slower = self._unlimited if len(text) <= _SHORT_ENOUGH_TO_FINISH else self._plain
            if slower is fastest:
                raise Unsupported(str(error)) from None
            try:  # Machine code also fails on its small stack.
                match = counted(slower.search, text, start)
            except pcre2.LibraryError as error:
                raise Unsupported(str(error)) from None
        if self._seconds_to_jit > 0:
            self._count_towards_jit(perf_counter() - began)
        if match is None:
            return None
        left, right = match.span()
        spans = ((name, match.span(index)) for name, index in self.groups)
        return Found((left + offset, right + offset), [(n, (a + offset, b + offset)) for n, (a, b) in spans if a >= 0])

    @cached_property
    def _unlimited(self) -> Any:
        return _compile_pcre(self._write_source(), jit=False)

    def _count_towards_jit(self, seconds: float) -> None:
        if not self._must_borrow or seconds >= _SLOW_SEARCH_SECONDS:
            self._seconds_to_jit -= seconds
            if self._seconds_to_jit <= 0:
                self._to_machine_code()

    def _to_machine_code(self) -> None:
        source = self._write_source()
        if self._must_borrow:
            self._borrowers.append(self)
            if len(self._borrowers) > _MOST_LOANS:
                self._borrowers.popleft()._wait_for_loan()
        elif len(source) <= PcreEngine.jit_budget // 5:
            PcreEngine.jit_budget -= len(source)
        else:
            return self._wait_for_loan()
        with suppress(pcre2.LibraryError):
            self._fastest = _compile_pcre(_STEP_LIMIT + source, jit=True)
        return None

    def _wait_for_loan(self) -> None:
        self._fastest, self._seconds_to_jit, self._must_borrow = self._plain, _SECONDS_BEFORE_LOAN, True


def _compile_pcre(source: str, jit: bool) -> Any:
    # PCRE2 lacks properties with a value, and its \Z also matches before a last line end.
    classes = {name: f"p{number}" for number, name in enumerate(dict.fromkeys(_PROPERTY.findall(source)))}
    if classes:
        definitions = "".join(f"(?P<{group}>{_spelled_out(name)})" for name, group in classes.items())
        source = _PROPERTY.sub(lambda found: f"(?&{classes[found[0]]})", source) + f"(?(DEFINE){definitions})"
    compiled = pcre2.compile(source.replace(r"\Z", r"\z"), pcre2.IGNORECASE | pcre2.DOTALL, jit=jit)
    compiled.pattern = ""  # The binding keeps it only for pickling.
    return compiled


@cache
def _spelled_out(unicode_property: str) -> str:
    import regex

    def ranges() -> Iterator[str]:
        for run in regex.findall(f"{unicode_property}+", "".join(map(chr, [*range(0xD800), *range(0xE000, 0x20000)]))):
            yield re.escape(run[0]) + (f"-{re.escape(run[-1])}" if len(run) > 1 else "")

    return f"[{''.join(ranges())}]"
