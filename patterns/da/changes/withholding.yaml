# The user does not want something kept: this message, what was just confirmed, or a whole topic.
language: da
macros:
  # How noteret's own confirmations of a save read.
  confirmation: >-
    noteret/:/|opdateret/:/|noteret. jeg bruger det|reglen er gemt|kategoriseres som|jeg retter det fremover
  any_help: (hvad|hvordan) kan jeg [ellers] hjælpe /[\w ]{0,20}\?/|er der (andet|mere) /[\w ,]{0,30}\?/
  # The assistant said nothing else that "det" could be.
  that_was_all: /(?:(?![.!?]\s)[^\n]){0,200}/ [/\./ jeg husker det] [/\.?/ (<any_help>)]$
  this_here: (det [her|der]|dette|følgende)
  do_not_keep: >-
    (gem|husk|noter|notér) (<not> <this_here>|<this_here> <not>)|<this_here> (må|skal) <not> gemmes
    |<this_here> (skal|må|behøver) du <not> [at] (gemme|huske|notere)
    |(du (skal|må|behøver) <not> [at]|lad være med at) (gemme|huske|notere) <this_here>
    |vil <not> have [,] at du (gemmer|husker) <this_here>

lexicons:
  forgettable:
    health: mine (sundhedsdata|sundhedsoplysninger|helbredsdata|medicinske oplysninger)
    income: mine lønoplysninger
  forgettable_notices: {rule: "reglen, min regel", reminder: "påmindelsen, min påmindelse"}

cues:
  - means: withheld
    reach: message
    except_kinds: [forget]
    match:
      - (<do_not_keep>) (?=$|/[,.:;!)–—-]/|men|tak|vel)
      - off the record|uden for referat|^[bare|kun|helt] mellem os /[,:]/|^uden at gemme det

rules:
  - id: da.forget_latest
    kind: forget
    set: {latest: true}
    scope: message
    ignore: [question, negation, denied, past]
    previous:
      match: <confirmation>
      unless: &about_a_text gemme|udkast*|brev*|mail*|cv|ansøgning*|dokument*|regneark*|fil|filen
    match:
      - ^[(<openers> [,])+] [jeg] (<do_not_keep>) <courtesy>$
      - ^[(<openers> [,])+] <forget> [,] (hvad|det [,]) jeg [lige] (sagde|skrev) [igen] <courtesy>$
    examples:
      Det skal du ikke gemme: {previous: "Noteret: du arbejder hos Vestas. Skal jeg lave en graf?", latest: true}
    counter_examples:
      gem det ikke: {previous: "Noteret: du arbejder hos Vestas. Skal jeg gemme udkastet?"}

  # "Glem det" also means "never mind", and "slet det" is said of whatever else the assistant wrote.
  - id: da.forget_that
    kind: forget
    set: {latest: true}
    scope: message
    ignore: [question, negation, denied]
    previous: <confirmation> <that_was_all>
    match: ^[(<openers> [,])+] <forget> <this_here> [bare|lige] [igen] <courtesy>$
    examples:
      nej, glem det: {previous: "Opdateret: Ribe → Vejle", latest: true}
    counter_examples:
      glem det: {previous: "Noteret: du arbejder hos Vestas. Skal jeg lave en graf?"}
      Slet den fil: {previous: "Noteret: du arbejder hos Vestas."}

  - id: da.forget_disowned
    kind: forget
    set: {latest: true}
    scope: message
    ignore: [negation, denied, past]
    previous: ^noteret/:/ <that_was_all>
    match: >-
      ^[(<openers> [,])+] (fortryd [det]|det (er forkert|passer <not>|har jeg aldrig sagt|var [bare] (for sjov|gas)))
      <courtesy>$
    examples: {"nej, det er forkert": {previous: "Noteret: du bor i Ribe.", latest: true}}
    counter_examples: {det er forkert: {previous: "Noteret: du bor i Ribe. Byen er ny."}}

  - id: da.forget_data
    kind: forget
    scope: sentence
    ignore: [question]
    previous: {unless: *about_a_text}
    message: {unless: skriv|udkast|mail|brev|hvis|når}
    match:
      - >-
        ^[(<openers> [,])+] <forget> [alle] (?=mine [<word>]
        (*oplysninger|*data|påmindelser|allergier)){target:forgettable} <wish_end>
      - ^jeg vil gerne have [,] at du (glemmer|sletter) {target:forgettable} <wish_end>
    examples: {Slet mine helbredsoplysninger: {target: health}}
    counter_examples: {Slet mine helbredsoplysninger fra regnearket: nothing}

  - id: da.forget_lifted
    kind: forget
    scope: sentence
    ignore: [question, negation]
    priority: 39
    match:
      - <start>(drop|annuller|annullér|ophæv) {target:forgettable_notices} om [at] {words:forgotten_words}
      - ^{target:forgettable_notices} om [at] {words:forgotten_words} gælder <not> (længere|mere) $
    examples: {Drop reglen om krypto: {target: rule, words: krypto}}
    counter_examples: {De vil droppe reglen om offside: nothing}
