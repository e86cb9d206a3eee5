# Written for pattern format 1. Every later release must load it unchanged.
format: 1
language: de
profile:
  letters: "[äöüß]"
  stand_ins: {ä: ae, ö: oe, ü: ue, ß: ss}
  common_words: ich, bei, und, nicht, mehr, wenn, mein, meine, im, ist, bin
numbers:
  decimal_mark: ","
  words: {zwei: 2, drei: 3}
  scales: {tausend: 1000}
  currencies: {EUR: euro}
lexicons:
  period: {month: "im monat, monatlich"}
clause_breaks: [und (?=ich)]
subjects:
  - {is: speaker, match: ich}
  - {is: other, match: er|sie}
cues:
  - {means: negation, reach: clause, match: nicht}
  - {means: ended, reach: clause, match: nicht mehr}
  - {means: hypothetical, reach: rest_of_sentence, match: wenn}
rules:
  - id: de.employer
    kind: employer
    match: (arbeite|arbeitet) [nicht] [mehr] bei {company_name}
    examples:
      Ich arbeite bei Siemens: {company_name: Siemens}
    counter_examples:
      Er arbeitet bei Siemens: third_party
  - id: de.income
    kind: income
    frame: [verdiene, "{amount}"]
    optional: "{period:period}"
    examples:
      Ich verdiene dreitausend Euro im Monat: {amount: 3000, currency: EUR, period: month}
locale: de
messages:
  confirm.financial: "Notiert: {summary}."
  confirm.ended: "Gilt nicht mehr: {summary}."
  summary.employer: du arbeitest bei {company_name}
  summary.income.amount: ["{amount} {period}", "{amount}"]
  value.period.month: im Monat
