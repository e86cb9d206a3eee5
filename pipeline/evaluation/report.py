"""The HTML report: one file, whose script only hides and shows rows."""

from __future__ import annotations

import base64
import hashlib
import html
import json
from collections.abc import Iterable, Mapping
from importlib.resources import files
from string import Template

from ..text.cleaning import clean
from .baseline import Changes
from .results import Evaluation, Failure
from .scores import Interval, Score
from .wording import SCORE_HEADERS, TUNED_ON, counts, describe, misses_by_stage, rate, rates

_FAILURE_HEADERS = ("failure", "message", "memory", "stage, pattern and cause")


def render(evaluation: Evaluation, changes: Changes | None = None) -> str:
    page, style, script = (
        files(__package__).joinpath(f"report.{end}").read_text("utf-8") for end in ("html", "css", "js")
    )
    latency = evaluation.latency_ms
    return Template(page).substitute(
        style=style,
        style_hash=_hash(style),
        script=script,
        script_hash=_hash(script),
        note=_tag("p", _text(TUNED_ON), "note") if evaluation.bundled else "",
        summary=_summary(evaluation),
        changes=_changes(changes) if changes else "",
        **{f"by_{name}": _scores(name, groups) for name, groups in evaluation.by.items()},
        stages=_stages(misses_by_stage(evaluation)),
        latency=_table(
            ["calls", *latency["all"]], (_row(n, *(f"{ms:.2f}" for ms in p.values())) for n, p in latency.items())
        ),
        never_fired_count=len(evaluation.never_fired),
        never_fired="".join(_tag("li", _text(name)) for name in evaluation.never_fired),
        filters=_filters(evaluation.failures),
        failures=_table(_FAILURE_HEADERS, map(_failure, evaluation.failures)),
    )


def _text(value: object) -> str:
    """Every string that is not this module's own passes through here."""
    return html.escape(clean(str(value)))


def _hash(source: str) -> str:
    return base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()


def _tag(name: str, markup: str, css_class: str = "") -> str:
    return f'<{name} class="{css_class}">{markup}</{name}>' if css_class else f"<{name}>{markup}</{name}>"


def _cells(*markup: str) -> str:
    return "".join(_tag("td", cell) for cell in markup)


def _row(*markup: str) -> str:
    return _tag("tr", _cells(*markup))


def _table(headers: Iterable[str], rows: Iterable[str]) -> str:
    head = _tag("thead", _tag("tr", "".join(_tag("th", _text(header)) for header in headers)))
    return _tag("div", _tag("table", head + _tag("tbody", "\n".join(rows))), "scroll")


def _summary(evaluation: Evaluation) -> str:
    figures = {
        "messages": f"{evaluation.messages:,}",
        **{name: rate(*pair) for name, pair in zip(SCORE_HEADERS, rates(evaluation.total), strict=False)},
        "false saves per 1,000": f"{evaluation.false_saves_per_1000:.1f}",
    }
    return "".join(_tag("div", _tag("dt", name) + _tag("dd", value)) for name, value in figures.items())


def _bar(share: float, interval: Interval | None = None) -> str:
    shapes = f'<rect class="track" width="100" height="10"/><rect width="{100 * share:.1f}" height="10"/>'
    if interval:
        shapes += f'<path d="M{100 * interval[0]:.1f} 1v8m0 -4H{100 * interval[1]:.1f}m0 -4v8"/>'
    return f'<svg viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">{shapes}</svg>'


def _scores(grouping: str, groups: Mapping[str, Score]) -> str:
    def row(name: str, score: Score) -> str:
        charts = (
            ("" if value is None else _bar(value, bounds)) + rate(value, bounds) for value, bounds in rates(score)
        )
        return _row(_text(name), *charts, *counts(score))

    return _table([grouping, *SCORE_HEADERS], (row(*pair) for pair in groups.items())) if groups else _tag("p", "None.")


def _stages(lost: Mapping[str, int]) -> str:
    rows = (_row(stage, _bar(count / sum(lost.values())) + str(count)) for stage, count in lost.items())
    return _table(["stage", "misses"], rows) if lost else _tag("p", "Nothing was missed.")


def _changes(changes: Changes) -> str:
    parts = [_tag("h2", "Against the baseline"), _tag("p", f"{changes.compared:,} messages are in both runs.")]
    for title, failures in (("Broke", changes.broke), ("Fixed", changes.fixed)):
        parts.append(_tag("h3", f"{title}: {len(failures)}"))
        parts.append(_table(_FAILURE_HEADERS, map(_failure, failures)) if failures else "")
    return _tag("section", "".join(parts), "failures")


def _facets(failure: Failure) -> dict[str, list[str]]:
    values: dict[str, list[object]] = {
        "failure": [failure.type],
        "language": [failure.language],
        "kind": [failure.memory.get("kind")],
        "tag": list(failure.tags),
        "stage": [failure.stage],
        "pattern": [failure.pattern],
    }
    return {name: [clean(str(value)) for value in found if value] for name, found in values.items()}


def _filters(failures: Iterable[Failure]) -> str:
    choices: dict[str, set[str]] = {}
    for failure in failures:
        for name, values in _facets(failure).items():
            choices.setdefault(name, set()).update(values)

    def menu(name: str) -> str:
        options = "".join(f'<option value="{value}">{value}</option>' for value in map(_text, sorted(choices[name])))
        return _tag("label", f'{name} <select name="{name}"><option value="">all</option>{options}</select>')

    return "".join(menu(name) for name in choices if choices[name])


def _failure(failure: Failure) -> str:
    origin = " · ".join(filter(None, (failure.id, failure.language, *failure.tags, failure.where)))
    previous = _tag("p", _text(failure.previous), "previous") if failure.previous else ""
    blamed = " ".join(filter(None, (failure.stage, failure.pattern)))
    cells = _cells(
        _tag("span", _text(failure.type), "type"),
        previous + _tag("p", _text(failure.text), "message") + _tag("small", _text(origin)),
        _tag("code", _text(describe(failure.memory))),
        _tag("code", _text(blamed)) + _tag("p", _text(failure.cause)),
    )
    return f'<tr data-facets="{html.escape(json.dumps(_facets(failure)))}">{cells}</tr>'
