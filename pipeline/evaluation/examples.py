"""Runs the examples and counter-examples that rules carry, each against all the rules together."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime

from ..flow import understand
from ..matching.library import Library
from ..matching.rules import Rule
from ..matching.schema import Fields, Node
from ..model import ENDED, to_json
from ..turn import Options, Turn

EXAMPLE_TIME = datetime(2026, 3, 2, 12, tzinfo=UTC)  # a Monday
_ANY_REASON = "nothing"


@dataclass(frozen=True)
class Example:
    rule: Rule
    text: str
    node: Node
    counter: bool

    def fault(self, library: Library) -> str | None:
        """What is wrong, with the file and line, or None."""
        fields = self.node.mapping() if self.node.is_mapping else Fields(reason=self.node)
        previous = fields.pop("previous").text() if "previous" in fields else None
        turn = Turn(Options(library), self.text, EXAMPLE_TIME, previous)
        understand(turn)
        wanted = {name: node.text() for name, node in fields.items()}
        cause = self._counter_fault(turn, wanted) if self.counter else self._fault(turn, wanted)
        return cause and f"{self.node.where}: {self.rule.id}: {self.text!r} {cause}"

    def _fault(self, turn: Turn, wanted: dict[str, str]) -> str | None:
        own = [item for item in turn.items if item.candidate.pattern == self.rule.id]
        if not own:
            return "does not match the rule"
        if all(item.decisions[-1].outcome == "refused" for item in own):
            return f"is refused ({own[0].decisions[-1].detail})"
        kept = [{"kind": item.candidate.kind, **_as_text(item.candidate.slots)} for item in turn.live()]
        if any(wanted.items() <= slots.items() for slots in kept):
            return None
        return f"gives {kept}, not {wanted}"

    def _counter_fault(self, turn: Turn, wanted: dict[str, str]) -> str | None:
        kept = [item.candidate for item in turn.live() if item.hit and item.hit.rule.kind is self.rule.kind]
        kept = [candidate for candidate in kept if ENDED not in candidate.marks]
        if kept:
            return f"is kept by {kept[0].pattern} as {to_json(kept[0].slots)}"
        reason = wanted.get("reason") or _ANY_REASON
        given = [item.decisions[-1].detail.partition(":")[0] for item in turn.items]
        if reason != _ANY_REASON and reason not in given:
            return f"is not refused as {reason} ({', '.join(given) or 'no rule matches it'})"
        return None


def _as_text(slots: object) -> dict[str, str]:
    return {
        name: str(value).lower() if isinstance(value, bool) else str(value) for name, value in to_json(slots).items()
    }


def examples_of(rule: Rule) -> Iterator[Example]:
    fields = rule.node.mapping()
    for key in ("examples", "counter_examples"):
        for text, node in fields.mapping(key).items():
            yield Example(rule, text, node, counter=key == "counter_examples")


def all_rules(library: Library) -> list[Rule]:
    """Every rule once, though a shared one belongs to each language."""
    return list({rule.id: rule for language in library.languages() for rule in language.rules}.values())
