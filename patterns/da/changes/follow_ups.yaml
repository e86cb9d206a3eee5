# In noteret's own confirmation, this is one person and not two, so a pronoun in the reply can follow it.
language: da
subjects:
  - {is: person, match: "{name=<Word> [<Word>]} er din <relations>"}
