# How names are matched to known people, in any language.
settings:
  people:
    # Particles and honorifics that may follow a name.
    suffixes: 은, 는, 이, 가, 을, 를, 의, 도, 랑, 이랑, 와, 과, 한테, 에게, 께, 께서, 아, 야, 님, 씨, 's, 선생님, 선배
    # Words in a name that tell nothing of who it is.
    titles: dr, prof, 우리, 씨, 님
    # Words that may stand before a relation word.
    possessives: my, our, min, mit, vores, 우리, 내, 제
    # Relation words that say more than their entry in the `relations` lexicon.
    exact_relations:
      older_sister: (big|older|elder) sister, storesøster
      younger_sister: (little|younger) sister, lillesøster, 여동생
      older_brother: (big|older|elder) brother, storebror
      younger_brother: (little|younger) brother, lillebror, 남동생
    # A wider word finds a person known by a narrower one: "my sister" may be the older sister.
    covers:
      sister: older_sister, younger_sister
      brother: older_brother, younger_brother
      younger_sibling: younger_sister, younger_brother
      partner: wife, husband, spouse, girlfriend, boyfriend, fiance
      spouse: wife, husband
      child: son, daughter
      grandchild: grandson, granddaughter
      grandmother: maternal_grandmother, paternal_grandmother
      grandfather: maternal_grandfather, paternal_grandfather
      aunt: maternal_aunt, paternal_aunt, aunt_by_marriage
      uncle: maternal_uncle, uncle_by_marriage
      cousin: female_cousin
    # Relations of which there is one, so that the narrower word finds them too.
    only_one: partner, spouse
    # Family names that are written as one word with the given name.
    family_names: >
      김, 이, 박, 최, 정, 강, 조, 윤, 장, 임, 한, 오, 서, 신, 권, 황, 안, 송, 전, 홍, 유, 류, 고, 문, 양, 손, 배, 백, 허,
      남, 심, 노, 하, 곽, 성, 차, 주, 우, 구, 민, 진, 지, 엄, 채, 원, 천, 방, 공, 현, 남궁, 황보, 제갈, 선우
    # Relations of which most people have several, so that a new name is not taken to be the one already known.
    many: friend, colleague, neighbour, cousin, classmate, client, roommate, niece, nephew, aunt, uncle
    # Relations that rule out any other, so that a sister and a colleague of one name are two people.
    kin: mother, father, sister, brother, younger_sibling, son, daughter, grandmother, grandfather, aunt, uncle, niece, nephew
    # Short forms that are names in their own right, or that are not the start of the full name.
    short_forms:
      abigail: abby, abi
      alexander: alex, xander
      alexandra: alex, lexi
      andrew: andy, drew
      anthony: tony
      benjamin: ben, benny
      catherine: cathy, kate, cat
      charles: charlie
      charlotte: lottie, lotte
      christina: chris, tina
      christopher: chris
      daniel: dan, danny
      david: dave
      deborah: deb, debbie
      edward: ed, eddie, ted
      elizabeth: liz, lizzie, beth
      frederik: fred, frede
      gregory: greg
      jacob: jake
      james: jim, jimmy
      jennifer: jen, jenny
      jessica: jess
      jonathan: jon, jonny
      joseph: joe, joey
      joshua: josh
      katherine: kate, katie, kathy
      kathrine: trine
      katrine: trine
      margaret: maggie, meg
      matthew: matt
      michael: mike, mick
      nathan: nate
      nicholas: nick
      oliver: ollie
      olivia: liv, livvy
      patricia: pat, trish
      patrick: pat, paddy
      peter: pete
      rebecca: becky, becca
      richard: rich, rick
      robert: rob, bob, bobby
      samantha: sam
      samuel: sam
      sebastian: seb
      stephanie: steph
      stephen: steve
      steven: steve
      susan: sue
      thomas: tom, tommy
      timothy: tim
      victoria: vicky
      william: will, bill, billy
      zachary: zach, zack
