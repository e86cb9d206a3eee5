# Names of table columns and JSON keys, best first. Case, width, spaces, punctuation and a remark in brackets do not
# matter, and a name serves the first field that takes it: `user` is the speaker unless a `role` stands beside it.
message:
  speaker: [role, rolle, 역할, speaker, taler, 화자, from, fra, sender, afsender, 발신자, 보낸 사람, author, forfatter, 작성자,
    type, 구분, user, bruger, 사용자, name, navn, 이름]
  text: [content, indhold, 내용, text, tekst, 텍스트, message, besked, meddelelse, 메시지, 메세지, 대화 내용, value, body, utterance,
    발화, parts]
  stamp: [timestamp, tidsstempel, 타임스탬프, datetime, date and time, dato og tid, dato/tid, 일시, created_at, create_time, created,
    oprettet, sent_at, sent, sendt, ts, at, timestamp_ms, timestamp_utc, created_at_utc, created_time, created_on,
    creation_time, inserted_at, sent_time, send_time, sent_on, message_time, dato og klokkeslæt, dato og tidspunkt, sendt den,
    oprettet den, 작성 일시, 등록 일시, 생성 일시, 전송 일시, 작성 시간, 전송 시간, 보낸 시간]
  date: [date, dato, 날짜, 일자, created_date, date_created, sent_date, send_date, date_sent, message_date, 작성일, 등록일, 생성일]
  time: [time, tid, tidspunkt, klokkeslæt, klokken, kl, 시간, 시각]
  user_id: &user_id [user_id, bruger_id, 사용자 id, 사용자 아이디, 유저 id, end_user_id, customer_id, kunde_id, kundenummer, kundenr,
    고객 id, 고객 번호, member_id, medlemsnummer, 회원 id, 회원 번호, visitor_id, user, bruger, 사용자]
  conversation: [conversation_id, conversation, samtale_id, samtale, 대화 id, chat_id, session_id, session, 세션 id, thread_id]
  name: [name, navn, 이름, user_name, brugernavn, 사용자 이름]

# A JSON object that holds a list of messages or of chats.
chat:
  items: [messages, conversations, conversation, chats, history, beskeder, samtaler, 메시지, 대화, data, items]
  stamp: [timestamp, created_at, create_time, created, date]
  user_id: *user_id

# The types of content parts that are speech.
spoken_parts: [text, input_text, output_text, audio_transcription]
