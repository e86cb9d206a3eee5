"""Other writers, crashes and full disks."""

import errno
import itertools
import json
import multiprocessing
import os
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from datetime import datetime

import pytest
from stored import files_of, slots_of

from noteret import Interceptor, StoreError
from noteret.markdown import cache
from noteret.markdown.doctor import examine
from noteret.stores import lock, open_store

pytestmark = pytest.mark.skipif(os.name != "posix", reason="forks and signals")
FILE_OPERATIONS = ("open", "fsync", "replace", "unlink", "mkdir")
BEFORE = ["I work at Maersk", "/save-feedback Always use emojis", "Omar lives in Cairo"]
CHANGES = [
    "I work at Vestas",
    "/save-feedback Never use emojis",
    "I work at Vestas. Omar Haddad lives in Lisbon. Spotify is a subscription.",
    "Forget everything about Omar",
]


def in_child(work):
    """The exit code of a forked process that does the work."""
    if pid := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    try:
        work()
        os._exit(0)
    finally:
        os._exit(1)


def sabotage(patch, step, fail):
    """Makes the file operation with that number fail."""
    counter = itertools.count()

    def unreliable(real):
        return lambda *args, **kwargs: fail() if next(counter) == step else real(*args, **kwargs)

    for name in FILE_OPERATIONS:
        patch(os, name, unreliable(getattr(os, name)))
    return counter


def problems(memory):
    with memory._workspace.writing(None) as notebook:
        return examine(notebook)


@pytest.fixture
def before_and_after(tmp_path, change):
    for name, texts in (("before", BEFORE), ("after", [*BEFORE, change])):
        for day, text in enumerate(texts, 1):
            Interceptor(tmp_path / name).process(text, at=datetime(2026, 3, day))
    before, after = (slots_of(Interceptor(tmp_path / name)) for name in ("before", "after"))
    assert before != after
    return before, after


@pytest.mark.parametrize("change", CHANGES)
def test_a_kill_at_each_file_operation_leaves_all_of_a_change_or_none(tmp_path, change, before_and_after):
    for step in itertools.count():
        store = shutil.copytree(tmp_path / "before", tmp_path / str(step))

        def work(step=step, store=store):
            sabotage(setattr, step, lambda: os.kill(os.getpid(), signal.SIGKILL))
            Interceptor(store).process(change, at=datetime(2026, 3, 4))

        code = in_child(work)
        memory = Interceptor(store)
        assert [len(memory.recall(kind=kind)) for kind in ("employer", "rule")] == [1, 1]
        assert problems(memory) == []
        assert slots_of(memory) in (before_and_after if code else before_and_after[1:])
        assert [path for path in files_of(store) if "staged" in path] == []
        if code != -signal.SIGKILL:
            break
    assert (code, step > 3) == (0, True)


@pytest.mark.parametrize("change", CHANGES)
def test_a_full_disk_at_each_file_operation_is_an_error_or_a_true_confirmation(tmp_path, change, before_and_after):
    def disk_full():
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    errors = []
    for step in itertools.count():
        store = shutil.copytree(tmp_path / "before", tmp_path / str(step))
        memory, confirmed = Interceptor(store), True
        with pytest.MonkeyPatch.context() as patch:
            counter = sabotage(patch.setattr, step, disk_full)
            try:
                memory.process(change, at=datetime(2026, 3, 4))
            except StoreError as error:
                confirmed = errors.append(str(error))
        held = slots_of(memory)
        assert held == slots_of(Interceptor(store))
        assert held == before_and_after[1] or not confirmed
        assert len(memory.recall(kind="employer")) == len(memory.recall(kind="rule")) == 1
        if next(counter) <= step:
            break
    assert errors
    assert all("No space left" in error for error in errors)


def test_real_kills_lose_no_confirmed_memory(tmp_path):
    Interceptor(tmp_path / "warm").remember("rule", {"rule": "Warm up"})
    confirmed = []
    for attempt in range(12):
        reader, writer = os.pipe()
        if not (pid := os.fork()):
            try:
                memory = Interceptor(tmp_path / "store")
                for number in itertools.count(attempt * 100_000):
                    memory.remember("employer", {"company_name": f"Firm {number}"})
                    memory.remember("rule", {"rule": f"Step {number}"})
                    os.write(writer, f"Step {number}\n".encode())
            finally:
                os._exit(1)
        os.close(writer)
        with open(reader) as lines:
            first = lines.readline()
            time.sleep(attempt * 0.0013)
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)
            confirmed += [line.strip() for line in (first, *lines)]
        memory = Interceptor(tmp_path / "store")
        assert set(confirmed) <= {slots["rule"] for slots in slots_of(memory, kind="rule")}
        assert len(memory.recall(kind="employer")) == 1
    assert problems(memory) == []


def write_many(store, writer):
    def write(number):
        memory.remember("rule", {"rule": f"Rule {writer} {number}"}, user_id="one")
        memory.remember("debt", {"creditor": f"Bank {writer} {number}", "amount": 1}, user_id="one")
        memory.remember("employer", {"company_name": f"Firm {writer} {number}"}, user_id="one")

    with Interceptor(store) as memory, ThreadPoolExecutor(3) as threads:
        list(threads.map(write, range(6)))


def test_eight_processes_of_three_threads_lose_nothing(store, memory):
    memory.remember("rule", {"rule": "Go first"}, user_id="one")
    with ProcessPoolExecutor(8, multiprocessing.get_context("fork")) as processes:
        list(processes.map(write_many, [store] * 8, range(8)))
    counts = [len(memory.recall(user_id="one", kind=kind)) for kind in ("rule", "debt", "employer")]
    assert counts == [49, 48, 1]
    assert len(memory.recall(user_id="one", kind="employer", history=True)) == 48
    assert len(files_of(store, "one")["memory/rules/feedback/INDEX.md"].splitlines()) == 49


def test_erasing_beside_writers_fails_nobody(tmp_path):
    memory = Interceptor(tmp_path)

    def work(number):
        if number % 2:
            return memory.erase(user_id="one")
        return len(memory.remember("debt", {"creditor": f"Bank {number}"}, user_id="one").saved) and 0

    with ThreadPoolExecutor(6) as threads:
        erased = sum(threads.map(work, range(120)))
    assert erased + len(memory.recall(user_id="one")) == 60


def test_a_held_lock_times_out_and_a_dead_holder_does_not_block(tmp_path, monkeypatch):
    monkeypatch.setattr(lock, "LOCK_TIMEOUT_SECONDS", 0.1)
    with open_store(tmp_path).transaction(None), pytest.raises(StoreError, match="locked by another writer"):
        Interceptor(tmp_path).process("I work at Tesco")

    def die_holding():
        with open_store(tmp_path).transaction(None):
            os.kill(os.getpid(), signal.SIGKILL)

    assert in_child(die_holding) == -signal.SIGKILL
    assert Interceptor(tmp_path).process("I work at Tesco").saved


def test_an_unwritable_file_is_an_error_but_a_wrapped_bot_still_answers(tmp_path):
    memory = Interceptor(tmp_path)
    memory.process("I work at Tesco")
    (tmp_path / "learnings/preferences.md").chmod(0o400)
    with pytest.raises(StoreError, match=r"preferences\.md: not a writable file"):
        memory.process("I work at Boots")
    assert memory.wrap(lambda message: "Hello")("I work at Boots") == "Hello"
    assert slots_of(memory) == [{"company_name": "Tesco"}]


def test_a_store_of_a_newer_format_is_refused(tmp_path):
    Interceptor(tmp_path).process("I work at Tesco", user_id="anna")
    for folder, call in (
        ("users/anna", lambda: Interceptor(tmp_path).recall(user_id="anna")),
        (".", lambda: Interceptor(tmp_path)),
    ):
        (tmp_path / folder / ".noteret/format.json").write_text(json.dumps({"format": 2}))
        with pytest.raises(StoreError, match=r"format version 2.*upgrade noteret"):
            call()


def test_the_cache_of_pages_stays_within_its_budget(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "BUDGET", 20_000)
    memory = Interceptor(tmp_path)
    for number in range(100):
        memory.remember("employer", {"company_name": "Tesco"}, user_id=str(number))
    assert 1 < len(memory._workspace._cache._pages) < 15
    assert slots_of(memory, user_id="0") == [{"company_name": "Tesco"}]


def test_an_ordinary_message_loads_nothing_heavy(tmp_path):
    script = "import sys, noteret; noteret.Interceptor(sys.argv[1]).process('What is the weather like today?')"
    script += (
        "; print(*{'spacy', 'dateparser', 'babel', 'structlog', 'filelock', 'typer', 'asyncio'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True).strip() == ""
    assert os.listdir(tmp_path) == []
