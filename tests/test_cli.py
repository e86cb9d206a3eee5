import json
import subprocess
import sys

import pytest
from stored import files_of, put
from typer.main import get_command

from noteret.cli import app, main

COMMANDS = get_command(app).commands


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in ("NOTERET_HOME", "BUTLER_DATA"):
        monkeypatch.delenv(name, raising=False)

    def call(*arguments, code=0):
        monkeypatch.setattr(sys, "argv", ["noteret", *map(str, arguments)])
        with pytest.raises(SystemExit) as exited:
            main()
        out, err = capsys.readouterr()
        assert (exited.value.code or 0) == code, out + err
        return err if code == 2 else out

    return call


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_s_help_has_an_example(run, name):
    assert f"Example: noteret {name}" in " ".join(run(name, "--help").split())


def test_say_show_export_and_forget(run, store):
    where = ("--store", store, "--user", "anna")
    assert run("say", "Ja, 20.000 kr", "--previous", "Har du en nødopsparing?", *where).startswith("Noteret: 20.000 kr")
    assert run("say", "thanks", *where) == ""
    (saved,) = json.loads(run("say", "I work at Tesco", "--at", "2026-03-02", "--json", *where))["saved"]
    assert f"{saved['id']}  2026-03-02" in run("show", *where)
    assert "--user: anna" in run("show", "--store", store)
    assert json.loads(run("show", "--kind", "employer", "--json", *where)) == [saved]
    assert len(json.loads(run("export", *where))["memories"]) == 2
    assert run("forget", saved["id"], *where) == "Removed 1 entry.\n"
    assert json.loads(run("forget", "--all", "--yes", "--json", *where)) == {"removed": 1, "warnings": []}


def test_the_store_comes_from_the_environment(run, tmp_path, monkeypatch):
    for variable, folder in ((None, "noteret-data"), ("BUTLER_DATA", "butler"), ("NOTERET_HOME", "home")):
        if variable:
            monkeypatch.setenv(variable, folder)
        run("say", "I work at Tesco")
        assert (tmp_path / folder / "learnings/preferences.md").is_file()


def test_explain_gives_the_reason_and_writes_nothing(run, tmp_path):
    out = run("explain", "I don't work at Boots. I live in Leeds.")
    assert "negation" in out
    assert "The reply would be: Noted: you live in Leeds." in out
    assert list(tmp_path.iterdir()) == []


def test_chat_reads_lines_and_takes_answers(tmp_path):
    lines = "I earn $5,000 per month\nI earn $50,000 per month\nthe second one\n/show\n"
    command = [sys.executable, "-m", "noteret", "chat", "--store", tmp_path]
    out = subprocess.run(command, input=lines, capture_output=True, encoding="utf-8", check=True).stdout
    assert out.splitlines()[2:4] == ["Updated: $5,000 → $50,000", "<noteret-memory>"]


def test_stored_text_cannot_style_or_control_the_terminal(run):
    put("noteret-data", "memory/rules/feedback/a.md", "[bold]Paint[/bold] \x1b]0;it\x07 \x9b31m red")
    assert "[bold]Paint[/bold]" in run("show")
    for command in (["show"], ["export"], ["doctor", "--json"], ["search", "paint"]):
        assert not set("\x1b\x07\x9b") & set(run(*command))


def test_doctor_repairs_every_user_and_its_exit_code_tells_what_is_left(run, tmp_path):
    run("say", "/save-feedback Cite sources", "--user", "anna")
    (tmp_path / "noteret-data/users/anna/memory/rules/feedback/INDEX.md").unlink()
    assert "cite-sources.md:1: not listed in INDEX.md\n" in run("doctor", "--dry-run", code=1)
    assert run("doctor").endswith("1 repaired, 0 left.\n")
    put("noteret-data", "learnings/preferences.md", "\n### 2026-01-01\n**Rule**: income: amount=lots\n")
    assert run("doctor", code=1).startswith("learnings/preferences.md:2: amount must be a plain number\n")


def test_copy_goes_both_ways_and_overwrites_nothing_unasked(run, store):
    for user in ("anna", "auth0|1"):
        for text in ("I work at Maersk", "I work at Vestas", "/save-feedback Cite sources", "/save-feedback"):
            run("say", text, "--user", user, "--store", "first")
    put("first", "learnings/preferences.md", "\ufeffBy hand\r\n")
    assert json.loads(run("copy", "first", store, "--json"))["users"] == 3
    run("copy", store, "second")
    assert files_of("second") == files_of("first")
    run("say", "I live in Leeds", "--user", "anna", "--store", "second")
    assert json.loads(run("copy", store, "second", "--json", code=1))["skipped"] == ["anna"]
    assert "Leeds" in str(files_of("second"))
    run("copy", store, "second", "--replace")
    assert files_of("second") == files_of("first")


def test_check_names_a_failing_example_by_its_line(run, tmp_path):
    rule = "language: en\nrules:\n- id: own\n  kind: employer\n  match: toil at {company_name}\n  examples:\n"
    (tmp_path / "own.yaml").write_text(f"{rule}    I toil at Acme: {{company_name: Acme}}\n    I toil for Acme: {{}}\n")
    faults = json.loads(run("check", "--patterns", tmp_path, "--json", code=1))["faults"]
    assert faults == [f"{tmp_path / 'own.yaml'}:8: own: 'I toil for Acme' does not match the rule"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["say", "hi", "--at", "yesterday"], "not a time"),
        (["say", "hi", "--timezone", "Mars"], "unknown timezone"),
        (["say", "hi", "--store", "mysql://x"], "unknown kind of store"),
        (["say", "hi", "--store", __file__], "not a folder"),
        (["say", "hi", "--patterns", "nowhere"], "no such folder"),
        (["show", "--kind", "salary"], "unknown kind"),
        (["forget"], "either memory ids or --all"),
        (["forget", "abc"], "no memory 'abc'"),
        (["forget", "--all"], "add --yes"),
        (["doctor", "--store", "nowhere"], "no store at nowhere"),
        (["copy", "nowhere", "elsewhere"], "no store at nowhere"),
    ],
)
def test_a_user_s_mistake_gets_its_cause_and_no_traceback(run, arguments, cause):
    assert cause in run(*arguments, code=2)
