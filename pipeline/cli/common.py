"""The options and output helpers that commands share."""

from __future__ import annotations

import json
import os
import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..errors import InputError
from ..interceptor import Interceptor
from ..model import to_json
from ..text.cleaning import clean

_STORE_HELP = "A folder or a postgresql:// URL. Default: $NOTERET_HOME, else $BUTLER_DATA, else ./noteret-data."

StoreOption = Annotated[str | None, typer.Option("--store", metavar="DIR|URL", help=_STORE_HELP)]
UserOption = Annotated[str | None, typer.Option("--user", metavar="ID", help="Whose memory. Default: the store's own.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
PatternsOption = Annotated[
    list[Path] | None, typer.Option("--patterns", metavar="DIR", help="A folder of your own YAML. Repeatable.")
]
LanguageOption = Annotated[str, typer.Option("--language", help="The reply language when nothing tells it.")]
TimezoneOption = Annotated[str, typer.Option("--timezone", help="The zone for dates, and for times that name none.")]
ExcludeOption = Annotated[
    list[str] | None, typer.Option("--exclude", metavar="KIND|TAG", help="Never keep this. Repeatable.")
]


def store_location(store: str | None) -> str:
    if store is not None:
        return store
    return os.environ.get("NOTERET_HOME") or os.environ.get("BUTLER_DATA") or "noteret-data"


def open_memory(
    store: str | None,
    patterns: list[Path] | None = None,
    language: str = "en",
    timezone: str = "UTC",
    exclude: list[str] | None = None,
) -> Interceptor:
    location = store_location(store)
    return Interceptor(location, language=language, timezone=timezone, patterns=patterns or (), exclude=exclude or ())


def plain(text: object, style: str = "") -> Text:
    """Text that is shown as it is: neither Rich's markup nor a terminal's escape codes take effect."""
    return Text(clean(str(text)), style)


def show(text: object, style: str = "") -> None:
    Console(soft_wrap=True).print(plain(text, style))


def warn(text: object, style: str = "yellow") -> None:
    Console(stderr=True, soft_wrap=True).print(plain(text, style))


def show_table(headers: list[str], rows: list[list[object]], title: str | None = None) -> None:
    table = Table(title=title and plain(title, "bold"), title_justify="left", box=None, pad_edge=False)
    for header in headers:
        table.add_column(plain(header), overflow="fold")
    for row in rows:
        table.add_row(*map(plain, row))
    Console(width=None if sys.stdout.isatty() else 200).print(table)


def show_json(value: Any, indent: int | None = 2) -> None:
    text = json.dumps(to_json(value), ensure_ascii=sys.stdout.encoding.lower() != "utf-8", indent=indent)
    # JSON leaves the second range of control characters, and lone surrogates, unescaped.
    print("".join(c if c.isprintable() or c == "\n" else json.dumps(c)[1:-1] for c in text))


def must_exist(location: str) -> None:
    if "://" not in location and not os.path.isdir(os.path.expanduser(location)):
        raise InputError(f"there is no store at {location}")
