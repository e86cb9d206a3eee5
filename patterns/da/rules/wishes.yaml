# The ways of asking the assistant for something, which the preferences share.
language: da
macros:
  # What may stand before a verb that the assistant is asked to do.
  please: >-
    (<start>|(?<=<standing>)|vær [så] (sød|venlig) <to>|<start>(prøv|forsøg|husk) [lige|altid] <to>|(kan|ka|vil|gider
    |kunne|må|skal|bedes) (du|/(?-i:De)/) <adv> [være [så] (sød|venlig) <to>|venligst|godt|gerne|please]|du (må|skal|kan
    |bør|bedes) <adv> [gerne]|(kan|ka|can|skal|lad) (vi|we|os) <adv>|vi kan (godt|bare|sagtens)|at (du|vi)) [(<adverbs>
    |altid|fremover|venligst|gerne|fra nu af|<standing>)+]
  # What may stand before a thing that the user wishes for.
  i_want: >-
    ((?<=<I> <adv>|^|/[,.]/|og|men)|(?=<word> <I>)) (vil <mid> [altid|fremover] (gerne|helst|hellere) [altid] <adv>
    (<have>|se|få)|vil <mid> [altid] <have>|(foretrækker|foretrakker|fortrækker|foretræker|ønsker) <mid> [altid]
    [at (få|se|have)]|kan <mid> (bedst|godt) lide [at (få|se|have)]|(sætter <mid> [stor] pris på|er <mid> (glad for|til)
    |har <mid> (brug for|det bedst med)|trives <mid> [bedst] med|elsker) (?!<languages>)|vil <mid> altid
    (gerne <have>|[gerne] se))
