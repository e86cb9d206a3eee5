"""Times `noteret replay` on generated JSON Lines, in which one message in 20 holds something to remember.

Usage: python benchmarks/replay.py [--messages 100000] [--store postgresql://…]
"""

from __future__ import annotations

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
import uuid
from pathlib import Path
from typing import NamedTuple

START = 1_700_000_000
MESSAGES_A_USER = 200
SAVABLE_EVERY = 20
TOWNS = ["Aarhus", "Bergen", "Lisbon", "Porto", "Toronto", "Busan", "Leeds", "Graz"]
CHATTER = [
    "Can you explain how the tides work, in about {n} words?",
    "What is a good way to cook rice for a crowd?",
    "Thanks, that helps.",
    "Translate sentence {n} into French, please.",
    "Why does the loop on line {n} never end?",
    "Hvor langt er der fra Skagen til Gedser?",
    "Kan du forklare afsnit {n} lidt bedre?",
    "Tak for hjælpen!",
    "{n}번 문제는 어떻게 풀어요?",
    "오늘 저녁 메뉴 추천해 줄래요?",
]
ANSWERS = [
    "Here is a short explanation, with an example at the end.",
    "Det er der flere grunde til.",
    "네, 설명해 드릴게요.",
]
SAVABLE = [
    "I have ${n},000 in savings",
    "I moved to {town}",
    "My sister Freja lives in {town}",
    "Jeg får {n}.000 kr udbetalt om måneden",
    "Jeg er allergisk over for nødder",
    "저는 비빔밥을 좋아해요",
    "From now on, always give recipes in grams",
]


class Run(NamedTuple):
    seconds: float
    megabytes: float


def generate(path: Path, messages: int, users: int) -> None:
    """The assistant's messages are half of all. User ids are new each time, so one database serves every run."""
    chance, prefix = random.Random(0), uuid.uuid4().hex[:8]
    with path.open("w", encoding="utf-8") as file:
        for number in range(messages):
            if number % 2 == 0:
                role, texts, user = "assistant", ANSWERS, f"{prefix}-{chance.randrange(users)}"
            else:
                role, texts = "user", SAVABLE if number % SAVABLE_EVERY == 1 else CHATTER
            text = chance.choice(texts).format(n=chance.randrange(20, 60), town=chance.choice(TOWNS))
            record = {"role": role, "content": text, "timestamp": START + number, "user_id": user}
            file.write(json.dumps(record, ensure_ascii=False) + "\n")


def measure(name: str, messages: int, users: int, jobs: int, store: str | None) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        generate(path := Path(folder, "chat.jsonl"), messages, users)
        command = [sys.executable, "-m", "noteret", "replay", str(path), "--jobs", str(jobs)]
        environment = {**os.environ, "NOTERET_HOME": store or f"{folder}/store"}
        started = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
            assert process.stdout
            output = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)  # The peak of the largest single process.
        run = Run(time.perf_counter() - started, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))
    if status:
        sys.exit(f"the replay failed: {name}")
    print(f"{name:<12}{messages:>11,}{users:>8,}{jobs:>6}{run.seconds:>9.1f}{messages / run.seconds:>12,.0f}", end="")
    print(f"{run.megabytes:>9.0f}   {output.splitlines()[-1].partition(': ')[2]}", flush=True)
    return run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=100_000, help="the large run has ten times as many")
    parser.add_argument("--store", help="a postgresql:// URL of a database to fill; default: a temporary folder")
    arguments = parser.parse_args()
    messages, store = arguments.messages, arguments.store
    users = max(1, messages // MESSAGES_A_USER)

    print(f"{'run':<12}{'messages':>11}{'users':>8}{'jobs':>6}{'seconds':>9}{'messages/s':>12}{'peak MB':>9}")
    small = measure("many users", messages, users, 1, store)
    large = measure("many users", 10 * messages, 10 * users, 1, store)
    shared = measure("many users", 10 * messages, 10 * users, 2, store)
    alone = measure("one user", messages, 1, 1, store)
    print(f"\nten times the messages: {large.seconds / small.seconds:.1f} times the time", end=", ")
    print(f"{large.megabytes / small.megabytes:.2f} times the peak memory")
    print(f"--jobs 2: {large.seconds / shared.seconds:.2f} times the speed of one job")
    print(f"one user: {alone.seconds / small.seconds:.2f} times the time of many")


if __name__ == "__main__":
    main()
