# The pieces that rules are built from, and where sentences and clauses end.
language: da
macros:
  I: jeg|vi|jg
  my: min|mit|mine|vores|vor
  not: ikke|ik|ikk|ikek|ej
  # "og" is often typed for "at", since they sound alike.
  to: at|og|å
  have: have|ha[']
  # What may stand between a verb and the rest: adverbs, and the subject when the order is inverted.
  mid: "[(<I>|han|hun|(min|vores) <close_kin> [<Word>]|<adverbs>|på nuværende tidspunkt)+]"
  adv: "[<adverbs>+]"
  # When or how, which changes nothing of what is said: "i mandags", "efter ferien", "på tredje år".
  aside: >-
    i (går|år|fjor|sommer|foråret|efteråret|vinter|/\w+dags/|<months>|sidste (uge|måned))|sidste (år|måned|uge)
    |om (natten|dagen|aftenen)|på <word> år|efter [seneste|sidste|<my>] /\w+(?:en|et|ing|else)/|i <my> [nuværende
    |nye] (*job|arbejde|stilling)|for <word> (uger|måneder|år) siden
  is: (er|blev) <mid> [blevet <adv>]|har <mid> (været|levet [som]) <ongoing>|kan <mid> kalde (mig|os)
  ongoing: >-
    ((?=...((?<!længe|år|måneder|tid|uger)siden|i <word> (år|måneder|uger|dage) (?!men|før|indtil|tidligere)
    |hele (mit liv|livet|ugen|dagen|natten|weekenden|morgenen|formiddagen|aftenen)|de sidste))|(?<=siden ...))
  has: har <mid> [fået <adv>]
  # No denial just before; the "ikke" of "kan du ikke …" only softens a request.
  affirmed: >-
    (?<!<not>/(?<!(?:kan|ka|vil|gider|kunne|skal) (?:du|vi) (?:lige |så )?\w{2,4})(?:\s\w[\w'&.-]{0,25}+){0,2}/)
  about: "[(<roughly>[.]|/[~+]/)+]"
  sum: >-
    <about> (?!(en|et) (?!halv*|kvart|mil*|mio)){amount}/(?![.,]\d)/(?!/%/|<units>|/-/årig*|[kr[.]|kroner] (mindre|mere
    |højere|lavere) end)(?!<mere_count>)[.]
  # A small figure with no currency counts things: "jeg skylder to afleveringer".
  mere_count: (?<=/(?<![\w.,]|kr\.? |[$€£] ?)(?:[1-9]\d?|to|tre|fire|fem)/)(?!i timen|om timen|pr)
  can: kan|ka
  with: med|m[.]
  other_sum: <about> {_sum:money}[.]
  percent: '{percentage}/\s?/(/%/|procent|pct[.])'
  Name: '[/\d{1,3}-?/]<Word>[/\+/] [(<Word>[/\+/]|/&/|/\d{1,4}(?![\d.,]* ?kr)/|(the|and|of|de) <Word>)+]'
  # Ways of having a sum, an account or a loan.
  holds: >-
    sidder med|står med|råder over|hænger på|slæber [rundt] på|går rundt med|kæmper med|døjer med|ligger inde med|ejer
  # The start of a clause, for rules that read a whole sentence.
  start: (?=<word>)<may_start>(?<=(^|/[,:;.!?(–—]|\s-/|og|men|så) [<openers>+] [,])(?<!<not> så)
  # Implied by what follows it there, and much quicker to rule out.
  may_start: (?<=^|/[,:;.!?(–—-]/|og|men|så|<openers>)
  # The end of a clause whose object came first: "astma har jeg haft i ti år".
  fronted_end: (?=$|/[,.!]/|og|men|så|siden|i <word> (år|måneder|uger|dage)|hele (mit liv|livet))
  # The start of a short answer, and its end.
  reply: >-
    ^[(<hesitations>|<openers>|ingen af delene|hverken eller|(ikke [så|ret|særlig] meget|det (svinger|varierer
    |er forskelligt) [lidt|meget]|svært at sige|godt spørgsmål|ved [det] ikke (præcist|helt)) /,/ [men]|/[,.!:…-]+/)+]
  done: >-
    (?=$|/[,.!;(]|-\s/|og|men|tak|tror jeg|vil jeg (sige|tro|mene)|mener jeg|lol|vist|cirka|ca|lige nu|pt|nu|for tiden
    |indtil videre|desværre|haha|hvis|<I>|plz|pls|med det hele|alt i alt|deromkring|eller deromkring|eller noget
    |sådan cirka|efterhånden|i øjeblikket|i alt|eller sådan|stykker|agtigt|please)
  none_at_all: >-
    ^[desværre|heldigvis|øh|haha] [,] (nej|næ|næh|nope|niks|nix|ingen|nul|ingenting|intet
    |<not> (endnu|rigtig*|noget|en krone|en [rød] øre|en klink|nogen|længere|det mindste)|0|desværre ikke
    |det har (jeg|vi) <adv> ikke) [(/,/|<adverbs>|ingen|intet|noget|endnu|overhovedet|rigtigt|det (har|gør) <I>|en krone
    |haha|fået (gjort|taget mig sammen til)|gæld|børn|opsparing|kr|gudskelov|af slagsen)+] (?=$|/[.!]/|/,/ (<I>|men|det
    |den|og|der|alt|de)|men|<I>)(?!...<digit>)(?!... (svare|sige|oplyse))
  # After the topic of the assistant's question: no other question follows.
  asked: /[^.!?]{0,90}(?:[?][^?]{0,120}|[.:]?\s{0,2})\Z/
  # Where a new clause begins inside free text.
  next_clause: >-
    /[;!?(]|\s[-–—]\s|\.\.|\s[:;]-?[()DP]|\p{Extended_Pictographic}/|/,/ (afskyr|<I>|<my>|det|den|der|de|du|han|hun|men
    |så|for|og|som|<wh>|<finite>|<imperatives>|hvis|da|især|tak|helst|gerne|ikke|bare)|men|fordi|eftersom|selvom|så (<I>
    |det|der|du|<finite>|<imperatives>|<word> <finite>)|for (<I>|det|han|hun)|og (<I>|<my>|det|der|du|han|hun|så|nu
    |<finite>|<wh>)|(kan|vil|har|ka) du|hvad|hvordan|hvilke*|hvor (meget|mange|længe|lang)|(?<!når|hvis|at|før|inden|som
    |hvor|da|mens|til|om)(jeg|vi) <finite>

sentence_breaks:
  # Bullets and parting remarks are dropped, so that a statement keeps its start and its end.
  - /(?<=\n)[-*•] /
  - (?<=<word> [,])(forresten|for resten|i øvrigt|haha|lol|btw|bare så du ved det|hvis det betyder noget) $
  - /(?<=[a-zæøå]{3}[.!?])(?=(?-i:[A-ZÆØÅ][a-zæøå]+) )/

clause_breaks:
  - /,(?!\d|-)|(?<!\d),|;|:\s|\s[-–—]\s|[()]|\.{2,}|…|(?<=,-)\s(?=(?-i:\p{Lu}))/
  - og|men|samt|fordi|eftersom|selvom
  - (?<=<word>)(?<!<finite>|<small_words>|<close_kin>)(?=<first_names> er <my>)
  - >-
    (?<=<word>)(så|for) (?=(<I>|<my>|han|hun|nu|det|der) <finite>|<my> <word> <finite>|(?<=så)/\w{3,}(?:en|et|ne)/
    <finite>)
  # Text without punctuation: a subject with its verb, or a question, starts a clause.
  - >-
    /(?<=\w\s)/(?=(<I>|han|hun) <finite>|(?<!<finite> [<adverbs>+]|<small_words>)min <close_kin> [<word>] <finite>
    |(kan|ka|vil|har) du|(?<!<adverbs>|hvor <word>)er det (nok|for (lidt|meget)|ok|okay|realistisk|normalt|fornuftigt
    |smart)|hvad|hvordan|hvilke*|hvor (meget|mange|længe|lang|stor))
  - >-
    /(?<=\w\s)/(?<!<I>|han|hun|du|der|som|man|de|det|den)(?=(bor|arbejder|tjener|skylder|hedder) (?!<I>)|er (vegetar
    |veganer|allergisk|/\d\d/ år)|får <digit>*|har <adv> (ondt|<symptoms>|/\d[\d.]{3,}/|<word> børn))(?<=(<I> <finite>
    |^[hej|hey] (skal|har|er|vil|kan|arbejder|bor|det <finite>)) ...)(?<!<adverbs>|<I> <finite> (for|hos|i|på|med|til)
    |<close_kin> [<word>]|<Word>|at <word> [<word>]|(min|mit|en|et) <word>|/\w{1,25}(?:en|et)/(?<!ugen|tiden|dagen
    |måneden|weekenden))

no_break:
  - (ca|kl|d|chr|brdr|evt|fx|eks|bl.a|inkl|ekskl|nr|dvs|hhv|pga|ift|vedr|mht|cand|stud|dr|st|gl|sdr|ndr|kgs|skt|sct)/\./
  - pr/\.(?!\s+(?-i:\p{Lu}\p{Ll}))/
  - >-
    (kr|mio|mill|mdr|md|pct|pt|osv|dkk|kbh|jan|feb|aug|sep|sept|okt|nov|dec)/\.(?=\s+(?-i:[a-zæøå\d]))/(?!<I>|<my>|<wh>
    |<finite>)
  - /\d+\./(?=<months>|semester|klasse|sal|år|i|hver|gang|kvartal|plads|og|til)
  - /(?:\p{L}\.){2,}(?= (?-i:[a-zæøå]))/
  - <Word> /,/ <my> [bedste] <close_kin> /,/|<my> <close_kin> /,/ <Word> /,/
  - (firma|virksomhed|bureau|sted|<pets>) /,/ (der|som) hedder
  - alt hvad|dagen og vejen
  - ^det /,/ <I> (har sparet [op|sammen]|får udbetalt|tjener|skylder) [,]
  - (jeg|mig) og (min|konen|manden|kæresten|fruen)
  - <owed> [(hos|i) <Name>] /,/ (hvor der|som er|der er) (?=<adv> (mangler|resterer|står|på|nede på))
  - >-
    ^[/[-*•]/] [<my>] (<savings>|<pay>|<debt>|<loan_kind>|<pension>|mål|sparemål|alder|arbejdsgiver) [før skat
    |efter skat] /:\s/
  - (firmaet|virksomheden|stedet|byen) [,] [hvor] <I> [<word> [i|for|hos|på] ,]
  - <my> (arbejdsgiver|arbejdsplads) /,/
  - det er <Name> /,/ (der|<I>) (har|står for|forvalter|administrerer)
  - skatten er (trukket|betalt) [fra] /,/
  - >-
    /(?:en|to|tre|fire|fem|seks|syv|otte|ni|hundrede)/ og (tyve|tredive|fyrre|halvtreds|tres|halvfjerds|firs|halvfems
    |en halv|et halvt)
  - >-
    (at|om|hvis|når|da|som|inden|før|indtil|mens|end|i|nu hvor|det|alt|noget|mon|ønske|gid|tror|troede|tænker|sige|siger
    |sagde|skrev) [nu] (<I>|han|hun)
  - <wh> [<word>] [<word>] (<I>|han|hun)
  - (ved|vide|huske|husker|spurgte|spørger|sige|se|fortælle|fortalt) [du|mig|dig|ikke] <wh>
