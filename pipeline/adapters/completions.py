"""The JSON of OpenAI's chat completions: puts a notice into a whole response, or into a stream as it passes."""

from __future__ import annotations

import json
from typing import Any

from ..wrapping.companion import surviving
from ..wrapping.notice import Notice

Json = dict[str, Any]

# Beside `response_format`, these are how vLLM and llama.cpp are told to keep to a grammar.
_GRAMMARS = (
    "structured_outputs",
    "guided_json",
    "guided_regex",
    "guided_choice",
    "guided_grammar",
    "grammar",
    "json_schema",
)


def parse(data: bytes) -> Json | None:
    try:
        value = json.loads(data)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def encode(value: Json) -> bytes:
    # backslashreplace writes a lone surrogate just as JSON does.
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace")


def wants_prose(request: Json) -> bool:
    """Whether the reply is for a person to read, and not for a program to parse."""
    is_text = request.get("response_format") in (None, {}, {"type": "text"})
    return is_text and not any(map(request.get, _GRAMMARS))


def completion_with(notice: Notice, body: bytes) -> bytes:
    with surviving("response"):
        response = parse(body) or {}
        messages = [choice.get("message") or {} for choice in response.get("choices") or ()]
        if spoken := [m for m in messages if isinstance(m.get("content"), str | list) and not _calls_or_refuses(m)]:
            for message in spoken:
                message["content"] = notice.around_content(message["content"])
                _move_citations(message, len(notice.before))
            return encode(response)
    return body


def _calls_or_refuses(message: Json) -> bool:
    return any(map(message.get, ("tool_calls", "function_call", "refusal", "audio")))


def _move_citations(message: Json, distance: int) -> bool:
    """Citations point into the text by position. Returns whether there were any."""
    citations = [note["url_citation"] for note in message.get("annotations") or () if "url_citation" in note]
    for citation in citations:
        for end in citation.keys() & {"start_index", "end_index"}:
            citation[end] += distance
    return bool(citations)


class EventStream:
    """Holds back nothing but an unfinished line. The confirmation waits for a choice's first word."""

    def __init__(self, notice: Notice, longest_line: int) -> None:
        self._notice, self._longest_line = notice, longest_line
        self._held = bytearray()
        self._speaking: set[int] = set()
        self._open: dict[int, bool] = {}
        """For each choice, whether it may still get the notice."""
        self._envelope: Json = {}
        self._given_up = False

    def feed(self, data: bytes, more: bool) -> bytes:
        whole, newline, rest = data.rpartition(b"\n")
        lines = []
        if newline:
            lines, self._held = (bytes(self._held) + whole + newline).splitlines(keepends=True), bytearray()
        ready = b"".join(map(self._line, lines))
        self._held += rest
        self._given_up |= len(self._held) > self._longest_line
        if self._given_up or not more:
            ready, self._held = ready + self._line(bytes(self._held)), bytearray()
        return ready

    def _line(self, line: bytes) -> bytes:
        if self._given_up or not line.startswith(b"data:"):
            return line
        data = line.removeprefix(b"data:").strip()
        with surviving("response"):
            if data == b"[DONE]":  # Not every server gives a finish_reason.
                return b"".join(map(self._ending, list(self._open))) + line
            chunk = parse(data) or {}
            self._given_up = bool(chunk.get("error"))
            self._envelope = {k: chunk[k] for k in ("id", "object", "created", "model") if k in chunk} or self._envelope
            edits = [self._choice(choice) for choice in chunk.get("choices") or ()]
            if any(changed for _, changed in edits):
                line = b"data: " + encode(chunk) + line[len(line.rstrip(b"\r\n")) :]
            return b"".join(event for event, _ in edits) + line
        self._given_up = True
        return line

    def _choice(self, choice: Json) -> tuple[bytes, bool]:
        """An event to send ahead of the chunk, and whether the choice itself was changed."""
        index, delta = choice.get("index", 0), choice.get("delta") or {}
        content, ahead, changed = delta.get("content"), b"", False
        self._open[index] = self._open.get(index, True) and not _calls_or_refuses(delta)
        # Some models send a line break before a tool call.
        speaks = content.strip() if isinstance(content, str) else content
        if self._open[index] and speaks and index not in self._speaking:
            self._speaking.add(index)
            delta["content"], changed = Notice(self._notice.confirmation).around_content(delta["content"]), True
        if index in self._speaking:
            changed |= _move_citations(delta, len(self._notice.before))
        if self._open[index] and choice.get("finish_reason"):
            if content and index in self._speaking:
                delta["content"] = Notice(question=self._notice.question).around_content(delta["content"])
                self._open[index], changed = False, True
            ahead = self._ending(index)
        return ahead, changed

    def _ending(self, index: int) -> bytes:
        was_open, self._open[index] = self._open[index], False
        text = self._notice.ending(index in self._speaking) if was_open else ""
        choice = {"index": index, "delta": {"content": text}, "finish_reason": None}
        return b"data: " + encode({**self._envelope, "choices": [choice]}) + b"\n\n" if text else b""
