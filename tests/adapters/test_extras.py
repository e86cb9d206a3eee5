import importlib
import sys

import pytest

from noteret import NoteretError


@pytest.mark.parametrize("extra", ["langchain", "mcp"])
def test_an_adapter_without_its_library_names_the_install_command(extra, monkeypatch):
    for name in [extra, *(name for name in sys.modules if name.startswith(f"{extra}."))]:
        monkeypatch.setitem(sys.modules, name, None)
    monkeypatch.delitem(sys.modules, f"noteret.adapters.{extra}", raising=False)
    with pytest.raises(ImportError, match=rf"pip install .*\[{extra}\]") as caught:
        importlib.import_module(f"noteret.adapters.{extra}")
    assert isinstance(caught.value, NoteretError)
