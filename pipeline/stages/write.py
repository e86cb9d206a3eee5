"""Write: carries a plan out on the user's pages. They reach the store together, when the notebook is saved."""

from __future__ import annotations

from dataclasses import replace

from ..families import FAMILIES
from ..markdown.notebook import Notebook
from ..plans import Plan, Target
from ..turn import Item, Turn


def write(turn: Turn, notebook: Notebook, item: Item, target: Target, plan: Plan) -> Plan:
    FAMILIES[turn.kind_of(item.candidate).family].write(turn, notebook, item, target, plan)
    if plan.action in ("asked", "nothing"):
        return plan
    affected = plan.affected
    if target.moved_from and plan.action != "ended":
        ids = {entry.memory.id for entry in affected}
        affected = tuple(entry for entry in notebook.page(target.path).entries if entry.memory.id in ids)
    if plan.memory:
        notebook.add(plan.memory)
    if plan.action == "duplicate":
        affected = tuple(notebook.revise(entry, turn.at) if entry.stated < turn.at else entry for entry in affected)
    elif plan.action != "forgotten":
        affected = tuple(notebook.revise(entry, superseded=turn.at) for entry in affected)
    paths = dict.fromkeys(memory.path for memory in (plan.memory, *(entry.memory for entry in affected)) if memory)
    item.note("write", "dry run" if turn.dry_run else "written", ", ".join(paths))
    return replace(plan, affected=affected)
