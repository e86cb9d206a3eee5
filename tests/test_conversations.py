"""Plays the scripted conversations in tests/conversations/ on each kind of store."""

import re
from datetime import UTC, datetime
from fnmatch import fnmatch
from pathlib import Path

import pytest
import yaml
from stored import files_of, put

from noteret import Interceptor

SCRIPTS = [
    script
    for path in sorted(Path(__file__).with_name("conversations").glob("*.yaml"))
    for script in yaml.safe_load(path.read_text("utf-8"))
]


def described(memory):
    found = memory.to_dict()
    return {"kind": memory.kind, "permanence": memory.permanence, **found["slots"]}


def has(memory, label):
    """Text is compared without case, and without an article or "always" in front."""

    def plain(value):
        return re.sub(r"^(a|an|the|et|en|always) ", "", value.casefold()) if isinstance(value, str) else value

    return all(plain(described(memory).get(name)) == plain(value) for name, value in label.items())


def assert_exactly(memories, labels):
    left = list(memories)
    for label in labels:
        match = next((memory for memory in left if has(memory, label)), None)
        assert match, f"{label} is not among {[described(memory) for memory in memories]}"
        left.remove(match)
    assert [described(memory) for memory in left] == []


def check_result(step, result):
    if "saves" in step:
        assert_exactly(result.saved, step["saves"])
    if "asks" in step:
        assert (result.question and result.question.type) == step["asks"]
    if "reply" in step:
        assert result.reply is None if step["reply"] is None else re.search(step["reply"], result.reply or "")
    if "warns" in step:
        assert any(re.search(step["warns"], warning) for warning in result.warnings)
    assert [secret for secret in step.get("hides", ()) if secret in repr(result)] == []


def check_memories(step, memory, at):
    held = memory.recall(user_id=step.get("user"), at=at)
    if "active" in step:
        assert_exactly(held, step["active"])
    if "entities" in step:
        assert len({found.entity_id for found in held} - {None, "me"}) == step["entities"]
    for query, label in step.get("finds", {}).items():
        assert_exactly(memory.search(query, user_id=step.get("user"), at=at, limit=1), [label])


def check_files(step, store):
    files = files_of(store, step.get("user"))
    for glob, patterns in step.get("contains", {}).items():
        text = "\n".join(text for path, text in files.items() if fnmatch(path, glob))
        assert [pattern for pattern in patterns if not re.search(pattern, text, re.MULTILINE)] == [], text
    for glob, number in step.get("count", {}).items():
        assert sum(fnmatch(path, glob) for path in files) == number
    assert [words for words in step.get("nowhere", ()) if words.casefold() in str(files).casefold()] == []


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script["name"])
def test_conversation(script, store, request):
    def start():
        request.addfinalizer((memory := Interceptor(store)).close)
        return memory

    memory = start()
    for path, text in script.get("files", {}).items():
        put(store, path, text)
    for step in script["steps"]:
        at = datetime.fromisoformat(str(step.get("at", "2026-03-02"))).replace(hour=12, tzinfo=UTC)
        if "mkdir" in step:
            if "://" in store:
                return  # Only a folder can be in a file's way.
            Path(store, step["mkdir"]).mkdir(parents=True)
        if "edit" in step:
            path, old, new = step["edit"]
            assert old in files_of(store)[path]
            put(store, path, files_of(store)[path].replace(old, new))
        if step.get("restart"):
            memory = start()
        if "say" in step:
            options = {"user_id": step.get("user"), "previous": step.get("previous"), "about": step.get("about")}
            check_result(step, memory.process(step["say"], at=at, **options))
        check_memories(step, memory, at)
        if step.keys() & {"contains", "count", "nowhere"}:
            check_files(step, store)
