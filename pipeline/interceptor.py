"""The public class. It checks arguments and hands over; flow.py has the stages."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any, Self, TypeVar

from .configuration import Folder, build_options, find_zone
from .errors import InputError
from .families.workflows import Assessment, assess
from .flow import understand
from .log import log
from .markdown import erasure, timeline
from .markdown.layouts import LEARNINGS
from .model import Candidate, Memory, Result, Step
from .retrieval.merchants import Merchant, look_up
from .stores import open_store
from .stores.base import FORMAT
from .stores.copying import documents
from .turn import Turn
from .workspace import Workspace

if TYPE_CHECKING:
    from .tools import Tools

Bot = TypeVar("Bot", bound=Callable[..., Any])


class Interceptor:
    """Memory for a chatbot, kept in a folder or at a postgresql:// URL. Threads and processes may share a store."""

    def __init__(
        self,
        store: Folder,
        *,
        language: str = "en",
        timezone: str = "UTC",
        patterns: Iterable[Folder] = (),
        exclude: Iterable[str] = (),
        steps: Mapping[str, Iterable[Step]] | None = None,
        require_user: bool = False,
    ) -> None:
        options, zone = build_options(language, patterns, exclude, steps), find_zone(timezone)
        self._workspace = Workspace(open_store(store), options, zone, require_user)

    def process(
        self,
        text: str,
        *,
        user_id: str | None = None,
        previous: str | None = None,
        about: str | None = None,
        at: datetime | None = None,
        source: str = "chat",
        dry_run: bool = False,
    ) -> Result:
        """Learns from one user message.

        `previous` is the assistant's last message, `about` the merchant under discussion, and `at` when the message
        was sent. Raises StoreError if a memory cannot be stored, and never because of what the text says.
        """
        if not (isinstance(text, str) and isinstance(source, str)):
            raise InputError("text and source must be strings")
        if not (isinstance(previous, str | None) and isinstance(about, str | None)):
            raise InputError("previous and about must be strings or None")
        workspace = self._workspace
        turn = Turn(workspace.options, text, workspace.moment(at), previous, about, source, dry_run)
        return workspace.process(turn, workspace.user(user_id))

    async def aprocess(
        self,
        text: str,
        *,
        user_id: str | None = None,
        previous: str | None = None,
        about: str | None = None,
        at: datetime | None = None,
        source: str = "chat",
        dry_run: bool = False,
    ) -> Result:
        """`process`, in a thread."""
        from asyncio import to_thread

        return await to_thread(
            self.process, text, user_id=user_id, previous=previous, about=about, at=at, source=source, dry_run=dry_run
        )

    def remember(self, kind: str, slots: Mapping[str, Any], *, user_id: str | None = None) -> Result:
        """Stores a value from a form or a tool. If it is refused, the result's `warnings` say why."""
        workspace = self._workspace
        workspace.options.library.kind(kind)
        if not isinstance(slots, Mapping):
            raise InputError('slots must be a mapping, such as {"amount": 20000}')
        return workspace.submit(Candidate(kind=kind, slots=dict(slots)), workspace.user(user_id), "remember")

    def recall(
        self, *, user_id: str | None = None, kind: str | None = None, history: bool = False, at: datetime | None = None
    ) -> list[Memory]:
        """The memories in force at `at` (now), oldest first. With `history`, superseded and expired ones too."""
        workspace, moment = self._workspace, self._workspace.moment(at)
        if kind is not None:
            workspace.options.library.kind(kind)
        with workspace.reading(workspace.user(user_id)) as notebook:
            entries = [entry for entry in notebook.entries() if kind in (None, entry.memory.kind)]
        return timeline.history(entries) if history else [entry.memory for entry in timeline.in_force(entries, moment)]

    def search(
        self,
        query: str,
        *,
        user_id: str | None = None,
        types: Sequence[str] | None = None,
        tags: Sequence[str] | None = None,
        limit: int = 10,
        at: datetime | None = None,
    ) -> list[Memory]:
        """The memories in force that match the query in any word form, best first."""
        from .retrieval.search import search

        return search(self._workspace, self._workspace.user(user_id), query, types, tags, limit, at)

    def context(
        self, *, user_id: str | None = None, query: str | None = None, max_chars: int = 2000, at: datetime | None = None
    ) -> str:
        """A delimited block for the system prompt, with rules and preferences first. Empty if nothing is known."""
        from .retrieval.context import build_context

        return build_context(self._workspace, self._workspace.user(user_id), query, max_chars, at)

    async def acontext(
        self, *, user_id: str | None = None, query: str | None = None, max_chars: int = 2000, at: datetime | None = None
    ) -> str:
        """`context`, in a thread."""
        from asyncio import to_thread

        return await to_thread(self.context, user_id=user_id, query=query, max_chars=max_chars, at=at)

    def assess(self, text: str, *, user_id: str | None = None) -> Assessment:
        """How much a task deserves a workflow document. Nothing is stored."""
        workspace = self._workspace
        if not isinstance(text, str):
            raise InputError("text must be a string")
        understand(turn := Turn(workspace.options, text, workspace.moment()))
        with workspace.reading(workspace.user(user_id)) as notebook:
            return assess(turn, notebook)

    def tools(self, *, user_id: str | None = None) -> Tools:
        """Functions for a function-calling model, bound to this user."""
        from .tools import Tools

        return Tools(self._workspace, self._workspace.user(user_id))

    def wrap(self, fn: Bot, *, on_result: Callable[[Result], object] | None = None) -> Bot:
        """The bot with memory around it. It may be sync or async, and may return its text or yield it."""
        from .wrapping import wrap

        return wrap(self, fn, on_result)

    def merchant(self, descriptor: str, *, user_id: str | None = None) -> Merchant:
        """What is known of a bank statement line. Aliases come first, and the longest whole-word match wins."""
        if not isinstance(descriptor, str):
            raise InputError("descriptor must be a string")
        workspace = self._workspace
        with workspace.reading(workspace.user(user_id)) as notebook:
            entries = [entry for page in notebook.pages(LEARNINGS) for entry in page.entries]
        return look_up(workspace.options.library, timeline.in_force(entries, workspace.moment()), descriptor)

    def forget(self, memory_id: str, *, user_id: str | None = None) -> int:
        """Removes a memory with its history. Returns how many entries that was: 0 for an unknown id."""
        if not isinstance(memory_id, str):
            raise InputError(f"forget takes a memory's id, not a {type(memory_id).__name__}")
        count, warnings = self._workspace.forget(memory_id, self._workspace.user(user_id))
        for warning in warnings:
            log(logging.WARNING, "text kept", detail=warning)
        return count

    def erase(self, *, user_id: str | None = None) -> int:
        """Removes all that is held about the user. Returns how many entries that was."""
        with self._workspace.writing(self._workspace.user(user_id)) as notebook:
            count = len(notebook.entries())
            erasure.erase(notebook)
        return count

    def export(self, *, user_id: str | None = None) -> dict[str, Any]:
        """All that is held about the user, ready for JSON: every memory, and the text of every file."""
        with self._workspace.reading(self._workspace.user(user_id)) as notebook:
            memories = [memory.to_dict() for memory in timeline.history(notebook.entries())]
            files = {path: data.decode(errors="backslashreplace") for path, data in documents(notebook.files).items()}
        return {"format": FORMAT, "user_id": user_id, "memories": memories, "files": files}

    def users(self) -> list[str]:
        """The ids of the users about whom anything is held, the default user aside."""
        return [user for user in self._workspace.store.users() if not self._workspace.is_erased(user)]

    def warm_up(self) -> None:
        """Loads all that is otherwise loaded at first need, so that no user waits for it."""
        from .warming import warm_up

        warm_up(self._workspace.options.library)

    def close(self) -> None:
        self._workspace.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
