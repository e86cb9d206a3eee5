"""Checks the filters of a search. Each message shows the right shape, since a model may be the caller."""

from __future__ import annotations

from ..errors import InputError
from ..text.cleaning import clean, one_line

TYPES = ("fact", "rule", "episode")


def checked_types(types: object) -> tuple[str, ...]:
    if types is None:
        return ()
    if not isinstance(types, list | tuple) or not all(name in TYPES for name in types):
        raise InputError('types must be a list of the singular words "fact", "rule" and "episode": types=["fact"]')
    return tuple(types)


def checked_strings(name: str, values: object, example: str) -> tuple[str, ...]:
    if values is None:
        return ()
    if isinstance(values, list | tuple) and all(isinstance(value, str) for value in values):
        texts = tuple(dict.fromkeys(one_line(clean(value)) for value in values))
        if all(text and "," not in text for text in texts):
            return texts
    raise InputError(f"{name} must be a list of strings, each not empty and without a comma: {name}={example}")


def checked_tags(tags: object) -> tuple[str, ...]:
    return tuple(tag.lower() for tag in checked_strings("tags", tags, '["work", "project-x"]'))


def checked_count(name: str, count: object) -> int:
    if isinstance(count, bool) or not isinstance(count, int) or count < 0:
        raise InputError(f"{name} must be a whole number, 0 or more")
    return count
