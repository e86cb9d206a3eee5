import json

import pytest

from noteret.transcripts.reading import Problem, ReadOptions, Turn, read_turns


class Reading:
    def __init__(self, items):
        items = list(items)
        self.turns = [item for item in items if isinstance(item, Turn)]
        self.problems = [item for item in items if isinstance(item, Problem)]

    @property
    def texts(self):
        return [turn.text for turn in self.turns]

    @property
    def clean(self):
        """(text, previous, time) of each turn, from a reading with no problem."""
        assert self.problems == []
        return [(turn.text, turn.previous, turn.at and turn.at.isoformat(" ")[:19]) for turn in self.turns]

    @property
    def cause(self):
        (problem,) = self.problems
        return problem.cause


@pytest.fixture
def read_paths():
    return lambda *paths, **options: Reading(read_turns(paths, ReadOptions(**options)))


@pytest.fixture
def read_transcript(tmp_path, read_paths):
    """Read bytes, text or a JSON value from a file whose name tells nothing."""

    def read(content, **options):
        if not isinstance(content, str | bytes):
            content = json.dumps(content, indent=1)
        path = tmp_path / "transcript"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_paths(path, **options)

    return read
