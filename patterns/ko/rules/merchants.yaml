# How a merchant is named, for categories, subscriptions and aliases.
language: ko
macros:
  # A merchant that we do not know must be the first topic of its clause.
  first_topic: <start>/(?<!(?<![나저난건]|[하되가오있없쓰]|[에로]|사실|지금)[은는]\s[^,.?!]{0,40})/
  shop: <first_topic>{merchant}|<start>{merchant:chain}
  it: <start>(그거|그건|그게|이거|이건|이게|저거|저건|거기|거긴)[는|도]
  quoted_merchant: /['"‘“「]/{merchant:quoted_name=/[^'"’”」\n]{2,40}/}/['"’”」]/
  asked_merchant: >-
    <quoted_merchant>|(^|/(?<=[.!?] )/)[혹시|그럼|그리고|<frequency> ... 는<gap>]{merchant} (/[\d,]+ ?만? ?원/|결제|거래|건<topic>
    |은<gap>|는<gap>|을<gap>|를<gap>|도<gap>|이<gap>|가<gap>|에서)

types:
  known_shop:
    like: merchant
    is_not: jobs
    after: '(집|회사) (앞|근처)<gap>'
    has: [merchants, places_of_trade]
    require: '(<merchants>|<places_of_trade>)$'
  quoted_name: {is_not: categories}
  chains: {is: merchants, pattern: '<word>((<with>|,)<gap><word>)+', split: '(<with>|,)<gap>'}
  chain: {like: merchant, is: merchants}
