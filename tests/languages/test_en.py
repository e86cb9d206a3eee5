"""What the English patterns do beyond their rules' own examples: signals, secrets, dates and marks."""

import time
from datetime import date

import pytest

from noteret.evaluation.examples import EXAMPLE_TIME
from noteret.flow import understand
from noteret.matching.library import load_library
from noteret.matching.reading import Reading
from noteret.turn import Options, Turn

LIBRARY = load_library()


def read(text):
    return Reading(text, LIBRARY.language("en"))


def understood(text, previous=None):
    turn = Turn(Options(LIBRARY), text, EXAMPLE_TIME, previous)
    understand(turn)
    return turn


def candidates(text):
    return [item.candidate for item in understood(text).live()]


@pytest.mark.parametrize(
    ("signal", "fires", "stays_quiet"),
    [
        ("yes", ["yes", "Yes please, create it", "sure, go ahead!", "ok"], ["yes but what is my balance", "no"]),
        ("no", ["no", "No thanks", "nah, don't bother", "not now", "neither"], ["no, I work at Acme", "yes"]),
        ("first", ["sorry, the first one", "the old one", "keep the previous value"], ["first show my budget"]),
        ("second", ["the second one", "the new one is right", "2"], ["give me a second"]),
        ("third", ["the third", "3rd one please"], ["a third of my pay"]),
        ("answer_rule", ["Ask before deleting files"], ["never mind", "what do you mean?", "thanks", "no thanks"]),
        ("answer_merchant", ["Hobbycraft", "it's Blue Door Cafe"], ["what do you mean?", "no", "show my budget"]),
        ("answer_rule", [], ["ok", "thanks a lot", "I don't know", "let me think"]),
        ("answer_merchant", [], ["thanks", "ok", "I don't know", "never mind", "good question"]),
        ("topic_health", ["refill my insulin", "see the dentist", "I had a heart attack"], ["water the plants"]),
        ("topic_health", ["take my antidepressants", "my chemotherapy", "she is pregnant"], ["book a table"]),
        ("topic_third_party", ["Anna is pregnant", "call my sister", "Dr Okoye moved"], ["water the plants"]),
        ("topic_finance", ["pay the rent", "send $40 to Jo"], ["water the plants"]),
    ],
)
def test_a_signal_fires_only_on_its_own_messages(signal, fires, stays_quiet):
    assert [text for text in fires + stays_quiet if read(text).signal(signal)] == fires


@pytest.mark.parametrize(
    ("signal", "text", "slot", "value"),
    [
        ("chosen", "I mean Sarah Kim", "value", "Sarah Kim"),
        ("chosen", "Kim", "value", "Kim"),
        ("chosen", "$5,000 is right", "value", "$5,000"),
        ("answer_merchant", "it's Blue Door Cafe", "merchant", "Blue Door Cafe"),
        ("answer_rule", "Lint first, because CI is slow", "rule", "Lint first"),
        ("answer_rule", "Lint first, because CI is slow", "why", "CI is slow"),
        ("answer_rule", "Rule: lint first. How to apply: in Python", "how_to_apply", "in Python"),
    ],
)
def test_a_signal_gives_its_slot(signal, text, slot, value):
    assert read(text).signal(signal).slots[slot][0].value == value


@pytest.mark.parametrize(
    ("text", "previous", "secret"),
    [
        ("Remember that my password is tulip", None, "tulip"),
        ("note that the password for the router is Zx!9-plum", None, "Zx!9-plum"),
        ("From now on use the token abc_123_def for deploys", None, "abc_123_def"),
        ("Remind me that my PIN is 4821", None, "4821"),
        ("Remember: k1tten! is my wifi password", None, "k1tten!"),
        ("Remember that my account number is 20 44 81 93", None, "20 44 81 93"),
        ("Remember my recovery phrase is lamp otter violet", None, "lamp otter violet"),
        ("Remember that my passphrase is green river stone", None, "river stone"),
        ("Remember that my pass is Winter2031!", None, "Winter2031!"),
        ("Remember that I log in with falcon77", None, "falcon77"),
        ("Remember my wifi key, it's plum4plum", None, "plum4plum"),
        ("Remember that the gate opens with 5512", None, "5512"),
        ("Remember that my password is correct mule ladder pin", None, "mule ladder"),
        ("Remember that my PIN is four four seven one", None, "seven"),
        ("Remember I use marigold as my password", None, "marigold"),
        ("it's 7731", "What is your PIN?", "7731"),
    ],
)
def test_a_secret_is_blanked_and_nothing_is_kept(text, previous, secret):
    turn = understood(text, previous)
    assert secret not in turn.text
    assert turn.warnings
    assert not turn.live()


@pytest.mark.parametrize(
    "text", ["Never put passwords in logs", "My password is expired", "The token is invalid", "Pin the version"]
)
def test_talk_of_secrets_holds_none(text):
    assert understood(text).text == text


@pytest.mark.parametrize(
    ("words", "day"),
    [
        ("tonight", date(2026, 3, 2)),
        ("tomorrow", date(2026, 3, 3)),
        ("the day after tomorrow", date(2026, 3, 4)),
        ("on Thursday", date(2026, 3, 5)),
        ("next week on Thursday", date(2026, 3, 12)),
        ("in ten days", date(2026, 3, 12)),
        ("in 2 weeks", date(2026, 3, 16)),
        ("in a month", date(2026, 4, 2)),
        ("on the 1st", date(2026, 4, 1)),
        ("on 14 July", date(2026, 7, 14)),
        ("on January 5th", date(2027, 1, 5)),
        ("next year in June", date(2027, 6, 1)),
        ("when it suits", None),
    ],
)
def test_a_reminder_is_due(words, day):
    [reminder] = candidates(f"Remind me to oil the gate {words}")
    assert reminder.slots.get("due") == day


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("I work at Acme", set()),
        ("I no longer work at Acme", {"ended"}),
        ("I don't live in Leeds anymore", {"ended"}),
        ("I'm not vegan any more", {"ended"}),
        ("I quit my job at Acme", {"ended"}),
        ("I quit my job", {"ended"}),
        ("I don't work there anymore", {"ended"}),
        ("I don't owe Amex anything anymore", {"ended"}),
        ("I paid off my student loans", {"ended"}),
        ("I think I earn 40k a year", {"hedged"}),
        ("I got a raise and earn 50k a year", {"changed"}),
        ("Actually my birthday is 2 June", {"corrected"}),
    ],
)
def test_a_statement_is_marked(text, marks):
    [candidate] = candidates(text)
    assert candidate.marks == marks


@pytest.mark.parametrize(
    "text",
    [
        "Forget it, never mind",
        "Don't forget where I live",
        "I always forget my birthday",
        "Did you forget my name?",
        "Forget about the chart",
        "Delete everything in the temp folder",
        "If I no longer work at Acme, what happens?",
        "I haven't paid off my mortgage",
        "I left Tesco, then drove home",
        "I almost quit my job",
        "Delete my data from the spreadsheet",
        "Forget that I said anything",
    ],
)
def test_nothing_is_removed_by_a_look_alike(text):
    assert not [c for c in candidates(text) if c.kind == "forget" or "ended" in c.marks]


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("Delete my data", {"everything": True}),
        ("Forget how much I make", {"target": "income"}),
        ("Forget my allergies", {"target": "allergy"}),
        ("Please delete what you know about my kids", {"target": "children_count"}),
        ("Forget everything about my finances", {"target": "finance"}),
        ("Forget my debt to Amex", {"target": "debt", "words": "Amex"}),
        ("Forget the workflow about invoices", {"target": "workflow", "words": "invoices"}),
        ("Forget everything I said about Lego", {"words": "Lego"}),
        ("Forget that I work at Tesla and live in Oslo", {"statement": "I work at Tesla and live in Oslo"}),
    ],
)
def test_a_request_to_forget_names_just_what_is_to_go(text, slots):
    assert [(c.kind, dict(c.slots)) for c in candidates(text)] == [("forget", slots)]


@pytest.mark.parametrize(
    ("text", "slot", "value"),
    [
        ("I work for the NHS up north", "company_name", "NHS"),
        ("i work at costco stocking shelves", "company_name", "costco"),
        ("I work at the University of Leeds", "company_name", "University of Leeds"),
        ("I live in Madrid most of the year", "location", "Madrid"),
        ("I live in Stoke-on-Trent", "location", "Stoke-on-Trent"),
        ("Mary Jane Watson lives in Oslo", "subject", "Mary Jane Watson"),
        ("I owe my parents about 5 grand", "amount", 5000),
        ("My student loan is at 28k", "creditor", None),
        ("Pretty sure Hulu is a subscription", "merchant", "Hulu"),
        ("Never use emojis, they annoy me", "rule", "Never use emojis"),
        ("Next time, first build, then test", "rule", "first build, then test"),
        ("Never use emojis. They annoy me.", "why", "They annoy me"),
        ("Use tabs from now on, fix the header too", "rule", "Use tabs"),
        ("Before I forget, Hulu is a subscription", "merchant", "Hulu"),
        ("I work for Transport for London", "company_name", "Transport for London"),
        ("I work at Google Monday to Thursday", "company_name", "Google"),
        ("i work at lockheed martin", "company_name", "lockheed martin"),
        ("I'm allergic to eggs, milk is fine", "content", "eggs"),
        ("I like black and white films", "content", "black and white films"),
        ("im saving for a car help me budget", "description", "a car"),
        ("Just to let you know Hulu is a subscription", "merchant", "Hulu"),
        ("Nearly right, except Audible bills me every month", "merchant", "Audible"),
        ("Before we start, always cite sources", "rule", "always cite sources"),
        ("Always put the total first so I don't get lost", "why", "I don't get lost"),
        ("Check last month for me, going forward, use tabs", "rule", "use tabs"),
        ("My physio, Isla, is a vet", "subject", "Isla"),
        ("Can't stand olives", "content", "olives"),
        ("Gross is 18 LPA", "gross_amount", 1800000),
    ],
)
def test_a_value_ends_where_it_should(text, slot, value):
    [candidate] = candidates(text)
    assert candidate.slots.get(slot) == value


@pytest.mark.parametrize(
    ("text", "previous"),
    [
        ("From home", "Where do you work?"),
        ("With my parents", "Where do you live?"),
        ("Let me check", "Who is your pension with?"),
        ("ok that's personal", "Are you married?"),
        ("German", "What language should I translate it to?"),
        ("I have no savings for the trip", None),
        ("I moved to Graz in 2010 and left in 2014", None),
        ("Tenant earns 3,000 a month and has no debt", None),
        ("Write a toast for my brother. Keep it brief.", None),
        ("Ideally I earn 70k", None),
        ("Married", None),
        ("I met a guy who works at Google and lives in Zurich", None),
        ("The caller claimed I work at Acme and I'm 34", None),
        ("Based in Berlin, the company makes bikes", None),
        ("I have six kids at the party on Saturday", None),
        ("I borrowed 500 from my dad but paid it back", None),
        ("Always do it like that", None),
        ("Anne Frank was born on 12 June 1929", None),
        ("Can John be moved to marketing?", None),
        ("Work out if I earn 50k, what tax do I pay", None),
        ("I put £20 aside every week for groceries", None),
        ("Interview transcript, needs tidying: I'm 67 and I live in Mobile", None),
        ("Did I ask you to remind me about something today?", None),
        ("she wrote back\n\nim vegan now and i live in brighton", None),
        ("Gran always loved her roses, God rest her", None),
        ("I'd love to be a florist in another life", None),
        ("Why does this fail?\n\nid;name;note\n1;Al;never suggest crypto", None),
        ('id,name,note\n1,Al,"I earn 7,000 a month, always show it in EUR', None),
        ("We just had our first child, my brother said", None),
        ("I have 50k in savings, claims my coworker", None),
        ("I got married, Tom wrote in the group chat", None),
        ("Me and Tom are 34 and 36", None),
        ("The new hires at Acme make 190k", None),
        ("My goal is to make this email sound friendlier", None),
        ("wow, big question", "What are you saving for?"),
        ("Yikes", "Where do you work?"),
        ("I'd like 80k", "How much do you earn?"),
        ("Make your answer shorter so it fits in a tweet", None),
        ("No emojis in this post", None),
        ("Customers prefer short replies", None),
        ("Always end up ordering pizza", None),
        ("Whenever I run it, check fails with an error", None),
        ("Feedback: great job on that one", None),
        ("How do I get my phone to remind me to stretch", None),
        ("I work at 9am", None),
        ("I have no savings goals", None),
        ("I have diabetes in my family", None),
        ("Give me three jokes to use next time", None),
        ("Picture someone like me, married, earning 90k", None),
        ("The door code, 448812", "Is there anything you want saved?"),
        ("The statement reads as follows. I am 61 and live in Cork.", None),
        ("Lisbon", "Which city are you flying to?"),
        ("90k", "What's your desired salary?"),
        ("Get a refund", "What's your goal for this email?"),
        ("No", "Do you have any questions about your savings?"),
        ("my brother does, 20k", "Do you have any debt?"),
        ("Spanish", "What language do you want to learn?"),
        ("All good", "What should I do differently?"),
        ("I earn 50-60k a year", None),
        ("I hope I have 10k saved by June", None),
        ("Asking for a friend: I owe 20k to Chase", None),
        ("For the demo, my name is John Doe", None),
        ("Until I finish this essay, never use contractions", None),
        ("Lesson learned: never deploy on Friday", None),
        ("Remember that my bank pin is my birthday, 0412", None),
    ],
)
def test_a_look_alike_gives_nothing(text, previous):
    assert not understood(text, previous).live()


def test_an_assignment_in_an_order_is_not_taken_for_pasted_code():
    assert [c.kind for c in candidates("Set max_connections=200 in postgresql.conf")] == ["workflow"]


@pytest.mark.parametrize("piece", ["i am a ", "my sister ", "I owe 5 ", "and, ", "X is ", "always ", "a1", "text: "])
def test_a_long_repetitive_message_is_read_in_time(piece):
    understood(piece * 3)
    started = time.process_time()
    understood(piece * (2400 // len(piece)))
    assert time.process_time() - started < 5
