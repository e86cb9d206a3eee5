"""What differs between the families of memory. The stages call these hooks and never test for a kind."""

from __future__ import annotations

from ..markdown.notebook import Notebook
from ..markdown.page import Page
from ..matching.kinds import Kind
from ..matching.sameness import key_of
from ..model import Candidate
from ..plans import Ask, Plan, Target
from ..turn import Item, Turn


class Family:
    """As it stands, the learnings: each kind names its file."""

    def pages(self, notebook: Notebook, kind: Kind) -> list[Page]:
        """Where a kind's memories are."""
        return [notebook.page(kind.file)]

    def extract(self, turn: Turn, item: Item) -> None:
        """Fills slots that no template can."""

    def target(self, turn: Turn, notebook: Notebook, item: Item) -> Target | Ask:
        candidate = item.candidate
        page = notebook.page(turn.kind_of(candidate).file)
        return Target(page.path, page.with_key(key_of(turn.options.library, candidate)))

    def dedupe(self, turn: Turn, notebook: Notebook, item: Item, target: Target) -> Plan | None:
        """None leaves it to the usual rules for same, new and changed."""
        return None

    def write(self, turn: Turn, notebook: Notebook, item: Item, target: Target, plan: Plan) -> None:
        """Makes the changes that must precede the plan's own."""

    def declined(self, turn: Turn, notebook: Notebook, candidate: Candidate) -> None:
        """The user said no to a question about the candidate."""
