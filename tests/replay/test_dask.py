import os
import socket

import pytest

from noteret import InputError, Interceptor, NoteretError, StoreError
from noteret.replaying import replay

distributed = pytest.importorskip("distributed")


def local_cluster(workers):
    return distributed.LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
    )


@pytest.fixture(scope="module")
def scheduler():
    with local_cluster(2) as cluster:
        yield cluster.scheduler_address


def test_dask_gives_the_same_result_as_one_process(scheduler, crowd, store, tmp_path, contents, small_tasks):
    local, remote = [], []
    expected = replay(crowd, tmp_path / "local", on_event=local.append)
    assert replay(crowd, store, scheduler=scheduler, on_event=remote.append) == expected
    assert remote == local
    assert contents(store) == contents(tmp_path / "local")


def test_custom_patterns_reach_workers_that_cannot_see_them(scheduler, transcript, tmp_path, shoe_patterns):
    def remove_patterns(*_):
        (shoe_patterns / "shoes.yaml").unlink(missing_ok=True)

    path, store = transcript("My shoe size is 42"), tmp_path / "store"
    assert replay(path, store, scheduler=scheduler, patterns=[shoe_patterns], on_progress=remove_patterns).saved == 1
    assert sorted(os.listdir(store)) == [".noteret", "learnings"]


def test_a_dry_run_leaves_no_folder(scheduler, example, tmp_path):
    assert replay(example, tmp_path / "store", scheduler=scheduler, dry_run=True).saved
    assert not (tmp_path / "store").exists()


@pytest.mark.skipif(not os.path.exists("/proc/self/cwd"), reason="needs a path that differs between processes")
def test_a_folder_that_workers_do_not_share_is_refused(scheduler, example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(StoreError, match=r"does not see the folder .* postgresql://"):
        replay(example, "/proc/self/cwd/store", scheduler=scheduler)
    assert os.listdir(tmp_path) == []


def test_a_workers_error_reaches_the_caller(scheduler, example, tmp_path):
    (tmp_path / "store/.noteret").mkdir(parents=True)
    (tmp_path / "store/.noteret/replay-1.marks").write_text("rubbish")
    with pytest.raises(StoreError, match="damaged"):
        replay(example, tmp_path / "store", scheduler=scheduler)


def test_a_worker_killed_part_way_changes_nothing(scheduler, crowd, store, tmp_path, contents, small_tasks):
    killed = str(tmp_path / "killed")

    def die_once(candidate):
        if candidate.slots.get("amount") == 26000 and not os.path.exists(killed):
            with Interceptor(store) as memory:
                is_part_way = memory.users()
            if is_part_way:
                open(killed, "w").close()
                os._exit(1)
        return candidate

    replay(crowd, store, scheduler=scheduler, steps={"dedupe": [die_once]})
    replay(crowd, tmp_path / "local")
    assert os.path.exists(killed)
    assert contents(store) == contents(tmp_path / "local")


def test_a_scheduler_that_does_not_answer_is_named(example, tmp_path, monkeypatch):
    monkeypatch.setattr("noteret.replaying.cluster.CONNECT_SECONDS", 0.2)
    with socket.socket() as closed, pytest.raises(InputError, match="cannot reach a Dask scheduler"):
        closed.bind(("127.0.0.1", 0))
        replay(example, tmp_path / "store", scheduler=f"tcp://127.0.0.1:{closed.getsockname()[1]}")


def test_a_scheduler_without_workers_is_named(example, tmp_path, monkeypatch):
    monkeypatch.setattr("noteret.replaying.cluster.WORKER_SECONDS", 0.2)
    with local_cluster(0) as cluster, pytest.raises(InputError, match="no workers"):
        replay(example, tmp_path / "store", scheduler=cluster.scheduler_address)


def test_a_cluster_that_goes_away_gives_a_clear_error(example, tmp_path):
    with local_cluster(1) as cluster, pytest.raises(NoteretError, match="run the replay again"):
        replay(example, tmp_path / "store", scheduler=cluster.scheduler_address, on_progress=lambda *_: cluster.close())
