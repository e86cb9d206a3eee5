# How a model's tool call is brought to the form that the same thing has when it is said in chat.
settings:
  tools:
    # Subjects that mean the user.
    speaker: me, i, myself, self, user, the user, owner, jeg, mig, bruger[en], 나, 저, 본인, 사용자
    # A predicate gives way to a narrower one when the value is in the named lexicon.
    narrower:
      allergy: {food_allergy: foods}
    # Words before the value in a fact's content, by predicate: "allergic to shellfish" is "shellfish".
    lead_ins:
      food_allergy: &allergic |
        [is |am ](allergic|intolerant) to, [has |have ][a |an ](allergy|intolerance) to, (cannot|can't) (eat|have)
        [er ](allergisk|intolerant) (over for|overfor|mod), [har ]allergi (over for|overfor|mod), kan ikke tåle, tåler ikke
        has (a|an)
      allergy: *allergic
      name: "[name ]is, [is ](called|named), hedder, 이름은"
      birthday: "[birthday ]is [on], [was ]born [on], [har ]fødselsdag [den|d.], [er ]født [den|d.], 생일은"
      relationship: "[is ](my|the user's|user's|their), [er ](min|mit|brugerens), 내, 제, 우리, 사용자의"
      nickname: goes by, [is ](called|known as|nicknamed), [nickname ]is, kaldes, bliver kaldt, 별명은
      employer: "[is ](work[s]|working|employed) (at|for|by), arbejder (hos|for|i|på|ved), [er ]ansat (hos|i|på|ved)"
      occupation: work[s] as [a|an], (is|am) (a|an), a, an, arbejder som, er, 직업은
      location: live[s] in, [is ](living|based) in, moved to, bor (i|på), [er ]flyttet til
      age: is, am, aged, er
      diet: (is|am) [a|an], follows [a|an], er, spiser
      condition: &has has [a|an], have [a|an], suffers from, [was |is ]diagnosed with, har, lider af
      symptom: *has
      pet: has [a|an], have [a|an], owns [a|an], har [en|et]
      likes: like[s], love[s], enjoy[s], is into, kan [godt ]lide, elsker, holder af
      dislikes: dislike[s], hate[s], (doesn't|does not|don't|do not) like, (cannot|can't) stand, kan ikke lide, hader
      project: "[is |am ]working on, works on, arbejder på, er i gang med"
      reminder: remind (me|the user) to, mind mig om at, husk at
    # Words after the value. Where spaces are optional, they may be joined to it.
    tails:
      food_allergy: &allergy |
        allerg(y|ies), intolerance, allergi, [에 ](알레르기|알러지)[가][ 있음| 있어| 있다| 있어요]
      allergy: *allergy
      employer: 에[서] (근무[함| 중]|일(함|해|한다)|다(님|녀|닌다)|재직 중)
      location: 에[서] (거주[함| 중]|삶|살아|산다|살고 있(음|어|다))
      age: year[s] old, år [gammel], 살, 세
      likes: (을|를) 좋아(함|해|한다), 좋아(함|해|한다)
      dislikes: (을|를) 싫어(함|해|한다), 싫어(함|해|한다)
