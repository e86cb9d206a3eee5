import base64
import time
import unicodedata

import pytest

from noteret import Interceptor

ODD = [
    "",
    " \n",
    "\0",
    "\ud800",
    "😀" * 50,
    "9" * 5000,
    "I earn $" + "9" * 5000,
    "월급은 " + "9" * 5000 + "원이야",
    "İ" * 9,
]
ODD += [base64.b64encode(bytes(range(256)) * 20).decode(), "I am ٣٤ years old", "Remind me to nap in 99999999 years"]


@pytest.mark.parametrize("text", ODD, ids=lambda text: ascii(text[:16]))
def test_no_text_raises(tmp_path, text):
    memory = Interceptor(tmp_path)
    result = memory.process(text, previous=text, about=text, source=text)
    assert [found.id for found in memory.recall()] == [found.id for found in result.saved]
    assert all(found.kind != "income" for found in result.saved)


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        (unicodedata.normalize("NFD", "나 부산에 살아"), {"location": "부산"}),
        (unicodedata.normalize("NFD", "Jeg bor i Århus"), {"location": "Århus"}),
        ("\ufeffI wo\u200brk at Tes\u00adco\0", {"company_name": "Tesco"}),
        ("I’m\u00a0３４ years old", {"age": 34}),
    ],
)
def test_invisible_differences_change_nothing(tmp_path, text, slots):
    assert [found.slots for found in Interceptor(tmp_path).process(text).saved] == [slots]


@pytest.mark.parametrize(
    "piece",
    [
        *("I work at ", "I work at Tesco. ", "From now on ", "my password is ", "Jeg har 5 kr, ", "1. run it\n"),
        *(
            "앞으로는 ",
            "월급은 350만원이고 ",
            "비밀번호 ",
            "가",
            "a",
            "1",
            "1 ",
            '"a ',
            "<a>",
            "</a>",
            "(",
            "a-",
            "!",
            "\n a",
        ),
    ],
)
def test_time_is_linear_in_the_length_of_a_message(tmp_path, piece):
    def seconds(length):
        text = f"Remember that I earn {piece * (length // len(piece))}"
        started = time.process_time()
        memory.process(text, dry_run=True)
        return time.process_time() - started

    memory = Interceptor(tmp_path)
    seconds(12_000)
    assert seconds(96_000) < 8 * 2.5 * seconds(12_000) + 0.1


def test_a_message_over_the_limit_is_skipped_at_once(tmp_path):
    memory, text = Interceptor(tmp_path), "I work at Tesco. " * 1_000_000
    memory.process("hello")
    started = time.process_time()
    result = memory.process(text)
    assert time.process_time() - started < 0.05
    assert (result.saved, result.warnings) == ([], ["The message is over 100,000 characters long and was skipped."])
