"""Brings a tool's wording of a fact to the bare value that chat would have stored."""

from __future__ import annotations

import re
from functools import lru_cache

from ..matching.lexicon import read_entries
from ..matching.library import Library
from ..matching.profile import ranked
from ..matching.schema import Node
from ..turn import Options


def means_speaker(library: Library, subject: str) -> bool:
    return subject.casefold() in read_entries(library.settings("tools")["speaker"])


def bare_content(library: Library, predicate: str, text: str, names: list[str]) -> str:
    """Without the lead-in that repeats the predicate, and without one of `names` before that."""
    lead_in, tail = _affixes(library, "lead_ins").get(predicate), _affixes(library, "tails").get(predicate)
    if lead_in:
        name = "|".join(re.escape(part) for name in names for part in (name, name.split()[0]))
        text = re.sub(rf"^(?:(?:{name})(?:'s)? )?(?:{lead_in}) (?=\S)", "", text, flags=re.IGNORECASE)
    if tail:
        text = re.sub(rf"(?<=\S) ?(?:{tail})\.?$", "", text, flags=re.IGNORECASE)
    return text if "." in text[:-1] else text.removesuffix(".")


def exact_predicate(library: Library, predicate: str, value: str) -> str:
    """The narrower predicate that chat would choose: an allergy to a food is a food allergy."""
    for narrower, lexicon in library.settings("tools").mapping("narrower").mapping(predicate).items():
        languages = map(library.language, library.recogniser.scores(value))
        if any(value in language.lexicons.get(lexicon.text(), ()) for language in languages):
            return narrower
    return predicate


def likely_language(options: Options, text: str) -> str:
    return next(iter(ranked(options.library.recogniser.scores(text), options.language)), options.language)


@lru_cache(maxsize=16)
def _affixes(library: Library, group: str) -> dict[str, str]:
    def alternatives(node: Node) -> str:
        return "|".join(map(re.escape, sorted(read_entries(node), key=len, reverse=True)))

    return {predicate: alternatives(node) for predicate, node in library.settings("tools").mapping(group).items()}
