# Where a value ends, and what it has to look like.
language: en
macros:
  tens: twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety
  # Where free text and names end.
  phrase_end: <mark>|<link>|<aside>|<next_request>|i|i'm|i've|<asking>
  name_end:
    - >-
      <mark>|(?!and <proper>|/(?-i:Plus)/|<name_joint>)<link>|<next_request>|<aside>|i|i'm|i've|my|we|<wh>|<auxiliary>|
      it|it's|that|they|has|last|this|next|two|doing
    - >-
      (?!<name_joint>)(in|on|at|for)|like|with|from|to|near|until|after|before|about|around|over|through|via|by|back|
      earlier|full[-] time|part[-] time|remotely|here|yesterday
    - >-
      (?=<count> <time_unit>|<sum_ahead>|<price> (%|percent))<word>|/[$£€]/|not|nights|weekends|making|earning|working|
      starting
    - <weekdays>|mon|tue|wed|every|most|mornings|evenings|going on|(?=/(?-i:[a-z]{3,})ing/ <word>)<word>
  # A small word in the middle of a name: "Transport for London", "Stoke on Trent".
  name_joint: >-
    (?<=department|transport|centre|center|centers|institute|office|ministry|society|habitat|action|council) for
    (?=<proper>)|(?<=pets) at|on (trent|sea|thames|tees|avon|wye)|
    (?<=marks|procter|ernst|johnson|barnes|legal|holland|smith|black|tate|crate) and
  institution: hospital|school|university|college|bank|library|clinic|agency|group|super|primary|high|academy|surgery
  lower_word: /(?-i:[a-z])[a-z']{0,30}/
  name_part: >-
    of|and|n|the|de|la|del|upon|&|<institution>|council|trust|health|energy|labs|systems|motors|airlines|foods|eats|
    prime|music|plus|pay|city|county|state|insurance|one|america|ireland|martin|steel|federal|consultancy|industries|
    electric|cloud|fresh|aerospace|logistics|permanente|healthcare|pharmacy|international|technologies|media
  # A name is over when its capitals are, or when a listed name is followed by a word that cannot be part of it.
  case_drop: (?<=<Word>)/(?<=\s)/(?!<name_part>)<lower_word>
  past_company: (?<=^[the] (<companies>|<banks>))/(?<=\s)/(?!<name_part>)<lower_word>
  past_place: (?<=^[the] <places>)/(?<=\s)/(?!<name_part>|beach|heights|coast|island)<lower_word>
  capitalised: /(?-i:\p{Lu})/
  deictic: >-
    it|its|this|that|these|those|them|they|you|your|u|ur|him|her|his|their|me|us|what|how|when|where|why|which|who|
    there|here|both|either|each|one|ones
  # Sums and percentages.
  not_a_unit: >-
    (?!/[.,]\d+|%|:\d+/|total of|percent|per cent|pc|months|mos|years|yrs|weeks|days|hours|hrs|minutes|points|pts|
    people|followers|steps|calories|miles|km|times|kids|items|files|words|lines|rows|photos|gold|coins|xp|credits|gb|mb|
    bytes|kb|views|stars|tabs|songs|copies|users|emails|apologies|favours|favors|beers|pages|lpa|tickets|essays|pints|
    drinks|reports|tasks|assignments|chapters|credits)
  sum: <roughly> {amount}[ish|-ish] <not_a_unit>
  gross_sum: <roughly> {gross_amount} <not_a_unit>
  percent: <roughly> {percentage} (%|percent|per cent|pct|pc)
  is_now: >-
    (down as|is|are|'s|=|/:/|of|come[s] to|amount[s] to|add[s] up to|stand at|sit at|total|works out (at|to)|stands at|
    sits at|totals|(run|runs|work out) (to|at)|comes in at|averages|(hover|hovers) (at|around)|(is|are|
    's) [<adverb>] (at|sitting at|standing at|down to|up to)|[just] (went|(has|'s) [just] gone|is going|gone) (up|down)
    to|(rose|increased|dropped|grew) to|[just] (hit|reached)) [<adverb>]

types:
  amount: &sum
    parse: money
    require: "*<digit>*|<tens>|ten|twelve|*teen|hundred|thousand|grand|million|lakh[s]|crore[s]|zero"
    reject: ^(/[1-9]/|401 k|401k|hundred)$
  gross_amount: *sum
  years: {parse: number, reject: ^(a|a half|half a)$}
  organisation:
    until: <name_end>|(?!<name_joint>)(<case_drop>(?<!^<my> <word>)|<past_company>)
    trim_start: the
    reject: >-
      ^(/(?-i:an?|A)/|<my>|<deictic>|i|some|no|any|not|<statuses>|/(?-i:[a-z]{3,})ing/(?<!boeing)|/\d+(?:[ap]m)?(?!\w)/)
    is_not: [ordinary_words, common_words, function_words, calendar_words]
    max_words: 6
    trim_end: /'s/(?<=^(amazon|google|apple|microsoft|tesco|walmart|tesla|ford|boeing|ikea|aldi|lidl)/'s/)
  # A name that nothing but its spelling vouches for: listed, capitalised, or free of everyday words.
  company:
    like: organisation
    is: [companies, banks]
    or_like: >-
      <capitalised>/.*/|(city|state|county|university) of <few_words>|((?!<ordinary_words>|<function_words>)<word>|&|of|
      and)+
  known_company: {like: organisation, is: [companies, banks]}
  named_company:
    like: organisation
    is: [companies, banks]
    or_like: <capitalised>/.*/
    has_not: [tools, conditions]
    is_not: [places, first_names, ordinary_words, common_words, function_words, calendar_words, languages]
  creditor:
    like: organisation
    trim_start: the|<my>|<relations> (?=<proper>)
    reject: >-
      ^(pay|repay|clear|go|divorce|wedding|move|trip|holiday|surgery|studies|degree|lakh[s]|grand|thousand|
      /(?-i:an?|A)/|<deictic>|some|no|any|<about>|/\d[\d,.]*k?(?!\w)/)|^<loan_word>$|^(<calendar_words>|<months>|
      <savings>|<pension>)$
    is: [banks, companies, relations, first_names, lenders]
    is_not: [function_words, calendar_words]
    or_like: <capitalised>/.*/|((?!<ordinary_words>|<function_words>)<word>)+
  provider:
    like: company
    is_not: [ordinary_words, common_words, function_words]
    reject: ^(<a>|<my>|<deictic>|<pension>|<about>|/\d/*)
  place:
    like: organisation
    trim_start: >-
      the|(north|south|east|west) of|
      (?!<places>)/(?-i:north|south|east|west|upstate|inner|outer|suburban|coastal)/|beautiful|sunny|rainy|
      central|downtown|rural|[a|an|the] [<word>] [<word>] (community|town|village|city|suburb[s]|flat|apartment|house|
      outskirts|centre|center) (in|of|near|outside [of]|called)
    until: >-
      <mark>|-\>|(?!<name_joint>|village|town|suburb)(<case_drop>(?<!^<determiner> <word>|village|town|suburb)|
      <past_place>)|<next_request>|(?!<name_joint>)(and|but|so|because|since|which|where|with|w|for|as|if|from|to|at|
      (?<!/-/)on|by|back|i|i'm|my|we|last|this|next|not|working|about)|<aside>|<asking>|<count> <time_unit>|going on|
      (city|town) (centre|center)|(?<!community|town|village|city|suburb|flat|apartment|house) (in|near)
    reject: >-
      ^(<a>|<my>|(?!us)<deictic>|(?!us)<function_words>|/\d/*)|^(flat|zone|chapter|room|unit|block|level|step|page)|
      time$
    is_not: [ordinary_words, common_words, calendar_words, companies]
    is: places
    or_like: >-
      <capitalised>/.*/|(?!<ordinary_words>|<function_words>|<word>ing)<word>[/\s/(bridge|bay|beach|springs|falls|park|
      hill[s]|heights|creek|valley|city|island|harbo[u]r|lake|wells|green)]|(northern|southern|eastern|
      western) <places>|(port|fort|saint|st|san|santa|new|mount|lake|cape|little|great) (?!<ordinary_words>|
      <function_words>)<word>
    has_not: [tools, unreal_places, software_brands]
    max_words: 4
  known_place: {like: place, or_like: <never>}
  named_place:
    like: place
    or_like: <capitalised>/.*/
    has_not: [tools, unreal_places, software_brands, companies, banks, categories]
  person_name: {has_not: [not_names]}
  any_name:
    is_not: [tools, common_words]
    has_not: [not_names, ordinary_words, function_words, calendar_words]
    reject: '/\w*\d\w*/'
