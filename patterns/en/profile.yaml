language: en
profile:
  stand_ins: {"'": ""}
  common_words: >
    i, im, ive, me, my, we, our, you, your, he, she, it, its, they, his, her, their, the, a, an, this, that, these,
    is, are, am, was, were, be, been, have, has, had, do, does, did, dont, can, could, will, would, should, not, no,
    and, or, but, if, so, of, to, in, on, at, for, with, from, about, by, as, what, how, when, where, why, which, who,
    please, thanks, yes, there, some, any, just, like, want, need, get, tell, now, always, never, up, out, much
