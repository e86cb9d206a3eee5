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
