"""The live branch of a chat in which messages were edited or answers regenerated."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any


class BrokenChatError(ValueError):
    """A chat does not have the shape of its format."""


def as_object(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def live_branch(nodes: Mapping[str, Any], leaf: object, parent_key: str) -> list[dict[str, Any]]:
    """The nodes from the root down to `leaf`."""
    if not isinstance(leaf, str) or leaf not in nodes:
        raise BrokenChatError("the chat does not say which of its branches is the current one")
    branch = []
    while isinstance(leaf, str) and leaf in nodes:
        branch.append(node := as_object(nodes[leaf]))
        if len(branch) > len(nodes):
            raise BrokenChatError("the chat's messages form a loop")
        leaf = node.get(parent_key)
    return branch[::-1]
