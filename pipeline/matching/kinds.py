"""What each kind of memory means, as declared in kinds.yaml. No stage knows a kind by name."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal, InvalidOperation

from ..model import Slots, Value
from ..text.cleaning import clean, one_line
from ..text.numbers import tidy
from .contradictions import Contradiction
from .schema import Fields, Node

FAMILIES = ("learnings", "rules", "facts", "workflows", "forgetting")
OWNERS = ("speaker", "anyone", "person", "none")
PERMANENCE = ("permanent", "stable", "standard", "volatile")
SLOT_TYPES = (
    "name",
    "text",
    "integer",
    "number",
    "money",
    "boolean",
    "choice",
    "code",
    "date",
    "list",
    "relation",
    "yearly_date",
)
_KIND_KEYS = (
    *("family", "slots", "needs", "owner", "priority", "ask_for", "about", "variant_slot", "variants"),
    *("identity", "known_by_part", "apart", "resets", "clears", "opposite", "opposed_by", "rules_out", "for_speaker"),
    *("file", "section", "category", "confirm", "group", "permanence", "importance", "tags"),
)
_SLOT_KEYS = ("type", "min", "max", "values", "longest", "pattern", "capitalise")
_IDENTIFIER = re.compile(r"[a-z][a-z0-9]*(_[a-z0-9]+)*")
_TABLES = ("learnings/categorization.md", "learnings/subscriptions.md", "learnings/merchants.md")
_LEARNINGS_FILE = re.compile(r"learnings/[a-z0-9][a-z0-9_-]*\.md")


@dataclass(frozen=True)
class SlotSpec:
    type: str
    least: Decimal
    most: Decimal
    values: tuple[str, ...]
    longest: int
    pattern: str
    capitalise: bool

    def coerce(self, value: object) -> Value:
        """The value in this slot's type. Raises ValueError with a cause that does not quote the value."""
        if self.type in ("integer", "number", "money"):
            return self._number(value)
        if self.type == "boolean":
            if str(value).lower() not in ("true", "false"):
                raise ValueError("must be true or false")
            return str(value).lower() == "true"
        if self.type == "date":
            with suppress(ValueError):
                return value.date() if isinstance(value, datetime) else date.fromisoformat(str(value))
            raise ValueError("must be a date such as 2026-03-02")
        if self.type == "list":
            return tuple(map(self._text, value if isinstance(value, list | tuple) else [value]))
        return self._text(value)

    def _number(self, value: object) -> Value:
        try:
            number = Decimal(str(value))
            if not self.least <= number <= self.most:
                raise ValueError(f"must be between {self.least} and {self.most}")
        except InvalidOperation:
            raise ValueError("must be a plain number") from None
        if self.type == "integer" and number != number.to_integral_value():
            raise ValueError("must be a whole number")
        return tidy(round(number, 2 if self.type == "money" else 6))

    def _text(self, value: object) -> str:
        if not isinstance(value, str | int | Decimal | date) or not (text := one_line(clean(str(value)))):
            raise ValueError("must be text, and not empty")
        if len(text) > self.longest:
            raise ValueError(f"is over {self.longest:,} characters long")
        if self.values and text not in self.values:
            raise ValueError(f"must be one of {', '.join(self.values)}")
        if self.pattern and not re.fullmatch(self.pattern, text):
            raise ValueError(f"must look like {self.pattern}")
        return text[0].upper() + text[1:] if self.capitalise else text


@dataclass(frozen=True, eq=False)
class Kind:
    """A kind, or one variant of it, such as a fact's predicate. docs/kinds.md explains the fields."""

    name: str
    variant: str
    family: str
    slots: Mapping[str, SlotSpec]
    needs: tuple[tuple[str, ...], ...]
    owner: str
    priority: int
    ask_for: str
    about: str
    variant_slot: str
    identity: tuple[tuple[str, ...], ...]
    known_by_part: bool
    apart: tuple[str, ...]
    resets: Mapping[str, tuple[str, ...]]
    clears: str
    opposite: str
    opposed_by: str
    rules_out: tuple[Contradiction, ...]
    for_speaker: tuple[str, ...]
    file: str
    section: str
    category: str
    confirm: str
    group: str
    permanence: str
    importance: float
    tags: tuple[str, ...]
    variants: dict[str, Kind] = field(default_factory=dict)

    def variant_for(self, slots: Slots) -> Kind:
        return self.variants.get(str(slots.get(self.variant_slot)), self)

    def lacks(self, slots: Slots) -> tuple[str, ...]:
        """The first group of slots of which one is needed and none is filled."""
        return next((group for group in self.needs if not any(slot in slots for slot in group)), ())

    def side(self, slots: Slots) -> str:
        """Which of the slots that are kept apart is filled."""
        return next((slot for slot in self.apart if slot in slots), "")


def read_kind(name: str, nodes: Sequence[Node], bundled: bool) -> Kind:
    """A later declaration changes the keys that it gives, and adds to the variants."""
    node, fields, variants = nodes[-1], Fields(), Fields()
    for declaration in nodes:
        fields |= (given := declaration.mapping(_KIND_KEYS))
        variants |= given.mapping("variants")
    if "slots" not in fields:
        node.fail("'slots' is missing")
    # The other families and the tables have fixed slots.
    if not bundled and (fields.text("family", "learnings") != "learnings" or fields.text("file") in _TABLES):
        node.fail("a kind of your own must be a learning, in preferences.md or in a file of its own")
    if not _IDENTIFIER.fullmatch(name):
        node.fail(f"the kind {name!r} must be named in lower case, digits and underscores")
    kind = _kind(name, "", fields)
    for variant, details in variants.items():
        kind.variants[variant] = _kind(name, variant, Fields(fields | details.mapping(_KIND_KEYS)))
    return kind


def _kind(name: str, variant: str, fields: Fields) -> Kind:
    slots = {slot: _slot_spec(slot, node) for slot, node in fields.mapping("slots").items()}

    def groups(key: str) -> tuple[tuple[str, ...], ...]:
        for node in fields.list(key):
            if unknown := set(node.text().split("|")) - set(slots):
                node.fail(f"{name} has no slot {min(unknown)!r}")
        return tuple(tuple(text.split("|")) for text in fields.texts(key))

    def slot_name(key: str) -> str:
        return fields[key].choice(slots, "slot") if key in fields else ""

    file = fields.text("file", "learnings/preferences.md")
    if not _LEARNINGS_FILE.fullmatch(file):
        fields["file"].fail("the file must be learnings/<name>.md, named in lower case")
    return Kind(
        name=name,
        variant=variant,
        family=fields.choice("family", FAMILIES, "learnings"),
        slots=slots,
        needs=groups("needs") if "needs" in fields else (tuple(slots),),
        owner=fields.choice("owner", OWNERS, "speaker"),
        priority=fields.integer("priority", 10),
        ask_for=slot_name("ask_for"),
        about=slot_name("about"),
        variant_slot=slot_name("variant_slot"),
        identity=groups("identity"),
        known_by_part=fields.flag("known_by_part"),
        apart=tuple(node.choice(slots, "slot") for node in fields.list("apart")),
        resets={slot: node.texts() for slot, node in fields.mapping("resets", slots).items()},
        clears=slot_name("clears"),
        opposite=fields.text("opposite"),
        opposed_by=fields.text("opposed_by"),
        rules_out=tuple(Contradiction.read(node, name, slots) for node in fields.list("rules_out")),
        for_speaker=fields.texts("for_speaker"),
        file=file,
        section=one_line(fields.text("section", "Personal Context")),
        category=one_line(fields.text("category", "personal_context")),
        confirm=fields.text("confirm", "personal"),
        group=fields.choice("group", ("fact", "rule", "episode"), "fact"),
        permanence=fields.choice("permanence", PERMANENCE, "stable"),
        importance=float(fields["importance"].number()) if "importance" in fields else 5.0,
        tags=fields.texts("tags"),
    )


def _slot_spec(name: str, node: Node) -> SlotSpec:
    if not _IDENTIFIER.fullmatch(name):
        node.fail(f"the slot {name!r} must be named in lower case, digits and underscores")
    fields = node.mapping(_SLOT_KEYS, required=["type"]) if node.is_mapping else Fields(type=node)
    try:
        re.compile(fields.text("pattern"))
    except re.error as error:
        fields["pattern"].fail(f"bad regex: {error}")
    return SlotSpec(
        type=fields["type"].choice(SLOT_TYPES, "slot type"),
        least=fields["min"].number() if "min" in fields else Decimal(0),
        most=fields["max"].number() if "max" in fields else Decimal(10**14),
        values=fields.texts("values"),
        longest=fields.integer("longest", 500),
        pattern=fields.text("pattern"),
        capitalise=fields.flag("capitalise"),
    )
