import inspect
import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from noteret import InputError, Interceptor, Refusal

CARD = "4111 1111 1111 1111"


@pytest.fixture
def memory(tmp_path):
    """On a folder alone; the tests that depend on the kind of store ask for `store`."""
    return Interceptor(tmp_path / "folder")


@pytest.fixture
def tools(memory):
    return memory.tools()


@pytest.fixture
def sarah(tools):
    return tools.entity_create("Sarah")["entity_id"]


def scores(tools, name, **hints):
    return {found["name"]: found["score"] for found in tools.entity_resolve(name, context_hints=hints)}


def test_resolve_create_store_search(store, request):
    request.addfinalizer((memory := Interceptor(store)).close)
    tools = memory.tools()
    assert tools.entity_resolve("Sarah", "person") == []
    sarah = tools.entity_create("Sarah Lee", aliases=["Sass"])["entity_id"]
    assert [found["entity_id"] for name in ("Sarah", "sass") for found in tools.entity_resolve(name)] == [sarah] * 2
    stored = tools.memory_store_fact(
        subject="Sarah",
        predicate="food_allergy",
        content="allergic to shellfish",
        entity_id=sarah,
        permanence="permanent",
        importance=7.0,
        tags=["health", "Dinner"],
    )
    (found,) = json.loads(json.dumps(tools.memory_search("shellfish", types=["fact"], tags=["dinner"])))
    assert stored["status"] == "saved" and stored["saved"] == [found]
    assert found["slots"] == {"subject": "Sarah Lee", "predicate": "food_allergy", "content": "shellfish"}
    assert [found[key] for key in ("entity_id", "permanence", "importance", "source")] == [
        sarah,
        "permanent",
        7,
        "tool",
    ]


@pytest.mark.parametrize("tool_first", [True, False])
@pytest.mark.parametrize(
    ("message", "name", "predicate", "content"),
    [
        ("Sarah is allergic to shellfish", "Sarah", "food_allergy", "allergic to shellfish"),
        ("Sarah is allergic to shellfish", "Sarah", "allergy", "Sarah is allergic to shellfish."),
        ("Sarah is allergic to peanuts", "Sarah", "food_allergy", "Peanut allergy"),
        ("Sarah works at Nokia", "Sarah", "employer", "works at Nokia"),
        ("I work at Nokia", "user", "employer", "Nokia"),
        ("Mette er allergisk over for rejer", "Mette", "food_allergy", "allergisk over for rejer"),
        ("Mette elsker katte", "Mette", "likes", "katte"),
        ("Mette elsker bananer", "Mette", "likes", "likes Bananer"),
        ("민지는 갑각류 알레르기가 있어", "민지", "food_allergy", "갑각류 알레르기가 있음"),
        ("준호는 대전에 살아", "준호", "location", "대전에 거주"),
    ],
)
def test_a_tool_and_the_chat_make_one_memory(memory, tools, tool_first, message, name, predicate, content):
    def by_tool():
        return tools.memory_store_fact(name, predicate, content, tools.entity_create(name)["entity_id"])["status"]

    if tool_first:
        assert by_tool() == "saved" and memory.process(message).saved == []
    else:
        assert memory.process(message).saved and by_tool() == "duplicate"
    assert len(memory.recall(history=True)) == 1


@pytest.mark.parametrize(
    ("arguments", "shape"),
    [
        ({"entity_id": None}, "entity_resolve("),
        ({"entity_id": "Sarah"}, "entity_resolve("),
        ({"tags": "a,b"}, 'tags=["work", "project-x"]'),
        ({"tags": '["a"]'}, 'tags=["work", "project-x"]'),
        ({"tags": [1]}, 'tags=["work", "project-x"]'),
        ({"tags": ["x" * 51]}, "at most 50"),
        ({"permanence": "forever"}, 'permanence="stable"'),
        ({"importance": "7"}, "importance=7.0"),
        ({"importance": 11}, "importance=7.0"),
        ({"importance": float("nan")}, "importance=7.0"),
        ({"importance": True}, "importance=7.0"),
        ({"predicate": ["likes"]}, "food_allergy"),
        ({"content": " "}, "content must be a string"),
    ],
)
def test_a_wrong_shape_is_shown_the_right_one(memory, tools, sarah, arguments, shape):
    fact = {"subject": "Sarah", "predicate": "likes", "content": "jazz", "entity_id": sarah}
    with pytest.raises(InputError) as error:
        tools.memory_store_fact(**fact | arguments)
    assert shape in str(error.value) and memory.recall() == []


@pytest.mark.parametrize(
    ("name", "arguments", "cause"),
    [
        ("memory_search", {"query": "x", "types": "facts"}, 'types=["fact"]'),
        ("memory_search", {"query": "x", "types": ["facts"]}, 'types=["fact"]'),
        ("memory_search", {"qeury": "x"}, "did you mean 'query'"),
        ("memory_search", {"query": "x", "user_id": "other"}, "no argument 'user_id'"),
        ("memory_search", {"query": None}, "needs query"),
        ("memory_search", '{"query": ', "JSON object"),
        ("entity_resolve", {"name": "x", "entity_type": "place"}, 'entity_type="person"'),
        ("entity_resolve", {"name": "x", "context_hints": "food"}, '"domain_scores"'),
        ("entity_resolve", {"name": "x", "context_hints": {"domain_scores": {"a": "high"}}}, '"domain_scores"'),
        ("entity_create", {"name": "x", "aliases": "y"}, "aliases=["),
        ("schemas", {}, "unknown tool"),
    ],
)
def test_a_bad_call_names_its_cause(tools, name, arguments, cause):
    with pytest.raises(InputError) as error:
        tools.call(name, arguments)
    assert cause in str(error.value)


def test_the_schemas_agree_with_the_signatures(tools):
    schemas = json.loads(json.dumps(tools.schemas()))
    assert len(schemas) == 5
    for schema in schemas:
        signature = inspect.signature(getattr(tools, schema["name"])).parameters
        assert list(schema["parameters"]["properties"]) == list(signature)
        assert schema["parameters"]["required"] == [name for name, p in signature.items() if p.default is p.empty]
        assert 20 < len(schema["description"]) < 1024
    assert tools.call("memory_search", '{"query": "x", "limit": null}') == []


def test_hints_move_scores(memory, tools):
    memory.process("Sarah Lee is allergic to shellfish")
    kim = tools.entity_create("Sarah Kim")["entity_id"]
    assert scores(tools, "Sarah") == {"Sarah Lee": 70, "Sarah Kim": 70}
    assert scores(tools, "Sarah", topic="shellfish, allergy") == {"Sarah Lee": 95, "Sarah Kim": 70}
    assert scores(tools, "Sarah", domain_scores={kim: 50}) == {"Sarah Kim": 100, "Sarah Lee": 50}
    assert scores(tools, "Omar", domain_scores={kim: 100}, topic="shellfish") == {}


def test_creating_twice_gives_one_person(tools, sarah):
    assert tools.entity_create("sarah") == {"entity_id": sarah, "name": "Sarah", "created": False, "warnings": []}


def test_an_id_belongs_to_one_user(memory, sarah):
    with pytest.raises(InputError, match="nobody has that entity_id"):
        memory.tools(user_id="other").memory_store_fact("Sarah", "likes", "jazz", sarah)


def test_the_id_decides_whom_a_fact_is_about(tools, sarah):
    (saved,) = tools.memory_store_fact("me", "employer", "Nokia", sarah)["saved"]
    assert (saved["kind"], saved["slots"]["subject"]) == ("fact", "Sarah")


def test_permanence_and_due_dates_set_the_expiry(memory, tools, sarah):
    now = datetime.now(UTC)
    tools.memory_store_fact("Sarah", "location", "Rome", sarah, permanence="volatile")
    tools.memory_store_fact("Sarah", "food_allergy", "sesame", sarah)
    (reminder,) = tools.memory_store_fact("me", "reminder", "call the bank tomorrow")["saved"]
    assert reminder["slots"]["due"] == str(datetime.fromisoformat(reminder["created"]).date() + timedelta(days=1))
    assert [kept.slots["content"] for kept in memory.recall(at=now + timedelta(days=400))] == ["sesame"]


def test_a_conflict_is_asked_and_the_chat_answers_it(memory, tools):
    tools.memory_store_fact("me", "birthday", "14 March")
    asked = tools.memory_store_fact("me", "birthday", "2 June")
    assert asked["status"] == "asked" and "2 June" in asked["question"]
    assert memory.process("the second").saved[0].slots["content"] == "2 June"


def test_a_rule_is_saved_once(memory, tools):
    (saved,) = tools.update_explicit_memory("Never suggest crypto", why="I lost money")["saved"]
    assert saved["slots"] == {"rule": "Never suggest crypto", "why": "I lost money"}
    assert saved["path"] == "memory/rules/feedback/never-suggest-crypto.md"
    assert memory.process("From now on, never suggest crypto").saved == []


@pytest.mark.parametrize(
    ("rule", "kind"),
    [("Always reply in Danish", "language_preference"), ("Reply in Danish and cite your sources", "rule")],
)
def test_a_rule_that_only_sets_the_language_is_that_preference(tools, rule, kind):
    assert [saved["kind"] for saved in tools.update_explicit_memory(rule)["saved"]] == [kind]


def test_a_secret_gets_in_by_no_argument(memory, tools):
    results = [
        tools.memory_store_fact("me", "note", f"card {CARD}"),
        tools.memory_store_fact("me", "note", "my password is hunter2!x"),
        tools.memory_store_fact("me", "name", "my password is hunter2!x"),
        tools.memory_store_fact("me", "likes", "jazz", tags=[CARD]),
        tools.memory_store_fact("me", "likes", "jazz", tags=["AKIAIOSFODNN7EXAMPLE"]),
        tools.update_explicit_memory("Pay on time", why=f"card {CARD}"),
        tools.entity_create(f"Bo {CARD}"),
        tools.entity_create("Bo", aliases=[CARD, "Bobo"]),
    ]
    assert all("secret" in result["warnings"][0] for result in results)
    assert not any(part in json.dumps([results, memory.export()]).lower() for part in ("4111", "hunter2", "akia"))
    assert scores(tools, "Bobo") == {"Bo": 90}


def test_exclude_holds(tmp_path):
    memory = Interceptor(tmp_path, exclude=["health", "third_party"])
    tools = memory.tools()
    assert tools.entity_create("Sarah", aliases=["Sass"])["entity_id"] is None
    assert tools.memory_store_fact("me", "condition", "asthma")["warnings"] == ["Not stored: excluded: health"]
    assert tools.memory_store_fact("me", "note", "takes pills", tags=["health"])["status"] == "refused"
    assert memory.export()["files"] == {}


@pytest.mark.parametrize("stage", ["validate", "target", "dedupe"])
def test_steps_hold(tmp_path, stage):
    def censor(candidate):
        if "Voldemort" in str(candidate.slots):
            return Refusal("not to be named")
        return replace(candidate, slots={slot: text.replace(" Riddle", "") for slot, text in candidate.slots.items()})

    memory = Interceptor(tmp_path, steps={stage: [censor]})
    tools = memory.tools()
    refused = tools.memory_store_fact("me", "dislikes", "Voldemort")
    assert (refused["status"], refused["warnings"]) == ("refused", ["Not stored: censor: not to be named"])
    assert tools.entity_create("Voldemort")["entity_id"] is None
    assert tools.entity_create("Tom Riddle", aliases=["Voldemort"])["name"] == "Tom"
    assert "Voldemort" not in str(memory.export()) and "Riddle" not in str(memory.export())
