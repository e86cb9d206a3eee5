"""Korean signals, secrets, dates and marks. The rules are tested by their own examples."""

from datetime import date

import pytest

from noteret.evaluation.examples import EXAMPLE_TIME
from noteret.flow import understand
from noteret.matching.library import load_library
from noteret.matching.reading import Reading
from noteret.turn import Options, Turn

LIBRARY = load_library()


def reading(text):
    return Reading(text, LIBRARY.language("ko"))


def understood(text, previous=None):
    turn = Turn(Options(LIBRARY), text, EXAMPLE_TIME, previous)
    understand(turn)
    return turn


@pytest.mark.parametrize(
    ("signal", "accepted", "refused"),
    [
        ("yes", ["응", "네 맞아요", "응 만들어줘", "ㅇㅇ", "네, 부탁해요"], ["네 근데 날씨는 어때?", "네이버 다녀"]),
        ("no", ["아니요", "아뇨 괜찮아요", "필요 없어", "아니 만들지 마"], ["아니 나 부산 살아", "노트북 추천해줘"]),
        ("first", ["첫 번째요", "아 미안 처음 말한 게 맞아", "예전 거", "1번"], ["첫 월급 받았어"]),
        ("second", ["두 번째", "새로 말한 게 맞아요", "후자요"], ["두 번 갔어"]),
        ("third", ["세 번째요", "3번"], ["세 명이야"]),
        ("answer_rule", ["커밋 전에 린트 돌려", "이모지 쓰지 마"], ["아니 됐어", "그게 뭐야?", "오늘 날씨 좋다"]),
        ("topic_health", ["치과 예약", "당뇨 약 챙기기"], ["택배 부치기"]),
        ("topic_finance", ["월세 내기", "30만 원 보내기"], ["화분에 물 주기"]),
    ],
)
def test_a_signal_is_told_from_its_look_alikes(signal, accepted, refused):
    assert [text for text in accepted + refused if reading(text).signal(signal)] == accepted


@pytest.mark.parametrize(
    ("signal", "text", "slot", "value"),
    [
        ("chosen", "400만 원이 맞아", "value", "400만 원"),
        ("chosen", "김민지요", "value", "김민지"),
        ("answer_merchant", "넷플릭스요", "merchant", "넷플릭스"),
        ("answer_rule", "규칙: 백업 먼저\n이유: 날린 적 있음", "why", "날린 적 있음"),
    ],
)
def test_a_signal_gives_its_value_without_the_ending(signal, text, slot, value):
    assert reading(text).signal(signal).slots[slot][0].value == value


@pytest.mark.parametrize(
    ("previous", "text", "secret"),
    [
        (None, "와이파이 비번은 sunny77!이야", "sunny77"),
        (None, "도어락 번호 바꿨어 481516 기억해줘", "481516"),
        (None, "계좌번호 110-234-567890 저장해 둬", "567890"),
        (None, "7391이 내 핀번호야", "7391"),
        (None, "센트리 키 7c1d9e02ab34f5a6 저장해 둬", "7c1d9e02"),
        (None, "쇼핑몰 계정 mina@example.com / blue4455! 메모해 줘", "blue4455"),
        ("인증번호를 알려주세요.", "604213이요", "604213"),
    ],
)
def test_a_secret_is_blanked_and_nothing_is_kept(previous, text, secret):
    turn = understood(text, previous)
    assert secret not in turn.text
    assert not turn.live()


@pytest.mark.parametrize("text", ["앞으로 비밀번호는 로그에 남기지 마", "앞으로 비밀번호는 12자 이상으로 만들어줘"])
def test_a_rule_about_passwords_is_no_secret(text):
    turn = understood(text)
    assert not turn.warnings
    assert [item.candidate.kind for item in turn.live()] == ["rule"]


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("내일", date(2026, 3, 3)),
        ("내일 모레", date(2026, 3, 4)),
        ("금요일에", date(2026, 3, 6)),
        ("다음 주 수요일", date(2026, 3, 11)),
        ("사흘 뒤에", date(2026, 3, 5)),
        ("2주 후", date(2026, 3, 16)),
        ("두 달 뒤", date(2026, 5, 2)),
        ("25일에", date(2026, 3, 25)),
        ("다음 달 10일", date(2026, 4, 10)),
        ("월말에", date(2026, 3, 31)),
        ("5월 8일", date(2026, 5, 8)),
        ("내년 1월", date(2027, 1, 1)),
        ("퇴근할 때", None),
    ],
)
def test_dates_count_from_the_message(text, day):
    assert reading(text).date((0, len(text)), EXAMPLE_TIME) == day


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("이제 오뚜기 안 다녀", {"ended", "changed"}),
        ("오뚜기 그만뒀어", {"ended"}),
        ("월급은 아마 300만 원이야", {"hedged"}),
        ("이제 월급 400만 원이야", {"changed"}),
        ("잘못 말했어. 내 생일은 4월 2일이야", {"corrected"}),
        ("월급은 300만 원이야", set()),
    ],
)
def test_marks(text, marks):
    assert [item.candidate.marks for item in understood(text).live()] == [marks]


@pytest.mark.parametrize(
    ("text", "amount"),
    [("비상금 650 있어", 6_500_000), ("연봉은 5천이야", 50_000_000), ("시급은 9,900원이야", 9900)],
)
def test_an_amount_without_a_unit_counts_in_ten_thousands(text, amount):
    assert [item.candidate.slots["amount"] for item in understood(text).live()] == [amount]


@pytest.mark.parametrize("text", ["그냥 잊어", "됐어 잊어버려", "내 생일 잊지 마", "자꾸 이름을 잊어버려"])
def test_an_idiom_forgets_nothing(text):
    assert not understood(text).live()


def kinds(text, previous=None):
    return [item.candidate.kind for item in understood(text, previous).live()]


@pytest.mark.parametrize(
    "text",
    [
        "동창이 보낸 카톡이야\n나 한샘 입사했어! 연봉 5천이야",
        "게시판에서 본 글: 41살이고 빚은 없어",
        "아래 내용 두 줄로 줄여줘\n나는 농심 다니고 청주에 살아",
        "상담 사례입니다. 52세 여성, 자녀 3명",
        "부장님이 그러셨어 앞으로는 늦지 마",
        "만약에 말이야. 내가 기아 다녀. 그럼 할인 돼?",
        "'저는 미혼이고 춘천에 삽니다'를 불어로요",
        "[Bo] [오후 1:00] 나는 부산에 살아",
        "2024. 3. 2. 오후 1:00, 보람 : 나 카카오 다녀",
        "민지: 나 결혼했어",
        "교재 본문이에요 저는 은행원입니다 신촌에 삽니다",
        "저는 마흔 살입니다 빚이 1억 있습니다 카페에서 퍼온 건데 어때",
        "나는 비건이에요 ← 일본어로",
        "나는 학생입니다 일본어 발음 알려줘",
    ],
)
def test_text_that_is_handed_over_or_imagined_teaches_nothing(text):
    assert kinds(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "제안받은 연봉은 5천만 원이야",
        "직원 월급 230만 원이에요",
        "아빠한테 매달 40만 원 받아",
        "이직하면 연봉 6천 받아",
        "수입 치즈 9천 원이야",
        "이 영상들을 여행으로 분류해줘",
        "아끼고 싶은 건 식비가 아니라 교통비야",
        "가격은 다이소랑 같아",
        "앞으로 필요한 준비물 알려줘",
        "지하철이 항상 늦게 도착해",
        "저는 세 번째 시안이 좋아요",
        "여의도에서 일해요",
        "요양원에서 일하고 있어요",
        "교통카드 잔액 4,100원 남음",
        "연봉 1억 안 됩니다",
        "앞으로 쭉 가세요",
        "빌드할 때마다 경고 뜸 원인 좀 찾아줘",
        "앞으로 연락하지 말라고 정중하게 써줘",
        "그 집 딸이 변호사야",
        "명절 때마다 돈이 너무 깨져 예산 잡아 줘",
        "이 메일에는 반드시 날짜를 넣어 줘",
        "다음에는 테스트 코드 짜 줘",
        "꿈이 크네",
        "나도 네이버 다니고 연봉 1억 받고 그러고 싶다",
        "대출 2억 끼고 사면 이자 얼마야",
        "연금은 보통 소득의 10%를 넣는다고 하던데",
        "예약한 데는 지난번이랑 같은 식당이야",
        "모임 통장에 120만원 있어",
        "비상금 500만원 다 썼어",
        "CMA는 파킹통장이랑 같은 거야",
        "내일 해야 되는 거 알려줘",
        "두 노트북 비교해줘. 결과는 표로 보여줘",
    ],
)
def test_a_look_alike_teaches_nothing(text):
    assert kinds(text) == []


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("지난주 결제한 알라딘은 도서로 잡아줘", {"merchant": "알라딘", "category": "도서"}),
        ("'푸른약국'은 의료비로 분류해 주세요", {"merchant": "푸른약국", "category": "의료비"}),
        ("내 별명은 애플파이예요", {"content": "애플파이"}),
        ("취미는 독서예요", {"content": "독서"}),
        ("통장 잔고 320만 원이에요", {"amount": 3_200_000}),
        ("3억 만드는 게 목표야", {"amount": 300_000_000}),
        ("직장은 대구은행이야", {"company_name": "대구은행"}),
        ("삼성 SDS 다녀요", {"company_name": "삼성 SDS"}),
        ("손이 많이 가네 가비아는 쇼핑이 아니라 업무비야", {"merchant": "가비아"}),
        ("수영 좋아해요", {"subject": "me", "content": "수영"}),
        ("김치찌개 좋아해", {"content": "김치찌개"}),
        ("울언니 간호사얌", {"subject": "언니", "content": "간호사"}),
        ("꿈이 작은 책방 여는 거예요", {"description": "작은 책방 여는"}),
        ("목요일 오후 2시에 필터 갈라고 알려줘", {"content": "오후 2시에 필터 갈라고", "due": date(2026, 3, 5)}),
    ],
)
def test_a_value_starts_and_ends_where_its_words_do(text, slots):
    (item,) = understood(text).live()
    assert slots.items() <= dict(item.candidate.slots).items()


@pytest.mark.parametrize(
    "text",
    [
        "어제 소개팅했는데 33살이고 은행원이야",
        "세입자가 새로 들어왔어요. 대학생이고 고양이 키워요",
        "지원자 한 명 검토 중인데 네이버 다녀",
        "강아지 사료 추천해줘. 5살이고 닭고기 알레르기 있어",
        "생일은 3월 5일이야 우리 강아지",
        "멘티가 대학생이고 스물두 살이야",
        "클라이언트가 마흔다섯이고 연봉 1억이야",
        "민원인이 오셔서 본인은 일흔 살이고 혼자 사신다네요",
        "팀에 신입이 들어왔어. 스물여섯 살이고 수원 살아",
        "감기 걸렸어 우리 애가",
        "그 커플 이혼했어",
    ],
)
def test_a_dropped_subject_is_whoever_was_brought_up(text):
    assert kinds(text) == []


@pytest.mark.parametrize(
    "scene", ["요즘 손님이 없어요.", "후배들 앞에서 발표를 했어요.", "버그 재현이 안 돼요.", "밥 먹자는 연락이 왔어요."]
)
def test_a_scene_with_no_one_person_in_it_leaves_the_speaker_as_subject(scene):
    assert kinds(f"{scene} 강릉에 살고 있어요") == kinds("강릉에 살고 있어요") != []


@pytest.mark.parametrize(
    "text",
    [
        "내년부터 대학생이에요",
        "졸업하면 백수야",
        "은퇴하고 제주에 사는 삶은 어떨까",
        "머리 아파 세금 계산 너무 복잡해",
        "오늘 저녁은 채식이야",
        "[민지] 나 이제 토스 다녀",
    ],
)
def test_a_plan_a_figure_of_speech_or_a_chat_log_states_nothing(text):
    assert kinds(text) == []


@pytest.mark.parametrize(
    ("previous", "text"),
    [
        ("성함이 어떻게 되세요?", "익명이요"),
        ("대출이 있으신가요?", "없어요 적금만 있어요 3천만원이요"),
        ("어느 회사에 다니세요?", "그건 비밀이고요. 감사합니다"),
        ("이름을 알려 주시겠어요?", "이름은 됐고 날씨나 알려줘"),
        ("좋아하는 음식이 뭐예요?", "다 잘 먹어요"),
        ("어느 회사에 다니세요?", "개인정보입니다"),
        ("저축 목표가 뭐예요?", "아직 생각 중이에요"),
        ("넷플릭스는 구독인가요?", "어 잠깐만 확인해볼게"),
    ],
)
def test_a_dodge_is_no_answer(previous, text):
    assert kinds(text, previous) == []


@pytest.mark.parametrize(
    "sentences",
    [
        ["합계가 이상하네", "다시 계산했어", "주말에 볼게", "고마워"],
        ["이름이 헷갈려", "지금 고쳐줘"],
        ["도저히 모르겠다", "한화오션 다녀"],
        ["빚이 있다 치고 계산해 줘"],
        ["뭘 할까 고민이야"],
        ["민준이네 집에 살아 있는 화분이 없어"],
    ],
)
def test_a_final_ending_closes_a_sentence_without_a_full_stop(sentences):
    text = " ".join(sentences)
    assert [text[start:end] for start, end in reading(text).sentences] == sentences


@pytest.mark.parametrize(
    ("text", "slot", "value"),
    [
        ("연금저축 10% 넣어요 키움증권이요", "provider", "키움증권"),
        ("신용대출 3천만원 있는데 하나은행에서 받은 거예요", "creditor", "하나은행"),
        ("차 사려고 모으는 중이에요 2천만원이 목표예요", "amount", 20_000_000),
        ("멜론은 구독이야 결제는 매년 3월에 돼", "frequency", "year"),
        ("실수로 지운 적이 있어서 삭제 전에는 항상 물어봐", "why", "실수로 지운 적이 있어서"),
    ],
)
def test_a_slot_may_stand_in_another_clause(text, slot, value):
    (item,) = understood(text).live()
    assert item.candidate.slots[slot] == value


@pytest.mark.parametrize("text", ["퇴사했어", "이제 회사 안 다녀", "지난주에 회사 그만뒀어요"])
def test_leaving_a_job_needs_no_name(text):
    (item,) = understood(text).live()
    assert (item.candidate.kind, "ended" in item.candidate.marks) == ("employer", True)


@pytest.mark.parametrize("text", ["앞으로 접속할 때 Maple2031 써", "폰 핀 4827로 바꿨어 기억해"])
def test_what_one_logs_in_with_is_a_secret(text):
    turn = understood(text)
    assert turn.warnings
    assert not turn.live()


@pytest.mark.parametrize("signal", ["answer_rule", "answer_merchant"])
@pytest.mark.parametrize("text", ["고마워요", "네 알겠습니다", "잘 모르겠어요", "신경 쓰지 마", "잠깐만요"])
def test_small_talk_answers_no_question(signal, text):
    assert not reading(text).signal(signal)


def test_free_text_about_another_person_is_recognised():
    texts = ["수빈이가 임신했다", "엄마한테 전화하기", "딸기 사기", "형광펜 사기"]
    assert [text for text in texts if reading(text).signal("topic_third_party")] == texts[:2]
