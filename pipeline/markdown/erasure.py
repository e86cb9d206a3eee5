"""Removes memories together with every trace of them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from ..stores.base import STATE
from .layouts import WORKFLOWS, holds_memories
from .notebook import Notebook
from .page import Entry
from .person_page import PEOPLE, is_bare
from .rule_indexes import TOP_INDEX, top_index_without_feedback
from .syntax import unescape

REPLAY_MARKS = f"{STATE}/replay"
"""What the paths of replay marks start with. They hold no text, and outlive forgetting."""

QUESTION = f"{STATE}/question.json"


def mentions(text: str, words: str) -> bool:
    """As whole words; in a script without case, whose particles join the word, at the start of one."""
    if words.casefold() not in text.casefold():
        return False
    end = r"(?!(?!s\b)\w)" if words[-1].isascii() or words.lower() != words.upper() else ""
    return bool(re.search(rf"(?<!\w){re.escape(words.casefold())}{end}", text.casefold(), re.ASCII * words.isascii()))


def forget(notebook: Notebook, entries: Sequence[Entry], words: Iterable[str] = (), person_page: str = "") -> list[str]:
    """Returns a warning for each file whose hand-written text still names what was forgotten."""
    library = notebook.layouts.meaning.library
    names, quotes = set(words), {entry.memory.trigger for entry in entries} - {""}
    for entry in entries:
        specs = library.kind_of(entry.memory).slots
        worded = ("name", "text", "relation", "yearly_date")
        names |= {
            value for slot, value in entry.memory.slots.items() if specs[slot].type in worded and slot != "subject"
        }
        notebook.remove(entry)
    for path in {entry.memory.path for entry in entries} | {person_page}:
        if path.startswith(PEOPLE) and notebook.page(path).readable and is_bare(notebook.page(path)):
            notebook.write(path, None)
    for entry in notebook.entries():
        if _quotes_them(entry, names, quotes):
            notebook.revise(entry, trigger="")
    for path in notebook.paths(STATE):
        if path == QUESTION:
            notebook.write(path, None)
        elif path.endswith(".jsonl") and (data := notebook.read(path)):
            lines = data.decode(errors="replace").splitlines(keepends=True)
            kept = [line for line in lines if not any(mentions(line, name) for name in names)]
            if kept != lines:
                notebook.write(path, "".join(kept).encode() or None)
    return [
        f"{page.path} still names what was forgotten, in text that noteret did not write."
        for page in notebook.pages()
        if (page.path == person_page or any(mentions(_own_words(page.prose), name) for name in names))
    ]


def _own_words(prose: str) -> str:
    """Without the headings, table headers and front matter that noteret writes itself."""
    return unescape(re.sub(r"(?ms)\A---.*?^---|^(?:#+ |\| Date \|)[^\n]*", "", prose))


def _quotes_them(entry: Entry, names: set[str], quotes: set[str]) -> bool:
    trigger, own = entry.memory.trigger, " ".join(map(str, entry.memory.slots.values()))
    if not trigger or trigger in own:
        return False
    shared = any(quote in trigger or trigger in quote for quote in quotes)
    return shared or any(mentions(trigger, name) and not mentions(own, name) for name in names)


def erase(notebook: Notebook) -> None:
    """Deletes the user's files whole. What other tools keep beside them stays."""
    for folder in (*notebook.layouts.by_folder, STATE):
        for path in notebook.paths(folder):
            if not path.startswith(REPLAY_MARKS) and (folder != WORKFLOWS or holds_memories(path)):
                notebook.write(path, None)
    if index := notebook.read(TOP_INDEX):
        notebook.write(TOP_INDEX, top_index_without_feedback(index))
