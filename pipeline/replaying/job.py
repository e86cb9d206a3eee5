"""All that a worker needs to know, in a form that can be sent to another process or machine."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..matching.library import Source, load_library
from ..model import Step
from ..turn import Options


@dataclass(frozen=True, repr=False, kw_only=True)  # The store's URL may hold a password.
class Job:
    store: str
    language: str
    timezone: str
    patterns: tuple[Source, ...]
    exclude: frozenset[str]
    steps: Mapping[str, Sequence[Step]]
    dry_run: bool

    def options(self, *, with_steps: bool) -> Options:
        return Options(load_library(self.patterns), self.language, self.exclude, self.steps if with_steps else {})
