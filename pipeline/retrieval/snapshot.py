"""What is in force for one user. Most chat turns change nothing, so it is kept until a page or the time does."""

from __future__ import annotations

from datetime import UTC, datetime, timedelta
from functools import cached_property
from weakref import WeakKeyDictionary, ref

from ..families.people import directory
from ..markdown.page import THE_START, Entry, Page
from ..markdown.person_page import PEOPLE
from ..markdown.timeline import in_force
from ..matching.library import Library
from ..model import SPEAKER
from ..workspace import Workspace
from .relevance import Index

_STILL_NEW = timedelta(days=7)
_THE_END = datetime.max.replace(tzinfo=UTC)


class Snapshot:
    def __init__(self, library: Library, pages: list[Page], moment: datetime) -> None:
        self._library, self._pages = library, list(map(ref, pages))
        known = [entry for page in pages for entry in page.entries]
        self._replaced = {(entry.key, entry.memory.superseded) for entry in known if entry.memory.superseded}
        self.entries = sorted(in_force(known, moment), key=lambda entry: (entry.memory.importance, entry.stated))[::-1]
        """The most important first, then the most recent."""
        self._place = {entry: place for place, entry in enumerate(self.entries)}
        others = (page for page in pages if page.path.startswith(PEOPLE) and page.header["id"] != SPEAKER)
        self._people = list(map(directory(library).person, others))
        times = [t for e in known for t in (e.stated, e.memory.created, e.memory.superseded, e.memory.expires) if t]
        self._since = max((time for time in times if time <= moment), default=THE_START)
        self._until = min((time for time in times if time > moment), default=_THE_END)

    def holds_for(self, pages: list[Page], moment: datetime) -> bool:
        return self._since <= moment < self._until and self._pages == list(map(ref, pages))

    @cached_property
    def index(self) -> Index:
        return Index(self._library, self.entries, self._people)

    @cached_property
    def tiers(self) -> tuple[dict[Entry, None], ...]:
        """Rules and preferences, new corrections, and the rest; each an ordered set."""
        # Measured from the last memory, so that a correction is still new to a user who comes back after a break.
        latest = max((entry.stated for entry in self.entries), default=THE_START)
        tiers: tuple[dict[Entry, None], ...] = ({}, {}, {})
        rules, corrections, rest = tiers
        for entry in self.entries:
            kind = self._library.kinds[entry.memory.kind]
            if kind.group == "rule" and kind.confirm != "correction":
                rules[entry] = None
            elif kind.confirm == "correction" or (entry.key, entry.memory.created) in self._replaced:
                (corrections if latest - entry.stated <= _STILL_NEW else rest)[entry] = None
            else:
                rest[entry] = None
        return tiers

    def by_score(self, scores: dict[Entry, float]) -> list[Entry]:
        return sorted(scores, key=lambda entry: (-scores[entry], self._place[entry]))


# Filed under a user's first page, so that a snapshot goes when the page cache lets go of that.
_SNAPSHOTS: WeakKeyDictionary[Page, Snapshot] = WeakKeyDictionary()


def snapshot(workspace: Workspace, user: str | None, at: datetime | None) -> Snapshot:
    moment = workspace.moment(at)
    with workspace.reading(user) as notebook:
        pages = notebook.pages()
    kept = _SNAPSHOTS.get(pages[0]) if pages else None
    if kept is None or not kept.holds_for(pages, moment):
        kept = Snapshot(workspace.options.library, pages, moment)
        if pages:
            _SNAPSHOTS[pages[0]] = kept
    return kept
