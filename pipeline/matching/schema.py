"""Typed access to YAML that knows its file and line.

Every scalar stays a string until asked for as something else, so `no` and `20.000` are never misread.
"""

from __future__ import annotations

import difflib
import re
from collections.abc import Collection
from decimal import Decimal
from typing import Any, NoReturn

import yaml

from ..errors import PatternError

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def suggestion(name: str, known: Collection[str]) -> str:
    close = difflib.get_close_matches(name, known, n=1)
    if close:
        return f"; did you mean {close[0]!r}?"
    return f"; expected one of {', '.join(sorted(known))}" if 0 < len(known) <= 30 else ""


class Node:
    __slots__ = ("file", "raw")

    def __init__(self, raw: yaml.Node, file: str) -> None:
        self.raw, self.file = raw, file

    @classmethod
    def parse(cls, data: bytes, file: str) -> Node:
        try:
            raw = yaml.compose(data, _Loader)
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark or error.context_mark
            raise PatternError(f"{file}:{mark.line + 1 if mark else 1}: {error.problem}") from None
        except yaml.reader.ReaderError as error:
            line = data.count(b"\n", 0, error.position) + 1
            raise PatternError(f"{file}:{line}: {error.reason}; save the file as UTF-8 text") from None
        return cls(raw or yaml.MappingNode("map", []), file)

    @property
    def where(self) -> str:
        return f"{self.file}:{self.raw.start_mark.line + 1}"

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.raw, yaml.MappingNode)

    @property
    def is_text(self) -> bool:
        return isinstance(self.raw, yaml.ScalarNode)

    def fail(self, cause: str) -> NoReturn:
        raise PatternError(f"{self.where}: {cause}")

    def text(self) -> str:
        if not self.is_text:
            self.fail("expected text here; quote a template that starts with [ or {")
        return str(self.raw.value)

    def choice(self, options: Collection[str], what: str = "value") -> str:
        if (value := self.text()) not in options:
            self.fail(f"unknown {what} {value!r}{suggestion(value, options)}")
        return value

    def flag(self) -> bool:
        return self.choice(("true", "false")) == "true"

    def number(self) -> Decimal:
        if not re.fullmatch(r"-?[0-9]{1,20}(\.[0-9]{1,20})?", self.text()):
            self.fail(f"expected a number, not {self.text()!r}")
        return Decimal(self.text())

    def integer(self) -> int:
        return int(self.number())

    def items(self) -> list[Node]:
        """The items of a list; anything else counts as a list of one."""
        if isinstance(self.raw, yaml.SequenceNode):
            return [Node(item, self.file) for item in self.raw.value]
        return [self]

    def texts(self) -> tuple[str, ...]:
        return tuple(item.text() for item in self.items())

    def mapping(self, allowed: Collection[str] | None = None, required: Collection[str] = ()) -> Fields:
        if not self.is_mapping:
            self.fail("expected `key: value` pairs here")
        found = Fields()
        for raw_key, raw_value in self.raw.value:
            key = Node(raw_key, self.file)
            name = key.text() if allowed is None else key.choice(allowed, "key")
            if name in found:
                key.fail(f"{name!r} is given twice")
            found[name] = Node(raw_value, self.file)
        for name in required:
            if name not in found:
                self.fail(f"{name!r} is missing")
        return found

    def plain(self, depth: int = 20) -> Any:
        """The node as nested dicts, lists and strings."""
        if not depth:
            self.fail("nested too deeply")
        if self.is_mapping:
            return {key: node.plain(depth - 1) for key, node in self.mapping().items()}
        return self.text() if self.is_text else [item.plain(depth - 1) for item in self.items()]


class Fields(dict[str, Node]):
    """A mapping's fields, each with a default for when it is left out."""

    def text(self, key: str, default: str = "") -> str:
        return self[key].text() if key in self else default

    def texts(self, key: str) -> tuple[str, ...]:
        return self[key].texts() if key in self else ()

    def choice(self, key: str, options: Collection[str], default: str) -> str:
        return self[key].choice(options, key) if key in self else default

    def flag(self, key: str, default: bool = False) -> bool:
        return self[key].flag() if key in self else default

    def integer(self, key: str, default: int) -> int:
        return self[key].integer() if key in self else default

    def list(self, key: str) -> tuple[Node, ...]:
        return tuple(self[key].items()) if key in self else ()

    def mapping(self, key: str, allowed: Collection[str] | None = None) -> Fields:
        return self[key].mapping(allowed) if key in self else Fields()
