# How people and other tools fill in the Frequency column of subscriptions.md.
settings:
  frequencies:
    week: week, weekly, ugentlig[t], uge, 매주, 주간
    month: month, monthly, månedlig[t], måned, 매월, 매달, 월간
    quarter: quarter, quarterly, kvartalsvis, kvartal, 분기, 분기별
    year: year, yearly, annual[ly], årlig[t], år, 매년, 연간
