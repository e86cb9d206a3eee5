"""Finding and registering people for the tools."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..errors import InputError
from ..families.facts import new_person
from ..families.people import CLEAR_LEAD, FULL_NAME, Person, directory
from ..markdown.notebook import Notebook
from ..markdown.person_page import new_person_page
from ..markdown.timeline import in_force
from ..matching.secrets import without_secrets
from ..model import Candidate
from ..retrieval.relevance import Index
from ..stages.detect import SECRET_WARNING
from ..stages.steps import run_steps
from ..stages.validate import validate
from ..turn import Item, Turn
from ..workspace import Workspace

_TOPIC_BOOST = CLEAR_LEAD - 5  # A shared topic is evidence, but too little to settle a tie.
_HINTS = 'context_hints={"topic": "shellfish, allergy", "domain_scores": {"<entity_id>": 50}}'


def checked_hints(hints: object) -> tuple[str, dict[str, float]]:
    """The topic and the domain scores. Any other hint is passed over."""
    if not isinstance(hints, Mapping | None):
        raise InputError(f"context_hints must be an object: {_HINTS}")
    topic, scores = (hints or {}).get("topic") or "", (hints or {}).get("domain_scores") or {}
    if not isinstance(topic, str):
        raise InputError(f"topic must be a string: {_HINTS}")
    if not (isinstance(scores, Mapping) and all(is_number(score, -FULL_NAME, FULL_NAME) for score in scores.values())):
        raise InputError(f"domain_scores must give each entity_id a number from -100 to 100: {_HINTS}")
    return topic, dict(scores)


def is_number(value: object, least: float, most: float) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and least <= value <= most


def candidates(
    workspace: Workspace, notebook: Notebook, name: str, topic: str, boosts: dict[str, float]
) -> list[tuple[float, Person]]:
    library = workspace.options.library
    names = directory(library)
    named = [person for _, person in names.rank(names.people(notebook), name)]
    facts = in_force([entry for person in named for entry in notebook.page(person.path).entries], workspace.moment())
    fit: dict[str, float] = {}
    for entry, score in Index(library, facts).scores(topic).items():
        entity_id = str(entry.memory.entity_id)
        fit[entity_id] = max(score, fit.get(entity_id, 0))
    by_topic = {entity_id: round(_TOPIC_BOOST * score / max(fit.values())) for entity_id, score in fit.items()}
    return names.rank(named, name, boosts={p.id: boosts.get(p.id, 0) + by_topic.get(p.id, 0) for p in named})


def create(workspace: Workspace, user: str | None, name: str, aliases: tuple[str, ...]) -> dict[str, Any]:
    warnings: list[str] = []
    if not (allowed := _vetted(workspace, name, "name", name, warnings)):
        return {"entity_id": None, "name": None, "created": False, "warnings": warnings}
    kept = [alias for given in aliases if (alias := _vetted(workspace, allowed, "nickname", given, warnings))]
    names = directory(workspace.options.library)
    with workspace.writing(user) as notebook:
        known = next((person for person in names.people(notebook) if person.words == names.words(allowed)), None)
        if known:
            if any(names.words(alias) not in known.nicknames for alias in kept):
                warnings.append("The person was already known, so the aliases were not added.")
            return {"entity_id": known.id, "name": known.name, "created": False, "warnings": warnings}
        entity_id, path = new_person(notebook, allowed)
        notebook.write(path, new_person_page(entity_id, allowed, ", ".join(kept)).encode())
    return {"entity_id": entity_id, "name": allowed, "created": True, "warnings": warnings}


def _vetted(workspace: Workspace, subject: str, predicate: str, text: str, warnings: list[str]) -> str:
    """A name as validation and the user's steps leave it, if it were a fact. Empty if they would refuse it."""
    if without_secrets(workspace.options.library, text) != text:
        warnings.append(SECRET_WARNING)
        return ""
    turn = Turn(workspace.options, "", workspace.moment(), source="tool", language=workspace.options.language)
    slots = {"subject": subject, "predicate": predicate, "content": text}
    turn.items = [item := Item(Candidate(kind="fact", slots=slots))]
    validate(turn)
    for stage in ("validate", "target", "dedupe"):
        run_steps(turn, stage, turn.items)
    if item.refused:
        warnings.append(f"Not stored: {item.decisions[-1].detail}")
        return ""
    changed = item.candidate.slots
    renamed = predicate == "name" and changed.get("subject", subject) != subject
    return str(changed.get("subject" if renamed else "content", ""))
