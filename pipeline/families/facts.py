"""Facts: each is anchored to a person before it is stored."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from ..errors import StoreError
from ..markdown.layout import short_hash
from ..markdown.notebook import Notebook
from ..markdown.page import Page
from ..markdown.person_page import PEOPLE, new_person_page, renamed
from ..matching.sameness import key_of
from ..model import SPEAKER, THIRD_PARTY, Candidate
from ..plans import Ask, Phrase, Plan, Target
from ..turn import Item, Turn
from .base import Family
from .naming import digest, free_path, letter_slug
from .people import CLEAR_LEAD, FIRST_NAME, Person, directory, is_clear

_OWN_PAGE = f"{PEOPLE}/{SPEAKER}.md"


class Facts(Family):
    def target(self, turn: Turn, notebook: Notebook, item: Item) -> Target | Ask:
        candidate = item.candidate
        mention = str(candidate.slots["subject"])
        if (candidate.entity_id or mention) == SPEAKER:
            own = Target(_OWN_PAGE, person=SPEAKER if notebook.page(_OWN_PAGE).is_empty else "")
            return _anchored(turn, notebook, item, own, SPEAKER, SPEAKER)
        person = resolve(turn, notebook, candidate)
        if isinstance(person, Ask):
            return person
        if person is None and item.subject_must_be_known:
            item.refuse("target", THIRD_PARTY)
            return Target("")
        if person is None:
            entity_id, path = new_person(notebook, mention)
            return _anchored(turn, notebook, item, Target(path, person=mention), entity_id, mention)
        names = directory(turn.options.library)
        if candidate.entity_id or names.words(mention) == person.words:
            return _anchored(turn, notebook, item, Target(person.path), person.id, person.name)
        if _is_fuller(turn, mention, person):
            remark = Phrase("person.same", {"mention": person.name, "name": mention})
            moved = Target(new_person(notebook, mention)[1], (), (remark,), mention, person.path)
            return _anchored(turn, notebook, item, moved, person.id, mention)
        as_said = person.unnamed and names.relation(mention) in person.relations
        remarks = () if as_said else (Phrase("person.meant", {"mention": mention, "name": person.name}),)
        return _anchored(turn, notebook, item, Target(person.path, (), remarks), person.id, person.name)

    def write(self, turn: Turn, notebook: Notebook, item: Item, target: Target, plan: Plan) -> None:
        if plan.action not in ("saved", "updated", "history", "duplicate"):
            return
        if target.moved_from:
            page = notebook.page(target.moved_from)
            if not page.readable:
                raise StoreError(str(page.problems[0]))
            notebook.write(target.path, renamed(page.render().decode(), target.person).encode())
            notebook.write(target.moved_from, None)
        elif target.person and notebook.page(target.path).readable:
            notebook.write(target.path, new_person_page(str(item.candidate.entity_id), target.person).encode())


def new_person(notebook: Notebook, name: str) -> tuple[str, str]:
    """An id and a path for a person who has no page yet."""
    paths = notebook.paths(PEOPLE)
    path = free_path(PEOPLE, letter_slug(name) or f"person-{digest(name)}", [*paths, _OWN_PAGE])
    taken, entity_id = {page.header["id"] for page in notebook.pages(PEOPLE)}, short_hash(path)
    while entity_id in taken:
        entity_id = short_hash(entity_id)
    return entity_id, path


def resolve(turn: Turn, notebook: Notebook, candidate: Candidate, mention: str = "") -> Person | Ask | None:
    """The person meant, a question if it is too close to call, or None for someone new."""
    names, mention = directory(turn.options.library), mention or str(candidate.slots["subject"])
    people = names.people(notebook)
    if candidate.entity_id:
        return next((person for person in people if person.id == candidate.entity_id), None)
    stated = [item.candidate.slots for item in turn.live() if item.candidate.slots.get("predicate") == "relationship"]
    relation = next((str(slots.get("content", "")) for slots in stated if slots.get("subject") == mention), "")
    # "My colleague Anna lives in Rome" tells her from another Anna; "Anna is my colleague" only says more of one.
    tells_apart = sum(item.candidate.slots.get("subject") == mention for item in turn.live()) > 1
    ranked = names.rank(people, mention, relation, tells_apart=tells_apart)
    if not ranked:
        # "My sister is called Freja" names the sister who is already known.
        unnamed = names.rank([p for p in people if p.unnamed and p.relations - names.many], relation or mention)
        return unnamed[0][1] if unnamed and is_clear(unnamed) else None
    if is_clear(ranked):
        return ranked[0][1]
    close = [person for score, person in ranked if ranked[0][0] - score < CLEAR_LEAD]
    namesakes = Counter(person.name for person in close)
    labels = {p.id: f"{p.name} ({p.relation_word or p.id})" if namesakes[p.name] > 1 else p.name for p in close}
    known_as = {person.id: f"{labels[person.id]} {person.relation_word}" for person in close}
    return Ask("entity", Phrase("ask.entity", {"mention": mention, "options": tuple(labels.values())}), known_as)


def _is_fuller(turn: Turn, mention: str, person: Person) -> bool:
    names = directory(turn.options.library)
    if names.relation(mention):
        return False
    if person.unnamed:
        return not names.rank([person], mention)
    longer = len(names.words(mention)) > len(person.words) or (mention.endswith(person.name) and mention != person.name)
    return longer and any(score <= FIRST_NAME for score, _ in names.rank([person], mention))


def _anchored(turn: Turn, notebook: Notebook, item: Item, target: Target, entity_id: str, name: str) -> Target:
    item.candidate = replace(item.candidate, entity_id=entity_id, slots={**item.candidate.slots, "subject": name})
    page = notebook.page(target.moved_from or target.path)
    item.candidate = _in_language_of_peers(turn, page, item.candidate)
    return replace(target, peers=page.with_key(key_of(turn.options.library, item.candidate)))


def _in_language_of_peers(turn: Turn, page: Page, candidate: Candidate) -> Candidate:
    """A bare value from a tool or a form does not show its language, so it is tried in each that the page holds."""
    for code in dict.fromkeys([candidate.language, *(entry.memory.language for entry in page.entries)]):
        reading = replace(candidate, language=code)
        peers = page.with_key(key_of(turn.options.library, reading))
        if any(code in (candidate.language, peer.memory.language) for peer in peers):
            return reading
    return candidate
