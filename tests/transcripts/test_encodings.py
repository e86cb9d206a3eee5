import unicodedata

import pytest

DANISH, KOREAN = "Jeg bor på Ærø – “øen” koster 5 €", "나는 똠얌꿍을 좋아해 ㅋㅋ"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
SHAPES = ["User: {}\nAI: ok\n", "role;text\nuser;{}\n", '[\n{{"role": "user", "content": "{}"}}\n]\n']


@pytest.mark.parametrize(("shape", "line_end"), list(zip(SHAPES, ["\r", "\r\n", "\n"], strict=True)))
@pytest.mark.parametrize(
    ("text", "encoding"),
    [(KOREAN, encoding) for encoding in [*UNICODE, "cp949"]]
    + [("네", "cp949"), (DANISH, "cp1252"), ("Århus", "cp1252"), ("It’s £5", "cp1252")],
)
def test_encodings_and_line_ends_give_the_same_text(read_transcript, shape, line_end, text, encoding):
    assert read_transcript(shape.format(text).replace("\n", line_end).encode(encoding)).clean == [(text, None, None)]


def test_the_first_accent_may_come_late(read_transcript):
    assert read_transcript(("AI: ok\n" * 20_000 + f"User: {DANISH}\n").encode("cp1252")).texts == [DANISH]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("Min løn i Næstved", "mac-roman"), ("Min løn i Næstved", "cp850"), ("Привет, мир", "cp1251")],
)
def test_another_code_page_is_asked_about(read_transcript, text, encoding):
    content = f"User: {text}\n".encode(encoding)
    assert "--encoding" in read_transcript(content).cause
    assert read_transcript(content, encoding=encoding).texts == [text]


def test_stray_bytes_spoil_only_their_message(read_transcript):
    result = read_transcript("User: på\n".encode() + "User: løn\n".encode("cp1252") + b"User: ok\n")
    assert (result.texts, result.problems[0].line) == (["på", "ok"], 2)
    assert "--encoding" in result.cause


def test_decomposed_letters_are_composed(read_transcript):
    text = unicodedata.normalize("NFD", "역할,내용,user_id\n사용자,부산 å,Åse\n")
    (turn,) = read_transcript(text).turns
    assert (turn.text, turn.user_id) == ("부산 å", "Åse")
