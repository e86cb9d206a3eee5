"""PCRE2 must find what the `regex` module, which defines the dialect, would."""

import pytest

from noteret.evaluation.examples import examples_of
from noteret.matching import engines
from noteret.matching.engines import PcreEngine, RegexEngine, Unsupported
from noteret.matching.library import load_library
from noteret.matching.template import Template

LIBRARY = load_library()


@pytest.mark.parametrize("code", LIBRARY.profiles)
def test_both_engines_find_the_same_in_the_rules_examples(code):
    matched = 0
    for rule in LIBRARY.language(code).rules[::6]:  # The `regex` module needs a minute to compile them all.
        template = rule.tests.match[0]
        for example in examples_of(rule) if isinstance(template, Template) else ():
            found = template.engine.search(example.text, 0)
            assert found == template.on_regex.search(example.text, 0), f"{template.node.where}: {example.text}"
            matched += bool(found)
    assert matched > 10


@pytest.mark.parametrize(
    "source", [r"가나\d+", r"\A가", r"x\Z", r"(?<=나)7(?P<a__b__0>.+)", r"(?<![x ])\p{Script=Hangul}"]
)
@pytest.mark.parametrize("place", [0, 4990, 5000, 7695, 7999, 8000, 12_800, 19_990])
def test_a_long_text_is_searched_as_a_whole(source, place):
    text = "x" * place + "가나777777777 " + "x" * (20_000 - place)
    assert PcreEngine(lambda: source).search(text, 0) == RegexEngine(source).search(text, 0)


def test_machine_code_beyond_the_budget_is_lent_to_a_few_at_a_time(monkeypatch):
    monkeypatch.setattr(PcreEngine, "jit_budget", 0)
    for name in ("_SECONDS_BEFORE_JIT", "_SECONDS_BEFORE_LOAN", "_SLOW_SEARCH_SECONDS"):
        monkeypatch.setattr(engines, name, 1e-9)
    busy = [PcreEngine(lambda: "b+") for _ in range(20)]
    assert {engine.search("abba", 0).span for engine in busy for _ in range(3)} == {(1, 3)}
    assert [engine._fastest.jit for engine in busy] == [False] * 12 + [True] * 8


def test_a_search_with_too_many_steps_is_finished_only_in_a_short_text():
    engine, text = PcreEngine(lambda: r"(?:a|aa)+[bc]|x"), "a" * 27 + "x"
    assert engine.search(text, 0).span == (27, 28)
    with pytest.raises(Unsupported):
        engine.search(text + " " * 400, 0)


@pytest.mark.parametrize("code", LIBRARY.profiles)
def test_no_bundled_template_falls_back_to_the_regex_module(code):
    """Each one that does costs about a megabyte. Bound its lookbehinds, or split it if it is too large."""
    templates = (pattern for pattern in LIBRARY.language(code)._compiler.patterns if isinstance(pattern, Template))
    assert [template.node.where for template in templates if isinstance(template.engine, RegexEngine)] == []
