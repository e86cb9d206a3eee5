"""Cuts a message into its steps: by numbers, bullets, arrows, words such as then, or a series of verbs."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from ...matching.reading import Reading
from ...model import Span
from .words import between, places

_NUMBER = re.compile(r"(?<![^\s:;,])\(?(\d{1,2})[.)](?:[ \t]+|(?=[^\W\d]))|([①-⑨])")
_BULLET = re.compile(r"^[ \t]*[-*•][ \t]+", re.MULTILINE)
_ARROW = re.compile(r"-{1,2}>|[→⇒➜]")
_LETTER = re.compile(r"[^\W_]")
_FRAMING_SENTENCES = 2
_SHORTEST_SERIES = 3


class Steps(NamedTuple):
    spans: list[Span]
    start: int
    """Where the list begins, its first marker included."""
    implied: bool = False
    """Whether only commas and conjunctions part the steps."""


def marked_steps(reading: Reading, trusted: bool) -> Steps | None:
    """None unless there are two or more. A list that is not `trusted` must show by its verbs that it is a task."""
    labels = _merged(places(reading, "label"))
    labelled = _cut(reading, _merged([*labels, *places(reading, "last")])) if len(labels) > 1 else None
    if labelled and not _mostly(reading, labelled, "no_step"):
        return labelled if trusted or not _is_other_list(reading, labelled) else None
    for steps in _layouts(reading, labels, trusted):
        if steps and len(steps.spans) > 1 and (trusted or _is_task(reading, steps)):
            return steps
    return None


def actions(reading: Reading, span: Span) -> list[Span]:
    """The parts of "build it, push it and restart"."""
    return _filled(reading, between(span, places(reading, "next", span) + places(reading, "and", span)))


def is_action(reading: Reading, span: Span) -> bool:
    """By a listed verb of work, or by its grammar alone."""
    return bool(places(reading, "action", span) or places(reading, "likely_action", span))


def _layouts(reading: Reading, labels: list[Span], trusted: bool) -> Iterator[Steps | None]:
    yield _cut(reading, _numbers(reading.text))
    yield _bulleted(reading, trusted)
    yield _chained(reading)
    yield _worded(reading, labels, trusted)
    if trusted:
        yield _routine(reading)
    else:
        for layout in (_routine, _series, _orders):
            yield steps if (steps := layout(reading)) and _is_plainly_work(reading, steps) else None


def _numbers(text: str) -> list[Span]:
    """The numbers that count up from one."""
    found: list[Span] = []
    for number in _NUMBER.finditer(text):
        if (int(number[1]) if number[1] else unicodedata.digit(number[2])) == len(found) + 1:
            found.append(number.span())
    return found


def _bulleted(reading: Reading, trusted: bool) -> Steps | None:
    """Bullets have no order of their own, so with no heading and no order among them they are only errands."""
    steps = _cut(reading, [found.span() for found in _BULLET.finditer(reading.text)])
    if steps and (trusted or steps.start > 0 or any(places(reading, "order", span) for span in steps.spans)):
        return steps
    return None


def _chained(reading: Reading) -> Steps | None:
    arrows = [found.span() for found in _ARROW.finditer(reading.text)]
    if len(arrows) + 1 < _SHORTEST_SERIES:
        return None
    start = _opening(reading, arrows[0][0])
    return _cut(reading, [(start, start), *arrows])


def _routine(reading: Reading) -> Steps | None:
    """The series in "every Friday we count it, pack it and send it"."""
    for lead in places(reading, "routine")[:1]:
        parts = actions(reading, _stripped(reading, (lead[1], reading.around(lead, "sentence")[-1][1])))
        if len(parts) >= _SHORTEST_SERIES:
            return Steps(parts, lead[1], implied=True)
    return None


def _series(reading: Reading) -> Steps | None:
    """Any wish can have three verbs, so a bare series needs a heading that calls it a procedure, or things of work."""
    for start, end in reading.sentences[:_FRAMING_SENTENCES]:
        colon = reading.text.find(": ", start + 1, end)
        headed = colon > 0 and any(places(reading, name, (start, colon + 1)) for name in ("procedure", "heading"))
        span = (colon + 2 if headed else start, end)
        if not headed and not places(reading, "order", span):
            continue
        parts = actions(reading, span)
        things = {reading.text[a:b].lower() for part in parts for a, b in places(reading, "work", part)[:1]}
        if len(parts) >= _SHORTEST_SERIES and (headed or len(things) > 1):
            return Steps(parts, span[0], implied=True)
    return None


def _orders(reading: Reading) -> Steps | None:
    """Orders in a row, a sentence each."""
    run = list(takewhile(lambda span: places(reading, "order", span), reading.sentences))
    if len(run) < _SHORTEST_SERIES:
        return None
    return Steps([part for span in run for part in actions(reading, span)], 0, implied=True)


def _opening(reading: Reading, marker: int) -> int:
    """Where a first step with no marker of its own begins."""
    earlier = [start for start, _ in reading.sentences if start < marker] or [0]
    return max(earlier[-1], reading.text.rfind(": ", 0, marker) + 1)


def _worded(reading: Reading, labels: list[Span], trusted: bool) -> Steps | None:
    firsts = places(reading, "first")
    markers = _merged([*firsts[:1], *labels, *places(reading, "then"), *places(reading, "last")])
    if not markers:
        return None
    loose = False
    if not any(start < markers[0][1] for start, _ in (*firsts, *labels)):
        # "Build it, then push it": the first step has no marker.
        start = _opening(reading, markers[0][0])
        leads = places(reading, "lead", (start, markers[0][0]))
        start, loose = leads[0][1] if leads else start, bool(leads) or len(markers) == 1
        if trusted or is_action(reading, _stripped(reading, (start, markers[0][0]))):
            markers.insert(0, (start, start))
    if (steps := _cut(reading, markers)) is None:
        return None
    parts = (part for span in steps.spans for part in between(span, places(reading, "next", span)))
    steps = Steps(_filled(reading, list(parts)), steps.start)
    return None if loose and not trusted and not _is_plainly_work(reading, steps) else steps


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
    """Leaves out the pieces with no words, or only such as "okay"."""
    stripped = (_stripped(reading, span) for span in spans if _LETTER.search(reading.text, *span))
    return [span for span in stripped if span not in places(reading, "courtesy", span)]


def _is_plainly_work(reading: Reading, steps: Steps) -> bool:
    """The test for loosely marked steps, whose form is also that of advice, bug reports and wishes for a text."""
    if not steps.spans or places(reading, "other_list", steps.spans[0]):
        return False
    last = steps.spans[-1]
    return bool(places(reading, "action", last) and places(reading, "work", (0, last[1])))


def _mostly(reading: Reading, steps: Steps, signal: str) -> bool:
    return 2 * sum(bool(places(reading, signal, span)) for span in steps.spans) > len(steps.spans)


def _is_task(reading: Reading, steps: Steps) -> bool:
    if not _shows_work(reading, steps) or _is_other_list(reading, steps):
        return False
    # A sentence's tense or question may show only at its end, so the last step speaks for all.
    if places(reading, "no_step", steps.spans[-1]):
        return False
    strays = sum(any(places(reading, name, span) for name in ("no_step", "private")) for span in steps.spans)
    return 3 * strays < len(steps.spans)


def _shows_work(reading: Reading, steps: Steps) -> bool:
    """Grammar alone also fits a story or a song title, so it needs one verb of work or a word such as checklist."""
    listed = sum(bool(places(reading, "action", span)) for span in steps.spans)
    if 2 * listed > len(steps.spans):
        return True
    if not listed and not places(reading, "procedure", (0, steps.start)):
        return False
    return 3 * sum(is_action(reading, span) for span in steps.spans) >= 2 * len(steps.spans)


def _is_other_list(reading: Reading, steps: Steps) -> bool:
    """Whether the words around a list make it options, plans, a text to work on, or what a program is to do."""
    before = [(start, min(end, steps.start)) for start, end in reading.sentences if start < steps.start]
    after = [span for span in reading.sentences if span[0] >= steps.spans[-1][1]][:_FRAMING_SENTENCES]
    remarks = [span for span in after if not any(places(reading, name, span) for name in ("check", "fallback"))]
    return any(places(reading, "other_list", span) for span in (*before[-_FRAMING_SENTENCES:], *remarks))
