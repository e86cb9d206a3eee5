"""Sorts the user's words into a document's slots. Sentences that are no part of the task are left out."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ...markdown.workflow_file import shortened
from ...matching.language import Language
from ...matching.reading import Reading, inside
from ...model import Slots, Span, Value
from ...text.cleaning import BLANK, one_line
from .steps import Steps, actions, is_action
from .words import places, split_at_colon, telling_words, terms_of, without

_TITLE_WORDS, _LONGEST_TITLE = 8, 80
_MOST_ITEMS = 100
_SHORTEST_LONE_KEYWORD = 9
_EDGES = " ,;:.!?–—"


def contents(reading: Reading, marked: Steps | None, name: str, requested: bool) -> Slots:
    sentences, language = reading.units("sentence")[: 2 * _MOST_ITEMS], reading.language
    list_end = marked.spans[-1][1] if marked else len(reading.text)
    issues = [
        span
        for span in sentences
        if places(reading, "issue", span) or (span[0] >= list_end and places(reading, "fallback", span))
    ]
    sentences = [span for span in sentences if span not in issues]
    if marked:
        heading = _heading(reading, marked.start)
        later = [span for span in sentences if span[0] >= list_end]
        steps = [_before(span, issues) for span in marked.spans]
        steps += [span for span in later if places(reading, "order", span)]
    else:
        heading, steps = _unmarked(reading, sentences, requested)
        later = [span for span in sentences if steps and span[0] >= steps[-1][1]]
    said = tuple(_standalone(step, language) for step in _texts(reading, steps))
    overview = "".join(_texts(reading, [heading] if heading else []))
    if requested and heading and places(reading, "topic", heading) and len(overview.split()) <= _TITLE_WORDS:
        overview = _title(overview, language)  # "for onboarding" is only the tail of the request.
    stated_title = _title(name, language) or _title(overview, language)
    if not (title := stated_title or _title("".join(said[:1]), language)):
        return {}
    checks = [span for span in (*steps, *later) if places(reading, "check", span)]
    used = [*steps, *checks, *issues, *([heading] if heading else [])]
    files = [span for span in places(reading, "file") if any(inside(span, part) for part in used)]
    slots: dict[str, Value] = {
        "title": title,
        "steps": said,
        "overview": overview,
        "verification": _distinct(_standalone(check, language) for check in _texts(reading, checks)),
        "issues": _texts(reading, issues),
        "files": _distinct(reading.text[start:end] for start, end in files if end - start <= _LONGEST_TITLE * 2),
        "keywords": _keywords(title, () if stated_title else said[1:], language),
    }
    return {slot: value for slot, value in slots.items() if value}


def subject_of(title: str, language: Language) -> tuple[str, str]:
    """The title without its opening verb, and the noun for that verb: ("the bot", "configuration")."""
    nouns = language.lexicons.get("task_nouns")
    start, end = next(nouns.find(title), (-1, 0)) if nouns else (-1, 0)
    return (title[end:], nouns.value(title[:end]) or "") if nouns and start == 0 else (title, "")


def _heading(reading: Reading, list_start: int) -> Span | None:
    """The words just before the steps, if they say what the steps are for."""
    before = [(start, min(end, list_start)) for start, end in reading.sentences if start < list_start]
    for span in reversed(before[-2:]):
        if _title(reading.text[span[0] : span[1]], reading.language):
            return span if _is_heading(reading, span) or places(reading, "action", span) else None
    return None


def _is_heading(reading: Reading, span: Span) -> bool:
    text = reading.text[span[0] : span[1]].rstrip()
    stands_alone = text[-1:].isalnum() and reading.text[span[0] + len(text) :].lstrip(" ")[:1] in ("\n", "")
    names = ("purpose", "procedure", "object")
    return text.endswith(":") or stands_alone or any(places(reading, name, span) for name in names)


def _unmarked(reading: Reading, sentences: list[Span], requested: bool) -> tuple[Span | None, list[Span]]:
    heading = None
    if not requested:
        sentences = [span for span in sentences if places(reading, "order", span) or places(reading, "intent", span)]
        if sentences and places(reading, "intent", sentences[0]):
            # "Record the steps for X" names the task and is no step of it.
            heading, *rest = split_at_colon(reading, sentences[0]) or (sentences[0],)
            sentences = [*rest, *sentences[1:]]
    elif sentences:
        first = sentences[0]
        if parts := split_at_colon(reading, first):
            heading, sentences = parts[0], [parts[1], *sentences[1:]]
        elif places(reading, "topic", first) or not is_action(reading, first):
            heading, sentences = first if _is_heading(reading, first) else None, sentences[1:]
    return heading, [part for span in sentences for part in actions(reading, span)]


def _before(step: Span, issues: list[Span]) -> Span:
    """A step without the remarks on problems that follow it."""
    return step[0], min([step[1], *(start for start, _ in issues if start > step[0])])


def _texts(reading: Reading, spans: Iterable[Span]) -> tuple[str, ...]:
    found = (_trimmed(reading.text[start:end], reading.language, "courtesy") for start, end in spans)
    return tuple(shortened(text) for text in found if text)[:_MOST_ITEMS]


def _standalone(step: str, language: Language) -> str:
    """Swaps an ending that tied a step to the next for one that lets it stand alone."""
    endings = language.lexicons.get("task_step_endings")
    if not endings or not (links := places(Reading(step, language), "linking")):
        return step
    start, end = links[-1]
    return step[:start] + (endings.value(step[start:end]) or "") + step[end:]


def _distinct(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(text for text in dict.fromkeys(texts) if BLANK not in text)[:_MOST_ITEMS]


def _trimmed(text: str, language: Language, signal: str) -> str:
    reading = Reading(_bare(re.sub(f"{BLANK}+", "…", text)), language)
    return _bare(without(reading, places(reading, signal)))


def _bare(text: str) -> str:
    # A dot at the start belongs to a name such as .env, and one after a space is an argument.
    return re.sub(r"^(?:[ ,;:!?–—]|[.-](?![^ ]))+|(?:[ ,;:!?–—]|(?<! )\.){1,20}$", "", one_line(text))


def _title(text: str, language: Language) -> str:
    # Forgetting looks for the title in the history's JSON, where quotes and backslashes would be escaped.
    text = _trimmed(_trimmed(re.sub(r'["“”`\\]', "", text), language, "courtesy"), language, "padding")
    title = _first_words(text, language)[:_LONGEST_TITLE].rstrip(_EDGES)
    if not telling_words(title, language):
        return ""
    return title[0].upper() + title[1:] if title.split()[0].replace("-", "").isalpha() else title


def _first_words(text: str, language: Language) -> str:
    """A long title ends before a phrase, not in the middle of one."""
    if len(words := text.split()) <= _TITLE_WORDS:
        return text
    reading = Reading(" ".join(words[: _TITLE_WORDS + 1]), language)
    ends = [start for start, _ in places(reading, "phrase") if reading.text.count(" ", 0, start) > 2]
    return reading.text[: ends[-1]] if ends else " ".join(words[:_TITLE_WORDS])


def _keywords(title: str, later_steps: tuple[str, ...], language: Language) -> tuple[str, ...]:
    """Many tasks share a first step, so where that is the title, the last step must be named too."""
    if later_steps:
        phrases = [f"{title} {_title(later_steps[-1], language)}"]
    else:
        phrases = [title, subject_of(title, language)[0]]
    return _distinct(" ".join(telling_words(p, language)) for p in phrases if _is_specific(p, language))


def _is_specific(phrase: str, language: Language) -> bool:
    """One word will do if it is long, as compounds are, and not a thing that many tasks handle."""
    if len(terms_of(phrase, language)) > 1:
        return True
    word = "".join(telling_words(phrase, language))
    return len(word) >= _SHORTEST_LONE_KEYWORD and not places(Reading(word, language), "object")
