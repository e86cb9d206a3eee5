import json

import pytest

from noteret.transcripts import dialogue


def lines(*records):
    return "".join((record if isinstance(record, str) else json.dumps(record)) + "\n" for record in records)


def said(role, content, **more):
    return {"role": role, "content": content, **more}


def test_interleaved_users_and_conversations_keep_their_own_previous_turn(read_transcript):
    turns = read_transcript(
        lines(
            said("assistant", "Town?", user_id="a"),
            said("assistant", "Age?", user_id=7),
            said("assistant", "Job?", user_id="a", conversation_id="other"),
            "",
            said("User ", "Ribe", user_id="a", extra=1),
            said("bruger", "40", user_id=7.0),
            said("user", "again", user_id="a"),
        )
    ).turns
    assert [(t.text, t.previous, t.user_id, t.line) for t in turns] == [
        ("Ribe", "Town?", "a", 5),
        ("40", "Age?", "7", 6),
        ("again", None, "a", 7),
    ]


def test_an_assistant_line_without_a_user_belongs_to_its_conversation(read_transcript):
    text = lines(said("assistant", "Town?", session_id=1), said("user", "Ribe", session_id=1, userId="a"))
    assert read_transcript(text).clean == [("Ribe", "Town?", None)]


def test_a_reply_in_a_newest_first_log_is_not_the_previous_turn(read_transcript):
    text = lines(said("assistant", "Age?", timestamp=1790000060), said("user", "40", timestamp=1790000000))
    assert read_transcript(text).turns[0].previous is None


def test_only_so_many_unanswered_turns_are_held(read_transcript, monkeypatch):
    monkeypatch.setattr(dialogue, "MAX_OPEN_CONVERSATIONS", 2)
    text = lines(*(said(role, role, user_id=user) for role in ("assistant", "user") for user in "abc"))
    assert [turn.previous for turn in read_transcript(text).turns] == [None, "assistant", "assistant"]


@pytest.mark.parametrize("position", [0, 1, 2])
@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ('{"role": "user", "content": "SECRET', "not valid JSON"),
        ('{"role": "user", "content": "SECRET",', "not valid JSON"),
        ("SECRET", "not valid JSON"),
        ('"SECRET"', "neither a chat nor a message"),
        ('{"content": "SECRET"}', "neither a chat nor a message"),
        ('{"role": "user", "content": "a"} SECRET', "text follows"),
        ('{"role": "user", "words": "SECRET"}', "no text"),
        ('{"role": "user", "content": {"words": "SECRET"}}', "no text"),
        ('{"role": "SECRET", "content": "SECRET"}', "--speaker"),
        ('{"role": "user", "content": "SECRET", "timestamp": "SECRET"}', "time"),
        ('{"role": "user", "content": "SECRET", "timestamp": NaN}', "time"),
        ('{"role": "user", "content": "SECRET", "user_id": ["SECRET"]}', "user id"),
        ('{"role": "user", "content": ' + "9" * 5000 + "}", "number is too long"),
    ],
    ids=lambda value: value[:60],
)
def test_a_bad_line_is_reported_without_its_text_and_the_rest_is_read(read_transcript, bad, cause, position):
    records = [said("user", "one"), said("user", "two")]
    records.insert(position, bad)
    result = read_transcript(lines(*records))
    assert result.texts == ["one", "two"]
    assert cause in result.cause
    assert f"transcript:{position + 1}: " in str(result.problems[0])
    assert "SECRET" not in result.cause


def test_half_an_emoji_does_not_spoil_a_message(read_transcript):
    assert read_transcript(lines(said("user", "hi \ud83d"))).texts == ["hi \ufffd"]


MESSAGES = [
    said("system", "no"),
    said("developer", "no"),
    said("assistant", [{"type": "output_text", "text": "Town?"}]),
    {"role": "assistant", "tool_calls": []},
    said("assistant", None),
    said("tool", "no"),
    {"type": "function_call", "name": "f", "arguments": "{}"},
    said("user", [{"type": "tool_result", "content": "no"}, {"type": "image_url"}, {"type": "text", "text": "Ribe"}]),
    said("user", None),
]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(MESSAGES),
        json.dumps(MESSAGES, indent=2),
        json.dumps({"model": "m", "messages": MESSAGES}),
        json.dumps({"Messages": MESSAGES, "name": "n"}, indent=0),
        json.dumps([{"messages": MESSAGES, "name": "n"}]),
        json.dumps([MESSAGES]),
        "[\n" + ",\n".join(map(json.dumps, MESSAGES)) + "\n]",
        "[\n" + ",\n".join(map(json.dumps, MESSAGES)) + ",\n]",
        '{"messages": [\n' + ",\n".join(map(json.dumps, MESSAGES)) + "]}",
        "```json\n" + json.dumps(MESSAGES, indent=2) + "\n```\n",
        "// log\n" + lines(*MESSAGES),
    ],
    ids=range(11),
)
def test_message_lists_in_any_wrapping(read_transcript, text):
    assert read_transcript(text).clean == [("Ribe", "Town?", None)]


def test_a_chat_lends_its_user_even_when_it_is_named_last(read_transcript):
    (turn,) = read_transcript({"messages": [said("user", "hi")], "user_id": "a"}).turns
    assert (turn.user_id, turn.line) == ("a", 3)


@pytest.mark.parametrize("write", [json.dumps, lambda chats: lines(*chats)])
@pytest.mark.parametrize("padding", [0, 200_000])
def test_sharegpt_chats_do_not_answer_each_other(read_transcript, write, padding):
    turns = [("system", "no"), ("human", "one"), ("gpt", ""), ("human", "two"), ("gpt", "<p>Age?</p>")]
    chat = {"id": "x" * padding, "conversations": [{"from": who, "value": text} for who, text in turns]}
    assert read_transcript(write([chat, chat])).clean == [("one", None, None), ("two", None, None)] * 2


def test_a_long_array_keeps_its_line_numbers_and_what_precedes_a_cut(read_transcript):
    text = "[\n" + ",\n".join(json.dumps(said("user", f"ø {n}", timestamp=1790000000.5)) for n in range(5000))
    result = read_transcript(text[:-20])
    assert [(turn.text, turn.line) for turn in result.turns] == [(f"ø {n}", n + 2) for n in range(4999)]
    assert (result.problems[0].line, result.cause) == (5001, "not valid JSON: the file is cut short")


def test_other_json_is_one_problem(read_transcript):
    assert "no chats" in read_transcript([{"name": "a", "size": 1}] * 99).cause
    assert read_transcript("[]").clean == []


def chatgpt_node(parent, role, parts, kind="text", **more):
    content = {"content_type": kind, "parts": parts}
    return {"parent": parent, "message": {"author": {"role": role}, "content": content, **more}}


CHATGPT = {
    "title": None,
    "create_time": 1790000000,
    "current_node": "live",
    "mapping": {
        "root": {"parent": None, "message": None},
        "custom": chatgpt_node("root", "user", ["no"], "user_editable_context"),
        "hidden": chatgpt_node("custom", "user", ["no"], metadata={"is_visually_hidden_from_conversation": True}),
        "voice": chatgpt_node(
            "hidden", "user", [{"content_type": "audio_transcription", "text": "hi"}], "multimodal_text"
        ),
        "ask": chatgpt_node("voice", "assistant", ["Town?"]),
        "think": chatgpt_node("ask", "assistant", ["no"], "thoughts"),
        "call": chatgpt_node("think", "assistant", ["no"], recipient="bio"),
        "live": chatgpt_node(
            "call", "user", [{"content_type": "image_asset_pointer"}, "Ribe"], "multimodal_text", create_time=1790000060
        ),
        "abandoned": chatgpt_node("call", "user", ["no"]),
    },
}


@pytest.mark.parametrize(
    "export",
    [CHATGPT, [CHATGPT], {"conversations": [CHATGPT]}, [{**CHATGPT, "is_do_not_remember": True}, CHATGPT]],
)
def test_chatgpt_gives_the_visible_turns_of_the_live_branch(read_transcript, export):
    assert read_transcript(export).clean == [
        ("hi", None, "2026-09-21 14:13:20"),
        ("Ribe", "Town?", "2026-09-21 14:14:20"),
    ]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"current_node": None}, "which of its branches"),
        ({"mapping": {"live": {"parent": "live"}}}, "loop"),
        ({"mapping": []}, "not an object"),
    ],
)
def test_a_broken_chatgpt_chat_costs_only_itself(read_transcript, change, cause):
    result = read_transcript([{**CHATGPT, **change}, CHATGPT])
    assert result.texts == ["hi", "Ribe"]
    assert cause in result.cause


def claude_message(uuid, parent, sender, text="", **more):
    return {"uuid": uuid, "parent_message_uuid": parent, "sender": sender, "text": text, **more}


@pytest.mark.parametrize(("leaf", "answer"), [("3", "Ribe"), (None, "Tønder")])
def test_claude_follows_the_current_branch_and_skips_what_is_not_speech(read_transcript, leaf, answer):
    blocks = [{"type": "thinking", "thinking": "no"}, {"type": "tool_use"}, {"type": "text", "text": "Town?"}]
    chat = {
        "name": "n",
        "current_leaf_message_uuid": leaf,
        "chat_messages": [
            claude_message("1", "0", "human", "hi", attachments=[{"extracted_content": "no"}]),
            claude_message("2", "1", "assistant", "no Town?", content=blocks),
            claude_message("3", "2", "human", "Ribe", content=[{"type": "text", "text": "Ribe"}]),
            claude_message("4", "2", "human", content=[{"type": "text", "text": "Tønder"}]),
        ],
    }
    expected = [("hi", None, None), (answer, "Town?", None)]
    assert read_transcript(chat).clean == read_transcript([{"chat_messages": []}, chat]).clean == expected


def test_names_tell_apart_people_in_the_users_role(read_transcript):
    messages = [said("user", "hi", name="ida"), said("user", "no", name="bo")]
    assert "--speaker" in read_transcript(messages).cause
    assert read_transcript(messages, speaker="ida").texts == ["hi"]
    assert len(read_transcript([{**message, "user_id": message["name"]} for message in messages]).clean) == 2


@pytest.mark.parametrize("count", [198, 199, 200])
def test_a_document_with_a_message_a_line_is_not_taken_for_json_lines(read_transcript, count):
    lines = ",\n".join(['{"role": "user", "content": "hi"}'] * count)
    result = read_transcript(f'{{"user_id": "ida", "messages": [\n{lines}\n]}}')
    assert (result.problems, [turn.user_id for turn in result.turns]) == ([], ["ida"] * count)


def test_a_user_id_may_stand_in_the_metadata(read_transcript):
    said = {"role": "user", "content": "hi"}
    records = [{**said, "metadata": {"userId": 7}}, {"messages": [said], "metadata": {"user_id": "ida"}}, said]
    assert [turn.user_id for turn in read_transcript(records).turns] == ["7", "ida", None]
