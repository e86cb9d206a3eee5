"""Compares an evaluation with an earlier one: what a change of patterns fixed, and what it broke."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from pathlib import Path

from ..errors import InputError
from ..model import to_json
from ..transcripts.decoding import open_text
from .results import FORMAT, Evaluation, Failure


@dataclass(frozen=True)
class Changes:
    compared: int
    """How many messages both runs had, with the same labels. No others are compared."""
    fixed: list[Failure]
    broke: list[Failure]


@dataclass(frozen=True)
class Baseline:
    fingerprints: frozenset[str]
    failures: Sequence[Failure]

    @classmethod
    def read(cls, path: Path) -> Baseline:
        try:
            with open_text(path) as stream:
                saved = json.load(stream)
            if saved["format"] <= FORMAT:
                return cls(frozenset(saved["fingerprints"].split()), [_failure(raw) for raw in saved["failures"]])
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from None
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            raise InputError(f"{path} is not a baseline; make one with: noteret bench --json > baseline.json") from None
        raise InputError(f"{path} was written by a newer noteret; make the baseline again")

    def compare(self, evaluation: Evaluation) -> Changes:
        shared = self.fingerprints & evaluation._fingerprints
        before = [failure for failure in self.failures if failure.fingerprint in shared]
        after = [failure for failure in evaluation.failures if failure.fingerprint in shared]
        return Changes(len(shared), fixed=_without(before, after), broke=_without(after, before))


def _failure(raw: Mapping[str, object]) -> Failure:
    values = to_json({item.name: raw[item.name] for item in fields(Failure)})
    return Failure(**values | {"memory": dict(values["memory"]), "tags": tuple(values["tags"])})


def _identity(failure: Failure) -> str:
    """A wrong save that has only become wrong in another way is neither fixed nor broken."""
    what = failure.memory if failure.type == "missed" else failure.memory.get("kind")
    return json.dumps([failure.fingerprint, failure.type, to_json(what)], sort_keys=True)


def _without(failures: Sequence[Failure], others: Sequence[Failure]) -> list[Failure]:
    unpaired, left = Counter(map(_identity, others)), []
    for failure in failures:
        unpaired[identity := _identity(failure)] -= 1
        if unpaired[identity] < 0:
            left.append(failure)
    return left
