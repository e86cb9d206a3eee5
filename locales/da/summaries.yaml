locale: da
messages:
  relative: din {relation}
  summary.emergency_fund.zero: ingen nødopsparing
  summary.emergency_fund:
    - "{amount} i nødopsparing ({months_coverage} måneder)"
    - "{amount} i nødopsparing"
    - {one: "{months_coverage} måned i nødopsparing", other: "{months_coverage} måneder i nødopsparing"}
  summary.debt.zero:
    - ingen gæld til {creditor}
    - intet {loan}
    - ingen gæld
  summary.debt:
    - "{amount} i gæld til {creditor}"
    - "{amount} i gæld ({loan})"
    - "{amount} i gæld"
    - gæld til {creditor}
  summary.pension.zero: ingen pension
  summary.pension:
    - "{percentage} % til pension hos {provider}"
    - "{percentage} % til pension"
    - pension hos {provider}
  summary.income.amount:
    - "{amount} i løn {period}"
    - "{amount} i løn"
  summary.income.gross_amount:
    - "{gross_amount} i bruttoløn {period}"
    - "{gross_amount} i bruttoløn"
  summary.employer: du arbejder hos {company_name}
  summary.goal: dit mål »{description}«
  summary.life_situation.status: du er {status}
  summary.life_situation.children_count.zero: du har ingen børn
  summary.life_situation.children_count: {one: "du har {children_count} barn", other: "du har {children_count} børn"}
  summary.life_situation.location: du bor i {location}
  summary.life_situation.age: du er {age} år
  summary.category_correction: "{merchant} er {category}"
  summary.subscription.false: "{merchant} er ikke et abonnement"
  summary.subscription: "{merchant} er et abonnement"
  summary.merchant_alias: "{raw} er {name}"
  summary.display_preference: »{preference}«
  summary.language_preference: svar på {language}
  summary.detail_preference: "{level}"
  summary.rule: »{rule}«
  summary.workflow: arbejdsgangen »{title}«
  summary.fact.name.me: du hedder {content}
  summary.fact.name: "{subject} hedder {content}"
  summary.fact.birthday.me: du har fødselsdag {content}
  summary.fact.birthday: "{subject} har fødselsdag {content}"
  summary.fact.relationship: "{subject} er din {content}"
  summary.fact.nickname.me: du kaldes {content}
  summary.fact.nickname: "{subject} kaldes {content}"
  summary.fact.employer: "{subject} arbejder hos {content}"
  summary.fact.occupation.me: du er {content}
  summary.fact.occupation: "{subject} er {content}"
  summary.fact.location: "{subject} bor i {content}"
  summary.fact.age: "{subject} er {content} år"
  summary.fact.food_allergy.me: du kan ikke tåle {content}
  summary.fact.food_allergy: "{subject} kan ikke tåle {content}"
  summary.fact.allergy.me: du er allergisk over for {content}
  summary.fact.allergy: "{subject} er allergisk over for {content}"
  summary.fact.diet.me: din kost ({content})
  summary.fact.diet: kosten for {subject} ({content})
  summary.fact.condition.me: dit helbred ({content})
  summary.fact.condition: helbredet for {subject} ({content})
  summary.fact.pet.me: dit kæledyr ({content})
  summary.fact.pet: "{subject} har kæledyr ({content})"
  summary.fact.likes.me: du kan lide {content}
  summary.fact.likes: "{subject} kan lide {content}"
  summary.fact.dislikes.me: du kan ikke lide {content}
  summary.fact.dislikes: "{subject} kan ikke lide {content}"
  summary.fact.project.me: du arbejder på {content}
  summary.fact.project: "{subject} arbejder på {content}"
  summary.fact.note.me: »{content}«
  summary.fact.note: »{content}« om {subject}
  summary.fact.symptom.me: hvordan du har det ({content})
  summary.fact.symptom: hvordan {subject} har det ({content})
  summary.fact.reminder:
    - påmindelsen »{content}« til {due}
    - påmindelsen »{content}«

  value.period.hour: i timen
  value.period.week: om ugen
  value.period.month: om måneden
  value.period.year: om året
  value.level.more: flere detaljer
  value.level.less: færre detaljer
  value.status.single: single
  value.status.married: gift
  value.status.engaged: forlovet
  value.status.partnered: i et forhold
  value.status.divorced: skilt
  value.status.widowed: enke eller enkemand
  value.status.student: studerende
  value.status.retired: pensionist
  value.status.unemployed: ledig
  value.status.self_employed: selvstændig
