"""Every rule's own examples, run against all the rules together."""

import pytest

from noteret.evaluation.examples import all_rules, examples_of
from noteret.matching.library import load_library

LIBRARY = load_library()


@pytest.mark.parametrize("code", LIBRARY.profiles)
def test_every_pattern_compiles(code):
    language = LIBRARY.language(code)
    language.compile()
    assert language.rules


@pytest.mark.parametrize("rule", all_rules(LIBRARY), ids=lambda rule: rule.id)
def test_a_rule_keeps_its_examples_and_refuses_its_counter_examples(rule):
    examples = list(examples_of(rule))
    assert {example.counter for example in examples} == {False, True}, "a rule needs both kinds of example"
    assert [fault for example in examples if (fault := example.fault(LIBRARY))] == []
