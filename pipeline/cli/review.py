"""noteret review."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .common import JsonOption, PatternsOption, StoreOption, UserOption, open_memory, show, show_json, show_table, warn

if TYPE_CHECKING:
    from ..families.workflows.review import Metric


def review(
    store: StoreOption = None, user: UserOption = None, patterns: PatternsOption = None, as_json: JsonOption = False
) -> None:
    """Check the workflows: complex tasks with no document, stale documents, declined offers, and the metrics.

    Example: noteret review --user anna
    """
    from ..families.workflows.review import review as review_workflows

    with open_memory(store, patterns) as memory:
        workspace = memory._workspace
        with workspace.reading(workspace.user(user)) as notebook:
            found = review_workflows(notebook, workspace.moment())
            for problem in notebook.problems():
                warn(problem)
    if as_json:
        show_json(found)
        return
    _section(
        "Complex tasks with no document",
        ["Task", "Score", "Times", "Last seen", "Declined"],
        [[t.title, t.score, t.times, t.last_seen.date(), "yes" if t.declined else "no"] for t in found.undocumented],
    )
    _section(
        "Documents due for review",
        ["Document", "Last written or used"],
        [[stale.path, stale.last_touched.date() if stale.last_touched else "no data"] for stale in found.stale],
    )
    _section("Declined offers", ["Trigger", "Declined"], _rates(found.declined), empty="no data")
    _section("Metrics", ["Metric", "Value"], _rates(found.metrics))


def _section(title: str, headers: list[str], rows: list[list[object]], empty: str = "none") -> None:
    show(title if rows else f"{title}: {empty}", "bold")
    if rows:
        show_table(headers, rows)
    show("")


def _rates(metrics: dict[str, Metric]) -> list[list[object]]:
    return [
        [name.replace("_", " "), "no data" if m.rate is None else f"{m.rate:.0%} ({m.count} of {m.total})"]
        for name, m in metrics.items()
    ]
