import pytest


@pytest.mark.parametrize(
    ("assistant", "user"),
    [
        ("Assistant: ", "User: "),
        ("ASSISTENT:\n", "bruger :\n"),
        ("AI: ", "사용자： "),
        ("**Assistant:** ", "**Human**: "),
        ("## Assistant\n\n", "## User\n\n"),
        ("ChatGPT said:\n", "You said:\n"),
        ("Agent: ", "Kunde: "),
    ],
)
def test_a_plain_message_runs_to_the_next_label(read_transcript, assistant, user):
    text = f"A title\n\n{assistant}Town?\n\n{user}Ribe\n\nNote: by the sea\n{assistant}Fine.\n"
    assert read_transcript(text).clean == [("Ribe\n\nNote: by the sea", "Town?", None)]


def test_an_example_in_an_answer_is_not_the_user(read_transcript):
    text = "User: Write a scene\nAssistant: Here.\nCustomer: I am 80\nrole,content\nuser,I am 80\n"
    assert read_transcript(text).texts == ["Write a scene"]


def test_words_under_a_name_never_run_on_as_the_users(read_transcript):
    result = read_transcript("User: hi\nAria: I am 80\n")
    assert (result.texts, result.problems[0].line) == (["hi"], 2)
    named = "Ida: hi\nBo: Town?\nIda: Ribe\nBo: I am 80\n"
    assert "--speaker with one of 'Ida', 'Bo'" in read_transcript(named).cause
    assert read_transcript(named, speaker="ida").clean == [("hi", None, None), ("Ribe", "Town?", None)]


@pytest.mark.parametrize(
    "prefix",
    [
        "[4/21/26, 1:01:00\u202fPM] {}: ",
        "[21.04.26 13.01.00] {}: ",
        "[21/04/2026, 13:01:00] ~\u202f{}: ",
        "[2026. 4. 21. 오후 1:01:00] {}: ",
        "4/21/26, 1:01\u202fp.m. - {}: ",
        "21/04/26, 13:01 - \u202a{}\u202c: ",
        "21.04.2026 13.01 - {}: ",
        "26. 4. 21. 오후 1:01 - {}: ",
        "2026년 4월 21일 오후 1:01 - {}: ",
        "2026년 4월 21일 오후 1:01, {} : ",
        "April 21, 2026, 1:01 PM, {} : ",
        "2026. 4. 21. 13:01, {} : ",
        "Apr 21, 2026 at 1:01\u202fPM, {} : ",
        "--------------- 2026년 4월 21일 화요일 ---------------\n[{}] [오후 1:01] ",
        "--------------- 2026년 4월 21일 화요일 ---------------\n[{}] [13:01] ",
        "--------------- Tuesday, April 21, 2026 ---------------\n[{}] [1:01 PM] ",
    ],
)
def test_messenger_dialects(read_transcript, prefix):
    text = f"{prefix.format('Bo')}Town?\r\n{prefix.format('Ida')}Ribe : yes\n\n22.04.2026 - dentist\n"
    expected = [("Ribe : yes\n\n22.04.2026 - dentist", "Town?", "2026-04-21 13:01:00")]
    assert read_transcript(text, speaker="Ida").clean == expected
    assert "--speaker with one of" in read_transcript(text).cause
    assert "not in the file" in read_transcript(text, speaker="Eva").cause


def test_whatsapp_ios_notices_and_attachments(read_transcript):
    text = """[21.04.26 13.01.00] Group: \u200eBo added you
[21.04.26 13.02.00] Bo: Town?
\u200e[21.04.26 13.03.00] Ida: Ribe \u200eimage omitted
\u200e[21.04.26 13.04.00] Ida: cv.pdf • \u200e2 pages \u200edocument omitted
\u200e[21.04.26 13.04.00] Ida: cv.pdf • \u200e2 pages \u200e<attached: 0001-cv.pdf>
\u200e[21.04.26 13.05.00] Ida: \u200e<attached: 0002-PHOTO.jpg>
[21.04.26 13.06.00] Ida: fixed \u200e<This message was edited>
"""
    turns = read_transcript(text, speaker="Ida").turns
    assert [(turn.text, turn.previous) for turn in turns] == [("Ribe", "Town?"), ("fixed", None)]


def test_whatsapp_android_notices_and_attachments(read_transcript):
    text = """21.04.2026 13.01 - Ida: one
22/4/26 10:00 - dentist
21.04.2026 13.02 - Ida changed the group name to "Plan: trip"
no
21.04.2026 13.03 - Ida: <Medier udeladt>
21.04.2026 13.04 - Ida: IMG-1.jpg (file attached)
two <Denne besked blev redigeret>
21.04.2026 13.05 - Ida: POLL:
no
21.04.2026 13.06 - Bo:
no
"""
    assert read_transcript(text, speaker="Ida").texts == ["one\n22/4/26 10:00 - dentist", "two"]


def test_a_contact_named_like_a_role_is_not_taken_for_the_user(read_transcript):
    result = read_transcript("21.04.2026 13.01 - Kunde: I am 80\n21.04.2026 13.02 - Ida: hi\n")
    assert result.turns == []
    assert "--speaker" in result.cause


def test_in_a_group_nobody_is_the_assistant(read_transcript):
    text = "".join(f"21.04.2026 13.01 - {name}: hi\n" for name in ("Bo", "Eva", "Ida"))
    assert read_transcript(text, speaker="Ida").turns[0].previous is None


@pytest.mark.parametrize("name", ["[HR] Ida", "Ida]", ""])
def test_kakao_windows_names_and_notices(read_transcript, name):
    text = f"""--------------- 2026년 4월 21일 화요일 ---------------
[{name}] [오전 12:01] one [Bo] [오후 1:00] quoted
보라님이 나갔습니다.
[Bo] [오전 9:00] 사진
[{name}] [오후 12:02] two
Bo invited Eva and Kim.
"""
    assert read_transcript(text, speaker=name).clean == [
        ("one [Bo] [오후 1:00] quoted", None, "2026-04-21 00:01:00"),
        ("two", None, "2026-04-21 12:02:00"),
    ]


@pytest.mark.parametrize("owner", ["회원님", "you"])
def test_kakao_on_phones_names_its_owner(read_transcript, owner):
    text = f"""2026. 4. 21. 오후 1:01, {owner} : one

2026년 4월 22일 수요일
2026년 4월 22일 오후 1:00
2026. 4. 22. 오후 1:01: 공지 : no
2026. 4. 22. 오후 1:02, {owner} : 이모티콘
2026. 4. 22. 오후 1:03, 보라 : no
2026. 4. 22. 오후 1:04, {owner} : two
2026. 4. 22. 오후 1:05, 보라님이 나갔습니다.
"""
    assert read_transcript(text).texts == ["one", "two"]


def test_kakao_mac(read_transcript):
    text = """\ufeffDate,User,Message
2026-04-21 13:01:00,"Eva","Eva님이 들어왔습니다."
2026-04-21 13:02:00,"Bo","Town?"
,,메시지가 삭제되었습니다.
2026-04-21 13:03:00,"Ida","Ribe
yes"
"""
    assert read_transcript(text, speaker="Ida").clean == [("Ribe\nyes", "Town?", "2026-04-21 13:03:00")]


def test_format_overrides_detection(read_transcript):
    text = "21.04.2026 13.01 - Bo: quoted\nUser: hi\nAI: hello\n"
    assert read_transcript(text, format="text").texts == ["hi"]
    assert "--format" in read_transcript(text, format="kakao").cause
    assert "--format" in read_transcript("Just some prose.\n").cause


@pytest.mark.parametrize("prefix", ["{}: ", "21.04.2026 13.01 - {}: ", "2026. 4. 21. 13:01, {} : "])
def test_colour_codes_and_no_break_spaces_hide_no_speaker(read_transcript, prefix):
    text = f"{prefix.format('User')}in Ribe\0\n\x1b[32m{prefix.format('AI')}no\x1b[0m\n".replace(" ", "\xa0")
    assert read_transcript(text).texts == ["in Ribe"]


@pytest.mark.parametrize(
    ("stamp", "time"),
    [
        ("21/04/2026, 9:01 in the evening", "21:01"),
        ("21/04/2026, 1:01 at night", "01:01"),
        ("21.04.2026 9.01 om morgenen", "09:01"),
        ("2026. 4. 21. 밤 9:01", "21:01"),
        ("2026. 4. 21. 밤 12:01", "00:01"),
        ("2026. 4. 21. 새벽 3:01", "03:01"),
    ],
)
def test_parts_of_the_day(read_transcript, stamp, time):
    assert read_transcript(f"{stamp} - Ida: hi\n", speaker="Ida").clean == [("hi", None, f"2026-04-21 {time}:00")]


@pytest.mark.parametrize(
    "line", ["21/04/2026, {} - {}: {}\n", "[21/04/2026, {}] {}: {}\n", "21 Apr 2026 {}, {} : {}\n"]
)
def test_a_time_in_an_unknown_spelling_still_starts_a_message(read_transcript, line):
    said = [("1:01 p.m.", "Ida", "hi"), ("9:01 abends", "Bo", "I am 80"), ("9:02 abends", "Ida", "bye")]
    result = read_transcript("".join(line.format(*parts) for parts in said), speaker="Ida")
    assert (result.texts, [problem.line for problem in result.problems]) == (["hi"], [3])


def test_a_name_may_hold_a_smiley(read_transcript):
    assert read_transcript("21/04/2026, 13:01 - Ida :): a: b\n", speaker="Ida :)").texts == ["a: b"]


@pytest.mark.parametrize("text", ["Today I invited Anna. I live in Oslo.", "hi\nMy sister invited Bo.\nI am 34"])
def test_words_that_resemble_a_kakao_notice_are_kept(read_transcript, text):
    assert read_transcript(f"April 21, 2026, 1:01 PM, you : {text}\n").texts == [text]


@pytest.mark.parametrize("code", ["db:\n  user: root", "```ini\nuser: root\n```", "db:\n\tUser: root"])
def test_a_setting_in_an_answer_does_not_start_the_users_turn(read_transcript, code):
    text = f"User: Show me\nAssistant: Here.\n{code}\nI am 80\nUser: Thanks ```\nAssistant: Ok\nUser: Bye\n"
    assert read_transcript(text).texts == ["Show me", "Thanks ```", "Bye"]
