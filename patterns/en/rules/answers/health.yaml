# Short answers about allergies, diet and illness.
language: en
rules:
  - id: en.answer.food_allergy
    kind: fact
    set: {predicate: food_allergy}
    owner: none
    match: <answer> [[<adverb>] <allergic>] [to] {content:food_allergen}
    previous: &allergies
      match: (allergies|allergic to) <asked>
      optional: (is|does) (your {subject=<relations>}|{subject=<given_name>})
    examples:
      yes, celery: {previous: "Do you have any allergies?", content: celery}
    counter_examples:
      no, I eat everything: {previous: "Do you have any allergies?"}

  - id: en.answer.allergy
    kind: fact
    set: {predicate: allergy}
    owner: none
    match: <answer> [[<adverb>] <allergic>] [to] {content:other_allergen}
    previous: *allergies
    examples:
      Just latex: {previous: "Are you allergic to anything?", content: latex}
    counter_examples:
      None: {previous: "Are you allergic to anything?"}

  - id: en.answer.food_allergy.other
    kind: fact
    set: {predicate: food_allergy}
    owner: none
    match: <lead> (he's|she's|he is|she is) [<adverb>] <allergic> to {content:food_allergen}
    previous: (is|does|can) (your {subject=<relations>}|{subject=<given_name>}) ... (dietary|eat|food) <asked>
    examples:
      She's allergic to eggs: {previous: "Does Ellie have any dietary needs?", subject: Ellie, content: eggs}
    counter_examples:
      She's allergic to eggs: {previous: "Do you have any dietary needs?"}

  - id: en.answer.diet
    kind: fact
    set: {predicate: diet}
    owner: none
    match: <answer> {content=<diets>|no (pork|beef|meat|red meat|dairy|gluten|alcohol|seafood)} <stop>
    previous: (dietary|diet) <asked>
    examples:
      halal: {previous: "Any dietary requirements?", content: halal}
    counter_examples:
      not vegan: {previous: "Any dietary requirements?"}

  - id: en.answer.condition
    kind: fact
    set: {predicate: condition}
    owner: none
    match: <answer> (?<!no) {content:condition}
    previous: (condition[s]|health (issues|problems)|medical history) <asked>
    examples:
      just asthma: {previous: "Any medical conditions?", content: asthma}
    counter_examples:
      no asthma: {previous: "Any medical conditions?"}

  - id: en.answer.symptom
    kind: fact
    set: {predicate: symptom}
    owner: none
    match:
      - <answer> {content:symptom}
      - <answer> [[a] bit|<adverb>+|feeling] {content=<unwell>} <stop>
    previous: (symptoms|how are you feeling|what's wrong) <asked>
    examples:
      a fever and chills: {previous: "What are your symptoms?", content: fever}
    counter_examples:
      much better: {previous: "How are you feeling?"}
