"""Target: which file, and which person, a candidate belongs to."""

from __future__ import annotations

from ..families import FAMILIES
from ..markdown.notebook import Notebook
from ..model import ENDED
from ..plans import Ask, Phrase, Target
from ..turn import Item, Turn


def target(turn: Turn, notebook: Notebook, item: Item) -> Target | Ask:
    candidate = item.candidate
    kind = turn.kind_of(candidate)
    if kind.ask_for in kind.lacks(candidate.slots) and ENDED not in candidate.marks:
        found: Target | Ask = Ask("missing", Phrase(f"ask.missing.{kind.ask_for}"))
    else:
        found = FAMILIES[kind.family].target(turn, notebook, item)
    if isinstance(found, Ask):
        item.note("target", "asked", found.type)
    elif not item.refused:
        item.note("target", "found", found.path)
    return found
