import re
from decimal import Decimal

import pytest

from noteret import Interceptor
from noteret.evaluation.examples import EXAMPLE_TIME, all_rules, examples_of
from noteret.flow import understand
from noteret.matching.library import load_library
from noteret.replies.checking import locale_faults, untranslated
from noteret.replies.locale import find_locale
from noteret.replies.summaries import summary
from noteret.turn import Options, Turn


def locale(code):
    return find_locale(load_library(), (code,))


@pytest.mark.parametrize("code", ["en", "da", "ko"])
def test_a_bundled_locale_is_complete(code):
    assert list(locale_faults(load_library(), code)) == []
    assert untranslated(load_library(), code) == []


@pytest.mark.parametrize(
    ("code", "amount", "currency", "text"),
    [
        ("da", 20000, "DKK", "20.000 kr"),
        ("da", Decimal("99.5"), "EUR", "99,50 €"),
        ("en", 20000, "USD", "$20,000"),
        ("en", 118000, "SGD", "SGD 118,000"),
        ("en", 35000, None, "35,000"),
        ("ko", 3500000, "KRW", "350만 원"),
        ("ko", 120000000, "KRW", "1억 2,000만 원"),
        ("ko", 35000, "KRW", "3만 5,000원"),
        ("ko", 9860, "KRW", "9,860원"),
    ],
)
def test_money_reads_as_natives_write_it(code, amount, currency, text):
    assert locale(code).money(amount, currency) == text


@pytest.mark.parametrize(
    ("merchant", "category", "words"),
    [("쿠팡", "쇼핑", "쿠팡은 쇼핑으로"), ("넷플릭스", "여가", "넷플릭스는 여가로"), ("GS25", "생활", "GS25는 생활로")],
)
def test_korean_particles_agree_with_the_word_before(merchant, category, words):
    assert words in locale("ko").say("confirm.category_correction", {"merchant": merchant, "category": category})


def test_plurals_follow_the_number():
    said = [locale("da").say("summary.life_situation.children_count", {"children_count": n}) for n in (1, 2)]
    assert said == ["du har 1 barn", "du har 2 børn"]


@pytest.mark.parametrize("code", ["en", "da", "ko"])
def test_whatever_a_rule_can_save_has_a_summary(code, tmp_path):
    memory = Interceptor(tmp_path)
    texts = [example.text for rule in all_rules(load_library()) for example in examples_of(rule)]
    saved = [found for text in texts for found in memory.process(text, dry_run=True).saved]
    assert {found.kind for found in saved} == set(load_library().kinds) - {"forget"}
    assert [found for found in saved if not re.fullmatch(r"[^{}]+", summary(locale(code), found))] == []


def test_a_doubted_subscription_is_asked_about_in_words(tmp_path):
    memory = Interceptor(tmp_path)
    memory.process("Spotify is a subscription")
    question = memory.process("I think Spotify is not a subscription").question
    assert "Spotify is a subscription, now you say Spotify is not a subscription" in question.text


@pytest.mark.parametrize(("code", "text"), [("en", "forget that"), ("da", "glem det"), ("ko", "그거 잊어줘")])
def test_the_patterns_recognise_each_confirmation_of_a_save(code, text):
    gaps = dict.fromkeys(("summary", "merchant", "category", "file"), "x")
    names = ("financial", "personal", "updated", "correction", "category_correction", "preference", "rule")
    for name in names:
        turn = Turn(Options(load_library()), text, EXAMPLE_TIME, locale(code).say(f"confirm.{name}", gaps))
        understand(turn)
        assert [item.candidate.slots for item in turn.live()] == [{"latest": True}], name
