"""Memory around a bot: `wrap`, and the handling of a chat turn that the adapters share with it."""

from .function import wrap

__all__ = ["wrap"]
