"""Danish signals, secrets, dates and marks. Each rule's own examples run in test_examples.py."""

from datetime import date

import pytest

from noteret.evaluation.examples import EXAMPLE_TIME
from noteret.flow import understand
from noteret.matching.library import load_library
from noteret.matching.reading import Reading
from noteret.turn import Options, Turn

LIBRARY = load_library()


def read(text):
    return Reading(text, LIBRARY.language("da"))


def understood(text, previous=None):
    turn = Turn(Options(LIBRARY), text, EXAMPLE_TIME, previous)
    understand(turn)
    return turn


@pytest.mark.parametrize(
    ("text", "signals"),
    [
        ("Ja tak, opret det", {"yes"}),
        ("jo, gerne!", {"yes"}),
        ("nej tak", {"no"}),
        ("Nej, det behøver du ikke", {"no"}),
        ("Undskyld, det første", {"first"}),
        ("det gamle er rigtigt", {"first"}),
        ("Den nye", {"second"}),
        ("nummer tre", {"third"}),
        ("Ja, og hvad koster en elbil?", set()),
        ("Nej, jeg bor i Ribe", set()),
    ],
)
def test_a_short_answer_gives_one_signal(text, signals):
    assert {name for name in ("yes", "no", "first", "second", "third") if read(text).signal(name)} == signals


@pytest.mark.parametrize(
    ("signal", "text", "slots"),
    [
        ("chosen", "38.000 er det rigtige", {"value": "38.000"}),
        ("chosen", "Jeg mener Sara Holm", {"value": "Sara Holm"}),
        ("chosen", "Hvad mener du?", None),
        ("answer_rule", "Skriv uden fagord, fordi jeg er ny", {"rule": "Skriv uden fagord", "why": "jeg er ny"}),
        ("answer_rule", "Glem det", None),
        ("answer_rule", "Hvad er klokken?", None),
        ("answer_merchant", "Det er Harald Nyborg", {"merchant": "Harald Nyborg"}),
        ("answer_merchant", "Det ved jeg ikke", None),
        ("topic_health", "hente medicin", {}),
        ("topic_finance", "betale huslejen", {}),
        ("topic_health", "vande blomster", None),
    ],
)
def test_a_signal_gives_its_slots(signal, text, slots):
    match = read(text).signal(signal)
    assert (match and {name: found[0].value for name, found in match.slots.items()}) == slots


@pytest.mark.parametrize(
    ("text", "secret", "previous"),
    [
        ("Husk at mit kodeord er sommerfugl", "sommerfugl", None),
        ("Pinkoden til kortet er 4821", "4821", None),
        ("Vinter99 er min adgangskode", "Vinter99", None),
        ("Husk at masterkoden er blå-ged-7", "blå-ged-7", None),
        ("mit kontonummer er 1234 567890", "567890", None),
        ("Brug mit login ole / Hest42 fremover", "Hest42", None),
        ("Det er 4821", "4821", "Hvad er din pinkode?"),
    ],
)
def test_a_named_secret_is_blanked_and_nothing_is_kept(text, secret, previous):
    turn = understood(text, previous)
    assert secret not in turn.text
    assert not turn.live()


@pytest.mark.parametrize("text", ["Skriv aldrig adgangskoder i loggen", "Min adgangskode er udløbet"])
def test_talk_of_passwords_holds_no_secret(text):
    assert understood(text).text == text


@pytest.mark.parametrize(
    ("words", "day"),
    [
        ("i aften", date(2026, 3, 2)),
        ("i overmorgen", date(2026, 3, 4)),
        ("paa loerdag", date(2026, 3, 7)),
        ("tirsdag i næste uge", date(2026, 3, 10)),
        ("om tre uger", date(2026, 3, 23)),
        ("om 2 måneder", date(2026, 5, 2)),
        ("den 1.", date(2026, 4, 1)),
        ("d. 14. juni", date(2026, 6, 14)),
        ("i maj næste år", date(2027, 5, 1)),
        ("den 5. januar 2028", date(2028, 1, 5)),
        ("ved lejlighed", None),
    ],
)
def test_a_reminder_is_due_on_the_day_it_names(words, day):
    (item,) = understood(f"Mind mig om at pudse vinduer {words}").live()
    assert item.candidate.slots.get("due") == day


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("Jeg bor i Ribe", set()),
        ("Jeg bor ikke i Ribe længere", {"ended"}),
        ("Jeg er ikke vegetar mere", {"ended"}),
        ("Jeg har ingen gæld længere", set()),
        ("Jeg tror måske min løn er 38.000 kr", {"hedged"}),
        ("Nu tjener jeg 52.000 kr", {"changed"}),
        ("Jeg hedder faktisk Karen", {"corrected"}),
    ],
)
def test_a_statement_carries_its_marks(text, marks):
    (item,) = understood(text).live()
    assert set(item.candidate.marks) == marks


@pytest.mark.parametrize(
    "text", ["Glem det", "Glem ikke alt om mig", "Jeg glemmer altid min fødselsdag", "Slet alt", "Glem alt om det"]
)
def test_idioms_forget_nothing(text):
    assert not [item for item in understood(text).live() if item.candidate.kind == "forget"]
