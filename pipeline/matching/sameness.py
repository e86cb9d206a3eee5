"""When two values are the same, and which memories take each other's place."""

from __future__ import annotations

import re
from collections.abc import Hashable
from datetime import UTC, datetime
from functools import lru_cache

from ..model import Candidate, Memory, Value
from ..text.cleaning import words_of
from .kinds import Kind
from .language import Language
from .library import Library
from .reading import Reading

Key = tuple[Hashable, ...]

_TOKEN = re.compile(r"\d+(?:[.,]\d+)+|[^\W_]+[+#]*|[^\w\s!-#&-)*,-/:;?\[-`{-~–—…“”]")
_NEGATION = "¬"
_LEAP_YEAR = datetime(2000, 1, 1, tzinfo=UTC)


def key_of(library: Library, thing: Candidate | Memory) -> Key:
    """Memories with one key are versions of one thing. A text and its opposite share a key."""
    kind, slots = library.kind_of(thing), thing.slots
    identity = []
    for group in kind.identity:
        slot = next((name for name in group if name in slots), None)
        form = _form(library, kind, slot, slots[slot], thing.language) if slot else ""
        identity.append(form.replace(_NEGATION, "") or form)
    return kind.name, min(kind.variant, kind.opposite or kind.variant), thing.entity_id, kind.side(slots), *identity


def differing(library: Library, old: Memory, new: Candidate | Memory) -> list[str]:
    """The slots that both fill, with different values."""
    kind = library.kind_of(new)

    def same(slot: str) -> bool:
        pair = [(thing.slots[slot], thing.language) for thing in (old, new)]
        if pair[0][0] == pair[1][0] or len({_form(library, kind, slot, *side) for side in pair}) == 1:
            return True
        if kind.slots[slot].type != "yearly_date":
            return False
        first, second = (_day_of_year(library, str(text), code) for text, code in pair)
        return first is not None and first == second

    return [slot for slot in new.slots if slot in old.slots and slot != "subject" and not same(slot)]


def names_in_part(library: Library, old: Memory, said: Candidate) -> bool:
    """Whether what was said is some of the memory's words, as "dog" is of "dog named Rex", where its kind allows it."""
    kind = library.kind_of(said)

    def words(thing: Candidate | Memory) -> set[str]:
        return {word for group in kind.identity for slot in group for word in words_of(str(thing.slots.get(slot, "")))}

    return kind.known_by_part and kind is library.kind_of(old) and set() < words(said) <= words(old)


def are_opposites(library: Library, one: Candidate | Memory, other: Candidate | Memory) -> bool:
    """For instructions of different kinds, where one keeps its verb only in its quote: "always show …"."""

    def gists(thing: Candidate | Memory) -> set[str]:
        texts = (thing.trigger, str(next(iter(thing.slots.values()), "")))
        return {_gist(text, language_of(library, text, thing.language)) for text in texts if text}

    return any(
        a != b and a.replace(_NEGATION, "") == b.replace(_NEGATION, "") for a in gists(one) for b in gists(other)
    )


def relation_of(library: Library, word: str) -> str | None:
    """The relation that a word names, in any language."""
    for code in library.recogniser.scores(word):
        if (lexicon := library.language(code).lexicons.get("relations")) and (found := lexicon.value(word)):
            return found
    return None


def language_of(library: Library, text: str, code: str = "") -> Language:
    """The named language if there is one, else the likeliest."""
    if code not in library.profiles:
        scores = library.recogniser.scores(text)
        code = max(scores, key=scores.__getitem__, default=next(iter(library.profiles)))
    return library.language(code)


def stem(word: str, language: Language) -> str:
    """A lower-case word without its longest ending, if enough of it is left."""
    endings, least = language.lexicons.get("endings"), 4 if language.profile.spelling.spaced else 2
    cuts = range(max(least, len(word) - 6), len(word)) if endings else ()
    return next((word[:cut] for cut in cuts if endings and word[cut:] in endings.forms), word)


def _form(library: Library, kind: Kind, slot: str, value: Value, code: str) -> str:
    slot_type, text = kind.slots[slot].type, str(value)
    if slot_type == "relation" and (relation := relation_of(library, text)):
        return relation
    if slot_type in ("text", "relation"):
        return _gist(text, language_of(library, text, code)) or text
    if slot_type in ("name", "yearly_date"):
        return "".join(_TOKEN.findall(library.respell(text.casefold()))) or text
    return text


@lru_cache(maxsize=4096)
def _gist(text: str, language: Language) -> str:
    """What is left of free text without filler words and endings, and with every negation alike."""
    text, spelling = text.lower(), language.profile.spelling
    edits = []
    for name in ("negators", "filler_words", "synonyms"):
        lexicon = language.lexicons.get(name)
        for start, end in lexicon.find(text) if lexicon else ():
            if lexicon and not text[end : end + 1].isalnum():
                word = {"negators": _NEGATION, "filler_words": ""}.get(name, lexicon.value(text[start:end]))
                edits.append((start, -end, text[start:end] if word is None else word))
    pieces, position = [], 0
    for start, negated_end, word in sorted(edits, key=lambda edit: edit[:2]):
        if start >= position:
            pieces += [text[position:start], word, " "]
            position = -negated_end
    words = _TOKEN.findall("".join([*pieces, text[position:]]))
    gist = spelling.respell("".join(stem(word, language) for word in words))
    # One negation means the same wherever the language puts it; with more, their places matter.
    return _NEGATION + gist.replace(_NEGATION, "") if gist.startswith(_NEGATION) or gist.endswith(_NEGATION) else gist


def _day_of_year(library: Library, text: str, code: str) -> tuple[int, int] | None:
    reading = Reading(text, language_of(library, text, code))
    day = reading.date(reading.whole, _LEAP_YEAR)
    return (day.month, day.day) if day else None
