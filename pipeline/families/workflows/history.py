"""The bounded history of a user's tasks, one record a line."""

from __future__ import annotations

import json
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, get_args

from ...markdown.notebook import Notebook
from ...model import Slots, to_json
from ...stores.base import STATE
from .settings import settings_of
from .words import Terms, similarity

TASKS = f"{STATE}/tasks.jsonl"

Outcome = Literal["seen", "offered", "accepted", "declined", "suppressed", "written", "requested", "referenced"]


@dataclass(eq=False)
class Record:
    at: datetime
    slots: Slots
    """What the document would hold. Forgetting drops a line by its words, so every term must come from here."""
    language: str
    terms: Terms
    score: int
    reasons: tuple[str, ...]
    outcome: Outcome = "seen"
    document: str = ""
    """The title of the task's document, by which the record is forgotten along with it."""

    @property
    def title(self) -> str:
        return str(self.slots["title"])


class History:
    def __init__(self, notebook: Notebook) -> None:
        self._notebook = notebook
        self._settings = settings_of(notebook.layouts.meaning.library)
        self.records = [record for line in (notebook.read(TASKS) or b"").splitlines() if (record := _read(line))]

    def like(self, terms: Terms) -> list[Record]:
        return [record for record in self.records if similarity(record.terms, terms) > self._settings.similarity]

    def save(self) -> None:
        """Refusals are counted apart, so that other tasks never push one out."""
        most = max(self._settings.history, 1)
        self.records.sort(key=lambda record: record.at)
        declined = [record for record in self.records if record.outcome == "declined"]
        others = [record for record in self.records if record.outcome != "declined"]
        kept = {*declined[-most:], *others[-most:]}
        lines = (json.dumps(to_json(record), ensure_ascii=False) for record in self.records if record in kept)
        self._notebook.write(TASKS, "".join(f"{line}\n" for line in lines).encode(errors="replace") or None)


def _read(line: bytes) -> Record | None:
    """None for a damaged line: the history is not worth an error."""
    try:
        raw = json.loads(line)
        record = Record(
            datetime.fromisoformat(raw["at"]),
            {name: tuple(map(str, v)) if isinstance(v, list) else str(v) for name, v in raw["slots"].items()},
            str(raw["language"]),
            frozenset(map(str, raw["terms"])),
            int(raw["score"]),
            tuple(map(str, raw["reasons"])),
            raw["outcome"],
            str(raw["document"]),
        )
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError):
        return None
    return record if record.at.tzinfo and "title" in record.slots and record.outcome in get_args(Outcome) else None
