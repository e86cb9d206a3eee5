"""Parses the template language into a tree. docs/patterns.md describes the syntax."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..text.cleaning import BLANK


class Words(NamedTuple):
    text: str


class Raw(NamedTuple):
    """Regex source, with whether it can match nothing."""

    source: str
    optional: bool = False


class Sequence(NamedTuple):
    items: tuple[Tree, ...]


class Choice(NamedTuple):
    branches: tuple[Tree, ...]
    optional: bool = False


class Repeat(NamedTuple):
    item: Tree


class Look(NamedTuple):
    operator: str
    item: Tree


class Reference(NamedTuple):
    name: str


class Slot(NamedTuple):
    name: str
    type: str | None
    pattern: Tree | None


Tree = Words | Raw | Sequence | Choice | Repeat | Look | Reference | Slot

SPACE = Raw(r"\s{0,3}", optional=True)  # Cleaning leaves no longer run, and a bound lets it stand in a lookbehind.
START = Raw(r"\A", optional=True)
END = Raw(rf"(?=(?:[^\w{BLANK}]|_){{0,40}}\Z)", optional=True)
_SYMBOLS = {"^": START, "$": END, "*": Raw(r"\w{0,40}", optional=True), "...": Raw(r".{0,100}?", optional=True)}
_CHARACTER = r"(?:[^\s()\[\]|<>{}/*^$\\.]++|\.(?!\.\.)|\\.)"
_TOKEN = re.compile(
    rf"(?P<open>\((?:\?<?[=!])?|\[|\{{\w+(?::\w+)?=)|(?P<close>[)\]}}]\+?)|(?P<slot>\{{\w+(?::\w+)?\}})"
    rf"|(?P<reference><\w+>\+?)|/(?P<raw>(?:[^/\\]|\\.)+)/|(?P<symbol>\.\.\.|[*^$])|(?P<bar>\|)|(?P<space>\s+)"
    rf"|(?P<words>{_CHARACTER}+(?: {_CHARACTER}+)*)|(?P<stray>.)",
    re.DOTALL,
)
_ESCAPE = re.compile(r"\\(.)")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_DEEPEST = 30


def parse(template: str) -> Tree:
    """The template's tree. Raises ValueError with the cause."""
    stack: list[tuple[str, list[list[Tree]]]] = [("", [[]])]
    for token in _TOKEN.finditer(template):
        role, text = token.lastgroup, token[0]
        opener, branches = stack[-1]
        if role == "space":
            branches[-1].append(SPACE)
        elif role == "open":
            if len(stack) > _DEEPEST:
                raise ValueError("brackets are nested too deeply")
            stack.append((text, [[]]))
        elif role == "bar":
            branches.append([])
        elif role == "close":
            if not opener or _CLOSERS[opener[0]] != text[0]:
                raise ValueError(f"{text[0]!r} closes nothing")
            stack.pop()
            stack[-1][1][-1].append(_repeated(_group(opener, branches), text))
        else:
            branches[-1].append(_leaf(role, text))
    if len(stack) > 1:
        raise ValueError(f"{stack[-1][0]!r} is never closed")
    if not template.strip():
        raise ValueError("the template is empty")
    return _choice(stack[0][1])


def _leaf(role: str | None, text: str) -> Tree:
    if role == "words":
        return Words(_ESCAPE.sub(r"\1", text) if "\\" in text else text)
    if role == "reference":
        return _repeated(Reference(text.strip("<>+")), text)
    if role == "slot":
        return _slot(text, None)
    if role == "raw":
        return Raw(f"(?:{text[1:-1]})")
    if role == "symbol":
        return _SYMBOLS[text]
    raise ValueError(f"unexpected {text!r}; write \\{text} for the character itself")


def _slot(text: str, pattern: Tree | None) -> Slot:
    name, _, type_name = text[1:-1].partition(":")
    return Slot(name, type_name or None, pattern)


def _repeated(item: Tree, text: str) -> Tree:
    return Repeat(item) if text.endswith("+") else item


def _group(opener: str, branches: list[list[Tree]]) -> Tree:
    inner = _choice(branches)
    if opener == "[":
        return Choice((inner,), optional=True)
    if opener[0] == "{":
        return _slot(opener, inner)
    return inner if opener == "(" else Look(opener[1:], inner)


def _choice(branches: list[list[Tree]]) -> Tree:
    if len(branches) > 1:  # Space around a bar is only layout.
        for items in branches:
            for edge in (0, -1):
                if items and items[edge] is SPACE:
                    del items[edge]
    trees = [items[0] if len(items) == 1 else Sequence(tuple(items)) for items in branches]
    return trees[0] if len(trees) == 1 else Choice(tuple(trees))
