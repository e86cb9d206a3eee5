"""Works out which literals a text must hold for a template to match it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from ..text.cleaning import fold
from .prefilter import Need, digits_in_a_row
from .regex_needs import regex_needs
from .syntax import END, SPACE, START, Choice, Look, Raw, Reference, Repeat, Sequence, Slot, Tree, Words
from .vocabulary import Vocabulary

_MOST_WORDINGS = 24
_A_SPACE = (" ",)


def _joined(starts: tuple[str, ...], ends: tuple[str, ...]) -> tuple[str, ...]:
    return tuple([start + end for start in starts for end in ends])


def _is_edge(neighbours: tuple[Tree, ...], outside: bool) -> bool:
    for item in neighbours:
        if not isinstance(item, Look):
            return item is SPACE or item is START or item is END
    return outside


class Anchors:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._spelling = vocabulary.spelling
        self._reference = cache(self._of_reference)
        self._type = cache(self._of_type)
        self._words = cache(lambda text, left, right: self.of_forms([text], left, right))
        self._raw = cache(lambda source: regex_needs(source, self.either))
        self._reference_wordings = cache(self._wordings_of_reference)
        self.rarity = cache(self._rarity)

    def forget(self) -> None:
        """Frees what was kept to make working out needs quick."""
        for cached in (self._reference, self._type, self._words, self._raw, self._reference_wordings, self.rarity):
            cached.cache_clear()

    def needs(self, tree: Tree, left: bool = True, right: bool = True) -> list[Need]:
        """`left` and `right` say whether the tree starts and ends at the edge of a word."""
        if isinstance(tree, Words):
            return self._words(tree.text, left, right)
        if isinstance(tree, Raw):
            return [] if tree.optional else self._raw(tree.source)
        if isinstance(tree, Sequence):
            return self._of_sequence(tree.items, left, right)
        if isinstance(tree, Choice):
            if tree.optional:
                return []
            return self.either([self.needs(branch, left, right) for branch in tree.branches])
        if isinstance(tree, Reference):
            return self._reference(tree.name, left, right)
        if isinstance(tree, Slot):
            of_type = self._type(self._vocabulary.type_name(tree), tree.pattern is None, left, right)
            return of_type if tree.pattern is None else of_type + self.needs(tree.pattern, left, right)
        if isinstance(tree, Look):
            ahead = tree.operator == "?="
            return self.needs(tree.item, left or not ahead, right or ahead) if tree.operator.endswith("=") else []
        assert isinstance(tree, Repeat)
        return self.needs(tree.item, left, right)

    def _of_sequence(self, items: tuple[Tree, ...], left: bool, right: bool) -> list[Need]:
        """Neighbours with few wordings are joined, since "work at" is much rarer than "work" and "at" apart."""
        wordings = [_A_SPACE if item is SPACE else self._wordings(item) for item in items]
        needs, start = [], 0
        while start < len(items):
            forms, end = wordings[start], start + 1
            while forms and end < len(items) and 0 < len(forms) * len(wordings[end]) <= _MOST_WORDINGS:
                forms, end = _joined(forms, wordings[end]), end + 1
            if forms is not _A_SPACE:
                edges = _is_edge(items[:start][::-1], left), _is_edge(items[end:], right)
                needs += self.of_forms(forms, *edges) if end > start + 1 else self.needs(items[start], *edges)
            start = end
        return needs

    def _wordings(self, tree: Tree) -> tuple[str, ...]:
        """Every text that the tree matches, if it is plain words with few of them; else none."""
        if isinstance(tree, Words):
            return (tree.text,)
        if isinstance(tree, Reference):
            return self._reference_wordings(tree.name)
        if not isinstance(tree, Choice | Sequence):
            return _A_SPACE if tree is SPACE else ()
        is_choice = isinstance(tree, Choice)
        forms: tuple[str, ...] = ("",) if not isinstance(tree, Choice) or tree.optional else ()
        for part in tree.branches if isinstance(tree, Choice) else tree.items:
            more = self._wordings(part)
            if not more or len(forms := forms + more if is_choice else _joined(forms, more)) > _MOST_WORDINGS:
                return ()
        return forms

    def _wordings_of_reference(self, name: str) -> tuple[str, ...]:
        if name in self._vocabulary.macros:
            return self._wordings(self._vocabulary.tree(self._vocabulary.macros[name]))
        forms = self._vocabulary.lexicon(name).forms
        return tuple(forms) if len(forms) <= _MOST_WORDINGS else ()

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
        # Respelled in one go, since a language has tens of thousands of forms and start-up waits for them.
        respelled = self._spelling.respell("\0".join(forms).lower()).split("\0")
        literals = frozenset([self._literal(form, left, right) for form in respelled])
        return [] if "" in literals else [literals]

    def _rarity(self, need: Need) -> tuple[int, int]:
        """A need is as common as its commonest literal; short ones and the language's small words are common."""
        common, words = self._vocabulary.common_words, list(map(str.strip, need))
        return 0 if not common.isdisjoint(words) else min(8, *map(len, words)), -len(need)

    def _literal(self, respelled: str, left: bool, right: bool) -> str:
        """Empty if the text requires nothing."""
        is_plain = respelled.replace(" ", "").isalnum() and "  " not in respelled
        words = respelled if is_plain else fold(respelled)
        if not (bare := words.strip()):
            return respelled.strip()[:1]
        if not self._spelling.spaced:
            return bare.replace(" ", "")
        return f"{' ' * (left or words[0] == ' ')}{bare}{' ' * (right or words[-1] == ' ')}"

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
            words = self.of_forms(vocabulary.numbers.first_words, left, False)
            needs += [frozenset([digits_in_a_row(1)]).union(*words)]
        if "require" in fields:
            needs += self.needs(vocabulary.tree(fields["require"]), False, False)
        tests = [lexicon for test in ("is", "means", "has", "pick") for lexicon in fields.texts(test)]
        if tests and "or_like" not in fields:
            whole = left and right
            needs += self.either(self._reference(lexicon, whole, whole) for lexicon in tests)
        return needs
