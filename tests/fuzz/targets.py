"""What must hold for any input to each parser. `run.py` fuzzes these; test_findings.py replays what it found."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from noteret import Memory, PatternError
from noteret.markdown.layout import Meaning
from noteret.markdown.layouts import Layouts
from noteret.matching.language import LANGUAGE_KEYS, Language
from noteret.matching.library import Library, load_library
from noteret.matching.profile import Profile
from noteret.matching.reading import Reading
from noteret.matching.schema import Fields, Node

LIBRARY = load_library()
LAYOUTS = Layouts(Meaning(LIBRARY, UTC, lambda trigger: []))
NOW = datetime(2026, 3, 2, tzinfo=UTC)
FILES = {
    "learnings/preferences.md": ("employer", {"company_name": "Tesco"}),
    "learnings/categorization.md": ("category_correction", {"merchant": "Netto", "category": "Food"}),
    "learnings/subscriptions.md": ("subscription", {"merchant": "Netto", "is_subscription": False}),
    "learnings/merchants.md": ("merchant_alias", {"raw": "NETTO FO", "name": "Netto"}),
    "memory/entities/omar.md": ("fact", {"subject": "Omar", "predicate": "location", "content": "Cairo"}),
    "memory/rules/feedback/cite.md": None,
    "workflows/deploy-workflow.md": None,
}
BASE = Node.parse(b"types: {text: {}, amount: {parse: money}}", "base").mapping()


def markdown(data):
    """A file renders as it was read, and neither adding nor superseding loses an entry."""
    for path, addition in FILES.items():
        page = LAYOUTS.parse(path, data)
        if not page.readable:
            return
        assert page.render() == data
        layout, count = LAYOUTS.of(path), len(page.entries)
        for entry in page.entries:
            layout.revise(page, entry, replace(entry.memory, superseded=NOW), entry.stated)
        if addition:
            layout.add(page, Memory(id="new", kind=addition[0], slots=addition[1], created=NOW, path=path))
        entries = LAYOUTS.parse(path, page.render()).entries
        assert sum(bool(entry.memory.superseded) for entry in entries) == count
        assert sum(not entry.memory.superseded for entry in entries) == bool(addition)


def numbers(data):
    for code in LIBRARY.profiles:
        found = LIBRARY.language(code).numbers.read(data.decode(errors="replace"))
        assert found is None or found[0] >= 0


def patterns(data):
    """Bad YAML is a PatternError at loading, and YAML that loads can be run."""
    with suppress(PatternError):
        file = Node.parse(data, "own.yaml").mapping()
        if set(file).isdisjoint(LANGUAGE_KEYS):
            Library([("own.yaml", data)])
            return
        language = Language("xx", Profile.read(Fields()), [BASE, file], LIBRARY.kinds, {"own.yaml"})
        if b"tokens" not in data:
            language.compile({"own.yaml"})
            reading = Reading("I work at Tesco, for 5 kr", language)
            for rule in language.rules:
                assert all(0 <= match.span[0] <= 25 for match in reading.matches(rule.tests.match, reading.whole))
