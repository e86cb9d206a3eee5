"""Which of a file's speakers is the user, and which the assistant."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable
from enum import Enum
from functools import cache, cached_property, lru_cache
from unicodedata import normalize

from .limits import MAX_PARTICIPANTS
from .records import Message, UnreadableError
from .words import fold, words

_INVISIBLE = re.compile(r"[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_NAMES_SHOWN = 8
_NAME_CHARS = 40


class Role(Enum):
    USER = "user"
    ASSISTANT = "assistant"
    IGNORED = "ignored"
    OTHER = "other"
    UNKNOWN = "unknown"


@cache
def role_labels(*, everyday: bool) -> dict[str, Role]:
    """The folded labels that can only be roles or, with `everyday`, those that are ordinary words too."""
    labels = words("roles")["everyday"] if everyday else words("roles")
    return {fold(label): role for role in (Role.USER, Role.ASSISTANT, Role.IGNORED) for label in labels[role.value]}


def role_of(label: str) -> Role:
    folded = fold(label)
    return role_labels(everyday=False).get(folded) or role_labels(everyday=True).get(folded, Role.UNKNOWN)


def without_marks(text: str) -> str:
    """The text without the direction marks that messengers put around names and numbers."""
    return _INVISIBLE.sub("", text)


@lru_cache(maxsize=1024)
def person(name: str) -> str:
    """A name as it is compared. WhatsApp puts a tilde before those who are not contacts."""
    return " ".join(normalize("NFKC", without_marks(name)).casefold().removeprefix("~").split())


class Cast:
    """Gives each label its role. It looks through `all_messages` only when a label alone does not tell."""

    def __init__(self, speaker: str | None, all_messages: Callable[[], Iterable[Message]], *, named: bool) -> None:
        self._speaker = None if speaker is None else person(speaker)
        self._all_messages, self._named = all_messages, named

    def role(self, label: str) -> Role:
        role = role_of(label)
        if role is not Role.UNKNOWN and self._speaker is None and not self._named:
            return role
        if self._user is None:
            return role
        if person(label) == self._user or (role is Role.USER and role_of(self._user) is role and not self._named):
            return Role.USER
        if not self._named and role in (Role.ASSISTANT, Role.IGNORED):
            return role
        # In a group, a question may be meant for anyone.
        return Role.ASSISTANT if self._party_count == 2 else Role.OTHER

    def is_user(self, name: str) -> bool:
        """Whether a message in the user's role is the user's own, since several people may share the role."""
        return self._chosen_name in (None, person(name))

    @cached_property
    def _chosen_name(self) -> str | None:
        unrouted = (message for message in self._all_messages() if message.user_id is None)
        names = self._count(
            message.name for message in unrouted if message.name and self.role(message.speaker) is Role.USER
        )
        people = set(map(person, names))
        if len(people) < 2:
            return None
        if self._speaker not in people:
            raise _ask_for_speaker("several people have the user's role and no user_id", names)
        return self._speaker

    @cached_property
    def _labels(self) -> Counter[str]:
        return self._count(message.speaker for message in self._all_messages())

    def _count(self, labels: Iterable[str]) -> Counter[str]:
        counts: Counter[str] = Counter()
        for label in labels:
            if len(counts) < MAX_PARTICIPANTS or label in counts or person(label) == self._speaker:
                counts[label] += 1
        return counts

    @cached_property
    def _party_count(self) -> int:
        return len({person(label) for label in self._labels if self._named or role_of(label) is not Role.IGNORED})

    @cached_property
    def _user(self) -> str | None:
        """The user's name, or None where the labels are roles."""
        people = set(map(person, self._labels))
        if self._speaker in people:
            return self._speaker
        roles = set(map(role_of, self._labels))
        if not self._named and Role.USER in roles:
            return None
        if self._named and roles - {Role.IGNORED} == {Role.USER, Role.ASSISTANT}:
            return None
        if self._named and (owners := people.intersection(words("roles")["owner"])):
            return min(owners)
        if not self._named and Role.UNKNOWN not in roles:
            return None
        cause = "the file does not say who the user is" if self._speaker is None else "that speaker is not in the file"
        raise _ask_for_speaker(cause, self._labels)


def _ask_for_speaker(cause: str, labels: Counter[str]) -> UnreadableError:
    names = ", ".join(repr(without_marks(name)[:_NAME_CHARS]) for name, _ in labels.most_common(_NAMES_SHOWN))
    more = ", ..." if len(labels) > _NAMES_SHOWN else ""
    return UnreadableError(f"{cause}; pass --speaker with one of {names}{more}")
