import os
import signal
import subprocess
import sys
import threading
import time

import pytest

from noteret.replaying import replay
from noteret.stores import open_store


def test_jobs_give_the_same_result_as_one_process(crowd, store, tmp_path, contents, small_tasks):
    one, many, done = [], [], threading.Event()
    expected = replay(crowd, tmp_path / "one", on_event=one.append)
    if "://" in store:  # A server has threads, so its workers are spawned and not forked.
        threading.Thread(target=done.wait, daemon=True).start()
    assert replay(crowd, store, jobs=2, on_event=many.append) == expected
    done.set()
    assert many == one
    assert contents(store) == contents(tmp_path / "one")


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
@pytest.mark.parametrize(("stop", "jobs"), [("SIGINT", "2"), ("SIGKILL", "2")])
def test_running_again_finishes_a_stopped_replay(transcript, tmp_path, contents, stop, jobs):
    said = ["I have $500 in savings", "From now on, always give recipes in grams"]
    path = transcript(*({"content": text, "day": 0, "user_id": user} for user in "abc" for text in said))
    store = tmp_path / "store"
    command = [sys.executable, "-m", "noteret", "replay", str(path), "--store", str(store), "--jobs", jobs]
    with (
        open_store(store).transaction("b"),  # The replay gets no further than this user.
        subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as process,
    ):
        while not (store / "users/a/.noteret/replay-1.marks").exists() and process.poll() is None:
            time.sleep(0.002)
        # Ctrl-C goes to the whole group. After a kill the workers must leave by themselves, or stderr stays open.
        (os.killpg if stop == "SIGINT" else os.kill)(process.pid, getattr(signal, stop))
        errors = process.communicate(timeout=20)[1]
    assert process.returncode == (130 if stop == "SIGINT" else -signal.SIGKILL)
    assert "Traceback" not in errors
    assert replay(path, store).already_replayed == 2
    replay(path, tmp_path / "whole")
    assert contents(store) == contents(tmp_path / "whole")
