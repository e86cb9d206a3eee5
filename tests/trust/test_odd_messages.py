import base64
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
