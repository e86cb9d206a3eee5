language: en
numbers:
  words: {zero: 0, a: 1, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
          eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18,
          nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90,
          a half: 0.5, half a: 0.5}
  scales: {hundred: 100, thousand: 1000, grand: 1000, k: 1000, lakh: 100000, lakhs: 100000, million: 1000000,
           mil: 1000000, m: 1000000, crore: 10000000, crores: 10000000, lac: 100000, lacs: 100000}
  joiners: [and]
  articles: [a]
  currencies:
    GBP: pound[s], quid, pounds sterling
    EUR: euro[s]
    DKK: kroner, danish kroner
    KRW: won
    INR: rupees, rs
    NGN: naira, ngn, ₦
    ZAR: rand, zar, r
    PHP: php, ₱, philippine pesos
    JPY: yen
    CHF: francs, swiss francs
    NZD: new zealand dollars
    SGD: singapore dollars, s$, sgd
    AED: dirhams, aed
    KES: kes, ksh, kenyan shillings
    PLN: zloty, pln, zl, zł
    BRL: reais, brl, r$
    MXN: mxn, mexican pesos
    CNY: yuan, rmb, cny
    TRY: lira
    CZK: czk
    THB: baht
    GHS: cedis, ghs
    PKR: pkr
    MYR: ringgit, myr, rm
    SEK: swedish kronor, kronor
    NOK: norwegian kroner
    HKD: hkd, hk$
    CAD: canadian dollars
    AUD: australian dollars
    USD: dollar[s], bucks, us dollars
