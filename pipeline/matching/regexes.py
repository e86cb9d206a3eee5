"""Turns a template's tree into regex source."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache

from .syntax import END, SPACE, Choice, Look, Raw, Reference, Repeat, Sequence, Slot, Tree, Words
from .vocabulary import Vocabulary

_NOT_INSIDE_WORD = r"(?:(?<!\w)|(?!\w))"
_OPEN_GROUP = re.compile(r"\(\?P<(\w+)>\.\+\?\)")
_LONGEST_INNER_SLOT = 200
_MOST_REPEATS = 8


class RegexWriter:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        spelling = vocabulary.spelling
        self._edge = _NOT_INSIDE_WORD if spelling.spaced else ""
        self._characters = {" ": r"\s+" if spelling.spaced else r"\s*"} | {
            letter: f"(?:{re.escape(letter)}|{re.escape(stand_in)})" for letter, stand_in in spelling.stand_ins.items()
        }
        self._reference = cache(self._of_reference)

    def source(self, tree: Tree) -> str:
        body = self._write(tree, last=True)
        # Free text that ends a template runs to the end of the scope; its type then cuts it back.
        to_the_end = "".join(f"(?({name}){END.source})" for name in dict.fromkeys(_OPEN_GROUP.findall(body)))
        return f"{self._edge}{body}{to_the_end}{self._edge}"

    def _write(self, tree: Tree, last: bool) -> str:
        if isinstance(tree, Words):
            return "".join(map(self._character, tree.text.lower()))
        if isinstance(tree, Raw):
            return tree.source + self._edge if tree is SPACE else tree.source
        if isinstance(tree, Sequence):
            final = max((i for i, item in enumerate(tree.items) if not _is_optional(item)), default=0)
            return "".join(self._write(item, last and i >= final) for i, item in enumerate(tree.items))
        if isinstance(tree, Choice):
            return "(?:" + "|".join(self._write(branch, last) for branch in tree.branches) + ")" + "?" * tree.optional
        if isinstance(tree, Reference):
            return self._reference(tree.name, last)
        if isinstance(tree, Slot):
            type_name = self._vocabulary.type_name(tree)
            inner = self._write(tree.pattern, False) if tree.pattern else self._of_type(type_name, last)
            return f"(?P<{tree.name}__{type_name}>{inner})"
        inner = self._write(tree.item, False)
        if isinstance(tree, Look):
            behind = "<" in tree.operator
            return f"({tree.operator}" + (rf"{self._edge}{inner}\s*)" if behind else rf"\s*{inner}{self._edge})")
        assert isinstance(tree, Repeat)
        return rf"(?:\s*{self._edge}{inner}){{1,{_MOST_REPEATS}}}"

    def _character(self, character: str) -> str:
        return self._characters.get(character) or re.escape(character)

    def _of_reference(self, name: str, last: bool) -> str:
        if name in self._vocabulary.macros:
            return f"(?:{self._write(self._vocabulary.tree(self._vocabulary.macros[name]), last)})"
        return self._trie({form.lower() for form in self._vocabulary.lexicon(name).forms}) or "(?!)"

    def _trie(self, forms: Iterable[str]) -> str:
        """Alternatives that share their beginnings, longest first: quicker to compile and to match."""
        tails: dict[str, list[str]] = {}
        for form in sorted(forms):
            tails.setdefault(form[:1], []).append(form[1:])
        may_end = tails.pop("", None) is not None
        branches = [self._character(head) + self._trie(rest) for head, rest in tails.items()]
        if not branches or (len(branches) == 1 and not may_end):
            return "".join(branches)
        return "(?:" + "|".join(branches) + ")" + "?" * may_end

    def _of_type(self, name: str, last: bool) -> str:
        vocabulary = self._vocabulary
        if name not in vocabulary.types:
            return self._reference(name, False)
        fields = vocabulary.types[name]
        if "pattern" in fields:
            return self._write(vocabulary.tree(fields["pattern"]), False)
        parse = fields.text("parse", "text")
        if parse != "text":
            return vocabulary.numbers.money_source if parse == "money" else vocabulary.numbers.number_source
        return ".+?" if last else f".{{1,{fields.integer('longest', _LONGEST_INNER_SLOT)}}}?"


def _is_optional(tree: Tree) -> bool:
    return isinstance(tree, Look) or (isinstance(tree, Raw | Choice) and tree.optional)
