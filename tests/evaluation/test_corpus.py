import json
from decimal import Decimal

import pytest

from noteret import InputError
from noteret.evaluation.corpus import read_corpora
from noteret.matching.library import load_library

GOOD = {"text": "Jeg bor i Århus", "expect": [{"kind": "life_situation", "location": "Århus"}], "tags": ["a", "b"]}


def read(path):
    return read_corpora([path], load_library())


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"text": "a", ', "not valid JSON"),
        ("42", "expected an object"),
        ({"expect": []}, "'text' is missing"),
        ({"text": 5, "expect": []}, "'text' must be text"),
        ({"text": "a", "expected": []}, "'expect' is missing"),
        ({"text": "a", "expect": ["debt"]}, "must be an object with a kind"),
        ({"text": "a", "expect": [{"kind": "dept"}]}, "did you mean 'debt'"),
        ({"text": "a", "expect": [], "allow": [{"kind": "debt", "amout": 1}]}, "in 'allow'.*did you mean 'amount'"),
        ({"text": "a", "expect": [{"kind": "debt", "amount": "lots"}]}, "amount must be a plain number"),
        ({"text": "a", "expect": [{"kind": "debt", "amount": "20.000"}]}, "amount is ambiguous"),
        ({"text": "a", "expect": [{"kind": "income", "period": "monthly"}]}, "period must be one of"),
        ({"text": "a", "expect": [{"kind": "fact", "predicate": "like"}]}, "did you mean 'likes'"),
        ({"text": "a", "expect": [], "tags": [1]}, "'tags' must be a list of strings"),
    ],
)
def test_a_bad_line_gets_its_file_line_and_cause(corpus, line, cause):
    with pytest.raises(InputError, match=rf"corpus\.jsonl:3: .*{cause}"):
        read(corpus(GOOD, "", line, GOOD))


@pytest.mark.parametrize("amount", [20000, 2e4, "20000", "20000,00", "2.0E+04", "20\xa0000", "２００００"])
def test_numbers_as_spreadsheets_write_them(corpus, amount):
    [case] = read(corpus({"text": "a", "language": " EN.", "expect": [{"kind": "debt", "amount": amount}]}))
    assert (case.language, case.expect[0]["amount"]) == ("en", 20000)


def test_bad_lines_are_reported_together(corpus):
    with pytest.raises(InputError, match=r"(?s):1: .*:20: .*\nand 5 more$"):
        read(corpus(*["{"] * 25))


def test_a_missing_or_empty_corpus_is_an_error(corpus, tmp_path):
    with pytest.raises(InputError, match="no such file"):
        read(tmp_path / "absent.jsonl")
    with pytest.raises(InputError, match="holds no messages"):
        read(corpus())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", json.dumps(GOOD, ensure_ascii=False)),
        ("a.json", json.dumps([GOOD], ensure_ascii=False, indent=2)),
        (
            "a.csv",
            'text,expect,tags\nJeg bor i Århus,"[{""kind"": ""life_situation"", ""location"": ""Århus""}]","a,b"',
        ),
        (
            "a.csv",
            "My corpus\r\n\r\nTekst;Kind;Location;Tags;Notes\r\nJeg bor i Århus;life_situation;Århus;a, b;x\r\n;;;;",
        ),
    ],
)
def test_every_format_gives_the_same_case(tmp_path, name, content, encoding):
    (path := tmp_path / name).write_bytes(content.encode(encoding))
    [case] = read(path)
    assert (case.text, list(case.expect), list(case.tags)) == tuple(GOOD.values())


def test_a_spreadsheet_has_a_row_a_memory(corpus):
    rows = [
        "text;language;kind;percentage;merchant;is_subscription;slot_language",
        "Two things;da;pension;12,5;;;",
        "Two things;da;subscription;;Viaplay;SAND;",
        "Tal engelsk;da;language_preference;;;;en",
        "Tak;da;;;;;",
    ]
    two, language, thanks = read(corpus(*rows, name="a.csv"))
    assert two.expect == (
        {"kind": "pension", "percentage": Decimal("12.5")},
        {"kind": "subscription", "merchant": "Viaplay", "is_subscription": True},
    )
    assert (language.language, language.expect) == ("da", ({"kind": "language_preference", "language": "en"},))
    assert thanks.expect == ()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("text,label\nHi,x", "a.csv: the header needs an 'expect' or a 'kind' column"),
        ("text,kind,company\nAt Lego,employer,Lego", "a.csv:2: employer needs a value in a column named company_name"),
        ("text,kind,amount\nI owe 5,,5", "a.csv:2: amount has a value, but kind is empty"),
        ("text,amount,expect\nI owe 5,5,debt", "a.csv:2: 'expect' must be empty or hold JSON"),
        ("text,expect\nHi, you,there,", "a.csv:2: the row has 4 fields"),
    ],
)
def test_a_bad_spreadsheet_names_the_cause(corpus, content, cause):
    with pytest.raises(InputError, match=cause):
        read(corpus(content, name="a.csv"))
