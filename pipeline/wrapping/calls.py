"""Reads a call to a wrapped function by that function's signature, and adds the context to it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from inspect import Parameter, signature
from typing import Any

from ..errors import InputError
from .messages import Utterance, followed_by, read_messages, with_context

_OF_THE_TURN = ("previous", "about", "source", "at")
_VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


class Parameters:
    """What a bot's signature says, worked out once."""

    def __init__(self, fn: Callable[..., Any]) -> None:
        try:
            self.signature = signature(fn)
        except (TypeError, ValueError):
            raise InputError(f"wrap needs a function with a signature, not {type(fn).__name__}") from None
        parameters = list(self.signature.parameters.values())
        if parameters and parameters[0].name in ("self", "cls"):  # A method, wrapped in its class.
            del parameters[0]
        if not parameters or parameters[0].kind is Parameter.VAR_KEYWORD:
            raise InputError("wrap needs a function whose first argument is the message")
        self.message = parameters[0]
        self.named = {parameter.name for parameter in parameters[1:] if parameter.kind not in _VARIADIC}
        self.keywords = next((p.name for p in parameters if p.kind is Parameter.VAR_KEYWORD), None)
        self.for_memory_only = () if self.keywords else tuple({"user_id", *_OF_THE_TURN} - self.named)


class Call:
    def __init__(self, parameters: Parameters, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        self._parameters = parameters
        values = {name: kwargs.pop(name) for name in parameters.for_memory_only if name in kwargs}
        self._bound = bound = parameters.signature.bind_partial(*args, **kwargs)
        self._own_context = bound.arguments.get("context")
        bound.apply_defaults()
        if "context" in parameters.named:
            bound.arguments.setdefault("context", "")
        parameters.signature.bind(*bound.args, **bound.kwargs)  # A call that cannot be made teaches nothing.
        values |= {name: bound.arguments[name] for name in parameters.named}
        values |= bound.arguments[parameters.keywords] if parameters.keywords else {}
        self.user_id = values.get("user_id")
        self._of_the_turn = {name: values[name] for name in _OF_THE_TURN if values.get(name) is not None}
        first = bound.arguments[parameters.message.name]
        self._is_variadic = parameters.message.kind is Parameter.VAR_POSITIONAL
        self._message: Any = next(iter(first), None) if self._is_variadic else first
        if not isinstance(self._message, str | list | tuple):
            raise InputError(f"the message must be a string or a list of messages, not {type(self._message).__name__}")

    def utterance(self) -> Utterance | None:
        said = Utterance(self._message) if isinstance(self._message, str) else read_messages(self._message)
        return said and replace(said, **self._of_the_turn)

    @property
    def takes_context(self) -> bool:
        if not isinstance(self._message, str):
            return True
        # A framework's own `context` object is none of our business.
        return "context" in self._parameters.named and isinstance(self._own_context, str | None)

    def add_context(self, context: str) -> None:
        arguments, name = self._bound.arguments, self._parameters.message.name
        if isinstance(self._message, str):
            arguments["context"] = followed_by(self._own_context or "", context)
        else:
            messages = with_context(self._message, context)
            arguments[name] = (messages, *arguments[name][1:]) if self._is_variadic else messages

    def make(self, fn: Callable[..., Any]) -> Any:
        return fn(*self._bound.args, **self._bound.kwargs)
