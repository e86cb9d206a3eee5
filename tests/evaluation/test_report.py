import json
import shutil

import pytest

from noteret.evaluation import evaluate

MARKUP = "</td></script><img src=x onerror=\"document.title='ran'\"> &amp; $style 안녕"
TAG = 'a"><b>'


@pytest.fixture
def report(mixed, shoes, tmp_path):
    label = {"kind": "shoe", "size": 1, "brand": MARKUP}
    case = {"id": MARKUP, "language": "ko", "text": MARKUP, "previous": MARKUP, "expect": [label], "tags": [TAG]}
    mixed.write_text(mixed.read_text() + json.dumps(case))
    (path := tmp_path / "report.html").write_text(evaluate(mixed, patterns=shoes).to_html(), "utf-8")
    return path


def test_the_report_holds_no_markup_from_the_corpus(report):
    page = report.read_text("utf-8")
    assert "&lt;img src=x" in page
    assert not any(piece in page for piece in ("<img", "<b>", "http://", "https://"))


def test_in_a_browser_the_filters_work_and_messages_are_text(report):
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        pytest.skip("no Chromium on PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=program).new_page()
        requests, complaints = [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", complaints.append)
        page.goto(report.as_uri())
        shown = page.locator("#failures .message:visible").all_text_contents
        assert len(shown()) == 6
        page.select_option("[name=tag]", TAG)
        assert shown() == [MARKUP]
        page.select_option("[name=tag]", "")
        page.select_option("[name=stage]", "detect")
        page.select_option("[name=language]", "en")
        assert shown() == ["My feet need a 43"]
        page.fill("[name=words]", "FEET nowhere")
        assert (shown(), page.inner_text("output")) == ([], "0 of 6")
        assert (page.title(), page.locator("img, b").count()) == ("noteret benchmark", 0)
        assert (requests, complaints) == ([report.as_uri()], [])
