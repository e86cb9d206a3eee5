"""What becomes of a task: a document at once, an offer of one, a pointer to one, or only a line in the history."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import timedelta
from pathlib import PurePosixPath

from ...markdown.notebook import Notebook
from ...markdown.page import Entry
from ...matching.language import Language
from ...matching.sameness import language_of
from ...model import Candidate
from ...plans import Ask, Phrase, Plan, Target
from ...turn import Item, Turn
from ..base import Family
from .documents import Documents
from .history import History, Outcome, Record
from .scoring import Assessment, can_repeat, judge
from .settings import settings_of
from .task import REQUESTS, Task, task_of
from .words import task_terms, terms_of, texts


@dataclass(frozen=True)
class _TaskPlan(Plan):
    record: Record | None = None
    """What the history is to gain."""


class Workflows(Family):
    def extract(self, turn: Turn, item: Item) -> None:
        assert item.hit
        task, candidate = task_of(turn, item.hit), item.candidate
        # A bare "save that as a workflow" stands under its own words until `target` finds the task that it means.
        slots = {**(task.slots or ({"title": candidate.trigger} if task.requested else {})), **candidate.slots}
        # A rule that ignores `quoted` leaves that guard to `task_of`, which applies it to requests and steps only.
        guarded = "quoted" not in item.hit.rule.ignore or task.requested or task.steps
        if slots and guarded:
            item.candidate = replace(candidate, slots=slots, language=task.language)
        else:
            item.refuse("extract", "no_task")

    def target(self, turn: Turn, notebook: Notebook, item: Item) -> Target:
        task = item.hit and task_of(turn, item.hit)
        if task and task.requested and not task.slots:
            if (recent := _recent(turn, notebook)) is None:
                return Target("")
            item.candidate = replace(item.candidate, slots=recent.slots, language=recent.language)
        slots, language, documents = item.candidate.slots, _language(turn, item.candidate), Documents(notebook)
        title = str(slots["title"])
        old = documents.titled(title, language)
        if old and "steps" in slots and not (old.stated <= turn.at and _asks_by_title(turn, item)):
            item.candidate = replace(item.candidate, slots={**slots, "title": documents.free_title(title, language)})
        return Target(documents.free_path(title, language))

    def dedupe(self, turn: Turn, notebook: Notebook, item: Item, target: Target) -> Plan:
        candidate, library = item.candidate, turn.options.library
        language, documents = _language(turn, candidate), Documents(notebook)
        record = Record(turn.at, candidate.slots, language.code, task_terms(candidate.slots, language), 0, ())
        if item.hit is None:  # A yes to an offer, or a call of `remember`.
            record.outcome = "accepted" if candidate.pattern else "requested"
            return _document(turn, item, documents, record)
        if gives_way(turn):
            return Plan("nothing", reason="the message gives a rule or asks to forget")
        if not target.path:
            return Plan("nothing", remarks=(Phrase("workflow.no_task"),), reason="no recent task")
        task, earlier = task_of(turn, item.hit), History(notebook).like(record.terms)
        assessment = judge(library, task, repeated=bool(earlier))
        record = replace(record, score=assessment.score, reasons=assessment.reasons)
        if task.requested:
            return _document(turn, item, documents, replace(record, outcome="requested"))
        if document := documents.covering(candidate.slots, language):
            return _pointer(document, record)
        if assessment.level == "none":
            return _TaskPlan("nothing", reason="a simple task", record=record if can_repeat(library, task) else None)
        declined = any(other.outcome == "declined" for other in earlier)
        if "high_score" in assessment.reasons and not declined:
            return _document(turn, item, documents, replace(record, outcome="written"))
        if declined or _is_ignored(turn, earlier):
            return _TaskPlan("nothing", reason="offered before", record=replace(record, outcome="suppressed"))
        if _another_may_ask(turn, item):
            return _TaskPlan("nothing", reason="another memory comes first", record=record)
        ask = Ask("workflow", _inquiry(task, assessment, earlier))
        return _TaskPlan("asked", ask=ask, reason=_because(record), record=replace(record, outcome="offered"))

    def write(self, turn: Turn, notebook: Notebook, item: Item, target: Target, plan: Plan) -> None:
        if not isinstance(plan, _TaskPlan) or (record := plan.record) is None:
            return
        history = History(notebook)
        earlier = history.like(record.terms)
        for other in earlier:
            other.document = record.document or other.document
        if not (record.outcome == "accepted" and _answer(earlier, "accepted")):
            history.records.append(record)
        history.save()

    def declined(self, turn: Turn, notebook: Notebook, candidate: Candidate) -> None:
        history = History(notebook)
        if _answer(history.like(task_terms(candidate.slots, _language(turn, candidate))), "declined"):
            history.save()


def gives_way(turn: Turn) -> bool:
    """A task inside a standing instruction, or inside a request to forget, is not one to be done now."""
    return any(turn.kind_of(item.candidate).family in ("rules", "forgetting") for item in turn.live())


def _language(turn: Turn, candidate: Candidate) -> Language:
    text = " ".join(texts(candidate.slots, "title", "steps"))
    telling = any(turn.options.library.recogniser.scores(text).values())
    return language_of(turn.options.library, text, candidate.language or ("" if telling else turn.language))


def _recent(turn: Turn, notebook: Notebook) -> Record | None:
    since = turn.at - timedelta(minutes=settings_of(turn.options.library).recent_minutes)
    return next((record for record in reversed(History(notebook).records) if since <= record.at <= turn.at), None)


def _asks_by_title(turn: Turn, item: Item) -> bool:
    """A title that only repeats the first step names no task, so sharing it does not make a new version."""
    if item.hit is None:
        return not item.candidate.pattern
    slots, language = item.candidate.slots, _language(turn, item.candidate)
    title, first_step = (terms_of(texts(slots, name)[0], language) for name in ("title", "steps"))
    return task_of(turn, item.hit).requested and not title <= first_step


def _document(turn: Turn, item: Item, documents: Documents, record: Record) -> Plan:
    language = _language(turn, item.candidate)
    if same := documents.repeating(record.slots, language):
        return _pointer(same, record)
    record = replace(record, document=record.title)
    if old := documents.titled(record.title, language):
        return _TaskPlan("updated", affected=(old,), reason="new steps", record=record)
    return _TaskPlan("saved", reason=_because(record), record=record)


def _pointer(document: Entry, record: Record) -> Plan:
    title, path = str(document.memory.slots["title"]), document.memory.path
    remark = Phrase("workflow.exists", {"title": title, "path": path, "file": PurePosixPath(path).name})
    record = replace(record, outcome="referenced", document=title)
    return _TaskPlan("nothing", remarks=(remark,), reason="has a document", record=record)


def _because(record: Record) -> str:
    return ", ".join(record.reasons)


def _is_ignored(turn: Turn, earlier: list[Record]) -> bool:
    settings = settings_of(turn.options.library)
    since = turn.at - timedelta(days=settings.unanswered_days)
    ignored = sum(record.outcome == "offered" and record.at >= since for record in earlier)
    return ignored >= settings.unanswered_offers


def _another_may_ask(turn: Turn, item: Item) -> bool:
    """A reply holds one question, and an offer must not take the place of one about a memory."""
    others = (other for other in turn.live() if other is not item)
    return any(other.decisions[-1].stage == "validate" or other.decisions[-1].outcome == "asked" for other in others)


def _inquiry(task: Task, assessment: Assessment, earlier: list[Record]) -> Phrase:
    reasons = set(assessment.reasons)
    if intent := next((name for name in REQUESTS if name in task.signals), None):
        return Phrase(f"ask.workflow.intent.{intent}")
    if "repetition" in reasons:
        return Phrase("ask.workflow.repetition", {"similar": earlier[-1].title})
    if reasons.isdisjoint(("steps", "score")):
        if not reasons.isdisjoint(("configuration", "risk")):
            return Phrase("ask.workflow.configuration")
        if "reuse" in reasons:
            return Phrase("ask.workflow.intent.reuse")
    return Phrase("ask.workflow.complexity", {"score": assessment.score})


def _answer(earlier: list[Record], outcome: Outcome) -> bool:
    """Notes the answer on the latest open offer, if there is one."""
    offer = next((record for record in reversed(earlier) if record.outcome == "offered"), None)
    if offer:
        offer.outcome = outcome
    return offer is not None
