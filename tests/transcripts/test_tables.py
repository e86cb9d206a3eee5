import io

import pytest

from noteret.errors import InputError
from noteret.transcripts.decoding import open_text
from noteret.transcripts.tables import Row, read_table


@pytest.mark.parametrize(
    "text",
    [
        'timestamp,role,content\n2026-09-14 13:04,assistant,Town?\n2026-09-14 13:05,user,"a, ""b""\nc"\n',
        'CONTENT \tRole\tTime\r\nTown?\tAI\t\r\n"a, ""b""\r\nc"\t USER \t2026-09-14T13:05\r\n',
        "sep=;\nLog, 2026;;;\n;;;\nDato;Tid;Rolle;Besked;\n;;Assistent;Town?;\n;;;;\n"
        '14-09-2026;13.05;Bruger;"a, ""b""\nc";',
        'User: a\n날짜, 시간, 역할, 내용\n, , 챗봇, Town?\n  \n2026. 9. 14., 오후 1:05, 사용자, "a, ""b""\nc"\n',
        'Date|Time|From|Text\n||bot|Town?\nDate|Time|From|Text\n9/14/2026 0:00|1:05 PM|Customer|"a, ""b""\nc"\n',
        '```csv\nrole,text,date,timestamp\nbot,Town?\nｕｓｅｒ.,"a, ""b""\nc",2026-09-14,13:05\n```',
    ],
    ids=range(6),
)
def test_tables_as_people_save_them(read_transcript, text):
    assert read_transcript(text).clean == [('a, "b"\nc', "Town?", "2026-09-14 13:05:00")]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ('user,"SECRET', "quote"),
        ("user,SECRET, more", "3 fields"),
        ("SECRET", "1 fields"),
        ('user,"a" SECRET', "quote"),
    ],
)
@pytest.mark.parametrize("last", ["two", '"two"'])
def test_a_bad_row_takes_no_other_row_with_it(read_transcript, row, cause, last):
    result = read_transcript(f"role,content\nuser,one\n{row}\nassistant,no\nuser,{last}\n")
    assert [(turn.text, turn.line) for turn in result.turns] == [("one", 2), ("two", 5)]
    assert result.problems[0].line == 3
    assert cause in result.cause
    assert "SECRET" not in result.cause


def test_a_user_column_is_the_user_id_beside_a_role(read_transcript):
    assert [turn.user_id for turn in read_transcript("user,role,text\na,user,hi\n,user,hi\n").turns] == ["a", None]


def test_a_bot_with_a_name_needs_the_speaker(read_transcript):
    text = "role,content\nAria,Town?\nuser,Ribe\n"
    assert "--speaker" in read_transcript(text).cause
    assert read_transcript(text, speaker="user").clean == [("Ribe", "Town?", None)]


def test_a_long_cell_is_read_whole(read_transcript):
    assert read_transcript("role,content\nuser," + "x" * 200_000).texts == ["x" * 200_000]


def test_any_table_can_be_read_by_its_own_columns(tmp_path):
    path = tmp_path / "corpus.csv"
    path.write_bytes("Titel;\r\n\r\nSætning;Art\r\nJeg bor på Ærø;bopæl\r\n".encode("cp1252"))
    with open_text(path) as stream:
        rows = list(read_table(stream, {"text": ["text", "sætning"], "kind": ["art"], "note": ["note"]}, ["text"]))
    assert rows == [Row(4, {"text": "Jeg bor på Ærø", "kind": "bopæl"})]
    with pytest.raises(InputError, match="header with columns like 'text'"):
        list(read_table(io.StringIO("a,b\n"), {"text": ["text"]}, ["text"]))


def test_a_column_without_content_is_reported(read_transcript):
    assert "empty in every row" in read_transcript("role,content\nuser,\nassistant,\n").cause


def test_people_who_share_the_users_role_are_not_pooled(read_transcript):
    text = "name,role,text\nIda,user,hi\nAria,bot,Town?\nBo,user,no\nIda,user,Ribe\n"
    assert "--speaker with one of 'Ida', 'Bo'" in read_transcript(text).cause
    assert read_transcript(text, speaker="Ida").clean == [("hi", None, None), ("Ribe", None, None)]
    assert read_transcript(text.replace("Bo", "Ida")).texts == ["hi", "no", "Ribe"]


@pytest.mark.parametrize(
    "header",
    ["Timestamp (UTC),Customer ID", "Dato og klokkeslæt,Kundenummer", "작성일시,회원 ID", "created_time,member_id"],
)
def test_other_names_for_the_time_and_the_user(read_transcript, header):
    (turn,) = read_transcript(f"{header},role,content\n2026-01-02 10:00,7,user,hi\n").turns
    assert (turn.at.day, turn.user_id) == (2, "7")


def test_a_plain_name_comes_before_one_with_a_remark(read_transcript):
    assert read_transcript("role,text (translated),text\nuser,hi,hej\n").texts == ["hej"]


def test_numeric_ids_that_a_spreadsheet_changed(read_transcript):
    result = read_transcript("user_id,role,content\n12.0,user,a\n1.23457E+11,user,b\n")
    assert [turn.user_id for turn in result.turns] == ["12"]
    assert "rounded" in result.cause
