import gc
import time

import pytest

from noteret import Interceptor
from noteret.matching import allowance

TOO_SLOW = "The message was skipped: matching it took too long."
TRIGGERS = ["I work at ", "I work at Tesco. ", "From now on ", "my password is ", "Jeg har 5 kr, ", "Fra nu af "]
TRIGGERS += ["앞으로는 ", "다음부터는 ", "월급은 350만원이고 ", "비밀번호 ", "1. run it\n"]
CHARACTERS = ["가", "a", "1", "1 ", '"a ', "<a>", "</a>", "(", "a-", "!", "\n a"]


@pytest.fixture
def memory(tmp_path):
    memory = Interceptor(tmp_path)
    memory.warm_up()
    gc.disable()  # One collection of all that the tests have loaded takes longer than most of these messages.
    yield memory
    gc.enable()


def repeated(piece, length):
    return f"Remember that I earn {piece * (length // len(piece))}"


def timed(memory, text):
    started = time.thread_time()
    result = memory.process(text, dry_run=True)
    return time.thread_time() - started, result.warnings


@pytest.mark.parametrize("piece", TRIGGERS + CHARACTERS, ids=ascii)
def test_time_is_linear_in_the_length_of_a_message(memory, piece):
    """Eight times the length would take 64 times as long if it were quadratic. A busy machine gets three tries."""
    for _ in range(3):
        short, _ = timed(memory, repeated(piece, 12_000))
        long, warnings = timed(memory, repeated(piece, 96_000))
        assert TOO_SLOW not in warnings
        if linear := long < 8 * 2.5 * short + 0.1:
            break
    assert linear, (short, long)


@pytest.mark.parametrize(
    "piece", ["앞으로는 ", "다음부터는 ", "월급은 350만원이고 ", "From now on ", "Fra nu af "], ids=ascii
)
def test_the_longest_sentence_of_triggers_is_read_within_the_allowance(memory, piece):
    assert TOO_SLOW not in timed(memory, repeated(piece, 2400))[1]


def test_a_bundled_template_that_runs_away_costs_only_its_rule(tmp_path, monkeypatch):
    monkeypatch.setattr(allowance, "LEAST_SECONDS", 60)
    # Own patterns get a library of their own, none of it yet machine code, which counts its steps differently.
    (own := tmp_path / "own.yaml").write_text("language: en\nlexicons: {foods: skyr}\n")
    result = Interceptor(tmp_path / "store", patterns=[own]).process("나 부산에 살아. " + "그건 구독 아니야. " * 200)
    assert any(warning.startswith("The rule ko.category.complaint was skipped") for warning in result.warnings)
    assert {"location": "부산"} in [found.slots for found in result.saved]


def test_a_message_that_uses_up_its_allowance_is_skipped_whole(memory, monkeypatch):
    text = "I work at Tesco. " + "The weather was fine. " * 200
    with monkeypatch.context() as patched:
        patched.setattr(allowance, "LEAST_SECONDS", 1e-5)
        patched.setattr(allowance, "SECONDS_A_CHARACTER", 0)
        result = memory.process(text)
        assert (result.saved, result.warnings, memory.recall()) == ([], [TOO_SLOW], [])
        assert memory.process("I live in Leeds").saved
    assert [found.slots for found in memory.process(text).saved] == [{"company_name": "Tesco"}]


def test_a_message_over_the_limit_is_skipped_at_once(memory):
    seconds, warnings = timed(memory, "I work at Tesco. " * 1_000_000)
    assert seconds < 0.05
    assert warnings == ["The message is over 100,000 characters long and was skipped."]
