# Statements that end, hedge, change or correct a memory.
language: en
cues:
  - means: ended
    reach: clause
    match: no longer|anymore|any more|any longer
    except_kinds:
      - rule
      - reminder
      - note
      - forget
      - dislikes
      - subscription
      - category_correction
      - merchant_alias
      - display_preference
      - detail_preference
      - language_preference

  - means: hedged
    reach: clause
    match: >-
      i think|i guess|i believe|maybe|probably|perhaps|possibly|not sure|i reckon|if i remember|iirc|or so|i suppose

  - means: changed
    reach: sentence
    match: >-
      now|raise|pay rise|payrise|promoted|promotion|new|went (up|down)|gone (up|down)|(up|down) to|increased|dropped|
      changed|these days|moved|switched|update|bumped|inherited

  - means: corrected
    reach: message
    match: >-
      actually|i meant|i mean|correction|my mistake|my bad|typo|oops|scratch that|that's wrong|got (it|that) wrong|
      ^(sorry|no)/,/
