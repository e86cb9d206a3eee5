"""Memory for an agent made by LangChain's `create_agent`."""

from __future__ import annotations

import logging
from asyncio import to_thread
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import Annotated, Any, NotRequired, TypedDict
from uuid import uuid4

from ..errors import missing_extra
from ..interceptor import Interceptor
from ..log import log
from ..wrapping.companion import Companion, surviving
from ..wrapping.messages import Utterance, followed_by, last_turn, read_line
from ..wrapping.notice import Notice

try:
    from langchain.agents.middleware import AgentMiddleware, AgentState, ModelRequest, ModelResponse
    from langchain.agents.middleware.types import PrivateStateAttr
    from langchain_core.messages import AIMessage, AIMessageChunk, HumanMessage, SystemMessage
    from langgraph.config import get_config
    from langgraph.graph.message import push_message
    from langgraph.runtime import Runtime
except ImportError as error:
    raise missing_extra("langchain") from error

__all__ = ["MemoryMiddleware"]


class _Turn(TypedDict):
    """In the agent's state, so that a run which is resumed in another process still confirms and asks."""

    user: str | None
    key: bytes
    confirmation: str
    question: str


class _State(AgentState[Any]):
    noteret_turn: NotRequired[Annotated[_Turn | None, PrivateStateAttr]]


class MemoryMiddleware(AgentMiddleware[_State, Any]):
    """Learns from the message that starts a run, gives the model the context, and confirms in the final reply.

    The user is the `user_id` of the run's context, a key or an attribute, or else of its `configurable`. A run with
    neither is the store's default user; a run whose context names nobody goes without memory.
    """

    state_schema = _State

    def __init__(self, memory: Interceptor) -> None:
        super().__init__()
        self._companion = Companion(memory)
        self._companion.warm_up()

    def before_agent(self, state: _State, runtime: Runtime[Any]) -> dict[str, Any]:
        # Here and not at each model call: later in a run, tools and summarisers add "human" messages of their own.
        context = _context(runtime)
        user_id = context.get("user_id") if isinstance(context, Mapping) else getattr(context, "user_id", None)
        if context is not None and user_id in (None, ""):
            log(logging.WARNING, "the run's context has no user_id, so it goes without memory")
            return {"noteret_turn": None}
        user, said = self._companion.user(user_id), _utterance(state)
        notice, key = self._companion.learn(user, said).notice, said.key() if said else b""
        return {"noteret_turn": _Turn(user=user, key=key, confirmation=notice.confirmation, question=notice.question)}

    async def abefore_agent(self, state: _State, runtime: Runtime[Any]) -> dict[str, Any]:
        return await to_thread(self.before_agent, state, runtime)

    def wrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], ModelResponse[Any]]
    ) -> ModelResponse[Any]:
        informed, notice = self._inform(request)
        return self._confirm(request, notice, handler(informed))

    async def awrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]]
    ) -> ModelResponse[Any]:
        informed, notice = await to_thread(self._inform, request)
        return self._confirm(request, notice, await handler(informed))

    def _inform(self, request: ModelRequest[Any]) -> tuple[ModelRequest[Any], Notice]:
        if (turn := _turn(request)) is None:
            return request, Notice()
        said = _utterance(request.state)
        notice = Notice() if request.response_format else Notice(turn["confirmation"], turn["question"])
        if said and not said.since:
            _stream(notice.before)
        if context := self._companion.context(turn["user"], said):
            system = request.system_message or SystemMessage("")
            content = followed_by(system.content, context)
            request = request.override(system_message=system.model_copy(update={"content": content}))
        return request, notice.without(said.replies if said else ())

    def _confirm(self, request: ModelRequest[Any], notice: Notice, response: ModelResponse[Any]) -> ModelResponse[Any]:
        turn, reply = _turn(request), response.result[-1] if response.result else None
        if turn is None or not isinstance(reply, AIMessage) or reply.tool_calls or reply.invalid_tool_calls:
            return response
        self._companion.turns.answered(turn["user"], turn["key"])
        if not notice:
            return response
        _stream(notice.after)
        reply = reply.model_copy(update={"content": notice.around_content(reply.content)})
        return replace(response, result=[*response.result[:-1], reply])


def _context(runtime: Runtime[Any]) -> Any:
    """Older LangGraph programs name the user in the config. Passing over that would pool their users' memories."""
    if runtime.context is not None:
        return runtime.context
    configured = get_config().get("configurable", {})
    return configured if "user_id" in configured else None


def _turn(request: ModelRequest[Any]) -> _Turn | None:
    state: Mapping[str, Any] = request.state
    return state.get("noteret_turn")


def _utterance(state: AgentState[Any]) -> Utterance | None:
    def role(message: Any) -> str:
        if isinstance(message, HumanMessage | AIMessage):
            return "user" if isinstance(message, HumanMessage) else "assistant"
        return str(getattr(message, "role", message.type))

    return last_turn(read_line(role(message), message.content) for message in state["messages"])


def _stream(text: str) -> None:
    """With stream_mode="messages" the caller sees the model's tokens, and never the message that we complete."""
    if text:
        with surviving("stream"):
            push_message(AIMessageChunk(content=text, id=str(uuid4())), state_key=None)
