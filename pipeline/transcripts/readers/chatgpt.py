"""A chat in ChatGPT's conversations.json: a tree of messages under `mapping`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..records import Message
from ..words import fold
from .branches import BrokenChatError, as_object, live_branch
from .openai import spoken_text


def read_chat(chat: dict[str, Any], line: int, user_id: str | None) -> Iterator[Message]:
    nodes = chat["mapping"]
    if not isinstance(nodes, dict):
        raise BrokenChatError("the chat's mapping is not an object")
    if chat.get("is_do_not_remember") or not nodes:
        return
    stamp = chat.get("create_time")
    for node in live_branch(nodes, chat.get("current_node") or _only_leaf(nodes), "parent"):
        message = as_object(node.get("message"))
        stamp = message.get("create_time") or stamp
        if _is_shown(message):
            role = as_object(message.get("author")).get("role")
            yield Message(line, str(role), spoken_text(message["content"]), stamp, user_id)


def _only_leaf(nodes: dict[str, Any]) -> str | None:
    leaves = nodes.keys() - {str(as_object(node).get("parent")) for node in nodes.values()}
    return leaves.pop() if len(leaves) == 1 else None


def _is_shown(message: dict[str, Any]) -> bool:
    """Custom instructions, thoughts and calls to tools have ordinary roles, but are no part of the dialogue."""
    metadata = as_object(message.get("metadata"))
    return (
        fold(str(as_object(message.get("content")).get("content_type"))) in ("text", "multimodaltext")
        and fold(str(message.get("recipient") or "all")) == "all"
        and not metadata.get("is_visually_hidden_from_conversation")
        and not metadata.get("is_user_system_message")
    )
