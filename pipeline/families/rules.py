"""Standing instructions: a file each."""

from __future__ import annotations

from ..markdown.notebook import Notebook
from ..markdown.page import Page
from ..markdown.rule_file import RULES, rule_name
from ..matching.kinds import Kind
from ..matching.sameness import key_of
from ..plans import Target
from ..turn import Item, Turn
from .base import Family
from .naming import ascii_slug, digest, free_path


class Rules(Family):
    def pages(self, notebook: Notebook, kind: Kind) -> list[Page]:
        return notebook.pages(RULES)

    def target(self, turn: Turn, notebook: Notebook, item: Item) -> Target:
        rule, key = str(item.candidate.slots.get("rule", "")), key_of(turn.options.library, item.candidate)
        slug = ascii_slug(rule_name(rule)) or f"feedback-{digest(rule)}"
        peers = tuple(entry for page in notebook.pages(RULES) for entry in page.entries if entry.key == key)
        return Target(free_path(RULES, slug, notebook.paths(RULES)), peers)
