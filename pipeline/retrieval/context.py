"""The block for a system prompt: what matters most, within a budget."""

from __future__ import annotations

from datetime import datetime
from itertools import filterfalse

from ..errors import InputError
from ..markdown.page import Entry
from ..replies.locale import Locale, find_locale
from ..workspace import Workspace
from .arguments import checked_count
from .lines import line
from .snapshot import snapshot

OPENING, CLOSING = "<noteret-memory>", "</noteret-memory>"
_LEAST_BUDGET_FOR_A_HEADING = 400
_LONG_LINE = 400


def build_context(
    workspace: Workspace, user: str | None, query: str | None = None, max_chars: int = 2000, at: datetime | None = None
) -> str:
    """Empty if nothing is known, or if the budget cannot even hold the count of what is left out."""
    if not isinstance(query, str | None):
        raise InputError(f"query must be a string or None, not {type(query).__name__}")
    budget, known = checked_count("max_chars", max_chars), snapshot(workspace, user, at)
    if not known.entries:
        return ""
    scores = known.index.scores(query) if query else {}
    relevant, ranked = known.by_score(scores), []
    for tier in known.tiers:
        ranked += [*filter(tier.__contains__, relevant), *filterfalse(scores.__contains__, tier)]
    rules = (entry.memory for entry in known.tiers[0])
    preferred = [memory.slots["language"] for memory in rules if memory.kind == "language_preference"]
    return _block(find_locale(workspace.options.library, (*preferred, workspace.options.language)), ranked, budget)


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
