import json
import sys

import pytest

from noteret.cli import main
from noteret.evaluation import runner


@pytest.fixture
def bench(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["noteret", "bench", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


def test_the_terminal_report_and_the_html_file(bench, mixed, shoes, tmp_path):
    code, out, _ = bench(mixed, "--patterns", shoes, "--html", tmp_path / "report.html", "--all")
    assert code == 0
    for expected in ("0.333 (0.06–0.79)", "detect 1, extract 1, validate 1", "corpus.jsonl:2: My feet", "my.unused"):
        assert expected in out
    assert "tuned" not in out
    assert "My feet need a 43" in (tmp_path / "report.html").read_text("utf-8")


def test_with_no_corpus_the_bundled_one_runs_and_is_called_tuned_on(bench, mixed, shoes, monkeypatch):
    monkeypatch.setattr(runner, "bundled_files", lambda: [mixed])
    code, out, _ = bench("--patterns", shoes)
    assert (code, "6 messages" in out, "no measure of accuracy" in out) == (0, True, True)


@pytest.mark.parametrize(
    ("flags", "code", "message"),
    [
        (["--min-precision", 0.33, "--min-recall", 0.25], 0, ""),
        (["--min-precision", 0.34], 1, "en: precision 0.3333 is below 0.34"),
        (["--min-recall", 0.26, "--json"], 1, "en: recall 0.2500 is below 0.26"),
        (["--min-recall", 95], 2, "between 0 and 1"),
        (["--html", "absent/report.html"], 2, "a folder that exists"),
        (["--baseline", "absent.json"], 2, "absent.json: No such file"),
        (["--baseline", __file__], 2, "is not a baseline"),
    ],
)
def test_exit_codes(bench, mixed, shoes, flags, code, message):
    result = bench(mixed, "--patterns", shoes, *flags)
    assert result[0] == code
    assert message in result[2]


def test_the_report_never_replaces_a_corpus(bench, mixed):
    before = mixed.read_bytes()
    assert bench("--html", mixed)[0] == 2
    assert mixed.read_bytes() == before


def test_a_baseline_lists_what_a_change_fixed_and_broke(bench, mixed, shoes, tmp_path):
    baseline = tmp_path / "baseline.json"
    baseline.write_text(bench(mixed, "--patterns", shoes, "--json")[1], "utf-16")
    rules = shoes / "shoes.yaml"
    rules.write_text(rules.read_text().replace("shoe size is", "feet need a"))
    new = json.dumps({"text": "Not in the baseline", "expect": [{"kind": "shoe", "size": 1}]})
    mixed.write_text("\n".join([new, *reversed(mixed.read_text().splitlines())]))
    changes = json.loads(bench(mixed, "--patterns", shoes, "--json", "--baseline", baseline)[1])["changes"]
    assert changes["compared"] == 6
    assert [(f["type"], f["text"][-2:]) for f in changes["fixed"]] == [
        ("missed", "43"),
        ("wrong", "44"),
        ("wrong", "47"),
    ]
    assert [(f["type"], f["text"][-2:]) for f in changes["broke"]] == [("missed", "42")]
    out = bench(mixed, "--patterns", shoes, "--baseline", baseline, "--html", tmp_path / "report.html")[1]
    assert "3 fixed, 1 broke" in out
    assert "Broke: 1" in (tmp_path / "report.html").read_text("utf-8")
