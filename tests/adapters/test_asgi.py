"""The real openai client against FastAPI under uvicorn, with a script in place of the model."""

import asyncio
import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import httpx
import openai
import pytest
import uvicorn
from fastapi import FastAPI, Request
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import JSONResponse, StreamingResponse

from noteret import InputError
from noteret.adapters.asgi import MemoryMiddleware

NOTED = "Noted: you work at Maersk."
ASKED = "Earlier you said Maersk, now you say Lego. Which is correct?"
CALL = {"id": "c1", "type": "function", "function": {"name": "weather", "arguments": "{}"}}
ENVELOPE = {"id": "r1", "created": 1, "model": "m"}
LIMIT = 20_000


def user(text):
    return {"role": "user", "content": text}


def build_app(script):
    app = FastAPI()
    app.add_middleware(GZipMiddleware, minimum_size=1)

    async def events(message):
        calls = [{"index": 0, **call} for call in message.get("tool_calls", ())]
        deltas = [{"tool_calls": calls}] if calls else [{"content": "Hej"}, {"content": " på dig"}]
        for number, delta in enumerate([{"role": "assistant", "content": ""}, *deltas, {}]):
            if number == 2:
                await asyncio.to_thread(script.go_on.wait, 20)
            choice = {"index": 0, "delta": delta, "finish_reason": None if delta else "tool_calls" if calls else "stop"}
            yield f"data: {json.dumps({**ENVELOPE, 'object': 'chat.completion.chunk', 'choices': [choice]})}\n\n"
        yield "data: [DONE]\n\n"

    @app.post("/v1/chat/completions")
    @app.post("/v1/embeddings")
    async def complete(request: Request):
        script.bodies.append(body := await request.body())
        assert int(request.headers.get("content-length", len(body))) == len(body)
        step = script.steps.pop(0) if script.steps else {"content": "Hej på dig"}
        if isinstance(step, int):
            return JSONResponse({"error": {"message": "busy"}}, step, {"retry-after-ms": "1"})
        if b'"stream":true' in body.replace(b" ", b""):
            return StreamingResponse(events(step), media_type="text/event-stream")
        choice = {"index": 0, "message": {"role": "assistant", **step}, "finish_reason": "stop"}
        return JSONResponse({**ENVELOPE, "choices": [choice]}, headers={"etag": '"1"', "x-request-id": "7"})

    return app


async def user_of(scope):
    key = dict(scope["headers"]).get(b"authorization", b"").decode().removeprefix("Bearer ")
    if key == "broken":
        raise KeyError(key)
    return None if key == "anonymous" else key


@pytest.fixture(scope="module")
def server():
    host = SimpleNamespace(app=None)

    async def app(scope, receive, send):
        await host.app(scope, receive, send)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        running = uvicorn.Server(uvicorn.Config(app, lifespan="off", log_level="error"))
        thread = threading.Thread(target=running.run, args=([listener],))
        thread.start()
        host.url = f"http://127.0.0.1:{listener.getsockname()[1]}/v1"
        with httpx.Client(base_url=host.url, trust_env=False, timeout=30) as host.http:
            host.client = openai.OpenAI(base_url=host.url, api_key="anna", max_retries=0, timeout=30)
            yield host
        host.client.close()
        running.should_exit = True
        thread.join()


@pytest.fixture
def script(server, memory):
    script = SimpleNamespace(steps=[], bodies=[], go_on=threading.Event())
    script.go_on.set()
    server.app = MemoryMiddleware(build_app(script), memory, user_id=user_of, max_body_bytes=LIMIT)
    yield script
    script.go_on.set()


@pytest.fixture(params=["plain", "streamed"])
def chat(request, server, script):
    def chat(*messages, key="anna", retries=0, **more):
        completions = server.client.with_options(api_key=key, max_retries=retries).chat.completions
        if request.param == "plain":
            return completions.create(model="m", messages=messages, **more).choices[0].message
        with completions.stream(model="m", messages=messages, **more) as stream:
            return stream.get_final_completion().choices[0].message

    return chat


@pytest.fixture
def post(server, script):
    def post(body, path="/chat/completions", **headers):
        content = json.dumps(body).encode() if isinstance(body, dict) else body
        headers = {"authorization": "Bearer anna", "content-type": "application/json", **headers}
        return server.http.post(path, content=content, headers=headers)

    return post


def sent(script):
    return json.loads(script.bodies[-1])["messages"]


def test_it_confirms_asks_and_takes_the_answer(chat, memory):
    history, replies = [], []
    for text in ("Hello", "I work at Maersk", "I think I work at Lego", "Lego"):
        replies.append(chat(*history, user(text)).content)
        history += [user(text), {"role": "assistant", "content": replies[-1]}]
    assert replies[:3] == ["Hej på dig", f"{NOTED}\n\nHej på dig", f"Hej på dig\n\n{ASKED}"]
    assert [found.slots["company_name"] for found in memory.recall(user_id="anna")] == ["Lego"]


def test_the_context_joins_the_system_prompt_and_parts_stay(chat, script, memory):
    parts = [{"type": "text", "text": "I work at Maersk"}, {"type": "image_url", "image_url": {"url": "data:,"}}]
    chat({"role": "system", "content": "I live in Oslo"}, user(parts))
    context = memory.context(user_id="anna")
    assert "Maersk" in context and "Oslo" not in context
    assert sent(script) == [{"role": "system", "content": f"I live in Oslo\n\n{context}"}, user(parts)]


def test_the_body_never_chooses_the_user(chat, script, memory):
    memory.process("I work at Maersk", user_id="bo")
    chat(user("Where do I work?"), user="bo", extra_body={"user_id": "bo"})
    assert sent(script) == [user("Where do I work?")]


@pytest.mark.parametrize("key", ["anonymous", "broken"])
def test_a_request_with_no_user_goes_without_memory(chat, script, memory, processed, key):
    memory.remember("employer", {"company_name": "Lego"})
    assert chat(user("I work at Maersk"), key=key).content == "Hej på dig"
    assert (sent(script), processed) == ([user("I work at Maersk")], [])


def test_a_tool_call_is_intact_and_the_final_reply_confirms(chat, script, processed):
    script.steps = [{"content": None, "tool_calls": [CALL]}]
    message = chat(user("I work at Maersk"))
    assert (message.content or None, message.tool_calls[0].function.name) == (None, "weather")
    output = {"role": "tool", "tool_call_id": "c1", "content": "I live in Oslo"}
    message = chat(user("I work at Maersk"), {"role": "assistant", "tool_calls": [CALL]}, output)
    assert (message.content, processed) == (f"{NOTED}\n\nHej på dig", ["I work at Maersk"])


def test_json_mode_is_learned_from_but_not_added_to(chat, memory):
    assert chat(user("I work at Maersk"), response_format={"type": "json_object"}).content == "Hej på dig"
    assert len(memory.recall(user_id="anna")) == 1


def test_an_error_passes_and_the_clients_retry_is_the_same_turn(chat, script, processed):
    script.steps = [429, 500]
    with pytest.raises(openai.RateLimitError) as caught:
        chat(user("I work at Maersk"))
    assert caught.value.body == {"message": "busy"}
    assert (chat(user("I work at Maersk"), retries=1).content.startswith(NOTED), len(processed)) == (True, 1)


def test_a_retry_that_was_overtaken_does_not_undo_the_newer_turn(chat, script, memory):
    script.steps = [500]
    with pytest.raises(openai.InternalServerError):
        chat(user("I work at Maersk"))
    chat(user("I work at Lego"))
    assert chat(user("I work at Maersk")).content == "Hej på dig"
    assert [found.slots["company_name"] for found in memory.recall(user_id="anna")] == ["Lego"]


def test_the_chat_goes_on_when_the_store_fails(chat, break_store):
    break_store()
    assert chat(user("I work at Maersk")).content == "Hej på dig"


def test_a_stream_is_not_buffered_and_may_be_abandoned(server, script, processed):
    script.go_on.clear()
    for _ in range(2):
        create = server.client.with_options(timeout=10).chat.completions.create
        with create(model="m", messages=[user("I work at Maersk")], stream=True) as stream:
            assert next(filter(None, (chunk.choices[0].delta.content for chunk in stream))) == f"{NOTED}\n\nHej"
    assert processed == ["I work at Maersk"]


def test_headers_fit_the_body(post):
    changed, unchanged = (post({"messages": [user(text)]}) for text in ("I work at Maersk", "Hello"))
    assert int(changed.headers["content-length"]) == len(changed.content)
    assert (changed.headers["x-request-id"], "etag" in changed.headers) == ("7", False)
    assert (unchanged.headers["content-encoding"], unchanged.headers["etag"]) == ("gzip", '"1"')


STATEMENT = json.dumps({"messages": [user("I work at Maersk")]}).encode()


@pytest.mark.parametrize(
    ("body", "more"),
    [
        (STATEMENT, {"path": "/embeddings"}),
        (STATEMENT, {"content-type": "text/plain"}),
        (STATEMENT + b" " * LIMIT, {}),
        (STATEMENT[:-3], {}),
        (b"", {}),
        (b"\xff\xfe\x00", {}),
        (b"[" * 10_000, {}),
        (b'{"messages": "I work at Maersk"}', {}),
        (b'{"messages": [7]}', {}),
    ],
    ids=range(9),
)
def test_anything_else_arrives_byte_for_byte(post, script, processed, body, more):
    assert post(body, **more).json()["choices"][0]["message"]["content"] == "Hej på dig"
    assert (script.bodies, processed) == ([body], [])


def test_a_chunked_body_with_a_lone_surrogate_is_read(post, script):
    body = json.dumps({"messages": [user("I work at Maersk")], "user": "\ud800"}).encode()
    assert NOTED in post(iter([body[:9], body[9:]])).text
    assert json.loads(script.bodies[0])["user"] == "\ud800"


def test_a_slow_store_holds_up_no_other_request(post, memory, monkeypatch):
    entered, release, process = threading.Event(), threading.Event(), memory.process

    def slow(text, **more):
        if more["user_id"] == "anna":
            entered.set()
            release.wait(20)
        return process(text, **more)

    monkeypatch.setattr(memory, "process", slow)
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(post, STATEMENT)
        entered.wait(20)
        assert NOTED in post(STATEMENT, authorization="Bearer bo").text
        assert not waiting.done()
        release.set()
        assert NOTED in waiting.result().text


def test_it_warms_up_before_the_application_starts(memory, monkeypatch):
    order = []

    async def app(scope, receive, send):
        order.append(scope["type"])

    monkeypatch.setattr(memory, "warm_up", lambda: order.append("warm"))
    asyncio.run(MemoryMiddleware(app, memory, user_of)({"type": "lifespan"}, None, None))
    assert order == ["warm", "lifespan"]


def test_a_fixed_user_id_is_refused(memory):
    with pytest.raises(InputError, match="must be a function"):
        MemoryMiddleware(FastAPI(), memory, user_id="anna")


def test_user_number_zero_has_a_memory(memory):
    async def post():
        app = MemoryMiddleware(FastAPI(), memory, user_id=lambda scope: 0)
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://test") as client:
            await client.post("/v1/chat/completions", json={"messages": [user("I work at Maersk")]})

    asyncio.run(post())
    assert memory.users() == ["0"]
