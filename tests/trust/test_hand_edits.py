"""Files as people and other tools leave them."""

import codecs
from datetime import UTC, datetime

import pytest
from stored import files_of, put, slots_of

from noteret import Interceptor, StoreError
from noteret.markdown.doctor import examine

PREFERENCES = "learnings/preferences.md"
ENTRY = '### 2026-01-10\n**Category**: personal_context\n**Trigger**: ""\n**Rule**: {}\n**Source**: me\n'
TESCO = ENTRY.format("employer: company_name=Tesco")
ALIASES = "| Date | Raw Pattern | Normalized Name | Note |\n|---|---|---|---|\n"


def doctor(memory):
    with memory._workspace.writing(None) as notebook:
        return [(str(finding.problem), finding.repairable) for finding in examine(notebook)]


def is_kept_in_order(old, new):
    remaining = iter(new.splitlines())
    return all(line in remaining for line in old.splitlines())


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff## Personal Context\n\n" + TESCO,
        ("## Personal Context\n\n" + TESCO).replace("\n", "\r\n"),
        "## Output Preferences\n\n## Personal Context\n" + TESCO + "\nMy own note.\n\n## Financial Situation",
        TESCO.rstrip(),
        TESCO.replace("**Rule**:", "A remark.\n\n- **Rule:**"),
        "```\n" + ENTRY.format("{kind}: {slots}") + "```\n<!--\n" + ENTRY.format("x") + "-->\n" + TESCO,
        "```\nnever closed\n<!-- nor this\n" + TESCO,
    ],
)
def test_a_file_is_read_as_it_is_and_added_to_without_loss(store, memory, text):
    put(store, PREFERENCES, text)
    assert slots_of(memory) == [{"company_name": "Tesco"}]
    assert memory.process("I live in Leeds and I have $900 in savings").warnings == []
    written = files_of(store)[PREFERENCES]
    assert is_kept_in_order(text, written)
    assert written.count("\r\n") in (0, written.count("\n"))
    with Interceptor(store) as restarted:
        assert len(restarted.recall()) == 3


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("income: amount=", "income needs amount or gross_amount"),
        ("income: amount=lots", "amount must be a plain number"),
        ("pension: percentage=250", "percentage must be between 0 and 100"),
        ("income: amuont=5", "income has no slot 'amuont'"),
        ("something vague", "the Rule is not `kind: slot=value, …`, and no memory can be read from the Trigger"),
    ],
)
def test_a_half_finished_edit_is_named_and_kept(store, memory, rule, cause):
    put(store, PREFERENCES, text := f"{TESCO}\n{ENTRY.format(rule)}")
    assert doctor(memory) == [(f"{PREFERENCES}:7: {cause}", False)]
    assert memory.process("I live in Leeds").warnings == [f"{PREFERENCES}:7: {cause}"]
    assert len(memory.recall()) == 2
    assert files_of(store)[PREFERENCES].startswith(text)


@pytest.mark.parametrize("typed", ["9500", "9.500", "9,500", "9 500", "9.500,00"])
def test_an_amount_can_be_edited_in_any_notation(tmp_path, typed):
    put(tmp_path, PREFERENCES, ENTRY.format(f"emergency_fund: amount={typed}, currency=DKK"))
    assert slots_of(Interceptor(tmp_path)) == [{"amount": 9500, "currency": "DKK"}]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_a_file_that_is_not_utf8_is_never_overwritten(tmp_path, encoding):
    put(tmp_path, PREFERENCES, data := f"{TESCO}\nNoter på dansk\n".encode(encoding))
    memory = Interceptor(tmp_path)
    assert len(memory.recall()) == (encoding == "cp1252")
    with pytest.raises(StoreError, match=r"preferences\.md:\d+: not UTF-8"):
        memory.process("I live in Leeds")
    assert memory.process("Sarah lives in Oslo").saved
    assert not doctor(memory)[0][1]
    assert (tmp_path / PREFERENCES).read_bytes() == data


def test_a_bom_and_line_ends_outlive_superseding_and_forgetting(tmp_path):
    prose = codecs.BOM_UTF8 + b"# Mine\r\n\r\n## Personal Context\r\nKeep  this \t\r\n"
    put(tmp_path, PREFERENCES, prose)
    memory = Interceptor(tmp_path)
    memory.process("I work at Tesco")
    assert memory.forget(memory.process("I work at Boots").saved[0].id) == 2
    assert (tmp_path / PREFERENCES).read_bytes() == prose


def test_a_remark_in_a_rule_s_file_outlives_the_rule(store, memory):
    (rule,) = memory.process("/save-feedback Cite sources").saved
    put(store, rule.path, files_of(store)[rule.path] + "\nAsk the editor about this.\n")
    assert memory.forget(rule.id) == 1
    assert "Cite" not in str(files_of(store))
    assert files_of(store)["learnings/notes.md"] == "\nAsk the editor about this.\n"


def test_an_undated_entry_holds_from_the_start_and_keeps_its_id(tmp_path):
    put(tmp_path, PREFERENCES, "**Rule**: employer: company_name=Tesco\n")
    (found,) = Interceptor(tmp_path).recall(at=datetime(1990, 1, 1, tzinfo=UTC))
    assert found.created is None
    Interceptor(tmp_path).process("I work at Boots")
    old, _ = Interceptor(tmp_path).recall(history=True)
    assert (old.id, bool(old.superseded)) == (found.id, True)


def test_of_two_hand_written_values_the_newer_holds_and_doctor_marks_the_other(store, memory):
    put(store, PREFERENCES, ENTRY.format("employer: company_name=Boots").replace("01-10", "02-10") + "\n" + TESCO)
    assert slots_of(memory) == [{"company_name": "Boots"}]
    ((problem, repaired),) = doctor(memory)
    assert problem.startswith(f"{PREFERENCES}:7: ") and repaired
    assert "### 2026-01-10 [Superseded by 2026-02-10]" in files_of(store)[PREFERENCES]
    assert doctor(memory) == []


@pytest.mark.parametrize(
    "text",
    [
        ALIASES + "| 2026-01-11 | REMA 88 | Rema | User alias |",
        ALIASES + "| 2026-01-11 | REMA 88 | Rema | User alias |\n---\n",
        ALIASES + '| 2026-01-11 | REMA 88 | Rema | User alias | <!-- noteret {"id": half-edited -->',
        "## Aliases\n| Normalized Name | My | Date | Note | Raw Pattern |\n|-|-|-|-|---|\n| Rema | x | | | REMA 88\n",
        "## Aliases\n| Dato | Rå | Navn | Note |\n|:---|---|---|---:|\n|2026-01-11|REMA 88|Rema||\n\nNote\n## Other\n",
    ],
)
def test_a_table_is_read_by_its_header_and_added_to_in_its_own_order(tmp_path, text):
    put(tmp_path, "learnings/merchants.md", text)
    Interceptor(tmp_path).remember("merchant_alias", {"raw": "NETTO FO", "name": "Netto"})
    assert slots_of(Interceptor(tmp_path)) == [{"raw": "REMA 88", "name": "Rema"}, {"raw": "NETTO FO", "name": "Netto"}]
    written = files_of(tmp_path)["learnings/merchants.md"]
    assert is_kept_in_order(text, written)
    assert "REMA 88" in written.partition("NETTO FO")[0].splitlines()[-2]


def test_another_tool_s_subscriptions_open_as_they_are(tmp_path):
    text = (
        "## Not Subscriptions\n\n| Date | Pattern | Merchant | Reason |\n|---|---|---|---|\n"
        '| 2026-01-11 | *SATS* | Sats | User: "engangskøb" |\n\n## Confirmed Subscriptions\n\n'
        "| Date | Pattern | Merchant | Frequency | Note |\n|---|---|---|---|---|\n"
        "| 2026-01-12 | NFLX.COM | Netflix | månedlig | User confirmed |\n"
    )
    put(tmp_path, "learnings/subscriptions.md", text)
    memory = Interceptor(tmp_path)
    assert slots_of(memory) == [
        {"merchant": "Sats", "is_subscription": False},
        {"merchant": "Netflix", "is_subscription": True, "frequency": "month"},
    ]
    assert memory.merchant("VISA NFLX.COM 129,00").name == "Netflix"


def test_doctor_rebuilds_the_indexes_and_keeps_other_lines(store, memory):
    memory.process("/save-feedback Cite sources")
    put(store, "memory/rules/feedback/INDEX.md", "# Mine\n- [Gone](gone.md) — gone\n")
    put(store, "memory/rules/INDEX.md", "- [Style](style/INDEX.md)")
    assert [repaired for _, repaired in doctor(memory)] == [True] * 3
    files = files_of(store)
    assert files["memory/rules/feedback/INDEX.md"] == "# Mine\n- [Cite sources](cite-sources.md) — Cite sources\n"
    assert files["memory/rules/INDEX.md"].startswith("- [Style](style/INDEX.md)\n- [Feedback Rules](feedback/INDEX.md)")
    assert doctor(memory) == []
