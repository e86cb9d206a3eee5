import pytest

from noteret import Interceptor


@pytest.fixture
def memory(tmp_path):
    """On a folder alone; the tests that depend on the kind of store ask for `store`."""
    return Interceptor(tmp_path / "folder")


def say(memory, *messages):
    """The last message's result."""
    return [memory.process(message) for message in messages][-1]


def subjects(result):
    return {saved.slots["subject"] for saved in result.saved}


def people(memory):
    return {found.entity_id for found in memory.recall()}


@pytest.mark.parametrize(
    ("name", "mention", "score"),
    [
        ("Chloe Wong", "chloe wong", 100),
        ("Chloe Wong", "Dr. Chloe Wong", 100),
        ("Chloe Wong", "Chloe", 70),
        ("Chloe Wong", "Chloe's", 70),
        ("Gwendolyn Price", "Gwendo", 60),
        ("Chloe Wong", "Chlo", 60),
        ("Robert Hale", "Bob", 60),
        ("Thomas Berg", "Tom Berg", 60),
        ("Mary Jane Watson", "Mary Watson", 70),
        ("Mary Jane Watson", "Mary Jane", 70),
        ("Søren", "Soeren", 100),
        ("José", "Jose", 100),
        ("Anne-Marie", "Anne Marie", 100),
        ("Min Lee", "Min", 70),
        ("김민지", "김 민지", 100),
        ("김민지", "김민지님께서", 100),
        ("김민지", "민지", 70),
        ("김민지", "민지 씨한테", 70),
        ("지은", "지은이가", 100),
        ("Anna", "Anne", None),
        ("Anne", "Ann", None),
        ("Daniela", "Daniel", None),
        ("Anne-Marie", "Anne", None),
        ("Min-jun", "Jun", None),
        ("Chloe Wong", "Chloe Smith", None),
        ("Thomas Berg", "Tom Hansen", None),
        ("Sarah Kim", "Kim", None),
        ("민지", "민수", None),
        ("김민지", "박민지", None),
    ],
)
def test_scores(tmp_path, name, mention, score):
    tools = Interceptor(tmp_path).tools()
    tools.entity_create(name)
    assert [found["score"] for found in tools.entity_resolve(mention)] == ([score] if score else [])


def test_a_whole_name_is_not_read_as_a_shorter_one_with_a_particle(memory):
    tools = memory.tools()
    for name in ("이서", "이서은"):
        tools.entity_create(name)
    assert [found["name"] for found in tools.entity_resolve("이서은")] == ["이서은"]


def test_a_guess_is_said_aloud_and_a_full_name_is_not(memory):
    assert "I took “Chloe” to mean Chloe Wong." in say(memory, "Chloe Wong works at Stripe", "Chloe is vegan").reply
    assert "I took" not in say(memory, "Chloe Wong lives in Oslo").reply
    assert len(people(memory)) == 1


@pytest.mark.parametrize(("names", "asks"), [(["Sam", "Sam Hill"], False), (["Sam Hill", "Samuel Fox"], True)])
def test_a_lead_of_30_resolves_and_a_smaller_one_asks(memory, names, asks):
    for name in names:
        memory.tools().entity_create(name)
    result = say(memory, "Sam lives in Oslo")
    assert (bool(result.question), subjects(result)) == (asks, set() if asks else {"Sam"})


@pytest.mark.parametrize(
    ("answer", "meant"),
    [("Kim", {"Sarah Kim"}), ("Sarah Lee", {"Sarah Lee"}), ("the second one", {"Sarah Lee"}), ("no", set())],
)
def test_the_answer_settles_who_was_meant(memory, tmp_path, answer, meant):
    asked = say(memory, "Sarah Lee works at Nokia", "Sarah Kim lives in Toronto", "Sarah is allergic to peanuts")
    assert (asked.question.type, asked.reply, asked.saved) == ("entity", "Do you mean Sarah Kim or Sarah Lee?", [])
    with Interceptor(tmp_path / "folder") as restarted:
        assert subjects(restarted.process(answer)) == meant
    assert len(people(memory)) == 2 and len(memory.recall()) == 2 + len(meant)


def test_an_unanswered_question_lapses(memory):
    say(memory, "Sarah Lee works at Nokia", "Sarah Kim lives in Toronto", "Sarah is vegan", "What time is it?")
    assert say(memory, "Kim").saved == [] and memory.search("vegan") == []


def test_korean_names_with_particles_and_honorifics(memory):
    assert subjects(say(memory, "김민지는 부산에 살아", "민지 씨는 삼성전자에 다녀")) == {"김민지"}
    assert say(memory, "박민지는 서울에 살아", "민지는 커피를 좋아해").question.type == "entity"
    assert subjects(say(memory, "박민지요")) == {"박민지"}


@pytest.mark.parametrize(
    ("first", "then", "name"),
    [
        ("Chloe is vegan", "Chloe Wong works at Stripe", "Chloe Wong"),
        ("지은이는 부산에 살아", "김지은은 삼성전자에 다녀", "김지은"),
        ("My sister lives in Oslo", "My sister is called Freja", "Freja"),
    ],
)
def test_a_fuller_name_renames_the_page(store, first, then, name):
    with Interceptor(store) as memory:
        say(memory, first, then)
        assert [found.slots["subject"] for found in memory.recall()] == [name, name]
        assert len(people(memory)) == len(memory.export()["files"]) == 1


@pytest.mark.parametrize(
    ("known", "then", "name"),
    [
        ("Min søster hedder Freja", "My sister is vegan", "Freja"),
        ("Min storesøster hedder Freja", "My sister is vegan", "Freja"),
        ("Min storesøster hedder Freja", "우리 언니는 부산에 살아", "Freja"),
        ("Min storesøster hedder Freja", "Min lillesøster bor i Odense", "lillesøster"),
        ("우리 언니는 부산에 살아", "여동생은 대전에 살아", "여동생"),
        ("Min mormor bor i Odense", "My grandmother is vegan", "mormor"),
        ("Min mormor bor i Odense", "Min farmor bor i Vejle", "farmor"),
        ("Min kæreste hedder Mette", "My girlfriend is vegan", "Mette"),
        ("My wife is called Mette", "My partner is vegan", "Mette"),
        ("My friend lives in Oslo", "My friend Bo is vegan", "Bo"),
    ],
)
def test_relation_words(memory, known, then, name):
    before = subjects(say(memory, known))
    assert subjects(say(memory, then)) == {name}
    assert len(people(memory)) == len(before | {name})


def test_two_sisters_are_asked_about(memory):
    asked = say(memory, "My sister Anna lives in Oslo", "My sister Freja lives in Rome", "My sister is vegan")
    assert asked.reply == "Do you mean Anna or Freja?"
    assert [found["name"] for found in memory.tools().entity_resolve("my sister")] == ["Anna", "Freja"]


def test_namesakes_are_told_apart_by_relation(memory):
    asked = say(memory, "My sister Anna lives in Oslo", "My colleague Anna lives in Rome", "Anna is vegan")
    assert asked.reply == "Do you mean Anna (colleague) or Anna (sister)?"
    assert say(memory, "sister").saved[0].entity_id == memory.search("Oslo")[0].entity_id


def test_a_nickname_finds_the_person(memory):
    memory.remember("fact", {"subject": "Chloe Wong", "predicate": "nickname", "content": "Coco"})
    result = memory.remember("fact", {"subject": "Coco", "predicate": "likes", "content": "jazz"})
    assert subjects(result) == {"Chloe Wong"}
