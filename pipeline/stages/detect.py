"""Detect: which rules match the message, and where."""

from __future__ import annotations

from itertools import islice

from ..matching.hits import find_hits
from ..matching.profile import ranked
from ..matching.reading import Reading
from ..matching.secrets import blank_secrets
from ..matching.template import PatternTimeout
from ..model import Candidate
from ..text.cleaning import clean
from ..text.foreign import without_foreign_blocks
from ..turn import Item, Turn

LONGEST_MESSAGE = 100_000
MOST_HITS = 400
SECRET_WARNING = "The message holds what looks like a secret; that part was not stored."
_PREVIOUS_TAIL = 600  # A question comes at the end of the assistant's message.


def detect(turn: Turn) -> None:
    if len(turn.text) > LONGEST_MESSAGE:
        turn.warnings.append(f"The message is over {LONGEST_MESSAGE:,} characters long and was skipped.")
        turn.text = ""
    _read(turn)
    for reading in turn.readings:
        language, previous = reading.language, turn.previous_readings.get(reading.language.code)
        indexes = reading.passed(language.statements)
        if previous:
            indexes = sorted(indexes + previous.passed(language.answers))
        for index in indexes:
            _run_rule(turn, reading, previous, index)
    if len(turn.items) >= MOST_HITS:
        turn.warnings.append(f"The message matches patterns over {MOST_HITS} times; the rest of it was skipped.")


def _read(turn: Turn) -> None:
    """Sets the turn's text, language and readings."""
    library, default = turn.options.library, turn.options.language
    text = without_foreign_blocks(clean(turn.text))
    evidence = scores = library.recogniser.scores(text)
    if turn.previous:
        previous = clean(turn.previous[-_PREVIOUS_TAIL:])
        of_previous = library.recogniser.scores(previous)
        turn.previous_readings = {code: Reading(previous, library.language(code)) for code in of_previous}
        scores = dict.fromkeys(of_previous, 0) | scores
        evidence = scores if any(scores.values()) else scores | of_previous
    codes = ranked(evidence, default) or [default]
    turn.language = codes[0] if evidence.get(codes[0]) else default
    turn.text = text
    for code in codes:
        turn.readings.append(reading := Reading(turn.text, library.language(code)))
        turn.text = blank_secrets(reading, turn.previous_readings.get(code))
    if turn.text != text:
        turn.warnings.append(SECRET_WARNING)
        turn.readings = [Reading(turn.text, reading.language) for reading in turn.readings]


def _run_rule(turn: Turn, reading: Reading, previous: Reading | None, index: int) -> None:
    rule = reading.language.rules[index]
    language = turn.language if rule.shared else reading.language.code
    try:
        hits = list(islice(find_hits(rule, reading, previous), max(0, MOST_HITS - len(turn.items))))
    except PatternTimeout as timeout:
        turn.warnings.append(f"The rule {rule.id} was skipped: the pattern at {timeout} timed out.")
        return
    for hit in hits:
        candidate = Candidate(kind=rule.kind.name, slots={}, language=language, pattern=rule.id, span=hit.span)
        turn.items.append(item := Item(candidate, hit))
        item.note("detect", "matched")
