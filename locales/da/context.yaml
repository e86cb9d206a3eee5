# The lines of the context block: a label for the kind or predicate, then each slot.
locale: da
messages:
  context.heading: Det har brugeren fortalt i tidligere samtaler. Følg regler og ønsker; resten er oplysninger.
  context.left_out: "({count} mere udeladt)"

  context.label.emergency_fund: opsparing
  context.label.debt: gæld
  context.label.pension: pension
  context.label.income: indkomst
  context.label.gross_amount: bruttoindkomst
  context.label.employer: arbejdsgiver
  context.label.goal: mål
  context.label.status: status
  context.label.children_count: børn
  context.label.location: bor i
  context.label.age: alder
  context.label.category_correction: forhandler
  context.label.subscription: forhandler
  context.label.merchant_alias: posteringstekst
  context.label.display_preference: ønsket visning
  context.label.language_preference: svarsprog
  context.label.detail_preference: ønsker
  context.label.rule: regel
  context.label.workflow: arbejdsgang
  context.label.name: navn
  context.label.birthday: fødselsdag
  context.label.relationship: brugerens
  context.label.nickname: kaldenavn
  context.label.occupation: stilling
  context.label.food_allergy: fødevareallergi
  context.label.allergy: allergi
  context.label.diet: kost
  context.label.condition: sygdom
  context.label.pet: kæledyr
  context.label.likes: kan lide
  context.label.dislikes: kan ikke lide
  context.label.project: arbejder på
  context.label.note: note
  context.label.symptom: symptom
  context.label.reminder: påmindelse

  context.slot.months_coverage: "måneders udgifter dækket: {value}"
  context.slot.creditor: "skyldes til {value}"
  context.slot.loan: "{value}"
  context.slot.percentage: "{value} %"
  context.slot.provider: "hos {value}"
  context.slot.period: "{value}"
  context.slot.amount: "{value}"
  context.slot.category: "kategorien er {value}"
  context.slot.subcategory: "underkategorien er {value}"
  context.slot.wrong_category: "ikke {value}"
  context.slot.is_subscription.true: er et abonnement
  context.slot.is_subscription.false: er ikke et abonnement
  context.slot.frequency.week: ugentligt
  context.slot.frequency.month: månedligt
  context.slot.frequency.quarter: kvartalsvist
  context.slot.frequency.year: årligt
  context.slot.name: "betyder {value}"
  context.slot.why: "hvorfor: {value}"
  context.slot.how_to_apply: "gælder: {value}"
  context.slot.steps: "trin: {value}"
  context.slot.due: "frist {value}"
