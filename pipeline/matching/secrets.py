"""Blanks out secrets before any rule, file or trace can see them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from ..text.cleaning import BLANK, clean, one_line
from .library import Library
from .reading import Reading
from .rules import Secret


def blank_secrets(reading: Reading, previous: Reading | None) -> str:
    """The text with every character of a secret replaced by BLANK."""
    language = reading.language
    passed = reading.passed(language.secret_gates)
    if not passed and previous is None:
        return reading.text
    secrets = [language.secrets[index] for index in passed]
    if previous is not None:
        secrets += [secret for secret in language.secrets if previous.spans(secret.previous, previous.whole)]
    return _blanked(reading, secrets) if secrets else reading.text


def without_secrets(library: Library, text: str) -> str:
    """For text that is not a message, in whichever language it is."""
    for code in library.recogniser.scores(text) or list(library.profiles)[:1]:
        text = blank_secrets(Reading(text, library.language(code)), None)
    return text


@lru_cache(maxsize=64)
def as_label(library: Library, text: str) -> str:
    """A short text from the host, such as a message's source, made safe to store."""
    return without_secrets(library, one_line(clean(text)))


def _blanked(reading: Reading, secrets: Iterable[Secret]) -> str:
    characters: list[str] = []
    for secret in secrets:
        for template in reading.possible(secret.match, reading.whole):
            for match in reading.each_match(template, reading.whole):
                characters = characters or list(reading.text)
                for start, end in [capture.span for capture in match.slots.get("secret", ())] or [match.span]:
                    characters[start:end] = BLANK * (end - start)
    return "".join(characters) or reading.text
