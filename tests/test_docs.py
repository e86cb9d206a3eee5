"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from noteret import Interceptor
from noteret.evaluation.examples import examples_of

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name)
def test_a_page_s_python_runs_and_prints_what_its_comments_say(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    source = "\n".join(blocks(page, "python"))
    exec(compile(source, page, "exec"), {"__name__": "docs"})
    printed = capsys.readouterr().out
    assert [said for said in re.findall(r"^# prints: (.*)", source, re.MULTILINE) if said not in printed] == []


@pytest.mark.parametrize("name", ["patterns.md", "kinds.md"])
def test_a_page_s_whole_pattern_files_load_and_keep_their_examples(name, tmp_path):
    for number, text in enumerate(blocks(ROOT / "docs" / name, "yaml")):
        if "\nrules:" in text:
            (tmp_path / f"{number}.yaml").write_text(text, "utf-8")
    library = Interceptor(tmp_path / "store", patterns=[tmp_path])._workspace.options.library
    rules = [rule for language in library.languages() for rule in language.rules if str(tmp_path) in rule.node.file]
    assert {example.fault(library) for rule in rules for example in examples_of(rule)} == {None}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / (path or page.name)
        assert target.exists(), path
        headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE) if anchor else []
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]
