# What the rules in this folder share.
language: en
macros:
  child: >-
    kid[s]|child|children[s]|childern|kiddo[s]|little ones|son[s]|daughter[s]|boy[s]|girl[s]|teenager[s]|teens|
    toddler[s]
  two_children: >-
    twins|twin (boys|girls|sons|daughters)|(a|one) (son|boy) and (a|one) (daughter|girl)|(a|one) (daughter|girl) and
    (a|one) (son|boy)
  parent: mum|mom|mother|dad|father|parent|mama|mam|mummy|mommy|daddy
  sweetheart: partner|girlfriend|boyfriend|gf|bf|other half
  study_level: >-
    grad|graduate|phd|masters|college|uni|university|law|med|medical|nursing|mature|international|full[-] time
  # "Pilot, 45, dies in crash".
  headline: >-
    ^<word> [<word>] /, \d\d,/ (was|is|has|dies|died|says|wins|faces|admits|arrested|jailed|killed|found|reveals)
  years_old: "[-] ((years|year|yrs|yr|y) [-] (old|of age|young)|yo|y\\/o|y.o)"
  age_end: >-
    (?=<stop>|from|with|living|working|after all|years <stop>|yrs <stop>|this (year|month|week)|last (week|weekend|
    month|<weekdays>|<months>)|yesterday|yday|single|married|male|female|in <months>|on <weekdays>)(?!/[.,:]\s?\d+/|/,/
    (maybe|or|perhaps) /\d+/|or|too|and a half (hours|weeks|months))

lexicons:
  age_and_sex: (1|2|3|4|5|6|7|8)(0|1|2|3|4|5|6|7|8|9)(f|m|/f|/m| f| m| male| female)
  status_nouns: {divorced: divorce, retired: retirement, engaged: engagement}
  statuses:
    single: single
    married: tied the knot, hitched, married, maried, newlywed[s]
    engaged: engaged
    partnered: >
      partnered, in a [long-term |long term |committed |serious ]relationship, cohabiting, in a civil partnership
    divorced: divorced, divorcee
    widowed: widowed, widow, widower
    student: >
      student, undergrad[uate], postgrad, (at|in) (uni|university|college|grad school|med school|law school), freshman,
      sophomore
    retired: retired, (in|enjoying) retirement, retiree, pensioner
    unemployed: >
      unemployed, jobless, out of work, between jobs, out of a job, on the dole,
      on (jobseeker's|unemployment) [allowance|benefit[s]]
    self_employed: >
      self-employed, self employed, selfemployed, freelance, freelancer, freelancing, sole trader, my own boss,
      independent contractor

types:
  age_in_years:
    parse: number
    require: "*<digit>*|<tens>|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|*teen"
    reject: ^/\d{3,}/$|/[.,]\d+/
