from pathlib import Path

import pytest
from fuzz import targets

FINDINGS = sorted(Path(__file__).with_name("findings").glob("*/*"))


@pytest.mark.parametrize("path", FINDINGS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_what_the_fuzzer_found_stays_fixed(path):
    getattr(targets, path.parent.name)(path.read_bytes())
