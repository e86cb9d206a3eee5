import asyncio
import copy
import inspect
import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from functools import partial
from types import SimpleNamespace

import pytest

from noteret import InputError, Interceptor, StoreError
from noteret.wrapping import turns

NOTED = "Noted: you work at Maersk."
ASKED = "Earlier you said Maersk, now you say Lego. Which is correct?"


@pytest.fixture
def memory(tmp_path):
    return Interceptor(tmp_path / "store")


def user(text):
    return {"role": "user", "content": text}


def assistant(text, **more):
    return {"role": "assistant", "content": text, **more}


def known(memory, slot="company_name", **whose):
    return [found.slots[slot] for found in memory.recall(**whose) if slot in found.slots]


def returning(message, user_id=None):
    return "Hello there"


async def areturning(message, user_id=None):
    return "Hello there"


def yielding(message, user_id=None):
    yield from ("Hello", " there")


async def ayielding(message, user_id=None):
    yield "Hello"
    yield " there"


class AsyncBot:
    async def __call__(self, message, user_id=None):
        return "Hello there"


def text_of(reply):
    async def gather():
        value = await reply if inspect.isawaitable(reply) else reply
        return "".join([chunk async for chunk in value] if inspect.isasyncgen(value) else value)

    return asyncio.run(gather())


SORTS = [returning, areturning, yielding, ayielding]
INDIRECT = [AsyncBot(), partial(areturning), lambda m: areturning(m), lambda m: yielding(m), lambda m: ayielding(m)]


@pytest.mark.parametrize("fn", SORTS + INDIRECT)
def test_the_confirmation_goes_before_the_text_and_a_question_after_it(memory, fn):
    bot = memory.wrap(fn)
    assert text_of(bot("How are you?", user_id="anna")) == "Hello there"
    assert text_of(bot("I work at Maersk", user_id="anna")) == f"{NOTED}\n\nHello there"
    assert text_of(bot("I think I work at Lego", user_id="anna")) == f"Hello there\n\n{ASKED}"
    assert text_of(bot("Lego", user_id="anna")).startswith("Updated")
    assert (known(memory, user_id="anna"), known(memory)) == (["Lego"], [])


@pytest.mark.parametrize("fn", SORTS)
def test_the_wrapper_is_the_same_sort_of_function(memory, fn):
    bot = memory.wrap(fn)
    for sort in (inspect.iscoroutinefunction, inspect.isgeneratorfunction, inspect.isasyncgenfunction):
        assert sort(bot) == sort(fn)
    assert (bot.__name__, inspect.signature(bot)) == (fn.__name__, inspect.signature(fn))


@pytest.mark.parametrize("fn", [lambda message: None, lambda message: "", lambda message: iter([""])])
def test_a_silent_bot_still_confirms(memory, fn):
    assert "".join(memory.wrap(fn)("I work at Maersk")) == NOTED


def test_what_is_not_text_passes_through(memory):
    call = {"tool": "weather"}
    assert memory.wrap(lambda message: call)("I live in Oslo") is call
    chunks = memory.wrap(lambda message: iter([call, "Hi"]))("I work at Maersk")
    assert list(chunks) == [call, f"{NOTED}\n\n", "Hi"]


def test_arguments_are_bound_by_the_signature(memory):
    sent = datetime(2024, 5, 1, tzinfo=UTC)
    memory.wrap(lambda text, user_id, previous, source="sms", **more: "")("Maersk", "a", "Where do you work?", at=sent)
    (found,) = memory.recall(user_id="a")
    assert (found.slots["company_name"], found.source, found.created) == ("Maersk", "sms", sent)
    memory.wrap(lambda *args, **kwargs: "")("That is groceries, not dining", about="Netto", user_id="b")
    assert known(memory, "merchant", user_id="b") == ["Netto"]


def test_a_method_can_be_wrapped_in_its_class(memory):
    class Bot:
        @memory.wrap
        def chat(self, message):
            return "Hi"

    assert Bot().chat(message="I work at Maersk") == f"{NOTED}\n\nHi"


def test_a_callers_mistake_raises_and_teaches_nothing(tmp_path):
    memory = Interceptor(tmp_path, require_user=True)
    with pytest.raises(InputError, match="user_id"):
        memory.wrap(returning)("I work at Maersk")
    with pytest.raises(InputError, match="string or a list"):
        memory.wrap(returning)(7, "anna")
    with pytest.raises(TypeError, match="model"):
        memory.wrap(lambda message, model: "")("I work at Maersk", user_id="anna")
    for fn, on_result in [("bot", None), (lambda: "", None), (returning, "log"), (returning, areturning)]:
        with pytest.raises(InputError):
            memory.wrap(fn, on_result=on_result)
    assert memory.users() == []


def test_a_string_bot_gets_the_context_with_this_turn_in_it(memory):
    bot = memory.wrap(lambda message, context: context)
    assert bot("Hello") == ""
    assert bot("I work at Maersk") == f"{NOTED}\n\n{memory.context(query='I work at Maersk')}"
    assert bot("Hello", "Opening hours") == f"Opening hours\n\n{memory.context(query='Hello')}"
    assert bot("Hello", frameworks := object()) is frameworks


def test_previous_is_the_last_reply_to_the_same_user(memory):
    bot = memory.wrap(lambda message: "Where do you work?")
    bot("Hello", user_id="anna")
    bot("Maersk", user_id="bo")
    bot("Maersk", user_id="anna")
    assert (known(memory, user_id="anna"), known(memory, user_id="bo")) == (["Maersk"], [])


def test_a_question_after_a_long_reply_can_be_answered(memory):
    bot = memory.wrap(lambda message: "word " * 5000)
    for text in ("I work at Maersk", "I think I work at Lego", "Lego"):
        bot(text)
    assert known(memory) == ["Lego"]


def test_a_question_that_was_never_shown_is_not_answered(memory):
    memory.process("I work at Maersk")
    bot = memory.wrap(yielding)
    stream = bot("Forget everything")
    assert next(stream) == "Hello"
    stream.close()
    list(bot("yes"))
    assert known(memory) == ["Maersk"]


def test_a_list_gets_the_context_in_a_copy(memory):
    seen = []
    messages = [{"role": "system", "content": "Be kind."}, assistant("Where do you work?"), user("Maersk")]
    before = copy.deepcopy(messages)
    bot = memory.wrap(lambda messages: seen.append(messages) or "Hi")
    assert bot(messages) == f"{NOTED}\n\nHi"
    assert messages == before
    assert seen[0] == [before[0], {"role": "system", "content": memory.context(query="Maersk")}, *before[1:]]
    memory.erase()
    bot([*seen[0], assistant("Hi"), user("Hello")])
    assert seen[1] == [*before, assistant("Hi"), user("Hello")]


@pytest.mark.parametrize(
    "messages",
    [
        [],
        [{"role": "system", "content": "I work at Maersk"}, user("Hello")],
        [{"role": "developer", "content": "I work at Maersk"}],
        [assistant("I work at Maersk"), user("Hello")],
        [user("Hello"), assistant(None), {"role": "tool", "content": "I work at Maersk"}],
        [user([{"type": "tool_result", "content": "x"}, {"type": "text", "text": "I work at Maersk"}])],
        [user("<system-reminder>I work at Maersk</system-reminder> Hello")],
        [user("I work at Maersk"), assistant("Hi"), user("Hello")],
        [user("I work at Maersk"), assistant("Hi")],
        [None, 7, {}, user(None), user({"text": 1})],
    ],
)
def test_only_the_users_newest_words_teach(memory, messages):
    assert memory.wrap(returning)(messages) == "Hello there"
    assert memory.recall() == []


def test_parts_and_objects_are_read(memory):
    parts = [{"type": "image_url", "image_url": {"url": "data:,"}}, {"type": "text", "text": "Maersk"}]
    memory.wrap(returning)([SimpleNamespace(role="assistant", content="Where do you work?"), user(parts)])
    assert known(memory) == ["Maersk"]


def test_a_resent_turn_is_learned_once_and_confirmed_each_time(memory):
    results = []
    bot = memory.wrap(returning, on_result=results.append)
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(bot, [[user("I work at Maersk")]] * 4))
    replies.append(bot([user("I work at Maersk")] * 2))
    assert (set(replies), len(results)) == ({f"{NOTED}\n\nHello there"}, 1)


def test_a_retry_does_not_answer_its_own_question(memory):
    memory.process("I earn $4,000 a month")
    failures = [TimeoutError()]

    def flaky(message):
        if failures:
            raise failures.pop()
        return "Hi"

    bot = memory.wrap(flaky)
    with pytest.raises(TimeoutError):
        bot("I earn $400,000 a month")
    assert bot("I earn $400,000 a month").endswith("Which is correct?")
    assert known(memory, "amount") == [4000]
    bot("I earn $400,000 a month")
    assert known(memory, "amount") == [400000]


@pytest.mark.parametrize("shape", [str, lambda text: [user(text)]])
def test_the_same_words_sent_later_are_a_new_turn(memory, shape):
    bot = memory.wrap(returning)
    for city in ("Oslo", "Bergen", "Oslo"):
        assert city in bot(shape(f"I live in {city}"))
        assert known(memory, "location") == [city]
    memory.erase()
    bot(shape("I live in Oslo"))
    assert known(memory, "location") == ["Oslo"]


def test_an_opening_message_is_new_again_after_a_while(memory, monkeypatch):
    results = []
    bot = memory.wrap(returning, on_result=results.append)
    for now in (0, 60, 3600):
        monkeypatch.setattr(turns, "monotonic", lambda now=now: now)
        bot([user("I work at Maersk")])
    assert [len(result.saved) for result in results] == [1, 0]


def test_an_old_turn_that_is_resent_brings_nothing_back(memory):
    bot = memory.wrap(returning)
    old = [user("Hello"), assistant("Hi"), user("I work at Maersk")]
    bot([*old, assistant(bot(old)), user("Forget where I work")])
    assert (bot(old), memory.recall()) == ("Hello there", [])


def test_a_conversation_can_be_held_again(memory):
    bot = memory.wrap(lambda messages: "Where do you work?")
    for _ in range(2):
        memory.erase()
        bot([user("Hello"), assistant(bot([user("Hello")])), user("Maersk")])
        assert known(memory) == ["Maersk"]


def test_a_tool_loop_learns_once_and_confirms_once(memory):
    results = []
    bot = memory.wrap(returning, on_result=results.append)
    turn, output = [user("I work at Maersk")], {"role": "tool", "content": "I live in Oslo"}
    first = bot(turn)
    assert bot([*turn, assistant(None), output]) == first
    assert bot([*turn, assistant(first), output]) == "Hello there"
    assert (len(results), len(memory.recall())) == (1, 1)


def test_an_abandoned_stream_is_closed_and_its_memory_kept(memory):
    closed, results = [], []

    async def stream(message):
        try:
            yield "Hello"
        finally:
            closed.append(True)

    async def report(result):
        results.append(result)

    async def abandon():
        chunks = bot("I work at Maersk")
        await anext(chunks)
        await chunks.aclose()
        assert (closed, known(memory)) == ([True], ["Maersk"])

    bot = memory.wrap(stream, on_result=report)
    asyncio.run(abandon())
    assert (text_of(bot("I work at Maersk")), len(results)) == (f"{NOTED}\n\nHello", 1)


@pytest.mark.parametrize("fn", SORTS)
def test_the_bot_answers_when_the_store_fails_and_the_retry_is_learned(memory, fn, tmp_path, caplog):
    (blocker := tmp_path / "store" / "users").parent.mkdir(exist_ok=True)
    blocker.write_text("not a folder")
    with pytest.raises(StoreError):
        memory.process("I work at Maersk", user_id="anna")
    bot = memory.wrap(fn)
    with caplog.at_level(logging.ERROR, "noteret"):
        assert text_of(bot([user("I work at Maersk")], "anna")) == "Hello there"
    assert "StoreError" in caplog.text
    blocker.unlink()
    assert text_of(bot([user("I work at Maersk")], "anna")).startswith(NOTED)


def test_a_failing_step_or_callback_is_logged_without_the_users_words(tmp_path, caplog):
    def fail(value):
        raise RuntimeError(str(value))

    with caplog.at_level(logging.ERROR, "noteret"):
        assert Interceptor(tmp_path, steps={"validate": [fail]}).wrap(returning)("I work at Maersk") == "Hello there"
        assert Interceptor(tmp_path).wrap(returning, on_result=fail)("I work at Maersk").startswith(NOTED)
    assert (caplog.text.count("RuntimeError"), "Maersk" in caplog.text) == (2, False)


@pytest.mark.parametrize("fn", [areturning, ayielding])
def test_memory_works_off_the_event_loop(tmp_path, fn):
    threads = []
    memory = Interceptor(tmp_path, steps={"validate": [lambda found: threads.append(threading.get_ident()) or found]})
    text_of(memory.wrap(fn)("I work at Maersk"))
    assert threads and threading.get_ident() not in threads


def test_only_the_most_recent_users_are_held(memory, monkeypatch):
    monkeypatch.setattr(turns, "MOST_USERS", 2)
    bot = memory.wrap(lambda message: "Where do you work?")
    for name in "abc":
        bot("Hello", user_id=name)
    for name in "cba":
        bot("Maersk", user_id=name)
    assert sorted(memory.users()) == ["b", "c"]
