"""Requests to forget: which entries they mean."""

from __future__ import annotations

from datetime import timedelta

from ..markdown.erasure import erase, forget, mentions
from ..markdown.notebook import Notebook
from ..markdown.page import Entry
from ..markdown.person_page import PEOPLE
from ..matching.sameness import differing, language_of, names_in_part, stem
from ..model import CORRECTED, SPEAKER, Candidate, Memory
from ..plans import Ask, Phrase, Plan, Target
from ..text.cleaning import words_of
from ..turn import Item, Turn
from .base import Family
from .facts import resolve

_JUST_NOW = timedelta(hours=1)


class Forgetting(Family):
    def target(self, turn: Turn, notebook: Notebook, item: Item) -> Target | Ask:
        candidate, slots = item.candidate, item.candidate.slots
        if slots.get("everything"):
            confirmed = CORRECTED in candidate.marks and item.hit is None
            return Target("", tuple(notebook.entries())) if confirmed else Ask("erase", Phrase("ask.erase"))
        # A replayed request cannot be about what was first said after it.
        entries = [entry for entry in notebook.entries() if not entry.memory.created or entry.memory.created <= turn.at]
        if slots.get("latest"):
            return Target("", _just_saved(turn, entries))
        if "statement" in slots:
            return _restated(turn, notebook, candidate, entries)
        what, words = str(slots.get("target", "")), str(slots.get("words", ""))
        whom = str(slots.get("subject", SPEAKER if what else words))
        person = None if whom == SPEAKER else resolve(turn, notebook, candidate, whom)
        if isinstance(person, Ask):
            return person
        if person and not what:
            named = [e for e in entries if e.memory.entity_id == person.id or _names(turn, e.memory, person.name)]
            return Target(person.path, tuple(named), person=person.name)
        if what or "subject" in slots:
            owners = (person.id,) if person else (None, SPEAKER) if whom == SPEAKER else ()
            entries = [entry for entry in entries if entry.memory.entity_id in owners]
        chosen = [e for e in entries if _is_target(turn, e.memory, what, words) and _holds(turn, e.memory, words)]
        return Target("", tuple(chosen))

    def dedupe(self, turn: Turn, notebook: Notebook, item: Item, target: Target) -> Plan:
        if item.candidate.slots.get("everything"):
            return Plan("forgotten", affected=target.peers, remarks=(Phrase("forget.everything"),))
        affected = with_history(notebook, target.peers, turn)
        found = affected or target.person
        return Plan("forgotten", affected=affected, remarks=(Phrase("forget.done" if found else "forget.nothing"),))

    def write(self, turn: Turn, notebook: Notebook, item: Item, target: Target, plan: Plan) -> None:
        slots = item.candidate.slots
        if slots.get("everything"):
            erase(notebook)
            return
        words = [str(slots.get("words", "")), target.person]
        person_page = target.path if target.path.startswith(PEOPLE) else ""
        turn.warnings += forget(notebook, plan.affected, [word for word in words if word], person_page)


def _just_saved(turn: Turn, entries: list[Entry]) -> tuple[Entry, ...]:
    """What the last message that saved anything gave, if that was lately enough to be called "that"."""
    recent = [(time, entry) for entry in entries if (time := entry.memory.created) and turn.at - time <= _JUST_NOW]
    last = max((time for time, _ in recent), default=None)
    return tuple(entry for time, entry in recent if time == last)


def _restated(turn: Turn, notebook: Notebook, request: Candidate, entries: list[Entry]) -> Target | Ask:
    """Just the memories that the statement would give; failing those, a note that says the same."""
    statement, library, chosen = str(request.slots["statement"]), turn.options.library, []
    for said in notebook.layouts.meaning.understand(statement):
        whom = str(said.slots.get("subject", SPEAKER))
        person = None if whom == SPEAKER else resolve(turn, notebook, request, whom)
        if isinstance(person, Ask):
            return person
        owners = (person.id,) if person else (None, SPEAKER) if whom == SPEAKER else ()
        alike = (e for e in entries if e.memory.kind == said.kind and e.memory.entity_id in owners)
        sharing = (e for e in alike if said.slots.keys() & e.memory.slots.keys() - {"currency"})
        chosen += [
            e for e in sharing if not differing(library, e.memory, said) or names_in_part(library, e.memory, said)
        ]
    return Target("", tuple(chosen or (e for e in entries if _holds(turn, e.memory, statement))))


def with_history(notebook: Notebook, entries: tuple[Entry, ...], turn: Turn | None = None) -> tuple[Entry, ...]:
    keys = {entry.key for entry in entries}
    related = (entry for entry in notebook.entries() if entry.key in keys)
    return tuple(e for e in related if not (turn and e.memory.created and e.memory.created > turn.at))


def _text(memory: Memory) -> str:
    return " ".join(str(value) for slot, value in memory.slots.items() if slot != "predicate")


def _names(turn: Turn, memory: Memory, name: str) -> bool:
    """Whether the user's own free text speaks of this person. Case matters: Hans is a name, hans a pronoun."""
    specs = turn.options.library.kind_of(memory).slots
    text = " ".join(str(value) for slot, value in memory.slots.items() if specs[slot].type == "text")
    spellings = [part for part in (name, name.split()[0]) if part in text]
    return memory.entity_id in (None, SPEAKER) and any(mentions(text, part) for part in spellings)


def _is_target(turn: Turn, memory: Memory, what: str, words: str) -> bool:
    kind = turn.options.library.kind_of(memory)
    names = ("", kind.name, kind.variant, kind.variant.rpartition("_")[2], kind.side(memory.slots), *memory.tags)
    # "The emoji rule" may have been stored as a preference.
    return what in names or (bool(words) and what == kind.group)


def _holds(turn: Turn, memory: Memory, words: str) -> bool:
    if not words:
        return True
    language = language_of(turn.options.library, words, turn.language)
    filler = language.lexicons.get("filler_words", ())
    wanted = {stem(word, language) for word in words_of(words) if word not in filler}
    return bool(wanted) and wanted <= {stem(word, language) for word in words_of(_text(memory))}
