# In noteret's own confirmation, this is one person and not two, so a pronoun in the reply can follow it.
language: en
subjects:
  - {is: person, match: "{name=<proper> [<proper>]} is your <relations>"}
