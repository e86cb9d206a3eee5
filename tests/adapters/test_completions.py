"""The shapes that servers give their responses, beyond the common one."""

import json

import pytest

from noteret.adapters.completions import EventStream, completion_with
from noteret.wrapping.notice import Notice

NOTICE = Notice("Noted.", "Which?")
DONE = b"data: [DONE]\n\n"


def event(content=None, finish=None, index=0, **delta):
    choice = {"index": index, "delta": {"content": content, **delta}, "finish_reason": finish}
    return b"data: %s\n\n" % json.dumps({"id": "r1", "choices": [choice]}, ensure_ascii=False).encode()


def passed(data, size, limit=1000):
    stream = EventStream(NOTICE, limit)
    return b"".join(stream.feed(data[at : at + size], at + size < len(data)) for at in range(0, len(data), size))


def texts(data):
    found = {}
    for line in data.splitlines():
        for choice in json.loads(line[5:])["choices"] if line.startswith(b"data: {") else ():
            found[choice["index"]] = found.get(choice["index"], "") + (choice["delta"]["content"] or "")
    return list(found.values())


@pytest.mark.parametrize("size", [1, 7, 10_000])
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
@pytest.mark.parametrize(
    ("events", "expected"),
    [
        ([b": ping\n\n", event("안"), event("녕"), event(finish="stop"), b'data: {"choices": []}\n\n'], ["안녕"]),
        ([event("Hi", "length")], ["Hi"]),
        ([event("Hi")], ["Hi"]),
        ([event("A"), event("B", index=1), event(finish="stop", index=1), event(finish="stop")], ["A", "B"]),
        ([event(""), event(finish="stop")], [""]),
    ],
)
def test_a_stream_gets_the_notice_however_it_is_cut(events, expected, size, line_end):
    data = passed(b"".join([*events, DONE]).replace(b"\n", line_end), size)
    assert texts(data) == [NOTICE.around(text) for text in expected]
    assert data.endswith(DONE.replace(b"\n", line_end))


@pytest.mark.parametrize(
    "data",
    [
        event("\n") + event(tool_calls=[{"index": 0}]) + event(finish="stop") + DONE,
        event(refusal="No") + event(finish="stop") + DONE,
        event("") + b'data: {"error": {"message": "busy"}}\n\n' + DONE,
        b'data: {"choices": [7]}\n\n' + event("Hi") + DONE,
        b"data: not JSON\n\ndata: {",
        event("x" * 2000) + DONE,
    ],
    ids=range(6),
)
def test_a_stream_that_is_no_prose_passes_byte_for_byte(data):
    assert passed(data, 50) == data


def completed(message):
    return json.loads(completion_with(NOTICE, json.dumps({"choices": [{"message": message}]}).encode()))["choices"][0]


def test_parts_stay_as_they_are():
    part = {"type": "thinking", "thinking": "hm"}
    before, kept, after = completed({"content": [part]})["message"]["content"]
    assert (before["text"].strip(), kept, after["text"].strip()) == ("Noted.", part, "Which?")


def test_a_citation_still_points_at_its_words():
    note = {"type": "url_citation", "url_citation": {"start_index": 4, "end_index": 8}}
    message = completed({"content": "See this", "annotations": [note]})["message"]
    citation = message["annotations"][0]["url_citation"]
    assert message["content"][citation["start_index"] : citation["end_index"]] == "this"


@pytest.mark.parametrize(
    "body", [b"", b"[]", b'{"choices": 7}', b'{"choices": [{"message": {"content": "One moment", "tool_calls": [1]}}]}']
)
def test_a_response_that_is_no_prose_passes_byte_for_byte(body):
    assert completion_with(NOTICE, body) == body
