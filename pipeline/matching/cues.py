"""Finds the cues that govern a statement: the guards, and marks such as hedged or ended."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ..model import Span
from .hits import Hit
from .reading import Reading, inside, overlap
from .rules import Cue

_MOST_LOOK_ALIKES = 200


def governing_cues(hit: Hit, readings: Iterable[Reading]) -> Iterator[tuple[str, Span]]:
    """What each governing cue means, and where it stands.

    A cue that reaches beyond its sentence counts in any of the message's languages: a request to translate
    need not be in the language of the text.
    """
    shielded = [capture.span for capture in hit.captures() if capture.shields]
    for reading in readings:
        for cue in reading.language.cues:
            if (reading is not hit.reading and cue.scope != "message") or cue.means in hit.rule.ignore:
                continue
            if hit.rule.kind in cue.kinds:
                for unit in reading.around(hit.span, cue.scope):
                    if found := _governing(cue, reading, unit, hit, shielded):
                        yield cue.means, found
                        break


def _governing(cue: Cue, reading: Reading, unit: Span, hit: Hit, shielded: list[Span]) -> Span | None:
    for span in reading.spans(cue.match, unit):
        if not _reaches(cue.side, span, hit) or any(inside(span, slot) for slot in shielded):
            continue
        if any(overlap(span, other) for other in reading.spans(cue.unless, unit)[:_MOST_LOOK_ALIKES]):
            continue
        between = min(span[1], hit.span[1]), max(span[0], hit.span[0] + 1)
        if not any(between[0] <= stop < between[1] for stop, _ in reading.spans(cue.until, unit)[:_MOST_LOOK_ALIKES]):
            return span
    return None


def _reaches(side: str, cue: Span, hit: Hit) -> bool:
    if side == "before":
        return cue[0] < hit.span[1]
    if side == "after":
        return cue[1] > hit.span[0]
    if side == "anywhere":
        return True
    # Quotes around a value alone, as in `"NETTO FO" is Netto`, do not quote the statement.
    around_a_value = any(inside(cue, (c.span[0] - 2, c.span[1] + 2)) for c in hit.captures())
    return inside(hit.span, cue) or (overlap(cue, hit.span) and not around_a_value)
