"""The official client against the server in this process. The example covers the command and stdio."""

import asyncio
import json

import pytest
from mcp import Client

from noteret.adapters.mcp import build_server


@pytest.fixture
def ask(memory):
    server = build_server(memory, "anna")

    async def ask(request):
        async with Client(server) as client:
            return await request(client)

    return lambda request: asyncio.run(ask(request))


@pytest.fixture
def call(ask):
    def call(tool, fails=False, **arguments):
        result = ask(lambda client: client.call_tool(tool, arguments))
        assert result.is_error == fails
        return result.content[0].text if fails or tool == "get_context" else json.loads(result.content[0].text)

    return call


def test_it_lists_eight_described_tools_and_none_takes_a_user(ask, memory):
    tools = ask(lambda client: client.list_tools()).tools
    shared = [schema["name"] for schema in memory.tools().schemas()]
    assert [tool.name for tool in tools] == [*shared, "process_message", "get_context", "forget"]
    assert len(tools) == 8
    assert all(tool.description and "user_id" not in tool.input_schema["properties"] for tool in tools)


def test_a_message_is_learned_once_found_and_forgotten(call, memory, processed):
    first, again = (call("process_message", text="Maersk", previous="Where do you work?", about=None) for _ in "12")
    assert first["reply"] == again["reply"] == "Noted: you work at Maersk."
    assert (len(first["saved"]), again["saved"], processed, memory.users()) == (1, [], ["Maersk"], ["anna"])
    assert call("get_context") == memory.context(user_id="anna") != ""
    (found,) = call("memory_search", query="Maersk")
    assert (call("forget", memory_id=found["id"]), call("get_context")) == ({"removed": 1}, "")
    assert call("process_message", text="Maersk", previous="Where do you work?")["saved"]


def test_a_question_is_answered_by_the_next_message(call):
    call("process_message", text="I work at Maersk")
    question = call("process_message", text="I think I work at Lego")["question"]
    assert call("process_message", text="Lego", previous=question)["saved"][0]["slots"] == {"company_name": "Lego"}


def test_people_and_rules_are_stored_for_the_servers_user(call, memory):
    entity_id = call("entity_create", name="Sarah Lund")["entity_id"]
    assert call("entity_resolve", name="Sarah")[0]["entity_id"] == entity_id
    call("memory_store_fact", subject="Sarah", predicate="food_allergy", content="shellfish", entity_id=entity_id)
    call("update_explicit_memory", rule="Run the tests before a commit")
    assert sorted(found.kind for found in memory.recall(user_id="anna")) == ["fact", "rule"]


def test_a_wrong_call_gets_an_error_that_says_why(call):
    assert "process_message" in call("remember", fails=True)
    assert "text: Field required" in call("process_message", fails=True)
    assert "user_id" in call("get_context", fails=True, user_id="bo")
    assert "hunter2" not in call("process_message", fails=True, text=["hunter2"])
    assert "entity_id" in call("memory_store_fact", fails=True, subject="Sarah", predicate="likes", content="tea")


def test_a_failing_store_is_an_error_and_the_server_goes_on(call, break_store):
    break_store()
    assert "Noted" not in call("process_message", fails=True, text="I work at Maersk")
    assert call("process_message", text="Hello")["reply"] is None
