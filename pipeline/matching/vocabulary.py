"""What a language's templates can refer to: macros, lexicons, slot types and numbers."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from ..text.numbers import NumberGrammar
from .lexicon import Lexicon, Spelling
from .schema import Fields, Node, suggestion
from .syntax import Choice, Slot, Tree, parse


def read_tree(node: Node) -> Tree:
    """A template, or a list of them as alternatives."""
    trees = []
    for item in node.items():
        try:
            trees.append(parse(item.text().strip()))
        except ValueError as error:
            item.fail(str(error))
    if not trees:
        node.fail("the list is empty")
    return trees[0] if len(trees) == 1 else Choice(tuple(trees))


@dataclass
class Vocabulary:
    spelling: Spelling
    numbers: NumberGrammar
    common_words: frozenset[str]
    macros: dict[str, Node] = field(default_factory=dict)
    lexicons: dict[str, Lexicon] = field(default_factory=dict)
    types: dict[str, Fields] = field(default_factory=dict)
    _trees: dict[Node, Tree] = field(default_factory=dict)

    def tree(self, node: Node) -> Tree:
        if node not in self._trees:
            self._trees[node] = read_tree(node)
        return self._trees[node]

    def lexicon(self, name: str) -> Lexicon:
        if name not in self.lexicons:
            raise ValueError(f"unknown macro or lexicon {name!r}{suggestion(name, [*self.macros, *self.lexicons])}")
        return self.lexicons[name]

    def type_name(self, slot: Slot) -> str:
        """A slot has the type it names, else the type of its own name, else plain text."""
        if slot.type is None:
            return slot.name if slot.name in self.types else "text"
        if slot.type not in self.types and slot.type not in self.lexicons:
            known = [*self.types, *self.lexicons]
            raise ValueError(f"unknown type or lexicon {slot.type!r}{suggestion(slot.type, known)}")
        return slot.type


@contextmanager
def blamed_on(node: Node) -> Iterator[None]:
    """Gives a fault in a template the file and line of its node."""
    try:
        yield
    except ValueError as error:
        node.fail(str(error))
    except RecursionError:
        node.fail("a macro or type refers to itself")
