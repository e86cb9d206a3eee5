"""Ranks the known people whom a name or a relation word could mean."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from weakref import WeakKeyDictionary

from ..markdown.notebook import Notebook
from ..markdown.page import Page
from ..markdown.person_page import PEOPLE
from ..markdown.timeline import unmarked
from ..matching.lexicon import Lexicon, Spelling, read_entries
from ..matching.library import Library
from ..matching.sameness import relation_of
from ..model import SPEAKER
from ..text.cleaning import words_of

CLEAR_LEAD = 30
FULL_NAME, NICKNAME, RELATION, FIRST_NAME, SHORT_FORM, WIDER_RELATION = 100, 90, 80, 70, 60, 50
_SHORTEST_PREFIX = 3
_ACCENT_OR_HYPHEN = re.compile(r"[\u0300-\u036f-]")

Name = tuple[str, ...]
"""A name's words, folded."""


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    path: str
    words: Name
    nicknames: frozenset[Name]
    relations: frozenset[str]
    relation_word: str
    unnamed: bool
    """Known only by a relation word."""


class Directory:
    """The conventions for names, from the `people` settings."""

    def __init__(self, library: Library) -> None:
        self._library, settings = library, library.settings("people")
        self._suffixes = sorted(read_entries(settings["suffixes"]), key=len, reverse=True)
        self._titles = frozenset(read_entries(settings["titles"]))
        self._family_names = tuple(read_entries(settings["family_names"]))
        self._possessives = frozenset(read_entries(settings["possessives"]))
        self._exact_relations = Lexicon(Spelling())
        self._exact_relations.extend(settings["exact_relations"])
        covers = {wide: frozenset(read_entries(node)) for wide, node in settings.mapping("covers").items()}
        self._covers = {(wide, narrow) for wide, narrows in covers.items() for narrow in narrows}
        self._only_one = frozenset(read_entries(settings["only_one"]))
        self.many, self._kin = (
            frozenset(name for wide in read_entries(settings[key]) for name in (wide, *covers.get(wide, ())))
            for key in ("many", "kin")
        )
        self._short_forms = {
            (library.respell(short), library.respell(full))
            for full, shorts in settings.mapping("short_forms").items()
            for short in read_entries(shorts)
        }
        self._people: WeakKeyDictionary[Page, tuple[int, Person]] = WeakKeyDictionary()

    def words(self, name: str) -> Name:
        letters = unicodedata.normalize("NFD", self._library.respell(name.casefold()))
        words = unicodedata.normalize("NFC", _ACCENT_OR_HYPHEN.sub("", letters))
        return tuple(word for word in words_of(words) if word not in self._titles) or (words,)

    def without_possessive(self, words: str) -> str:
        first, _, rest = words.partition(" ")
        return rest if rest and first.casefold() in self._possessives else words

    def relation(self, word: str) -> str | None:
        bare = self.without_possessive(word)
        return self._exact_relations.value(bare) or relation_of(self._library, bare)

    def may_be(self, relation: str | None, person: Person) -> bool:
        """Whether the person's relation is this one, or a wider or narrower word for it."""
        return any(
            relation == own or (relation, own) in self._covers or (own, relation) in self._covers
            for own in person.relations
        )

    def people(self, notebook: Notebook) -> list[Person]:
        return [self.person(page) for page in notebook.pages(PEOPLE) if page.header["id"] != SPEAKER]

    def person(self, page: Page) -> Person:
        known = self._people.get(page)
        if known is None or known[0] != page.edits:
            self._people[page] = known = page.edits, self._read(page)
        return known[1]

    def _read(self, page: Page) -> Person:
        name, facts = page.header["name"], [entry.memory.slots for entry in unmarked(page.entries)]
        nicknames = [fact["content"] for fact in facts if fact["predicate"] in ("nickname", "name")]
        nicknames += filter(str.strip, page.header["aliases"].split(","))
        own = self.relation(name)
        related = [fact["content"] for fact in facts if fact["predicate"] == "relationship"]
        relations = frozenset(self.relation(word) or word.casefold() for word in related) | ({own} if own else set())
        forms = frozenset(map(self.words, nicknames))
        return Person(
            page.header["id"], name, page.path, self.words(name), forms, relations, "".join(related[:1]), bool(own)
        )

    def rank(
        self,
        people: list[Person],
        mention: str,
        relation: str = "",
        boosts: Mapping[str, float] | None = None,
        tells_apart: bool = False,
    ) -> list[tuple[float, Person]]:
        """Scores from 0 to 100, best first. `relation` is what the mention was called, as in "my sister Anna"."""
        forms = [(self.words(form), self.relation(form) or form.casefold()) for form in self._bare_forms(mention)]
        if any(person.words == forms[0][0] for person in people):  # What looks like a particle is part of the name.
            del forms[1:]
        hinted = relation and (self.relation(relation) or relation.casefold())
        ranked = []
        for person in people:
            score: float = max(self._score(person, words, named) for words, named in forms)
            if score and hinted and not self.may_be(hinted, person):
                # A sister is not also a colleague of the same name.
                clash = person.relations and (tells_apart or not self._kin.isdisjoint({hinted, *person.relations}))
                score = 0 if clash and score < FULL_NAME + (len(person.words) == 1) else score - CLEAR_LEAD
            if score:
                ranked.append((score + (boosts or {}).get(person.id, 0), person))
        # Scores above the top of the scale are shifted down together, so that leads are kept.
        excess = max(0, max((score for score, _ in ranked), default=0) - FULL_NAME)
        return sorted(((max(0, score - excess), person) for score, person in ranked), key=lambda pair: -pair[0])

    def _bare_forms(self, mention: str, strips: int = 2) -> Iterator[str]:
        """The mention, and what is left without particles and honorifics."""
        yield mention
        for suffix in self._suffixes if strips else ():
            if mention.endswith(suffix) and len(bare := mention.removesuffix(suffix).strip()) > 1:
                yield from self._bare_forms(bare, strips - 1)

    def _score(self, person: Person, words: Name, relation: str) -> int:
        if relation in person.relations:
            return RELATION
        for own in person.relations:
            if (relation, own) in self._covers or (own in self._only_one and (own, relation) in self._covers):
                return WIDER_RELATION
        if "".join(words) == "".join(person.words):
            return FULL_NAME
        if words in person.nicknames:
            return NICKNAME
        if person.unnamed:
            return 0
        short, full = sorted((words, person.words), key=lambda name: (len(name), len(name[0])))
        if len(short) > 1 and short[-1] != full[-1] and short != full[: len(short)]:
            return 0
        if short[0] == full[0]:
            return FIRST_NAME if len(short) < len(full) else 0
        if short[0][-1] == full[0][-1] and full[0].removesuffix(short[0]) in self._family_names and len(short[0]) > 1:
            return FIRST_NAME
        return SHORT_FORM if self._is_short_for(words[0], person.words[0]) else 0

    def _is_short_for(self, short: str, full: str) -> bool:
        """Listed as such, or the start of the name and not a name in its own right."""
        if (short, full) in self._short_forms:
            return True
        if len(short) < _SHORTEST_PREFIX or not full.startswith(short) or not short.isascii():
            return False
        return short not in self._first_names and full != f"{short}a"

    @cached_property
    def _first_names(self) -> frozenset[str]:
        lexicons = [language.lexicons.get("first_names") for language in self._library.languages()]
        return frozenset(self.words(name)[0] for lexicon in lexicons if lexicon for name in lexicon.forms)


@lru_cache(maxsize=8)
def directory(library: Library) -> Directory:
    return Directory(library)


def is_clear(ranked: list[tuple[float, Person]]) -> bool:
    return len(ranked) == 1 or ranked[0][0] - ranked[1][0] >= CLEAR_LEAD
