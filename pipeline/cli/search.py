"""noteret search"""

from __future__ import annotations

from typing import Annotated

import typer

from .common import JsonOption, PatternsOption, StoreOption, UserOption, open_memory, show, show_json, show_table


def search(
    query: Annotated[list[str], typer.Argument(metavar="QUERY", help='Words in any form, or "" to list by filter.')],
    types: Annotated[
        list[str] | None, typer.Option("--type", metavar="fact|rule|episode", help="Only this type. Repeatable.")
    ] = None,
    tags: Annotated[
        list[str] | None, typer.Option("--tag", metavar="TAG", help="Only memories with this tag. Repeatable.")
    ] = None,
    limit: Annotated[int, typer.Option("--limit", min=1, help="The most results to show.")] = 10,
    store: StoreOption = None,
    user: UserOption = None,
    patterns: PatternsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find memories, best match first.

    Example: noteret search shellfish allergy --type fact
    """
    from ..errors import InputError
    from ..markdown.layout import plain
    from ..retrieval.arguments import TYPES

    if not set(types or ()) <= set(TYPES):
        raise InputError(f"--type must be one of {', '.join(TYPES)}")
    with open_memory(store, patterns) as memory:
        found = memory.search(" ".join(query), user_id=user, types=types, tags=tags, limit=limit)
    if as_json:
        show_json(found)
    elif found:
        values = [", ".join(f"{slot}={plain(value)}" for slot, value in item.slots.items()) for item in found]
        rows: list[list[object]] = [[m.id, m.kind, text, m.path] for m, text in zip(found, values, strict=True)]
        show_table(["Id", "Kind", "Memory", "File"], rows)
    else:
        show("Nothing matches.")
