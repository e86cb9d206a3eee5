"""The command line: a function a command."""

from __future__ import annotations

import io
import sys
from typing import Annotated

import typer

from ..errors import NoteretError
from .bench import bench
from .check import check
from .common import warn
from .conversation import chat, explain, say
from .maintenance import copy, doctor
from .mcp import mcp
from .memories import export, forget, show
from .replay import replay
from .review import review
from .search import search

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

for command in (chat, say, explain, show, search, forget, export, replay, bench, check, doctor, review, copy, mcp):
    app.command()(command)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(version("noteret"))
        raise typer.Exit


@app.callback()
def noteret(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Memory for chatbots without a language model, in English, Danish and Korean.

    Example: noteret say "I work at Maersk"
    """


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A terminal that cannot show Hangul is no reason to fail after the memory has been stored.
            stream.reconfigure(errors="replace" if stream is sys.stdin else "backslashreplace")
    try:
        app(prog_name="noteret")
    except (NoteretError, OSError) as error:
        warn(f"Error: {error}", "red")
        sys.exit(2)
