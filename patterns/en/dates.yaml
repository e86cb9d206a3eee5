# The ways to name a reminder's day.
language: en
macros:
  ordinal: st|nd|rd|th
  day_number: /[0-3]?\d/[<ordinal>]|<ordinal_words>
  calendar_date:
    - <day_number> [of] <months> [[/,/] /(?:19|20)\d\d/]
    - <months>[.] [the] <day_number> [[/,/] /(?:19|20)\d\d/]
    - /\d{4}-\d\d-\d\d|\d\d?[\/.-]\d\d?[\/.-]\d{2,4}|\d\d?\/\d\d?/

lexicons:
  weekdays: {1: "monday, mon", 2: "tuesday, tue[s]", 3: "wednesday, wed[s]", 4: "thursday, thu[r|rs]", 5: "friday, fri",
             6: "saturday, sat", 7: "sunday"}
  months: {1: "jan[uary]", 2: "feb[ruary]", 3: "mar[ch]", 4: "apr[il]", 5: may, 6: "jun[e]", 7: "jul[y]", 8: "aug[ust]",
           9: "sep[t|tember]", 10: "oct[ober]", 11: "nov[ember]", 12: "dec[ember]"}
  ordinal_words: >
    [twenty |twenty-](first|second|third|fourth|fifth|sixth|seventh|eighth|ninth), tenth, eleventh, twelfth,
    (thir|four|fif|six|seven|eigh|nine)teenth, twentieth, thirtieth, thirty( |-)first

dates:
  - {match: "today|tonight|this (morning|afternoon|evening)|in <count> (hour|minute|min)[s]", set: {days: 0}}
  - {match: tomorrow|tmrw|tmr|tomoz|tommorow|tomorow|tommorrow|in the morning, set: {days: 1}}
  - {match: day after tomorrow, set: {days: 2}}
  - match: ["in {days:number} day[s]", "{days:number} day[s] from (now|today)"]
  - match: ["in {weeks:number} week[s]", "{weeks:number} week[s] from (now|today)"]
  - match: ["in {months:number} month[s]", "{months:number} month[s] from (now|today)"]
  - match: in {years:number} year[s]
  - {match: in a fortnight|in a couple of weeks, set: {weeks: 2}}
  - {match: in a couple of days, set: {days: 2}}
  - match: "[on|this] {weekday:weekdays}"
  - match:
      - "next week"
      - "next {weekday:weekdays}"
      - "{weekday:weekdays} [of] next week"
      - "next week [on] {weekday:weekdays}"
    set: {weeks: 1}
  - {match: (this|at the|on the|over the) weekend, set: {weekday: 6}}
  - {match: next weekend, set: {weeks: 1, weekday: 6}}
  - {match: [next month, "{day:number=/[0-3]?\\d/}<ordinal> [of] next month"], set: {months: 1}}
  - match: (on|by|before) the {day:number=/[0-3]?\d/}<ordinal>
  - {match: on the first <stop>, set: {day: 1}}
  - match: in {month:months}
  - {match: [next year, "next year in {month:months}", "[in] {month:months} [of] next year"], set: {years: 1}}
  - match: >-
      [on|by|before] [the] {absolute=/[0-3]?\d/[<ordinal>] [of] <months> [/20\d\d/]|
      <months> /[0-3]?\d/[<ordinal>] [[/,/] /20\d\d/]|/\d{4}-\d\d-\d\d/}
