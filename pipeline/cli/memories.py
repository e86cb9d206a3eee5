"""The commands about what is held: show, export and forget."""

from __future__ import annotations

import os
import sys
from typing import Annotated

import typer

from ..errors import InputError
from ..markdown.layout import plain_slots
from ..model import Memory
from . import common
from .common import (
    JsonOption,
    PatternsOption,
    StoreOption,
    UserOption,
    open_memory,
    show_json,
    show_table,
    store_location,
    warn,
)


def show(
    kind: Annotated[str | None, typer.Option("--kind", help="Only this kind.")] = None,
    history: Annotated[bool, typer.Option("--history", help="Superseded and expired memories too.")] = False,
    store: StoreOption = None,
    user: UserOption = None,
    patterns: PatternsOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the memories that are in force.

    Example: noteret show --user anna --kind income --history
    """
    with open_memory(store, patterns) as memory:
        memories = memory.recall(user_id=user, kind=kind, history=history)
        others = memory.users() if user is None and not memories and not as_json else []
    if as_json:
        show_json(memories)
    elif memories:
        show_table(["id", "since", "until", "kind", "slots"], [_row(found) for found in memories])
    else:
        where = store_location(store)
        absent = "" if "://" in where or os.path.isdir(where) else f" There is no store at {where} yet."
        hint = f" Choose a user with --user: {', '.join(others[:5])}{', …' * (len(others) > 5)}" if others else absent
        common.show(f"Nothing is remembered.{hint}")


def _row(memory: Memory) -> list[object]:
    since, until = (time.date() if time else "" for time in (memory.created, memory.superseded or memory.expires))
    return [memory.id, since, until, memory.kind, plain_slots(memory.slots)]


def export(
    store: StoreOption = None, user: UserOption = None, patterns: PatternsOption = None, as_json: JsonOption = True
) -> None:
    """Print all that is held about a user. The output is always JSON.

    Example: noteret export --user anna > anna.json
    """
    with open_memory(store, patterns) as memory:
        show_json(memory.export(user_id=user))


def forget(
    ids: Annotated[list[str] | None, typer.Argument(help="Memory ids, as `noteret show` lists them.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Erase all that is held about the user.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="With --all, do not ask first.")] = False,
    store: StoreOption = None,
    user: UserOption = None,
    patterns: PatternsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Remove memories with their history, index lines and quotes.

    Example: noteret forget 3949cfc41754 --user anna
    """
    if everything == bool(ids):
        raise InputError("give either memory ids or --all")
    if everything and not yes:
        if not sys.stdin.isatty():
            raise InputError("--all cannot be undone; add --yes to confirm it")
        typer.confirm("Erase all that is held about this user?", abort=True)
    with open_memory(store, patterns) as memory:
        if unknown := set(ids or ()) - {found.id for found in memory.recall(user_id=user, history=True)}:
            raise InputError(f"this user has no memory {min(unknown)!r}; `noteret show --history` lists the ids")
        outcomes = [memory._workspace.forget(memory_id, user) for memory_id in ids or ()]
        removed = memory.erase(user_id=user) if everything else sum(count for count, _ in outcomes)
    warnings = [warning for _, found in outcomes for warning in found]
    if as_json:
        show_json({"removed": removed, "warnings": warnings})
        return
    common.show(f"Removed {removed} {'entry' if removed == 1 else 'entries'}.")
    for warning in warnings:
        warn(warning)
