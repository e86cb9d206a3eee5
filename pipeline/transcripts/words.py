"""The human words in transcripts, from patterns/transcripts/, and how names are compared."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

import yaml

_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_REMARK = re.compile(r"(?<=\w)\s?(?:\([^()]*\)|\[[^\[\]]*\])\s*$")  # As in "Time (UTC)".


@cache
def words(topic: str) -> Any:
    text = files("noteret.patterns").joinpath("transcripts").joinpath(f"{topic}.yaml").read_text("utf-8")
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


@lru_cache(maxsize=1024)
def fold(name: str) -> str:
    """A keyword without its case, width, spaces and punctuation."""
    return _NOT_ALPHANUMERIC.sub("", unicodedata.normalize("NFKC", name).casefold())


def any_of(phrases: Iterable[str]) -> str:
    """A regular expression for the longest of these literal phrases."""
    return "(?:" + "|".join(map(re.escape, sorted(phrases, key=len, reverse=True))) + ")"


def match_names(names: Sequence[str], fields: Mapping[str, Sequence[str]]) -> dict[str, int]:
    """The position among `names` of each field that has one. Earlier fields and earlier spellings choose first."""
    free: dict[str, int] = {}
    for position, name in sorted(enumerate(names), key=lambda pair: bool(_REMARK.search(pair[1]))):
        free.setdefault(fold(_REMARK.sub("", name)), position)
    found = {}
    for field, spellings in fields.items():
        spelling = next((folded for folded in map(fold, spellings) if folded in free), None)
        if spelling is not None:
            found[field] = free.pop(spelling)
    return found
