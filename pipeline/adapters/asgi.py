"""Memory for any ASGI application that serves OpenAI-compatible chat completions. It needs no library."""

from __future__ import annotations

from asyncio import to_thread
from collections import deque
from collections.abc import Awaitable, Callable, Mapping, MutableMapping
from inspect import isawaitable
from typing import Any, NamedTuple

from ..errors import InputError
from ..interceptor import Interceptor
from ..wrapping.companion import Companion, surviving
from ..wrapping.messages import read_messages, with_context
from ..wrapping.notice import Notice
from .completions import EventStream, completion_with, encode, parse, wants_prose

__all__ = ["MemoryMiddleware"]

Scope = MutableMapping[str, Any]
Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

_JSON, _EVENTS = b"application/json", b"text/event-stream"
_ABOUT_THE_BYTES = (b"content-length", b"transfer-encoding", b"etag", b"content-md5", b"content-digest", b"digest")


class _Turn(NamedTuple):
    body: bytes
    notice: Notice
    key: bytes


class MemoryMiddleware:
    """Learns from each POST to `…/chat/completions`, adds the context to it and the confirmation to its response.

    `user_id(scope)`, sync or async, names the user by the host's own authentication. A request for which it gives
    None, or whose body is over `max_body_bytes`, reaches the application untouched.
    """

    def __init__(
        self,
        app: Callable[[Scope, Receive, Send], Awaitable[None]],
        memory: Interceptor,
        user_id: Callable[[Scope], Awaitable[str | None] | str | None],
        *,
        max_body_bytes: int = 16 * 1024 * 1024,
    ) -> None:
        if not callable(user_id):
            raise InputError("user_id must be a function that takes the ASGI scope and returns the user's id or None")
        if not isinstance(max_body_bytes, int) or max_body_bytes < 1:
            raise InputError(f"max_body_bytes must be a positive whole number, not {max_body_bytes!r}")
        self.app = app
        self._companion, self._user_id, self._limit = Companion(memory), user_id, max_body_bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await to_thread(self._companion.warm_up)
        if _is_chat(scope) and (user := await self._user(scope)):
            await self._chat(user, scope, receive, send)
        else:
            await self.app(scope, receive, send)

    async def _chat(self, user: str, scope: Scope, receive: Receive, send: Send) -> None:
        request = _Request(receive)
        body = await request.read(self._limit)
        turn = await to_thread(self._begin, user, body) if body else None
        if turn is None:
            await self.app(scope, request.receive, send)
            return
        request.replace(turn.body)
        headers = _headers(scope, length=len(turn.body))
        if turn.notice:  # A compressed response could not be added to.
            headers = [*(h for h in headers if h[0].lower() != b"accept-encoding"), (b"accept-encoding", b"identity")]
        response = _Response(send, turn.notice, self._limit)
        # Changed in place, since outer middleware reads what the router adds to the scope.
        original, scope["headers"] = scope["headers"], headers
        try:
            await self.app(scope, request.receive, response.send)
        finally:
            scope["headers"] = original
        if response.is_whole:
            self._companion.turns.answered(user, turn.key)

    async def _user(self, scope: Scope) -> str | None:
        with surviving("user_id"):
            found = self._user_id(scope)
            user = await found if isawaitable(found) else found
            return None if user is None or user == "" else self._companion.user(user)
        return None

    def _begin(self, user: str, body: bytes) -> _Turn | None:
        with surviving("request"):
            request = parse(body) or {}
            messages = request.get("messages")
            if not (isinstance(messages, list) and messages and all(isinstance(m, dict) for m in messages)):
                return None
            said = read_messages(messages)
            notice = self._companion.learn(user, said).notice
            # Many models' chat templates refuse a second system message.
            informed = with_context(messages, self._companion.context(user, said), merge=True)
            if informed != messages:
                body = encode({**request, "messages": informed})
            return _Turn(body, notice if wants_prose(request) else Notice(), said.key() if said else b"")
        return None


def _is_chat(scope: Scope) -> bool:
    if scope["type"] != "http" or scope["method"] != "POST":
        return False
    # Another site can make a browser post a form with its cookies, but not with this content type.
    return scope["path"].rstrip("/").endswith("/chat/completions") and _plain_type(scope) == _JSON


def _plain_type(message: Mapping[str, Any]) -> bytes | None:
    """The media type, unless the body is compressed."""
    headers: dict[bytes, bytes] = {name.lower(): value.lower() for name, value in message.get("headers", ())}
    if headers.get(b"content-encoding", b"identity") != b"identity":
        return None
    return headers.get(b"content-type", b"").partition(b";")[0].strip()


def _headers(message: Mapping[str, Any], length: int | None = None) -> list[tuple[bytes, bytes]]:
    """The headers for a changed body."""
    kept = [(name, value) for name, value in message.get("headers", ()) if name.lower() not in _ABOUT_THE_BYTES]
    return kept if length is None else [*kept, (b"content-length", b"%d" % length)]


class _Request:
    """Reads a request's body ahead of the application, and hands it on."""

    def __init__(self, receive: Receive) -> None:
        self._receive = receive
        self._read: deque[Message] = deque()

    async def read(self, limit: int) -> bytes | None:
        """None if it is over the limit or the client left."""
        size = 0
        while True:
            self._read.append(message := await self._receive())
            size += len(message.get("body", b""))
            if message["type"] != "http.request" or size > limit:
                return None
            if not message.get("more_body"):
                return b"".join(part.get("body", b"") for part in self._read)

    def replace(self, body: bytes) -> None:
        self._read = deque([{"type": "http.request", "body": body, "more_body": False}])

    async def receive(self) -> Message:
        return self._read.popleft() if self._read else await self._receive()


class _Response:
    """Passes a response on, with the notice in it if it is a successful completion."""

    def __init__(self, send: Send, notice: Notice, limit: int) -> None:
        self._send, self._notice, self._limit = send, notice, limit
        self._events: EventStream | None = None
        self._held_start: Message | None = None
        self._held_body = bytearray()
        self._succeeded = self.is_whole = False

    async def send(self, message: Message) -> None:
        is_body, more = message["type"] == "http.response.body", message.get("more_body", False)
        if message["type"] == "http.response.start":
            await self._start(message)
        elif self._held_start:
            await self._collect(self._held_start, message, is_body, more)
        elif self._events and is_body:
            await self._send({**message, "body": self._events.feed(message.get("body", b""), more)})
        else:
            await self._send(message)
        self.is_whole |= self._succeeded and is_body and not more

    async def _start(self, start: Message) -> None:
        self._succeeded = start["status"] == 200
        start = {**start, "headers": list(start.get("headers", ()))}
        media_type = _plain_type(start) if self._succeeded and self._notice else None
        if media_type == _JSON:
            self._held_start = start
            return
        if media_type == _EVENTS:
            self._events, start["headers"] = EventStream(self._notice, self._limit), _headers(start)
        await self._send(start)

    async def _collect(self, start: Message, message: Message, is_body: bool, more: bool) -> None:
        self._held_body += message.get("body", b"")
        fits = is_body and len(self._held_body) <= self._limit
        if fits and more:
            return
        self._held_start, body = None, bytes(self._held_body)
        if fits and (changed := completion_with(self._notice, body)) != body:
            start["headers"], body = _headers(start, len(changed)), changed
        await self._send(start)
        await self._send({**message, "body": body} if is_body else message)
