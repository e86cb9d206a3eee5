# Written for pattern format 1. Every later release must load it unchanged.
format: 1
language: en
kinds:
  shoe_size:
    slots: {size: {type: number, min: 1, max: 55}}
    section: Sizes
    category: sizes
    tags: [clothing]
types:
  size: {parse: number}
rules:
  - id: own.shoe_size
    kind: shoe_size
    match: ["shoe size is {size}", "wear [a] size {size} [in] shoes"]
    examples:
      My shoe size is 42.5: {size: 42.5}
    counter_examples:
      If my shoe size is 42 would these fit: hypothetical
locale: en
messages:
  summary.shoe_size: shoe size {size}
