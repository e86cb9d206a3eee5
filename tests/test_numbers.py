from decimal import Decimal

import pytest
import regex

from noteret.matching.library import load_library


@pytest.mark.parametrize(
    ("language", "text", "value", "currency"),
    [
        ("da", "20.000 kr", 20000, "DKK"),
        ("da", "20.000,-", 20000, None),
        ("da", "kr. 35.500,-", 35500, "DKK"),
        ("da", "20000kr", 20000, "DKK"),
        ("da", "20 000 kr", 20000, "DKK"),
        ("da", "35k", 35000, None),
        ("da", "1,2 mio. kr", 1200000, "DKK"),
        ("da", "1,250 mio", 1250000, None),
        ("da", "halvanden million", 1500000, None),
        ("da", "femogtyve tusind", 25000, None),
        ("da", "to en halv million", 2500000, None),
        ("da", "12,5", Decimal("12.5"), None),
        ("da", "12.5", Decimal("12.5"), None),
        ("da", "1.234,50 kroner", Decimal("1234.5"), "DKK"),
        ("en", "$1.2m", 1200000, "USD"),
        ("en", "80 grand", 80000, None),
        ("en", "1200k", 1200000, None),
        ("en", "DKK 20,000", 20000, "DKK"),
        ("en", "$118,000 SGD", 118000, "SGD"),
        ("en", "₹12,50,000", 1250000, "INR"),
        ("en", "twenty-five thousand dollars", 25000, "USD"),
        ("en", "a hundred and fifty thousand", 150000, None),
        ("en", "two and a half grand", 2500, None),
        ("ko", "350만원", 3500000, "KRW"),
        ("ko", "1,200만 원", 12000000, "KRW"),
        ("ko", "1억 2천", 120000000, None),
        ("ko", "1억 2천만 원", 120000000, "KRW"),
        ("ko", "1억 2000", 120000000, None),
        ("ko", "3만 5000원", 35000, "KRW"),
        ("ko", "3천5백만원", 35000000, "KRW"),
        ("ko", "삼백오십만 원", 3500000, "KRW"),
        ("ko", "만 원", 10000, "KRW"),
        ("ko", "만천원", 11000, "KRW"),
        ("ko", "12000만원", 120000000, "KRW"),
        ("ko", "서른두", 32, None),
    ],
)
def test_numbers_as_people_type_them(language, text, value, currency):
    numbers = load_library().language(language).numbers
    assert regex.fullmatch(numbers.money_source, text, regex.IGNORECASE)
    assert numbers.read(text) == (value, currency)


@pytest.mark.parametrize("text", ["two three", "1.2.3", "12,34,5", "1" * 5000], ids=lambda text: text[:10])
def test_what_is_not_one_number_is_not_read(text):
    assert load_library().language("en").numbers.read(text) is None


def test_a_number_ends_before_the_next_thing_that_is_counted():
    source = load_library().language("en").numbers.money_source
    assert regex.match(source, "twenty five thousand and two kids")[0] == "twenty five thousand"
