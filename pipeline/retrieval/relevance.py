"""How well each memory answers a query: rare words count most, and a value counts more than its quote."""

from __future__ import annotations

import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import log
from weakref import WeakKeyDictionary

from ..families.people import SHORT_FORM, Person, directory
from ..markdown.layout import plain
from ..markdown.page import Entry
from ..matching.library import Library
from ..model import SPEAKER, Memory
from .words import Words, search_words

# Where in a memory a term stands.
_VALUE, _TOPIC, _TAG, _QUOTE = 1.0, 0.9, 0.5, 0.3
# How closely it matches a word of the query.
_EXACT, _INFLECTED, _PART, _SHORT_PART = 1.0, 0.8, 0.5, 0.4
_ABOUT_THE_ASKER = 1.25
_SHORTEST_PART, _SHORTEST_REST = 3, 2
_MOST_CHARACTERS, _MOST_WORDS = 2000, 48


@dataclass(frozen=True, slots=True)
class _Terms:
    weights: dict[str, float]
    """Word forms; and "#topic", "@entity id" and "=word of the subject's name"."""
    is_own: bool
    compounds: bool


_TERMS: WeakKeyDictionary[Entry, _Terms] = WeakKeyDictionary()


class Index:
    """Which of some entries hold each term."""

    def __init__(self, library: Library, entries: Sequence[Entry], people: Sequence[Person] = ()) -> None:
        self._library, self._words, self._people = library, search_words(library), list(people)
        self._terms = {entry: _TERMS.get(entry) or _read_terms(library, self._words, entry) for entry in entries}
        self._holders: defaultdict[str, list[Entry]] = defaultdict(list)
        for entry, terms in self._terms.items():
            for term in terms.weights:
                self._holders[term].append(entry)
        self._lines = "\n".join(["", *self._holders, ""])

    def scores(self, query: str) -> dict[Entry, float]:
        """A score above 0 for each entry that matches. Each word of the query counts once, by its best match."""
        words = self._words
        if len(query) > _MOST_CHARACTERS:  # The request in a long message is at one of its ends.
            query = f"{query[-_MOST_CHARACTERS // 10 :]} {query[: _MOST_CHARACTERS - _MOST_CHARACTERS // 10]}"
        asked = {word: written for written in words.as_written(query) for word in words.split(written)}
        own_bonus = _ABOUT_THE_ASKER if words.speaker.intersection(asked) else 1
        scores: dict[Entry, float] = {}
        for word in list(asked)[:_MOST_WORDS]:
            found = [(f"={word}", _EXACT), *((f"#{topic}", _EXACT) for topic in words.topics(word))]
            if word not in words.ignored or len(asked) == 1:
                found += _word_matches(words, word, self._lines)
                found += _people_meant(self._library, self._people, asked[word])
            best = self._best_matches(found, own_bonus)
            rarity = 1 + log(len(self._terms) / len(best)) if best else 0
            for entry, strength in best.items():
                scores[entry] = scores.get(entry, 0) + strength * rarity
        return scores

    def _best_matches(self, found: list[tuple[str, float]], own_bonus: float) -> dict[Entry, float]:
        best: dict[Entry, float] = {}
        for term, closeness in dict(sorted(found)).items():
            for entry in self._holders.get(term, ()):
                terms = self._terms[entry]
                if closeness > _SHORT_PART or terms.compounds:
                    strength = closeness * terms.weights[term] * (own_bonus if terms.is_own else 1)
                    best[entry] = max(strength, best.get(entry, 0))
        return best


def _read_terms(library: Library, words: Words, entry: Entry) -> _Terms:
    memory, weights = entry.memory, {}
    subject = str(memory.slots.get("subject", SPEAKER))
    # The weakest first, so that a term keeps its best weight.
    for text, weight in sorted(_fields(library, memory), key=lambda field: field[1]):
        if text.startswith("#") and weight != _VALUE:
            weights[sys.intern(text)] = weight
        for word in words.split(text):
            for form in words.forms(word):
                weights[form] = max(weights.get(form, 0), weight if form == word else weight * _INFLECTED)
    if subject != SPEAKER:
        weights |= dict.fromkeys([f"@{memory.entity_id}", *(f"={word}" for word in words.split(subject))], _VALUE)
    compounds = not memory.language or memory.language in words.compounding
    _TERMS[entry] = terms = _Terms(weights, subject == SPEAKER, compounds)
    return terms


def _fields(library: Library, memory: Memory) -> Iterator[tuple[str, float]]:
    kind = library.kind_of(memory)
    yield memory.trigger, _QUOTE
    yield from ((f"#{tag}", _TAG) for tag in memory.tags)
    yield f"#{kind.variant or kind.name}", _TOPIC
    if side := kind.side(memory.slots):
        yield f"#{side}", _TOPIC
    for slot, value in memory.slots.items():
        if kind.slots[slot].type == "choice" or slot in ("currency", "language"):
            yield f"#{value}", _TOPIC if any(slot in group for group in kind.needs) else _TAG
        elif slot != kind.variant_slot and not isinstance(value, bool) and (slot, value) != ("subject", SPEAKER):
            yield plain(value), _VALUE


def _word_matches(words: Words, word: str, lines: str) -> Iterator[tuple[str, float]]:
    """The terms that could answer to a word. `lines` holds all the terms there are, one a line."""
    unspaced = words.is_unspaced(word)
    for form in words.forms(word):
        closeness = _EXACT if form == word else _INFLECTED
        yield form, closeness
        yield from ((f"#{topic}", closeness) for topic in words.topics(form))
        if form.isdigit() or len(form) < (2 if unspaced else _SHORTEST_PART):
            continue
        for part in _parts(form, unspaced):
            strength = _PART if unspaced or len(part) > _SHORTEST_PART else _SHORT_PART
            if part not in words.ignored:
                yield part, strength
                yield from ((f"#{topic}", strength) for topic in words.topics(part))
        strength = _PART if unspaced or len(form) > _SHORTEST_PART else _SHORT_PART
        if form not in words.ignored:
            yield from ((compound, strength) for compound in _compounds(form, lines, unspaced))


def _parts(word: str, unspaced: bool) -> list[str]:
    """What a compound could be made of. Where spaces are optional, any two syllables or more could be a word."""
    if unspaced:
        return [word[start:end] for start in range(len(word)) for end in range(start + 2, len(word) + 1)]
    cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
    return [part for cut in cuts for part in (word[:cut], word[cut:])]


def _compounds(part: str, lines: str, unspaced: bool) -> Iterator[str]:
    for found in re.finditer(re.escape(part), lines):
        term = lines[lines.rfind("\n", 0, found.start()) + 1 : lines.find("\n", found.end())]
        at_an_end = len(term) >= len(part) + _SHORTEST_REST and (term.startswith(part) or term.endswith(part))
        if term.isalpha() and (unspaced or at_an_end):
            yield term


def _people_meant(library: Library, people: list[Person], written: str) -> Iterator[tuple[str, float]]:
    """By a relation word, a nickname or, if the word is written as a name, a short form."""
    is_name = written[0].isupper()
    possible = people if is_name else [person for person in people if person.relations or person.nicknames]
    for score, person in directory(library).rank(possible, written) if possible else ():
        if score != SHORT_FORM or is_name:
            yield f"@{person.id}", _EXACT if score > SHORT_FORM else _INFLECTED
