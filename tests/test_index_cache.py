"""The prefilter's index is kept between processes, and never outlives what it was made from."""

import sys
from importlib.util import cache_from_source
from pathlib import Path

import pytest

from noteret.matching import index_cache
from noteret.matching.index_cache import IndexCache
from noteret.matching.library import Library
from noteret.matching.prefilter import Prefilter
from noteret.matching.reading import Reading


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "pycache_prefix", str(tmp_path))
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    folder = Path(cache_from_source(index_cache.__file__)).parent
    folder.mkdir(parents=True)
    return folder


def get(source, value):
    return IndexCache("en", [source]).get("rules", lambda: value)


def test_it_is_used_until_the_patterns_change(folder):
    assert [get(b"a", 1), get(b"a", 2), get(b"b", 3)] == [1, 1, 3]


def test_a_damaged_file_is_made_again(folder):
    get(b"a", 1)
    (file,) = folder.iterdir()
    file.write_bytes(file.read_bytes()[:-1] + b"\x07")
    assert [get(b"a", 2), get(b"a", 3)] == [2, 2]


def test_nothing_is_written_where_python_writes_no_bytecode(folder, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    assert (get(b"a", 1), list(folder.iterdir())) == (1, [])


def test_a_folder_that_cannot_be_written_is_no_fault(folder):
    folder.rmdir()
    assert [get(b"a", 1), get(b"a", 2)] == [1, 2]


def test_a_users_patterns_are_never_cached(folder):
    Library([("own.yaml", b"lexicons: {places: Atlantis}")]).language("en")
    assert list(folder.glob("*.en-*")) == []


def test_a_cached_index_lets_the_same_rules_through(folder, monkeypatch):
    def passed():
        language = Library().language("en")
        texts = ("I work at Tesco", "Netflix is a subscription", "hello")
        return [Reading(text, language).passed(language.statements) for text in texts]

    fresh = passed()
    monkeypatch.setattr(Prefilter, "_index", lambda _: pytest.fail("worked out again"))
    assert passed() == fresh
    assert fresh[0] != fresh[1]
