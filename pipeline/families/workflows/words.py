"""Finding a language's `task_` signals in a text, and comparing tasks by their words."""

from __future__ import annotations

from collections.abc import Iterable

from ...matching.language import Language
from ...matching.reading import Reading, overlap
from ...matching.sameness import stem
from ...model import Slots, Span
from ...text.cleaning import words_of

Terms = frozenset[str]

_MOST_PLACES = 200


def places(reading: Reading, name: str, within: Span | None = None) -> list[Span]:
    """Where the signal `task_<name>` stands, in order. Here its `unless` cancels only the matches that it overlaps."""
    within = within or reading.whole
    if (signal := reading.language.signals.get(f"task_{name}")) is None:
        return []
    possible = reading.possible(signal.match, within)
    found = {match.span for pattern in possible for match in reading.each_match(pattern, within, _MOST_PLACES)}
    look_alikes = reading.spans(signal.unless, within)[:_MOST_PLACES] if found else []
    return sorted(span for span in found if not any(overlap(span, other) for other in look_alikes))


def between(within: Span, cuts: Iterable[Span]) -> list[Span]:
    """What is left of a span around the cuts, empty pieces included."""
    start, pieces = within[0], []
    for left, right in sorted(cuts):
        if left >= start:
            pieces.append((start, left))
        start = max(start, right)
    return [*pieces, (start, within[1])]


def split_at_colon(reading: Reading, span: Span) -> tuple[Span, Span] | None:
    """A heading and what follows it, if a colon parts them."""
    start, end = span
    colon = reading.text.find(": ", start + 1, end)
    return ((start, colon), (colon + 2, end)) if colon > 0 else None


def without(reading: Reading, cuts: Iterable[Span], joint: str = " ") -> str:
    return joint.join(reading.text[start:end] for start, end in between(reading.whole, cuts))


def telling_words(text: str, language: Language) -> list[str]:
    reading = Reading(text, language)
    return words_of(without(reading, places(reading, "filler")))


def terms_of(text: str, language: Language) -> Terms:
    return frozenset(language.profile.spelling.respell(stem(word, language)) for word in telling_words(text, language))


def texts(slots: Slots, *names: str) -> list[str]:
    """The values of text and list slots, in one list."""
    values = (slots.get(name, ()) for name in names)
    return [text for value in values for text in (value if isinstance(value, tuple) else [str(value)])]


def task_terms(slots: Slots, language: Language) -> Terms:
    return terms_of("\n".join(texts(slots, "title", "steps")), language)


def similarity(one: Terms, other: Terms) -> float:
    """The Dice coefficient: 0 for no term in common, 1 for the same terms."""
    return 2 * len(one & other) / (len(one) + len(other) or 1)
