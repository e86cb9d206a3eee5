"""The second pass: each user's sifted messages go into the store in time order, a batch under each lock."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, closing, nullcontext
from datetime import datetime, timedelta
from itertools import dropwhile

from ..configuration import find_zone
from ..errors import StoreError
from ..flow import keep, understand
from ..markdown.notebook import Notebook
from ..model import ENDED, Candidate, Memory
from ..plans import Plan
from ..stages.confirm import reply_locale, word_question
from ..stores import open_store
from ..turn import Turn
from ..workspace import Workspace
from .job import Job
from .marks import Marks
from .report import EventType, ReplayEvent, Tally
from .sifting import Sifted
from .spill import History, Message

BATCH_MESSAGES = 100
"""A live bot waits for at most one batch, and gets the lock while the next is being understood."""

PART_MESSAGES = 500

_COUNTED_AS = {"history": "saved", "ended": "updated"}


def parts(histories: Iterable[History]) -> Iterator[list[History]]:
    """Users in groups that are each worth a task. No user is split, so tasks may run in any order."""
    part: list[History] = []
    size = 0
    for history in histories:
        part.append(history)
        size += len(history[1])
        if size >= PART_MESSAGES:
            yield part
            part, size = [], 0
    if part:
        yield part


def keep_part(job: Job, part: list[History]) -> tuple[int, Tally]:
    """Returns how many messages that was. Safe to run again, even while a first attempt is still running."""
    tally = Tally()
    with closing(open_store(job.store)) as store:
        workspace = Workspace(store, job.options(with_steps=True), find_zone(job.timezone))
        for user, messages in part:
            try:
                _Keeper(workspace, user, messages, tally).run(job.dry_run)
            except StoreError as error:
                whose = "" if user is None else f" at the user {user!r}"
                raise StoreError(f"the replay stopped{whose}: {error}") from error
    return sum(len(messages) for _, messages in part), tally


def _retracts(candidate: Candidate) -> bool:
    """Not "don't save that", which would mean another memory the second time."""
    return ENDED in candidate.marks or (candidate.kind == "forget" and not candidate.slots.get("latest"))


class _Keeper:
    def __init__(self, workspace: Workspace, user: str | None, messages: list[Message], tally: Tally) -> None:
        self._workspace, self._user, self._messages, self._tally = workspace, user, messages, tally
        self._marks = Marks(message.mark for message in messages)
        self._warned: set[str] = set()
        self._earliest_new: datetime | None = None

    def run(self, dry_run: bool) -> None:
        with self._workspace.reading(self._user) as notebook:
            self._marks.refresh(notebook)
            if dry_run:  # One notebook that is never saved lets each batch see the one before it.
                return self._keep_all(lambda: nullcontext(notebook), save=False)
        return self._keep_all(lambda: self._workspace.writing(self._user), save=True)

    def _keep_all(self, open_notebook: Callable[[], AbstractContextManager[Notebook]], save: bool) -> None:
        for start in range(0, len(self._messages), BATCH_MESSAGES):
            batch = self._messages[start : start + BATCH_MESSAGES]
            # A marked message matters only below a new one, which it may take back.
            wanted = batch if self._earliest_new else dropwhile(lambda message: message.mark in self._marks, batch)
            understood = [self._understood(message) for message in wanted]
            # With nothing new the lock is taken all the same: that completes a write that a kill cut short.
            with open_notebook() as notebook:
                self._marks.refresh(notebook)
                new = self._keep_batch(understood, notebook, save)
            self._tally.counts["already_replayed"] += len(batch) - new

    def _understood(self, message: Message) -> tuple[bytes, Sifted, Turn]:
        sifted, workspace = message.unpack(), self._workspace
        at = workspace.moment(datetime.fromtimestamp(sifted.at, workspace.zone))
        turn = Turn(workspace.options, sifted.text, at, sifted.previous)
        understand(turn)
        turn.warnings.clear()  # Sifting has reported them.
        return message.mark, sifted, turn

    def _keep_batch(self, understood: list[tuple[bytes, Sifted, Turn]], notebook: Notebook, save: bool) -> int:
        """Returns how many of the messages were new."""
        new: dict[bytes, tuple[Sifted, Turn]] = {}
        marks = []
        for mark, sifted, turn in understood:
            if mark in self._marks:
                self._retract_again(sifted, turn, notebook)
            elif mark not in new:  # Two exports of one chat may be among the files.
                new[mark] = sifted, turn
                if self._keep_turn(sifted, turn, notebook):
                    marks.append(mark)
                    self._earliest_new = self._earliest_new or turn.at
        if marks:
            self._marks.add(notebook, marks)
            faults = [str(problem) for problem in notebook.problems()]
            if save and (index := notebook.save()):
                faults.append(f"{index} could not be updated; run noteret doctor.")
            for fault in faults:
                if fault not in self._warned:
                    self._warned.add(fault)
                    self._tell("warning", *new[marks[0]], text=fault)
        return len(new)

    def _keep_turn(self, sifted: Sifted, turn: Turn, notebook: Notebook) -> bool:
        """False if all of it was refused. It then gets no mark, so a replay with other options can still use it."""
        outcomes = keep(turn, notebook)
        for _, plan in outcomes:
            self._record(sifted, turn, notebook, plan)
        for warning in turn.warnings:
            self._tell("warning", sifted, turn, text=warning)
        self._tally.counts["refused"] += not outcomes
        return bool(outcomes)

    def _retract_again(self, sifted: Sifted, turn: Turn, notebook: Notebook) -> None:
        """A "forget" or "no longer" from an earlier run also holds for older messages that arrive only now."""
        if not (sifted.dated and self._earliest_new and self._earliest_new < turn.at):
            return
        turn.at -= timedelta(microseconds=1)  # What was said after it, within the same minute, has the same time.
        turn.items = [item for item in turn.live() if _retracts(item.candidate)]
        for _, plan in keep(turn, notebook):
            if not plan.ask:
                self._record(sifted, turn, notebook, plan)

    def _record(self, sifted: Sifted, turn: Turn, notebook: Notebook, plan: Plan) -> None:
        counts, action = self._tally.counts, plan.action
        if plan.ask:
            counts["asked"] += 1
            self._tell("asked", sifted, turn, text=word_question(reply_locale(turn, notebook), plan).text)
        elif action == "duplicate":
            counts[action] += 1
        elif action != "nothing":
            for memory in [plan.memory] if plan.memory else [entry.memory for entry in plan.affected]:
                counts[_COUNTED_AS.get(action, action)] += 1
                self._tell(action, sifted, turn, memory)

    def _tell(
        self, what: EventType, sifted: Sifted, turn: Turn, memory: Memory | None = None, text: str | None = None
    ) -> None:
        self._tally.events.append(ReplayEvent(what, sifted.file, sifted.line, self._user, turn.at, memory, text))
