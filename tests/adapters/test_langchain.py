import asyncio
from dataclasses import dataclass

import pytest
from langchain.agents import create_agent
from langchain.agents.structured_output import ProviderStrategy
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage
from langgraph.checkpoint.memory import InMemorySaver

from noteret import InputError, Interceptor
from noteret.adapters.langchain import MemoryMiddleware

NOTED = "Noted: you work at Maersk."
ASKED = "Earlier you said Maersk, now you say Lego. Which is correct?"
ANNA = {"user_id": "anna"}
THREAD = {"configurable": {"thread_id": "1"}}


@dataclass
class Context:
    user_id: str


class Model(GenericFakeChatModel):
    prompts: list = []  # noqa: RUF012

    def bind_tools(self, tools, **kwargs):
        return self

    def _generate(self, messages, *args, **kwargs):
        self.prompts.append(messages)
        return super()._generate(messages, *args, **kwargs)


def weather():
    """Tells the weather."""
    return "I live in Oslo"


def calling():
    return AIMessage("", tool_calls=[{"name": "weather", "args": {}, "id": "c1"}])


def build(memory, *replies, **options):
    model = Model(messages=iter([*replies, *["Hi there"] * 5]))
    return create_agent(model, [weather], middleware=[MemoryMiddleware(memory)], **options), model.prompts


def saying(text):
    return text and {"messages": [{"role": "user", "content": text}]}


@pytest.fixture(params=["sync", "async"])
def run(request):
    def run(agent, text, context=ANNA, config=THREAD):
        if request.param == "sync":
            return agent.invoke(saying(text), config, context=context)
        return asyncio.run(agent.ainvoke(saying(text), config, context=context))

    return run


def test_it_confirms_asks_and_takes_the_answer(run, memory):
    agent, prompts = build(memory, system_prompt="Be kind.", checkpointer=InMemorySaver(), context_schema=Context)
    for text in ("I work at Maersk", "I think I work at Lego", "Lego", "Thanks"):
        state = run(agent, text, Context("anna"))
    first, second, third, fourth = (message.text for message in state["messages"][1::2])
    assert (first, second, fourth) == (f"{NOTED}\n\nHi there", f"Hi there\n\n{ASKED}", "Hi there")
    assert third.startswith("Updated")
    assert prompts[-1][0].text == f"Be kind.\n\n{memory.context(user_id='anna')}"
    assert (list(state), len(state["messages"])) == (["messages"], 8)


def test_a_tool_loop_learns_once_and_not_from_the_tool(run, memory, processed):
    agent, prompts = build(memory, calling())
    _, call, _, reply = run(agent, "I work at Maersk")["messages"]
    assert (call.text, reply.text, processed) == ("", f"{NOTED}\n\nHi there", ["I work at Maersk"])
    assert ["Maersk" in prompt[0].text for prompt in prompts] == [True, True]


def test_a_run_that_is_resumed_elsewhere_still_confirms(run, memory, processed):
    saver = InMemorySaver()
    run(build(memory, calling(), checkpointer=saver, interrupt_before=["tools"])[0], "I work at Maersk")
    reply = run(build(memory, checkpointer=saver)[0], None)["messages"][-1]
    assert (reply.text, len(processed)) == (f"{NOTED}\n\nHi there", 1)


def test_a_retried_run_is_learned_once(run, memory, processed):
    agent, _ = build(memory)
    assert {run(agent, "I work at Maersk")["messages"][-1].text for _ in range(2)} == {f"{NOTED}\n\nHi there"}
    assert len(processed) == 1


def test_each_run_has_its_own_user_or_none(run, memory):
    agent, prompts = build(memory)
    run(agent, "I work at Maersk")
    run(agent, "I work at Lego", None)
    run(agent, "Hello", {"user_id": "bo"})
    run(agent, "I work at Vestas", {"customer": "carl"})
    assert [found.slots["company_name"] for found in memory.recall() + memory.recall(**ANNA)] == ["Lego", "Maersk"]
    assert [len(prompt) for prompt in prompts] == [2, 2, 1, 1]


def test_a_run_with_no_context_may_name_its_user_in_the_config(run, memory):
    agent, _ = build(memory)
    run(agent, "I work at Maersk", None, {"configurable": ANNA})
    run(agent, "I live in Leeds", None, {"configurable": {"user_id": None}})
    run(agent, "I am 34", {"user_id": "bo"}, {"configurable": ANNA})
    assert [len(memory.recall(user_id=user)) for user in ("anna", "bo", None)] == [1, 1, 0]


def test_require_user_refuses_a_run_with_no_context(run, tmp_path):
    with pytest.raises(InputError, match="user_id"):
        run(build(Interceptor(tmp_path, require_user=True))[0], "I work at Maersk", None)


def test_it_warms_up_when_it_is_made(memory, warmed):
    MemoryMiddleware(memory)
    assert warmed == [memory]


def test_structured_output_is_left_alone(run, memory):
    agent, _ = build(memory, '{"user_id": "x"}', response_format=ProviderStrategy(Context))
    state = run(agent, "I work at Maersk")
    assert (state["messages"][-1].text, len(memory.recall(**ANNA))) == ('{"user_id": "x"}', 1)


def test_the_agent_answers_when_the_store_fails(run, memory, break_store):
    break_store()
    assert run(build(memory)[0], "I work at Maersk")["messages"][-1].text == "Hi there"


def test_streamed_tokens_carry_the_notice(memory):
    agent, _ = build(memory)

    async def tokens(text):
        return [token.text async for token, _ in agent.astream(saying(text), context=ANNA, stream_mode="messages")]

    stream = agent.stream(saying("I work at Maersk"), context=ANNA, stream_mode="messages")
    assert "".join(token.text for token, _ in stream) == f"{NOTED}\n\nHi there"
    assert "".join(asyncio.run(tokens("I think I work at Lego"))) == f"Hi there\n\n{ASKED}"
