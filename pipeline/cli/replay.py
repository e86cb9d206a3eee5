"""noteret replay."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console

from .common import (
    ExcludeOption,
    LanguageOption,
    PatternsOption,
    StoreOption,
    TimezoneOption,
    show,
    show_json,
    show_table,
    store_location,
    warn,
)

if TYPE_CHECKING:
    from ..replaying import ReplayEvent, ReplaySummary
    from ..replaying.runner import OnProgress

_CHANGES_SHOWN = 30
_FAULTS_SHOWN = 100
_REDRAW_SECONDS = 0.1
_INTERRUPTED = 130


def replay(
    sources: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Files, folders, .zip or .gz; - is standard input.")
    ],
    store: StoreOption = None,
    user: Annotated[
        str | None, typer.Option("--user", metavar="ID", help="The user for messages that have no user_id.")
    ] = None,
    speaker: Annotated[
        str | None, typer.Option("--speaker", metavar="NAME", help="Which participant is the user.")
    ] = None,
    format: Annotated[
        str | None, typer.Option("--format", metavar="NAME", help="Such as jsonl or whatsapp. Default: by content.")
    ] = None,
    date_order: Annotated[
        str | None, typer.Option("--date-order", metavar="day|month|year", help="What comes first in 03/04/26.")
    ] = None,
    encoding: Annotated[
        str | None, typer.Option("--encoding", metavar="NAME", help="Such as cp1252. Default: by content.")
    ] = None,
    language: LanguageOption = "en",
    timezone: TimezoneOption = "UTC",
    patterns: PatternsOption = None,
    exclude: ExcludeOption = None,
    jobs: Annotated[int, typer.Option("--jobs", metavar="N", help="How many processes share the work.")] = 1,
    scheduler: Annotated[
        str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Report what would change, and store nothing.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON line for each change, then a summary.")] = False,
) -> None:
    """Learn from chat transcripts. Safe to repeat; exits with 1 if a line or a file could not be read.

    Example: noteret replay chatgpt-export.zip --store data
    """
    from .. import replaying

    printer = _Printer(as_json)
    try:
        with _progress_bar() as on_progress:
            summary = replaying.replay(
                sources,
                store_location(store),
                user_id=user,
                speaker=speaker,
                format=format,
                date_order=date_order,
                encoding=encoding,
                language=language,
                timezone=timezone,
                patterns=patterns or (),
                exclude=exclude or (),
                jobs=jobs,
                scheduler=scheduler,
                dry_run=dry_run,
                on_event=printer.take,
                on_progress=on_progress,
            )
    except KeyboardInterrupt:
        warn("Interrupted. Run the same command again to finish.")
        raise typer.Exit(_INTERRUPTED) from None
    if as_json:
        show_json({"type": "summary", **summary.to_dict()}, indent=None)
    else:
        printer.show_changes(patterns or [], language)
        printer.show_summary(summary, dry_run)
    if summary.problems:
        raise typer.Exit(1)


class _Printer:
    def __init__(self, as_json: bool) -> None:
        self._as_json = as_json
        self._changes: list[ReplayEvent] = []
        self._counts: Counter[str] = Counter()

    def take(self, event: ReplayEvent) -> None:
        from ..replaying.report import located

        group = event.type if event.type in ("problem", "warning") else "change"
        self._counts[group] += 1
        if self._as_json:
            show_json(event, indent=None)
        if group != "change" and self._counts[group] <= _FAULTS_SHOWN:
            warn(located(event), "red" if group == "problem" else "yellow")
        elif group == "change" and len(self._changes) < _CHANGES_SHOWN:
            self._changes.append(event)

    def show_changes(self, patterns: list[Path], language: str) -> None:
        from ..matching.library import load_library, read_folders
        from ..replies.locale import find_locale
        from ..replies.summaries import summary

        library = load_library(read_folders(patterns))
        rows: list[list[object]] = []
        named = any(event.user_id for event in self._changes)
        for event in self._changes:
            memory = event.memory
            words = summary(find_locale(library, (memory.language, language)), memory) if memory else event.text
            whose = [event.user_id or ""] if named else []
            change = "would ask" if event.type == "asked" else event.type
            rows.append([*whose, event.at and event.at.date(), change, memory.kind if memory else "", words])
        if rows:
            show_table([*["User"] * named, "Date", "Change", "Kind", "Memory"], rows)
            more = self._counts["change"] - len(rows)
            show(f"... and {more:,} more; --json lists them all.\n" if more else "")

    def show_summary(self, summary: ReplaySummary, dry_run: bool) -> None:
        always = {name: getattr(summary, name) for name in ("saved", "updated", "duplicate", "refused")}
        seldom = {"forgotten": summary.forgotten, "already replayed": summary.already_replayed}
        counts = always | {"would have asked": summary.asked} | {name: n for name, n in seldom.items() if n}
        listed = ", ".join(f"{count:,} {name}" for name, count in counts.items())
        show(f"{_counted(summary.messages, 'message')}: {listed}.", "bold")
        if dry_run:
            show("This was a dry run: nothing was stored.")
        for group in ("warning", "problem"):
            if count := self._counts[group]:
                rest = f"; the first {_FAULTS_SHOWN} are above, and --json lists all" if count > _FAULTS_SHOWN else ""
                warn(f"{_counted(count, group)}{rest}.", "red" if group == "problem" else "yellow")


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


@contextmanager
def _progress_bar() -> Iterator[OnProgress | None]:
    console = Console(stderr=True)
    if not console.is_terminal:
        yield None
        return
    from rich.progress import Progress

    # Redrawn by hand, as a thread would keep the workers from being forked.
    with Progress(console=console, transient=True, auto_refresh=False, redirect_stdout=Console().is_terminal) as bar:
        tasks = {stage: bar.add_task(stage.capitalize(), total=None, visible=False) for stage in ("reading", "writing")}
        drawn = 0.0

        def on_progress(stage: str, done: int, total: int | None) -> None:
            nonlocal drawn
            bar.update(tasks[stage], completed=done, total=total, visible=True)
            if not done or time.monotonic() - drawn > _REDRAW_SECONDS:
                bar.refresh()
                drawn = time.monotonic()

        yield on_progress
