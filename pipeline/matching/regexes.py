"""Turns a template's tree into regex source."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable
from functools import cache
from itertools import count

from .syntax import END, SPACE, Choice, Look, Raw, Reference, Repeat, Sequence, Slot, Tree, Words
from .vocabulary import Vocabulary

_NOT_INSIDE_WORD = r"(?!(?<=\w)\w)"
_OPEN_GROUP = re.compile(r"\(\?P<(\w+)>\.\+\?\)")
_SLOT_GROUP = re.compile(r"\(\?P<\w+__(?=>)")
_CALL = re.compile(r"\(\?&(d[0-9a-f]{10})\)")
_WIDE = re.compile(r"\(\?&|,\d\d+\}|.{150}", re.DOTALL)
_NOT_FOR_LOOKAHEAD = re.compile(r"\(\?P<|\\K")
_WORTH_SHARING = 400
_LONGEST_INNER_SLOT = 200
_MOST_REPEATS = 8


class RegexWriter:
    """A compact writer defines each long part once and calls it, which keeps a regex within PCRE2's size limit."""

    def __init__(self, vocabulary: Vocabulary, compact: bool = False) -> None:
        self._vocabulary, self._compact = vocabulary, compact
        self._definitions: dict[str, str] = {}
        spelling = vocabulary.spelling
        self._edge = _NOT_INSIDE_WORD if spelling.spaced else ""
        self._characters = {" ": r"\s{1,3}" if spelling.spaced else SPACE.source} | {
            letter: f"(?:{re.escape(letter)}|{re.escape(stand_in)})" for letter, stand_in in spelling.stand_ins.items()
        }
        self._reference = cache(self._of_reference)

    def source(self, tree: Tree, shape: str) -> str:
        """Each slot's group is named `slot__type__number`."""
        numbers = count()
        body = _SLOT_GROUP.sub(lambda group: f"{group[0]}{next(numbers)}", self._write(tree, last=True))
        # Free text that ends a template runs to the end of the scope; its type then cuts it back.
        to_the_end = "".join(f"(?({name}){END.source})" for name in _OPEN_GROUP.findall(body))
        return shape.format(f"{self._edge}{body}{to_the_end}{self._edge}") + self._defined(body)

    def _shared(self, source: str, at_least: int = _WORTH_SHARING) -> str:
        if not self._compact or len(source) < at_least or "(?P<" in source:
            return source
        name = f"d{hashlib.blake2b(source.encode(), digest_size=5).hexdigest()}"
        self._definitions[name] = source
        return f"(?&{name})"

    def _defined(self, body: str) -> str:
        used: dict[str, str] = {}
        waiting = _CALL.findall(body)
        while waiting:
            if (name := waiting.pop()) not in used:
                used[name] = self._definitions[name]
                waiting += _CALL.findall(used[name])
        return "(?(DEFINE)" + "".join(f"(?P<{name}>{source})" for name, source in used.items()) + ")" if used else ""

    def _write(self, tree: Tree, last: bool) -> str:
        if isinstance(tree, Words):
            return "".join(map(self._character, tree.text.lower()))
        if isinstance(tree, Raw):
            return tree.source + self._edge if tree is SPACE else tree.source
        if isinstance(tree, Sequence):
            final = max((i for i, item in enumerate(tree.items) if not _is_optional(item)), default=0)
            sources = [self._write(item, last and i >= final) for i, item in enumerate(tree.items)]
            return "".join(self._glance(tree.items, sources, i) + source for i, source in enumerate(sources))
        if isinstance(tree, Choice):
            return "(?:" + "|".join(self._write(branch, last) for branch in tree.branches) + ")" + "?" * tree.optional
        if isinstance(tree, Reference):
            return self._reference(tree.name, last)
        if isinstance(tree, Slot):
            type_name = self._vocabulary.type_name(tree)
            inner = self._write(tree.pattern, False) if tree.pattern else self._of_type(type_name, last)
            return f"(?P<{tree.name}__{type_name}__>{inner})"
        inner, space = self._write(tree.item, False), SPACE.source
        if isinstance(tree, Look):
            behind = "<" in tree.operator
            return f"({tree.operator}" + (f"{self._edge}{inner}{space})" if behind else f"{space}{inner}{self._edge})")
        assert isinstance(tree, Repeat)
        return f"(?:{self._shared(space + self._edge + inner, 0)}){{1,{_MOST_REPEATS}}}"

    def _glance(self, items: tuple[Tree, ...], sources: list[str], index: int) -> str:
        """A wide lookbehind is tried at each of its lengths, so it pays to see first that what must follow does."""
        if not (self._compact and self._looks_behind(items[index]) and _WIDE.search(sources[index])):
            return ""
        required = next((i for i in range(index + 1, len(items)) if not _is_optional(items[i])), index)
        following = "".join(sources[index + 1 : required + 1])
        return f"(?={following})" if following and not _NOT_FOR_LOOKAHEAD.search(following) else ""

    def _looks_behind(self, tree: Tree) -> bool:
        if isinstance(tree, Reference) and tree.name in self._vocabulary.macros:
            return self._looks_behind(self._vocabulary.tree(self._vocabulary.macros[tree.name]))
        return isinstance(tree, Look) and "<" in tree.operator

    def _character(self, character: str) -> str:
        return self._characters.get(character) or re.escape(character)

    def _of_reference(self, name: str, last: bool) -> str:
        if name in self._vocabulary.macros:
            return self._shared(f"(?:{self._write(self._vocabulary.tree(self._vocabulary.macros[name]), last)})")
        return self._shared(self._trie({form.lower() for form in self._vocabulary.lexicon(name).forms}) or "(?!)")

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
            numbers = vocabulary.numbers
            return self._shared(numbers.money_source if parse == "money" else numbers.number_source)
        return ".+?" if last else f".{{1,{fields.integer('longest', _LONGEST_INNER_SLOT)}}}?"


def _is_optional(tree: Tree) -> bool:
    return isinstance(tree, Look) or (isinstance(tree, Raw | Choice) and tree.optional)
