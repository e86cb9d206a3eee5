import asyncio
import json
import logging
import pickle
from dataclasses import FrozenInstanceError, replace
from datetime import UTC, date, datetime
from decimal import Decimal

import pytest
import structlog
from stored import files_of, slots_of

from noteret import InputError, Interceptor, Merchant, Refusal


def test_a_saved_memory_is_the_same_after_a_restart(store, memory):
    messages = [
        "Jeg indbetaler 12,5% til pension",
        "Netflix er underholdning, ikke abonnement",
        "Spotify is a monthly subscription",
        "Lidl is not a subscription",
        "NETTO FO er det samme som Netto",
        "Remind me to call the bank tomorrow",
        "Sarah is allergic to shellfish",
        "From now on, run the tests before you commit, because CI is slow",
    ]
    saved = [found for text in messages for found in memory.process(text, source="/advice").saved]
    assert len(saved) == len(messages)
    assert saved[0].slots["percentage"] == Decimal("12.5")
    with Interceptor(store) as restarted:
        assert restarted.recall() == saved


def test_records_are_frozen_and_travel_as_json_and_pickle(memory):
    result = memory.process("Remind me to call the bank tomorrow", at=datetime(2026, 3, 2))
    (found,) = result.saved
    assert json.loads(json.dumps(result.to_dict()))["saved"][0]["slots"]["due"] == "2026-03-03"
    assert pickle.loads(pickle.dumps(result)).saved == [found]
    with pytest.raises(FrozenInstanceError):
        found.kind = "rule"
    with pytest.raises(TypeError):
        found.slots["content"] = "changed"


def test_the_trace_has_each_stage_s_decision(memory):
    result = memory.process("I work at Tesco")
    kept = next(trace for trace in result.trace if len(trace.decisions) == 7)
    stages = ["detect", "extract", "validate", "target", "dedupe", "write", "confirm"]
    assert [decision.stage for decision in kept.decisions] == stages
    assert "I work at Tesco"[slice(*kept.span)].endswith("Tesco")
    refused = memory.process("I don't work at Boots").trace[0].decisions[-1]
    assert (refused.stage, refused.outcome, refused.detail[:8]) == ("validate", "refused", "negation")


def test_a_dry_run_changes_nothing_and_leaves_the_question_open(store, memory):
    assert memory.process("I work at Tesco", user_id="a", dry_run=True).saved
    assert files_of(store) == {}
    memory.process("I earn $5,000 per month")
    memory.process("I earn $50,000 per month")
    before = files_of(store)
    assert memory.process("the second one", dry_run=True).saved
    assert (files_of(store), slots_of(memory)[0]["amount"]) == (before, 5000)


def test_the_zone_sets_the_date_and_a_naive_time(store):
    with Interceptor(store, timezone="Asia/Seoul") as memory:
        (late,) = memory.process("Remind me to pay rent tomorrow", at=datetime(2026, 3, 2, 20, tzinfo=UTC)).saved
        (naive,) = memory.process("I work at Tesco", at=datetime(2026, 3, 2, 9)).saved
    assert late.slots["due"] == date(2026, 3, 4)
    assert naive.created == datetime(2026, 3, 2, 0, tzinfo=UTC)


def test_the_hour_that_comes_twice_in_autumn_keeps_its_order(tmp_path):
    memory = Interceptor(tmp_path, timezone="Europe/Copenhagen")
    memory.process("I work at Maersk", at=datetime(2025, 10, 26, 0, 50, tzinfo=UTC))
    memory.process("I work at Vestas", at=datetime(2025, 10, 26, 1, 10, tzinfo=UTC))
    assert slots_of(memory) == [{"company_name": "Vestas"}]


def test_recall_by_kind_time_and_history(memory):
    memory.process("I work at Maersk and I live in Leeds", at=datetime(2025, 1, 1))
    memory.process("I work at Vestas", at=datetime(2026, 1, 1))
    assert slots_of(memory, kind="employer") == [{"company_name": "Vestas"}]
    assert slots_of(memory, kind="employer", at=datetime(2025, 6, 1)) == [{"company_name": "Maersk"}]
    assert memory.recall(at=datetime(2024, 1, 1)) == []
    old, new = memory.recall(kind="employer", history=True)
    assert (old.superseded, new.superseded) == (new.created, None)
    with pytest.raises(InputError, match="did you mean 'employer'"):
        memory.recall(kind="employers")


def test_remember_is_the_same_memory_as_chat(memory):
    assert memory.remember("emergency_fund", {"amount": "20000", "currency": "DKK"}).saved[0].slots["amount"] == 20000
    assert memory.process("Jeg har 20.000 kr i opsparing").saved == []
    assert memory.remember("fact", {"subject": "me", "predicate": "age", "content": 34}).saved[0].slots == {"age": 34}


@pytest.mark.parametrize(
    ("kind", "slots", "cause"),
    [
        ("pension", {"percentage": 250}, "between 0 and 100"),
        ("income", {"amount": "lots"}, "plain number"),
        ("income", {"amount": float("nan")}, "plain number"),
        ("income", {"amount": 1, "period": "fortnight"}, "one of hour"),
        ("income", {"salary": 1}, "no slot 'salary'"),
        ("subscription", {"is_subscription": True}, "needs merchant"),
        ("life_situation", {"age": 30, "location": "Oslo"}, "only one of"),
        ("employer", {"company_name": "x" * 501}, "over 500"),
        ("employer", {"company_name": {"a": 1}}, "must be text"),
        ("rule", {"rule": "word " * 500}, "over 2,000"),
        ("fact", {"subject": "me", "predicate": "shoe", "content": "9"}, "predicate must be one of"),
    ],
)
def test_remember_says_why_it_refuses(tmp_path, kind, slots, cause):
    result = Interceptor(tmp_path).remember(kind, slots)
    assert (result.saved, result.reply) == ([], None)
    assert cause in result.warnings[0]


def test_a_rule_over_the_limit_is_refused_with_a_warning(tmp_path):
    result = Interceptor(tmp_path).process("/save-feedback " + "word " * 500)
    assert (result.saved, result.warnings) == ([], ["Not stored: the rule is over 2,000 characters long."])


def test_an_integer_id_is_the_same_user_as_its_text(tmp_path):
    Interceptor(tmp_path).process("I work at Tesco", user_id=7)
    assert Interceptor(tmp_path).users() == ["7"]


def test_merchant_applies_aliases_first_and_the_longest_whole_word(memory):
    memory.remember("merchant_alias", {"raw": "NETTO FO", "name": "Netto"})
    memory.remember("category_correction", {"merchant": "Netto", "category": "dagligvarer"})
    memory.remember("category_correction", {"merchant": "Uber", "category": "Transport"})
    memory.remember("category_correction", {"merchant": "Uber Eats", "category": "Takeaway"})
    memory.remember("subscription", {"merchant": "Uber Eats", "is_subscription": False})
    assert memory.merchant("DANKORT netto fo 4411") == Merchant("Netto", "Dagligvarer", None)
    assert memory.merchant("UBER *EATS 12.50") == Merchant("Uber Eats", "Takeaway", False)
    assert memory.merchant("UBER TRIP").category == "Transport"
    assert memory.merchant("NETTOPRIS AS") == Merchant(None, None, None)


@pytest.mark.parametrize("stage", ["extract", "validate", "target", "dedupe"])
def test_a_step_can_change_or_refuse_a_candidate(tmp_path, stage):
    def tidy(candidate):
        if "location" in candidate.slots:
            return Refusal("no addresses")
        return replace(candidate, slots={"company_name": candidate.slots["company_name"].upper()})

    memory = Interceptor(tmp_path, steps={stage: [tidy]})
    result = memory.process("I work at Tesco and I live in Leeds")
    assert slots_of(memory) == [{"company_name": "TESCO"}]
    assert "tidy: no addresses" in [trace.decisions[-1].detail for trace in result.trace]


def test_a_step_cannot_store_what_is_out_of_range_or_return_nothing(tmp_path):
    ageing = Interceptor(tmp_path, steps={"validate": [lambda found: replace(found, slots={"age": 400})]})
    assert ageing.process("I am 40 years old").saved == []
    with pytest.raises(InputError, match="must return a Candidate or a Refusal"):
        Interceptor(tmp_path, steps={"detect": [lambda found: None]}).process("I am 40 years old")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"language": "xx"}, "unknown language"),
        ({"timezone": "Mars/Base"}, "unknown timezone"),
        ({"exclude": ["helth"]}, "did you mean 'health'"),
        ({"exclude": "health"}, "must be a list"),
        ({"steps": {"write": [print]}}, "cannot follow 'write'"),
        ({"steps": {"validate": [3]}}, "list of functions"),
    ],
)
def test_a_bad_option_is_named(tmp_path, options, cause):
    with pytest.raises(InputError, match=cause):
        Interceptor(tmp_path, **options)


def test_require_user_refuses_every_call_without_one(tmp_path):
    memory = Interceptor(tmp_path, require_user=True)
    for call in (
        lambda: memory.process("hi"),
        memory.recall,
        memory.context,
        memory.erase,
        memory.export,
        memory.tools,
    ):
        with pytest.raises(InputError, match="needs a user_id"):
            call()
    assert memory.process("I work at Tesco", user_id="a").saved


def test_the_language_option_decides_when_nothing_else_does(tmp_path):
    assert Interceptor(tmp_path, language="ko").process("/save-feedback").reply.startswith("피드백 내용이 뭐야?")
    assert Interceptor(tmp_path, language="ko").process("I work at Tesco").reply.startswith("Noted")


def test_the_async_calls_do_the_same(memory):
    assert asyncio.run(memory.aprocess("I work at Tesco", user_id="a")).saved
    assert "Tesco" in asyncio.run(memory.acontext(user_id="a"))


def test_logs_are_silent_until_turned_on_and_then_hold_no_values(tmp_path, capsys, caplog, monkeypatch):
    memory = Interceptor(tmp_path)
    memory.process("I work at Tesco")
    assert capsys.readouterr() == ("", "")
    with caplog.at_level(logging.DEBUG, "noteret"):
        memory.process("I work at Boots")
    assert "kind='employer'" in caplog.text
    assert "Boots" not in caplog.text
    monkeypatch.setenv("NOTERET_LOG_TEXT", "1")
    structlog.configure(processors=[captured := structlog.testing.LogCapture()])
    try:
        memory.process("I work at Aldi")
    finally:
        structlog.reset_defaults()
    assert {"company_name": "Aldi"} in [entry["slots"] for entry in captured.entries]
