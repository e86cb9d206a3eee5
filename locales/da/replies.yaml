locale: da
messages:
  confirm.financial: "Noteret: {summary}. Jeg husker det."
  confirm.personal: "Noteret: {summary}."
  confirm.updated: "Opdateret: {summary}"
  confirm.ended: "Opdateret. Gælder ikke længere: {summary}."
  confirm.kept: "Forstået. Det her gælder stadig: {summary}."
  confirm.correction: Forstået. Jeg retter det fremover.
  confirm.category_correction: Forstået. {merchant} kategoriseres som {category} fremover.
  confirm.preference: Noteret. Jeg bruger det fremover.
  confirm.rule: Noteret. Reglen er gemt — feedback/{file}
  duplicate.rule: Noteret. Den regel er allerede gemt — feedback/{file}
  more: og {count} mere
  person.meant: Jeg går ud fra, at »{mention}« er {name}.
  person.same: Jeg går ud fra, at {name} er samme person som »{mention}«.

  ask.conflict: Tidligere sagde du {old}, nu siger du {new}. Hvad er korrekt?
  ask.entity: Mener du {options}?
  ask.missing.rule: Hvad er reglen? Du kan dele den op i Rule, Why og How to apply eller skrive den på én linje.
  ask.missing.merchant: Hvilken forretning mener du?
  ask.erase: Skal jeg slette alt, hvad jeg husker om dig? Det kan ikke fortrydes.
  declined: Forstået. Jeg har ikke gemt det.
  declined.erase: Forstået. Jeg har ikke slettet noget.

  forget.done: Forstået. Det har jeg glemt nu.
  forget.nothing: Forstået. Jeg fandt ikke noget gemt under de ord, så jeg har ikke slettet noget.
  forget.everything: Forstået. Jeg har slettet alt, hvad jeg huskede om dig.

  warning.rule_index: "⚠️ Feedbackfilen er gemt, men feedback/INDEX.md kunne ikke opdateres. Tilføj selv denne linje: {line}"
  warning.top_index: "⚠️ feedback/INDEX.md er opdateret, men memory/rules/INDEX.md er ikke. Filen ligger i feedback/{file}."
  money.DKK: "{number} kr"
