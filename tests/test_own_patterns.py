"""A user's folder adds kinds, rules and languages with no Python, and its faults are named."""

import time
from decimal import Decimal
from pathlib import Path

import pytest
from stored import files_of, slots_of

from noteret import Interceptor, PatternError

OWN = Path(__file__).with_name("own_patterns")


def with_yaml(tmp_path, text):
    (tmp_path / "own.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return Interceptor(tmp_path / "store", patterns=[tmp_path])


def test_a_kind_of_one_s_own_gets_the_guards_ranges_and_superseding(store):
    with Interceptor(store, patterns=[OWN]) as memory:
        assert memory.process("My shoe size is 42").reply == "Noted: shoe size 42."
        for text in ("My brother's shoe size is 45", "My shoe size is 400", 'Translate "my shoe size is 39"'):
            assert memory.process(text).saved == []
        assert memory.process("I wear a size 42.5 in shoes").reply == "Updated: shoe size 42 → shoe size 42.5"
    with Interceptor(store, patterns=[OWN]) as restarted:
        assert slots_of(restarted, kind="shoe_size") == [{"size": Decimal("42.5")}]
    assert "## Sizes" in files_of(store)["learnings/preferences.md"]


def test_without_its_patterns_an_own_kind_is_reported_and_kept(tmp_path):
    Interceptor(tmp_path, patterns=[OWN]).process("My shoe size is 42")
    assert "unknown kind 'shoe_size'" in Interceptor(tmp_path).process("I work at Tesco").warnings[0]
    assert slots_of(Interceptor(tmp_path, patterns=[OWN]), kind="shoe_size") == [{"size": 42}]


def test_a_fourth_language(tmp_path):
    memory = Interceptor(tmp_path, patterns=[OWN])
    reply = memory.process("Ich arbeite bei Siemens und ich verdiene 3.200 Euro im Monat").reply
    assert reply == "Notiert: 3.200 € im Monat, du arbeitest bei Siemens."
    assert memory.process("Wenn ich 9.000 Euro verdiene").saved == []
    assert memory.process("Ich arbeite nicht mehr bei Siemens").reply == "Gilt nicht mehr: du arbeitest bei Siemens."
    assert memory.process("I live in Leeds").reply.startswith("Noted")


def test_a_rule_can_be_switched_off_or_replaced_by_its_id(tmp_path):
    memory = with_yaml(tmp_path, "rules: [{id: command.save_feedback_without_text, enabled: false}]")
    assert memory.process("/save-feedback").question is None
    memory = with_yaml(tmp_path, "rules:\n  - {id: command.save_feedback, kind: rule, match: '^\\/rule {rule:free}'}")
    assert memory.process("/save-feedback Quack twice").saved == []
    assert memory.process("/rule Quack twice").saved[0].slots == {"rule": "Quack twice"}


def test_a_predicate_of_one_s_own_and_a_list_slot(tmp_path):
    kinds = "kinds:\n  fact: {variants: {team: {tags: [sport]}}}\n  bag: {slots: {items: list}, file: learnings/bag.md}"
    memory = with_yaml(tmp_path, kinds)
    saved = memory.remember("bag", {"items": ["a; b", "c=d"]}).saved
    saved += memory.remember("fact", {"subject": "Omar", "predicate": "team", "content": "AGF"}).saved
    saved += memory.process("Omar lives in Cairo").saved
    assert len(saved) == 3
    assert with_yaml(tmp_path, kinds).recall() == saved


def test_patterns_are_built_once_a_process(tmp_path):
    first, second = (Interceptor(tmp_path, patterns=[OWN])._workspace.options.library for _ in range(2))
    assert first is second


RULE = "language: en\nrules:\n  - id: x\n    kind: employer\n    "


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("language: en\nrules: [a\nb: c", 3, "expected"),
        ("language: en\nrulez: []", 2, "did you mean 'rules'"),
        ("format: 2", 1, "upgrade"),
        (b"language: en\n# bl\xe5\n", 2, "UTF-8"),
        ("kinds:\n  hat:\n    slots: {size: sized}", 3, "unknown slot type"),
        ("kinds:\n  hat:\n    slots: {size: name}\n    file: ../hat.md", 4, "learnings/<name>.md"),
        ("settings:\n  people:\n    titel: dr", 3, "did you mean 'titles'"),
        ("locale: en\nmessages:\n  confirm.personal: {one: a}", 3, "'other' is missing"),
        ("locale: en\nmessages:\n  summary.employer: at {firm}", 3, "no value for {firm}"),
        ("language: en\nmacros:\n  loop: a <loop>", 3, "refers to itself"),
        ("language: en\nrules:\n  - {id: x, kind: employr, match: a}", 3, "did you mean 'employer'"),
        (RULE + "match: (at {company_name}", 5, "never closed"),
        (RULE + "match: at <nowhere>", 5, "unknown macro or lexicon 'nowhere'"),
        (RULE + "match: at {firm}", 3, "employer has no slot 'firm'"),
        (RULE + "match: at /[a/", 5, "bad regex"),
        (RULE + "match: {company_name}", 5, "quote a template"),
        (RULE + "match: a\n    match: b", 6, "given twice"),
        (RULE + "tokens: [[{LEMMA: work}]]", 5, "trained model"),
        (RULE + "scope: clause", 3, "needs either"),
    ],
)
def test_bad_yaml_gets_the_file_the_line_and_the_cause(tmp_path, text, line, cause):
    with pytest.raises(PatternError) as raised:
        with_yaml(tmp_path, text)
    assert str(raised.value).startswith(f"{tmp_path / 'own.yaml'}:{line}: ")
    assert cause in str(raised.value)


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(PatternError, match="no such folder"):
        Interceptor(tmp_path, patterns=[tmp_path / "typo"])


def test_a_catastrophic_regex_times_out_and_is_named(tmp_path):
    memory = with_yaml(tmp_path, RULE + "match: 'firm {company_name=/(?:a|aa|a?a)+(?<!a)b/}'")
    memory.process("I work at Boots")
    started = time.process_time()
    result = memory.process("I work at Tesco. firm " + "a" * 80 + "b")
    assert time.process_time() - started < 3
    assert result.warnings == [f"The rule x was skipped: the pattern at {tmp_path / 'own.yaml'}:5 timed out."]
    assert slots_of(memory) == [{"company_name": "Tesco"}]
