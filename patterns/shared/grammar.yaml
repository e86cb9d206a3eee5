# What every language starts from. A language replaces a macro or a type by giving one of the same name.
macros:
  word: /[\p{L}\p{N}][\p{L}\p{N}'&.-]{0,40}(?<![.'-])/
  Word: /(?-i:\p{Lu})[\p{L}\p{N}'&.-]{0,40}(?<![.'-])/
  digit: 0|1|2|3|4|5|6|7|8|9
  edge: /\b/
  never: /(?!)/

types:
  text: {}
  free: {shields: true}
  number: {parse: number}
  money: {parse: money}
  amount: {parse: money}
  gross_amount: {parse: money}
  months_coverage: {parse: number}
  percentage: {parse: number}
  children_count: {parse: number}
  age: {parse: number}

numbers:
  currencies:
    USD: $, us$, usd
    EUR: €, eur
    GBP: £, gbp
    DKK: kr, dkk, dkr
    KRW: ₩, krw
    INR: ₹, inr
    JPY: ¥, jpy
    SEK: sek
    NOK: nok
    CHF: chf
    CAD: c$, ca$, cad
    AUD: a$, au$, aud
    NZD: nz$, nzd
    SGD: s$, sgd
    none: '\,-, .-'

sentence_breaks:
  - /(?<=[.!?…。]["')”]?)\s+(?!\s)|\n+/
