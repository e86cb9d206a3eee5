"""Search: the memories in force that match a query, best first."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from heapq import nlargest

from ..errors import InputError
from ..families.people import directory
from ..markdown.timeline import in_force
from ..model import Memory
from ..workspace import Workspace
from .arguments import checked_count, checked_tags, checked_types
from .relevance import relevance


def search(
    workspace: Workspace,
    user: str | None,
    query: str,
    types: Sequence[str] | None = None,
    tags: Sequence[str] | None = None,
    limit: int = 10,
    at: datetime | None = None,
) -> list[Memory]:
    """A memory must have one of `types` and all of `tags`. A blank query lists all that pass those filters."""
    if not isinstance(query, str):
        raise InputError(f"query must be a string, not {type(query).__name__}")
    groups, needed, limit = checked_types(types), set(checked_tags(tags)), checked_count("limit", limit)
    library, moment = workspace.options.library, workspace.moment(at)
    with workspace.reading(user) as notebook:
        entries, people = in_force(notebook.entries(), moment), directory(library).people(notebook)
    if groups:
        entries = [entry for entry in entries if library.kinds[entry.memory.kind].group in groups]
    if needed:
        entries = [entry for entry in entries if needed.issubset(map(str.lower, entry.memory.tags))]
    scores = relevance(library, entries, people, query) if query.strip() else dict.fromkeys(entries, 0.0)
    matching = (entry for entry in reversed(entries) if entry in scores)
    best = nlargest(limit, matching, key=lambda entry: (scores[entry], entry.memory.importance, entry.stated))
    return [entry.memory for entry in best]
