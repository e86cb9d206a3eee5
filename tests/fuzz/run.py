"""Coverage-guided fuzzing. Needs `pip install atheris`.

    python tests/fuzz/run.py markdown|numbers|patterns -max_total_time=300

Copy each crash file that it writes to tests/fuzz/findings/<target>/, and test_findings.py will replay it.
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["noteret"]):
    import targets

TESTS = Path(__file__).parent.parent
SEEDS = {
    "markdown": [path.read_bytes() for path in (TESTS / "released").rglob("*.md")],
    "numbers": [
        text.encode() for text in ("kr. 1.234,50", "$1.2m", "halvanden million", "1억 2천만 원", "two and a half")
    ],
    "patterns": [path.read_bytes() for path in (TESTS / "own_patterns").glob("*.yaml")],
}

if __name__ == "__main__":
    name, *flags = sys.argv[1:]
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(SEEDS[name]):
            Path(corpus, str(number)).write_bytes(seed)
        atheris.Setup([sys.argv[0], corpus, "-timeout=10", *flags], getattr(targets, name))
        atheris.Fuzz()
