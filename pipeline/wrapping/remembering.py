"""What this package needs of an Interceptor, which sits above it."""

from __future__ import annotations

from datetime import datetime
from typing import Protocol

from ..model import Memory, Result
from ..workspace import Workspace


class Remembering(Protocol):
    _workspace: Workspace

    def process(
        self,
        text: str,
        *,
        user_id: str | None,
        previous: str | None,
        about: str | None,
        at: datetime | None,
        source: str,
    ) -> Result: ...

    def recall(self, *, user_id: str | None, at: datetime | None) -> list[Memory]: ...

    def context(self, *, user_id: str | None, query: str | None, at: datetime | None) -> str: ...

    def warm_up(self) -> None: ...
