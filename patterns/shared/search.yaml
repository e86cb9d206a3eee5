# How a query is read. The lists hold every language, since a query is too short to show which it is in.
settings:
  search:
    # Two words match if they are alike once either has lost an ending.
    endings: |
      s, es, ies, ied, y, e, ed, ing, ings
      en, et, er, ne, ene, erne, ens, ets, ers, enes, ernes, ede, ende
      은, 는, 이, 가, 을, 를, 의, 도, 만, 에[는|도], 에서[는|도], 에게[는|도|서], 한테[는|도|서], 께[서|서는], [으]로[는], 와, 과, [이]랑
      하고, 부터, 까지, 보다, 처럼, 이(는|가|를|의|도|한테|에게), [이]야, 예요, 이에요, 입니다, 이다, [이]었(지|어|나), 였(지|어|나)
      들[은|이|을|의], 씨[는|가|의|한테], 님[은|이|의|께], 해[요|줘], 합니다, 하(는|기|다|지|니|나), 했(어|지|나), [이]라고
    # Passed over in a query, as are each language's common words.
    ignored: |
      anything, something, everything, know, remember, said, say, show, find, help, again, all, than, then, them, us, one
      whats, wheres, whos, whens, into, also, very, many, make, give, lets, hi, hello, ok, okay
      ved, husker, huske, sagde, vis, hjælp, igen, alt, alle, hans, hendes, deres, os, man, sig, ud, op, mange, hvilke, hej
      뭐[야|지|였지|더라], 뭘, 무슨, 어떤, 어디[야|에|서|에서], 언제[야], 누구[야], 누가, 얼마[야|나], 몇, 좀, 그, 거, 것, 게, 건, 수
      있(어|어요|나|니|지|는|었나|었지|었어), 없(어|나|는), 알려[줘], 보여[줘], 말해[줘], 기억(해|나), 대해[서], 나는, 내가, 저는, 제가, 우리
    # With one of these in the query, the user's own memories go before other people's.
    speaker: i, im, me, my, mine, we, our, jeg, mig, min, mit, vi, vores, 나[는|의|한테], 난, 내[가], 저[는|의], 제[가]
    # Languages in which a part of three letters is worth finding in a compound.
    compounding: da, ko
    # The words for each kind, predicate, slot of life_situation, choice and tag. Each also finds its own name.
    topics:
      emergency_fund: saving[s], saved, buffer, opsparing, nødopsparing, sparet, 비상금, 저축, 예금, 적금, 비상자금, 여유자금
      debt: owe[s], loan, mortgage, gæld, skylder, lån, 빚, 부채, 대출, 채무
      pension: retirement, 연금, 퇴직연금, 노후
      income: salary, earn, wage, pay, paycheck, løn, indkomst, indtægt, tjener, 월급, 연봉, 소득, 수입, 급여, 시급, 벌어
      gross_amount: brutto, bruttoløn, 세전
      employer: work, job, company, workplace, employed, arbejde[r], arbejdsgiver, arbejdsplads, firma, ansat, 회사, 직장, 근무, 일해, 일하는, 다녀, 다니(는|지)
      goal: target, saving, plan, mål, sparer, drøm, 목표, 계획
      status: marital, civilstand
      children_count: child, kid, barn, børn[ene], 아이, 자녀, 애들, 자식
      location: live, home, city, town, address, moved, bor, bo, bopæl, adresse, hjem, 살아[요], 사는, 살지, 살고, 살더라, 거주[지], 집, 주소, 동네
      age: old, alder, gammel, 나이, 살[이야|이지]
      category_correction: categorise, categorize, kategori, kategorisering, 카테고리, 분류
      subscription: recurring, abonnement, 구독, 정기결제
      merchant_alias: shop, butik, forhandler, 가맹점, 상호
      display_preference: format, visning, 표시, 형식
      language_preference: sprog, 언어
      detail_preference: length, brief, short, verbose, detalje, kort, 자세히, 짧게, 길이
      rule: instruction, feedback, regel, regler[ne], instruks, 규칙, 룰, 피드백
      workflow: procedure, process, steps, arbejdsgang, trin, 워크플로[우], 절차, 단계
      name: called, navn, hedder, 이름, 성함
      birthday: born, birth, fødselsdag, født, 생일, 생신
      relationship: family, relative, related, familie, relation, 가족, 관계
      nickname: call, kaldenavn, kælenavn, øgenavn, 별명, 호칭
      occupation: job, work, profession, career, arbejde[r], stilling, erhverv, 직업, 직무, 일해
      food_allergy: allergic, intolerance, intolerant, allergi, allergisk, tåle[r], 알레르기, 알러지
      allergy: allergic, allergi, allergisk, tåle[r], 알레르기, 알러지
      diet: kost, diæt, 식단, 식습관
      condition: illness, disease, chronic, diagnosis, sygdom, diagnose, kronisk, 지병, 질환, 병
      pet: animal, kæledyr, husdyr, 반려동물, 애완동물, 키워, 키우는
      likes: like, love, enjoy, favourite, favorite, hobby, gift, present, lide, elsker, yndlings, gave, 좋아[해|하는], 취미, 취향, 선물
      dislikes: dislike, hate, hader, 싫어[해|하는]
      project: projekt, 프로젝트
      note: notat, 메모
      symptom: sick, ill, feel, pain, syg, ondt, 증상, 아파[요], 아픈
      reminder: remind, todo, due, deadline, påmindelse, minde, huskeliste, frist, 알림, 리마인더, 일정
      health: medical, doctor, medicine, helbred, sundhed, læge, medicin, 건강, 병원, 약
      dietary: |
        eat, food, meal, dinner, lunch, breakfast, restaurant, recipe, cook, menu
        mad, spise[r], aftensmad, middag, frokost, morgenmad, opskrift
        음식, 식당, 맛집, 메뉴, 요리, 레시피, 식사, 점심, 저녁, 먹(어|는|을|지|을까)
      finance: financial, money, budget, afford, økonomi, penge, råd, 돈, 재정, 예산, 자산
      preference: prefer, præference, foretrækker, 선호, 설정
      correction: rettelse, 수정, 정정
      interests: interesse, 관심[사]
      single: enlig, ugift, 싱글, 미혼, 솔로
      married: marriage, gift, 결혼, 기혼
      engaged: forlovet, 약혼
      partnered: partner, kæreste, samlever, 연애, 동거
      divorced: skilt, 이혼
      widowed: enke[mand], 사별
      student: study, studerende, studerer, 학생, 대학생
      retired: pensionist, pensioneret, 은퇴
      unemployed: arbejdsløs, ledig, 실직, 무직, 백수
      self_employed: freelance[r], selvstændig, 자영업, 프리랜서
      da: danish, dansk, 덴마크어
      en: english, engelsk, 영어
      ko: korean, koreansk, 한국어
    # The same for your own kinds and tags, so that `topics` need not be repeated.
    more_topics: {}
