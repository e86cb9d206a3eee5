"""Search: the memories in force that match a query, best first."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from itertools import islice

from ..errors import InputError
from ..model import Memory
from ..workspace import Workspace
from .arguments import checked_count, checked_tags, checked_types
from .snapshot import snapshot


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
    known, kinds = snapshot(workspace, user, at), workspace.options.library.kinds
    ranked = known.by_score(known.index.scores(query)) if query.strip() else known.entries
    memories = (entry.memory for entry in ranked if not groups or kinds[entry.memory.kind].group in groups)
    tagged = (memory for memory in memories if needed.issubset(map(str.lower, memory.tags)))
    return list(islice(tagged, min(limit, len(ranked))))
