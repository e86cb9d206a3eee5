"""Finds what is wrong in a user's files, and repairs what needs no guessing."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from ..errors import StoreError
from .notebook import Notebook
from .page import Problem
from .rule_file import RULES
from .rule_indexes import RULE_INDEX, TOP_INDEX, pointers, top_index_with_feedback, updated_rule_index
from .timeline import unmarked


@dataclass(frozen=True)
class Finding:
    problem: Problem
    repairable: bool


def examine(notebook: Notebook) -> list[Finding]:
    """The repairs are made in the notebook, and take effect if it is saved."""
    findings = [Finding(problem, False) for page in notebook.pages() for problem in page.problems]
    findings += _rivals(notebook)
    for path, repair in ((RULE_INDEX, _rule_index), (TOP_INDEX, _top_index)):
        try:
            findings += [Finding(problem, True) for problem in repair(notebook)]
        except StoreError as error:
            findings.append(Finding(Problem(path, 1, str(error).removeprefix(f"{path}:")), False))
    return findings


def _rivals(notebook: Notebook) -> Iterator[Finding]:
    entries = unmarked(notebook.entries())
    latest = {entry.key: entry for entry in entries}
    rivals = [(entry, notebook.page(entry.memory.path)) for entry in entries if latest[entry.key] is not entry]
    for entry, page, line in [(entry, page, page.line_of(entry)) for entry, page in rivals]:
        successor = latest[entry.key]
        # Without dates, only a person can say which is the newer.
        repairable = page.readable and entry.stated < successor.stated
        if repairable:
            notebook.revise(entry, superseded=successor.stated)
        cause = f"this {entry.memory.kind} is not marked as superseded, but {successor.memory.id} takes its place"
        yield Finding(Problem(page.path, line, cause), repairable)


def _rule_index(notebook: Notebook) -> list[Problem]:
    pages = notebook.pages(RULES)
    listed = [page for page in pages if unmarked(page.entries)]
    in_doubt = {page.path for page in pages if not page.entries}
    data, wanted = notebook.read(RULE_INDEX), {page.path for page in listed}
    present = pointers(data)
    stale = [(line, path) for line, path in present if path not in wanted | in_doubt]
    problems = [Problem(RULE_INDEX, line, f"{path} is missing or superseded") for line, path in stale]
    problems += [Problem(path, 1, "not listed in INDEX.md") for path in sorted(wanted - {path for _, path in present})]
    if problems:
        notebook.write(RULE_INDEX, updated_rule_index(data, listed, {path for _, path in stale}))
    return problems


def _top_index(notebook: Notebook) -> list[Problem]:
    data = notebook.read(TOP_INDEX)
    if not notebook.pages(RULES) or (repaired := top_index_with_feedback(data)) == data:
        return []
    notebook.write(TOP_INDEX, repaired)
    return [Problem(TOP_INDEX, 1, "does not point to feedback/INDEX.md")]
