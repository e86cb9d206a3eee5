# What the user owes, and to whom.
language: en
macros:
  loan_word: <loans>|debt[s]|dept|loan[s]|card[s]
  a_loan: >-
    [{creditor=<banks>}] ({loan:loans} [debt[s]|dept|balance]|[total|outstanding] (debt[s]|dept|loan[s])) [balance]
  lender_is: (with|to|from|off (?=<my>|the)|at|through|thru|w\/|w|via|2) {creditor}
  name_word: (?!<about>|<count>|<tens>|/\d/*)<word>
  remaining: "[left] to pay [off]|left|remaining|outstanding|owing|to go|still|worth"

lexicons:
  loans:
    student loan: >
      (student|studnet|studen|stuent) (loan[s]|debt),
      ([law |med |medical |grad ]school|college|education|uni|university) (loan[s]|debt), hecs, help debt
    car loan: (car|auto|vehicle|truck) (loan[s]|finance|note)
    mortgage: mortgage, morgage, home loan, housing loan
    credit card: credit card[s], cc, store card
    personal loan: personal loan[s]
    overdraft: overdraft
    medical debt: medical (debt|bills)
    payday loan: payday loan[s]
    business loan: business loan[s]
    line of credit: line of credit, heloc
  lenders: bank, government, taxman, tax office, council, hospital, credit union, parents, folks, university, dentist

rules:
  - id: en.debt
    kind: debt
    match:
      - (owe|owes|owing|ow) [them] <sum>
      - (owe|owes|owing) [me (?=<relations>)] {creditor=<banks>|[the|<my>] <word> [<name_word>] [<name_word>]} <sum>
      - >-
        (<have>|carry|carrying|with|there's|there is|paying (off|down|back)|took out|racked up|^) [<adverb>] [<a>] <sum>
        [<remaining>] [in|of|on] [<determiner>] <a_loan> (?!payment|repayment|limit|bill|offer|interest|fee)
      - >-
        (<have>|carry|carrying|there's|racked up|run up|^) [<a>] [balance of] <sum> [<remaining>|balance] on (<my>|<a>)
        ({creditor=<banks>}|[<word>] card)
      - >-
        (<my>|^[<a>]|/,/|<have> [<a>]|took out <a>) [total|current|remaining|outstanding] <a_loan>
        [(with|at|from|to) <word> [<name_word>] [<name_word>]] (<is_now>|has|for|(?=<about>)) <sum> (?!<period>)
      - >-
        <my> {creditor=<banks>} [credit] [card] (balance <is_now>|(is carrying|carries|has [got]|is (at|up to|down to|
        sitting at)) [<a>] [balance of]) <sum> (?!limit|credit limit|in)
      - (balance|amount) [<remaining>] on <my> ([<Word>] <a_loan>|{creditor=<banks>} [card]) <is_now> <sum>
      - >-
        (in debt|in the red|on the hook (?=to|with)|in hock|in arrears|behind|overdrawn) [(to|with) [the|
        <my>] <word> [<name_word>]] (by|for|to
        the tune of) <sum>
      - (am|'m|im|'re|are) <sum> (behind|in arrears)
      - (<have>|carry|carrying) <a> <sum> balance (?=with <banks>)
      - <have> [<a>] (<sum> {creditor=<banks>} [card] balance|{creditor=<banks>} [card] balance of <sum>)
      - >-
        (<be>|^[still]|left (me|us)) <sum> (in debt|in the (hole|red)|overdrawn|into <my> [{creditor=<banks>}]
        overdraft)
      - borrowed <sum> (?=from|off)
      - (paying (off|back)|repaying) <sum> (?=to)
      - (<have>|is|^) <sum> (owed|owing) (?=to <banks>)
      - <lead> {creditor=(<banks>|<relative>)} (lent|loaned) (me|us) <sum>
      - >-
        (<have>|there's|there is) [<adverb>] <sum> [still|left] ((outstanding|owing|to (pay off|clear)) (?=with|to|on|
        at)|to (pay back|repay))
      - (need|have|got) to (pay back|repay) <sum> (?=to)
      - <my> (balance|tab) (with|at) {creditor=<banks>} <is_now> <sum> (?=owing|outstanding|in the red)
      - <have> <a> outstanding balance of <sum> (?=with|on|at|to)
      - <my> (only|one|biggest|main) debt (is|'s) [<a>] <sum> [on <my>] [<a_loan>]
      - >-
        (<have>|took [out]|paying off) <a> <a_loan> [(with|from) <word> [<name_word>]] (with|and|/,/) <sum> [is]
        [still] (left|remaining|outstanding|to go)
    optional: &debt_details
      - (on|my) {creditor:named_company=<Word>} (loan|card|mortgage|overdraft)
      - <lender_is>
      - (on|for|in) [<determiner>] {loan:loans}
      - (on|my) [<my>|the] {creditor=<banks>}
      - (owe|paying off) {creditor=<banks>}
    sentence:
      optional: (borrowed from|behind with|loan (with|from)|(serviced|held|financed) by) {creditor:named_company}
    message:
      optional: /\./ (it's|it is|that's) [all] (with|to|through) {creditor:named_company}
    unless: "{_pay=/\\d\\S*/} (a|per) month (on|to|for)|technical debt|tech debt|sleep debt"
    examples:
      I owe $900 to Synchrony: {amount: 900, creditor: Synchrony}
      i still owe my dad 2k: {amount: 2000, creditor: dad}
      I've got £14,000 left on my car loan with Lloyds: {amount: 14000, creditor: Lloyds, loan: car loan}
      my mortgage is 210k: {amount: 210000, loan: mortgage}
    counter_examples:
      I owe you a coffee: nothing
      My mortgage is $1,400 a month: nothing
      My uncle owes 5k to Chase: third_party

  # Any order, provided that nothing suggests a payment.
  - id: en.debt.loose
    kind: debt
    priority: 9
    owner: none
    frame: ["(<my>|^|^the (?!loan)|in|on the) <a_loan>", "<sum>(?!<period>)"]
    within: 45
    optional: *debt_details
    unless:
      - <money_in_motion>(?<!from)
      - >-
        <period>|<savings>|<pay_noun>|charge*|bill|technical|tech|national|bought|minimum|number|ending|declined|
        transaction*|purchase*|refund*
    sentence: {match: "<remaining>|balance|debt|loan[s]|total*|overdraft|mortgage", unless: <not_the_speakers>}
    examples:
      "Student loans: about 31k outstanding": {amount: 31000, loan: student loan}
    counter_examples:
      My credit card was charged 45 twice: nothing

  - id: en.debt.passive
    kind: debt
    owner: none
    match:
      - <lead> {creditor} (is|are) [<adverb>] owed <sum> by (me|us|yours truly)
      - <lead> {creditor=<banks>} (is|are) [<adverb>] (chasing|after) (me|us) for <sum>
      - <lead> {creditor=<banks>} [<adverb>] wants <sum> (back|from (me|us))
    examples:
      HMRC is chasing me for £1,100: {creditor: HMRC, amount: 1100}
    counter_examples:
      Acme is owed 500 by the client: nothing

  # A second sum in a list of debts.
  - id: en.debt.further
    kind: debt
    match: ^<sum> (?=to|on|with)
    optional: *debt_details
    sentence: (owe|debt[s]) ... <digit>*
    unless: <period>|<savings>
    examples:
      I owe 300 to Klarna and 4,500 to Monzo: {amount: 4500, creditor: Monzo}
    counter_examples:
      I sent 300 to Klarna and 4,500 to Monzo: nothing

  - id: en.debt.creditor
    kind: debt
    match:
      - (<have> [<a>|some]|<be> in|paying off <determiner>) <a_loan> (?<!credit card|credit cards) <lender_is>
      - <my> <a_loan> (?<!credit card) (is|are|'s) (with|through|at|from) {creditor}
      - owe [some|a lot of] money to {creditor}
      - (<have>|paying off) <determiner> {creditor=<banks>} (loan|debt|mortgage|overdraft) <stop>
      - owe {creditor=[the|<my>] <word> [<word>]} [some] money
    message:
      unless: in debt to ... for (everything|life|ever|all|this|that|their|his|her)
      optional: /[,.]/ [with|there's] <sum> (left|remaining|outstanding|to go) <stop>
    examples:
      I have debt to Santander: {creditor: Santander}
      Our mortgage is with Halifax: {creditor: Halifax, loan: mortgage}
    counter_examples:
      I am in debt to you for this: nothing

  - id: en.debt.none
    kind: debt
    set: {amount: 0}
    ignore: [negation, ended]
    match:
      - >-
        (<have>|with|carry|^) [<adverb>] (no|zero|0) [outstanding] [savings (or|and)] (debt[s]|dept|loans|borrowings|
        liabilities) (?!on|with|to (?!speak of)|collect*)
      - (don't|do not|haven't|no longer) [<adverb>] (have|got|carry) [any] debt[s] (?!on|with|to)
      - (?<!not|be|become|get|being|becoming|never|almost|nearly) debt[-] free <stop>
      - >-
        (don't|do not) owe [anyone|anybody] (anything|anyone|anybody|a (penny|cent|dime|thing)|[any] money)
        [to (anyone|anybody)] <stop>
      - owe (nothing|nobody|no one) [anything|a (penny|cent|dime)] [to (anyone|anybody)] <stop>
      - (not in [any]|(<be>|got) [<adverb>] (out|free|clear) of [all|any]) debt[s] <stop>
      - (paid off|cleared) all [of] <my> debt[s]
      - (have|'ve) never (had|been in) [any] debt[s] <stop>
    examples:
      I'm completely debt-free: {amount: 0}
      we don't have any debt: {amount: 0}
    counter_examples:
      I'm not debt free: nothing

  - id: en.debt.paid_off
    kind: debt
    marks: [ended]
    match:
      - (paid off|cleared|finished paying off|repaid) (<my>|the) [{creditor=<banks>}] {loan:loans}
      - (paid off|paid back|repaid|no longer owe) [<my>|the] {creditor=<banks>}
      - >-
        (don't|do not) owe {creditor=[the|<my>] <word> [<word>]} (anything|any money|a penny|a cent)
        (anymore|any more|now)
      - (paid off|cleared|repaid|settled) <my> (debt|loan) (to|with|from) {creditor}
      - <my> {loan:loans} (is|are) [<adverb>] paid off
    optional: <lender_is>
    unless: <not> [<adverb>|yet] (paid|cleared|finished|repaid)|half|part|some of|most of
    examples:
      I finally paid off my car loan: {loan: car loan}
    counter_examples:
      Have I paid off my mortgage?: question
