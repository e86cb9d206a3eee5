"""Works out which literals a text must hold for a template to match it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from ..text.cleaning import fold
from .prefilter import Need
from .syntax import END, SPACE, START, Choice, Look, Raw, Reference, Repeat, Sequence, Slot, Tree, Words
from .vocabulary import Vocabulary


class Anchors:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._spelling = vocabulary.spelling
        self._reference = cache(self._of_reference)
        self._type = cache(self._of_type)
        self._words = cache(self._of_words)
        self.rarity = cache(self._rarity)

    def needs(self, tree: Tree, left: bool = True, right: bool = True) -> list[Need]:
        """`left` and `right` say whether the tree starts and ends at the edge of a word."""
        if isinstance(tree, Words):
            return self._words(tree.text, left, right)
        if isinstance(tree, Raw):
            return []
        if isinstance(tree, Sequence):
            edges = [left, *(item is SPACE or item is START or item is END for item in tree.items), right]
            return [n for i, item in enumerate(tree.items) for n in self.needs(item, edges[i], edges[i + 2])]
        if isinstance(tree, Choice):
            if tree.optional:
                return []
            return self.either(self.needs(branch, left, right) for branch in tree.branches)
        if isinstance(tree, Reference):
            return self._reference(tree.name, left, right)
        if isinstance(tree, Slot):
            of_type = self._type(self._vocabulary.type_name(tree), tree.pattern is None, left, right)
            return of_type if tree.pattern is None else of_type + self.needs(tree.pattern, left, right)
        if isinstance(tree, Look):
            ahead = tree.operator == "?="
            return self.needs(tree.item, not ahead, ahead) if tree.operator.endswith("=") else []
        assert isinstance(tree, Repeat)
        return self.needs(tree.item, left, right)

    def either(self, branches: Iterable[list[Need]]) -> list[Need]:
        """What holds whichever branch matches: the rarest need of one of them, and the second rarest."""
        ranked = [needs if len(needs) < 2 else sorted(needs, key=self.rarity) for needs in branches]
        if not ranked or not all(ranked):
            return []
        rarest = frozenset().union(*(needs[-1] for needs in ranked))
        if all(len(needs) == 1 for needs in ranked):
            return [rarest]
        return [rarest, frozenset().union(*(needs[-min(2, len(needs))] for needs in ranked))]

    def of_forms(self, forms: Iterable[str], left: bool = True, right: bool = True) -> list[Need]:
        literals = set()
        for form in forms:
            if not (found := self._literals(form, left, right)):
                return []
            literals.add(found[0] if len(found) == 1 else max(found, key=len))
        return [frozenset(literals)] if literals else []

    def _rarity(self, need: Need) -> tuple[int, int]:
        """A need is as common as its commonest literal; short ones and the language's small words are common."""
        common, words = self._vocabulary.common_words, [literal.strip() for literal in need]
        return 0 if not common.isdisjoint(words) else min(5, *map(len, words)), -len(need)

    def _literals(self, text: str, left: bool, right: bool) -> list[str]:
        folded = self._spelling.respell(text.lower())
        if not folded.isalnum():
            folded = fold(folded)
        if not self._spelling.spaced or not folded.strip():
            return folded.split()
        # A stand-in of nothing at either end, such as an apostrophe, leaves no sure edge there.
        left, right = left and text[0].isalnum(), right and text[-1].isalnum()
        return [f"{' ' * left}{folded}{' ' * right}"]

    def _of_words(self, text: str, left: bool, right: bool) -> list[Need]:
        return [frozenset([literal]) for literal in self._literals(text, left, right)]

    def _of_reference(self, name: str, left: bool, right: bool) -> list[Need]:
        if name in self._vocabulary.macros:
            return self.needs(self._vocabulary.tree(self._vocabulary.macros[name]), left, right)
        return self.of_forms(self._vocabulary.lexicon(name).forms, left, right)

    def _of_type(self, name: str, with_pattern: bool, left: bool, right: bool) -> list[Need]:
        vocabulary = self._vocabulary
        if name not in vocabulary.types:
            return self._reference(name, left, right)
        fields, needs = vocabulary.types[name], []
        if "pattern" in fields:
            needs += self.needs(vocabulary.tree(fields["pattern"]), left, right) if with_pattern else []
        elif with_pattern and fields.text("parse", "text") != "text":
            digits, words = vocabulary.numbers.anchors[:10], vocabulary.numbers.anchors[10:]
            needs += [frozenset(digits).union(*self.of_forms(words, left, False))]
        if "require" in fields:
            needs += self.needs(vocabulary.tree(fields["require"]), False, False)
        tests = [lexicon for test in ("is", "means", "has", "pick") for lexicon in fields.texts(test)]
        if tests and "or_like" not in fields:
            whole = left and right
            needs += self.either(self._reference(lexicon, whole, whole) for lexicon in tests)
        return needs
