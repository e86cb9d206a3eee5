"""Confirm: one short reply for all that a message changed, and at most one question."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath

from ..markdown.notebook import Notebook
from ..markdown.timeline import unmarked
from ..matching.sameness import differing, key_of
from ..model import Candidate, Memory, Question
from ..plans import Plan
from ..replies.locale import Locale, find_locale
from ..replies.summaries import contrast, summary
from ..turn import Item, Turn

_REPLY_LANGUAGE = Candidate(kind="language_preference", slots={})
_MOST_SUMMARIES = 5


def reply_locale(turn: Turn, notebook: Notebook) -> Locale:
    library = turn.options.library
    page = notebook.page(turn.kind_of(_REPLY_LANGUAGE).file)
    preferred = [entry.memory.slots["language"] for entry in unmarked(page.with_key(key_of(library, _REPLY_LANGUAGE)))]
    return find_locale(library, (*preferred[-1:], turn.language, turn.options.language))


def confirm(turn: Turn, locale: Locale, outcomes: Sequence[tuple[Item, Plan]]) -> str:
    lists: dict[str, list[str]] = {}
    sentences = []
    for item, plan in outcomes:
        name, words = _confirmation(turn, locale, plan)
        if name:
            lists.setdefault(name, []).append(words)
        elif words:
            sentences.append(words)
        if words or plan.action != "duplicate":
            sentences += [locale.say(remark.name, remark.values) for remark in plan.remarks]
        item.note("confirm", "said" if words or plan.remarks else "silent")
    if "confirm.financial" in lists:  # One "noted" serves for both.
        lists["confirm.financial"] += lists.pop("confirm.personal", [])
    listed = [locale.say(name, {"summary": _joined(locale, items)}) for name, items in lists.items()]
    return as_sentences(dict.fromkeys([*listed, *sentences]))


def as_sentences(parts: Iterable[str]) -> str:
    """An update or a file name ends without a full stop, and needs one only if more follows."""
    *earlier, last = list(filter(None, parts)) or [""]
    return " ".join([*(part if part[-1] in ".?!" else f"{part}." for part in earlier), last])


def _joined(locale: Locale, items: list[str]) -> str:
    items = list(dict.fromkeys(items))
    more = len(items) - _MOST_SUMMARIES
    return ", ".join(items[:_MOST_SUMMARIES] + ([locale.say("more", {"count": more})] if more > 0 else []))


def _confirmation(turn: Turn, locale: Locale, plan: Plan) -> tuple[str, str]:
    """The sentence whose list the words join, or no name and a whole sentence."""
    library, new = turn.options.library, plan.memory
    old = plan.affected[-1].memory if plan.affected else None
    if plan.action == "ended" and old:
        return "confirm.ended", summary(locale, old)
    if plan.action == "duplicate" and old:
        name = f"duplicate.{library.kinds[old.kind].confirm}"
        return "", locale.say(name, {"file": _file(old)}) if locale.has(name) else ""
    if plan.action not in ("saved", "updated") or new is None:
        return "", ""
    kind = library.kinds[new.kind]
    name = next(filter(locale.has, (f"confirm.{kind.name}", f"confirm.{kind.confirm}")), "confirm.personal")
    if not locale.has_gap(name, "summary"):
        return "", locale.say(name, {**new.slots, "file": _file(new), "path": new.path})
    if (
        old
        and (old.expires or turn.at) >= turn.at
        and (plan.affected[-1].key != key_of(library, new) or differing(library, old, new))
    ):
        return "confirm.updated", " → ".join(contrast(locale, old, new))
    return name, summary(locale, new)


def _file(memory: Memory) -> str:
    return PurePosixPath(memory.path).name


def word_question(locale: Locale, plan: Plan) -> Question:
    assert plan.ask
    if plan.ask.phrase:
        return Question(plan.ask.type, locale.say(plan.ask.phrase.name, plan.ask.phrase.values))
    assert plan.memory
    old, new = contrast(locale, plan.affected[-1].memory, plan.memory)
    return Question(plan.ask.type, locale.say("ask.conflict", {"old": old, "new": new}))
