"""noteret bench: scores the patterns on labelled messages."""

from __future__ import annotations

import shutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..errors import InputError
from ..text.cleaning import one_line
from .common import JsonOption, PatternsOption, show, show_json, show_table, warn

if TYPE_CHECKING:
    from ..evaluation.baseline import Changes
    from ..evaluation.results import Evaluation, Failure
    from ..evaluation.scores import Score

_SHOWN = 10
_LONGEST_QUOTE = 300
_COLUMNS_FOR_INTERVALS = 115

_Corpora = Annotated[
    list[Path] | None,
    typer.Argument(metavar="CORPUS", help="JSON Lines or CSV files, or folders. Default: the bundled corpus."),
]
_Html = Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a self-contained HTML report.")]
_Baseline = Annotated[
    Path | None, typer.Option(metavar="FILE", help="An earlier run's --json output: list what is fixed and broken.")
]
_Least = Annotated[float, typer.Option(metavar="0..1", help="Exit with 1 if any language falls below this.")]
_All = Annotated[bool, typer.Option("--all", help=f"List every pattern and failure, not the first {_SHOWN}.")]


def bench(
    corpora: _Corpora = None,
    patterns: PatternsOption = None,
    as_json: JsonOption = False,
    html: _Html = None,
    baseline: _Baseline = None,
    min_precision: _Least = 0,
    min_recall: _Least = 0,
    everything: _All = False,
) -> None:
    """Measure precision, recall and speed on labelled messages, in a temporary store.

    Example: noteret bench my-corpus.jsonl --patterns my-patterns --html report.html
    """
    from ..evaluation.baseline import Baseline

    least = {"precision": min_precision, "recall": min_recall}
    for name, value in least.items():
        if not 0 <= value <= 1:
            raise InputError(f"--min-{name} must be between 0 and 1, such as 0.95")
    if html:
        _check_report_path(html, [*(corpora or ()), *([baseline] if baseline else ())])
    earlier = Baseline.read(baseline) if baseline else None
    evaluation = _evaluate(corpora or [], patterns or [])
    changes = earlier.compare(evaluation) if earlier else None
    if as_json:
        show_json(evaluation.to_dict() | ({"changes": changes} if changes else {}))
    else:
        _show_evaluation(evaluation, changes, None if everything else _SHOWN)
    if html:
        _write_report(html, evaluation, changes)
    if changes and not changes.compared:
        warn(f"{baseline} has no message in common with this corpus.")
    if shortfalls := list(_shortfalls(evaluation, least)):
        warn("\n".join(shortfalls), "red")
        raise typer.Exit(1)


def _check_report_path(path: Path, inputs: Sequence[Path]) -> None:
    if path.is_dir() or not path.parent.is_dir():
        raise InputError(f"--html needs a file name in a folder that exists, not {path}")
    if path.suffix.lower() in (".jsonl", ".csv", ".tsv") or path.resolve() in (file.resolve() for file in inputs):
        raise InputError(f"--html would overwrite {path}; give it a name such as report.html")


def _evaluate(corpora: list[Path], patterns: list[Path]) -> Evaluation:
    from rich.console import Console
    from rich.progress import Progress

    from ..evaluation import evaluate

    console = Console(stderr=True)
    with Progress(console=console, transient=True, refresh_per_second=2, disable=not console.is_terminal) as bar:
        task = bar.add_task("Scoring", total=None)
        return evaluate(
            corpora, patterns=patterns, progress=lambda done, total: bar.update(task, completed=done, total=total)
        )


def _write_report(path: Path, evaluation: Evaluation, changes: Changes | None) -> None:
    from ..evaluation.report import render

    try:
        path.write_text(render(evaluation, changes), "utf-8")
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def _shortfalls(evaluation: Evaluation, least: Mapping[str, float]) -> Iterator[str]:
    for language, score in evaluation.by["language"].items():
        for name, value in (("precision", score.precision), ("recall", score.recall)):
            if value is not None and value < least[name]:
                yield f"{language}: {name} {value:.4f} is below {least[name]}"


def _show_evaluation(evaluation: Evaluation, changes: Changes | None, most: int | None) -> None:
    """The details come first, so that the totals stay on the screen."""
    from ..evaluation.wording import TUNED_ON, misses_by_stage

    by = evaluation.by
    worst = sorted(by["pattern"].items(), key=lambda pair: (-pair[1].wrong, -pair[1].missed, -pair[1].found))
    if not changes:
        _show_failures("Failures", evaluation.failures, most)
    _show_scores("pattern", dict(worst[:most]), f"Patterns, most errors first: {_count(worst, most)}")
    if evaluation.never_fired:
        show(f"Never fired: {_count(evaluation.never_fired, most)}", "bold")
        show(", ".join(evaluation.never_fired[:most]) + "\n")
    _show_scores("tag", by["tag"])
    _show_scores("kind", by["kind"])
    if changes:
        _show_failures("Fixed", changes.fixed, None)
        _show_failures("Broke", changes.broke, None)
    _show_scores("language", {**by["language"], "(all)": evaluation.total})
    show(f"{evaluation.messages:,} messages; {evaluation.false_saves_per_1000:.1f} false saves per 1,000")
    if lost := misses_by_stage(evaluation):
        show("Misses lost in: " + ", ".join(f"{stage} {count}" for stage, count in lost.items()))
    for name, figures in evaluation.latency_ms.items():
        show(f"Latency, {name}: " + ", ".join(f"{percentile} {ms:.2f} ms" for percentile, ms in figures.items()))
    if changes:
        show(
            f"Baseline: {len(changes.fixed)} fixed, {len(changes.broke)} broke, in {changes.compared:,} shared messages"
        )
    if evaluation.bundled:
        show(TUNED_ON, "yellow")


def _count(items: Sequence[object], most: int | None) -> str:
    return f"{most} of {len(items)} (--all lists the rest)" if most and len(items) > most else str(len(items))


def _show_scores(grouping: str, groups: Mapping[str, Score], title: str | None = None) -> None:
    from ..evaluation.wording import SCORE_HEADERS, counts, rate, rates

    # Long names leave a narrow terminal no room for intervals.
    narrow = sys.stdout.isatty() and shutil.get_terminal_size().columns < _COLUMNS_FOR_INTERVALS
    bare = narrow and grouping != "language"
    rows: list[list[object]] = [
        [name, *(rate(value, None if bare else interval) for value, interval in rates(score)), *counts(score)]
        for name, score in groups.items()
    ]
    if rows:
        show_table([grouping, *SCORE_HEADERS], rows, title)
        print()


def _show_failures(title: str, failures: Sequence[Failure], most: int | None) -> None:
    from ..evaluation.wording import describe

    if not failures:
        return
    show(f"{title}: {_count(failures, most)}", "bold")
    for failure in failures[:most]:
        said = one_line(f"[{failure.previous}] {failure.text}" if failure.previous else failure.text)
        show(f"{failure.where}: {said[:_LONGEST_QUOTE]}{'…' if said[_LONGEST_QUOTE:] else ''}")
        blamed = " ".join(filter(None, (failure.stage, failure.pattern)))
        show(f"- {failure.type} {describe(failure.memory)} ({': '.join(filter(None, (blamed, failure.cause)))})", "dim")
    print()
