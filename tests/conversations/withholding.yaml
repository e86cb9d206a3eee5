- name: what was just confirmed can be taken back, and nothing else goes
  steps:
    - {say: I live in Leeds, at: 2026-03-01}
    - say: I work at Maersk
    - say: Please don't save that
      previous: "Noted: you work at Maersk. How can I help?"
      active: [{kind: life_situation, location: Leeds}]
      nowhere: [Maersk]

- name: a bare forget that deletes nothing without a confirmation before it, or long after one
  steps:
    - say: I work at Maersk
    - {say: forget that, previous: "Shall I draw a chart?", reply: null}
    - {say: forget that, reply: null}
    - say: forget that
      previous: "Noted: you work at Maersk."
      at: 2026-04-01
      active: [{kind: employer, company_name: Maersk}]

- name: a message that asks not to be kept is not
  steps:
    - {say: "Don't save this, but I earn $90k a year", reply: null}
    - {say: "Off the record, I'm allergic to nuts", reply: null, active: []}

- name: never mind, and orders about the assistant's own text, delete nothing
  steps:
    - say: I live in Leeds
    - {say: forget it, previous: "Noted: you live in Leeds. Shall I list some gyms?", reply: null}
    - {say: delete that, previous: "Noted: you live in Leeds. Here is a poem.", reply: null}
    - {say: don't save it, previous: "Noted: you live in Leeds. Shall I save the draft?", reply: null}
    - {say: forget that, previous: "Updated. No longer the case: you work at Acme.", reply: null}
    - active: [{location: Leeds}]
    - {say: forget that, previous: "Noted: you live in Leeds.", active: []}

- name: Danish keeps a message out and takes the last save back
  steps:
    - {say: "Gem ikke det her, men jeg tjener 40.000 kr om måneden", reply: null, active: []}
    - {say: Jeg bor i Ribe, at: 2026-03-01}
    - say: Jeg arbejder hos Vestas
    - {say: glem det, previous: "Noteret: du arbejder hos Vestas. Skal jeg lave en graf?", reply: null}
    - {say: glem det ikke, previous: "Noteret: du arbejder hos Vestas.", reply: null}
    - {say: "nej, glem det", previous: "Noteret: du arbejder hos Vestas.", active: [{location: Ribe}], nowhere: [Vestas]}

- name: Korean keeps a message out and takes the last save back
  steps:
    - {say: 이건 저장하지 마. 월급 400만원이야, reply: null, active: []}
    - {say: 부산에 살아, at: 2026-03-01}
    - say: 나 네이버 다녀
    - {say: 그거 지워줘, previous: "기억해 둘게요: 네이버 근무. 인사말을 써 봤어요.", reply: null}
    - {say: 그거 잊어버렸어, previous: "기억해 둘게요: 네이버 근무.", reply: null}
    - {say: 방금 그거 잊어줘, previous: "기억해 둘게요: 네이버 근무.", active: [{location: 부산}], nowhere: [네이버]}

- name: health data is deleted on request, and not on mention
  steps:
    - say: I have asthma
    - say: I'm allergic to peanuts
    - say: I live in Leeds
    - {say: "How do I delete my health data?", reply: null}
    - {say: "Write to Fitbit: please delete my health data", reply: null}
    - {say: Remove my health details, previous: Here is the draft of your letter., reply: null}
    - {say: Delete my health data, active: [{location: Leeds}], nowhere: [asthma, peanuts]}

- name: Danish health data is deleted on request, and not on mention
  steps:
    - say: Jeg har astma
    - say: Jeg bor i Ribe
    - {say: "Skriv til Fitbit: slet mine sundhedsdata", reply: null}
    - {say: Du må ikke slette mine sundhedsdata, reply: null}
    - {say: Slet mine sundhedsdata, active: [{location: Ribe}], nowhere: [astma]}

- name: Korean health data is deleted on request, and not on mention
  steps:
    - say: 천식 있어
    - say: 부산에 살아
    - {say: 삼성헬스에서 건강 데이터 지워줘, reply: null}
    - {say: "건강 데이터 어떻게 지워?", reply: null}
    - {say: 내 건강 정보 삭제해 주세요, active: [{location: 부산}], nowhere: [천식]}
