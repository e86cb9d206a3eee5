# The words that the cues in this folder share.
language: en
macros:
  text_noun: >-
    text|sentence[s]|paragraph|email|e-mail|mail|message|letter|essay|bio|post|review|passage|story|poem|line[s]|
    lyrics|script|dialogue|transcript|cv|resume|draft|caption|tweet|article|note|statement|comment|intro|phrase|
    excerpt|quote|ticket|advert|notice|flyer|leaflet|poster|card|diary|worksheet|opening|chapter|verse|slogan|comments|thread|reviews|emails|messages|texts|posts|testimonial|abstract|vignette|profile|prompt|entry|speech|monologue|homework|exercise|problem|riddle|listing|ad|dm
  edit_verb: >-
    translat*|proofread*|proof read|rewrite|re-write|rephrase|reword|paraphrase|summari(s|z)e|spellcheck|
    copyedit|transcribe|anonymi(s|z)e|redact|classify|punctuate
  text_verb: fix|correct|edit|check|improve|polish|tidy [up]|tighten|shorten|clean up|review|grade|rate|analy(s|z)e|reply to|respond to|answer|continue|finish|complete|parse|extract|convert|turn|put|make|read|solve
  just_now: >-
    just this once|this once|this time [only]|for now|just for today|for today|for this (one|answer|reply|response|
    message|question|chat|report|task|table|email|bit|part)|(on|in|with) this one|this one|only this|one time only|(?<!from|starting|of|after) today
