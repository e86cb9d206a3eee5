"""Adds messages up into an Evaluation."""

from __future__ import annotations

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from functools import partial
from typing import Any

from ..matching.library import Library
from ..matching.secrets import without_secrets
from ..model import Result
from ..stages.detect import SECRET_WARNING, detect
from ..turn import Options, Turn
from .blame import find_loss, pattern_of
from .corpus import Case
from .judge import Judge
from .labels import Label
from .results import GROUPINGS, Evaluation, Failure
from .scores import percentiles, score


class Tally:
    def __init__(self, library: Library) -> None:
        self._library, self._judge = library, Judge(library)
        self._total: Counter[str] = Counter()
        self._groups: dict[str, dict[str, Counter[str]]] = {name: defaultdict(Counter) for name in GROUPINGS}
        self._failures: list[Failure] = []
        self._fingerprints: list[str] = []
        self._fired: set[str] = set()
        self._languages: set[str] = set()

    def add(self, case: Case, result: Result, held: Sequence[Label]) -> None:
        """`held` is what the store holds after the message."""
        language, fingerprint = case.language or result.language, _fingerprint(case)
        self._fingerprints.append(fingerprint)
        # A corpus may call a language "English" or "en-GB".
        self._languages.add(language if language in self._library.profiles else result.language)
        self._fired.update(trace.pattern for trace in result.trace)
        count = partial(self._count, language, case.tags)
        fail = partial(self._fail, case, language, fingerprint)
        verdict = self._judge.weigh(case.expect, case.allow, held)
        for label, memory in verdict.found:
            count("found", label["kind"], pattern_of(memory, result))
        for label in verdict.missed:
            others = [other for other in case.expect if other is not label]
            loss = find_loss(label, others, result, self._judge, self._library)
            count("missed", label["kind"], loss.pattern)
            fail(label, type="missed", **loss._asdict())
        for memory in verdict.wrong:
            pattern = pattern_of(memory, result)
            count("wrong", memory["kind"], pattern)
            fail(memory, type="wrong", stage=None, pattern=pattern, cause=self._objection(memory, verdict.missed))
        if not case.expect:
            count("quiet")
            interrupted = _interrupts(result) and not case.allow
            if verdict.wrong or interrupted:
                count("disturbed")
            if interrupted and not verdict.wrong:
                pattern = max(result.trace, key=lambda trace: len(trace.decisions)).pattern if result.trace else ""
                fail({}, type="disturbed", stage=None, pattern=pattern, cause=f"replied: {result.reply}")

    def finish(self, seconds: Mapping[str, Sequence[float]], bundled: bool) -> Evaluation:
        languages = map(self._library.language, self._languages & self._library.profiles.keys())
        rules = {rule.id for language in languages for rule in language.rules}
        return Evaluation(
            messages=len(self._fingerprints),
            bundled=bundled,
            total=score(self._total),
            by={name: {key: score(groups[key]) for key in sorted(groups)} for name, groups in self._groups.items()},
            false_saves_per_1000=1000 * self._total["wrong"] / len(self._fingerprints),
            latency_ms={name: percentiles([1000 * s for s in times]) for name, times in seconds.items() if times},
            never_fired=tuple(sorted(rules - self._fired)),
            failures=tuple(self._failures),
            _fingerprints=frozenset(self._fingerprints),
        )

    def _count(self, language: str, tags: Sequence[str], outcome: str, kind: str = "", pattern: str = "") -> None:
        self._total[outcome] += 1
        for grouping, groups in zip(GROUPINGS, ([language], [kind], tags, [pattern]), strict=True):
            for group in filter(None, groups):
                self._groups[grouping][group][outcome] += 1

    def _objection(self, memory: Label, missed: Sequence[Label]) -> str:
        near = [slots for label in missed if "kind" not in (slots := self._judge.differences(label, memory))]
        near.sort(key=len)
        return f"differs from a label in {', '.join(near[0])}" if near else "no label asks for it"

    def _fail(self, case: Case, language: str, fingerprint: str, memory: Label, **details: Any) -> None:
        # Reports get passed around, and a corpus of real chats may hold secrets.
        blank = partial(without_secrets, self._library)
        detect(turn := Turn(Options(self._library), case.text, datetime.now(UTC), case.previous))
        self._failures.append(
            Failure(
                memory={slot: blank(value) if isinstance(value, str) else value for slot, value in memory.items()},
                text=turn.text if SECRET_WARNING in turn.warnings else blank(case.text),
                previous=case.previous and blank(case.previous),
                language=language,
                tags=case.tags,
                id=case.id,
                where=case.where,
                fingerprint=fingerprint,
                **details,
            )
        )


def _interrupts(result: Result) -> bool:
    """Asking for the rest of a bare save command is wanted; any other reply is an interruption."""
    return result.reply is not None and not (result.question and result.question.type == "missing")


def _fingerprint(case: Case) -> str:
    content = json.dumps([case.text, case.previous, case.expect, case.allow], sort_keys=True, default=str)
    return hashlib.sha256(content.encode()).hexdigest()[:12]
