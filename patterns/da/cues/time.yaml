# Words that put a statement in the past or limit it to the moment.
language: da
cues:
  - means: past
    reach: rest_of_clause
    match: >-
      engang|dengang|tidligere|førhen|før i tiden|i gamle dage|plejede|som (barn|ung|lille)
      |<my> (gamle|forrige|tidligere) (job|arbejde)|havde|var|indbetalte|betalte|tjente|skyldte|sparede|boede|arbejdede
      |lå|stod|under (studiet|mit studie|corona)
    until: nu|<I> (er|har|bor)
    except_kinds:
      - rule
      - reminder
      - note
      - category_correction
      - subscription
      - merchant_alias
      - forget
      - detail_preference
      - language_preference
      - display_preference

  # A verb in the past also governs the items that follow it with no verb of their own.
  - means: past
    reach: rest_of_sentence
    match: <I> (havde|var|boede|tjente|skyldte|arbejdede)|(havde|var|boede|tjente) <I>
    until: nu|men|i dag|siden|<I>|<my>|han|hun|<finite>|/[,;:–]|\s-/
    kinds: [emergency_fund, debt, income, pension, life_situation, age, occupation, pet, diet]

  - means: past
    reach: clause
    match: ^som <word> [<word>] (fik|havde|var|tjente|boede|levede|arbejdede|kunne|måtte|betalte|brugte) <I>

  - means: past
    reach: rest_of_clause
    match: (brugt|tømt|opbrugt|mistet|indfriet|afviklet) [hele] <my> <word> på
    kinds: [emergency_fund, debt]

  - means: past
    reach: here
    match: er uddannet <word> (?=[,] men (arbejder|er nu))
    kinds: [occupation]

  # A finished stretch of time.
  - means: past
    reach: clause
    match: <I> gik ... i [et halvt|<word>] (år|måneder)|fra /(?:19|20)\d\d/ til /(?:19|20)\d\d/
    kinds: [life_situation, employer, occupation, location]

  - means: past
    reach: clause
    match: (?<!siden|fra) da <I> var|(?<!siden)som (barn|ung|lille|teenager)|for <word> år siden (?=men)
    kinds: [condition, symptom, occupation, employer, location, likes, diet, pet]

  - means: past
    reach: start_of_sentence
    match: >-
      men [<I>] (fortrød|droppede|stoppede|opgav|flyttede (igen|videre|tilbage)
      |det (holdt ikke|er (slut|længe siden|ovre)|droppede|gik over))

  - means: past
    reach: sentence
    match: død|døde|aflivet|afdøde|gået bort|hed|mistede|mistet|begravet|savner
    kinds: [pet]

  - means: transient
    reach: sentence
    match:
      - >-
        (denne|den her|den) [ene] gang|for en gangs skyld|i (denne|den her) omgang|lige (her|nu)|for nu|kun (nu|her)
        |bare (nu|her)|i dag|idag|undtagelsesvis
      - >-
        (til|i|for|på|om|af|med) [lige] (den her|det her|denne|dette) (?!chat|samtale)|(lige|kun|bare)
        (den her|det her|denne|dette)
    unless: fra [og med] (i dag|idag)
    kinds: [display_preference, language_preference, detail_preference]

  - means: transient
    reach: sentence
    match: (kun|bare) [lige] (denne|den her) [ene] gang|for en gangs skyld
    kinds: [rule]

  - means: transient
    reach: clause
    match: >-
      i (dag|aften|morgen|nat|weekenden|eftermiddag|ferien|denne uge|den her uge)|hele weekenden|for en dag
      |om /\w+dagen/ $|idag|imorgen|iaften|denne uge
      |i næste uge|på <weekdays>|(efter|til|inden) (frokost|aftensmad|mødet)|senere|om lidt|(inden|før) (kl*|klokken)
    unless: (arbejder|elsker|lide|hader) ... om <word> $|^i dag (arbejder|bor|er)|i næste uge (?=hos min)
    kinds: [goal, location, employer, likes, dislikes, diet, occupation, project]

  - means: transient
    reach: clause
    match: >-
      hotel*|på ferie|i uge <digit>*|i (*ferien|påsken|julen)|de næste <word> (dage|uger|nætter)|midlertidigt|airbnb
      |indtil på|et par dage|hjemmefra|under (*ferien|opholdet|turen)|hele (<months>|ugen|*ferien)
    kinds: [location]

  - means: transient
    reach: sentence
    match: (når|mens) <I> <adv> (er på (ferie|besøg|kursus)|rejser|besøger)
    kinds: [location]

  - means: transient
    reach: clause
    match: i (aften|weekenden|eftermiddag)|(denne|den her) (uge|weekend)|(?<!^|år|fra|af|med)i dag $
    unless: (blev|blevet|gik|gået|fyldte|fyldt) ... i (dag|weekenden)|/\d/ [år] i dag
    kinds: [life_situation]

  - means: transient
    reach: clause
    match: <work_things>|test|mail|fil|afsnit|billet*|kop|lur
    kinds: [goal]
