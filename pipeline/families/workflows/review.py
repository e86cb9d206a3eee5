"""The periodic checks and the metrics, worked out from the task history and the documents."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta

from ...markdown.notebook import Notebook
from ...markdown.page import THE_START, Entry
from ...markdown.workflow_file import SECTIONS
from ...matching.sameness import language_of
from .documents import Documents
from .history import History, Record
from .settings import settings_of

_OFFERS = ("offered", "accepted", "declined")


@dataclass(frozen=True)
class Metric:
    rate: float | None
    """None where there is no data."""
    count: int
    total: int


@dataclass(frozen=True)
class UndocumentedTask:
    title: str
    score: int
    times: int
    last_seen: datetime
    declined: bool


@dataclass(frozen=True)
class StaleDocument:
    path: str
    last_touched: datetime | None


@dataclass(frozen=True)
class Review:
    undocumented: list[UndocumentedTask]
    stale: list[StaleDocument]
    declined: dict[str, Metric]
    """For each condition that has led to an offer, how many of those offers were declined."""
    metrics: dict[str, Metric]


def review(notebook: Notebook, now: datetime) -> Review:
    library = notebook.layouts.meaning.library
    history, documents = History(notebook), Documents(notebook)
    titles = {entry.memory.slots["title"] for entry in documents.entries}

    def is_documented(record: Record) -> bool:
        language = language_of(library, record.title, record.language)
        return record.document in titles or documents.covering(record.slots, language) is not None

    tasks = [times for times in _tasks(history) if any(record.reasons for record in times)]
    undocumented = [_undocumented(times) for times in tasks if not any(map(is_documented, times))]
    oldest = now - timedelta(days=settings_of(library).stale_days)
    touched = {entry.memory.path: _last_touched(entry, history) for entry in documents.entries}
    outcomes = Counter(record.outcome for record in history.records)
    offers = sum(count for outcome, count in outcomes.items() if outcome in _OFFERS)
    missed = outcomes["requested"] + sum(1 for r in history.records if r.outcome == "seen" and r.reasons)
    used = {record.document for record in history.records if record.outcome == "referenced"}
    filled = sum(slot in entry.memory.slots for entry in documents.entries for slot in SECTIONS)
    return Review(
        sorted(undocumented, key=lambda task: -task.score),
        [StaleDocument(path, None if at == THE_START else at) for path, at in touched.items() if at < oldest],
        _declined(history),
        {
            "coverage": _metric(len(tasks) - len(undocumented), len(tasks)),
            "proactive_inquiry_rate": _metric(offers + outcomes["written"], offers + outcomes["written"] + missed),
            "user_reminder_rate": _metric(
                outcomes["requested"], outcomes["requested"] + outcomes["written"] + outcomes["accepted"]
            ),
            "usage_rate": _metric(len(used & titles), len(titles)),
            "completeness": _metric(filled, len(SECTIONS) * len(documents.entries)),
            "acceptance": _metric(outcomes["accepted"], offers),
        },
    )


def _metric(count: int, total: int) -> Metric:
    return Metric(count / total if total else None, count, total)


def _tasks(history: History) -> list[list[Record]]:
    """The records, grouped by task."""
    tasks, taken = [], set[Record]()
    for record in history.records:
        if record not in taken:
            tasks.append([other for other in history.like(record.terms) if other not in taken] or [record])
            taken.update(tasks[-1])
    return tasks


def _undocumented(times: list[Record]) -> UndocumentedTask:
    declined = any(record.outcome == "declined" for record in times)
    return UndocumentedTask(times[-1].title, max(record.score for record in times), len(times), times[-1].at, declined)


def _last_touched(entry: Entry, history: History) -> datetime:
    return max([entry.stated, *(r.at for r in history.records if r.document == entry.memory.slots["title"])])


def _declined(history: History) -> dict[str, Metric]:
    offered = Counter(reason for r in history.records if r.outcome in _OFFERS for reason in r.reasons)
    declined = Counter(reason for r in history.records if r.outcome == "declined" for reason in r.reasons)
    return {reason: _metric(declined[reason], total) for reason, total in offered.most_common()}
