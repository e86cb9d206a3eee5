import pytest

ROWS = [
    "2026-01-01 10:01,assistant,Town?",
    "2026-01-01 10:02,user,Odense",
    "2026-01-01 10:02,user,Ribe",
    "2026-01-01 10:02,assistant,Job?",
    "2026-01-01 10:03,user,Lego",
]
TURNS = [("Odense", "Town?"), ("Ribe", None), ("Lego", "Job?")]


def table(rows):
    return "\n".join(["time,role,content", *rows])


@pytest.mark.parametrize("step", [1, -1])
def test_a_log_reads_the_same_newest_first(read_transcript, step):
    assert [turn[:2] for turn in read_transcript(table(ROWS[::step])).clean] == TURNS


def test_no_message_is_lost_between_blocks(read_transcript, monkeypatch):
    monkeypatch.setattr("noteret.transcripts.order._BLOCK_ENTRIES", 2)
    assert sorted(read_transcript(table(ROWS[::-1])).texts) == ["Lego", "Odense", "Ribe"]


def test_chats_that_run_newest_first_are_not_turned_around(read_transcript):
    rows = [f"2026-01-0{day},{said}" for day in (3, 2) for said in ("user,hi", "bot,Town?", "user,Ribe", "bot,Ok")]
    assert [turn.previous for turn in read_transcript(table(rows)).turns if turn.text == "Ribe"] == ["Town?"] * 2


@pytest.mark.parametrize("gap", ["", "NULL"])
def test_a_gap_in_a_dated_log_takes_the_time_above(read_transcript, gap):
    rows = ["2020-01-01,assistant,hi", f"{gap},user,a", f"{gap},user,b", "2024-01-01,user,c"]
    assert [turn.at.year for turn in read_transcript(table(rows)).turns] == [2020, 2020, 2024]


def test_a_reply_that_is_stamped_early_does_not_turn_a_log_around(read_transcript):
    rows = [f"2026-01-01 10:0{minute}:{said}" for minute in (1, 2) for said in ("30,user,hi", f"29,bot,{minute}?")]
    assert [turn.previous for turn in read_transcript(table(rows)).turns] == [None, "1?"]


@pytest.mark.parametrize("count", [2, 150])
def test_a_file_that_is_cut_short_gives_what_it_has(read_transcript, count):
    roles = ("assistant", "user") * count
    said = (f'{{"role": "{role}", "content": "hi", "timestamp": {1_800_000_000 - n}}},' for n, role in enumerate(roles))
    result = read_transcript("[" + "".join(said) + '{"role": "us')
    assert len(result.turns) == count
    assert "cut short" in result.cause
