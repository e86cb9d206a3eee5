"""`wrap`: a function of the same sort as the bot, with memory around it."""

from __future__ import annotations

from asyncio import to_thread
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import aclosing
from functools import partial, wraps
from inspect import isasyncgenfunction, isawaitable, iscoroutinefunction, isgeneratorfunction
from typing import Any, TypeVar, cast

from ..errors import InputError
from ..model import Result
from .calls import Call, Parameters
from .companion import Companion, surviving
from .messages import Utterance
from .remembering import Remembering
from .reply import Reply

Bot = TypeVar("Bot", bound=Callable[..., Any])
OnResult = Callable[[Result], object]


def wrap(memory: Remembering, fn: Bot, on_result: OnResult | None = None) -> Bot:
    turn = _Wrapping(memory, Parameters(fn), on_result)

    def returning(*args: Any, **kwargs: Any) -> Any:
        call, reply = turn.begin(args, kwargs)
        return reply.of(call.make(fn))

    def yielding(*args: Any, **kwargs: Any) -> Iterator[Any]:
        call, reply = turn.begin(args, kwargs)
        yield from reply.stream(call.make(fn))

    async def areturning(*args: Any, **kwargs: Any) -> Any:
        call, reply = await turn.abegin(args, kwargs)
        return await reply.of(call.make(fn))

    async def ayielding(*args: Any, **kwargs: Any) -> AsyncIterator[Any]:
        call, reply = await turn.abegin(args, kwargs)
        async with aclosing(reply.astream(call.make(fn))) as chunks:
            async for chunk in chunks:
                yield chunk

    if on_result is not None and not callable(on_result):
        raise InputError(f"on_result must be a function, not {type(on_result).__name__}")
    wrapper: Callable[..., Any]
    if _is(isasyncgenfunction, fn):
        wrapper = ayielding
    elif _is(iscoroutinefunction, fn):
        wrapper = areturning
    elif on_result and _is(iscoroutinefunction, on_result):
        raise InputError("an async on_result needs an async bot")
    else:
        wrapper = yielding if _is(isgeneratorfunction, fn) else returning
    return cast(Bot, wraps(fn)(wrapper))


def _is(sort: Callable[[object], bool], fn: Callable[..., Any]) -> bool:
    return sort(fn) or sort(type(fn).__call__)


class _Wrapping:
    """All that happens before the bot runs."""

    def __init__(self, memory: Remembering, parameters: Parameters, on_result: OnResult | None) -> None:
        self._companion, self._parameters, self._on_result = Companion(memory), parameters, on_result

    def begin(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> tuple[Call, Reply]:
        call = Call(self._parameters, args, kwargs)
        reply, result = self._prepare(call)
        self._report(result)
        return call, reply

    async def abegin(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> tuple[Call, Reply]:
        call = Call(self._parameters, args, kwargs)
        reply, result = await to_thread(self._prepare, call)
        if isawaitable(reported := self._report(result)):
            with surviving("on_result"):
                await reported
        return call, reply

    def _prepare(self, call: Call) -> tuple[Reply, Result | None]:
        user, said = self._companion.user(call.user_id), call.utterance()
        notice, result = self._companion.learn(user, said)
        if call.takes_context:
            call.add_context(self._companion.context(user, said))
        return Reply(notice, partial(self._end, user, said)), result

    def _report(self, result: Result | None) -> object:
        with surviving("on_result"):
            if result and self._on_result:
                return self._on_result(result)
        return None

    def _end(self, user: str | None, said: Utterance | None, text: str, whole: bool) -> None:
        turns = self._companion.turns
        if said and whole:
            turns.answered(user, said.key())
        if said and said.history is None and (text or whole):
            turns.replied(user, text)
