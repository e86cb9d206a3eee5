"""Dedupe: whether a candidate is the same as what is known, new, a change, or a matter to ask about."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime
from decimal import Decimal

from ..families import FAMILIES
from ..markdown.layout import short_hash
from ..markdown.notebook import Notebook
from ..markdown.page import THE_START, Entry
from ..markdown.timeline import unmarked
from ..matching.kinds import Kind
from ..matching.sameness import are_opposites, differing, names_in_part
from ..model import CHANGED, CORRECTED, ENDED, HEDGED, Candidate, Memory, Slots
from ..plans import Ask, Plan, Target
from ..turn import Item, Turn

_SUSPICIOUS_FACTOR = 10


def dedupe(turn: Turn, notebook: Notebook, item: Item, target: Target) -> Plan:
    candidate = item.candidate
    kind = turn.kind_of(candidate)
    plan = FAMILIES[kind.family].dedupe(turn, notebook, item, target)
    if plan is None:
        decide = _ending if ENDED in candidate.marks else _statement
        plan = decide(turn, notebook, kind, candidate, target)
    if plan.action in ("saved", "updated") and plan.memory is None:
        plan = replace(plan, memory=_memory(turn, notebook, kind, candidate, target))
    if plan.action in ("saved", "updated", "ended", "duplicate"):
        plan = replace(plan, remarks=(*target.remarks, *plan.remarks))
    item.note("dedupe", plan.action, plan.reason)
    return plan


def _statement(turn: Turn, notebook: Notebook, kind: Kind, candidate: Candidate, target: Target) -> Plan:
    new = _memory(turn, notebook, kind, candidate, target)
    standing = unmarked(target.peers)
    cleared = _cleared(notebook, kind, candidate, target)
    ruled_out = _ruled_out(turn, notebook, kind, candidate, target)
    # These would have superseded the candidate, had the messages come in order.
    stronger = [entry for entry in cleared if entry.memory.slots.get(kind.clears) == 0]
    stronger += [entry for entry in ruled_out if _rules_out(turn, entry.memory, candidate)]
    if later := _later_times(turn, (*target.peers, *stronger)):
        if any(_says_the_same(turn, entry.memory, candidate) for entry in _nearest_in_time(turn, target.peers)):
            return Plan("duplicate", reason="already known for that time")
        return Plan("history", replace(new, superseded=min(later)), reason="a newer message has been stored")
    cleared += (*_opposed(turn, notebook, kind, candidate), *ruled_out)
    cleared = tuple(entry for entry in cleared if entry.stated <= turn.at)
    if not standing or (standing[-1].memory.expires or turn.at) < turn.at:
        if cleared and HEDGED in candidate.marks:
            return Plan("asked", new, cleared, Ask("conflict"), reason="hedged")
        return Plan("updated" if cleared else "saved", new, (*standing, *cleared))
    old = standing[-1].memory
    if _says_the_same(turn, old, candidate) and not cleared:
        return Plan("duplicate", affected=(standing[-1],))
    changed = differing(turn.options.library, old, candidate)
    new = replace(new, slots=_merged(kind, old.slots, candidate.slots, changed))
    doubt = _doubt(kind, old, candidate) if changed else ""
    ask = Ask("conflict") if doubt else None
    return Plan("asked" if ask else "updated", new, (*cleared, *standing), ask, reason=doubt)


def _ending(turn: Turn, notebook: Notebook, kind: Kind, candidate: Candidate, target: Target) -> Plan:
    entries = unmarked(target.peers)
    if not entries and kind.identity and _is_general(kind, candidate.slots):
        # "I'm not on a diet any more" can only be meant for one.
        entries = _others_of_kind(notebook, kind, target)
        entries = entries if len(entries) == 1 else []
    library = turn.options.library
    ended = tuple(e for e in entries if e.stated <= turn.at and not differing(library, e.memory, candidate))
    if not entries and kind.known_by_part:
        named = [e for e in _others_of_kind(notebook, kind, target) if names_in_part(library, e.memory, candidate)]
        ended = tuple(entry for entry in named if len(named) == 1 and entry.stated <= turn.at)
    if ended and HEDGED not in candidate.marks:
        return Plan("ended", affected=ended)
    return Plan("nothing", reason="hedged" if ended else "nothing of the kind is in force")


def _memory(turn: Turn, notebook: Notebook, kind: Kind, candidate: Candidate, target: Target) -> Memory:
    permanence = candidate.permanence or kind.permanence
    versions = len(target.peers)
    return Memory(
        id=short_hash(target.path, kind.name, turn.at.timestamp(), versions, *candidate.slots.items()),
        kind=kind.name,
        slots=candidate.slots,
        trigger=candidate.trigger,
        language=candidate.language,
        source=turn.source,
        created=turn.at,
        expires=notebook.layouts.meaning.expiry(permanence, candidate.slots, turn.at),
        permanence=permanence,
        importance=kind.importance if candidate.importance is None else candidate.importance,
        tags=candidate.tags,
        entity_id=candidate.entity_id,
        path=target.path,
    )


def _later_times(turn: Turn, entries: tuple[Entry, ...]) -> list[datetime]:
    """When these entries were created, restated or superseded after the message was sent."""
    times = (time for entry in entries for time in (entry.memory.created, entry.stated, entry.memory.superseded))
    return [time for time in times if time and time > turn.at]


def _nearest_in_time(turn: Turn, peers: tuple[Entry, ...]) -> list[Entry]:
    """The entries that held when the message was sent, and the one that came next."""
    dated = [(entry.memory.created or THE_START, entry) for entry in peers]
    before = max((created for created, _ in dated if created <= turn.at), default=None)
    after = min((created for created, _ in dated if created > turn.at), default=None)
    return [entry for created, entry in dated if created in (before, after)]


def _says_the_same(turn: Turn, old: Memory, candidate: Candidate) -> bool:
    kind = turn.kind_of(candidate)
    if kind.clears and old.slots.get(kind.clears) == 0 and kind.clears not in candidate.slots:
        return False
    return candidate.slots.keys() <= old.slots.keys() and not differing(turn.options.library, old, candidate)


def _merged(kind: Kind, old: Slots, new: Slots, changed: list[str]) -> Slots:
    """A partial statement adds to what is known, apart from what the change makes stale."""
    if kind.clears and 0 in (old.get(kind.clears), new.get(kind.clears)):
        return new
    stale = {slot for name in changed for slot in kind.resets.get(name, ())}
    if _has_leapt(kind, old, new):  # A monthly figure has become a yearly one, say.
        stale |= {slot for slot, spec in kind.slots.items() if spec.type == "choice"}
    both = {slot: value for slot, value in old.items() if slot not in stale} | dict(new)
    return {slot: both[slot] for slot in kind.slots if slot in both}


def _doubt(kind: Kind, old: Memory, candidate: Candidate) -> str:
    marks = candidate.marks
    if HEDGED in marks:
        return "hedged"
    if CORRECTED in marks:
        return ""
    if old.permanence == "permanent":
        return "a permanent fact differs"
    units = [slot for slot, spec in kind.slots.items() if spec.type in ("code", "choice")]
    same_units = all(old.slots[s] == candidate.slots[s] for s in units if s in old.slots and s in candidate.slots)
    leapt = same_units and CHANGED not in marks and _has_leapt(kind, old.slots, candidate.slots)
    return "the amount moved tenfold" if leapt else ""


def _has_leapt(kind: Kind, old: Slots, new: Slots) -> bool:
    amounts = (slot for slot, spec in kind.slots.items() if spec.type == "money" and old.get(slot) and new.get(slot))
    pairs = (sorted(Decimal(str(slots[slot])) for slots in (old, new)) for slot in amounts)
    return any(high >= low * _SUSPICIOUS_FACTOR for low, high in pairs)


def _is_general(kind: Kind, slots: Slots) -> bool:
    return not any(slot in slots for group in kind.identity for slot in group)


def _others_of_kind(notebook: Notebook, kind: Kind, target: Target) -> list[Entry]:
    entries = (entry for entry in notebook.page(target.path).entries if entry.memory.kind == kind.name)
    variant = kind.variant or None
    return unmarked(e for e in entries if e not in target.peers and e.memory.slots.get(kind.variant_slot) == variant)


def _cleared(notebook: Notebook, kind: Kind, candidate: Candidate, target: Target) -> tuple[Entry, ...]:
    """ "No debt" ends every debt, and any debt ends "no debt"."""

    def is_none_at_all(slots: Slots) -> bool:
        return slots.get(kind.clears) == 0 and _is_general(kind, slots)

    if not (kind.clears and kind.identity):
        return ()
    others = _others_of_kind(notebook, kind, target)
    if is_none_at_all(candidate.slots):
        return tuple(others)
    return tuple(e for e in others if is_none_at_all(e.memory.slots) and candidate.slots.get(kind.clears) != 0)


def _opposed(turn: Turn, notebook: Notebook, kind: Kind, candidate: Candidate) -> list[Entry]:
    library = turn.options.library
    if (other := library.kinds.get(kind.opposed_by)) is None:
        return []
    pages = FAMILIES[other.family].pages(notebook, other)
    entries = unmarked(entry for page in pages for entry in page.entries if entry.memory.kind == other.name)
    return [entry for entry in entries if are_opposites(library, entry.memory, candidate)]


def _ruled_out(turn: Turn, notebook: Notebook, kind: Kind, candidate: Candidate, target: Target) -> list[Entry]:
    """What the news makes untrue. Saying a known thing again is no news, and nor is saying both in one message."""
    contradictions = [each for each in kind.rules_out if each.follows_from(candidate)]
    if not contradictions or any(_says_the_same(turn, entry.memory, candidate) for entry in unmarked(target.peers)):
        return []
    also_said = [item.candidate for item in turn.live() if item.candidate is not candidate]
    contradictions = [each for each in contradictions if not any(map(each.rules_out, also_said))]
    entries = notebook.page(target.path).entries
    found = (entry for each in contradictions for entry in entries if each.rules_out(entry.memory))
    return unmarked(entry for entry in found if entry not in target.peers)


def _rules_out(turn: Turn, memory: Memory, candidate: Candidate) -> bool:
    kind = turn.options.library.kind_of(memory)
    return any(each.follows_from(memory) and each.rules_out(candidate) for each in kind.rules_out)
