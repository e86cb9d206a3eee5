# What messengers write themselves. Each entry is a regular expression for a whole line; case does not matter.
whatsapp:
  # In place of an attachment or a message. A caption may follow on the next line.
  placeholders:
    - '<[^<>]+>'
    - '(image|video|audio|sticker|gif|contact card|billede|lyd|klistermærke|kontaktkort) (omitted|udeladt)'
    - '.*\b(document omitted|dokument udeladt)'
    - '.+ • .+<[^<>]+>'
    - '.+\.\w+ \((file attached|fil vedhæftet|vedhæftet fil|파일 첨부됨)\)'
    - '(you deleted this message|this message was deleted|waiting for this message|missed (voice|video) call)\.?'
    - '(du slettede denne besked|du har slettet denne besked|denne besked (blev|er) slettet|ubesvaret (tale|video)opkald)\.?'
    - '(이 메시지를 삭제했습니다|이 메시지는 삭제되었습니다|삭제된 메시지입니다)\.?'
    - '(location|placering|lokalitet|위치): https?://\S+'
    - 'null'
  # The first line of an entry in which no line is speech.
  notices:
    - '(poll|afstemning|meningsmåling|설문|투표):'
    - '(messages and calls are end-to-end encrypted|beskeder og opkald er end-to-end-krypterede)\..*'
  # At the end of an edited message.
  edited: [<This message was edited>, <Denne besked blev redigeret>, <Denne besked er blevet redigeret>, <Denne besked er redigeret>,
    <이 메시지는 수정되었습니다>, <수정된 메시지입니다>]

kakao:
  placeholders:
    - '사진( \d+장)?|동영상|\(?이모티콘\)?|음성메시지|(파일|지도|연락처): .+|(보이스톡|페이스톡)( 해요| [\d:]+)?'
    - 'photo|\d+ photos|videos?|\(?emoticons?\)?|voice note|file: .+'
    - '<(사진|동영상) 읽지 않음>|[0-9a-f]{32,}\.\w+'
    - &deleted '(메시지가 삭제되었습니다|삭제된 메시지입니다|(채팅방 )?관리자가 메시지를 가렸습니다|(this|the) message (has been|was) deleted)\.'
  notices:
    - '.+님이 (들어왔습니다|나갔습니다)\..*'
    - '.+님을 (초대했습니다|초대하였습니다|내보냈습니다)\.'
    - '.+님이 부?방장(이 되었습니다|에서 해제되었습니다)\.'
    - *deleted
    - '.+ (joined|left) this chatroom\.'
    - '(?!(i|we|he|she|they|my|our)\b).+ invited (?-i:[^a-z]).*\.'
    - '.+ (has been|was) removed from this chatroom\.'
    - '.+ 카카오톡 대화|.+ with kakaotalk chats|(저장한 날짜|date saved) : .+'
