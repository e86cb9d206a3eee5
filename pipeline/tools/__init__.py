"""Memory as functions for a function-calling model."""

from .functions import Tools

__all__ = ["Tools"]
