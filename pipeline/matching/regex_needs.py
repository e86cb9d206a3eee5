"""What a piece of raw regex plainly requires of a text: digits in a row, or one of some symbols."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from .prefilter import Need, digits_in_a_row

_ATOM = re.compile(
    r"\\[pPN]\{[^}]*\}|\\(?:u\w{4}|x\w\w|.)|\[\^?\]?(?:\\.|[^\]\\])*\]|\((?:\?(?:[-\w]*:|<?[=!]|>)?)?|.", re.DOTALL
)
_QUANTIFIER = re.compile(r"(?:[?*+]|\{(\d*)(?:,\d*)?\})[?+]?")
_SYMBOLS = re.compile(r"\\?[^\w\s]|\[(?!\^)-?(?:\\[^\w\s]|[^\w\s\\-]|_)+-?\]")
_NOT_LITERAL = (".", "^", "$", "[", "\\")

Either = Callable[[list[list[Need]]], list[Need]]


def regex_needs(source: str, either: Either) -> list[Need]:
    """Whatever is not understood adds no need, so the answer errs towards running the regex."""
    # Verbose mode, fuzzy matching and nested sets change what the characters mean.
    return (
        []
        if re.search(r"\(\?[a-z-]*x|\{[^}]*[eisd]\s*[<}]|\[\[|\[:", re.sub(r"\\p\{[^}]*\}", "", source))
        else _group(_atoms(source), either)
    )


def _atoms(source: str) -> Iterator[tuple[str, int]]:
    """Each atom with the least number of times that it occurs; a group's number comes with its `)`."""
    position = 0
    while atom := _ATOM.match(source, position):
        repeat = None if atom[0][0] in "(|" else _QUANTIFIER.match(source, atom.end())
        position = (repeat or atom).end()
        yield atom[0], 1 if repeat is None or repeat[0][0] == "+" else int(repeat[1] or 0)


def _group(atoms: Iterator[tuple[str, int]], either: Either) -> list[Need]:
    branches: list[list[Need]] = [[]]
    digits = 0
    for atom, least in atoms:
        digits = digits + least if atom == r"\d" else 0
        if atom == ")":
            return either(branches) if least and len(branches) > 1 else branches[0] * bool(least)
        if atom == "|":
            branches.append([])
        elif atom[0] == "(":
            inner = _group(atoms, either)
            branches[-1] += inner if atom in ("(", "(?=", "(?<=", "(?>") or atom.endswith(":") else []
        elif digits:
            branches[-1].append(frozenset([digits_in_a_row(digits)]))
        elif least and atom not in _NOT_LITERAL and _SYMBOLS.fullmatch(atom):
            branches[-1].append(frozenset(re.findall(r"\\?(.)", atom[1:-1] if atom[0] == "[" else atom)))
    return either(branches) if len(branches) > 1 else branches[0]
