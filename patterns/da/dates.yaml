# The day that a reminder is due.
language: da
lexicons:
  weekdays: {1: mandag, 2: tirsdag, 3: onsdag, 4: torsdag, 5: fredag, 6: lørdag, 7: søndag}
  months:
    {1: "jan[uar]", 2: "feb[ruar]", 3: "mar[ts]", 4: "apr[il]", 5: maj, 6: "jun[i]", 7: "jul[i]", 8: "aug[ust]",
     9: "sep[t], september", 10: "okt[ober]", 11: "nov[ember]", 12: "dec[ember]"}
  ordinals:
    {1: første, 2: anden, 3: tredje, 4: fjerde, 5: femte, 6: sjette, 7: syvende, 8: ottende, 9: niende, 10: tiende,
     11: ellevte, 12: tolvte, 13: trettende, 14: fjortende, 15: femtende, 16: sekstende, 17: syttende, 18: attende,
     19: nittende, 20: tyvende, 30: tredivte}

macros:
  day_number: ({day:number=/\d{1,2}/}[.]|{day:ordinals})

dates:
  - {match: "i dag|idag|i aften|iaften|i eftermiddag|i nat|om <word> (time|timer|minutter)", set: {days: 0}}
  - {match: i morgen|imorgen|i morn, set: {days: 1}}
  - {match: "[i] overmorgen|iovermorgen", set: {days: 2}}
  - match: om {days:number} (dag|dage)
  - match: om {weeks:number} (uge|uger)
  - match: om {months:number=<word>} (måned|måneder)
  - match: om {years:number=<word>} år
  - {match: om et halvt år, set: {months: 6}}
  - match: "[på] {weekday:weekdays}"
  - {match: i weekenden|til weekenden, set: {weekday: 6}}
  - match:
      - "næste {weekday:weekdays}"
      - "{weekday:weekdays} [i] næste uge"
      - "næste uge [på|om] {weekday:weekdays}"
      - næste uge
    set: {weeks: 1}
  - match: (den|d[.]) <day_number>
  - {match: ["[den|d.] <day_number> [i] næste måned", næste måned], set: {months: 1}}
  - match:
      - "[den|d.] <day_number> {month:months}"
      - "(i|til) {month:months}"
      - '[den|d.] {day:number=/\d{1,2}/}\/{month:number=/\d{1,2}/}'
  - match: ["[den|d.] [<day_number>] {month:months} [til] næste år", "næste år i {month:months}", næste år]
    set: {years: 1}
  - match: '[den|d.] {absolute=/\d{1,2}\.?/ <months> /\d{4}/|/\d{4}-\d\d-\d\d/}'
