import json
import traceback
from datetime import UTC, datetime
from pathlib import Path

import pytest

from noteret import InputError, Interceptor, Refusal, StoreError
from noteret.replaying import replay

SECRET = "sk-proj-" + "a1B2c3D4" * 5


def amounts(memory, **options):
    return [found.slots["amount"] for found in memory.recall(kind="emergency_fund", **options)]


@pytest.mark.parametrize("batch", [1, 100])
def test_replay_builds_what_live_use_builds(example, transcript, store, tmp_path, contents, monkeypatch, batch):
    monkeypatch.setattr("noteret.replaying.keeping.BATCH_MESSAGES", batch)
    records = [json.loads(line) for line in example.read_text("utf-8").splitlines()]
    records += [
        {"role": role, "content": text, "timestamp": f"2026-10-{day}T10:00:00Z"}
        for day, (role, text) in enumerate(
            [
                ("assistant", "How much do you have in savings?"),
                ("user", "About 31,000 kr"),
                ("user", "My sister Freja Holm works at Maersk"),
                ("user", f"I moved to Bergen. My API key is {SECRET}"),
                ("user", "Forget where I work"),
                ("user", "From now on, never give recipes in grams"),
            ],
            10,
        )
    ]
    live, previous = Interceptor(tmp_path / "live", timezone="Asia/Seoul"), None
    for record in records:
        if record["role"] == "user":
            live.process(record["content"], previous=previous, at=datetime.fromisoformat(record["timestamp"]))
        previous = record["content"] if record["role"] == "assistant" else None
    summary = replay(transcript(*records), store, timezone="Asia/Seoul")

    replayed = {path: text for path, text in contents(store)[None].items() if not path.endswith(".marks")}
    assert replayed == contents(tmp_path / "live")[None]
    assert amounts(live, history=True) == [20000, 26500, 31000]
    assert summary.forgotten == 1


def test_each_users_messages_go_in_time_order(crowd, store, memory, small_tasks):
    summary = replay(crowd, store)
    assert (summary.messages, summary.updated, summary.problems) == (24, 4, [])
    assert len(memory.users()) == 4
    assert all(amounts(memory, user_id=user, history=True) == [20000, 26000] for user in memory.users())


def test_messages_without_a_time_keep_their_order_and_get_the_time_of_the_replay(transcript, store, memory):
    before = datetime.now(UTC)
    replay(transcript(*(f"I have ${amount} in savings" for amount in (500, 900, 500))), store)
    assert amounts(memory, history=True) == [500, 900, 500]
    assert before <= memory.recall()[0].created <= datetime.now(UTC)


def test_user_id_is_for_messages_that_name_no_user(transcript, store, memory):
    path = transcript("I have $500 in savings", {"content": "I have $900 in savings", "user_id": "bo"})
    replay(path, store, user_id="ida")
    assert [amounts(memory, user_id=user) for user in (None, "ida", "bo")] == [[], [500], [900]]


def test_questions_are_reported_and_neither_opened_nor_answered(transcript, store, memory):
    events = []
    said = ["I have $2,000 in savings", "I have $90,000 in savings", "yes", "Actually, forget everything", "yes"]
    summary = replay(transcript(*said), store, on_event=events.append)
    assert summary.asked == 2
    assert [event.line for event in events if event.type == "asked" and "?" in event.text] == [2, 4]
    assert memory.process("yes").reply is None
    assert amounts(memory) == [2000]


def test_a_live_question_stays_open(transcript, store, memory):
    memory.process("I have $2,000 in savings")
    assert memory.process("I have $90,000 in savings").question
    replay(transcript({"content": "no", "day": 0}, {"content": "I live in Aarhus", "day": 1}), store)
    memory.process("yes")
    assert amounts(memory) == [90000]


def test_a_dry_run_reports_the_same_and_stores_nothing(crowd, store, memory, monkeypatch):
    monkeypatch.setattr("noteret.replaying.keeping.BATCH_MESSAGES", 2)
    dry, real = [], []
    summary = replay(crowd, store, dry_run=True, on_event=dry.append)
    assert memory.users() == []
    assert summary == replay(crowd, store, on_event=real.append)
    assert dry == real


def test_bad_lines_and_files_are_listed_and_the_rest_goes_on(transcript, tmp_path, store, memory):
    path = transcript("I have $500 in savings", {"content": "hi", "timestamp": "soon"}, "I have $900 in savings")
    (other := tmp_path / "other.txt").write_text("no chat here")
    problems = replay([other, path], store).problems
    assert [problem.partition(": ")[0] for problem in problems] == [str(other), f"{path}:2"]
    assert amounts(memory) == [900]


def test_an_oversized_message_is_skipped_with_a_warning(transcript, tmp_path):
    summary = replay(transcript("I have $500 in savings. " + "la " * 40_000), tmp_path / "store")
    assert summary.saved == 0
    assert "over 100,000 characters" in summary.warnings[0]


def test_no_secret_reaches_the_store_the_spill_or_an_event(transcript, store, contents, monkeypatch):
    from noteret.replaying.spill import Spill

    spilled, events, add = [], [], Spill.add
    monkeypatch.setattr(Spill, "add", lambda spill, messages: (spilled.extend(messages), add(spill, messages)))
    path = transcript({"role": "assistant", "content": f"Use {SECRET}"}, f"I live in Aarhus. My key is {SECRET}")
    summary = replay(path, store, on_event=events.append)
    assert (summary.saved, len(spilled), len(summary.warnings)) == (1, 1, 1)
    assert SECRET[-12:] not in repr((spilled, events, summary, contents(store)))


def test_the_interceptors_options_apply(transcript, store, shoe_patterns):
    seen = []

    def no_towns(candidate):
        seen.append(candidate.kind)
        return Refusal("no towns") if candidate.kind == "life_situation" else candidate

    path = transcript("My shoe size is 42", "I have $500 in savings", "I live in Aarhus")
    summary = replay(path, store, patterns=iter([shoe_patterns]), exclude=["finance"], steps={"validate": [no_towns]})
    assert (summary.saved, summary.refused, seen) == (1, 2, ["shoe_size", "life_situation"])


def test_progress_reaches_its_totals(crowd, tmp_path):
    last = {}
    replay(crowd, tmp_path / "store", on_progress=lambda stage, *figures: last.update({stage: figures}))
    assert last == {"reading": (crowd.stat().st_size,) * 2, "writing": (20, 20)}


def test_a_page_that_cannot_be_written_stops_the_replay_and_marks_nothing(transcript, tmp_path):
    page = Path(tmp_path, "store/users/ida/learnings/preferences.md")
    page.parent.mkdir(parents=True)
    page.write_text("# Notes\n", "utf-16")
    path = transcript("I have $500 in savings")
    with pytest.raises(StoreError, match=r"'ida'.*preferences\.md.*UTF-8"):
        replay(path, tmp_path / "store", user_id="ida")
    page.write_text("# Notes\n")
    assert replay(path, tmp_path / "store", user_id="ida").saved == 1


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"sources": []}, "sources must be"),
        ({"sources": None}, "sources must be"),
        ({"sources": "missing.jsonl"}, "no such file"),
        ({"jobs": 0}, "jobs must be"),
        ({"jobs": 2, "scheduler": "tcp://scheduler:8786"}, "not both"),
        ({"jobs": 2, "steps": {"validate": [lambda candidate: candidate]}}, "top level"),
        ({"user_id": 7}, "user_id must be"),
        ({"format": "xml"}, "--format"),
        ({"timezone": "Mars"}, "unknown timezone"),
        ({"exclude": ["helth"]}, "health"),
    ],
)
def test_a_bad_argument_is_named(example, tmp_path, options, cause):
    with pytest.raises(InputError, match=cause):
        replay(**{"sources": example, "store": tmp_path / "store", **options})
    assert not (tmp_path / "store").exists()


def test_a_store_that_refuses_the_password_fails_before_reading_and_does_not_quote_it(example, postgres_server):
    url = f"postgresql://noteret:not-the-password@127.0.0.1:{postgres_server.port}/postgres"
    with pytest.raises(StoreError) as caught:
        replay(example, url, on_progress=pytest.fail)
    assert "not-the-password" not in "".join(traceback.format_exception(caught.value))


def test_times_in_the_future_get_one_warning_a_file(transcript, tmp_path):
    path = transcript(*({"content": text, "timestamp": "2098-01-01T10:00"} for text in ("Hi", "I live in Aarhus")))
    (warning,) = replay(path, tmp_path / "store").warnings
    assert warning.startswith(f"{path}:1: ")
    assert "--timezone" in warning
