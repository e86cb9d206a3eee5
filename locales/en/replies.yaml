locale: en
messages:
  confirm.financial: "Noted: {summary}. I'll remember that."
  confirm.personal: "Noted: {summary}."
  confirm.updated: "Updated: {summary}"
  confirm.ended: "Updated. No longer the case: {summary}."
  confirm.kept: "Understood. This still holds: {summary}."
  confirm.correction: Understood. I'll get that right from now on.
  confirm.category_correction: Understood. {merchant} will be categorised as {category} from now on.
  confirm.preference: Noted. I'll use that from now on.
  confirm.rule: Noted. Rule saved — feedback/{file}
  duplicate.rule: Noted. That rule is already saved — feedback/{file}
  more: and {count} more
  person.meant: I took “{mention}” to mean {name}.
  person.same: I took {name} to be the same person as “{mention}”.

  ask.conflict: Earlier you said {old}, now you say {new}. Which is correct?
  ask.entity: Do you mean {options}?
  ask.missing.rule: What is the rule? You can give it as Rule, Why and How to apply, or in one line.
  ask.missing.merchant: Which merchant do you mean?
  ask.erase: Shall I delete everything I remember about you? This cannot be undone.
  declined: Understood. I have not saved it.
  declined.erase: Understood. I have deleted nothing.

  forget.done: Understood. I have forgotten that.
  forget.nothing: Understood. I found nothing saved under those words, so I removed nothing.
  forget.everything: Understood. I have deleted everything I remembered about you.

  warning.rule_index: "⚠️ The feedback file was saved, but feedback/INDEX.md could not be updated. Add this line by hand: {line}"
  warning.top_index: "⚠️ feedback/INDEX.md was updated, but memory/rules/INDEX.md was not. The file is at feedback/{file}."
  money.DKK: "{number} kr"
