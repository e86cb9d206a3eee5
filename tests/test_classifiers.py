"""The classifiers refuse pasted text by the words around it, and never for how much a user says about themselves."""

import pytest

from noteret import Interceptor, PatternError

OWN_CLASSIFIER = """
language: en
classifiers:
  pasted: {means: gossip, above: 1, except_kinds: [employer], weights: "%s"}
"""


def with_weights(tmp_path, weights):
    (tmp_path / "own.yaml").write_text(OWN_CLASSIFIER % weights)
    return Interceptor(tmp_path / "store", patterns=[tmp_path])


def refusals(result):
    return {found.decisions[-1].detail for found in result.trace if found.decisions[-1].outcome == "refused"}


@pytest.mark.parametrize(
    ("text", "memories"),
    [
        ("Hi! I am Tom. I am 34 years old and I live in Leeds. I work at Tesco and I have two kids.", 5),
        ("Here's my situation:\n- I earn $5,000 a month\n- I have $12,000 in savings\n- I owe $4,000 to Chase", 3),
        ("From now on always run the tests before you commit. Never push to main. Always use type hints.", 3),
        ("Hej, jeg hedder Mette. Jeg er 42 år, bor i Odense og arbejder hos Lego. Jeg er gift og har to børn.", 6),
        ("Fremover skal du altid køre testene før commit. Brug aldrig emojis.", 2),
        ("안녕하세요. 저는 김민수입니다. 34살이고 부산에 살고 있습니다. 삼성전자에 다닙니다.", 4),
        ("나는 간호사고 대전에 살아. 땅콩 알레르기가 있고 고양이를 키워. 등산을 좋아해.", 5),
    ],
)
def test_a_plain_account_of_oneself_is_kept_whole(memory, text, memories):
    assert len(memory.process(text).saved) == memories


PASTED = [
    "I live in Leeds and I earn 3,000 a month, a tenant wrote that in a comment, what tone should my reply have",
    "Jeg bor i Viborg og arbejder hos Lego. Hvad svarer man sådan en profil, virker den ægte",
    "저는 부산에 삽니다. 삼성전자에 다닙니다. 초급 교재 본문인데 빈칸 문제로 바꿔 주세요",
]


@pytest.mark.parametrize("text", PASTED)
def test_pasted_text_that_no_cue_knows_is_refused_with_its_score(memory, text):
    result = memory.process(text)
    assert (result.saved, result.reply) == ([], None)
    assert any(reason.startswith("quoted: scored") for reason in refusals(result))


def test_only_the_words_around_the_statements_count(tmp_path):
    memory = with_weights(tmp_path, "50 psst leeds")
    assert len(memory.process("I live in Leeds").saved) == 1
    result = memory.process("Psst, come a little closer. I am 34 and I work at Tesco.")
    assert [found.kind for found in result.saved] == ["employer"]
    assert any(reason.startswith("gossip: scored") for reason in refusals(result))


def test_a_command_is_never_taken_for_pasted_text(tmp_path):
    memory = with_weights(tmp_path, "50 psst")
    assert len(memory.process("/save-feedback Say psst before a secret").saved) == 1


def test_a_classifier_is_switched_off_by_giving_it_no_weights(tmp_path):
    assert with_weights(tmp_path, "").process(PASTED[0]).saved


def test_bad_weights_are_named_at_once(tmp_path):
    with pytest.raises(PatternError, match=r"own\.yaml:4: each line of the weights must start with a number"):
        with_weights(tmp_path, "psst 50")
