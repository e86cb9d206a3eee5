"""Validate: refuses what is guarded, secret, out of range or excluded, and settles rival readings."""

from __future__ import annotations

from dataclasses import replace

from ..matching.cues import governing_cues
from ..matching.hits import Hit, statement_spans
from ..matching.kinds import Kind
from ..matching.reading import Reading, overlap
from ..model import CHANGED, CORRECTED, ENDED, MARKS, SPEAKER, THIRD_PARTY, Candidate, Span, Value
from ..text.cleaning import BLANK, one_line
from ..turn import Item, Turn

_OVERRULED_BY_ENDED = ("negation", "past")


def validate(turn: Turn) -> None:
    for item in turn.live():
        if item.hit:
            _apply_cues(turn, item, item.hit)
        if not item.refused:
            check(turn, item)
    _apply_classifiers(turn)
    _defer_to_the_main_language(turn)
    _settle_rivals(turn)
    for item in turn.live():
        if not refuse_if_excluded(turn, item):
            item.note("validate", "passed", ", ".join(sorted(item.candidate.marks)))
    if turn.options.exclude:
        _drop_excluded_words(turn)
    turn.items.sort(key=lambda item: item.candidate.span[0])
    # The rules that matched are a surer sign of the language than any count of small words.
    matched = [item.candidate.language for item in turn.live() if item.hit]
    if matched and turn.language not in matched:
        turn.language = matched[0]


def _apply_cues(turn: Turn, item: Item, hit: Hit) -> None:
    cues = dict(governing_cues(hit, turn.readings))
    marks = item.candidate.marks | {means for means in cues if means in MARKS}
    item.candidate = replace(item.candidate, marks=marks)
    for means, (start, end) in cues.items():
        if means not in MARKS and not (ENDED in marks and means in _OVERRULED_BY_ENDED):
            item.refuse("validate", f"{means}: {one_line(turn.text[start:end])[:40]}")
            return


def _apply_classifiers(turn: Turn) -> None:
    for classifier in turn.readings[0].language.classifiers if turn.readings else ():
        hits = {item: item.hit for item in turn.items if item.hit and item.hit.rule.kind in classifier.kinds}
        concerned = [item for item, hit in hits.items() if not item.refused and classifier.means not in hit.rule.ignore]
        if concerned and (objection := classifier.objection(turn.text, statement_spans(hits.values()))):
            for item in concerned:
                item.refuse("validate", objection)


def check(turn: Turn, item: Item) -> None:
    """Gives each slot its declared type, and refuses a candidate that its kind does not allow."""
    candidate = item.candidate
    kind = turn.kind_of(candidate)
    slots: dict[str, Value] = {}
    if unknown := set(candidate.slots) - set(kind.slots):
        return item.refuse("validate", f"invalid: {kind.name} has no slot {min(unknown)!r}")
    for name, spec in kind.slots.items():
        if (value := candidate.slots.get(name)) is None:
            continue
        if BLANK in str(value):
            return item.refuse("validate", "secret")
        try:
            slots[name] = spec.coerce(value)
        except ValueError as error:
            if item.hit and len(str(value)) > spec.longest:
                turn.warnings += {f"Not stored: the {name} {error}."} - set(turn.warnings)
            return item.refuse("validate", f"invalid: {name} {error}")
    if kind.variants and not kind.variant:
        return item.refuse("validate", f"invalid: {kind.variant_slot} must be one of {', '.join(kind.variants)}")
    if sum(slot in slots for slot in kind.apart) > 1:
        return item.refuse("validate", f"invalid: give only one of {', '.join(kind.apart)}")
    lacking = kind.lacks(slots)
    if lacking and ENDED not in candidate.marks and not (item.hit and kind.ask_for in lacking):
        return item.refuse("validate", f"invalid: {kind.name} needs {' or '.join(lacking)}")
    about_another = (THIRD_PARTY,) if slots.get("subject", SPEAKER) != SPEAKER else ()
    tags = tuple(dict.fromkeys((*kind.tags, *about_another, *candidate.tags)))
    item.candidate = replace(candidate, slots=slots, tags=tags)
    return None


def _defer_to_the_main_language(turn: Turn) -> None:
    """What the message's own language refuses must not get in through a loose rule of another."""
    if len(turn.readings) < 2:
        return
    refused = [item.candidate for item in turn.items if item.refused and item.candidate.language == turn.language]
    scores = turn.options.library.recogniser.scores(turn.text) if refused else {}
    for item in turn.live():
        found = item.candidate
        if scores.get(found.language, 0) < scores.get(turn.language, 0):
            same = (other for other in refused if other.kind == found.kind and overlap(other.span, found.span))
            if other := next(same, None):
                item.refuse("validate", f"outranked by {other.pattern}")


def _claims(item: Item) -> list[Span]:
    """The words that a candidate takes for itself: its stated values, or else its whole match."""
    hit = item.hit
    if hit is None:
        return []
    values = [hit.slots[name][0].span for name in hit.stated if name != "subject" and not name.startswith("_")]
    return values or [hit.span]


def _settle_rivals(turn: Turn) -> None:
    """Of candidates that claim the same words or the same memory, the strongest stays and absorbs its likes."""

    def strength(item: Item) -> tuple[int, ...]:
        if (hit := item.hit) is None:
            return ()
        return -hit.rule.priority, turn.readings.index(hit.reading), hit.looseness, -len(item.candidate.slots)

    kept: list[tuple[Item, list[Span]]] = []
    for item in sorted(turn.live(), key=strength):
        claims = _claims(item)
        rival = next((other for other, taken in kept if any(overlap(a, b) for a in claims for b in taken)), None)
        if rival is None:
            kept.append((item, claims))
        # Two languages' readings of the same words are alternatives, not parts of one statement.
        elif rival.candidate.language != item.candidate.language or not _absorb(turn, rival, item):
            item.refuse("validate", f"outranked by {rival.candidate.pattern}")
    first: dict[tuple[object, ...], Item] = {}
    for item in sorted((item for item, _ in kept), key=lambda item: item.candidate.span):
        found, kind = item.candidate, turn.kind_of(item.candidate)
        names = ("subject", *(slot for group in kind.identity for slot in group))
        key = (kind, kind.side(found.slots), ENDED in found.marks, *(str(found.slots.get(n)).lower() for n in names))
        earlier = first.setdefault(key, item)
        if earlier is item or _absorb(turn, earlier, item):
            continue
        if found.marks & {CHANGED, CORRECTED}:
            earlier.refuse("validate", "restated later in the message")
            first[key] = item
        else:
            item.refuse("validate", "already stated in the message")


def _absorb(turn: Turn, keeper: Item, other: Item) -> bool:
    ours, theirs = keeper.candidate, other.candidate
    kind: Kind = turn.kind_of(ours)
    if kind is not turn.kind_of(theirs) or kind.side(ours.slots) != kind.side(theirs.slots):
        return False
    if (ENDED in ours.marks) != (ENDED in theirs.marks):
        return False
    if any(ours.slots.get(name, value) != value for name, value in theirs.slots.items()):
        return False
    both = {**ours.slots, **theirs.slots}
    keeper.candidate = replace(ours, slots={name: both[name] for name in kind.slots if name in both})
    other.note("validate", "merged", ours.pattern)
    other.refused = True
    return True


def refuse_if_excluded(turn: Turn, item: Item) -> bool:
    if not item.refused and (reason := _exclusion(turn, item.candidate)):
        item.refuse("validate", f"excluded: {reason}")
    return item.refused


def _exclusion(turn: Turn, candidate: Candidate) -> str | None:
    kind, exclude = turn.kind_of(candidate), turn.options.exclude
    if not exclude or kind.family == "forgetting":
        return None
    if named := exclude.intersection((kind.name, kind.variant, *candidate.tags)):
        return min(named)
    free_text = [str(value) for name, value in candidate.slots.items() if kind.slots[name].type in ("text", "list")]
    return excluded_topic(turn, " ".join(free_text))


def excluded_topic(turn: Turn, text: str) -> str | None:
    """An excluded tag that free text touches on, by each language's `topic_<tag>` signal."""
    library = turn.options.library
    for code in library.recogniser.scores(text) if turn.options.exclude else ():
        reading = Reading(text, library.language(code))
        for tag in sorted(turn.options.exclude):
            if reading.signal(f"topic_{tag}"):
                return tag
    return None


def _drop_excluded_words(turn: Turn) -> None:
    """A quote could hold an excluded thing that no rule noticed, so it is cut down to the match, or dropped."""
    excluded = [item for item in turn.items if item.decisions[-1].detail.startswith("excluded")]
    spans = [item.candidate.span for item in excluded]
    for item in turn.items:
        if item.hit is None and not item.refused:
            continue
        start, end = span = item.candidate.span
        quote = one_line(turn.text[start:end])
        if any(overlap(span, other) for other in spans) or excluded_topic(turn, quote):
            quote = ""
        slots = {} if item.refused else item.candidate.slots
        item.candidate = replace(item.candidate, trigger=quote, slots=slots)
