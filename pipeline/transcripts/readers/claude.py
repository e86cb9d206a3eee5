"""A chat in Claude's export: a list under `chat_messages`, which may branch."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..records import Message
from .branches import BrokenChatError, live_branch
from .openai import spoken_text

_PARENT = "parent_message_uuid"


def read_chat(chat: dict[str, Any], line: int, user_id: str | None) -> Iterator[Message]:
    messages = chat["chat_messages"] or []
    if not isinstance(messages, list) or not all(isinstance(message, dict) for message in messages):
        raise BrokenChatError("the chat's chat_messages is not a list of messages")
    nodes = {str(message.get("uuid")): message for message in messages}
    if any(message.get(_PARENT) and str(message[_PARENT]) in nodes for message in messages):
        # An edit or a retry is added at the end, so the last message is on the newest branch.
        messages = live_branch(nodes, chat.get("current_leaf_message_uuid") or messages[-1].get("uuid"), _PARENT)
    stamp = chat.get("created_at")
    for message in messages:
        stamp = message.get("created_at") or stamp
        speaker, blocks = str(message.get("sender")), message.get("content")
        text = spoken_text(blocks)
        # Beside an assistant's blocks, `text` also holds its thinking and stand-ins for its tool calls.
        if not text and not (blocks and speaker == "assistant"):
            text = spoken_text(message.get("text"))
        yield Message(line, speaker, text, stamp, user_id)
