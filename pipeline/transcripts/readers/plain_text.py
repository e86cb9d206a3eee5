"""Plain text in which `User:` and `Assistant:` start the messages."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from ..decoding import plain
from ..document import Document
from ..limits import MAX_PARTICIPANTS
from ..records import Fault, Message
from ..speakers import Role, person, role_labels, role_of
from ..words import fold
from .multiline import Line, gather

# Markdown's marks may stand around a label: "**User:** text", "## User".
_LABEL = re.compile(r"[\s#*_]*+(?P<label>[^\W\d_][^:：*\n]{0,39}?)[*_\s]{0,4}[:：](?!//)(?:\*\*|__)?\s*(?P<text>.*)")
_BARE_LABEL = re.compile(r"[\s#*_\[]*+(?P<label>[^\W\d_]{2,20})[*_\]]*(?P<text>)$")
_MAX_NAME_WORDS = 3
_FENCE = "```"
_INDENTS = ("  ", "\t")


def role_on(line: str) -> Role:
    match = _LABEL.match(line)
    if match:
        return role_of(match["label"])
    match = _BARE_LABEL.match(line)
    return role_labels(everyday=False).get(fold(match["label"]), Role.UNKNOWN) if match else Role.UNKNOWN


def has_named_turns(head: list[str], speaker: str | None) -> bool:
    """Whether the lines read as a dialogue between names: the speaker's, or two that each come back."""
    names = Counter(person(match["label"]) for match in map(_LABEL.match, head) if match)
    return (speaker is not None and person(speaker) in names) or sum(count > 1 for count in names.values()) > 1


def read(document: Document) -> Iterator[Message | Fault]:
    pattern = _LABEL
    seen = _labels_in(document, pattern)
    if not any(role_of(label) in (Role.USER, Role.ASSISTANT) for label in seen):
        bare = {label for label in _labels_in(document, _BARE_LABEL) if fold(label) in role_labels(everyday=False)}
        if len(bare) > 1:
            pattern, seen = _BARE_LABEL, bare
    speakers = _speakers(seen, document.speaker)
    openings: set[str] = set()
    fenced = False

    def classify(number: int, line: str) -> Message | Line:
        nonlocal fenced
        match = pattern.match(line)
        if match and match["label"] in speakers:
            opening, is_user = line[: match.end("label")], role_of(match["label"]) is Role.USER
            # "  user: root" in an answer's code is no turn, unless the file writes the user's turns just so.
            is_code = is_user and (fenced or line.startswith(_INDENTS)) and openings and opening not in openings
            if not is_code:
                if is_user:
                    openings.add(opening)
                fenced = match["text"].count(_FENCE) % 2 == 1
                return Message(number, match["label"], match["text"])
        fenced ^= line.count(_FENCE) % 2 == 1
        return Line.HEADING if line == "---" else Line.CONTINUATION

    return gather(document, classify, "a label such as 'User:'")


def _labels_in(document: Document, pattern: re.Pattern[str]) -> set[str]:
    labels: set[str] = set()
    for _, line in document.ahead().lines():
        match = pattern.match(plain(line or "").rstrip())
        if match and (len(labels) < MAX_PARTICIPANTS or role_of(match["label"]) is not Role.UNKNOWN):
            labels.add(match["label"])
    return labels


def _speakers(labels: set[str], speaker: str | None) -> set[str]:
    """The labels that start a message. The others, such as "Tip:", are part of one."""
    strict = {label for label in labels if fold(label) in role_labels(everyday=False)}
    missing = {Role.USER, Role.ASSISTANT} - set(map(role_of, strict))
    # A tool's output is never the user's, wherever it stands.
    speakers = strict | {label for label in labels if role_of(label) in {*missing, Role.IGNORED}}
    named = {label for label in labels if speaker is not None and person(label) == person(speaker)}
    if named - speakers or not {Role.USER, Role.ASSISTANT} <= set(map(role_of, speakers)):
        # Someone goes by name, and their words must not run on as the user's.
        speakers |= named | {label for label in labels if len(label.split()) <= _MAX_NAME_WORDS}
    return speakers
