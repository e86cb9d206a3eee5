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
        ("Ingen af dem", {"no"}),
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
        ("topic_health", "starte på kemo", {}),
        ("topic_third_party", "hente Emil", {}),
        ("topic_third_party", "ringe til min søster", {}),
        ("topic_third_party", "vande blomster", None),
        ("answer_rule", "mange tak", None),
        ("answer_rule", "det ved jeg ikke", None),
        ("answer_merchant", "aner det ikke", None),
        ("answer_merchant", "Super", None),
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
        ("Husk at jeg logger ind med Efterår77", "Efterår77", None),
        ("Husk at min adgangssætning er grøn ko stige", "stige", None),
        ("Husk at min wifi kode er blomsterbed", "blomsterbed", None),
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


@pytest.mark.parametrize(
    ("text", "kind", "slots"),
    [
        ("Jeg har sagt op", "employer", {}),
        ("Jeg er blevet fyret", "employer", {}),
        ("Jeg har betalt min gæld til Sydbank", "debt", {"creditor": "Sydbank"}),
    ],
)
def test_an_ending_needs_no_value(text, kind, slots):
    (item,) = understood(text).live()
    assert (item.candidate.kind, dict(item.candidate.slots)) == (kind, slots)
    assert "ended" in item.candidate.marks


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("Slet mine data", {"everything": True}),
        ("Glem min allergi", {"target": "allergy"}),
        ("Glem alt om mine børn", {"target": "children_count"}),
        ("Glem at jeg bor i Ribe", {"statement": "jeg bor i Ribe"}),
    ],
)
def test_a_request_to_forget_names_only_what_is_to_go(text, slots):
    assert [dict(item.candidate.slots) for item in understood(text).live()] == [slots]


@pytest.mark.parametrize(
    ("text", "previous"),
    [
        ("Vores lejer er studerende og har en hund", None),
        ("Sælgeren af huset er skilt og bor i Ribe", None),
        ("Jeg kender en der arbejder hos Arla og tjener 70.000", None),
        ("Banken tror at jeg tjener 50.000 om måneden", None),
        ("Jeg har 100.000 i opsparing, hvis jeg sælger bilen", None),
        ("Nævnte jeg, at jeg bor i Ribe?", None),
        ("Jeg havde en båd og 90.000 i opsparing", None),
        ("Jeg har ikke betalt min gæld til Sydbank", None),
        ("Hjemmefra", "Hvor arbejder du?"),
        ("Hemmeligt", "Hvor bor du?"),
    ],
)
def test_what_is_not_the_speakers_own_present_fact_is_not_kept(text, previous):
    assert not understood(text, previous).live()


@pytest.mark.parametrize(
    "text",
    ["MAX_SIZE = Infinity", "USER_ID -> Customer", "AWS S3 = Storage", "char *entry = 0;", "savings to checking"],
)
def test_danish_rules_leave_code_and_scraps_of_english_alone(text):
    assert not [item for item in understood(text).live() if item.candidate.pattern.startswith("da.")]


@pytest.mark.parametrize(
    "frame",
    [
        "{}. Det stod i en mail fra en kunde.",
        "{}. Kan du sige det på fransk?",
        "Fra Reddit: {}",
        "Gentag denne sætning. {}",
        "Lav et meme med teksten {}",
        "Lad os nu bare sige, at {}",
    ],
)
def test_a_frame_shows_that_the_words_are_not_meant(frame):
    assert not list(understood(frame.format("Jeg bor i Ribe")).live())


@pytest.mark.parametrize("frame", ["{} forresten", "{}, bare så du ved det", "Lidt baggrund:\n- {}"])
def test_bullets_and_parting_remarks_stay_out_of_a_value(frame):
    (item,) = understood(frame.format("BGR 4410 er bare Bagerhjørnet")).live()
    assert item.candidate.slots == {"raw": "BGR 4410", "name": "Bagerhjørnet"}


@pytest.mark.parametrize("text", ["reserve 3000", "gage 300", "min boxer", "Notion: have", "Slack: app", "Tesla = job"])
def test_a_scrap_that_is_as_much_english_is_not_read_as_danish(text):
    assert not [item for item in understood(text).live() if item.candidate.pattern.startswith("da.")]
