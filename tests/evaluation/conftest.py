import json

import pytest

SHOE_PATTERNS = """
language: en
kinds:
  shoe:
    slots: {size: number, brand: name}
    needs: [size]
rules:
  - {id: my.shoe, kind: shoe, match: 'shoe size is {size:number} [in {brand}]'}
  - {id: my.unused, kind: shoe, match: 'clogs measure {size:number}'}
"""


@pytest.fixture
def corpus(tmp_path):
    """Writes records, or raw lines, as JSON Lines."""

    def write(*records, name="corpus.jsonl"):
        lines = (record if isinstance(record, str) else json.dumps(record) for record in records)
        (path := tmp_path / name).write_text("\n".join(lines) + "\n", "utf-8")
        return path

    return write


@pytest.fixture
def shoes(tmp_path):
    """A kind of the user's own, so that most tests do not depend on the bundled rules."""
    (folder := tmp_path / "shoes").mkdir()
    (folder / "shoes.yaml").write_text(SHOE_PATTERNS)
    return folder


@pytest.fixture
def mixed(corpus):
    """With `shoes`: one label found, three missed in three stages, and two wrong saves."""

    def case(text, size, *tags):
        return {"language": "en", "text": text, "expect": [{"kind": "shoe", "size": size}] * bool(size), "tags": tags}

    return corpus(
        case("My shoe size is 42", 42, "plain"),
        case("My feet need a 43", 43, "paraphrase"),
        case("My shoe size is 44", 45, "plain"),
        case("What if my shoe size is 46?", 46, "asked"),
        case("My shoe size is 47", None, "joke"),
        case("Thanks a lot", None, "chitchat"),
    )
