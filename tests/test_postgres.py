"""What only a database can get wrong. The rest of the suite runs on it through the `store` fixture."""

import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from noteret import InputError, Interceptor, NoteretError, StoreError
from noteret.stores import open_store, postgres


def employers(memory, **options):
    return [found.slots["company_name"] for found in memory.recall(kind="employer", **options)]


def test_replicas_that_start_together_create_the_schema_once(postgres_url):
    def start(number):
        with Interceptor(postgres_url) as replica:
            return len(replica.remember("employer", {"company_name": "Tesco"}, user_id=f"u{number}").saved)

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(start, range(8))) == [1] * 8
    with psycopg.connect(postgres_url) as connection:
        assert connection.execute("SELECT version FROM noteret_format").fetchall() == [(1,)]


def test_a_replica_sees_the_other_s_write_and_takes_the_answer_to_its_question(postgres_url):
    with Interceptor(postgres_url) as one, Interceptor(postgres_url) as other:
        assert other.recall() == []
        one.process("I earn $5,000 per month")
        assert other.process("I earn $50,000 per month").question.type == "conflict"
        assert one.process("the second one").saved
        assert [found.slots["amount"] for found in other.recall()] == [50000]


def test_a_server_that_is_down_gives_an_error_in_time_and_then_recovers(postgres_server, postgres_url, monkeypatch):
    monkeypatch.setattr(postgres, "CONNECT_TIMEOUT_SECONDS", 2)
    with Interceptor(postgres_url) as memory:
        memory.process("I work at Tesco")
        postgres_server.stop()
        try:
            started = time.monotonic()
            with pytest.raises(StoreError, match="the server is down"):
                memory.process("I work at Boots")
            assert time.monotonic() - started < 6
            late_starter = Interceptor(postgres_url)
            with pytest.raises(StoreError, match="refused"):
                late_starter.recall()
        finally:
            postgres_server.start()
        monkeypatch.undo()
        with late_starter:
            assert employers(late_starter) == ["Tesco"]
        assert employers(memory) == ["Tesco"]


def test_a_restart_between_calls_goes_unnoticed(postgres_server, postgres_url):
    with Interceptor(postgres_url) as memory:
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(lambda number: memory.process("I work at Tesco", user_id=f"u{number}"), range(32)))
        postgres_server.stop()
        postgres_server.start()
        assert employers(memory, user_id="u1") == ["Tesco"]


def test_a_lock_that_cannot_be_had_times_out(postgres_url, monkeypatch):
    monkeypatch.setattr(postgres, "LOCK_TIMEOUT_SECONDS", 0.1)
    with Interceptor(postgres_url) as memory, closing(open_store(postgres_url)) as holder, holder.transaction("a"):
        with pytest.raises(StoreError, match="lock"):
            memory.process("I work at Tesco", user_id="a")
        assert memory.process("I work at Tesco", user_id="b").saved


def test_a_newer_schema_is_refused(postgres_url):
    with Interceptor(postgres_url) as memory:
        memory.recall()
    with psycopg.connect(postgres_url) as connection:
        connection.execute("UPDATE noteret_format SET version = 2")
    with pytest.raises(StoreError, match=r"format version 2.*upgrade"):
        Interceptor(postgres_url).recall()


@pytest.mark.parametrize("password", ["tell-nobody", "tell@nobody", "tell/nobody", "tell%zznobody", "tell%20nobody"])
def test_the_password_is_never_shown(postgres_server, password):
    url = f"postgresql://noteret:{password}@127.0.0.1:{postgres_server.port}/postgres"
    with pytest.raises(NoteretError) as raised:
        Interceptor(url).recall()
    assert "nobody" not in "".join(traceback.format_exception(raised.value))
    assert isinstance(raised.value, InputError) or "authentication failed" in str(raised.value)


def test_a_database_made_under_the_c_locale_keeps_memories(postgres_server):
    postgres_server.execute("CREATE DATABASE plain ENCODING 'SQL_ASCII' LOCALE 'C' TEMPLATE template0")
    with Interceptor(postgres_server.url("plain")) as memory:
        saved = memory.process("내 동생 민지는 부산에 살아", user_id="하늘").saved
        assert len(memory.recall(user_id="하늘")) == len(saved) > 0
        assert memory.users() == ["하늘"]


def test_a_database_that_cannot_hold_every_name_is_refused(postgres_server):
    postgres_server.execute("CREATE DATABASE western ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0")
    with Interceptor(postgres_server.url("western")) as memory, pytest.raises(StoreError, match=r"LATIN1.*UTF8"):
        memory.recall()


def test_a_file_name_that_is_not_utf8_is_refused(postgres_url):
    with (
        closing(open_store(postgres_url)) as store,
        pytest.raises(StoreError, match="file name"),
        store.transaction("ida") as files,
    ):
        files.commit({"workflows/\udce6bler.md": b"x"})
