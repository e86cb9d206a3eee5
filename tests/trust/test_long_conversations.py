"""Every rule's examples, said to one user in a shuffled order, so that each meets a memory that is already full."""

import random
from datetime import timedelta

import pytest

from noteret import Interceptor
from noteret.evaluation.examples import EXAMPLE_TIME, all_rules, examples_of
from noteret.matching.library import load_library

ANSWERS = ["yes", "no", "ja", "응", "the first", "the second"]


@pytest.mark.parametrize("seed", [1, 2])
def test_nothing_raises_and_all_reads_back_the_same(seed, tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    chance, memory, at = random.Random(seed), Interceptor(tmp_path), EXAMPLE_TIME
    texts = [example.text for rule in all_rules(load_library()) for example in examples_of(rule)] + ANSWERS * 20
    reply = None
    for number, text in enumerate(chance.sample(texts, len(texts))):
        at += timedelta(minutes=chance.choice([1, 1, 600, -30]))
        reply = memory.process(text, user_id=str(number // 300), previous=reply, about="NETTO FO", at=at).reply
    assert memory.users()
    for user in memory.users():
        held = memory.recall(user_id=user, history=True)
        assert held == Interceptor(tmp_path).recall(user_id=user, history=True)
        assert len({found.id for found in held}) == len(held)
