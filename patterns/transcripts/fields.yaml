# Names of table columns and JSON keys, best first. Case, width, spaces and punctuation do not matter, and a name
# serves the first field that takes it: `user` is the speaker unless a `role` stands beside it.
message:
  speaker: [role, rolle, 역할, speaker, taler, 화자, from, fra, sender, afsender, 발신자, 보낸 사람, author, forfatter, 작성자,
    type, 구분, user, bruger, 사용자, name, navn, 이름]
  text: [content, indhold, 내용, text, tekst, 텍스트, message, besked, meddelelse, 메시지, 메세지, 대화 내용, value, body, utterance,
    발화, parts]
  stamp: [timestamp, tidsstempel, 타임스탬프, datetime, date and time, dato og tid, dato/tid, 일시, created_at, create_time, created,
    oprettet, sent_at, sent, sendt, ts, at]
  date: [date, dato, 날짜, 일자]
  time: [time, tid, tidspunkt, klokkeslæt, klokken, kl, 시간, 시각]
  user_id: [user_id, bruger_id, 사용자 id, 사용자 아이디, customer_id, kunde_id, 고객 id, user, bruger, 사용자]
  conversation: [conversation_id, conversation, samtale_id, samtale, 대화 id, chat_id, session_id, session, 세션 id, thread_id]
  name: [name, navn, 이름, user_name, brugernavn, 사용자 이름]

# A JSON object that holds a list of messages or of chats.
chat:
  items: [messages, conversations, conversation, chats, history, beskeder, samtaler, 메시지, 대화, data, items]
  stamp: [timestamp, created_at, create_time, created, date]
  user_id: [user_id, bruger_id, 사용자 id, customer_id, user]

# The types of content parts that are speech.
spoken_parts: [text, input_text, output_text, audio_transcription]
