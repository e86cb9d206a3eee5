"""One user's memory as an MCP server, which `noteret mcp` runs over stdio."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Mapping
from importlib.metadata import version
from threading import Thread
from typing import Any

from ..errors import InputError, NoteretError, missing_extra
from ..interceptor import Interceptor
from ..model import Result, to_json
from ..text.cleaning import one_line
from ..wrapping.companion import Companion
from ..wrapping.messages import Utterance
from ..wrapping.turns import Turns

try:
    from mcp import types
    from mcp.server import Server
    from mcp.server.stdio import stdio_server
    from pydantic import BaseModel, ConfigDict, Field, ValidationError
except ImportError as error:
    raise missing_extra("mcp") from error

_INSTRUCTIONS = (
    "This is your memory of the user. Call get_context when a conversation starts. Pass each of the user's messages "
    "to process_message, and say its reply to the user word for word."
)


class _Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class _ProcessMessage(_Arguments):
    """Learns from one message of the user's: facts, rules, corrections, requests to forget, and answers to its own
    questions. Never pass your own words or a tool's. Say the reply, if there is one, to the user word for word."""

    text: str = Field(description="The user's message, word for word.")
    previous: str | None = Field(None, description="Your last message, word for word. Give it whenever there is one.")
    about: str | None = Field(None, description="The merchant under discussion, if any.")


class _GetContext(_Arguments):
    """Gives what is remembered of the user, their rules and preferences first. Empty if nothing is."""

    query: str | None = Field(None, description="The user's message, so that what bears on it comes first.")
    max_chars: int = Field(2000, ge=0, description="The most characters to give.")


class _Forget(_Arguments):
    """Deletes one memory with its history, for good. Use it only when the user asks for that."""

    memory_id: str = Field(description="The id that memory_search gave.")


_OWN_TOOLS: dict[str, type[_Arguments]] = {
    "process_message": _ProcessMessage,
    "get_context": _GetContext,
    "forget": _Forget,
}
_READING_ONLY = ("entity_resolve", "memory_search", "get_context")
_DELETING = ("process_message", "forget")


class _Toolbox:
    def __init__(self, memory: Interceptor, user: str | None) -> None:
        self._memory, self._user = memory, user
        self._tools, self._turns = memory.tools(user_id=user), Turns(memory)

    def listing(self) -> list[types.Tool]:
        shared = [(schema["name"], schema["description"], schema["parameters"]) for schema in self._tools.schemas()]
        return [_tool(*entry) for entry in (*shared, *(_described(*tool) for tool in _OWN_TOOLS.items()))]

    def call(self, name: str, given: Mapping[str, Any]) -> Any:
        if name not in (names := [tool.name for tool in self.listing()]):
            raise InputError(f"unknown tool; expected one of {', '.join(names)}")
        match _checked(name, given):
            case _ProcessMessage(text=text, previous=previous, about=about):
                return self._process(Utterance(text, previous, about, history=()))
            case _GetContext(query=query, max_chars=max_chars):
                return self._memory.context(user_id=self._user, query=query, max_chars=max_chars)
            case _Forget(memory_id=memory_id):
                return {"removed": self._memory.forget(memory_id, user_id=self._user)}
            case _:
                return self._tools.call(name, given)

    def _process(self, said: Utterance) -> dict[str, Any]:
        notice, result = self._turns.learn(self._user, said)
        self._turns.answered(self._user, said.key())
        result = result or Result()
        return {
            "reply": " ".join(filter(None, (notice.confirmation, notice.question))) or None,
            "question": notice.question or None,
            "saved": to_json(result.saved),
            "forgotten": len(result.forgotten),
            "warnings": result.warnings,
        }


def _described(name: str, arguments: type[_Arguments]) -> tuple[str, str, dict[str, Any]]:
    schema = arguments.model_json_schema()
    del schema["title"]
    return name, one_line(schema.pop("description", name)), schema


def _tool(name: str, description: str, schema: dict[str, Any]) -> types.Tool:
    hints = types.ToolAnnotations(
        read_only_hint=name in _READING_ONLY, destructive_hint=name in _DELETING, open_world_hint=False
    )
    return types.Tool(name=name, description=description, input_schema=schema, annotations=hints)


def _checked(name: str, given: Mapping[str, Any]) -> _Arguments | None:
    """None for a tool that checks its own arguments."""
    try:
        # Models often send null for an argument that they mean to leave out.
        present = {key: value for key, value in given.items() if value is not None}
        return _OWN_TOOLS[name].model_validate(present) if name in _OWN_TOOLS else None
    except ValidationError as error:
        # Pydantic's own wording quotes the input, which may be a secret.
        faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
        raise InputError(f"{name}: {'; '.join(faults)}") from None


def build_server(memory: Interceptor, user_id: str | None = None) -> Server[Any]:
    toolbox = _Toolbox(memory, user_id)

    async def list_tools(_context: object, _params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=toolbox.listing())

    async def call_tool(_context: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            value = await asyncio.to_thread(toolbox.call, params.name, params.arguments or {})
        except NoteretError as error:
            return types.CallToolResult(content=[types.TextContent(text=str(error))], is_error=True)
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        return types.CallToolResult(content=[types.TextContent(text=text)])

    return Server(
        "noteret",
        version=version("noteret"),
        instructions=_INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


def serve(memory: Interceptor, user_id: str | None) -> None:
    """Runs over standard input and output until the client closes them."""

    async def run(server: Server[Any]) -> None:
        async with stdio_server() as (reading, writing):
            await server.run(reading, writing, server.create_initialization_options())

    # A client gives a server only so long to answer its greeting, and the user has yet to type.
    Thread(target=Companion(memory).warm_up, daemon=True).start()
    asyncio.run(run(build_server(memory, user_id)))
