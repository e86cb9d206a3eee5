"""Loads the ASGI middleware on loopback, checks that no memory is lost or mixed up, and prints the latency it adds.

The server is uvicorn in a process of its own, with a stand-in model that answers at once with its system prompt.
The same requests go to it with and without the middleware. Every second request is streamed.

    python benchmarks/asgi_load.py [--users 50] [--requests 2000] [--store URL]
"""

import argparse
import asyncio
import json
import multiprocessing
import re
import socket
import statistics
import sys
import time
from tempfile import TemporaryDirectory
from uuid import uuid4

import httpx
import uvicorn
from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse, StreamingResponse

from noteret import Interceptor
from noteret.adapters.asgi import MemoryMiddleware

CHATTER = ("What should I cook tonight?", "How much did I spend last month?", "Thanks, that helps")
STATEMENT_EVERY = 3
MERCHANT = re.compile(r"Shop(\d+)x\d+")


async def complete(request: Request):
    body = await request.json()
    text = "".join(message["content"] for message in body["messages"] if message["role"] == "system") + "Hello"
    if not body["stream"]:
        return JSONResponse({"choices": [{"index": 0, "message": {"content": text}, "finish_reason": "stop"}]})

    async def events():
        for delta, finish in (({"content": text}, None), ({}, "stop")):
            yield f"data: {json.dumps({'choices': [{'index': 0, 'delta': delta, 'finish_reason': finish}]})}\n\n"
        yield "data: [DONE]\n\n"

    return StreamingResponse(events(), media_type="text/event-stream")


def serve(listener, store):
    app = FastAPI()
    app.post("/v1/chat/completions")(complete)
    app.post("/bare")(complete)  # The middleware passes other routes by.
    app = MemoryMiddleware(app, Interceptor(store), user_id=lambda scope: dict(scope["headers"])[b"x-user"].decode())
    uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_keep_alive=600)).run([listener])


def reply_of(response):
    response.raise_for_status()
    if response.headers["content-type"] == "application/json":
        return response.json()["choices"][0]["message"]["content"]
    chunks = [json.loads(line[5:]) for line in response.text.splitlines() if line.startswith("data: {")]
    return "".join(chunk["choices"][0]["delta"].get("content", "") for chunk in chunks)


class User:
    def __init__(self, number, turns):
        self.id, self.number, self.turns = f"load-{uuid4().hex}", number, turns
        self.stated, self.faults = set(), []

    async def talk(self, url, with_memory):
        """Returns each request's time in milliseconds."""
        history, times = [], []
        async with httpx.AsyncClient(headers={"x-user": self.id}, timeout=600, trust_env=False, verify=False) as client:
            for turn in range(self.turns):
                merchant = None if turn % STATEMENT_EVERY else f"Shop{self.number}x{turn}"
                text = f"{merchant} is a subscription" if merchant else CHATTER[turn // 2 % len(CHATTER)]
                history.append({"role": "user", "content": text})
                start = time.perf_counter()
                response = await client.post(url, json={"messages": history, "stream": bool(turn % 2)})
                times.append((time.perf_counter() - start) * 1000)
                if with_memory:
                    self.check(reply_of(response), merchant)
                history.append({"role": "assistant", "content": "Hello"})
        return times

    def check(self, reply, merchant):
        confirmation, _, context = reply.partition("<noteret-memory>")
        if merchant:
            self.stated.add(merchant)
        if bool(confirmation) != bool(merchant):
            self.faults.append(f"user {self.number} got a confirmation too many or too few")
        if merchant and merchant not in context:
            self.faults.append(f"{merchant} is missing from the context")
        if not context:
            self.faults.append(f"user {self.number} got no context")
        if set(MERCHANT.findall(reply)) - {str(self.number)}:
            self.faults.append(f"user {self.number} saw another user's memory")


async def measure(base, users):
    figures = []
    for path, with_memory in (("/bare", False), ("/v1/chat/completions", True)):
        times = await asyncio.gather(*(user.talk(base + path, with_memory) for user in users))
        cuts = statistics.quantiles([t for each in times for t in each], n=100, method="inclusive")
        figures.append([cuts[49], cuts[94], cuts[98]])
    print(f"\n{len(users)} at once, {sum(user.turns for user in users):,} requests")
    print(f"{'ms':<12}{'p50':>9}{'p95':>9}{'p99':>9}")
    added = [loaded - bare for bare, loaded in zip(*figures, strict=True)]
    for name, row in zip(("without", "with", "added"), (*figures, added), strict=True):
        print(f"{name:<12}" + "".join(f"{value:9.1f}" for value in row))


def run(store, user_count, request_count):
    users = [User(number, len(range(number, request_count, user_count))) for number in range(user_count)]
    alone = User(user_count, max(2, users[0].turns))
    with socket.create_server(("127.0.0.1", 0), backlog=2048) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        base = f"http://127.0.0.1:{listener.getsockname()[1]}"
        server = multiprocessing.get_context("spawn").Process(target=serve, args=(listener, store))
        server.start()
    try:
        httpx.get(base, timeout=600, trust_env=False)  # Answered once the server has warmed up.
        asyncio.run(measure(base, [alone]))
        asyncio.run(measure(base, users))
    finally:
        server.terminate()
        server.join()
    faults = []
    with Interceptor(store) as memory:
        for user in (alone, *users):
            held = sorted(str(found.slots.get("merchant")) for found in memory.recall(user_id=user.id, history=True))
            faults += user.faults + [f"user {user.number} has the wrong memories"] * (held != sorted(user.stated))
            memory.erase(user_id=user.id)
    print(f"\n{sum(len(user.stated) for user in (alone, *users)):,} memories stated; {len(faults)} faults")
    print(*faults[:20], sep="\n", end="\n" * bool(faults))
    return 1 if faults else 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--users", type=int, default=50)
    parser.add_argument("--requests", type=int, default=2000)
    parser.add_argument("--store", help="a folder or a postgresql:// URL; default: a temporary folder")
    options = parser.parse_args()
    if not 0 < options.users <= options.requests or options.requests < 2:
        parser.error("give at least one user, and at least two requests and one for each user")
    with TemporaryDirectory() as folder:
        sys.exit(run(options.store or folder, options.users, options.requests))
