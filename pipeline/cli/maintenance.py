"""The commands that work on whole stores: doctor and copy."""

from __future__ import annotations

import os
from contextlib import closing
from typing import Annotated

import typer

from ..errors import InputError
from ..markdown.doctor import examine
from ..stores import open_store
from ..stores.base import safe_name
from ..stores.copying import copy_user
from .common import (
    JsonOption,
    PatternsOption,
    StoreOption,
    must_exist,
    open_memory,
    show,
    show_json,
    store_location,
    warn,
)

OnlyUserOption = Annotated[str | None, typer.Option("--user", metavar="ID", help="Only this user. Default: all.")]


def doctor(
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Report, but repair nothing.")] = False,
    store: StoreOption = None,
    user: OnlyUserOption = None,
    patterns: PatternsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Name each problem in the memory files, and repair what is safe to: indexes, marks and interrupted writes.

    Exits with 1 if a problem is left.

    Example: noteret doctor --store data --dry-run
    """
    must_exist(store_location(store))
    report = []
    with open_memory(store, patterns) as memory:
        workspace = memory._workspace
        for owner in [None, *workspace.store.users()] if user is None else [user]:
            with workspace.reading(owner) if dry_run else workspace.writing(owner) as notebook:
                for finding in examine(notebook):
                    problem, folder = finding.problem, "" if owner is None else f"users/{safe_name(owner)}/"
                    where = {"user_id": owner, "file": folder + problem.path, "line": problem.line}
                    report.append({**where, "cause": problem.cause, "repaired": finding.repairable and not dry_run})
    left = sum(not row["repaired"] for row in report)
    if as_json:
        show_json(report)
    else:
        for row in report:
            show(f"{row['file']}:{row['line']}: {row['cause']}{' (repaired)' if row['repaired'] else ''}")
        show(f"{len(report) - left} repaired, {left} left." if report else "No problems found.")
    raise typer.Exit(bool(left))


def copy(
    source: Annotated[str, typer.Argument(help="A folder or a postgresql:// URL.")],
    target: Annotated[str, typer.Argument(help="Likewise.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Overwrite users whose files differ in the target.")
    ] = False,
    user: OnlyUserOption = None,
    as_json: JsonOption = False,
) -> None:
    """Copy users from one store to another, with their history and hand-written text.

    A user who has other memories in the target is skipped, and the exit code is 1.

    Example: noteret copy data postgresql://localhost/bot
    """
    must_exist(source)
    if os.path.abspath(source) == os.path.abspath(target):
        raise InputError("the source and the target are the same store")
    with closing(open_store(source)) as origin, closing(open_store(target)) as destination:
        users = [None, *origin.users()] if user is None else [user]
        counts = {owner: copy_user(origin, destination, owner, replace) for owner in users}
    copied, skipped = list(filter(None, counts.values())), [owner for owner, count in counts.items() if count is None]
    if user is not None and counts[user] == 0:
        raise InputError(f"the source holds nothing about {user!r}")
    if as_json:
        show_json({"users": len(copied), "files": sum(copied), "skipped": skipped})
    else:
        show(f"Users copied: {len(copied)}. Files: {sum(copied)}.")
        for owner in skipped:
            warn(f"Skipped {owner or 'the default user'}: the target holds other memories. --replace overwrites them.")
    raise typer.Exit(bool(skipped))
