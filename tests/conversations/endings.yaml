# Each memory outlasts its near-misses, which get no reply, and is then ended.
- name: a pet dies, in English
  steps:
    - say: I have a dog
    - {say: My mum's dog died, reply: null}
    - {say: I told my teacher my dog died, reply: null}
    - {say: I put my dog to sleep, reply: null}
    - {say: My cat died, reply: null}
    - {say: Our dog passed away last week, reply: ^Updated, active: []}

- name: a named pet is known by its species, unless there are two
  steps:
    - say: I have a dog named Rex
    - say: I have a dog named Luna
    - {say: My dog died, reply: null}
    - {say: My dog Luna died, reply: ^Updated}
    - {say: My dog died, reply: ^Updated, active: []}
    - say: Jeg har en kat, der hedder Sofus
    - {say: Glem at jeg har en kat, active: []}

- name: a symptom goes, in English
  steps:
    - say: I have a headache
    - {say: I hope my headache is gone, reply: null}
    - {say: My headache went away. Now it's back., reply: null}
    - {say: headache's gone, previous: "How is your son?", reply: null}
    - {say: My headache is gone, reply: ^Updated, active: []}

- name: a goal is given up, in English
  steps:
    - say: I'm saving for a house
    - {say: I haven't given up on saving for a house, reply: null}
    - {say: My sister got married and bought a house, reply: null}
    - {say: I gave up on saving for a house, reply: ^Updated, active: []}

- name: a subscription is cancelled, in English
  steps:
    - say: Spotify is a subscription
    - {say: "Have I cancelled Spotify?", reply: null}
    - {say: I should have cancelled Spotify, reply: null}
    - {say: "I cancelled Spotify, then resubscribed", reply: null}
    - {say: I've cancelled my Spotify subscription, reply: ^Updated, active: []}

- name: a diet ends, in English
  steps:
    - say: I'm vegan
    - {say: I eat meat now and then, reply: null}
    - {say: Eating meat again would make me sick, reply: null}
    - {say: I started eating meat again, reply: ^Updated, active: []}

- name: an allergy is ruled out, in English
  steps:
    - say: I'm allergic to peanuts
    - {say: "What if it turns out I'm not allergic to peanuts?", reply: null}
    - {say: Turns out my son is not allergic to peanuts, reply: null}
    - {say: My mum keeps insisting I'm not actually allergic to peanuts, reply: null}
    - {say: turns out I'm not allergic, reply: null}
    - {say: Turns out I'm not allergic to peanuts, reply: ^Updated, active: []}

- name: a job is lost, in English
  steps:
    - say: I work at Adobe
    - {say: Tom messed up and got fired, reply: null}
    - {say: I almost got fired, reply: null}
    - {say: got fired, previous: "What happened to Tom?", reply: null}
    - {say: I got fired yesterday, reply: ^Updated, active: []}

- name: a pet dies, in Danish
  steps:
    - say: Jeg har en hund
    - {say: Min mors hund er død, reply: null}
    - {say: Min hund er død træt, reply: null}
    - {say: "Da min hund døde, var jeg 12", reply: null}
    - {say: Min hund er død, reply: ^Opdateret, active: []}

- name: a symptom goes, in Danish
  steps:
    - say: Jeg har hovedpine
    - {say: Jeg håber hovedpinen er væk, reply: null}
    - {say: Min søn har det bedre. Hovedpinen er væk., reply: null}
    - {say: Hovedpinen er væk, previous: "Hvordan har din søn det?", reply: null}
    - {say: Min hovedpine er væk, reply: ^Opdateret, active: []}

- name: a goal is given up, in Danish
  steps:
    - say: Jeg sparer op til en bil
    - {say: Min søster har købt en bil, reply: null}
    - {say: Jeg har opgivet at spare op til en bil, reply: ^Opdateret, active: []}

- name: a subscription is cancelled, in Danish
  steps:
    - say: Spotify er et abonnement
    - {say: "Har jeg opsagt Spotify?", reply: null}
    - {say: "Jeg har opsagt Spotify, men har tilmeldt mig igen", reply: null}
    - {say: Jeg har opsagt Spotify, reply: ^Opdateret, active: []}

- name: a diet ends, in Danish
  steps:
    - say: Jeg er veganer
    - {say: Jeg spiser kød nu og da, reply: null}
    - {say: "Hvis jeg spiser kød igen, bliver jeg syg", reply: null}
    - {say: Jeg spiser kød igen, reply: ^Opdateret, active: []}

- name: an allergy is ruled out, in Danish
  steps:
    - say: Jeg er allergisk over for nødder
    - {say: Måske er jeg ikke allergisk over for nødder alligevel, reply: null}
    - {say: Det viser sig at min søn ikke er allergisk over for nødder, reply: null}
    - {say: Det viser sig at jeg ikke er allergisk over for nødder, reply: ^Opdateret, active: []}

- name: a pet dies, in Korean
  steps:
    - say: 강아지 키워
    - {say: 친구 강아지가 죽었어, reply: null}
    - {say: 꿈을 꿨어. 강아지가 죽었어, reply: null}
    - {say: 강아지가 죽었대, reply: null}
    - {say: 우리 강아지가 어제 무지개다리 건넜어요, reply: ^업데이트, active: []}

- name: a symptom goes, in Korean
  steps:
    - say: 두통이 있어
    - {say: 두통이 없어졌으면 좋겠어, reply: null}
    - {say: 두통이 없어졌는데 또 아파, reply: null}
    - {say: 두통이 없어졌어요, previous: "따님은요?", reply: null}
    - {say: 두통 다 나았어요, reply: ^업데이트, active: []}

- name: a goal is given up, in Korean
  steps:
    - say: 여행 자금 모으고 있어
    - {say: 여행 자금 거의 다 모았어, reply: null}
    - {say: 여행 자금 모으는 거 포기했어, reply: ^업데이트, active: []}

- name: a subscription is cancelled, in Korean
  steps:
    - say: 넷플릭스는 구독이야
    - {say: 언니가 넷플릭스 끊었어, reply: null}
    - {say: 넷플릭스 끊었는데 다시 가입했어, reply: null}
    - {say: 넷플릭스 끊었어, reply: ^업데이트, active: []}

- name: a diet ends, in Korean
  steps:
    - say: 나 비건이야
    - {say: "이제 비건 아니야?", reply: null}
    - {say: 이 식당 이제 비건 아니야, reply: null}
    - {say: 이제 고기 먹어, reply: null}
    - {say: 이제 비건 아니야, reply: ^업데이트, active: []}

- name: an allergy is ruled out, in Korean
  steps:
    - say: 땅콩 알레르기 있어
    - {say: 땅콩 알레르기 없어졌을까, reply: null}
    - {say: 아들 검사했는데 알고 보니 땅콩 알레르기 아니래, reply: null}
    - {say: 알고 보니 땅콩 알레르기 아니래, reply: ^업데이트, active: []}

- name: an allergy that is not named is the one that the assistant named
  steps:
    - say: I'm allergic to pollen
    - say: I'm allergic to peanuts
    - {say: turns out I'm not allergic, previous: "Noted: you cannot have peanuts.", active: [{content: pollen}]}

- name: of two dogs, only the one that is named dies
  steps:
    - say: I have a dog named Rex
    - say: I have a dog named Bo
    - {say: My dog died, reply: null}
    - {say: My dog Rex died, active: [{content: dog named Bo}]}
