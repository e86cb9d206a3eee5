"""Word lists, looked up regardless of case, punctuation and alternative spellings."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from ..model import Span
from ..text.cleaning import fold
from .schema import Node

_SEPARATOR = re.compile(r"(?<!\\)[,\n]")
_VARIATION = re.compile(r"\[([^\[\]()]*)\]|\(([^\[\]()]*)\)")
_WORD, _CHARACTER = re.compile(r"[^\W_]+"), re.compile(r"[^\W_]")
_MOST_FORMS = 1000


@dataclass(frozen=True)
class Spelling:
    """How a language is written: whether spaces part its words, and which letters have a stand-in."""

    spaced: bool = True
    stand_ins: Mapping[str, str] = field(default_factory=dict)

    def respell(self, text: str) -> str:
        for letter, stand_in in self.stand_ins.items():
            text = text.replace(letter, stand_in)
        return text

    def key(self, text: str) -> str:
        text = self.respell(text.lower())
        return text if text.isalnum() else fold(text).replace(" ", "")


def read_entries(node: Node) -> list[str]:
    """Comma-separated entries, with `peanut[s]` and `cherr(y|ies)` spelled out."""
    entries: list[str] = []
    for item in node.items():
        for entry in _SEPARATOR.split(item.text()):
            entries += _expand(entry, item) if "[" in entry or "(" in entry else (entry,)
    return [" ".join(words).replace("\\,", ",") for words in map(str.split, entries) if words]


def _expand(entry: str, node: Node) -> list[str]:
    waiting, done = [entry], []
    while waiting:
        form = waiting.pop()
        if found := _VARIATION.search(form):
            options = found[2].split("|") if found[1] is None else [*found[1].split("|"), ""]
            waiting += [form[: found.start()] + option + form[found.end() :] for option in options]
        elif "[" in form or "(" in form:
            node.fail(f"a bracket is never closed in {entry.strip()!r}")
        else:
            done.append(form)
        if len(waiting) + len(done) > _MOST_FORMS:
            node.fail(f"{entry.strip()!r} has over {_MOST_FORMS} forms")
    return done


class Lexicon:
    def __init__(self, spelling: Spelling) -> None:
        self.spelling = spelling
        self.forms: dict[str, str | None] = {}
        """Each form, with the value it stands for if the lexicon gives one."""

    def extend(self, node: Node) -> None:
        groups: Mapping[str | None, Node] = dict(node.mapping().items()) if node.is_mapping else {None: node}
        for value, entries in groups.items():
            self.forms.update(dict.fromkeys(read_entries(entries), value))

    @cached_property
    def _by_key(self) -> dict[str, str | None]:
        return {self.spelling.key(form): value for form, value in self.forms.items()}

    @cached_property
    def _longest(self) -> int:
        return max(map(len, self._by_key), default=0)

    def __contains__(self, text: str) -> bool:
        return self.spelling.key(text) in self._by_key

    def value(self, text: str) -> str | None:
        return self._by_key.get(self.spelling.key(text))

    def find(self, text: str) -> Iterator[Span]:
        """The longest entry at each place where one starts."""
        pieces = list((_WORD if self.spelling.spaced else _CHARACTER).finditer(text))
        keys = [self.spelling.key(piece[0]) for piece in pieces]
        for first, piece in enumerate(pieces):
            key, end = "", 0
            for last in range(first, len(pieces)):
                key += keys[last]
                if len(key) > self._longest:
                    break
                if key in self._by_key:
                    end = pieces[last].end()
            if end:
                yield piece.start(), end
