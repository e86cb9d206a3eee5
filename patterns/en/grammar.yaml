language: en
macros:
  because: because
  filler: am|'m|is|'s|are|have|'ve|has|do|does|don't|doesn't|not|now|also|still|currently|no longer|used to
subject_gap: <filler>+
clause_breaks:
  - /,/ [and|but] (?=i|we|my|how|what)
  - (and|but) (?=i|we|my)
subjects:
  - {is: speaker, match: i|im|we|my|our}
  - {is: person, match: ["my {relation=<relations>}['s] [{name=<Word>}]", "(?!i|he|she){name=<Word>}"]}
  - {is: pronoun, match: he|she}
  - {is: other, match: you|they|it}
cues:
  - {means: question, reach: clause, match: '/\?\W*$/'}
  - {means: negation, reach: rest_of_clause, match: "not|never|don't|doesn't"}
  - {means: ended, reach: clause, match: no longer}
  - {means: hypothetical, reach: rest_of_sentence, match: if}
lexicons:
  relations: {sister: "sister, sis", brother: brother}
  period: {month: "a month, per month, monthly", year: "a year, per year"}
types:
  company: {until: now|since|and, max_words: 5}
rules:
  - id: en.employer
    kind: fact
    set: {predicate: employer}
    match: work[s] (at|for) {content:company}
    examples:
      I work at Acme now: {company_name: Acme}
      My sister Anna works at Boots: {subject: Anna, content: Boots}
      My brother is here. He works at Boots: {subject: brother, content: Boots}
    counter_examples:
      I don't work at Google: negation
  - id: en.income
    kind: income
    frame: [earn|earns|salary, "{amount}"]
    optional: "{period:period}"
    examples:
      I earn $1.2m a year, how much tax is that?: {amount: 1200000, currency: USD, period: year}
    counter_examples:
      My brother earns 60k: third_party
  - id: en.name
    kind: fact
    set: {predicate: name}
    tokens:
      - [{LOWER: my}, {LOWER: name}, {LOWER: is}, {IS_TITLE: true, OP: +, slot: content}]
    examples:
      My name is Ada King.: {content: Ada King}
    counter_examples:
      If my name is Ada, so what: hypothetical
