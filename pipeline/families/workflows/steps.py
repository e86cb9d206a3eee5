"""Cuts a message into the steps that it marks: by numbers, by bullets, or by words such as first and then."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...matching.reading import Reading
from ...model import Span
from .words import between, places

_NUMBER = re.compile(r"(?<![^\s:;,])\(?(\d{1,2})[.)](?:[ \t]+|(?=[^\W\d]))")
_BULLET = re.compile(r"^[ \t]*[-*•][ \t]+", re.MULTILINE)
_LETTER = re.compile(r"[^\W_]")


class Steps(NamedTuple):
    spans: list[Span]
    start: int
    """Where the list begins, its first marker included."""


def marked_steps(reading: Reading, trusted: bool) -> Steps | None:
    """None unless there are two or more. A list that is not `trusted` must show by its verbs that it is a task."""
    labels = _merged(places(reading, "label"))
    labelled = _cut(reading, _merged([*labels, *places(reading, "last")])) if len(labels) > 1 else None
    if labelled and not _mostly(reading, labelled, "no_step"):
        return labelled
    bullets = [found.span() for found in _BULLET.finditer(reading.text)]
    for steps in (_cut(reading, _numbers(reading.text)), _cut(reading, bullets), _worded(reading, labels, trusted)):
        if steps and len(steps.spans) > 1 and (trusted or _is_task(reading, steps)):
            return steps
    return None


def actions(reading: Reading, span: Span) -> list[Span]:
    """The parts of "build it, push it and restart"."""
    return _filled(reading, between(span, places(reading, "next", span) + places(reading, "and", span)))


def _numbers(text: str) -> list[Span]:
    """The numbers that count up from one."""
    found: list[Span] = []
    for number in _NUMBER.finditer(text):
        if int(number[1]) == len(found) + 1:
            found.append(number.span())
    return found


def _worded(reading: Reading, labels: list[Span], trusted: bool) -> Steps | None:
    firsts = places(reading, "first")
    markers = _merged([*firsts[:1], *labels, *places(reading, "then"), *places(reading, "last")])
    if not markers:
        return None
    if not any(start < markers[0][1] for start, _ in (*firsts, *labels)):
        # "Build it, then push it": the first step has no marker.
        earlier = [start for start, _ in reading.sentences if start < markers[0][0]] or [0]
        start = max(earlier[-1], reading.text.rfind(": ", 0, markers[0][0]) + 1)
        if trusted or places(reading, "action", _stripped(reading, (start, markers[0][0]))):
            markers.insert(0, (start, start))
    if (steps := _cut(reading, markers)) is None:
        return None
    parts = (part for span in steps.spans for part in between(span, places(reading, "next", span)))
    return Steps(_filled(reading, list(parts)), steps.start)


def _cut(reading: Reading, markers: list[Span]) -> Steps | None:
    if not markers:
        return None
    spans = []
    for marker, span in zip(markers, between(reading.whole, markers)[1:], strict=True):
        start, end = _stripped(reading, span)
        # Where a marker inverts the word order, the step cannot be read without it.
        spans.append((marker[0] if places(reading, "inverted", (start, end)) else start, end))
    if not (spans := _filled(reading, spans)):
        return None
    start, end = spans[-1]
    spans[-1] = start, min(end, reading.around((start, start + 1), "sentence")[0][1])
    return Steps(spans, markers[0][0])


def _merged(markers: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(markers):
        if merged and start <= merged[-1][1] + 1:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged


def _stripped(reading: Reading, span: Span) -> Span:
    text = reading.text[span[0] : span[1]]
    start = span[1] - len(text.lstrip(" \t\n,:;–—"))
    return start, max(start, span[0] + len(text.rstrip()))


def _filled(reading: Reading, spans: list[Span]) -> list[Span]:
    return [_stripped(reading, span) for span in spans if _LETTER.search(reading.text, *span)]


def _mostly(reading: Reading, steps: Steps, signal: str) -> bool:
    return 2 * sum(bool(places(reading, signal, span)) for span in steps.spans) > len(steps.spans)


def _is_task(reading: Reading, steps: Steps) -> bool:
    return _mostly(reading, steps, "action") and not _mostly(reading, steps, "no_step")
