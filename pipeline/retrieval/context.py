"""The block for a system prompt: what matters most, within a budget."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime, timedelta

from ..errors import InputError
from ..families.people import directory
from ..markdown.page import Entry
from ..markdown.timeline import in_force
from ..matching.library import Library
from ..replies.locale import Locale, find_locale
from ..workspace import Workspace
from .arguments import checked_count
from .lines import line
from .relevance import relevance

OPENING, CLOSING = "<noteret-memory>", "</noteret-memory>"
_STILL_NEW = timedelta(days=7)
_LEAST_BUDGET_FOR_A_HEADING = 400
_LONG_LINE = 400


def build_context(
    workspace: Workspace, user: str | None, query: str | None = None, max_chars: int = 2000, at: datetime | None = None
) -> str:
    """Empty if nothing is known, or if the budget cannot even hold the count of what is left out."""
    if not isinstance(query, str | None):
        raise InputError(f"query must be a string or None, not {type(query).__name__}")
    library, moment, budget = workspace.options.library, workspace.moment(at), checked_count("max_chars", max_chars)
    with workspace.reading(user) as notebook:
        known = notebook.entries()
        people = directory(library).people(notebook) if query else []
    if not (entries := in_force(known, moment)):
        return ""
    scores = relevance(library, entries, people, query) if query else {}
    ranked = _ranked(library, known, entries, scores)
    preferred = [entry.memory.slots["language"] for entry in entries if entry.memory.kind == "language_preference"]
    return _block(find_locale(library, (*preferred, workspace.options.language)), ranked, budget)


def _ranked(library: Library, known: list[Entry], entries: list[Entry], scores: Mapping[Entry, float]) -> list[Entry]:
    """Rules and preferences, then new corrections, then the rest."""
    # Measured from the last memory, so that a correction is still new to a user who comes back after a break.
    latest = max(entry.stated for entry in entries)
    replaced = {(entry.key, entry.memory.superseded) for entry in known if entry.memory.superseded}
    rules, corrections, rest = [], [], []
    for entry in sorted(entries, key=lambda e: (scores.get(e, 0), e.memory.importance, e.stated))[::-1]:
        kind = library.kinds[entry.memory.kind]
        corrects = kind.confirm == "correction"
        if kind.group == "rule" and not corrects:
            rules.append(entry)
        elif (corrects or (entry.key, entry.memory.created) in replaced) and latest - entry.stated <= _STILL_NEW:
            corrections.append(entry)
        else:
            rest.append(entry)
    return rules + corrections + rest


def _block(locale: Locale, ranked: list[Entry], budget: int) -> str:
    head = [OPENING, locale.say("context.heading")] if budget >= _LEAST_BUDGET_FOR_A_HEADING else [OPENING]
    room, total = budget - len("\n".join([*head, CLOSING])), len(ranked)
    lines = _fitting(locale, ranked, room)
    if len(lines) < total:
        longest_count = locale.say("context.left_out", {"count": total})
        lines = _fitting(locale, ranked, room - len(longest_count) - 1)
        lines.append(locale.say("context.left_out", {"count": total - len(lines)}))
    block = "\n".join([*head, *lines, CLOSING])
    return block if len(block) <= budget else ""


def _fitting(locale: Locale, ranked: list[Entry], room: int) -> list[str]:
    """Lines in order until one does not fit, so that none gives way to a lesser one. A long one is stepped over."""
    lines = []
    for entry in ranked:
        text = line(locale, entry)
        if len(text) < room:
            lines.append(text)
            room -= len(text) + 1
        elif len(text) <= _LONG_LINE:
            break
    return lines
