import runpy
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def run(capfd):
    def run(name):
        runpy.run_path(str(EXAMPLES / name), run_name="__main__")
        return capfd.readouterr().out

    return run


@pytest.mark.parametrize("name", ["asgi_server.py", "langchain_agent.py", "mcp_client.py"])
def test_an_adapter_confirms_and_later_gives_the_context(run, name):
    output = run(name)
    assert "Noted" in output
    assert "shellfish" in output.rpartition("<noteret-memory>")[2].partition("</noteret-memory>")[0]


def test_the_budgeting_bot_asks_once_and_applies_the_correction(run):
    before, after = run("budget_advice.py").split("-- genstart --")
    assert "Har du en nødopsparing?" in before and "Noteret: 20.000 kr i nødopsparing." in before
    assert "Har du en nødopsparing?" not in after and "Baseret på din nødopsparing på 20.000 kr" in after
    assert [line.split()[-1] for line in after.splitlines() if "NETFLIX.COM" in line] == [
        "Abonnementer",
        "Underholdning",
    ]
