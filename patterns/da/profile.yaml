language: da
profile:
  letters: "[æøå]"
  stand_ins: {æ: ae, ø: oe, å: aa}
  common_words: >
    jeg, mig, min, mit, mine, vi, vores, du, dig, din, dit, han, hun, den, det, de, en, et, er, var, har, havde, kan,
    skal, vil, må, bliver, ikke, ingen, og, eller, men, hvis, så, at, af, til, i, på, for, med, fra, om, hos, som,
    der, her, hvad, hvor, hvordan, hvornår, hvorfor, hvem, hvilken, tak, ja, nej, noget, lige, gerne, nu, altid,
    aldrig, meget, også, får, fremover, dansk, mere, over, have, a, am, by, dem, is
