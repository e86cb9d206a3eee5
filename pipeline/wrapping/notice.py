"""What noteret has to say in a turn, and where it goes in the bot's reply."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from ..model import Result

_BREAK = "\n\n"  # The bot may open with a heading or end with a code fence.


@dataclass(frozen=True, slots=True)
class Notice:
    confirmation: str = ""
    question: str = ""

    @classmethod
    def of(cls, result: Result) -> Self:
        question = result.question.text if result.question else ""
        return cls((result.reply or "").removesuffix(question).rstrip(), question)

    def __bool__(self) -> bool:
        return bool(self.confirmation or self.question)

    @property
    def before(self) -> str:
        return self.confirmation and self.confirmation + _BREAK

    @property
    def after(self) -> str:
        return self.question and _BREAK + self.question

    def ending(self, bot_spoke: bool) -> str:
        """What is left to say when a stream ends."""
        return self.after if bot_spoke else self.around("")

    def around(self, text: str) -> str:
        return _BREAK.join(filter(None, (self.confirmation, text, self.question)))

    def around_content(self, content: str | list[Any]) -> str | list[Any]:
        """Content that comes in parts gets parts of its own, so that the bot's stay as they are."""
        if isinstance(content, str):
            return self.around(content)
        return [*_text_part(self.before), *content, *_text_part(self.after)]

    def without(self, replies: Sequence[str]) -> Notice:
        """The notice less what these replies have said already."""
        return Notice(*("" if any(part in r for r in replies) else part for part in (self.confirmation, self.question)))


def _text_part(text: str) -> list[dict[str, str]]:
    return [{"type": "text", "text": text}] if text else []
