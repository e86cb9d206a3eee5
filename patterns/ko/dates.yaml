# The days that a reminder may name.
language: ko
lexicons:
  weekdays:
    1: 월요일, 월욜
    2: 화요일, 화욜
    3: 수요일, 수욜
    4: 목요일, 목욜
    5: 금요일, 금욜
    6: 토요일, 토욜, 주말
    7: 일요일, 일욜
  day_counts: {1: 하루, 2: 이틀, 3: 사흘, 4: 나흘, 5: 닷새, 6: 엿새, 7: 일주일, 10: 열흘, 15: 보름}
  short_months: {6: 유월, 10: 시월}

macros:
  later: 뒤|후|있다가|지나서|지나면
  next: 다음|담|오는
  month_of_year: <start>({month:number} 월|{month:short_months})|(?=<digit>){month:number} 월
  day_of_month: '{day:number} 일'

dates:
  - {match: 오늘|이따|금일|(분|시간) <later>, set: {days: 0}}
  - {match: 내일|<start>낼<stop>|명일, set: {days: 1}}
  - {match: '[내일|낼] 모레', set: {days: 2}}
  - {match: 글피, set: {days: 3}}
  - match: ['<start>{days:number} 일 <later>', '{days:day_counts} <later>', '<start>{weeks:number} 주[일] <later>']
  - match: ['<start>{months:number} (달|개월) <later>', '<start>{years:number} 년 <later>']
  - match: '{weekday:weekdays}'
  - {match: '(이번 주|금주) [에] {weekday:weekdays}', set: {weeks: 0}}
  - {match: '(<next> 주|차주) [[에] {weekday:weekdays}]', set: {weeks: 1}}
  - {match: '(다다음|다담) 주 [[에] {weekday:weekdays}]', set: {weeks: 2}}
  - match: <start><day_of_month>(?!<later>|동안|간|째)
  - {match: '이번 달 <day_of_month>', set: {months: 0}}
  - {match: '<next> 달 [<day_of_month>]', set: {months: 1}}
  - {match: '월말|이번 달 말[일]|말일', set: {months: 0, day: 31}}
  - {match: '<next> 달 말[일]', set: {months: 1, day: 31}}
  - match: <month_of_year> [<day_of_month>]
  - {match: '내년 [<month_of_year> [<day_of_month>]]', set: {years: 1}}
  - match: ['{absolute=/\d{4}-\d\d-\d\d/}', '{absolute=/\d{4}년 ?\d{1,2}월 ?\d{1,2}일/}']
