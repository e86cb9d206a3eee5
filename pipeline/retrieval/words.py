"""Turns text into search terms. A query is too short to show its language, so a word is read in all that fit."""

from __future__ import annotations

import re
from functools import lru_cache

from ..matching.lexicon import read_entries
from ..matching.library import Library
from ..text.cleaning import clean

_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?|\d+")
_GROUP_MARK = re.compile(r"(?<=\d)[.,](?=\d{3}(?!\d))")
_LONGEST_WORD, _LONGEST_ENDING = 40, 7


class Words:
    """The `search` settings, with each language's endings and common words."""

    def __init__(self, library: Library) -> None:
        self._library, settings = library, library.settings("search")
        unspaced = [profile.script.pattern for profile in library.profiles.values() if not profile.spelling.spaced]
        self._unspaced_run = re.compile(f"((?:{'|'.join(unspaced) or '(?!)'})+)")
        self.forms = lru_cache(maxsize=20_000)(self._forms)
        """A word, and what is left of it without each ending that it could have."""
        self._endings = {library.respell(ending) for ending in read_entries(settings["endings"])}
        common = [word for profile in library.profiles.values() for word in profile.common_words]
        self.ignored = frozenset(self.split(" ".join([*common, *read_entries(settings["ignored"])])))
        self.speaker = frozenset(self.split(" ".join(read_entries(settings["speaker"]))))
        self.compounding = frozenset(read_entries(settings["compounding"]))
        self._topics: dict[str, list[str]] = {}
        for group in ("topics", "more_topics"):
            for topic, node in settings.mapping(group).items():
                for word in self.split(" ".join(read_entries(node))):
                    self._topics.setdefault(word, []).append(topic)

    def as_written(self, text: str) -> list[str]:
        text = _GROUP_MARK.sub("", clean(text))
        # A particle can follow a word of another script with no space between.
        return _WORD.findall(text if text.isascii() else self._unspaced_run.sub(r" \1 ", text))

    def split(self, text: str) -> list[str]:
        words = (self._library.respell(word.casefold())[:_LONGEST_WORD] for word in self.as_written(text))
        return list(filter(None, words))

    def is_unspaced(self, word: str) -> bool:
        return not word.isascii() and bool(self._unspaced_run.match(word))

    def topics(self, word: str) -> list[str]:
        """The kinds, predicates, tags and values that are searched for by this word."""
        return self._topics.get(word, [])

    def _forms(self, word: str) -> tuple[str, ...]:
        unspaced = self.is_unspaced(word)
        forms = [word]
        for cut in range(max(1 if unspaced else 3, len(word) - _LONGEST_ENDING), len(word)):
            if word[cut:] in self._endings:
                forms.append(word[:cut])
                if not unspaced and cut > 3 and word[cut - 1] == word[cut - 2]:  # running, katten
                    forms.append(word[: cut - 1])
        return tuple(forms)


@lru_cache(maxsize=8)
def search_words(library: Library) -> Words:
    return Words(library)
