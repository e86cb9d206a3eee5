- name: a figure is put right after its confirmation, and an answer or a question is no correction
  steps:
    - say: I earn $4,000 a month
    - {say: "sorry, I meant 4,400", reply: null}
    - {say: "wait, 4,400?", previous: &noted "Noted: income of $4,000 a month. I'll remember that.", reply: null}
    - {say: actually 900, previous: "Noted: income of $4,000 a month. Do you pay rent?", reply: null}
    - {say: "sorry, I meant 4,400", previous: *noted, active: [{amount: 4400, currency: USD, period: month}]}
    - {say: "I meant 4,500", previous: "Noted: income of $4,400 a month. Shall I go on?", active: [{amount: 4500}]}

- name: a place is put right after its confirmation, and a form of address is no place
  steps:
    - say: I live in Leeds
    - {say: "Sorry, Claude", previous: "Noted: you live in Leeds.", reply: null}
    - {say: "no, York", previous: "Noted: you live in Leeds.", active: [{location: York}]}

- name: a Danish figure is put right after its confirmation
  steps:
    - say: Jeg tjener 30.000 kr om måneden
    - {say: "undskyld, 8.000", previous: "Noteret: 30.000 kr i løn om måneden. Hvad er din husleje?", reply: null}
    - say: undskyld, jeg mente 32.000
      previous: "Noteret: 30.000 kr i løn om måneden. Jeg husker det."
      active: [{amount: 32000, currency: DKK, period: month}]

- name: a Korean figure is put right after its confirmation
  steps:
    - say: 월급은 350만원이야
    - {say: "아니 380만원?", previous: "기억해 둘게요: 월 소득 350만 원.", reply: null}
    - {say: 아니 50만원, previous: "기억해 둘게요: 월 소득 350만 원. 월세 내세요?", reply: null}
    - {say: 아 잘못 말했어 380만원이야, previous: "기억해 둘게요: 월 소득 350만 원.", active: [{amount: 3800000}]}
