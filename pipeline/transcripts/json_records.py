"""JSON a record at a time, with its line and within the limits: from JSON Lines, or from one large document."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from typing import Any, TextIO, TypeAlias

from .decoding import CHUNK
from .document import Document
from .limits import MAX_JSON_DEPTH, MAX_RECORD_CHARS, TOO_DEEP, TOO_LONG
from .records import Fault, UnreadableError

# A line and the value that starts on it. A value that cannot be used is a Fault.
Record: TypeAlias = tuple[int, Any]

# Code fences and comments come along when JSON is copied from a page.
PADDING = re.compile(r"(?:[\s\ufeff]+|(?:```|//).*)*+")

_decode = json.JSONDecoder(strict=False).raw_decode
_LONGEST_TOKEN = 32


def line_records(document: Document) -> Iterator[Record]:
    for number, line in document.lines():
        if line is None:
            yield number, Fault(number, TOO_LONG)
            continue
        line = line.strip()
        try:
            value, end = _decode(line)
        except RecursionError:
            yield number, Fault(number, TOO_DEEP)
        except ValueError as error:
            if not PADDING.fullmatch(line):
                yield number, Fault(number, _syntax_cause(error))
        else:
            if end < len(line) and line[end:].lstrip() != ",":
                value = Fault(number, "not valid JSON: text follows the value")
            elif end > 2 * MAX_JSON_DEPTH and _too_deep(value, line, 0, end):
                value = Fault(number, TOO_DEEP)
            yield number, value


def document_records(stream: TextIO, is_list: Callable[[str], bool], envelope: dict[str, Any]) -> Iterator[Record]:
    """The items of the top array, or of the top object's arrays whose keys pass `is_list`.

    The object's other members are put in `envelope`.
    """
    scanner = _Scanner(stream)
    if scanner.take("{"):
        for _ in scanner.until("}"):
            line, key = scanner.value()
            if not isinstance(key, str) or not scanner.take(":"):
                raise UnreadableError("not valid JSON: expecting a key and ':'", line)
            if is_list(key) and scanner.take("["):
                envelope[key] = []
                yield from scanner.items()
            else:
                line, envelope[key] = scanner.value()
                if isinstance(envelope[key], Fault):
                    raise UnreadableError(envelope[key].cause, line)
    elif scanner.take("["):
        yield from scanner.items()
    else:
        raise UnreadableError("not valid JSON: expecting an array or an object", scanner.line)
    if scanner.peek():
        raise UnreadableError("text follows the JSON document; for a value a line, pass --format jsonl", scanner.line)


class _Scanner:
    """Steps over the outer punctuation and leaves each value to the standard parser, on a sliding buffer."""

    def __init__(self, stream: TextIO) -> None:
        self.line = 1
        self._stream, self._buffer, self._at = stream, "", 0

    def peek(self) -> str:
        while True:
            padding = PADDING.match(self._buffer, self._at)
            end = padding.end() if padding else self._at
            if end + _LONGEST_TOKEN < len(self._buffer) or not self._fill():
                self._advance(end)
                return self._buffer[end : end + 1]

    def take(self, mark: str) -> bool:
        found = self.peek() == mark
        self._at += found
        return found

    def until(self, closer: str) -> Iterator[None]:
        """Stop before each member of the array or object that was just opened."""
        while not self.take(closer):
            yield
            if not self.take(",") and self.peek() != closer:
                cause = f"expecting ',' or '{closer}'" if self.peek() else "the file is cut short"
                raise UnreadableError(f"not valid JSON: {cause}", self.line)

    def items(self) -> Iterator[Record]:
        return (self.value() for _ in self.until("]"))

    def value(self) -> Record:
        self.peek()
        line = self.line
        while True:
            try:
                value, end = _decode(self._buffer, self._at)
            except RecursionError:
                raise UnreadableError(TOO_DEEP, line) from None
            except json.JSONDecodeError as error:
                cut = error.pos + _LONGEST_TOKEN > len(self._buffer) or error.msg.startswith("Unterminated")
                if not (cut and self._fill()):
                    self._advance(error.pos)
                    cause = "not valid JSON: the file is cut short" if self._ends(error) else _syntax_cause(error)
                    raise UnreadableError(cause, self.line) from None
            except ValueError as error:
                raise UnreadableError(_syntax_cause(error), line) from None
            else:
                # A number at the end of the buffer may go on.
                if end + _LONGEST_TOKEN < len(self._buffer) or not self._fill():
                    break
        if _too_deep(value, self._buffer, self._at, end):
            value = Fault(line, TOO_DEEP)
        self._advance(end)
        return line, value

    def _ends(self, error: json.JSONDecodeError) -> bool:
        return error.msg.startswith("Unterminated") or error.pos >= len(self._buffer)

    def _advance(self, to: int) -> None:
        self.line += self._buffer.count("\n", self._at, to)
        self._at = to

    def _fill(self) -> bool:
        """Double what is held of the current value. At the end of the file, change nothing."""
        held = len(self._buffer) - self._at
        if held > MAX_RECORD_CHARS:
            raise UnreadableError(TOO_LONG, self.line)
        more = self._stream.read(max(CHUNK, min(held, MAX_RECORD_CHARS - held)))
        if more:
            self._buffer, self._at = self._buffer[self._at :] + more, 0
        return bool(more)


def _syntax_cause(error: ValueError) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"not valid JSON: {error.msg.lower().removesuffix(' at').removesuffix(' starting')}"
    return "not valid JSON: a number is too long"


def _too_deep(value: Any, text: str, start: int, end: int) -> bool:
    if text.count("[", start, end) + text.count("{", start, end) <= MAX_JSON_DEPTH:
        return False
    level = [value] if isinstance(value, dict | list) else []
    for _ in range(MAX_JSON_DEPTH):
        members = (parent.values() if isinstance(parent, dict) else parent for parent in level)
        level = [child for children in members for child in children if isinstance(child, (dict, list))]
        if not level:
            return False
    return True
