"""The task that a message describes: what its document would hold, and the signals that its score rests on."""

from __future__ import annotations

from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

from ...matching.cues import governing_cues
from ...matching.hits import Hit
from ...matching.reading import Reading, inside
from ...model import Slots, Span
from ...turn import Turn
from .contents import contents
from .steps import marked_steps
from .words import Terms, places, task_terms, without

_LONGEST_TASK = 20_000
_SIGNAL_PREFIX = "task_has_"
_DASHES = (" - ", " – ", " — ")
REQUESTS = ("record", "summarize", "process")
"""The intents that are a request. The fourth, `reuse`, only speaks of the future."""
_INTENTS = (*REQUESTS, "reuse")


@dataclass(frozen=True)
class Task:
    slots: Slots
    """Empty if the message holds no task, or only asks for the document of an earlier one."""
    language: str
    terms: Terms
    steps: int
    """How many steps the user marked as such."""
    implied: bool
    """Whether only commas and conjunctions marked them."""
    requested: bool
    """Whether a workflow was asked for by name."""
    signals: frozenset[str]
    """The `task_has_` signals that were found, without that prefix."""


# Several rules may find one message's task, and several stages need it. An entry goes when its message does.
_READ: WeakKeyDictionary[Reading, Task] = WeakKeyDictionary()


def task_of(turn: Turn, hit: Hit) -> Task:
    """The same whichever hit asks, so that a message gives one candidate."""
    key = turn.readings[0]
    if key not in _READ:
        tasks = [_read(turn, reading, hit) for reading in turn.readings]
        _READ[key] = max(tasks, key=lambda task: (task.requested, bool(task.slots), task.steps))
    return _READ[key]


def _read(turn: Turn, reading: Reading, hit: Hit) -> Task:
    language, name = reading.language, ""

    def is_own(span: Span) -> bool:
        """The cues take "turn this into a workflow:" or "do this:" to open a pasted text, which here is the task."""
        probe = replace(hit, rule=replace(hit.rule, ignore=frozenset()), reading=reading, span=span, slots={})
        cues = (cue for means, cue in governing_cues(probe, turn.readings) if means == "quoted")
        return all(any(start <= cue[0] < end for start, end in (span, *places(reading, "heading"))) for cue in cues)

    own = reading if len(reading.text) <= _LONGEST_TASK else Reading(reading.text[:_LONGEST_TASK], language)
    if requests := [span for span in places(own, "request") if is_own(span)]:
        if (named := own.signal("task_name")) and "title" in named.slots:
            name = str(named.slots["title"][0].value)
            requests.append(named.span)
        # A dash after the request is a colon, and no bullet.
        requests = [(start, end + 2 * own.text.startswith(_DASHES, end)) for start, end in requests]
        own = Reading(without(own, requests, "\n").lstrip(" \n:,.!?").rstrip(), language)
    steps = marked_steps(own, trusted=bool(requests))
    if steps and not requests and not is_own((steps.spans[0][0], steps.spans[0][0] + 1)):
        own, steps = Reading(own.text[: steps.start], language), None
    slots = contents(own, steps, name, requested=bool(requests))
    names = (signal.removeprefix(_SIGNAL_PREFIX) for signal in language.signals if signal.startswith(_SIGNAL_PREFIX))
    signals = frozenset(signal for signal in names if slots and _has(own, signal))
    count, implied = (len(steps.spans), steps.implied) if steps else (0, False)
    return Task(slots, language.code, task_terms(slots, language), count, implied, bool(requests), signals)


def _has(reading: Reading, signal: str) -> bool:
    """The file in "run process.py" says nothing of the user's intent."""
    found = places(reading, f"has_{signal}")
    files = places(reading, "file") if found and signal in _INTENTS else []
    return any(not any(inside(span, file) for file in files) for span in found)
