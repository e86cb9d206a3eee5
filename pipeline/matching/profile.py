"""How a language is recognised and written: the little that must be known before its rules are loaded."""

from __future__ import annotations

import re
from dataclasses import dataclass
from string import ascii_letters

from ..text.cleaning import fold, words_of
from .lexicon import Spelling, read_entries
from .schema import Fields

PROFILE_KEYS = ("script", "letters", "common_words", "spaced", "stand_ins", "tokens")
_LATIN = "[a-zA-ZÀ-ɏ]"
_CLEAR_LEAD = 2


@dataclass(frozen=True)
class Profile:
    script: re.Pattern[str]
    letters: re.Pattern[str] | None
    common_words: frozenset[str]
    spelling: Spelling
    token_regex: str

    @classmethod
    def read(cls, fields: Fields) -> Profile:
        def pattern(key: str) -> re.Pattern[str] | None:
            source = fields.text(key)
            # Ignoring case makes a range as large as Hangul slow to compile.
            caseless = key == "letters" and source.lower() != source.upper()
            try:
                return re.compile(source, re.IGNORECASE if caseless else 0) if key in fields else None
            except re.error as error:
                fields[key].fail(f"bad regex: {error}")

        stand_ins = {letter: node.text() for letter, node in fields.mapping("stand_ins").items()}
        spelling = Spelling(fields.flag("spaced", True), stand_ins)
        words = [word.lower() for node in fields.list("common_words") for word in read_entries(node)]
        common = frozenset(fold(form).strip() for word in words for form in (word, spelling.respell(word)))
        pattern("tokens")
        return cls(pattern("script") or re.compile(_LATIN), pattern("letters"), common, spelling, fields.text("tokens"))


class Recogniser:
    """Ranks languages by script, telltale letters and the small words that only one of them has."""

    def __init__(self, profiles: dict[str, Profile]) -> None:
        by_script: dict[re.Pattern[str], list[tuple[str, frozenset[str], re.Pattern[str] | None]]] = {}
        for code, profile in profiles.items():
            others = [other.common_words for other in profiles.values() if other is not profile]
            own_words = profile.common_words.difference(*others)
            by_script.setdefault(profile.script, []).append((code, own_words, profile.letters))
        self._scripts = list(by_script.items())
        # Most messages are ASCII, which rules out the other scripts and the telltale letters.
        self._for_ascii = [
            (
                script,
                [
                    (code, words, None if letters and not letters.search(ascii_letters) else letters)
                    for code, words, letters in languages
                ],
            )
            for script, languages in self._scripts
            if script.search(ascii_letters)
        ]

    def scores(self, text: str) -> dict[str, int]:
        """The evidence for each language that the text could be in, wholly or in part."""
        words = words_of(text)
        found: dict[str, int] = {}
        for script, languages in self._for_ascii if text.isascii() else self._scripts:
            if not script.search(text):
                continue
            scores, clear = {}, False
            for code, own_words, letters in languages:
                score = scores[code] = len(own_words.intersection(words)) + (
                    len(letters.findall(text)) if letters else 0
                )
                clear = clear or score >= _CLEAR_LEAD
            for code, score in scores.items():
                if score or not clear:
                    found[code] = score
        return found


def ranked(scores: dict[str, int], preferred: str) -> list[str]:
    if len(scores) < 2:
        return list(scores)
    return sorted(scores, key=lambda code: (-scores[code], code != preferred))
