# What each kind of memory means. docs/kinds.md explains the keys.
kinds:
  emergency_fund:
    slots:
      amount: money
      currency: &currency {type: code, pattern: "[A-Z]{3}"}
      months_coverage: {type: number, max: 600}
    needs: [amount|months_coverage]
    resets: {amount: [months_coverage], months_coverage: [amount, currency]}
    clears: amount
    section: Financial Situation
    category: financial_situation
    confirm: financial
    tags: [finance]
    importance: 7
  debt:
    slots: {amount: money, currency: *currency, creditor: name, loan: name}
    needs: [amount|creditor]
    identity: [creditor|loan]
    clears: amount
    section: Financial Situation
    category: financial_situation
    confirm: financial
    tags: [finance]
    importance: 7
  pension:
    slots: {percentage: {type: number, max: 100}, provider: name}
    clears: percentage
    section: Financial Situation
    category: financial_situation
    confirm: financial
    tags: [finance]
    importance: 6
  income:
    slots:
      amount: money
      gross_amount: money
      currency: *currency
      period: {type: choice, values: [hour, week, month, year]}
    needs: [amount|gross_amount]
    apart: [amount, gross_amount]
    section: Financial Situation
    category: financial_situation
    confirm: financial
    tags: [finance]
    importance: 7

  employer:
    slots: {company_name: name}
    rules_out: {kind: life_situation, having: {status: unemployed}}
    importance: 6
    tags: [work]
  goal:
    slots: {description: text, amount: money, currency: *currency}
    needs: [description]
    identity: [description]
    priority: 9
    importance: 6
    tags: [goal]
  life_situation:
    slots:
      status:
        type: choice
        values: [single, married, engaged, partnered, divorced, widowed, student, retired, unemployed, self_employed]
      children_count: {type: integer, max: 25}
      location: name
      age: {type: integer, min: 5, max: 120}
    apart: [status, children_count, location, age]
    rules_out: {when: {status: [unemployed, retired]}, kind: employer}
    importance: 6
    tags: [personal]

  category_correction:
    slots: {merchant: name, category: {type: name, capitalise: true}, subcategory: name, wrong_category: name}
    needs: [merchant, category]
    identity: [merchant]
    resets: {category: [subcategory, wrong_category]}
    file: learnings/categorization.md
    about: merchant
    ask_for: merchant
    owner: none
    priority: 15
    confirm: correction
    group: rule
    importance: 8
    tags: [finance, correction]
  subscription:
    slots:
      merchant: name
      is_subscription: boolean
      frequency: {type: choice, values: [week, month, quarter, year]}
    needs: [merchant, is_subscription]
    identity: [merchant]
    resets: {is_subscription: [frequency]}
    file: learnings/subscriptions.md
    about: merchant
    ask_for: merchant
    owner: none
    priority: 15
    confirm: correction
    group: rule
    importance: 8
    tags: [finance, correction]
  merchant_alias:
    slots: {raw: name, name: name}
    needs: [raw, name]
    identity: [raw]
    file: learnings/merchants.md
    about: raw
    owner: none
    priority: 15
    confirm: correction
    group: rule
    importance: 8
    tags: [finance, correction]

  display_preference:
    slots: {preference: text}
    identity: [preference]
    opposed_by: rule
    priority: 9
    owner: none
    section: Output Preferences
    category: output_preference
    confirm: preference
    group: rule
    importance: 8
    tags: [preference]
  language_preference:
    slots: {language: {type: code, pattern: "[a-z]{2}"}}
    priority: 20
    owner: none
    section: Output Preferences
    category: output_preference
    confirm: preference
    group: rule
    importance: 8
    tags: [preference]
  detail_preference:
    slots: {level: {type: choice, values: [more, less]}}
    priority: 20
    owner: none
    section: Output Preferences
    category: output_preference
    confirm: preference
    group: rule
    importance: 8
    tags: [preference]

  rule:
    family: rules
    slots: {rule: {type: text, longest: 2000}, why: text, how_to_apply: text}
    needs: [rule]
    identity: [rule]
    opposed_by: display_preference
    owner: none
    ask_for: rule
    priority: 8
    confirm: rule
    group: rule
    importance: 8
    tags: [rule]

  fact:
    family: facts
    slots: {subject: name, predicate: code, content: text}
    needs: [subject, predicate, content]
    owner: anyone
    variant_slot: predicate
    variants:
      name: {permanence: permanent, importance: 9, tags: [identity]}
      birthday:
        slots: {subject: name, predicate: code, content: yearly_date}
        permanence: permanent
        importance: 7
        tags: [identity]
      relationship:
        slots: {subject: name, predicate: code, content: relation}
        permanence: permanent
        importance: 7
        tags: [people]
        identity: [content]
      nickname: {permanence: permanent, importance: 7, tags: [identity]}
      employer: {importance: 6, tags: [work], for_speaker: [employer, company_name]}
      occupation: {importance: 6, tags: [work]}
      location: {importance: 6, tags: [personal], for_speaker: [life_situation, location]}
      age:
        slots: {subject: name, predicate: code, content: {type: code, pattern: '[1-9]?\d|1[01]\d'}}
        tags: [personal]
        for_speaker: [life_situation, age]
      food_allergy: {importance: 9, tags: [health, dietary], identity: [content], priority: 11}
      allergy: {importance: 9, tags: [health], identity: [content]}
      diet:
        importance: 7
        tags: [dietary]
        identity: [content]
        # Diets add up, except those that differ only in which animal foods they allow.
        rules_out:
          when: &animal_foods
            predicate: diet
            content: >-
              vegan, vegetarian, pesc(a|e)tarian, flexitarian, carnivore,
              vegan(er|sk), vegetar[isk|ianer], pescetar[isk|ianer], fle(ks|x)itar,
              비건, 채식[주의|주의자], 베지테리언, 페스코[ 베지테리언], 페스카테리언, 플렉시테리언
          having: *animal_foods
      condition: {importance: 8, tags: [health], identity: [content]}
      pet: {tags: [personal], identity: [content], known_by_part: true}
      likes: {permanence: standard, importance: 4, tags: [interests], identity: [content], opposite: dislikes, priority: 5}
      dislikes: {permanence: standard, importance: 4, tags: [interests], identity: [content], opposite: likes, priority: 5}
      project: {permanence: standard, tags: [work], identity: [content], priority: 7}
      note: {permanence: standard, tags: [note], identity: [content], owner: none, priority: 1}
      symptom: {permanence: volatile, tags: [health], identity: [content]}
      reminder:
        slots: {subject: name, predicate: code, content: text, due: date}
        permanence: volatile
        importance: 7
        tags: [reminder]
        identity: [content, due]
        owner: none
        priority: 30

  workflow:
    family: workflows
    slots: {title: text, steps: list, overview: text, verification: list, issues: list, files: list, keywords: list}
    needs: [title]
    identity: [title]
    owner: none
    priority: 0
    confirm: workflow
    group: episode
    tags: [workflow]

  # A request rather than a memory. `target` is a kind, a predicate, a slot of life_situation, or a tag; `words` are
  # what the memory holds, or a person; `statement` says the memory again, as in "forget that I live in Oslo";
  # `latest` is whatever was just saved.
  forget:
    family: forgetting
    slots: {target: code, subject: name, words: text, statement: text, latest: boolean, everything: boolean}
    needs: [target|words|statement|latest|everything]
    identity: [target, words, statement]
    owner: none
    priority: 40
