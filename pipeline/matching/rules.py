"""Rules, cues and subjects, as read from YAML."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ..model import MARKS
from ..text.dates import DATE_PARTS
from .kinds import OWNERS, Kind
from .prefilter import Prefilter
from .schema import Fields, Node
from .template import Compiler, Pattern, Template

SCOPES = ("clause", "sentence", "message")
CONTEXTS = ("sentence", "message", "previous")
REACHES = {
    "here": ("message", "overlapping"),
    "clause": ("clause", "anywhere"),
    "rest_of_clause": ("clause", "before"),
    "start_of_clause": ("clause", "after"),
    "sentence": ("sentence", "anywhere"),
    "rest_of_sentence": ("sentence", "before"),
    "start_of_sentence": ("sentence", "after"),
    "message": ("message", "anywhere"),
    "rest_of_message": ("message", "before"),
    "start_of_message": ("message", "after"),
}
"""For each reach: where the cue is looked for, and where it must stand in relation to the statement."""

_TEST_KEYS = ("match", "optional", "unless")
RULE_KEYS = (
    *("id", "kind", "enabled", "scope", "frame", "tokens", "within", *_TEST_KEYS, *CONTEXTS),
    *("set", "marks", "ignore", "owner", "gap", "dropped_subject", "priority", "examples", "counter_examples"),
)


@dataclass(frozen=True)
class Tests:
    """Templates for one stretch of text: one of `match` must be found, none of `unless`; `optional` adds slots."""

    match: tuple[Pattern, ...]
    optional: tuple[Template, ...]
    unless: tuple[Template, ...]

    @classmethod
    def read(cls, node: Node, compiler: Compiler) -> Tests:
        fields = node.mapping(_TEST_KEYS) if node.is_mapping else Fields(match=node)
        return cls(*(compiler.templates(fields.list(key)) for key in _TEST_KEYS))


@dataclass(frozen=True, eq=False)
class Rule:
    id: str
    node: Node
    kind: Kind
    scope: str
    tests: Tests
    frame: tuple[Template, ...]
    """The other parts of a frame, found in any order near its topic, which is `tests.match`."""
    within: int
    contexts: Mapping[str, Tests]
    constants: Mapping[str, str]
    marks: frozenset[str]
    ignore: frozenset[str]
    owner: str
    gap: Template | None
    dropped_subject: bool
    priority: int
    shared: bool
    """Whether it belongs to every language, so that its matching says nothing of the message's language."""

    @property
    def asked(self) -> tuple[Pattern, ...]:
        """The questions that it reads answers to."""
        return self.contexts["previous"].match if "previous" in self.contexts else ()


def read_rule(
    node: Node,
    kinds: Mapping[str, Kind],
    compiler: Compiler,
    tokens: Callable[[Node, Prefilter], Pattern],
    shared: bool,
) -> Rule:
    fields = node.mapping(RULE_KEYS, required=["id", "kind"])
    kind = kinds[fields["kind"].choice(kinds, "kind")]
    constants = {slot: value.text() for slot, value in fields.mapping("set", kind.slots).items()}
    for slot, value in constants.items():
        try:
            kind.slots[slot].coerce(value)
        except ValueError as error:
            fields["set"].fail(f"{slot} {error}")
    if kind.variants and kind.variant_slot in constants:
        kind = kind.variants[fields.mapping("set")[kind.variant_slot].choice(kind.variants, kind.variant_slot)]
    contexts = {name: Tests.read(fields[name], compiler) for name in CONTEXTS if name in fields}
    answers = "previous" in contexts and bool(contexts["previous"].match)
    prefilter = compiler.for_details if answers else compiler.for_every_message
    frame = compiler.templates(fields.list("frame"), prefilter)
    by_tokens = (tokens(pattern, prefilter) for pattern in fields.list("tokens"))
    match = (*compiler.templates(fields.list("match"), prefilter), *by_tokens)
    if bool(frame) == bool(match):
        node.fail("a rule needs either `match` or `tokens`, or else `frame`")
    return Rule(
        id=fields.text("id"),
        node=node,
        kind=kind,
        scope=fields.choice("scope", SCOPES, "clause"),
        tests=Tests(match or frame[:1], *(compiler.templates(fields.list(key)) for key in ("optional", "unless"))),
        frame=frame[1:],
        within=fields.integer("within", 60),
        contexts=contexts,
        constants=constants,
        marks=frozenset(mark.choice(MARKS, "mark") for mark in fields.list("marks")),
        ignore=frozenset(fields.texts("ignore")),
        owner=fields.choice("owner", OWNERS, kind.owner),
        gap=read_gap(fields["gap"], compiler) if "gap" in fields else None,
        dropped_subject=fields.flag("dropped_subject", True),
        priority=fields.integer("priority", kind.priority + answers),
        shared=shared,
    )


def read_gap(node: Node, compiler: Compiler) -> Template:
    return compiler.template(node, r"\A[\s,:]*{}[\s,:]*\Z")


@dataclass(frozen=True)
class KindFilter:
    """The kinds and predicates that a cue or a classifier concerns."""

    KEYS = ("kinds", "except_kinds")
    only: frozenset[str]
    but: frozenset[str]

    @classmethod
    def read(cls, fields: Fields, kinds: Mapping[str, Kind]) -> KindFilter:
        names = {name for kind in kinds.values() for name in (kind.name, *kind.variants)}
        return cls(*(frozenset(item.choice(names, "kind") for item in fields.list(key)) for key in cls.KEYS))

    def __contains__(self, kind: Kind) -> bool:
        names = (kind.name, kind.variant)
        return self.but.isdisjoint(names) and not (self.only and self.only.isdisjoint(names))


@dataclass(frozen=True, eq=False)
class Cue:
    """Words that refuse or mark the statements within their reach."""

    means: str
    scope: str
    side: str
    match: tuple[Template, ...]
    unless: tuple[Template, ...]
    until: tuple[Template, ...]
    kinds: KindFilter

    @classmethod
    def read(cls, node: Node, kinds: Mapping[str, Kind], compiler: Compiler) -> Cue:
        keys = ("means", "reach", "match", "unless", "until")
        fields = node.mapping((*keys, *KindFilter.KEYS), required=keys[:3])
        match, unless, until = (compiler.templates(fields.list(key)) for key in keys[2:])
        scope, side = REACHES[fields["reach"].choice(REACHES, "reach")]
        return cls(fields.text("means"), scope, side, match, unless, until, KindFilter.read(fields, kinds))


@dataclass(frozen=True)
class Subject:
    """A way to mention whoever a statement is about."""

    role: str
    match: tuple[Template, ...]

    @classmethod
    def read(cls, node: Node, compiler: Compiler) -> Subject:
        fields = node.mapping(("is", "match"), required=("is", "match"))
        role = fields["is"].choice(("speaker", "person", "pronoun", "stranger", "other"))
        return cls(role, compiler.templates(fields.list("match")))


@dataclass(frozen=True)
class Secret:
    """Templates whose `{secret}` slot, or whole match, must never be kept."""

    match: tuple[Template, ...]
    previous: tuple[Template, ...]

    @classmethod
    def read(cls, node: Node, compiler: Compiler) -> Secret:
        fields = node.mapping(("match", "previous"), required=["match"])
        prefilter = compiler.for_details if "previous" in fields else compiler.for_every_message
        return cls(compiler.templates(fields.list("match"), prefilter), compiler.templates(fields.list("previous")))


@dataclass(frozen=True)
class DateForm:
    """A way to name a day. Its slots and constants are the parts of the date."""

    match: tuple[Template, ...]
    constants: Mapping[str, int]

    @classmethod
    def read(cls, node: Node, compiler: Compiler) -> DateForm:
        fields = node.mapping(("match", "set"), required=["match"])
        constants = {part: value.integer() for part, value in fields.mapping("set", DATE_PARTS).items()}
        return cls(compiler.templates(fields.list("match")), constants)
