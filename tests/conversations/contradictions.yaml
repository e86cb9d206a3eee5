- name: being out of work ends the employer, and a new employer ends that
  steps:
    - say: I work at Maersk
    - {say: I'm unemployed, at: 2026-04-01, reply: ^Updated, active: [{kind: life_situation, status: unemployed}]}
    - {say: Jeg arbejder hos Vestas, at: 2026-05-01, active: [{kind: employer, company_name: Vestas}]}
    - {at: 2026-03-15, active: [{kind: employer, company_name: Maersk}]}

- name: a pensioner with a job keeps both, also on saying it again
  steps:
    - say: I work at Tesco. I'm retired.
    - say: I'm retired
      at: 2026-04-01
      reply: null
      active: [{kind: employer, company_name: Tesco}, {kind: life_situation, status: retired}]

- name: an older message ends nothing that was said after it
  steps:
    - {say: I work at Tesco, at: 2026-06-01}
    - {say: I'm unemployed, at: 2026-01-01}
    - {at: 2026-07-01, active: [{kind: employer, company_name: Tesco}]}

- name: vegetarian replaces vegan for that person, and other diets add up
  steps:
    - say: Sarah is vegan
    - say: I'm vegan
    - say: I'm gluten-free
    - say: I'm vegetarian
      at: 2026-04-01
      active:
        - {subject: Sarah, content: vegan}
        - {subject: me, content: gluten-free}
        - {subject: me, content: vegetarian}
