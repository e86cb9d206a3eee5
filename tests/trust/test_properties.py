"""Seeded Hypothesis tests."""

import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from noteret import Interceptor
from noteret.matching.library import load_library
from noteret.replies.locale import find_locale
from noteret.text.cleaning import clean, one_line

SEEDED = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
SYNTAX = ["|", "\\", "\n", "\r", "---", "<!--", "-->", "<!-- noteret {} -->", "[Superseded by 2020-01-01]", "**Why:**"]
SYNTAX += ["## ", '"', "'", ", amount=", "=", ";", "```", "](x.md)", " ", "-", "*", "_", ":", "#", "a", "\u2028", "1. "]
TEXT = st.lists(st.sampled_from(SYNTAX) | st.text(max_size=4), min_size=1, max_size=6).map("".join)


def every_layout(text):
    return [
        ("goal", {"description": text, "amount": 5}),
        ("category_correction", {"merchant": text, "category": "X", "subcategory": text, "wrong_category": text}),
        ("subscription", {"merchant": text, "is_subscription": False}),
        ("merchant_alias", {"raw": text, "name": text}),
        ("rule", {"rule": text, "why": text, "how_to_apply": text}),
        ("fact", {"subject": text, "predicate": "note", "content": text}),
        ("workflow", {"title": text, "steps": [text, "two"]}),
    ]


@settings(SEEDED, max_examples=150)
@given(TEXT)
@example("-")
@example("a\\")
def test_any_text_survives_write_and_read(text):
    with tempfile.TemporaryDirectory() as folder:
        memory = Interceptor(folder)
        saved = [found for kind, slots in every_layout(text) for found in memory.remember(kind, slots).saved]
        assert len(saved) == (7 if one_line(clean(text)) else 0)
        assert not saved or saved[0].slots["description"] == one_line(clean(text))
        restarted = Interceptor(folder)
        assert restarted.recall(history=True) == saved
        assert restarted.process("I work at Tesco").warnings == []


@settings(SEEDED, max_examples=150)
@given(
    st.sampled_from(["I work at ", "/save-feedback ", "Jeg sparer op til ", "앞으로는 ", "Remember that ", ""]), TEXT
)
def test_whatever_a_message_saves_is_what_is_read_back(opening, text):
    with tempfile.TemporaryDirectory() as folder:
        saved = Interceptor(folder).process(opening + text).saved
        assert sorted(Interceptor(folder).recall(), key=str) == sorted(saved, key=str)


@settings(SEEDED, max_examples=300)
@given(
    st.sampled_from([("en", "USD"), ("en", "GBP"), ("en", "DKK"), ("da", "DKK"), ("da", "EUR"), ("ko", "KRW")]),
    st.integers(0, 10**12 - 1) | st.decimals(0, 9999, places=2),
)
def test_formatting_and_parsing_money_round_trip(place, amount):
    code, currency = place
    text = find_locale(load_library(), (code,)).money(amount, currency)
    assert load_library().language(code).numbers.read(text) == (amount, currency), text


class Debts(RuleBasedStateMachine):
    """The model: for each creditor, what was last said and when."""

    creditors, amounts = st.sampled_from(["Nordea", "Chase", "국민은행"]), st.integers(100, 104)
    START = datetime(2026, 1, 1, tzinfo=UTC)

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.memory, self.model = Interceptor(self.folder.name), {}

    @rule(creditor=creditors, amount=amounts, day=st.integers(0, 5))
    def say(self, creditor, amount, day):
        text = f"{creditor}에 {amount}원 빚이 있어" if not creditor.isascii() else f"I owe ${amount} to {creditor}"
        self.memory.process(text, at=self.START + timedelta(days=day))
        if day >= self.model.get(creditor, (0, 0))[0]:
            self.model[creditor] = day, amount

    @rule(creditor=creditors)
    def forget(self, creditor):
        for found in self.memory.recall():
            if found.slots["creditor"] == creditor:
                self.memory.forget(found.id)
        self.model.pop(creditor, None)
        assert creditor not in str(self.memory.export())

    @precondition(lambda self: "Chase" in self.model)
    @rule(amount=amounts)
    def edit(self, amount):
        path, (day, old) = Path(self.folder.name, "learnings/preferences.md"), self.model["Chase"]
        before, after = (f"amount={number}, currency=USD, creditor=Chase".encode() for number in (old, amount))
        path.write_bytes(path.read_bytes().replace(before, after))
        self.model["Chase"] = day, amount

    @rule()
    def restart(self):
        self.memory = Interceptor(self.folder.name)

    @invariant()
    def agrees_with_the_model(self):
        held = sorted((found.slots["creditor"], found.slots["amount"]) for found in self.memory.recall())
        assert held == sorted((creditor, amount) for creditor, (_, amount) in self.model.items())
        ids = [found.id for found in self.memory.recall(history=True)]
        assert len(set(ids)) == len(ids)

    def teardown(self):
        self.folder.cleanup()


TestAnySequenceAgreesWithASimpleModel = Debts.TestCase
TestAnySequenceAgreesWithASimpleModel.settings = settings(SEEDED, max_examples=30, stateful_step_count=25)
