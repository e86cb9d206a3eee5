"""The tools' descriptions and JSON schemas."""

from __future__ import annotations

from typing import Any

from ..matching.kinds import PERMANENCE
from ..matching.library import Library
from ..retrieval.arguments import TYPES

Schema = dict[str, Any]


def parameters(library: Library) -> dict[str, Schema]:
    """Each tool's arguments."""
    entity_type = _text("Only people are kept.", enum=["person"])
    hints = {
        "topic": _text("What the conversation is about, in a few words."),
        "domain_scores": {
            "type": "object",
            "description": "Points to add to an entity_id's score, when you have reason to think it is the one meant.",
            "additionalProperties": {"type": "number", "minimum": -100, "maximum": 100},
        },
    }
    return {
        "entity_resolve": _arguments(
            ["name"],
            name=_text("A name, a nickname or a relation word such as sister, as the user wrote it."),
            entity_type=entity_type,
            context_hints={"type": "object", "description": "Evidence that moves the scores.", "properties": hints},
        ),
        "entity_create": _arguments(
            ["name"],
            name=_text("The fullest name that is known."),
            entity_type=entity_type,
            aliases=_texts("Other names for the person."),
        ),
        "memory_store_fact": _arguments(
            ["subject", "predicate", "content"],
            subject=_text('The person\'s name, or "me" for the user.'),
            predicate=_text("What sort of fact it is.", enum=list(library.kinds["fact"].variants)),
            content=_text("The value in the user's own words, such as shellfish. One value a call."),
            entity_id=_text('From entity_resolve or entity_create. Needed unless the subject is "me".'),
            permanence=_text("How long it holds. Leave out for the predicate's own.", enum=list(PERMANENCE)),
            importance={"type": "number", "description": "How much it matters.", "minimum": 0, "maximum": 10},
            tags=_texts('Words to find it by, such as ["work", "project-x"].'),
        ),
        "memory_search": _arguments(
            ["query"],
            query=_text("A few words, in any form. Empty lists all that pass the filters."),
            types=_texts("rule is rules, preferences and corrections; episode is workflows.", enum=list(TYPES)),
            tags=_texts("Only memories that have all of these."),
            limit={"type": "integer", "description": "The most results to give; 10 if left out.", "minimum": 0},
        ),
        "update_explicit_memory": _arguments(
            ["rule"],
            rule=_text("The instruction, in the user's own words."),
            why=_text("The reason, if the user gave one."),
            how_to_apply=_text("When and where it applies, if the user said so."),
        ),
    }


def _arguments(required: list[str], **properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}


def _text(description: str, **limits: Any) -> Schema:
    return {"type": "string", "description": description, **limits}


def _texts(description: str, **limits: Any) -> Schema:
    return {"type": "array", "description": description, "items": {"type": "string", **limits}}
