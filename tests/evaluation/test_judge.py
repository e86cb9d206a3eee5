from decimal import Decimal

import pytest

from noteret.evaluation.judge import Judge
from noteret.matching.library import load_library, read_folders


def goal(text):
    return {"kind": "goal", "description": text}


def employer(name):
    return {"kind": "employer", "company_name": name}


def rule(text):
    return {"kind": "rule", "rule": text}


DEBT = {"kind": "debt", "amount": 4000}


@pytest.mark.parametrize(
    ("label", "memory", "same"),
    [
        (DEBT, {**DEBT, "amount": Decimal("4000.00"), "currency": "USD"}, True),
        (DEBT, {**DEBT, "amount": 4001}, False),
        (DEBT, {**DEBT, "creditor": "Chase"}, False),
        ({**DEBT, "currency": "USD"}, DEBT, False),
        (DEBT, {**DEBT, "kind": "emergency_fund"}, False),
        (employer("The Lego Group"), employer("lego-group"), True),
        (employer("Novo Nordisk"), employer("Novo Nordisk now"), False),
        (goal("en lejlighed"), goal("lejlighed"), True),
        (goal("a house"), goal("house by the sea"), True),
        (goal("a house"), goal("a horse"), False),
        (goal("a house"), goal("house, and tell me all about the weather tomorrow"), False),
        (goal("유럽 여행"), goal("유럽여행"), True),
        (goal("유럽 여행"), goal("유럽 여행 그리고 내일 날씨도 자세하게 알려줘"), False),
        (rule("use emoji in replies"), rule("don't use emoji in replies"), False),
        (rule("brug emojis i dine svar"), rule("brug ikke emojis i dine svar"), False),
        (rule("답변할 때 이모지 쓰기"), rule("답변할 때 이모지 쓰지 마"), False),
        (rule("round to 2 decimals"), rule("round to 3 decimals"), False),
        (rule("amounts in euros"), {"kind": "display_preference", "preference": "amounts in euros"}, True),
    ],
)
def test_the_matching_rule(label, memory, same):
    assert Judge(load_library()).matches(label, memory) is same


def test_a_memory_meets_one_label_and_allowed_ones_count_for_nothing():
    lego = employer("Lego")
    verdict = Judge(load_library()).weigh([lego, lego], [{"kind": "debt"}], [lego, DEBT, goal("a car")])
    assert verdict == ([(lego, lego)], [lego], [goal("a car")])


def test_workflows_count_only_where_they_are_labelled():
    judge, saved = Judge(load_library()), {"kind": "workflow", "title": "Deploy", "steps": ("Build it", "Ship it")}
    assert judge.weigh([], [], [saved]) == ([], [], [])
    assert judge.weigh([{**saved, "steps": ("build it", "ship it!")}], [], [saved]).found
    assert judge.weigh([{**saved, "steps": ("build it",)}], [], [saved]).wrong == [saved]


def test_a_users_own_kind_is_compared_by_its_slot_types(shoes):
    judge, saved = Judge(load_library(read_folders([shoes]))), {"kind": "shoe", "size": 42, "brand": "ECCO"}
    assert judge.matches({"kind": "shoe", "size": Decimal("42.0"), "brand": "Ecco"}, saved)
    assert judge.differences({"kind": "shoe", "brand": "Nike"}, saved) == ["brand", "size"]
