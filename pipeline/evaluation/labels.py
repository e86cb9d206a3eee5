"""Labels: the memories that a corpus says a message holds."""

from __future__ import annotations

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from ..errors import InputError
from ..matching.kinds import Kind, SlotSpec
from ..matching.library import Library
from ..matching.schema import suggestion
from ..text.cleaning import clean
from ..text.numbers import tidy

Label = Mapping[str, Any]
"""A memory as one flat mapping: `kind`, and its slots."""

NUMERIC = ("integer", "number", "money")

_NUMBER = re.compile(r"-?[0-9]{1,20}([.,][0-9]{1,20})?([eE][+-]?[0-9]{1,2})?")
_GROUPING_SPACE = re.compile(r"(?<=[0-9]) (?=[0-9]{3}(?![0-9]))")
_THOUSANDS_OR_DECIMALS = re.compile(r"-?[1-9][0-9]{0,2}[.,][0-9]{3}")


def slots_of(kind: Kind) -> dict[str, SlotSpec]:
    """The kind's own slots, and those that only some of its variants have."""
    return {name: spec for source in (*kind.variants.values(), kind) for name, spec in source.slots.items()}


class LabelReader:
    """Checks labels against the kinds, since a misspelt label would pass for a miss."""

    def __init__(self, library: Library) -> None:
        self._library, settings = library, library.settings("benchmark")
        self._booleans = {
            word: key == "true_words" for key in ("true_words", "false_words") for word in settings.texts(key)
        }

    def read(self, raw: object) -> Label:
        if not isinstance(raw, dict) or not isinstance(raw.get("kind"), str):
            raise InputError('a label must be an object with a kind, such as {"kind": "debt", "amount": 4000}')
        kind = self._library.kind(raw["kind"].strip().lower())
        specs = slots_of(kind)
        label: dict[str, Any] = {"kind": kind.name}
        for name, value in raw.items():
            if name == "kind" or value is None:
                continue
            if name not in specs:
                raise InputError(f"{kind.name} has no slot {name!r}{suggestion(name, specs)}")
            try:
                label[name] = self._typed(specs[name], value)
            except ValueError as error:
                raise InputError(f"{name} {error}") from None
        if (variant := label.get(kind.variant_slot)) and variant not in kind.variants:
            raise InputError(f"unknown {kind.variant_slot} {variant!r}{suggestion(str(variant), kind.variants)}")
        return label

    def _typed(self, spec: SlotSpec, value: object) -> object:
        if spec.type in NUMERIC:
            return _number(value)
        if spec.type == "boolean":
            value = self._booleans.get(str(value).strip().lower(), value)
        if spec.type in ("name", "text") and isinstance(value, str) and value.strip():
            return value
        return spec.coerce(value)


def _number(value: object) -> object:
    text = _GROUPING_SPACE.sub("", clean(str(value)))
    if not _NUMBER.fullmatch(text):
        raise ValueError(f"must be a plain number such as 20000 or 12.5, not {text[:40]!r}")
    if isinstance(value, str) and _THOUSANDS_OR_DECIMALS.fullmatch(text):
        raise ValueError(f"is ambiguous: write {text} without a thousands separator, or with a fourth decimal")
    return tidy(Decimal(text.replace(",", ".")))
