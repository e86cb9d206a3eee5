import pytest

from noteret import Interceptor


@pytest.fixture(params=["folder"])
def store(request, tmp_path):
    """An empty store's location, once for each kind of store."""
    return str(tmp_path / "store")


@pytest.fixture
def memory(store):
    with Interceptor(store) as interceptor:
        yield interceptor
