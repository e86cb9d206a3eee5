from concurrent.futures import ThreadPoolExecutor

import pytest

from noteret import StoreError
from noteret.replaying import replay
from noteret.replaying.marks import fingerprint, mark_of

SAID = ["I have $500 in savings", "I live in Aarhus", "I have $900 in savings", "I have $500 in savings"]


@pytest.fixture(params=["timed", "same minute", "untimed"])
def said(request):
    times = {"timed": lambda n: {"day": n}, "same minute": lambda n: {"day": 0}, "untimed": lambda n: {}}
    return [{"content": text, **times[request.param](n)} for n, text in enumerate(SAID)]


def test_a_second_run_changes_nothing_whatever_the_file_is_called(said, transcript, store, contents):
    replay(transcript(*said), store)
    before = contents(store)
    summary = replay(transcript(*said, name="renamed.jsonl"), store)
    assert (summary.already_replayed, summary.saved, summary.updated, summary.duplicate) == (4, 0, 0, 0)
    assert contents(store) == before


def test_a_longer_export_adds_only_what_is_new(said, transcript, store, memory):
    replay(transcript(*said[:3]), store)
    summary = replay(transcript(*said), store)
    assert (summary.already_replayed, summary.updated) == (3, 1)
    assert [found.slots["amount"] for found in memory.recall(kind="emergency_fund", history=True)] == [500, 900, 500]


def test_two_exports_of_one_chat_in_one_run_count_once(said, transcript, store):
    summary = replay([transcript(*said[:3], name="old.jsonl"), transcript(*said)], store)
    assert (summary.saved, summary.updated, summary.duplicate, summary.already_replayed) == (2, 2, 0, 3)


def test_what_was_forgotten_or_erased_stays_so(said, transcript, store, memory):
    replay(path := transcript(*said), store, user_id="ida")
    memory.forget(memory.recall(user_id="ida", kind="emergency_fund")[0].id, user_id="ida")
    replay(path, store, user_id="ida")
    assert [found.kind for found in memory.recall(user_id="ida", history=True)] == ["life_situation"]
    memory.erase(user_id="ida")
    replay(path, store, user_id="ida")
    assert memory.users() == []


def test_the_same_words_said_again_later_are_new(transcript, store):
    replay(transcript({"content": SAID[0], "day": 0}, {"content": SAID[2], "day": 1}), store)
    assert replay(transcript({"content": SAID[0], "day": 2}), store).updated == 1


def test_what_was_excluded_can_be_replayed_later(transcript, store):
    assert replay(path := transcript(SAID[0]), store, exclude=["finance"]).refused == 1
    assert replay(path, store).saved == 1


def test_marks_spread_over_files_that_hold_no_text(transcript, store, contents, monkeypatch):
    monkeypatch.setattr("noteret.replaying.marks.MARKS_A_FILE", 2)
    monkeypatch.setattr("noteret.replaying.keeping.BATCH_MESSAGES", 1)
    path = transcript(*({"content": SAID[1], "day": day} for day in range(21)))
    replay(path, store)
    files = [text for name, text in contents(store)[None].items() if name.endswith(".marks")]
    assert len(files) == 11
    assert "Aarhus" not in "".join(files)
    assert replay(path, store).already_replayed == 21


def test_how_a_mark_is_made_never_changes():
    assert mark_of(fingerprint("ida", "Jeg bor i Århus", 1767258000.5, "Hej"), 1) == b"362363dc18c2"
    assert mark_of(fingerprint(None, "Jeg bor i Århus", None, "Hej"), 2) == b"c47d3a0034b8"


@pytest.mark.parametrize(("content", "cause"), [("noteret replay marks 2\n", "upgrade"), ("rubbish", "damaged")])
def test_marks_that_cannot_be_read_stop_the_replay(transcript, tmp_path, content, cause):
    replay(path := transcript(*SAID), tmp_path / "store")
    (tmp_path / "store/.noteret/replay-1.marks").write_text(content)
    with pytest.raises(StoreError, match=cause):
        replay(path, tmp_path / "store")


def test_two_replays_at_once_keep_each_message_once(crowd, store, tmp_path, contents, monkeypatch):
    monkeypatch.setattr("noteret.replaying.keeping.BATCH_MESSAGES", 1)
    alone = replay(crowd, tmp_path / "alone")
    with ThreadPoolExecutor(2) as pool:
        summaries = list(pool.map(lambda _: replay(crowd, store), range(2)))
    assert sum(summary.saved for summary in summaries) == alone.saved
    assert contents(store) == contents(tmp_path / "alone")


def test_a_live_bot_can_write_between_batches(transcript, store, memory, monkeypatch):
    monkeypatch.setattr("noteret.replaying.keeping.BATCH_MESSAGES", 2)
    replies = []

    def chat_meanwhile(candidate):
        replies.append(memory.process(f"My goal is to run {len(replies) + 5} marathons").reply)
        return candidate

    replay(transcript(*SAID), store, steps={"validate": [chat_meanwhile]})
    assert len(replies) == 4
    assert len(memory.recall(history=True)) == 8


@pytest.mark.parametrize("retraction", ["Forget where I work", "I no longer work at Maersk"])
@pytest.mark.parametrize(
    ("afterwards", "day", "left"),
    [("Thanks", 5, []), ("I work at Lego", 5, ["Lego"]), ("I work at Maersk", 9, ["Maersk"])],
)
def test_a_retraction_holds_for_an_export_that_reaches_further_back(
    retraction, afterwards, day, left, transcript, store, memory, contents
):
    recent = [{"content": retraction, "day": 5}, {"content": afterwards, "day": day}]
    replay(transcript(*recent), store)
    replay(path := transcript({"content": "I work at Maersk", "day": 0}, *recent), store)
    assert [found.slots["company_name"] for found in memory.recall()] == left
    before = contents(store)
    replay(path, store)
    assert contents(store) == before


def test_an_undated_request_to_forget_is_not_carried_out_twice(transcript, store, memory):
    replay(transcript("Forget where I work"), store)
    memory.process("I work at Lego")
    replay(transcript("I live in Aarhus", "Forget where I work"), store)
    assert len(memory.recall()) == 2
