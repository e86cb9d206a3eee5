"""Stores as each released format wrote them. Never edit or regenerate one: every later version must open it."""

import json
import shutil
from datetime import datetime
from pathlib import Path

import pytest

import noteret
from noteret.markdown.doctor import examine
from noteret.stores import open_store
from noteret.stores.copying import copy_user

TESTS = Path(__file__).parent


@pytest.fixture(params=sorted(TESTS.glob("released/format-*")), ids=lambda path: path.name)
def release(request):
    return request.param


@pytest.fixture
def memory(release, store, tmp_path):
    source, target = open_store(shutil.copytree(release / "store", tmp_path / "released")), open_store(store)
    for user in (None, *source.users()):
        copy_user(source, target, user)
    target.close()
    with noteret.Interceptor(store, patterns=[TESTS / "own_patterns"], timezone="Europe/Copenhagen") as opened:
        yield opened


def test_every_memory_opens_as_it_was_stored(release, memory):
    held = [
        [user, [found.to_dict() for found in memory.recall(user_id=user, history=True)]]
        for user in (None, *memory.users())
    ]
    assert held == json.loads((release / "memories.json").read_text("utf-8"))
    with memory._workspace.reading(None) as notebook:
        assert examine(notebook) == []


def test_the_open_question_the_task_history_and_the_replay_marks_still_work(store, memory):
    answer = memory.process("the second one", user_id="auth0|Ann", at=datetime(2026, 3, 28, 13))
    assert answer.saved[0].slots["amount"] == 50000
    assert memory.process("Run the backup script for the billing database", at=datetime(2026, 4, 1)).question
    assert memory.erase(user_id="bo") == 1
    noteret.replay([TESTS / "released/transcript.jsonl"], store)
    assert memory.recall(user_id="bo") == []
