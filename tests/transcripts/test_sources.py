import gzip
import io
import json
import sys
import tracemalloc
import zipfile

import pytest

from noteret.errors import InputError
from noteret.transcripts.limits import MAX_JSON_DEPTH, MAX_RECORD_CHARS
from noteret.transcripts.reading import ReadOptions, read_turns
from noteret.transcripts.sources import total_bytes

HI = '{"role": "user", "content": "hi"}'
WHATSAPP = "03/04/2026, 10:00 - Ida: hi\n13/04/2026, 10:00 - Bo: no\n"
ATTACHMENT = "User: no\nAI: no\n"


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("name", "members"),
    [
        ("a.zip", {"conversations.json": f"[{HI}]", "user.json": "{}", "chat.html": "", "files/a.txt": ATTACHMENT}),
        ("a.zip", {"x/conversations-000.json": f"[{HI}]", "x/users.json": "[]", "x/a.txt": ATTACHMENT}),
        ("a.zip", {"_chat.txt": WHATSAPP, "0001-a.txt": ATTACHMENT, "0002-b.zip": "PK"}),
        ("WhatsApp Chat with Bo.zip", {"WhatsApp Chat with Bo.txt": WHATSAPP, "a.txt": ATTACHMENT}),
        ("a.zip", {"log.jsonl": HI, "readme.txt": "Prose.", "a.json": '{"a": 1}', "__MACOSX/._log.jsonl": HI}),
    ],
)
def test_only_the_chats_of_an_archive_are_read(tmp_path, read_paths, name, members):
    (tmp_path / name).write_bytes(zipped(members))
    result = read_paths(tmp_path / name, speaker="Ida")
    assert (result.texts, result.problems) == (["hi"], [])
    assert result.turns[0].file == f"{tmp_path / name}/{next(iter(members))}"


def test_a_folder_is_read_in_order_once_and_past_a_bad_file(tmp_path, read_paths):
    (tmp_path / "b").mkdir()
    (tmp_path / "b" / "log.TXT.gz").write_bytes(gzip.compress(b"User: two"))
    for name, text in {"a.txt": "User: one", "a2.csv": "", ".a.txt": ATTACHMENT, "README.md": ATTACHMENT}.items():
        (tmp_path / name).write_text(text)
    result = read_paths(tmp_path, tmp_path / "a.txt")
    assert (result.texts, result.cause) == (["one", "two"], "the file is empty")


@pytest.mark.parametrize("pack", [bytes, gzip.compress, lambda content: zipped({"a.txt": content})])
def test_standard_input_can_be_looked_through(monkeypatch, read_paths, pack):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(pack(WHATSAPP.encode()))))
    assert read_paths("-", speaker="Ida").clean == [("hi", None, "2026-04-03 10:00:00")]


def test_progress_grows_to_the_total(tmp_path):
    content = "".join(json.dumps({"role": "user", "content": str(n)}) + "\n" for n in range(10_000)).encode()
    for name, packed in {
        "a.jsonl": content,
        "b.gz": gzip.compress(content),
        "c.zip": zipped({"c.log": content}),
    }.items():
        (tmp_path / name).write_bytes(packed)
    counts = []
    turns = read_turns(tmp_path, progress=counts.append)
    next(turns)
    assert 0 < sum(counts) < len(content) / 2
    assert len(list(turns)) == 29_999
    assert sum(counts) == total_bytes([tmp_path])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"format": "xml"}, "--format"),
        ({"date_order": "dmy"}, "--date-order"),
        ({"encoding": "rot13"}, "--encoding"),
        ({"timezone": "Mars/Base"}, "time zone"),
        ({}, "no such file"),
    ],
)
def test_a_wrong_argument_raises_before_anything_is_read(tmp_path, options, cause):
    with pytest.raises(InputError, match=cause):
        read_turns([tmp_path / "missing"], ReadOptions(**options))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: gzip.compress(HI.encode())[:-9], "damaged"),
        (lambda: zipped({"a.txt": HI})[:-9], "damaged"),
        (lambda: zipped({"a.jpg": HI}), "no transcript"),
        (lambda: zipped({"a.zip": zipped({"a.txt": HI})}), "inside an archive"),
        (lambda: zipped({"a.txt": HI}, zipfile.ZIP_BZIP2), "compression"),
        (lambda: zipped({"[Content_Types].xml": ""}), "CSV"),
        (lambda: bytes(range(256)) * 9, "not a text file"),
        (lambda: zipped({"a.txt": b"a" * 20_000_000, "b.txt": b"a" * 20_000_000}), "200 times"),
        (lambda: gzip.compress(b"\n" * 40_000_000), "200 times"),
        (lambda: "[" * 100_000, "nested deeper"),
        (lambda: '{"a":' * 100_000, "nested deeper"),
        (lambda: '[{"role": "user", "content": "' + "a" * (MAX_RECORD_CHARS + 99_999) + '"}]', "32,000,000"),
    ],
)
def test_unusable_files_are_refused(read_transcript, make, cause):
    result = read_transcript(make())
    assert result.turns == []
    assert cause in result.cause


@pytest.mark.parametrize(("head", "good"), [(HI, HI), ("role,text\nuser,hi", "user,hi"), ("User: hi", "User: hi")])
def test_an_oversized_line_costs_only_itself(read_transcript, head, good):
    result = read_transcript(f"{head}\n{'a' * (MAX_RECORD_CHARS + 1)}\n{good}\n")
    assert result.texts == ["hi", "hi"]
    assert "32,000,000" in result.cause


@pytest.mark.parametrize("frame", ["{}\n{}", "[{},\n{}]"])
def test_the_depth_limit_is_exact(read_transcript, frame):
    def nested(depth):
        return HI[:-1] + ', "extra": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"

    result = read_transcript(frame.format(nested(MAX_JSON_DEPTH + 1), nested(MAX_JSON_DEPTH)))
    assert result.texts == ["hi"]
    assert "100 levels" in result.cause


@pytest.mark.parametrize(
    ("start", "record", "end"),
    [("", HI + "\n", ""), ('{"messages": [', HI + ",", HI + "]}"), ("role,text\n", "user,hi\n", "")],
)
def test_memory_does_not_grow_with_the_file(tmp_path, start, record, end):
    def peak(count):
        path = tmp_path / "log"
        path.write_text(start + record.replace("hi", "hi" * 500) * count + end)
        tracemalloc.start()
        try:
            assert sum(1 for _ in read_turns(path)) >= count
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert 1.5 * peak(500) > peak(5000)


def test_a_table_in_a_zip_that_is_not_recognised_is_reported(tmp_path, read_paths):
    with zipfile.ZipFile(path := tmp_path / "logs.zip", "w") as archive:
        archive.writestr("a.csv", "role,content\nuser,hi\n")
        archive.writestr("b.csv", "who,said\nuser,hi\n")
        archive.writestr("notes.txt", "Two logs.\n")
    result = read_paths(path)
    assert (result.texts, [problem.file for problem in result.problems]) == (["hi"], [f"{path}/b.csv"])
