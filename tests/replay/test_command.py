import json

import pytest
import typer
from typer.testing import CliRunner

from noteret.cli.replay import replay


@pytest.fixture
def run(tmp_path):
    app = typer.Typer()
    app.command()(replay)
    return lambda *words, **more: CliRunner().invoke(app, [*map(str, words), "--store", str(tmp_path / "s")], **more)


def test_the_example_shows_its_memories_in_three_languages(run, example):
    first, second = run(example), run(example)
    assert first.exit_code == second.exit_code == 0
    assert all(words in first.stdout for words in ("Fjordlight Studio", "26.500 kr", "비빔밥", "1 updated"))
    assert "90.000" not in first.stdout
    assert "0 saved, 0 updated" in second.stdout


def test_json_gives_a_line_a_change_and_then_the_summary(run, transcript):
    path = transcript("I have $500 in savings", "I have $500 in savings", "I have $900 in savings")
    *changes, summary = map(
        json.loads, run("-", "--json", "--user", "ida", input=path.read_bytes()).stdout.splitlines()
    )
    found = [(c["type"], c["line"], c["user_id"], c["memory"]["slots"]["amount"]) for c in changes]
    assert found == [("saved", 1, "ida", 500), ("updated", 3, "ida", 900)]
    assert (summary["type"], summary["duplicate"]) == ("summary", 1)


def test_a_bad_line_is_named_and_sets_the_exit_code(run, transcript):
    path = transcript("I have $500 in savings", "hello")
    path.write_text(path.read_text() + "{oops\n")
    result = run(path)
    assert result.exit_code == 1
    assert f"{path}:3: not valid JSON" in result.stderr
    assert "1 saved" in result.stdout


def test_a_dry_run_says_so(run, example, tmp_path):
    assert "nothing was stored" in run(example, "--dry-run").stdout
    assert not (tmp_path / "s").exists()


def test_a_terminal_gets_a_progress_bar(run, example):
    assert "Writing" in run(example, env={"FORCE_COLOR": "1", "TTY_INTERACTIVE": "1", "TERM": "xterm"}).stderr
    assert run(example, env={"FORCE_COLOR": None}).stderr == ""
