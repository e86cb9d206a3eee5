# Answers to noteret's own questions, and the topics that `exclude` can rule out.
language: da
macros:
  small_talk: >-
    [mange|tusind] tak|super|fedt|perfekt|godt|haha|hmm|øh|nå|pyt|vi ses|farvel|[det] (ved|husker|aner) [jeg|det] ikke
    |<non_answers>
  courtesy: "[(tak|da|endelig|gerne|ellers|for det|du|bare|lige|please|/[,.!]/)+]"
  agreeing: >-
    ja|jo|jep|jeps|jaa|yes|ok|okay|gerne|jatak|selvfølgelig|klart|helt sikkert|fint|god (ide|idé)|korrekt|præcis|nemlig
    |netop|det (må du gerne|er rigtigt|er korrekt|passer|stemmer|lyder godt|vil jeg gerne)|lad os gøre det|jeg er sikker
    |(gør|opret|lav|gem|slet|skriv|opdater) [bare|endelig|gerne] (det|den|en|et|det hele|alt) [ned]
  declining: >-
    nej|næ|næh|nope|niks|nejtak|ellers tak|hellere ikke|helst ikke|ikke (nu|lige nu|nødvendigt|denne gang)|lad være
    |drop det|glem det|det (behøver du|behøves|passer|skal du) ikke|det er (ikke nødvendigt|forkert|lige meget)|annuller
    |fortryd|ingen af (dem|delene|de to)|hverken eller|hverken (den ene|det ene) eller (den anden|det andet)
    |behold (det|det hele)|spring over
  picking: >-
    ^[(undskyld|sorry|hov|nej|ja|altså|/,/|det er|det var|jeg mener|jeg mente|brug|behold|tag|den|det|nummer|nr[.])+]
  picked: "[tal|beløb|ene|en] [er [det|den] (rigtig*|korrekt*)|gælder|passer] <courtesy>$"

types:
  choice: {max_words: 4, reject: '<wh>|<finite>|<I>|/\?/'}

signals:
  "yes": ^(<agreeing> <courtesy>)+$
  "no": ^(<declining> <courtesy>)+$
  first: <picking> (første|førstnævnte|gamle|tidligere|oprindelige|1|et|jeg sagde først) <picked>
  second: <picking> (anden|andet|sidste|sidstnævnte|nye|nyeste|seneste|2|to) <picked>
  third: <picking> (tredje|3|tre) <picked>
  chosen:
    match: <picking> {value:choice=/.{1,60}?/} [er [det|den] (rigtig*|korrekt*)|gælder|passer] <courtesy>$
    unless: /\?/
  answer_rule:
    match: ^[regel /:/|at du|du skal] {rule:command_rule}
    optional:
      - (<why_label> /:/|<because>) {why:labelled}
      - <how_label> /:/ {how_to_apply:labelled}
    unless:
      - /\?\s*\Z/|^(hvad|hvordan|hvorfor|hvem|hvor|hvornår|hvilke*) (?!/:/)
      - >-
        ^((<agreeing>|<declining>|hej|<small_talk>|godmorgen|farvel|ikke noget|ingenting|lige meget|[det] ved [jeg] ikke
        |pyt) <courtesy>)+$
      - ^(tak for|<I> (?!vil|foretrækker|ønsker))
  answer_merchant:
    match: ^[det (er|var|gælder)|jeg (mener|mente)] {merchant:merchant}$
    unless: /\?/|^(<agreeing>|<declining>|<small_talk>|hej) (?!<Word>)|<I> (?!mener|mente)|<wh>|<not>
  topic_health:
    - <conditions>|<symptoms>
    - >-
      *kræft*|kemo*|stråle*|*behandling*|dialyse*|*infarkt*|blodprop*|hjerteanfald*|hjertestop|*blødning*|*betændelse*
      |*infektion*|abort*|fertilitet*|ivf|termin|fødsel|jordemoder*|*scanning*|*terapeut*|indlagt|indlæggelse*|opereret
      |opereres|genoptræning*|afvænning*|misbrug*|stress*|deprimeret|selvmord*|handicap*|kørestol*|høreapparat*
    - >-
      antidepressiv*|lykkepille*|*pille|*tablet|tabletter*|antibiotika|penicillin*|panodil*|ipren|ibuprofen|morfin
      |sertralin|citalopram|ritalin|metformin|ozempic|wegovy|eltroxin|inhalator*|epipen|*prævention*|blodtryk*
      |blodsukker*|kolesterol*|apotek*|*klinik*|kiropraktor*|fys|dosis|sygemelding*
    - >-
      *allergi*|*læge*|*medicin*|*sygdom*|syg|sygemeldt|*hospital*|sygehus*|*piller*|recept*|psykolog*|psykiater*
      |terapi*|gravid*|operation*|diagnose*|ondt|*smerte*|vaccin*|blodprøve*|insulin|behandling*|helbred*
  topic_finance:
    - >-
      *løn|*lønnen|*gæld|gælden|*lån|*lånet|*opsparing*|*pension*|*bank|banken|skat|husleje*|budget*|*konto|*kontoen
      |penge*|kr|kroner|dkk|regning*|faktura*|afdrag*|aktie*|invester*|skylder|tjener|indkomst*|betal*
    - >-
      økonomi*|*indtægt*|formue*|arv|arvet|rente*|*kredit*|inkasso|rki|rykker|konkurs|overtræk*|dagpenge|kontanthjælp|su
      |*forsikring*|årsopgørelse*|forskudsopgørelse*|restskat|moms|bonus|depot*|krypto*|bitcoin|euro|dollar*|mobilepay
      |overfør*
  topic_third_party:
    - <relations>|<first_names>[s]|(?=<Word>)<wordlike_names>
    - <close_kin>(s|en|ens|n|ns)|børnene|ungerne|<my> (børn|venner|kolleger|søskende|børnebørn)|han|hun|hendes
