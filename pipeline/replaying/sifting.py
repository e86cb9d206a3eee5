"""The first pass, which needs no store and no order: which messages say anything worth keeping."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

from ..configuration import find_zone
from ..flow import understand
from ..matching.secrets import without_secrets
from ..stages.detect import LONGEST_MESSAGE, SECRET_WARNING
from ..text.cleaning import clean
from ..transcripts import records
from ..turn import Turn
from .job import Job
from .marks import fingerprint
from .report import ReplayEvent, Report, Tally

CHUNK_MESSAGES = 2000
_CHUNK_CHARACTERS = 1_000_000
_PREVIOUS_KEPT = 1000  # More than detect reads.
_CLOCK_SLACK_SECONDS = 600
_IN_THE_FUTURE = (
    "this message is dated in the future, and what it says is not in force until then; "
    "check --timezone and --date-order"
)

Unsifted = tuple[str, str | None, float, bool, str | None, str, int]
"""Text, previous turn, time, whether the file gave that time, user, file and line. A bare tuple pickles fastest."""


class Sifted(NamedTuple):
    """A message that has something to keep. Its secrets are blanked, since it may be written to disk."""

    user: str | None
    at: float
    dated: bool
    file: str
    line: int
    text: str
    previous: str | None
    fingerprint: bytes


def chunks(
    read: Iterable[records.Turn | records.Problem], default_user: str | None, report: Report
) -> Iterator[list[Unsifted]]:
    started = time.time()
    chunk: list[Unsifted] = []
    size, warned = 0, ""
    for number, turn in enumerate(read):
        if isinstance(turn, records.Problem):
            report.tell(ReplayEvent("problem", turn.file, turn.line, text=turn.cause))
            continue
        text, previous, at, user, file, line = turn
        # Messages without a time are a microsecond apart, so that their memories stay in order.
        sent = at.timestamp() if at else started + number / 1e6
        if at and sent > started + _CLOCK_SLACK_SECONDS and file != warned:
            warned = file
            report.tell(ReplayEvent("warning", file, line, user or default_user, at, text=_IN_THE_FUTURE))
        text, previous = text[: LONGEST_MESSAGE + 1], previous and previous[-LONGEST_MESSAGE:]
        chunk.append((text, previous, sent, at is not None, user or default_user, file, line))
        size += len(text) + len(previous or "")
        if len(chunk) >= CHUNK_MESSAGES or size >= _CHUNK_CHARACTERS:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


def sift(job: Job, chunk: list[Unsifted]) -> tuple[list[Sifted], Tally]:
    # The caller's steps run once, in the second pass. One of them may mend a candidate that is refused here.
    options, zone = job.options(with_steps=False), find_zone(job.timezone)
    kept, tally = [], Tally()
    tally.counts["messages"] = len(chunk)
    for text, previous, sent, dated, user, file, line in chunk:
        understand(turn := Turn(options, text, datetime.fromtimestamp(sent, zone), previous))
        for warning in turn.warnings:
            tally.events.append(ReplayEvent("warning", file, line, user, turn.at, text=warning))
        if turn.items and (job.steps or turn.live()):
            previous = previous and without_secrets(options.library, clean(previous))[-_PREVIOUS_KEPT:]
            identity = fingerprint(user, turn.text, sent if dated else None, previous)
            kept.append(Sifted(user, sent, dated, file, line, turn.text, previous, identity))
        elif turn.items or SECRET_WARNING in turn.warnings:
            tally.counts["refused"] += 1
    return kept, tally
