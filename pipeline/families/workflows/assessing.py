"""The assessment of a message, with nothing stored."""

from __future__ import annotations

from ...markdown.notebook import Notebook
from ...turn import Turn
from .family import gives_way
from .history import History
from .scoring import Assessment, judge
from .task import task_of


def assess(turn: Turn, notebook: Notebook) -> Assessment:
    """The turn must have been understood."""
    hits = [item.hit for item in turn.live() if item.hit and item.hit.rule.kind.family == "workflows"]
    if not hits or gives_way(turn):
        return Assessment(0, "none", ())
    task = task_of(turn, hits[0])
    return judge(turn.options.library, task, repeated=bool(History(notebook).like(task.terms)))
