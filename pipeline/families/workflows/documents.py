"""A user's workflow documents: which one a task belongs to, and what a new one is called."""

from __future__ import annotations

from itertools import count

from ...markdown.layouts import WORKFLOWS
from ...markdown.notebook import Notebook
from ...markdown.page import Entry
from ...markdown.timeline import unmarked
from ...markdown.workflow_file import ENDING
from ...matching.language import Language
from ...matching.sameness import key_of
from ...model import Candidate, Slots
from ..naming import digest, free_path, letter_slug
from .contents import subject_of
from .settings import settings_of
from .words import similarity, task_terms, telling_words, terms_of, texts


class Documents:
    def __init__(self, notebook: Notebook) -> None:
        self._notebook, self._library = notebook, notebook.layouts.meaning.library
        self.entries = unmarked(entry for page in notebook.pages(WORKFLOWS) for entry in page.entries)

    def covering(self, slots: Slots, language: Language) -> Entry | None:
        """The closest document that is much like the task, or whose trigger keyword it holds."""
        terms, steps = task_terms(slots, language), terms_of("\n".join(texts(slots, "steps")), language)
        said = terms | terms_of("\n".join(texts(slots, "overview")), language)
        found = []
        for entry in self.entries:
            theirs = entry.memory.slots
            their_steps = terms_of("\n".join(texts(theirs, "steps")), language)
            likeness = max(similarity(terms, task_terms(theirs, language)), similarity(steps, their_steps))
            keywords = [terms_of(keyword, language) for keyword in texts(theirs, "keywords")]
            if not keywords and len(title := terms_of(str(theirs["title"]), language)) > 1:
                keywords = [title]
            if likeness > settings_of(self._library).similarity or any(words and words <= said for words in keywords):
                found.append((likeness, entry))
        return max(reversed(found), key=lambda pair: pair[0])[1] if found else None

    def repeating(self, slots: Slots, language: Language) -> Entry | None:
        """The document that already holds these very steps."""
        steps = [terms_of(step, language) for step in texts(slots, "steps")]
        if not steps:
            return self.titled(str(slots["title"]), language) or self.covering(slots, language)
        same = (e for e in self.entries if [terms_of(s, language) for s in texts(e.memory.slots, "steps")] == steps)
        return next(same, None)

    def titled(self, title: str, language: Language) -> Entry | None:
        key = key_of(self._library, Candidate(kind="workflow", slots={"title": title}, language=language.code))
        return next((entry for entry in reversed(self.entries) if entry.key == key), None)

    def free_title(self, title: str, language: Language) -> str:
        """Documents with one title would count as versions of each other."""
        titles = (title if number == 1 else f"{title} ({number})" for number in count(1))
        return next(free for free in titles if not self.titled(free, language))

    def free_path(self, title: str, language: Language) -> str:
        subject, noun = subject_of(title, language)
        slug = letter_slug(self._library.respell(" ".join([*telling_words(subject, language), noun])))
        return free_path(WORKFLOWS, slug or digest(title), self._notebook.paths(WORKFLOWS), ENDING)
