import pytest

from noteret import Interceptor


@pytest.fixture(autouse=True)
def warmed(monkeypatch):
    """Who has been asked to warm up. Compiling every pattern for real would take most of these tests' time."""
    asked = []
    monkeypatch.setattr(Interceptor, "warm_up", lambda memory: asked.append(memory))
    return asked


@pytest.fixture
def memory(tmp_path):
    """On a folder only: the adapters do not know one store from another."""
    return Interceptor(tmp_path / "store")


@pytest.fixture
def processed(memory, monkeypatch):
    """The texts that reach `process`."""
    texts, process = [], memory.process
    monkeypatch.setattr(memory, "process", lambda text, **more: texts.append(text) or process(text, **more))
    return texts


@pytest.fixture
def break_store(tmp_path):
    """After a call, no named user's memory can be written."""

    def block():
        (tmp_path / "store").mkdir(exist_ok=True)
        (tmp_path / "store" / "users").write_text("not a folder")

    return block
