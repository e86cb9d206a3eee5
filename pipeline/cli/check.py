"""The command that validates patterns and locales."""

from __future__ import annotations

import typer

from ..matching.library import load_library, read_folders
from .common import JsonOption, PatternsOption, show, show_json, warn


def check(patterns: PatternsOption = None, as_json: JsonOption = False) -> None:
    """Validate the patterns and locales, and run every rule's examples. Exits with 1 if any fails.

    Example: noteret check --patterns my-patterns
    """
    from ..evaluation.examples import all_rules, examples_of
    from ..replies.checking import locale_faults, untranslated

    library = load_library(read_folders(patterns or ()))
    for language in library.languages():
        language.compile()
    rules = all_rules(library)
    examples = [example for rule in rules for example in examples_of(rule)]
    faults = [fault for example in examples if (fault := example.fault(library))]
    faults += [fault for code in library.profiles for fault in locale_faults(library, code)]
    gaps = {code: names for code in library.profiles if (names := untranslated(library, code))}
    if as_json:
        show_json({"rules": len(rules), "examples": len(examples), "faults": faults, "untranslated": gaps})
    else:
        for fault in faults:
            show(fault, "red")
        for code, names in gaps.items():
            warn(f"The locale {code} falls back to English for {len(names)} sentences; --json lists them.")
        show(f"Rules: {len(rules)}. Examples: {len(examples)}. Faults: {len(faults)}.")
    raise typer.Exit(bool(faults))
