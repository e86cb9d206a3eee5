import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from noteret import Interceptor

START = datetime(2026, 1, 1, 9, tzinfo=UTC)
STATEMENTS = [
    "I have $20,000 in savings",
    "What is the capital of Peru?",
    "Min søster Freja bor i Odense",
    "From now on, always give recipes in grams",
    "저는 비빔밥을 좋아해요",
    "I have $26,000 in savings",
]


@pytest.fixture
def transcript(tmp_path):
    """Writes JSON Lines. A message is its text, or its keys with `day` for the time."""

    def write(*messages, name="chat.jsonl"):
        lines = []
        for message in messages:
            record = {"role": "user", **({"content": message} if isinstance(message, str) else message)}
            if "day" in record:
                record["timestamp"] = (START + timedelta(days=record.pop("day"))).isoformat()
            lines.append(json.dumps(record) + "\n")
        (path := tmp_path / name).write_text("".join(lines))
        return path

    return write


@pytest.fixture
def crowd(transcript):
    """Four users' interleaved messages, newest first."""
    said = [{"content": text, "day": day} for day, text in enumerate(STATEMENTS)]
    return transcript(*({**message, "user_id": f"user-{n}"} for message in reversed(said) for n in range(4)))


@pytest.fixture
def small_tasks(monkeypatch):
    monkeypatch.setattr("noteret.replaying.sifting.CHUNK_MESSAGES", 7)
    monkeypatch.setattr("noteret.replaying.keeping.PART_MESSAGES", 1)


@pytest.fixture
def contents():
    """Every document of every user in a store."""

    def read(store):
        with Interceptor(store) as memory:
            return {user: memory.export(user_id=user)["files"] for user in (None, *memory.users())}

    return read


@pytest.fixture
def example():
    return Path(__file__).parents[2] / "examples" / "transcript.jsonl"


@pytest.fixture
def shoe_patterns(tmp_path):
    (folder := tmp_path / "patterns").mkdir()
    (folder / "shoes.yaml").write_text(
        """
language: en
kinds:
  shoe_size: {slots: {size: number}, needs: [size]}
rules:
  - id: en.shoe_size
    kind: shoe_size
    match: ["my shoe size is {size:number}"]
    examples: {"My shoe size is 42": {size: 42}}
"""
    )
    return folder
