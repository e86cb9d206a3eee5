"""Reads a message's trace for the pattern behind each save, and the stage that lost each miss."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, get_args

from ..matching.library import Library
from ..model import Decision, Result, Stage, Trace
from .judge import Judge
from .labels import Label

_STAGES = get_args(Stage)
_CARRIED_ON = ("matched", "filled", "passed", "found", "saved", "updated", "written")


class Loss(NamedTuple):
    stage: Stage
    pattern: str
    cause: str


def pattern_of(memory: Label, result: Result) -> str:
    """The written candidate that is most like the memory. A later stage may have changed a slot, such as a name."""
    written = [trace for trace in result.trace if trace.kind == memory["kind"] and _was_written(trace)]
    best = max(written, key=lambda trace: sum(memory.get(k) == v for k, v in trace.slots.items()), default=None)
    return best.pattern if best else ""


def find_loss(label: Label, others: Sequence[Label], result: Result, judge: Judge, library: Library) -> Loss:
    """Blames the candidate that came closest to the label. `others` are the message's other labels."""
    traces = [trace for trace in result.trace if trace.decisions[-1].outcome != "merged"]
    if right := [trace for trace in traces if judge.matches(label, _flat(trace))]:
        return _fate(max(right, key=_progress))
    unclaimed = [trace for trace in traces if not any(judge.matches(other, _flat(trace)) for other in others)]
    near = [(trace, slots) for trace in unclaimed if (slots := _near_miss(label, trace, judge, library))]
    if near:
        trace, slots = min(near, key=lambda pair: (len(pair[1]), -_progress(pair[0])))
        stop = _stop(trace)
        if stop and (stop.stage == "extract" or stop.outcome == "asked"):
            return _fate(trace)
        return Loss("extract", trace.pattern, f"differs in {', '.join(slots)}")
    if rival := next(filter(_was_written, unclaimed), None):
        return Loss("detect", "", f"no pattern for it matched, and {rival.pattern} saved something else")
    return Loss("detect", "", " ".join(["no pattern for it matched", *(f"({w})" for w in result.warnings)]))


def _flat(trace: Trace) -> Label:
    return {"kind": trace.kind, **trace.slots}


def _near_miss(label: Label, trace: Trace, judge: Judge, library: Library) -> list[str]:
    """The slots in which a candidate for the same sort of thing differs; none if it is for another."""
    kind = library.kinds[label["kind"]]
    own_kind = library.kind_of(trace).for_speaker
    if own_kind and own_kind[0] == kind.name and own_kind[1] in label:
        return ["subject"]  # It would have had the label's kind, had it been taken to be about the user.
    slots = judge.differences(label, _flat(trace))
    # An age is no near miss for a location, but a net income is one for a gross income.
    other_thing = len({kind.slots[slot].type for slot in kind.apart}) > 1
    if "kind" in slots or kind.variant_slot in slots or (other_thing and kind.side(label) != kind.side(trace.slots)):
        return []
    return slots


def _was_written(trace: Trace) -> bool:
    return any(decision.stage == "write" for decision in trace.decisions)


def _stop(trace: Trace) -> Decision | None:
    return next((d for d in trace.decisions if d.outcome not in _CARRIED_ON and d.stage != "confirm"), None)


def _progress(trace: Trace) -> int:
    return _STAGES.index(stop.stage) if (stop := _stop(trace)) else len(_STAGES)


def _fate(trace: Trace) -> Loss:
    if stop := _stop(trace):
        cause = stop.detail if stop.outcome == "refused" else ": ".join(filter(None, (stop.outcome, stop.detail)))
        return Loss(stop.stage, trace.pattern, cause)
    return Loss("write", trace.pattern, "written, but not in force as labelled when the store was read back")
