"""Checks what an Interceptor is set up with."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from datetime import UTC, tzinfo
from os import PathLike
from typing import TypeVar

from .errors import InputError, PatternError
from .matching.library import Library, load_library, read_folders
from .matching.schema import suggestion
from .model import THIRD_PARTY, Step
from .replies.checking import locale_faults
from .stages.steps import STAGES_WITH_STEPS
from .turn import Options

Folder = str | PathLike[str]
_Item = TypeVar("_Item")


def build_options(
    language: str, patterns: Iterable[Folder], exclude: Iterable[str], steps: Mapping[str, Iterable[Step]] | None
) -> Options:
    library = load_library(read_folders(_listed("patterns", patterns)))
    for code in library.custom_locales:
        if fault := next(locale_faults(library, code), None):
            raise PatternError(fault)
    if language not in library.profiles:
        raise InputError(f"unknown language {language!r}{suggestion(str(language), library.profiles)}")
    return Options(library, language, _exclusions(library, _listed("exclude", exclude)), _steps(steps or {}))


def find_zone(name: str) -> tzinfo:
    if name == "UTC":
        return UTC
    from zoneinfo import ZoneInfo

    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError, TypeError):
        raise InputError(f"unknown timezone {name!r}; give an IANA name such as Europe/Copenhagen") from None


def _listed(name: str, items: Iterable[_Item]) -> list[_Item]:
    if items is not None and (isinstance(items, str | PathLike) or not isinstance(items, Iterable)):
        raise InputError(f"{name} must be a list, such as [{items!r}]")
    return list(items or ())


def _exclusions(library: Library, names: list[str]) -> frozenset[str]:
    """A misspelt exclusion would quietly keep what it was meant to keep out."""
    kinds = [variant for kind in library.kinds.values() for variant in (kind, *kind.variants.values())]
    known = {THIRD_PARTY, *(name for kind in kinds for name in (kind.name, kind.variant, *kind.tags) if name)}
    for name in names:
        if name not in known:
            raise InputError(f"cannot exclude {name!r}: it is no kind, predicate or tag{suggestion(str(name), known)}")
    return frozenset(names)


def _steps(steps: Mapping[str, Iterable[Step]]) -> dict[str, list[Step]]:
    checked = {}
    for stage, functions in steps.items():
        if stage not in STAGES_WITH_STEPS:
            raise InputError(f"steps cannot follow {stage!r}; they can follow {', '.join(STAGES_WITH_STEPS)}")
        checked[stage] = _listed(f"steps[{stage!r}]", functions)
        if not all(map(callable, checked[stage])):
            raise InputError(f"steps[{stage!r}] must be a list of functions")
    return checked
