"""File names."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable
from itertools import chain, count

from ..stores.base import RESERVED_NAMES

_LONGEST = 100


def ascii_slug(name: str) -> str:
    kept = re.sub(r"[^a-z0-9-]", "", re.sub(r"\s", "-", name.lower()))
    return re.sub("-+", "-", kept)[:_LONGEST].strip("-")


def letter_slug(name: str) -> str:
    """Keeps the letters of any script. Half the usual length, since a letter can take four bytes."""
    return re.sub(r"[\W_]+", "-", name.casefold())[: _LONGEST // 2].strip("-")


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def free_path(folder: str, slug: str, taken: Iterable[str], ending: str = ".md") -> str:
    """The slug's path, with -2, -3 and so on if it is taken on a disk that ignores case."""
    used = {path.casefold() for path in taken}
    stems = chain(() if slug in {*RESERVED_NAMES, "index"} else [slug], (f"{slug}-{number}" for number in count(2)))
    return next(path for stem in stems if (path := f"{folder}/{stem}{ending}") not in used)
