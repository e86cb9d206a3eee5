"""The commands that take messages: say, chat and explain."""

from __future__ import annotations

import sys
from datetime import datetime
from typing import Annotated

import typer

from ..errors import InputError, StoreError
from ..markdown.layout import plain_slots
from ..model import Result
from .common import (
    ExcludeOption,
    JsonOption,
    LanguageOption,
    PatternsOption,
    StoreOption,
    TimezoneOption,
    UserOption,
    open_memory,
    show,
    show_json,
    show_table,
    warn,
)

TextArgument = Annotated[str, typer.Argument(help="The user's message, or - to read it from standard input.")]
PreviousOption = Annotated[str | None, typer.Option("--previous", help="The assistant's last message.")]
AboutOption = Annotated[str | None, typer.Option("--about", help="The merchant under discussion.")]
AtOption = Annotated[str | None, typer.Option("--at", metavar="TIME", help="When it was sent, in ISO 8601.")]


def say(
    text: TextArgument,
    previous: PreviousOption = None,
    about: AboutOption = None,
    at: AtOption = None,
    store: StoreOption = None,
    user: UserOption = None,
    patterns: PatternsOption = None,
    language: LanguageOption = "en",
    timezone: TimezoneOption = "UTC",
    exclude: ExcludeOption = None,
    as_json: JsonOption = False,
) -> None:
    """Process one message and print the reply, if there is one.

    Example: noteret say "Jeg har 20.000 kr i opsparing" --user anna
    """
    with open_memory(store, patterns, language, timezone, exclude) as memory:
        result = memory.process(_text(text), user_id=user, previous=previous, about=about, at=_time(at))
    if as_json:
        show_json(result)
    else:
        _show_reply(result)


def chat(
    store: StoreOption = None,
    user: UserOption = None,
    patterns: PatternsOption = None,
    language: LanguageOption = "en",
    timezone: TimezoneOption = "UTC",
    exclude: ExcludeOption = None,
    as_json: JsonOption = False,
) -> None:
    """Try it out: each line that you type is a message. /show lists the memories; /quit or Ctrl-D ends.

    Example: noteret chat --store /tmp/trial
    """
    interactive = sys.stdin.isatty()
    with open_memory(store, patterns, language, timezone, exclude) as memory:
        if interactive:
            warn("Tell me something about yourself. /show lists the memories; /quit or Ctrl-D ends.", "dim")
        while (line := _next_line("> " if interactive else "")) != "/quit":
            if line == "/show":
                show(memory.context(user_id=user, max_chars=100_000) or "Nothing is remembered yet.")
                continue
            try:
                result = memory.process(line, user_id=user)
            except StoreError as error:
                if not interactive:
                    raise
                warn(f"Error: {error}", "red")
                continue
            if as_json:
                show_json(result, indent=None)
            elif not _show_reply(result) and interactive:
                show("(nothing new to remember)", "dim")


def explain(
    text: TextArgument,
    previous: PreviousOption = None,
    about: AboutOption = None,
    at: AtOption = None,
    store: StoreOption = None,
    user: UserOption = None,
    patterns: PatternsOption = None,
    language: LanguageOption = "en",
    timezone: TimezoneOption = "UTC",
    exclude: ExcludeOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show what each stage decides about a message, and why. Nothing is written.

    Example: noteret explain "If I earned 50k I would move to Oslo"
    """
    with open_memory(store, patterns, language, timezone, exclude) as memory:
        result = memory.process(_text(text), user_id=user, previous=previous, about=about, at=_time(at), dry_run=True)
    if as_json:
        show_json(result)
        return
    show(f"Language: {result.language}" if result.trace else "No rule matches.")
    for trace in result.trace:
        print()
        title = f"{trace.pattern} at {trace.span[0]}–{trace.span[1]}: {trace.kind} {plain_slots(trace.slots)}"
        show(title, "bold")
        show_table(["stage", "outcome", "detail"], [[d.stage, d.outcome, d.detail] for d in trace.decisions])
    for warning in result.warnings:
        warn(warning)
    if result.reply:
        print()
        show(f"The reply would be: {result.reply}")


def _text(text: str) -> str:
    return sys.stdin.read() if text == "-" else text


def _time(at: str | None) -> datetime | None:
    try:
        return None if at is None else datetime.fromisoformat(at)
    except ValueError:
        raise InputError(f"--at {at!r} is not a time such as 2026-03-02 or 2026-03-02T14:30+01:00") from None


def _next_line(prompt: str) -> str:
    try:
        return input(prompt).strip()
    except (EOFError, KeyboardInterrupt):
        return "/quit"


def _show_reply(result: Result) -> bool:
    for warning in result.warnings:
        warn(warning)
    if result.reply:
        show(result.reply)
    return bool(result.reply or result.warnings)
