- name: no debt ends every debt, and a new debt ends no debt
  steps:
    - say: I owe $4,000 to Chase
    - say: I owe $900 to Klarna
    - {say: I have no debt, at: 2026-04-01, reply: → no debt$, active: [{kind: debt, amount: 0}]}
    - {say: I owe $50 to Amex, at: 2026-05-01, active: [{kind: debt, amount: 50, creditor: Amex}]}

- name: two kinds of loan with no creditor stand side by side
  steps:
    - say: I have a car loan of $9,000
    - {say: 'I have a student loan of $22,000', active: [{kind: debt, amount: 9000}, {kind: debt, amount: 22000}]}

- name: a restatement outranks a message from between the two
  steps:
    - {say: I work at Vestas, at: 2026-01-01}
    - {say: I work at Vestas, at: 2026-06-01, saves: [], reply: null}
    - {say: I work at Maersk, at: 2026-03-01, reply: null}
    - {at: 2026-04-01, active: [{kind: employer, company_name: Maersk}]}
    - {at: 2026-07-01, active: [{kind: employer, company_name: Vestas}]}

- name: an old message does not bring back what has ended
  steps:
    - {say: I work at Vestas, at: 2026-01-01}
    - {say: I no longer work at Vestas, at: 2026-06-01, reply: ^Updated}
    - {say: I work at Vestas, at: 2026-03-01}
    - {at: 2026-07-01, active: []}

- name: ending another value than the stored one changes nothing
  steps:
    - say: I work at Tesco
    - {say: I no longer work at Boots, reply: null, active: [{kind: employer, company_name: Tesco}]}

- name: a word of change lets an amount move tenfold
  steps:
    - say: I have $500 in savings
    - {say: 'I now have $8,000 in savings', asks: null, reply: '^Updated: \$500 → \$8,000$'}

- name: a yearly figure after a monthly one is no conflict
  steps:
    - say: I earn $5,000 per month
    - {say: 'I earn $66,000 per year', asks: null, active: [{kind: income, amount: 66000, period: year}]}

- name: saying the doubted amount again settles it
  steps:
    - say: I earn $5,000 per month
    - {say: 'I earn $50,000 per month', asks: conflict}
    - {say: 'I earn $50,000 per month', asks: null, active: [{kind: income, amount: 50000}]}

- name: a Korean conflict is asked with agreeing particles and answered by its amount
  steps:
    - say: 내 월급은 350만원이야
    - {say: 내 월급은 3500만원이야, asks: conflict, reply: '350만 원이라고.*3,500만 원이라고'}
    - {say: 350만원, reply: 350만 원, active: [{kind: income, amount: 3500000}]}

- name: the same birthday or relation in other words is no change
  steps:
    - say: My birthday is 14 March
    - {say: My birthday is March 14th, asks: null, saves: []}
    - {say: Jeg har fødselsdag den 14. marts, asks: null, saves: []}
    - say: Freja is my sister
    - {say: Min søster hedder Freja, saves: []}

- name: a word of correction changes a permanent fact unasked
  steps:
    - say: My birthday is 14 March
    - {say: 'Actually, my birthday is 2 June', reply: '^Updated: 14 March → 2 June$', active: [{kind: fact, content: 2 June}]}

- name: restating a fact keeps it from expiring, also after a restart
  steps:
    - {say: I love hiking, at: 2026-01-01}
    - {say: I love hiking, at: 2026-06-01, saves: []}
    - {restart: true, at: 2026-11-01, active: [{kind: fact, content: hiking}]}
    - {at: 2026-12-01, active: []}
    - {say: I love hiking, at: 2027-01-01, saves: [{kind: fact, content: hiking}], reply: ^Noted}

- name: a reminder lasts through the day it is due
  steps:
    - {say: Remind me to water the ferns tomorrow, at: 2026-03-02}
    - {at: 2026-03-03, active: [{kind: fact, predicate: reminder}]}
    - {at: 2026-03-04, active: []}

- name: opposite rules supersede in Danish and Korean
  steps:
    - say: /save-feedback Brug altid emojis
    - say: /save-feedback Brug aldrig emojis
    - say: /save-feedback 이모지 써줘
    - say: /save-feedback 이모지 쓰지 마
      active: [{kind: rule, rule: Brug aldrig emojis}, {kind: rule, rule: 이모지 쓰지 마}]

- name: rules that differ in a figure or a symbol are not duplicates
  steps:
    - say: /save-feedback Indent with 2 spaces in C++
    - {say: /save-feedback Indent with 4 spaces in C++, saves: [{kind: rule}]}
    - {say: '/save-feedback Indent with 4 spaces in C#', saves: [{kind: rule}]}

- name: a rule called index gets a suffix
  steps:
    - {say: /save-feedback Index, reply: 'feedback/index-2\.md$'}

- name: the question for a missing rule lapses when the user says something else
  steps:
    - {say: /save-feedback, asks: missing}
    - {say: I work at Tesco, active: [{kind: employer}]}
    - {say: /save-feedback, asks: missing}
    - {say: 'What time is it?', reply: null, active: [{kind: employer}]}

- name: forgetting one thing takes it out of the quote of another
  steps:
    - say: I'm a vegan nurse living in Leeds
    - {say: Forget where I live, nowhere: [Leeds], reply: ^Understood}

- name: forgetting a person reports the notes that someone wrote by hand
  steps:
    - say: Omar lives in Cairo
    - edit: [memory/entities/omar.md, '## Facts', "Met at the chess club.\n\n## Facts"]
    - say: Forget everything about Omar
      warns: omar\.md
      active: []
      nowhere: [Cairo]
      contains: {memory/entities/omar.md: [chess club]}

- name: forgetting a person leaves words that only look like the name
  steps:
    - say: My daughter May is 4
    - say: My birthday is May 3
    - say: Min bror Hans bor i Vejle
    - say: Husk at Peter og hans kone kommer til jul
    - say: Forget everything about May
    - say: Glem alt om Hans
      active: [{kind: fact, predicate: birthday}, {kind: fact, predicate: note}]

- name: two people of one name are told apart by what they are called, and chosen by it
  steps:
    - say: My friend Anna lives in Oslo
    - {say: My colleague Anna lives in Rome, entities: 2}
    - {say: Anna is vegan, asks: entity}
    - {say: my colleague, saves: [{kind: fact, content: vegan}], entities: 2}

- name: a rule supersedes the opposite display preference, and the other way round
  steps:
    - say: Always show the running balance
    - {say: /save-feedback Never show the running balance, active: [{kind: rule}]}
    - say: Always show the running balance
      active: [{kind: display_preference}]
      contains: {memory/rules/feedback/INDEX.md: ['\A\Z']}

- name: forgetting a statement removes that memory alone
  steps:
    - say: I work at Tesla
    - say: I'm saving for a Tesla
    - say: Anna works at Tesla
    - {say: Forget that I work at Tesla, active: [{kind: goal}, {kind: fact, subject: Anna}]}

- name: one message can forget two things
  steps:
    - say: I'm 34, I live in Leeds and I work at Tesco
    - {say: Forget where I work. Forget where I live., active: [{kind: life_situation, age: 34}]}

- name: small talk is no answer to a question for a merchant or a rule
  steps:
    - {say: It's not a subscription, asks: missing}
    - {say: thanks, reply: null}
    - {say: /save-feedback, asks: missing}
    - {say: thanks, reply: null, active: []}

- name: what the message's language refuses, another does not save
  steps:
    - {say: Overenskomsten giver 12% i pension til alle, saves: []}
    - {say: emergency fund = 4 months, reply: ^Noted. 4 months}
