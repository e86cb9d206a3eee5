"""Memory at a bot's side: whatever fails here is logged, and the chat goes on."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from ..log import log, logs_text
from .messages import Utterance, read_line
from .remembering import Remembering
from .turns import Learned, Turns


@contextmanager
def surviving(action: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        # An error's own message may quote the user, or name a file that is called after a rule.
        cause = str(error) if logs_text() else getattr(error.__cause__ or error, "strerror", None)
        fields = {"cause": cause} if cause else {}
        log(logging.ERROR, "memory failed", action=action, error=type(error).__name__, **fields)


class Companion:
    def __init__(self, memory: Remembering) -> None:
        self._memory, self.turns = memory, Turns(memory)

    def user(self, user_id: object) -> str | None:
        """Raises for an id that is missing or no string: that is the caller's mistake, not a failure of memory."""
        return self._memory._workspace.user(user_id)

    def learn(self, user: str | None, said: Utterance | None) -> Learned:
        with surviving("process"):
            if said:
                return self.turns.learn(user, said)
        return Learned()

    def context(self, user: str | None, said: Utterance | None) -> str:
        with surviving("context"):
            return self._memory.context(user_id=user, query=said.text if said else None, at=said.at if said else None)
        return ""

    def warm_up(self) -> None:
        with surviving("warm_up"):
            read_line("user", [{"type": "text"}])
            self._memory.warm_up()
