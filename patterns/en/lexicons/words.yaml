# Everyday words: those the code reads, and those that tell a name from a mere word.
language: en
lexicons:
  negators: >
    not, no, never, don't, dont, doesn't, do not, stop, avoid, without, no longer, quit, won't, shouldn't, mustn't
  filler_words: >
    always, please, pls, kindly, the, a, an, do, just, ever, really, my, our, your, you, should, must, to, some
  endings: s, es, ies, y, ed, ing, e, 's, ly, er, ic
  function_words: >
    plus, i, i'm, i've, i'd, i'll, me, my, mine, myself, we, us, our, you, your, yours, u, he, him, his, she, her, it,
    it's, they, them, their, the, a, an, this, that, that's, these, those, there, here, is, are, am, was, were, be,
    been, being, have, has, had, do, does, did, don't, doesn't, didn't, isn't, can, can't, could, will, won't, would,
    should, might, must, not, no, nor, and, or, but, if, so, of, to, in, on, at, for, with, without, from, about, by,
    as, into, over, under, out, up, down, off, than, then, what, how, when, where, why, which, who, whose, please,
    thanks, thank, yes, yeah, nope, some, any, all, both, each, every, just, also, too, very, now, still, never, always,
    because, since, while, until, after, before, hi, hello, hey, ok, okay, oh, well, anyway, btw, fyi, sorry, actually,
    really, everyone, everybody, someone, somebody, anyone, nobody, nothing, something, anything, everything, whatever,
    none, most, many, much, more, less, such, other, another, only, even, maybe, apparently, honestly, again, lol
  calendar_words: >
    (mon|tues|wednes|thurs|fri|satur|sun)day[s], january, february, march, july, september, october, november, december,
    today, tomorrow, tonight, yesterday, christmas, easter, thanksgiving, halloween, weekend[s], noon, midnight
  ordinary_words: >
    home, night[s], day[s], time[s], moment, morning[s], evening[s], afternoon[s], week[s], month[s], year[s], hour[s],
    minute[s], while, least, last, first, best, worst, once, all, pace, speed, scale, desk, office, work, job, school,
    uni, college, university, hospital, library, gym, bar, pub, restaurant, cafe, shop, store, factory, warehouse,
    company, business, firm, startup, agency, bank, team, site, client[s], customer[s], people, person, family, friends,
    free, fun, money, cash, peanuts, living, food, tips, commission, minimum, wage, hard, full, half, part, remote[ly],
    fear, hope, dread, denial, peace, sin, shame, pain, misery, luxury, poverty, chaos, squalor, harmony, terror, hell,
    heaven, reality, past, present, future, world, society, constant, perpetual, total, head, bubble, car, van, bed,
    house, flat, apartment, town, city, country, countryside, village, suburbs, area, middle, woods, sticks, mountains,
    north, south, east, west, kitchen, garden, basement, room, dorm[s], halls, jeans, leggings, sweatpants, pyjamas,
    pajamas, hoodies, inbox, terminal, debugger, browser, spreadsheet[s], meeting[s], email[s], code, file[s], folder,
    repo, branch, main, master, server, production, prod, staging, app, test[s], bug, error, problem, issue, function,
    data, list, table[s], chart[s], report, page, line, thing[s], stuff, way, idea[s], plan, option[s], answer[s],
    question[s], point, reason, rest, end, start, top, bottom, side, front, back, next, same, new, old, good, great,
    bad, fine, nice, cool, right, wrong, sure, true, false, done, ready, late, later, early, soon, busy, tired, happy,
    sad, crazy, mad, stupid, silly, lazy, naive, paranoid, picky, cheap, boring, old-fashioned, old fashioned, weird,
    curious, cynical, biased, impressed, surprised, confused, lost, stuck, broke, sick, hungry, bored, glad, interested,
    excited, worried, afraid, scared, serious, kidding, joking, back, asap, anytime, sometime, names, guess, secret,
    private, personal, spelled, spelt, misspelled, missing, different, common, long, short, unusual, important, clue,
    dunno, unsure, rather, prefer, skip, pass, depends, various, several, life, love, coffee, tea, sleep, music,
    google it, interest, rent, tax[es], bills, groceries, total, balance, budget, account, savings, price, cost, amount,
    number, one, two, three, four, five, six, ten, get, getting, make, making, go, going, doing, trying, looking, using,
    pay, help, need, want, know, think, say, tell, ask, use, see, look, keep, let, take, give, find, write, clear,
    cover, waiting, working, thinking, saying, asking, talking, wasting, losing, spending, paying, feeling, everything,
    kids, children, men, women, dogs, cats, baby, god, nature, karma, patience, silence, failure, success, change,
    story, telling, shops, huge, big, small, pending, says, said, project, nowhere, somewhere, anywhere, everywhere,
    abroad, overseas, alone, online, earth, it, charge, payment, transaction
  # More of the same, kept apart because only slot types test for them, which costs no regex.
  common_words: >
    able, absolute, accurate, acceptable, active, actual, alive, allowed, alright, amazed, amazing, angry, annoyed,
    annoying, anxious, ashamed, asleep, available, average, awake, aware, away, awesome, awful, awkward, baffled, basic,
    beautiful, behind, better, bigger, blank, blessed, blocked, brilliant, broken, careful, certain, cheaper,
    classified, clean, clueless, cold, comfortable, complete, complicated, concerned, confident, confidential,
    confusing, convinced, correct, dead, decent, delighted, desperate, devastated, difficult, disappointed, doomed,
    drunk, dumb, easier, easy, embarrassed, empty, enough, exactly, excellent, exhausted, expensive, fair, familiar,
    famous, fantastic, far, fast, fed up, finished, flexible, frustrated, funny, furious, gone, grateful, guilty,
    gutted, harder, healthy, helpful, helpless, honest, hopeful, hopeless, horrible, hot, human, ill, impossible,
    innocent, irrelevant, jealous, keen, knackered, legit, likely, little, local, lonely, lovely, lucky, mental, messy,
    miserable, nearby, nearly, necessary, nervous, normal, nosy, obvious, odd, offline, open, overwhelmed, perfect,
    pleased, pointless, poor, positive, possible, pregnant, pretty, probably, proud, puzzled, quick, quiet, random,
    real, relevant, relieved, rich, ridiculous, rough, rubbish, rude, safe, satisfied, sceptical, shattered, shocked,
    shy, similar, simple, skint, sleepy, slow, smart, sober, special, starving, strange, stressed, stumped, swamped,
    tempted, terrible, terrified, thankful, thirsty, thrilled, torn, tough, tricky, undecided, unhappy, unknown, upset,
    urgent, useful, useless, usual, weak, wonderful, worse, try, guessing, forget, stop, wait, leave, move, moving,
    show, check, cancel, continue, explain, repeat, come, coming, call, send, read, run, play, put, set, turn, bring,
    buy, sell, spend, save, saving, hold, mind, matter, care, mean, remember, understand, wonder, agree, decline,
    refuse, pardon, nevermind, whoever, wherever, whenever, elsewhere, easily, definitely, certainly, obviously, mostly,
    mainly, usually, sometimes, often, currently, lately, recently, hardly, barely, neither, either, idk, nah, meh, hmm,
    haha, yep, nada, zilch, nil, advice, age, anxiety, argument, attention, attitude, boredom, career, chance, choice,
    comfort, comment, confusion, control, conversation, deadline[s], deal, debt, decision, despair, detail[s],
    difference, doubt, dream[s], effort, example, excuse, experience, fact, fault, favour, favor, freedom, goal, habit,
    happiness, health, honesty, information, joke, kindness, knowledge, laziness, lesson, limbo, loneliness, luck,
    marriage, mess, mistake, mood, mystery, nightmare, nonsense, opinion, panic, parenthood, pleasure, pressure,
    priority, privacy, progress, purpose, regret, relationship, respect, result, risk, routine, rule, sense, situation,
    stress, suspense, task, trouble, trust, truth, weather, worry, sweatshirts, slippers, sandals, shorts, flip flops,
    suitcase, shoebox, cave, dump, tent, caravan, trailer, swamp, desert, jungle, bunker, shed, attic, garage, sofa,
    couch, bedroom, computer, laptop, screen, phone, internet, cloud, weekdays, weekends, shifts, others, strangers,
    charity, delayed, cancel[l]ed, shipped, approved, declined, rejected, closed, merged, resolved, fixed, deprecated,
    paid, overdue, missing, expired, refunded, delivered, failing, passing, downtown, uptown, upstairs, downstairs,
    oof, yikes, wow, whoa, woah, jeez, geez, gosh, phew, ooh, ugh, ouch, oops, huh, eek, hmmm, umm, blimey, crikey,
    damn, lmao, hah, hehe, welp, sheesh, anonymous, creepy, redacted, unemployed,
    thoughts, outside, inside, outdoors, indoors, onsite, hybrid, locally
  # What "I'm …" and "call me …" are followed by without being a name.
  not_names: >
    (americ|canadi|australi|indi|germ|itali|mexic|brazili|kore|russi)an,
    (nigeri|keny|afric|asi|europe|norwegi|belgi|austri)an, (brit|engl|scott|ir|dan|swed|finn|pol|span|turk|jew)ish,
    (chin|japan|vietnam|portugu|leban|taiwan)ese, french, dutch, welsh, greek, swiss, thai, czech, filipino, filipina,
    pakistani, kiwi, aussie, ukrainian, romanian, black, white, latino, latina, hispanic, muslim, christian, catholic,
    hindu, buddhist, sikh, mormon, atheist, gay, trans, vegan, vegetarian, single, married, retired, diabetic, batman,
    superman, spartacus, groot, ishmael, ok, sorry, alexa, siri, claude, chatgpt, mud, mr, mrs, ms, miss, dr, prof,
    professor, gemini, leo's, virgo, libra, scorpio, taurus, aries, pisces, capricorn, aquarius, sagittarius, type, cto,
    ceo
  command_verbs: >
    add, address, agree, alert, allow, answer, apologi(s|z)e, append, apply, ask, assume, attach, avoid, back up, be,
    begin, bold, book, break, bring, build, bump, calculate, call, capitali(s|z)e, categori(s|z)e, cc, change, check,
    choose, cite, clean, close, comment, commit, compare, confirm, consider, convert, copy, correct, count, create,
    default, define, delete, deploy, describe, disable, display, do, document, double-check, double check, draft, drop,
    edit, email, end, ensure, escape, exclude, explain, express, factor, file, find, finish, fix, flag, focus, follow,
    force, force-push, format, generate, get, give, go, greet, group, guess, handle, hardcode, hard-code, hide,
    highlight, ignore, import, include, indent, install, invent, keep, label, lead, leave, let, limit, link, lint, list,
    lecture, log, look, make, mark, mention, merge, mock, modify, move, name, note, notify, number, offer, omit, open,
    order, output, overwrite, pick, pin, place, plan, post, prefer, prefix, present, print, prioriti(s|z)e, propose,
    provide, pull, push, put, quote, read, rebase, recommend, refactor, refer, remember, remind, remove, rename, repeat,
    replace, reply, report, respond, return, review, rewrite, round, run, save, say, schedule, search, send, separate,
    set, share, show, sign, skip, sort, speak, specify, spell, split, squash, start, state, stay, stick, store,
    subtract, sugarcoat, suggest, summari(s|z)e, swear, tag, take, talk, tell, test, think, touch, track, translate,
    treat, try, update, use, validate, verify, wait, warn, work, wrap, write, base, bother, contact, deduct, discuss,
    estimate, explain, forward, mix, praise, preserve, proofread, publish, reference, respect, restart, scale, shorten,
    spoil, roast, tease, quiz, challenge, encourage, nag, push back, question, rank, recap, simplify, slow, spell out,
    substitute,
    swap, text, throw, trust, turn, type, underline, upload, walk, match, cap, catch, cut, expose, pay, paraphrase,
    rephrase, reword, abbreviate, truncate, interrupt, speculate, fabricate, bring up, refuse, rely, reveal, disclose,
    point out, clarify, plot, annotate, alter, reorder, reformat, revert, migrate, execute, retry, cache, pad,
    patroni(s|z)e, judge, criticise, criticize, flatter, hedge, preface, conclude, begin, respond, asume, charge,
    transfer, cancel, approve, archive, credit, anonymi(s|z)e, redact, mask, scan, inspect, audit
  # What a liking for is a remark on the chat, not a taste.
  chat_things: >
    idea[s], approach, option[s], answer[s], suggestion[s], version, plan, way, layout, draft, response[s], reply,
    sound of, look of, wording, tone, one[s], first, second, third, last, result[s], solution, format, title, name,
    challenge, header, button, background, logo, font, slide, banner, syntax, bugs, errors, traffic, claude, chatgpt,
    news, wins, graph[s], chart[s], table[s], report[s], instructions, bullet[s], summaries, totals, life, job, myself,
    ask, say, admit, bother, know, see, think, help, thing[s], stuff, change[s], design, concept
  layout_words: >
    table[s], tabular, chart[s], graph[s], bullet[s], bulleted, list[s], numbered, markdown, plain text, prose,
    paragraph[s], heading[s], header[s], bold, emoji[s], decimal[s], cents, pennies, rounded, round numbers,
    whole numbers, percentage[s], amounts, figures, numbers, totals, dates, times, prices, currency, metric, imperial,
    celsius, fahrenheit, kilomet(er|re)s, km, miles, kg, grams, cups, units, 24-hour, 12-hour, 24h, am/pm, iso, utc,
    format, formatted, formatting, sorted, grouped, broken down, shown, displayed, listed, diff[s], code blocks,
    snippets, json, csv, yaml, column[s], summary, summaries, step-by-step, step by step, examples, spelling, euros,
    dollars, pounds, usd, eur, gbp, dkk, answers, responses, replies, reports, output, results, dark mode, visuals,
    breakdown[s], tldr, tabs, latex, equations, checklist[s], steps, instructions, diagram[s], outline[s], recipes,
    code, explanations, in (red|green|colo[u]r), colo[u]r-coded, brackets, parentheses, symbols, temperatures,
    distances, measurements, citations, footnotes, dd/mm/yyyy, mm/dd/yyyy, yyyy-mm-dd, commas, weights, heights,
    lengths, kilo[gram]s, lbs, stone, lit(er|re)s, ounces, inches, feet, met(er|re)s, clock, 12 hr, 24 hr, 24 hour,
    12 hour, time[ ]zone, separator[s], per line, own line, separate lines, line breaks, newest, oldest, largest,
    biggest, highest,
    alphabetical[ly], chronological[ly], ascending, descending, at the (top|bottom|end), up front, side by side, total,
    subtotal[s], figure, transactions, italics, pie chart[s], bar chart[s], kroner, rupees, cad, aud, inr, chf, sek,
    nok, yen, fractions, percent, formula[s], sources, links, references, headline[s], sections,
    plain (english|language|words), simple (english|language|words), layout, visual, infographic[s],
    (weekly|monthly|quarterly|yearly) (view|totals|figures), by (category|month|week|date|merchant|amount), font,
    large text, whitespace, indentation, military time, abbreviations, acronyms, rounding, negatives, minus sign[s],
    timestamps, file sizes, currency (symbol|sign), comparisons, (day|month|year) first, month names, balances, values,
    sums
  languages:
    en: english, englsh, engish, inglish, enlgish, engelsk
    da: danish, dansk
    ko: korean, 한국어
    de: german, deutsch
    fr: french, français
    es: spanish, spansh, spainish, español, espanol
    it: italian, italiano
    pt: português, portuguese, portugese, brazilian portuguese
    nl: dutch, nederlands
    sv: swedish, svenska
    "no": norwegian
    fi: finnish
    pl: polish
    ru: russian
    uk: ukrainian
    cs: czech
    ro: romanian
    hu: hungarian
    el: greek
    tr: turkish
    ar: arabic
    he: hebrew
    fa: persian, farsi
    hi: hindi
    ur: urdu
    bn: bengali
    ta: tamil
    te: telugu
    ja: japanese
    zh: chinese, mandarin, cantonese
    vi: vietnamese
    th: thai
    id: indonesian
    ms: malay
    tl: tagalog, filipino
    sw: swahili
    af: afrikaans
    cy: welsh
    ga: irish, gaeilge
    gu: gujarati
    pa: punjabi
    mr: marathi
    kn: kannada
    ml: malayalam
    ne: nepali
    si: sinhala
    hr: croatian
    sr: serbian
    bs: bosnian
    bg: bulgarian
    sk: slovak
    sl: slovene, slovenian
    sq: albanian
    lt: lithuanian
    lv: latvian
    et: estonian
    is: icelandic
    ca: catalan
    eu: basque
    gd: scottish gaelic
    mt: maltese
    hy: armenian
    ka: georgian
    ku: kurdish
    ps: pashto
    yo: yoruba
    ig: igbo
    ha: hausa
    zu: zulu, isizulu
    xh: xhosa, isixhosa
    am: amharic
    so: somali
    mi: maori, māori, te reo
    km: khmer
    my: burmese
    ht: haitian creole
