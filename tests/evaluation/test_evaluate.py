import json
import tempfile
from collections import Counter

import pytest

from noteret import InputError
from noteret.evaluation import evaluate, runner
from noteret.evaluation.scores import percentiles, proportion, score


def counts(figures):
    return figures.found, figures.missed, figures.wrong


def test_every_grouping_adds_up(mixed, shoes):
    evaluation = evaluate([mixed], patterns=[shoes])
    total, by = evaluation.total, evaluation.by
    assert counts(total) == counts(by["language"]["en"]) == counts(by["kind"]["shoe"]) == (1, 3, 2)
    assert (total.precision, total.recall, total.f1) == pytest.approx((1 / 3, 1 / 4, 2 / 7))
    assert (total.quiet, total.disturbed, evaluation.messages) == (2, 1, 6)
    assert counts(by["tag"]["plain"]) == (1, 1, 1)
    assert counts(by["pattern"]["my.shoe"]) == (1, 2, 2)
    assert evaluation.false_saves_per_1000 == pytest.approx(2000 / 6)
    assert "my.unused" in evaluation.never_fired
    assert not any(name == "my.shoe" or name.startswith("ko.") for name in evaluation.never_fired)
    assert 0 < evaluation.latency_ms["saving"]["p50"] <= evaluation.latency_ms["all"]["p99"]
    assert not evaluation.bundled
    assert json.loads(json.dumps(evaluation.to_dict()))["total"]["found"] == 1


def test_each_miss_names_the_stage_that_lost_it(mixed, shoes):
    failures = evaluate(mixed, patterns=shoes).failures
    assert [(f.where[-1], f.type, f.stage, f.pattern) for f in failures] == [
        ("2", "missed", "detect", ""),
        ("3", "missed", "extract", "my.shoe"),
        ("3", "wrong", None, "my.shoe"),
        ("4", "missed", "validate", "my.shoe"),
        ("5", "wrong", None, "my.shoe"),
    ]
    assert failures[1].cause == "differs in size"


def test_a_miss_is_not_blamed_on_the_candidate_for_another_memory(corpus):
    expect = [{"kind": "life_situation", "location": "Leeds"}]
    allow = [{"kind": "life_situation", "age": 34}]
    [miss] = evaluate(corpus({"text": "I am 34 years old", "expect": expect, "allow": allow})).failures
    assert (miss.stage, miss.pattern, miss.language) == ("detect", "", "en")


def test_a_reply_disturbs_unless_it_asks_for_the_rest_of_a_command(corpus):
    evaluation = evaluate(corpus(*({"text": text, "expect": []} for text in ("/save-feedback", "Forget everything"))))
    assert [(f.type, f.text) for f in evaluation.failures] == [("disturbed", "Forget everything")]
    assert (evaluation.total.disturbed, evaluation.total.precision, evaluation.total.f1) == (1, None, None)


def test_a_failure_does_not_quote_a_secret(corpus):
    label = {"kind": "employer", "company_name": "Lego"}
    evaluation = evaluate(corpus({"text": "My password is Tr0ub4dor&3x", "expect": [label]}))
    assert evaluation.failures[0].text.startswith("My password is █")
    assert "Tr0ub4dor" not in json.dumps(evaluation.to_dict()) + evaluation.to_html()


def test_messages_do_not_share_a_memory_and_no_store_is_left(corpus, shoes, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    monkeypatch.setattr(runner, "_RAM_DISK", str(tmp_path / "absent"))
    monkeypatch.setattr(runner, "_MESSAGES_A_STORE", 2)
    monkeypatch.setattr(runner, "_MOST_TIMED", 2)
    saving = {"text": "My shoe size is 42", "expect": [{"kind": "shoe", "size": 42}]}
    steps = []
    path = corpus(saving, {"text": "Thanks", "expect": []}, saving)
    evaluation = evaluate(path, patterns=shoes, progress=lambda *step: steps.append(step))
    assert counts(evaluation.total) == (2, 0, 0)
    assert steps == [(done, 5) for done in range(1, 6)]
    assert not list(scratch.iterdir())


def test_records_in_place_of_paths_are_refused():
    with pytest.raises(InputError, match="corpora must be the paths"):
        evaluate([{"text": "Hi", "expect": []}])


def test_intervals_and_percentiles():
    assert proportion(8, 10)[1] == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert proportion(10, 10)[1] == pytest.approx((0.7225, 1), abs=1e-4)
    assert score(Counter(found=8, missed=1, wrong=1)).f1_interval == pytest.approx((0.6579, 0.9708), abs=1e-4)
    assert percentiles(range(1, 201)) == {"p50": 100, "p90": 180, "p99": 198}


def test_patterns_that_never_fired_are_listed_whatever_the_language_is_called(corpus, shoes):
    path = corpus({"language": "English", "text": "My shoe size is 42", "expect": []})
    assert "my.unused" in evaluate(path, patterns=shoes).never_fired
