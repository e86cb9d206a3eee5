"""The five tools. Their docstrings are what a model is told of them."""

from __future__ import annotations

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal

from ..errors import InputError
from ..families.people import FULL_NAME, directory
from ..flow import understand
from ..matching.kinds import PERMANENCE
from ..matching.reading import Reading
from ..matching.sameness import language_of
from ..matching.schema import suggestion
from ..model import SPEAKER, Candidate, Value, to_json
from ..retrieval.arguments import checked_strings, checked_tags
from ..retrieval.search import search
from ..retrieval.words import search_words
from ..text.cleaning import clean, one_line
from ..turn import Turn
from ..workspace import Workspace
from . import entities
from .content import bare_content, exact_predicate, likely_language, means_speaker
from .schemas import parameters

_SOURCE = "tool"
_LONGEST_ARGUMENT = 10_000
_LONGEST_TAG, _MOST_TAGS = 50, 20
_RESOLVE_FIRST = (
    'call entity_resolve(name="Sarah"), or entity_create if it finds nobody, and pass entity_id="<the id it gives>"; '
    'for a fact about the user, pass subject="me"'
)


class Tools:
    """One user's memory as functions for a function-calling model. Every result is ready for JSON."""

    def __init__(self, workspace: Workspace, user: str | None) -> None:
        self._workspace, self._user, self._library = workspace, user, workspace.options.library

    def entity_resolve(
        self, name: str, entity_type: Literal["person"] = "person", context_hints: dict[str, Any] | None = None
    ) -> list[dict[str, Any]]:
        """Finds the known people whom a name could mean, best first, with scores from 0 to 100.

        Call it before storing a fact about anyone but the user. With no candidate, call entity_create. With one, or
        a lead of 30 points or more, use the first and tell the user whom you took them to mean. Otherwise ask.
        """
        name, (topic, boosts) = _person_name(name, entity_type), entities.checked_hints(context_hints)
        if means_speaker(self._library, name):
            return [{"entity_id": SPEAKER, "name": SPEAKER, "score": FULL_NAME, "relationship": None}]
        with self._workspace.reading(self._user) as notebook:
            ranked = entities.candidates(self._workspace, notebook, name, topic, boosts)
        return [
            {"entity_id": person.id, "name": person.name, "score": score, "relationship": person.relation_word or None}
            for score, person in ranked
        ]

    def entity_create(
        self, name: str, entity_type: Literal["person"] = "person", aliases: list[str] | None = None
    ) -> dict[str, Any]:
        """Registers a person whom entity_resolve did not find, and gives their entity_id."""
        name, others = _person_name(name, entity_type), checked_strings("aliases", aliases, '["Chlo"]')
        if means_speaker(self._library, name):
            return {"entity_id": SPEAKER, "name": SPEAKER, "created": False, "warnings": []}
        return entities.create(self._workspace, self._user, name, others)

    def memory_store_fact(
        self,
        subject: str,
        predicate: str,
        content: str,
        entity_id: str | None = None,
        permanence: Literal["permanent", "stable", "standard", "volatile"] | None = None,
        importance: float | None = None,
        tags: list[str] | None = None,
    ) -> dict[str, Any]:
        """Stores one fact that the user stated about themselves or someone they know.

        A fact about anyone but the user needs an entity_id. If the result has a question, put it to the user.
        """
        subject, content, labels = _text("subject", subject), _text("content", content), checked_tags(tags)
        predicates = self._library.kinds["fact"].variants
        if not isinstance(predicate, str) or predicate not in predicates:
            raise InputError(f'predicate must be one of {", ".join(predicates)}: predicate="food_allergy"')
        if permanence not in (None, *PERMANENCE):
            raise InputError(f'permanence must be one of {", ".join(PERMANENCE)}: permanence="stable"')
        if importance is not None and not entities.is_number(importance, 0, 10):
            raise InputError("importance must be a number from 0 to 10: importance=7.0")
        if len(labels) > _MOST_TAGS or any(len(tag) > _LONGEST_TAG for tag in labels):
            raise InputError(f'give at most {_MOST_TAGS} tags of at most {_LONGEST_TAG} characters: tags=["work"]')
        entity_id, name = self._anchor(subject, entity_id)
        value = bare_content(self._library, predicate, content, [name, subject])
        predicate = exact_predicate(self._library, predicate, value)
        kind, language = predicates[predicate], likely_language(self._workspace.options, content)
        slots: dict[str, Value] = {"subject": name, "predicate": predicate, "content": value}
        if "due" in kind.slots:
            reading = Reading(value, language_of(self._library, value, language))
            slots |= {"due": day} if (day := reading.date(reading.whole, self._workspace.moment())) else {}
        candidate = Candidate(kind="fact", slots=slots, language=language, tags=labels, entity_id=entity_id)
        if not (kind.for_speaker and entity_id == SPEAKER):  # That is a learning, which never expires.
            weight = None if importance is None else abs(round(importance, 2))
            candidate = replace(candidate, permanence=permanence, importance=weight)
        return self._submit(candidate)

    def memory_search(
        self,
        query: str,
        types: list[Literal["fact", "rule", "episode"]] | None = None,
        tags: list[str] | None = None,
        limit: int = 10,
    ) -> list[dict[str, Any]]:
        """Searches what is remembered of the user and the people they know, best match first."""
        return [memory.to_dict() for memory in search(self._workspace, self._user, query, types, tags, limit)]

    def update_explicit_memory(
        self, rule: str, why: str | None = None, how_to_apply: str | None = None
    ) -> dict[str, Any]:
        """Saves a standing instruction for how you are to behave from now on.

        Use it only when the user plainly wants a rule or preference kept, not when they ask whether you remember one.
        """
        given = {"why": why, "how_to_apply": how_to_apply}
        slots = {"rule": _text("rule", rule)} | {name: _text(name, text) for name, text in given.items() if text}
        language = likely_language(self._workspace.options, slots["rule"])
        preference = self._as_preference(slots["rule"]) if len(slots) == 1 else None
        return self._submit(preference or Candidate(kind="rule", slots=slots, language=language))

    def schemas(self) -> list[dict[str, Any]]:
        """Each tool's `name`, `description` and `parameters`, which is a JSON schema."""
        return [
            {"name": name, "description": one_line(getattr(self, name).__doc__ or name), "parameters": schema}
            for name, schema in parameters(self._library).items()
        ]

    def call(self, name: str, arguments: Mapping[str, Any] | str) -> Any:
        """Runs a model's call. `arguments` may still be JSON text. An InputError is worded for the model to read."""
        schemas = parameters(self._library)
        if not isinstance(name, str) or name not in schemas:
            raise InputError(f"unknown tool; expected one of {', '.join(schemas)}")
        if isinstance(arguments, str):
            with suppress(ValueError, RecursionError):
                arguments = json.loads(arguments)
        known, required = schemas[name]["properties"], schemas[name]["required"]
        if not isinstance(arguments, Mapping):
            raise InputError(f"the arguments of {name} must be a JSON object with {', '.join(required)}")
        if unknown := [str(key)[:50] for key in arguments if key not in known]:
            raise InputError(f"{name} has no argument {unknown[0]!r}{suggestion(unknown[0], known)}")
        given = {key: value for key, value in arguments.items() if value is not None}
        if missing := [key for key in required if key not in given]:
            raise InputError(f"{name} needs {', '.join(missing)}")
        return getattr(self, name)(**given)

    def _anchor(self, subject: str, entity_id: object) -> tuple[str, str]:
        """The id and the name of whom a fact is about. The id decides; the subject is only a label."""
        if entity_id == SPEAKER or (not entity_id and means_speaker(self._library, subject)):
            return SPEAKER, SPEAKER
        if not entity_id:
            raise InputError(f"a fact about a person needs an entity_id: {_RESOLVE_FIRST}")
        with self._workspace.reading(self._user) as notebook:
            people = directory(self._library).people(notebook)
        if person := next((person for person in people if person.id == entity_id), None):
            return person.id, person.name
        raise InputError(f"nobody has that entity_id: {_RESOLVE_FIRST}")

    def _as_preference(self, rule: str) -> Candidate | None:
        """As in chat, an instruction that only sets the language or the level of detail is that preference."""
        options = replace(self._workspace.options, exclude=frozenset(), steps={})
        understand(turn := Turn(options, rule, self._workspace.moment()))
        found = [item.candidate for item in turn.live()]
        if len(found) != 1 or turn.warnings or found[0].kind not in ("language_preference", "detail_preference"):
            return None
        start, end = found[0].span
        rest, words = f"{turn.text[:start]} {turn.text[end:]}", search_words(self._library)
        says_more = not words.ignored.issuperset(words.split(rest))
        return None if says_more else Candidate(kind=found[0].kind, slots=found[0].slots, language=found[0].language)

    def _submit(self, candidate: Candidate) -> dict[str, Any]:
        result = self._workspace.submit(candidate, self._user, _SOURCE)
        decisions = [decision for trace in result.trace for decision in trace.decisions]
        refusals = [f"Not stored: {decision.detail}" for decision in decisions if decision.outcome == "refused"]
        known = not refusals and any(decision.outcome == "duplicate" for decision in decisions)
        return {
            "status": "saved" if result.saved else "asked" if result.question else "duplicate" if known else "refused",
            "saved": to_json(result.saved),
            "reply": result.reply,
            "question": result.question and result.question.text,
            "warnings": list(dict.fromkeys([*result.warnings, *refusals])),
        }


def _text(name: str, value: object) -> str:
    if not isinstance(value, str) or len(value) > _LONGEST_ARGUMENT or not (text := one_line(clean(value))):
        raise InputError(f"{name} must be a string that is not empty, of at most {_LONGEST_ARGUMENT:,} characters")
    return text


def _person_name(name: object, entity_type: object) -> str:
    if entity_type != "person":
        raise InputError('only people are kept: entity_type="person"')
    return _text("name", name)
