"""Which layout a path has."""

from __future__ import annotations

from dataclasses import replace

from .dated_entries import DatedEntries
from .layout import Layout, Meaning, short_hash
from .merchant_tables import Categorization, Merchants, Subscriptions
from .page import Page
from .person_page import PEOPLE, PersonPage
from .rule_file import RULES, RuleFile
from .workflow_file import WorkflowFile

LEARNINGS, WORKFLOWS = "learnings", "workflows"


class Layouts:
    def __init__(self, meaning: Meaning) -> None:
        self.meaning = meaning
        self._by_path: dict[str, Layout] = {
            f"{LEARNINGS}/categorization.md": Categorization(meaning),
            f"{LEARNINGS}/subscriptions.md": Subscriptions(meaning),
            f"{LEARNINGS}/merchants.md": Merchants(meaning),
        }
        self.by_folder: dict[str, Layout] = {
            LEARNINGS: DatedEntries(meaning),
            RULES: RuleFile(meaning),
            PEOPLE: PersonPage(meaning),
            WORKFLOWS: WorkflowFile(meaning),
        }

    def of(self, path: str) -> Layout:
        return self._by_path.get(path) or self.by_folder[path.rpartition("/")[0]]

    def parse(self, path: str, data: bytes) -> Page:
        page, text = Page.decode(path, data)
        if data or path.startswith(PEOPLE):
            self.of(path).parse(page, text)
        seen: set[str] = set()
        for entry in page.entries:
            # An entry that was copied by hand has its original's id.
            while entry.memory.id in seen:
                entry.memory = replace(entry.memory, id=short_hash(entry.memory.id, *entry.memory.slots.values()))
            seen.add(entry.memory.id)
        return page


def holds_memories(path: str) -> bool:
    folder, _, name = path.rpartition("/")
    return name.endswith("-workflow.md") if folder == WORKFLOWS else name.lower() != "index.md"
