"""The pieces of Markdown that every layout shares: escaping, notes, marks and front matter."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import yaml

NOTE = re.compile(r"[ \t]?(?<!\\)<!-- noteret ([^<>\n]*)-->")
"""The comment that holds what a format has no place for."""

MARK = re.compile(r"[ \t]?(?<!\\)\[Superseded(?: by)?\b ?([^\[\]\n]{0,60})\]", re.IGNORECASE)
HEADING = re.compile(r"(#{1,6})[ \t]+(.*)")

_ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~])")
_INERT = re.compile(r"^```(?:(?!<!-- noteret ).)*?^```|^<!--(?! noteret )(?:(?!<!--).)*?-->", re.MULTILINE | re.DOTALL)
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_FRONT_MATTER = re.compile(r"---[ \t]*\r?\n(.*?)^---[ \t]*(?:\r?\n|\Z)", re.DOTALL | re.MULTILINE)
_PLAIN_SCALAR = re.compile(r"(?!(?i:y|n|yes|no|true|false|on|off|null)$)[^\W\d_](?:[^:#\\\"<\[]|:(?! |$))*(?<! )")


def escape(text: str, also: str = "") -> str:
    """Text that cannot open a link, a tag or a comment, nor use any of the characters in `also`."""
    return re.sub(rf"\\(?![\w\s])|\\(?=_)|[<\[{re.escape(also)}]", r"\\\g<0>", text)


def escape_line(text: str) -> str:
    """Text that also cannot start a heading, a list, a fence or a label."""
    escaped = escape(text)
    return f"\\{escaped}" if escaped[:1] in tuple("#>-*+_`~|=") else escaped


def unescape(text: str) -> str:
    return _ESCAPED.sub(r"\1", text) if "\\" in text else text


def visible(line: str) -> str:
    """A line without its note and its mark."""
    return (MARK.sub("", NOTE.sub("", line)) if "[" in line or "<" in line else line).strip()


def write_note(values: Mapping[str, Any]) -> str:
    text = json.dumps(values, ensure_ascii=False)
    safe = re.sub(r"[<>|\[\]]|(?<=-)-", lambda found: f"\\u{ord(found[0]):04x}", text)
    return f"<!-- noteret {safe} -->"


def read_note(text: str) -> dict[str, str]:
    """A damaged note is as good as none: what is visible is the data."""
    if found := NOTE.search(text):
        with suppress(ValueError, AttributeError, RecursionError):
            return {key: value for key, value in json.loads(found[1]).items() if isinstance(value, str)}
    return {}


def lines_of(text: str) -> Iterator[tuple[int, str, bool]]:
    """Each line's number, its text with the line end, and whether it is outside fences and comments."""
    inert = [found.span() for found in _INERT.finditer(text)][::-1]
    for number, line in enumerate(_LINE.finditer(text), 1):
        while inert and inert[-1][1] <= line.start():
            inert.pop()
        yield number, line[0], not (inert and inert[-1][0] <= line.start())


def read_front_matter(text: str) -> tuple[dict[str, str], int]:
    """The fields and where the body starts. Read a line at a time, since other tools write YAML loosely."""
    if not (block := _FRONT_MATTER.match(text)):
        return {}, 0
    fields = {}
    for key, rest in re.findall(r"^([\w-]+):(.*)", block[1], re.MULTILINE):
        fields[key] = value = rest.strip()
        if value[:1] in ("'", '"'):
            with suppress(yaml.YAMLError, ValueError):
                fields[key] = str(yaml.load(value, yaml.BaseLoader))
    return fields, block.end()


def write_field(key: str, value: str) -> str:
    if _PLAIN_SCALAR.fullmatch(value):
        return f"{key}: {value}"
    return f"{key}: " + json.dumps(value, ensure_ascii=False).replace("<", "\\u003c")


def write_front_matter(fields: Mapping[str, str]) -> str:
    return "---\n" + "".join(f"{write_field(key, value)}\n" for key, value in fields.items()) + "---\n"
