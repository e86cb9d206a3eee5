"""A limit on the processor time that all the regex searches in one message may take together.

Each search is bounded, but a long message that repeats a trigger can set off thousands of slow ones.
"""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from time import thread_time
from typing import TypeVar

# Ordinary text of any length takes under half of the sum.
LEAST_SECONDS, SECONDS_A_CHARACTER = 10.0, 0.0003
_TOO_SHORT_TO_TIME = 200  # characters; reading the clock would slow the usual message
_T = TypeVar("_T")


class OutOfTime(Exception):
    """The message has used up its allowance."""


@dataclass
class _Allowance:
    seconds: float


_current: ContextVar[_Allowance | None] = ContextVar("allowance", default=None)


def within_allowance(work: Callable[[_T], None], argument: _T, message_length: int) -> None:
    if message_length <= _TOO_SHORT_TO_TIME:
        return work(argument)
    token = _current.set(_Allowance(LEAST_SECONDS + SECONDS_A_CHARACTER * message_length))
    try:
        return work(argument)
    finally:
        _current.reset(token)


def counted(search: Callable[[str, int], _T], text: str, start: int) -> _T:
    """Only the search counts, on this thread's clock: loading, compiling and a busy machine cost a message nothing."""
    if (allowance := _current.get()) is None:
        return search(text, start)
    if allowance.seconds <= 0:
        raise OutOfTime
    began = thread_time()
    try:
        return search(text, start)
    finally:
        allowance.seconds -= thread_time() - began
