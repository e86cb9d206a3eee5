language: da
numbers:
  decimal_mark: ","
  words: {nul: 0, en: 1, et: 1, én: 1, ét: 1, to: 2, tre: 3, fire: 4, fem: 5, seks: 6, syv: 7, otte: 8, ni: 9, ti: 10,
          elleve: 11, tolv: 12, tretten: 13, fjorten: 14, femten: 15, seksten: 16, sytten: 17, atten: 18, nitten: 19,
          tyve: 20, tredive: 30, tredve: 30, fyrre: 40, halvtreds: 50, tres: 60, halvfjerds: 70, firs: 80, halvfems: 90,
          et par: 2, halvanden: 1.5, halvandet: 1.5, en halv: 0.5, et halvt: 0.5, en kvart: 0.25}
  scales: {hundrede: 100, tusind: 1000, tusinde: 1000, k: 1000, million: 1000000, millioner: 1000000, mio: 1000000,
           mill: 1000000, mil: 1000000, millon: 1000000, tusse: 1000, tusser: 1000}
  joiners: [og]
  articles: [en, et]
  currencies:
    DKK: kroner, krone, danske kroner
    SEK: svenske kroner
    NOK: norske kroner
    EUR: euro
    USD: dollar[s]
    GBP: pund
    PLN: zloty
    AUD: australske dollar[s]
    CAD: canadiske dollar[s]
    CHF: schweizerfranc[s], schweiziske franc[s]
