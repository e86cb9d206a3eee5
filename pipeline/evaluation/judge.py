"""The matching rule: whether a saved memory is the labelled one. docs/benchmarking.md states it in words."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from ..matching.library import Library
from ..matching.schema import Node
from .labels import NUMERIC, Label, slots_of

_NUMBER_TOLERANCE = 0.005
_NAME_LIKENESS, _SHORT_TEXT_LIKENESS, _LONG_TEXT_LIKENESS = 0.9, 0.8, 0.7
_SHORT_TEXT = 12
_EXTRA_CHARACTERS, _EXTRA_DENSE_CHARACTERS = 25, 12
_SEPARATORS = re.compile(r"[^\w%]+")
_FIGURE = re.compile(r"\d+")


class Verdict(NamedTuple):
    found: list[tuple[Label, Label]]
    """Each label that was met, with the memory that met it."""
    missed: list[Label]
    wrong: list[Label]


class Judge:
    def __init__(self, library: Library) -> None:
        settings = library.settings("benchmark")
        self._determiners = frozenset(settings.texts("determiners"))
        self._negators = [_regex(node) for node in settings.list("negators")]
        self._dense_script = _regex(settings["dense_script"])
        self._unlabelled = frozenset(settings.texts("unlabelled"))
        self._counts_as = {
            kind: {key: value.text() for key, value in node.mapping(required=["kind"]).items()}
            for kind, node in settings.mapping("counts_as").items()
        }
        exact, never_invented = settings.texts("exact"), settings.texts("never_invented")
        self._types: dict[tuple[str, str], str] = {}
        self._never_invented: set[tuple[str, str]] = set()
        for kind in library.kinds.values():
            for slot, spec in slots_of(kind).items():
                self._types[kind.name, slot] = "exact" if f"{kind.name}.{slot}" in exact else spec.type
                if spec.type in NUMERIC or f"{kind.name}.{slot}" in never_invented:
                    self._never_invented.add((kind.name, slot))

    def weigh(self, expect: Sequence[Label], allow: Sequence[Label], saved: Iterable[Label]) -> Verdict:
        """Each label takes the first memory that matches it. What is left is wrong, unless it is allowed."""
        ignored = self._unlabelled - {label["kind"] for label in expect}
        spare = [memory for memory in saved if memory["kind"] not in ignored]
        verdict = Verdict([], [], [])
        for label in expect:
            index = next((index for index, memory in enumerate(spare) if self.matches(label, memory)), None)
            if index is None:
                verdict.missed.append(label)
            else:
                verdict.found.append((label, spare.pop(index)))
        verdict.wrong.extend(m for m in spare if not any(self.matches(label, m, partial=True) for label in allow))
        return verdict

    def matches(self, label: Label, memory: Label, partial: bool = False) -> bool:
        return not self.differences(label, memory, partial)

    def differences(self, label: Label, memory: Label, partial: bool = False) -> list[str]:
        """The slots in which the memory fails the label, or just `kind`. A partial label may leave out any slot."""
        label, memory = self._canonical(label), self._canonical(memory)
        kind = label["kind"]
        if kind != memory["kind"]:
            return ["kind"]
        unmet = [
            slot
            for slot, wanted in label.items()
            if slot not in memory or not self._agree(self._types.get((kind, slot), "exact"), wanted, memory[slot])
        ]
        invented = [slot for slot in memory if slot not in label and (kind, slot) in self._never_invented]
        return unmet if partial else unmet + invented

    def _canonical(self, memory: Label) -> Label:
        if (names := self._counts_as.get(memory["kind"])) is None:
            return memory
        return {names.get(slot, slot): value for slot, value in memory.items() if slot != "kind"} | {
            "kind": names["kind"]
        }

    def _agree(self, slot_type: str, wanted: Any, held: Any) -> bool:
        if slot_type in NUMERIC:
            try:
                return abs(float(wanted) - float(held)) < _NUMBER_TOLERANCE
            except (TypeError, ValueError, OverflowError):
                return False
        if slot_type == "list" and isinstance(held, tuple | list):
            return len(wanted) == len(held) and all(
                self._agree("text", *pair) for pair in zip(wanted, held, strict=True)
            )
        if slot_type in ("name", "text", "relation"):
            return self._alike(self._bare(wanted), self._bare(held), is_name=slot_type != "text")
        return bool(wanted == held)

    def _bare(self, value: object) -> str:
        words = _SEPARATORS.sub(" ", unicodedata.normalize("NFKC", str(value)).casefold()).split()
        return " ".join(words[1:] if len(words) > 1 and words[0] in self._determiners else words)

    def _alike(self, wanted: str, held: str, is_name: bool) -> bool:
        if wanted.replace(" ", "") == held.replace(" ", ""):
            return True
        if not held or self._is_negated(wanted) != self._is_negated(held):
            return False
        if _figures_clash(wanted, held) or _only_word_is_absent(wanted, held):
            return False
        likeness = SequenceMatcher(a=wanted, b=held, autojunk=False).ratio()
        if is_name:
            return likeness >= _NAME_LIKENESS
        extra = _EXTRA_DENSE_CHARACTERS if self._dense_script.search(wanted) else _EXTRA_CHARACTERS
        if wanted in held and len(held) - len(wanted) <= extra:
            return True
        return likeness >= (_SHORT_TEXT_LIKENESS if len(wanted) <= _SHORT_TEXT else _LONG_TEXT_LIKENESS)

    def _is_negated(self, text: str) -> bool:
        return any(negator.search(text) for negator in self._negators)


def _figures_clash(one: str, other: str) -> bool:
    ours, theirs = set(_FIGURE.findall(one)), set(_FIGURE.findall(other))
    return bool(ours - theirs and theirs - ours)


def _only_word_is_absent(wanted: str, held: str) -> bool:
    """Single words that merely look alike are different things; an inflection is not."""
    forms = [*held.split(), held.replace(" ", "")]
    return " " not in wanted and not any(form.startswith(wanted) or wanted.startswith(form) for form in forms)


def _regex(node: Node) -> re.Pattern[str]:
    try:
        return re.compile(node.text())
    except re.error as error:
        node.fail(f"bad regex: {error}")
