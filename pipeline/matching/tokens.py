"""spaCy token patterns. spaCy is imported only when a text gets past the prefilter to one of them."""

from __future__ import annotations

import re
import threading
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from ..model import Span
from .prefilter import Need, Prefilter
from .schema import Node
from .syntax import Slot
from .template import Compiler, RawMatch
from .vocabulary import blamed_on

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.matcher import Matcher

_SPACY_LOCK = threading.RLock()  # A vocabulary is not safe to share between threads.
_NEEDS_A_MODEL = {"LEMMA", "POS", "TAG", "DEP", "MORPH", "ENT_TYPE"}
_LONGEST_TEXT = 1000  # spaCy lists every way to match a repeat, which grows faster than the text.


@cache
def _blank_pipeline(code: str) -> Language:
    import spacy

    try:
        return spacy.blank(code)
    except ImportError:
        return spacy.blank("xx")


class TokenPattern:
    """A spaCy Matcher pattern whose tokens may also name a `slot` to fill and a `lexicon` to be in."""

    def __init__(self, compiler: Compiler, prefilter: Prefilter, node: Node, language: str, token_regex: str) -> None:
        self.node, self._language, self._token_regex = node, "xx" if token_regex else language, token_regex
        self._tokens: list[dict[str, Any]] = []
        self._slots: list[tuple[str, str] | None] = []
        self.needs: list[Need] = []
        for token in node.items():
            with blamed_on(token):
                self._read_token(compiler, token)
        self.prefilter, self.mask = prefilter, 0
        prefilter.patterns.append(self)
        compiler.patterns.append(self)

    def _read_token(self, compiler: Compiler, node: Node) -> None:
        fields, vocabulary = node.mapping(), compiler.vocabulary
        if unavailable := _NEEDS_A_MODEL & set(fields):
            node.fail(f"{min(unavailable)} needs a trained model; match on LOWER or on a lexicon")
        name, _, type_name = fields.pop("slot").text().partition(":") if "slot" in fields else ("", "", "")
        self._slots.append((name, vocabulary.type_name(Slot(name, type_name or None, None))) if name else None)
        lexicons = fields.pop("lexicon").texts() if "lexicon" in fields else ()
        token = {key: _typed(key, value) for key, value in fields.items()}
        if lexicons:
            token["LOWER"] = {"IN": [form.lower() for name in lexicons for form in vocabulary.lexicon(name).forms]}
        self._tokens.append(token)
        wanted = token.get("LOWER") or token.get("ORTH") or token.get("TEXT")
        forms = [wanted] if isinstance(wanted, str) else wanted.get("IN", []) if isinstance(wanted, dict) else []
        if token.get("OP", "+") == "+":
            self.needs += compiler.anchors.of_forms(forms)

    @cached_property
    def _matcher(self) -> Matcher:
        from spacy.matcher import Matcher

        matcher = Matcher(_blank_pipeline(self._language).vocab, validate=True)
        with blamed_on(self.node):
            matcher.add("rule", [self._tokens])
        return matcher

    def compile(self) -> set[str]:
        with _SPACY_LOCK:
            self.first("", 0)
        return {slot[0] for slot in self._slots if slot}

    def first(self, text: str, start: int) -> RawMatch | None:
        if len(text) > _LONGEST_TEXT:
            return None
        with _SPACY_LOCK:
            from spacy.tokens import Doc

            nlp, matcher = _blank_pipeline(self._language), self._matcher
            with nlp.memory_zone():  # Or the vocabulary would keep every word it has ever seen.
                if self._token_regex:
                    spans = [word.span() for word in re.finditer(self._token_regex, text) if word[0]]
                    doc = Doc(nlp.vocab, words=[text[left:right] for left, right in spans])
                else:
                    doc = nlp.make_doc(text)
                    spans = [(token.idx, token.idx + len(token)) for token in doc]
                matches: Any = matcher(doc, with_alignments=True)
        later = [(first, -stop, places) for _, first, stop, places in matches if spans[first][0] >= start]
        if not later:
            return None
        first, negated_stop, places = min(later)
        captured: dict[tuple[str, str], Span] = {}
        for (left, right), place in zip(spans[first:], places, strict=False):
            if slot := self._slots[place]:
                captured[slot] = (captured.get(slot, (left, right))[0], right)
        whole = (spans[first][0], spans[-negated_stop - 1][1])
        return RawMatch(whole, [(*slot, span) for slot, span in captured.items()])


def _typed(key: str, node: Node) -> Any:
    if key.startswith(("IS_", "LIKE_")) and key not in ("IS_SUBSET", "IS_SUPERSET"):
        return node.flag()
    if key == "LENGTH":
        return {test: size.integer() for test, size in node.mapping().items()} if node.is_mapping else node.integer()
    return node.plain()
