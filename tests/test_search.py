import json
import unicodedata
from datetime import UTC, datetime, timedelta

import pytest
import typer
from typer.testing import CliRunner

from noteret import InputError, Interceptor
from noteret.cli.search import search as search_command

MESSAGES = [
    "Sarah is allergic to shellfish",
    "Omar is allergic to peanuts",
    "I work at Tesco",
    "My sister Anna works at Boots",
    "Robert Hale lives in Leeds",
    "I love cherries",
    "I love running",
    "I owe $4,000 to Chase",
    "Netflix is entertainment, not subscription",
    "/save-feedback Never suggest a party",
    "Jeg sparer op til et sommerhus",
    "Jeg sparer op til en elbil",
    "Søren bor i Århus",
    "Mette er allergisk over for nødder",
    "김민지는 갑각류 알레르기가 있어",
    "준호는 대전에 살아",
]


@pytest.fixture(scope="module")
def known(tmp_path_factory):
    with Interceptor(tmp_path_factory.mktemp("search")) as memory:
        for message in MESSAGES:
            assert memory.process(message).saved, message
        yield memory


def text(found):
    return " ".join(map(str, found.slots.values()))


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("shellfish allergy", "shellfish"),
        ("What are Omar's allergies?", "peanuts"),
        ("peanut", "peanuts"),
        ("cherry", "cherries"),
        ("run", "running"),
        ("parties", "party"),
        ("where do I work", "Tesco"),
        ("where does my sister work", "Boots"),
        ("hvor arbejder min søster", "Boots"),
        ("Bob", "Leeds"),
        ("4.000", "Chase"),
        ("gæld", "Chase"),
        ("빚이 얼마야", "Chase"),
        ("sommerhuset", "sommerhus"),
        ("sommerhusene", "sommerhus"),
        ("sommeren", "sommerhus"),
        ("bil", "elbil"),
        ("sommerhusdrømme", "sommerhus"),
        ("Aarhus", "Århus"),
        ("soeren", "Århus"),
        ("noedderne", "nødder"),
        ("Mettes nøddeallergi", "nødder"),
        ("민지한테 알레르기 있었나", "갑각류"),
        ("갑각류를", "갑각류"),
        ("갑각류알레르기", "갑각류"),
        ("대전에서는", "대전"),
        ("준호 씨는 어디 살아", "대전"),
        ("Netflix는", "Netflix"),
        (unicodedata.normalize("NFD", "준호가"), "대전"),
    ],
)
def test_the_best_match_comes_first(known, query, best):
    assert best in text(known.search(query)[0])


@pytest.mark.parametrize("query", ["weather", "what is the time", "art", "민수", "?!", "\0\ud800", "9" * 5000])
def test_an_unrelated_query_finds_nothing(known, query):
    assert known.search(query) == []


def test_a_topic_finds_what_belongs_to_it(known):
    assert {found.slots["content"] for found in known.search("restaurant")} == {
        "shellfish",
        "peanuts",
        "nødder",
        "갑각류",
    }


def test_types_tags_and_limit(known):
    assert {found.kind for found in known.search("", types=["rule"])} == {"rule", "category_correction"}
    assert known.search("Netflix", types=["fact", "episode"]) == []
    assert [found.kind for found in known.search("", tags=["Finance", "correction"])] == ["category_correction"]
    assert len(known.search("allergy", limit=2)) == 2
    assert known.search("allergy", limit=0) == []


@pytest.mark.parametrize(
    ("arguments", "shape"),
    [
        ({"types": "fact"}, 'types=["fact"]'),
        ({"types": ["facts"]}, 'types=["fact"]'),
        ({"tags": "a,b"}, 'tags=["work", "project-x"]'),
        ({"tags": ["a,b"]}, 'tags=["work", "project-x"]'),
        ({"limit": -1}, "whole number"),
        ({"limit": "3"}, "whole number"),
    ],
)
def test_a_wrong_shape_is_shown_the_right_one(known, arguments, shape):
    with pytest.raises(InputError) as error:
        known.search("x", **arguments)
    assert shape in str(error.value)


def test_the_request_at_the_end_of_a_long_message_is_read(known):
    padding = " ".join(f"{number}" for number in range(10_000, 20_000))
    assert "Chase" in text(known.search(f"{padding} and what about Chase?")[0])


def test_only_the_users_memories_in_force_are_found(memory):
    then = datetime(2025, 3, 1, tzinfo=UTC)
    memory.process("I work at Tesco", user_id="a", at=then)
    memory.process("I work at Boots", user_id="a", at=then + timedelta(days=30))
    assert memory.search("Tesco", user_id="a") == memory.search("Boots", user_id="b") == []
    assert [text(found) for found in memory.search("work", user_id="a", at=then)] == ["Tesco"]
    memory.forget(memory.search("Boots", user_id="a")[0].id, user_id="a")
    assert memory.search("Boots", user_id="a") == []


def test_a_hand_edit_is_found_on_the_next_call(tmp_path):
    memory = Interceptor(tmp_path)
    memory.process("Omar lives in Cairo")
    page = tmp_path / memory.search("Cairo")[0].path
    page.write_text(page.read_text(encoding="utf-8").replace("Cairo", "Lisbon"), encoding="utf-8")
    assert memory.search("Cairo") == []
    assert "Lisbon" in text(memory.search("lisbon")[0])


def test_your_own_kind_is_found_by_your_own_words(tmp_path):
    (patterns := tmp_path / "car.yaml").write_text(
        "kinds: {car: {slots: {model: name}}}\nsettings: {search: {more_topics: {car: 'vehicle, bil'}}}"
    )
    memory = Interceptor(tmp_path / "store", patterns=[patterns])
    memory.remember("car", {"model": "Yaris"})
    assert [text(memory.search(query)[0]) for query in ("cars", "bilen", "vehicle")] == ["Yaris"] * 3


def test_the_command(tmp_path):
    Interceptor(tmp_path).process("Sarah is allergic to shellfish", user_id="a")
    (app := typer.Typer()).command()(search_command)

    def run(*arguments):
        return CliRunner().invoke(app, [*arguments, "--store", str(tmp_path), "--user", "a"]).output

    assert "content=shellfish" in run("shellfish", "allergy")
    assert json.loads(run("", "--tag", "health", "--json"))[0]["slots"]["subject"] == "Sarah"
    assert run("shellfish", "--type", "rule") == "Nothing matches.\n"
