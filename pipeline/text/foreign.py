"""Removes text that is plainly not the user's own: fenced code and tagged blocks."""

import re

from ..model import Span

_FENCE = re.compile(r"(```|^~~~).*?(?:\1|\Z)", re.DOTALL | re.MULTILINE)
_TAG = re.compile(r"<(/?)([A-Za-z][\w:.-]{0,60})(?:\s[^<>]{0,500})?>")


def without_foreign_blocks(text: str) -> str:
    if "```" in text or "~~~" in text:
        text = _FENCE.sub("\n", text)
    if "</" not in text:
        return text
    kept, position = [], 0
    for start, end in sorted(_tagged_blocks(text)):
        if start >= position:
            kept.append(text[position:start].strip())
        position = max(position, end)
    return "\n".join([*kept, text[position:].strip()]).strip()


def _tagged_blocks(text: str) -> list[Span]:
    opened: dict[str, list[int]] = {}
    closed: dict[str, int] = {}
    blocks = []
    for tag in _TAG.finditer(text):
        name = tag[2].lower()
        if not tag[1]:
            opened.setdefault(name, []).append(tag.start())
            continue
        if opened.get(name):
            closed[name] = opened[name].pop()
        if name in closed:  # A second closing tag shows that the first was part of the block's content.
            blocks.append((closed[name], tag.end()))
    return blocks
