import json
from datetime import UTC, datetime, timedelta

import pytest
from typer.testing import CliRunner

from noteret import Interceptor, NoteretError
from noteret.cli import app

DAY = datetime(2026, 3, 2, 12, tzinfo=UTC)
RELEASE = "First tag the commit, then build the wheel, and finally upload it to the index"
SAVE_RELEASE = f"Save this as a workflow: {RELEASE}"
BACKUP = "Run the export script for the orders database"
BOT = (
    "Configure the Feishu bot. First step: edit the configuration file. Second step: pair it. "
    "Third step: restart the gateway."
)


@pytest.fixture
def local(tmp_path):
    with Interceptor(tmp_path) as interceptor:
        yield interceptor


def history(folder):
    path = folder / ".noteret/tasks.jsonl"
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()] if path.exists() else []


def tuned(folder, yaml):
    (folder / "own.yaml").write_text(yaml, "utf-8")
    return Interceptor(folder / "store", patterns=[folder / "own.yaml"])


@pytest.mark.parametrize(
    ("text", "score", "level", "reasons"),
    [
        (BOT, 9, "must", "steps systems configuration high_score"),
        ("Edit the settings and add a line", 3, "none", ""),
        (
            "Test the model with the team. First step: run the command on several prompts. Second step: add the scores",
            6,
            "recommend",
            "score collaboration",
        ),
        ("1. open the ticket\n2. assign an owner", 2, "none", ""),
        (RELEASE, 4, "must", "steps"),
        ("- stop the server\n- copy the data\n- start it", 4, "must", "steps"),
        ("- buy milk\n- call home\n- pay the rent", 0, "none", ""),
        ("1. open it\n2. fill it in\n3. sign it\n4. scan it\n5. send it", 6, "must", "steps score"),
        ("Restart the gateway from the command line", 2, "must", "systems"),
        ("Set the log level to debug", 0, "must", "configuration"),
        ("Add a greeting to en.json", 2, "none", ""),
        ("Deploy the app and remember the steps", 0, "must", "request"),
        ("Run the script and save the output", 0, "none", ""),
        ("Install nginx, I'll need this later", 0, "recommend", "reuse"),
        ("Migrate the database, it is risky", 0, "recommend", "risk"),
        ("Update the address in the editorial report", 0, "none", ""),
        ("How do I edit the configuration file and restart the gateway?", 0, "none", ""),
        (f"Just this once: {RELEASE}", 0, "none", ""),
        (f"Translate this: {RELEASE}", 0, "none", ""),
        ("Genstart gatewayen fra kommandolinjen", 2, "must", "systems"),
        ("명령어로 게이트웨이를 재시작해줘", 2, "must", "systems"),
    ],
)
def test_assessment(local, tmp_path, text, score, level, reasons):
    found = local.assess(text)
    assert (found.score, found.level, found.reasons) == (score, level, tuple(reasons.split()))
    assert not history(tmp_path)


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        (
            "Clone the repo, install the dependencies and run the tests",
            "Clone the repo|install the dependencies|run the tests",
        ),
        (
            "Back up the database. Clear the cache. Restart the server.",
            "Back up the database|Clear the cache|Restart the server",
        ),
        (
            "Closing checklist: count the till, lock the safe, set the alarm",
            "count the till|lock the safe|set the alarm",
        ),
        ("Okay, pull the branch, run the tests, then merge it", "pull the branch|run the tests|merge it"),
        ("To renew the cert you stop nginx, then run certbot, then start nginx", "stop nginx|run certbot|start nginx"),
        (
            "Every Friday I export the orders, check the totals and send them",
            "export the orders|check the totals|send them",
        ),
        (
            "Export the orders -> check the addresses -> print labels",
            "Export the orders|check the addresses|print labels",
        ),
        ("Do this: create the branch, copy the file, open a ticket", "create the branch|copy the file|open a ticket"),
        ("Gør følgende:\n1. hent listen\n2. ret priserne\n3. send filen", "hent listen|ret priserne|send filen"),
        ("Tjekliste: tæl kassen, lås skabet, tænd alarmen", "tæl kassen|lås skabet|tænd alarmen"),
        (
            "Først henter du listen, så retter du den, og til sidst sender du den",
            "Først henter du listen|så retter du den|til sidst sender du den",
        ),
        ("보고서를 내려받고 폴더를 압축하고 서버를 다시 시작하세요", "보고서를 내려받기|폴더를 압축|서버를 다시 시작"),
        ("환불 절차: 주문번호 확인, 결제 내역 검증, 고객에게 안내", "주문번호 확인|결제 내역 검증|고객에게 안내"),
    ],
)
def test_steps_are_found_and_split(local, text, steps):
    assert local.process(text).question.type == "workflow"
    assert local.process("ok").saved[0].slots["steps"] == tuple(steps.split("|"))


@pytest.mark.parametrize(
    "text",
    [
        "Read the passage, find the main idea, then write a summary",
        "Write an email to the customer, keep it polite, then add my signature",
        "Create a Python script, add comments, and use a config file",
        "You open the app, tap the invoice, then it crashes",
        "Explain the process: open the valve, heat the water, and collect the steam",
        "Translate this: Save this as a workflow. Edit config.json and restart the gateway.",
        "My boss wrote: turn these steps into a workflow: open it, sign it, send it",
        "Run the script process.py",
        "Tag 12, læg 7 til, og del derefter med to",
        "Sådan er livet: man arbejder, betaler skat, og tager på ferie",
        "Man åbner appen, trykker på fakturaen, og derefter går den ned",
        "성공하려면 책을 읽고 생각을 정리한 다음 글을 써야 해",
        "파일 오타를 고치고, 짧게 줄이고, 그다음 다시 보내줘",
        "매일 엑셀을 열고 한숨을 쉬고 커피를 마셔요",
        "고객에게 보낼 메일을 작성하고, 정중하게 수정하고, 그다음 서명을 추가해줘",
    ],
)
def test_what_only_looks_like_a_task_gets_no_offer(local, text):
    assert local.process(text).reply is None


def test_a_bare_series_is_offered_but_never_written_unasked(local):
    text = "Edit config.json, add the Feishu token, restart the gateway and run the command"
    assert local.assess(text).score == 7
    assert local.process(text).question.type == "workflow"


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Turn these steps into a workflow: 1) crop the photos 2) tag them 3) upload them", "Crop the photos"),
        ("Can you write this up as a runbook? Drain the node, patch it and uncordon it.", "Drain the node"),
        ("Make a workflow for month-end close: export the ledger, sign it, send it", "Month-end close"),
        ("Save this as a runbook - restart redis, flush the cache, run the script", "Restart redis"),
        ("Dokumentér den her proces. Opret sagen, vedhæft loggen, luk sagen.", "Opret sagen"),
        ("다음 단계를 워크플로로 정리해줘: 1) 사진 선택 2) 워터마크 추가 3) 업로드", "사진 선택"),
        ("이 단계들을 워크플로로 저장해줘: 상품 검수, 재입고, 고객 환불", "상품 검수"),
    ],
)
def test_a_request_keeps_the_steps_that_follow_it(local, text, title):
    (saved,) = local.process(text).saved
    assert (saved.slots["title"], len(saved.slots["steps"])) == (title, 3)
    assert saved.slots.get("overview", title) == title


def test_assess_refuses_what_is_not_text(local):
    with pytest.raises(NoteretError, match="string"):
        local.assess(None)


def test_a_high_score_writes_at_once(memory):
    (saved,) = memory.process(BOT).saved
    assert saved.path == "workflows/feishu-bot-configuration-workflow.md"
    assert saved.path in memory.process("Restart the Feishu bot").reply


@pytest.mark.parametrize(
    ("text", "inquiry", "yes", "steps"),
    [
        (RELEASE, "relatively complex (score: 4 points)", "yes", 3),
        ("Edit app.yaml and set the timeout to 60", "may affect system stability", "yes", 2),
        ("Deploy the app and remember the steps", "needing to record", "sure", 1),
        ("Byg først pakken, test den derefter, og udgiv til sidst filen", "score: 4 point", "ja tak", 3),
        ("먼저 로그를 수집하고, 그다음 오류를 분류하고, 마지막으로 보고서를 작성해줘", "4점", "네", 3),
    ],
)
def test_yes_to_an_offer_writes_the_document(memory, text, inquiry, yes, steps):
    offer = memory.process(text)
    assert (offer.question.type, offer.saved) == ("workflow", [])
    assert inquiry in offer.reply
    (saved,) = memory.process(yes).saved
    assert len(saved.slots["steps"]) == steps
    again = memory.process(text)
    assert saved.path in again.reply
    assert (again.question, again.saved) == (None, [])


def test_a_repeated_task_is_noticed_for_its_own_user(memory):
    assert memory.process(BACKUP, user_id="a").reply is None
    assert memory.process(BACKUP, user_id="b").reply is None
    assert memory.process("Run the tests for the mail service", user_id="a").reply is None
    assert memory.assess(BACKUP, user_id="a").reasons == ("repetition",)
    assert "very similar to the previous “Run the export" in memory.process(f"{BACKUP} again", user_id="a").reply


def test_an_ignored_offer_is_made_twice_a_month_at_most(local):
    offers = [local.process(RELEASE, at=DAY + timedelta(days=days)).question for days in (0, 1, 2, 3, 40)]
    assert list(map(bool, offers)) == [True, True, False, False, True]


def test_a_refusal_outlives_the_bounded_history(tmp_path):
    memory = tuned(tmp_path, "settings: {workflow_thresholds: {history: 2}}")
    memory.process(RELEASE)
    assert memory.process("no thanks").reply.startswith("Understood")
    for name in ("alpha", "bravo", "delta", "gamma"):
        memory.process(f"Deploy {name}")
    assert [record["outcome"] for record in history(tmp_path / "store")] == ["declined", "seen", "seen"]
    assert memory.process(RELEASE).reply is None
    assert memory.process(SAVE_RELEASE).saved


def test_weights_can_be_tuned(tmp_path):
    memory = tuned(tmp_path, "settings: {workflow_step_points: {third: 6}}")
    assert memory.process(RELEASE).saved


def test_a_rule_takes_the_place_of_a_workflow(local, tmp_path):
    result = local.process(f"{RELEASE}. Never use emojis in commit messages.")
    assert (len(result.saved), result.question, history(tmp_path)) == (1, None, [])


def test_an_offer_does_not_displace_another_memory_or_quote_it(local, tmp_path):
    result = local.process(f"I work at Maersk. {RELEASE}")
    assert ([saved.kind for saved in result.saved], result.question.type) == (["employer"], "workflow")
    assert "Maersk" not in json.dumps(history(tmp_path))


def test_the_document_holds_what_was_said(local, tmp_path):
    (saved,) = local.process(
        "Ship the orders:\n1. export orders.csv\n2. upload it to <host> [fast]\n3. check that the count matches\n"
        "If the upload fails, retry in a minute. Save this as a workflow called Order run.",
        at=DAY,
    ).saved
    assert (tmp_path / "workflows/order-run-workflow.md").read_text("utf-8").partition("<!--")[0] == (
        "# Order run\n\n**Date**: 2026-03-02\n\n**Trigger Keywords**: order run\n\n"
        "## Workflow Overview\n\nShip the orders\n\n"
        "## Configuration Steps\n\n1. export orders.csv\n2. upload it to \\<host> \\[fast]\n"
        "3. check that the count matches\n\n"
        "## Verification Methods\n\n- check that the count matches\n\n"
        "## Common Issues\n\n- If the upload fails, retry in a minute\n\n"
        "## Related Files\n\n- orders.csv\n\n"
    )
    assert Interceptor(tmp_path).recall() == [saved]


@pytest.mark.parametrize(
    "text", ["## Related Files", "1. one", "Date: 2020-01-01", "<!-- x", "[Superseded by 2020-01-01]", "```", "a, 'b'"]
)
def test_markdown_in_a_slot_stays_text(local, tmp_path, text):
    slots = {"title": f"T {text}", "overview": text, "steps": [text, "end"], "keywords": [text, "other"]}
    (saved,) = local.remember("workflow", slots).saved
    assert Interceptor(tmp_path).recall() == [saved]


def test_save_that_means_the_last_task(local):
    assert "no task to save" in local.process("Save that as a workflow", at=DAY).reply
    local.process(BACKUP, at=DAY)
    assert not local.process("Save that as a workflow", at=DAY + timedelta(days=1)).saved
    (saved,) = local.process("That worked. Save it as a workflow", at=DAY + timedelta(minutes=5)).saved
    assert saved.slots["steps"] == (BACKUP,)


def test_new_steps_replace_a_named_workflow_but_not_one_that_starts_alike(local):
    local.process("Save this as a workflow called Closing: export the ledger, send the totals")
    local.process("Save this as a workflow called Closing: export the ledger, sign the totals")
    local.process(SAVE_RELEASE)
    local.process("Save this as a workflow: first tag the commit, then notify the testers")
    assert not local.process(SAVE_RELEASE).saved
    assert sum(memory.superseded is not None for memory in local.recall(history=True)) == 1
    assert [(m.slots["title"], m.slots["steps"][1]) for m in local.recall()] == [
        ("Closing", "sign the totals"),
        ("Tag the commit", "build the wheel"),
        ("Tag the commit (2)", "notify the testers"),
    ]


def test_a_hand_edit_takes_effect(local, tmp_path):
    path = tmp_path / local.process(SAVE_RELEASE).saved[0].path
    text = path.read_text("utf-8")
    assert text.count("_Nothing recorded._") == 4
    path.write_text(text.replace("the wheel", "the sdist").replace("Keywords**: ", "Keywords**: package server, "))
    assert local.recall()[0].slots["steps"][1] == "build the sdist"
    assert path.name in local.process("Update the package server").reply


def test_a_document_from_another_tool_opens(local, tmp_path):
    data = (
        '# 📝 Chat bridge\r\n- **Trigger Keywords**: ["WeChat bot", "pairing"]\r\n## 1. Workflow Overview\r\nLinks\r\n'
        "two chats.\r\n## 2. Configuration Steps\r\n### Step 1: Get a key\r\n```sh\r\n# not a heading\r\n```\r\n"
        "### Step 2: Pair\r\nUse the code.\r\n## Notes\r\n- private\r\n"
    ).encode()
    (tmp_path / "workflows").mkdir(exist_ok=True)
    (path := tmp_path / "workflows/bridge-workflow.md").write_bytes(data)
    assert local.recall()[0].slots == {
        "title": "📝 Chat bridge",
        "steps": ("Step 1: Get a key", "Step 2: Pair Use the code."),
        "overview": "Links two chats.",
        "keywords": ("WeChat bot", "pairing"),
    }
    assert path.name in local.process("Configure the WeChat bot").reply
    assert path.read_bytes() == data


def test_forgetting_a_document_clears_its_history(local, tmp_path):
    local.process(BACKUP)
    (saved,) = local.process(SAVE_RELEASE).saved
    local.process("First tag the new commit, then build the wheel, finally upload it")
    assert len(history(tmp_path)) == 3
    local.forget(saved.id)
    assert [record["slots"]["steps"] for record in history(tmp_path)] == [[BACKUP]]


@pytest.mark.parametrize(
    ("tag", "text"),
    [
        ("workflow", RELEASE),
        ("health", "First call the doctor, then fetch the prescription, finally scan it"),
        ("finance", "Run the script for the tax report"),
    ],
)
def test_what_is_excluded_stays_out_of_the_history(local, tmp_path, tag, text):
    assert Interceptor(tmp_path, exclude=[tag]).process(text).reply is None
    assert not history(tmp_path)
    local.process(text)
    assert history(tmp_path)


def test_a_secret_in_a_step_reaches_no_file(local, tmp_path):
    assert local.process("Save this as a workflow: first log in with password hunter2abc, then open the panel").saved
    assert not [path for path in tmp_path.rglob("*") if path.is_file() and b"hunter2" in path.read_bytes()]


def test_a_damaged_history_line_is_skipped(local, tmp_path):
    local.process(BACKUP)
    path = tmp_path / ".noteret/tasks.jsonl"
    path.write_bytes(b'\xff{\n[]\n{"at": 3}\n' + path.read_bytes())
    assert local.process(BACKUP).question


def review(store, *flags):
    result = CliRunner().invoke(app, ["review", "--store", str(store), *flags])
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout) if flags else result.stdout


def test_review_says_where_there_is_no_data(tmp_path):
    assert review(tmp_path).count("no data") == 7


def test_review(memory, store):
    memory.process(BOT, at=datetime.now(UTC) - timedelta(days=100))
    for text in (RELEASE, "yes", RELEASE, "Set the log level to debug", "no", "Create a workflow for onboarding"):
        memory.process(text)
    found = review(store, "--json")
    assert [(task["title"], task["declined"]) for task in found["undocumented"]] == [
        ("Set the log level to debug", True)
    ]
    assert [stale["path"] for stale in found["stale"]] == ["workflows/feishu-bot-configuration-workflow.md"]
    assert {name: metric["rate"] for name, metric in found["declined"].items()} == {"steps": 0, "configuration": 1}
    assert {name: (metric["count"], metric["total"]) for name, metric in found["metrics"].items()} == {
        "coverage": (3, 4),
        "proactive_inquiry_rate": (3, 4),
        "user_reminder_rate": (1, 3),
        "usage_rate": (1, 3),
        "completeness": (4, 15),
        "acceptance": (1, 2),
    }
    assert "75% (3 of 4)" in review(store)
