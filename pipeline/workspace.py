"""A store together with the options and caches for working on it: what stands behind an Interceptor."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from pathlib import PurePosixPath

from .errors import InputError
from .families.forgetting import with_history
from .flow import keep, respond, understand
from .log import log, logs_text
from .markdown.cache import PageCache
from .markdown.erasure import QUESTION, REPLAY_MARKS, forget
from .markdown.layout import Meaning
from .markdown.layouts import Layouts
from .markdown.notebook import Notebook
from .markdown.rule_file import RULES
from .markdown.rule_indexes import RULE_INDEX, index_line
from .matching.secrets import without_secrets
from .model import Candidate, Result, to_json
from .questions import take_answer
from .stages.confirm import reply_locale
from .stages.detect import SECRET_WARNING
from .stages.extract import in_own_kind
from .stages.steps import run_steps
from .stages.validate import validate
from .stores.base import FOLDERS, Store, safe_name
from .turn import Item, Options, Turn


class Workspace:
    def __init__(self, store: Store, options: Options, zone: tzinfo, require_user: bool = False) -> None:
        self.store, self.options, self.zone, self._require_user = store, options, zone, require_user
        self._layouts = Layouts(Meaning(options.library, zone, self._understand_trigger))
        self._cache = PageCache()

    def user(self, user_id: object) -> str | None:
        if self._require_user and (user_id is None or user_id == ""):
            raise InputError("this Interceptor has require_user=True, so every call needs a user_id")
        if user_id is None or isinstance(user_id, str):
            return user_id
        from uuid import UUID

        if type(user_id) is not int and not isinstance(user_id, UUID):
            raise InputError(f"user_id must be a string, an integer or a UUID, not {type(user_id).__name__}")
        return str(user_id)

    def moment(self, at: object = None) -> datetime:
        """A time in the workspace's zone; now if none is given."""
        if at is None:
            at = datetime.now(self.zone)
        elif not isinstance(at, datetime):
            raise InputError(f"at must be a datetime, not {type(at).__name__}")
        elif not datetime.min.year < at.year < datetime.max.year:
            raise InputError(f"at is out of range: the year is {at.year}")
        else:
            at = at.astimezone(self.zone) if at.tzinfo else at.replace(tzinfo=self.zone)
        # With a fixed offset, times compare and add up rightly across a change to or from summer time.
        return at if self.zone is UTC else at.replace(tzinfo=timezone(at.utcoffset() or timedelta()))

    @contextmanager
    def reading(self, user: str | None) -> Iterator[Notebook]:
        with self.store.files(user) as files:
            yield Notebook(files, self._layouts, self._cache, _owner(user))

    @contextmanager
    def writing(self, user: str | None) -> Iterator[Notebook]:
        """Holds the user's lock, and saves on the way out."""
        with self.store.transaction(user) as files:
            yield (notebook := Notebook(files, self._layouts, self._cache, _owner(user)))
            notebook.save()

    def is_erased(self, user: str) -> bool:
        """Whether nothing is left of the user but replay marks."""
        with self.store.files(user) as files:
            return all(path.startswith(REPLAY_MARKS) for folder in FOLDERS for path in files.versions(folder))

    def process(self, turn: Turn, user: str | None) -> Result:
        understand(turn)
        if (turn.items and turn.live()) or self.store.exists(user, QUESTION):
            return self._finish(turn, user, answering=True)
        return _unchanged(turn)

    def submit(self, candidate: Candidate, user: str | None, source: str, at: datetime | None = None) -> Result:
        """Takes a value from a form or a tool through validate and the stages after it."""
        turn = Turn(self.options, "", self.moment(at), source=source, language=self.options.language)
        if _holds_secret(turn, (*candidate.slots.values(), candidate.tags)):
            turn.warnings.append(SECRET_WARNING)
            return _unchanged(turn)
        turn.items = [item := Item(in_own_kind(turn, candidate))]
        validate(turn)
        run_steps(turn, "validate", turn.items)
        if item.refused:
            turn.warnings.append(f"Not stored: {item.decisions[-1].detail}")
            return _unchanged(turn)
        return self._finish(turn, user, answering=False)

    def forget(self, memory_id: str, user: str | None) -> tuple[int, list[str]]:
        """How many entries were removed, and warnings about hand-written text that was kept."""
        with self.writing(user) as notebook:
            entries = with_history(notebook, tuple(e for e in notebook.entries() if e.memory.id == memory_id))
            return len(entries), forget(notebook, entries) if entries else []

    def _finish(self, turn: Turn, user: str | None, answering: bool) -> Result:
        with self.reading(user) if turn.dry_run else self.writing(user) as notebook:
            remarks = take_answer(turn, notebook) if answering else []
            result = respond(turn, notebook, keep(turn, notebook), remarks)
            if not turn.dry_run and (index := notebook.save()):
                result.warnings.extend(_index_warnings(turn, notebook, result, index))
            result.warnings.extend(map(str, notebook.problems()))
        _log(result)
        return result

    def _understand_trigger(self, trigger: str) -> list[Candidate]:
        turn = Turn(replace(self.options, exclude=frozenset(), steps={}), trigger, self.moment())
        understand(turn)
        return [item.candidate for item in turn.live()]


def _owner(user: str | None) -> str:
    return "" if user is None else safe_name(user)


def _unchanged(turn: Turn) -> Result:
    result = Result(warnings=turn.warnings, language=turn.language, trace=list(turn.trace()) if turn.items else [])
    if turn.items:
        _log(result)
    return result


def _holds_secret(turn: Turn, value: object) -> bool:
    if isinstance(value, list | tuple):
        return any(_holds_secret(turn, item) for item in value)
    return isinstance(value, str) and without_secrets(turn.options.library, value) != value


def _index_warnings(turn: Turn, notebook: Notebook, result: Result, index: str) -> list[str]:
    name = "warning.rule_index" if index == RULE_INDEX else "warning.top_index"
    locale = reply_locale(turn, notebook)
    pages = [notebook.page(memory.path) for memory in result.saved if memory.path.startswith(RULES)]
    warnings = [locale.say(name, {"line": index_line(page), "file": PurePosixPath(page.path).name}) for page in pages]
    return warnings or [f"{index} could not be updated; run noteret doctor."]


def _log(result: Result) -> None:
    for trace in result.trace:
        last = [decision for decision in trace.decisions if decision.stage not in ("write", "confirm")][-1]
        values = {"slots": to_json(trace.slots), "detail": last.detail} if logs_text() else {}
        level = logging.DEBUG if last.outcome in ("refused", "merged") else logging.INFO
        log(level, last.outcome, stage=last.stage, kind=trace.kind, pattern=trace.pattern, **values)
