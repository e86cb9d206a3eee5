# The words in timestamps, in lower case.
months:
  - [january, jan, januar]
  - [february, feb, februar]
  - [march, mar, marts]
  - [april, apr]
  - [may, maj]
  - [june, jun, juni]
  - [july, jul, juli]
  - [august, aug]
  - [september, sep, sept]
  - [october, oct, oktober, okt]
  - [november, nov]
  - [december, dec]
weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, mon, tue, tues, wed, thu, thur, thurs, fri, sat, sun,
  mandag, tirsdag, onsdag, torsdag, fredag, lørdag, søndag, man, tir, tirs, ons, tor, tors, fre, lør, søn,
  월요일, 화요일, 수요일, 목요일, 금요일, 토요일, 일요일]
fillers: [at, in, of, the, om, kl, klokken, den, d]
ordinals: [st, nd, rd, th]
# Some phones write the part of the day ("9:01 in the evening"). Night runs from six in the evening to six.
am: [am, a.m., a. m., morning, morgenen, formiddagen, 오전, 새벽, 아침]
pm: [pm, p.m., p. m., noon, afternoon, evening, eftermiddagen, aftenen, 오후, 정오, 낮, 저녁]
night: [night, midnight, natten, 밤, 자정]
units: {year: [년], month: [월], day: [일], hour: [시], minute: [분], second: [초]}
# Hours from UTC. Abbreviations with several meanings (CST, IST, BST) are left out on purpose.
zones: {z: 0, utc: 0, gmt: 0, cet: 1, cest: 2, kst: 9, est: -5, edt: -4, pst: -8, pdt: -7}
# What databases write for no time at all.
missing: ["null", none, '\n']
