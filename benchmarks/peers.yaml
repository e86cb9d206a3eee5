# The messages and memories of peers.py. {word} and {Word} are made up afresh each time; {person} is a known person.
ordinary: Can you explain how compound interest works?

# Forms that noteret and Memvara both save.
first_save: My name is {Word}
saves:
  - I work at {Word}
  - I live in {Word}
  - I'm allergic to peanuts

# What a user already holds, as shares of 100, and the saves that are timed on top of it.
held:
  a realistic mix:
    memories:
      - {share: 45, kind: fact, slots: {subject: "{person}", predicate: likes, content: "{word}"}}
      - {share: 15, kind: fact, slots: {subject: "{person}", predicate: note, content: "met in {Word}"}}
      - {share: 14, kind: category_correction, slots: {merchant: "{Word}", category: groceries}}
      - {share: 8, kind: subscription, slots: {merchant: "{Word}", is_subscription: true}}
      - {share: 8, kind: merchant_alias, slots: {raw: "{Word} 0042", name: "{Word}"}}
      - {share: 6, kind: goal, slots: {description: "a trip to {Word}"}}
      - {share: 4, kind: rule, slots: {rule: "check {word} before you answer"}}
    saves:
      a fact: "{person} works at {Word}"
      a merchant: "{Word} is a subscription"
      a goal: I'm saving up for a trip to {Word}
      a rule: From now on, check {word} before you answer
  all in one file:
    memories:
      - {share: 100, kind: goal, slots: {description: "a trip to {Word}"}}
    saves:
      a goal: I'm saving up for a trip to {Word}
memories_a_person: 16
