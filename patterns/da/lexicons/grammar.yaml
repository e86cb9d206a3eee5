# Small words, by the place they take in a sentence.
language: da
lexicons:
  adverbs: >
    jo, da, altså, også, osse, ogs, faktisk, egentlig, lige, nu, stadig[væk], fortsat, desværre, heldigvis, kun, bare,
    allerede, nemlig, så, for tiden, pt, p.t., i øjeblikket, til daglig, i dag, i øvrigt, forresten, for resten, ellers,
    dog, selv, begge [to], endelig, netop, nyligt, for nylig, ikke, ik, ikk, aldrig, heller, slet, længere, vist [nok],
    nok, måske, helt, meget, rigtig, ret, super, mega, virkelig, godt, lidt, sgu, simpelthen, normalt, typisk, generelt,
    i alt, samlet [set], tilsammen, til sammen, gennemsnitligt, i snit, i gennemsnit, som regel, efterhånden, som sagt,
    både, derudover, desuden, totalt, vildt, primært, mest, officielt, alle, utrolig[t], temmelig, absolut, fandme, btw,
    personligt, åbenbart, igen, til hverdag, sådan set, nu om dage, ganske, enormt, sindssygt, særlig, specielt,
    udelukkende, i forvejen, for øjeblikket, fast, permanent, lige nu, ligeledes, tilfældigvis, alligevel,
    i skrivende stund, gudskelov, i virkeligheden, reelt, pludselig, omsider, sjovt nok, ganske enkelt, ærlig talt,
    ærligt talt, i bund og grund, i grunden, i det daglige, til dagligt, for nuværende, i dagligdagen, indtil videre,
    foreløbig, for det meste, overvejende, hovedsageligt, rent faktisk, selvfølgelig, naturligvis, trods alt, ekstremt,
    frygtelig, vanvittig[t], pænt, rimelig, sgu da, faktsik, egentligt, desvære, som bekendt, som nævnt, fuldstændig[t],
    komplet, aldeles, såmænd, derimod, endda, tilmed, skam, i hvert fald, ihvertfald, bestemt, seriøst, aktuelt,
    for mit vedkommende, en del, en smule, en anelse, en tand, især, særligt, derfor, til gengæld, oven i købet,
    helt klart, vældig, umådelig, forøvrigt, for øvrigt, iøvrigt, retteligt, blandt andet, bl.a., blot, nu engang,
    sidenhen, snildt, forholdsvis, relativt, ved siden af, dags dato, i mit tilfælde, i realiteten
  openers: >
    ja, jo[w], jep[s], jamen, nej, nå, nåh, ok, okay, hej, hejsa, hey, goddag, godmorgen, altså, øh[m], hmm, nix, næ,
    tja,
    tak, super, fint, godt, forresten, for resten, i øvrigt, btw, fyi, ps, hov, ups, undskyld, sorry, please, og, men,
    så, bare, lige, yes, da, venligst, haha, puha, argh, til info, godaften, halløj, dav, davs, morn, yo, nåja, nå ja,
    åh, ej, hm, lige en ting, bare så du ved det, til orientering, obs, nb, rettelse, mojn, hallo, øv, åha, wow, nårh,
    apropos, lige til info, kort sagt, som du ved, ærligt, nåh ja, aha, nåå
  hesitations: >
    det er, d er, d, den er, det var, de er, den ligger på, det ligger på, der står, jeg har, vi har, har, jeg er,
    vi er, er, jeg får, jeg tror, nok, vel, vist, lige nu, pt, kun, desværre, heldigvis, helst, gerne, klart, p.t.,
    for tiden, i alt, det må være, stadig, nu, ude, nede, inde, oppe, faktisk, egentlig, mest, bare tag, tag,
    lad os sige, helt klart, nok mest, for øjeblikket, i øjeblikket, jeg bor, vi bor, bor, sådan, det har jeg,
    det har vi, det gør jeg, den er på, det er på, de er på, den lyder på, der er, der ligger, det bliver, den ligger,
    det ligger, den hedder, de ligger på, jeg ligger på, jeg tror det er, tror det er, jeg vil tro, jeg vil skyde på,
    omkring de, puh, uha, åh, tjo, altid, efterhånden, allerede, for det meste, så vidt jeg ved, sidst jeg så efter,
    måske, såmænd, umiddelbart, sådan set, hvis jeg husker rigtigt, lad mig se, vi får, jeg har vist, lad os tage,
    det falder på, hellere
  # Replies that dodge a question, and would pass for a name by their capital.
  non_answers: >
    hemmeligt, en hemmelighed, privat, fortroligt, ligegyldigt, lige meget, irrelevant, ukendt, uvist, usikkert, uklart,
    svært at sige, svært, pas, gæt, gæt selv, godt spørgsmål, forskelligt, lidt forskelligt, lidt af hvert, blandet,
    kompliceret, indviklet, varierende, skiftende, ingen anelse, ingen ide, ingen idé, aner det ikke, dunno, idk,
    næste [spørgsmål], spring over, skip, senere, glem det, pyt, whatever, nysgerrig, stop, hjælp, tilbage, videre,
    diverse, alt muligt, ingenting, intet, ingensteds, overalt, langt væk, tæt på, herhjemme, derhjemme, udlandet,
    jorden, anonym, ligemeget, beklager, sjovt, interessant
  afterthoughts: >
    tak, please, på forhånd tak, btw, forresten, for resten, i øvrigt, haha, lol, altså, lige nu, for tiden,
    i øjeblikket, pt, ok, okay, er du sød, også, faktisk, sgu, plz, pls, tusind tak, mange tak, på forhånd, venligst,
    hehe, tak skal du have, øv, nogensinde, desværre, det gælder generelt, føj, ad, bvadr, mums, asap, by the way
  wh: hvad, hva, hvor, hvordan, hvornår, hvorfor, hvem, hvilke[n|t], hvorvidt
  finite: >
    er, har, kan, ka, skal, ska, sku, vil, må, bør, bor, får, går, bliver, arbejder, tjener, skylder, hedder, elsker,
    hader, sparer, betaler, indbetaler, spiser, lider, tåler, foretrækker, bruger, kommer, ligger, står, synes, tror,
    tænker, gider, ønsker, drømmer, planlægger, studerer, læser, fylder, flytter, køber, sætter, laver, spiller, lever,
    tager, koster, giver, gør, mangler, prøver, vælger, havde, var, blev, fik, kunne, ville, skulle, blir, tar, gir, ku,
    abonnerer, ejer, driver, sidder, handler
  small_words: >
    jeg, vi, du, han, hun, de, den, det, der, dem, dig, mig, os, jer, ham, hende, man, min, mit, mine, din, dit, dine,
    sin, sit, vores, hendes, deres, denne, dette, disse, her, en, et, og, eller, men, at, som, hvis, når, fordi, for,
    fra, til, i, på, med, om, af, hos, ved, over, under, efter, før, siden, indtil, inden, uden, mellem, mens, end,
    hvor, hvad, hva, hvordan, hvorfor, hvilke[n|t], noget, nogen, nogle, ingen, intet, alt, hver, hele, sammen, tak,
    mere, ca, cirka, omkring, sidste, næste, nede, ude, inde, oppe, hjemme, altid, tit, ofte, gerne, haha, lol, idag,
    snart, pga, by the way, asap
  roughly: >
    ca, cirka, circa, omkring, omtrent, godt [og vel], knap, små, lidt, over, under, rundt regnet, i omegnen af, næsten,
    kun, hele, lige, mindst, sådan, vel, nok, noget der ligner, omkring de, tæt på, mere end, i alt, præcis, stadig,
    sølle
  units: >
    procent, pct, år[s], måned[er|ers|s], mdr, uge[r|rs], dag[e|es], time[r|rs], minut[ter], gang[e], børn, ting, stk,
    kg, kilo, km, point, lån, konti, mia, byte[s], kb, mb, gb, liter, linjer, tegn, ms, sekunder, grader, steder,
    tjenester
  imperatives: >
    advar, afrund, afslut, angiv, antag, anbefal, anvend, arbejd, bed, begynd, behold, bekræft, benyt, beregn, beskriv,
    bland, book, brug, byg, check, citer, commit, del, deploy, dokumenter, drop, foreslå, forklar, formater, formuler,
    forkort, fortæl, fjern, flyt, følg, giv, gem, gentag, gæt, gå, gør, hent, hold, husk, hjælp, indled, inkluder,
    indsæt, installer, kald, kategoriser, kig, kom, kommenter, kontroller, kør, lad, lav, læg, læs, list, log, marker,
    markér, medtag, medregn, meld, merge, mind, navngiv, nævn, nøjes, omregn, opdater, opdel, opret, opsummer, oplys,
    overskriv, placer, planlæg, prioriter, prøv, push, regn, ret, rund, rør, saml, send, sig, skriv, skift, skip, slet,
    slut, sorter, sortér, spring, spørg, start, stil, stop, svar, sæt, sørg, tag, tal, snak, test, tiltal, tilføj, tjek,
    træk, tæl, tænk, udelad, undgå, undlad, undskyld, vedhæft, vent, vis, vælg, vær, ændr, find, fremhæv, grupper,
    henvis, ignorer, inddel, ros, rebase, valider, bevar, beskyt, bestil, dobbelttjek, efterlad, eksporter, foretræk,
    importer, inviter, informer, kopier, link, luk, mål, nummerer, oversæt, pak, rapporter, reserver, ring, se, spar,
    tilbyd, tilpas, udskriv, understreg, upload, verificer, åbn, opgiv, afvis, blokér, bloker, besvar, omtal,
    kategorisér, formatér, fokuser, fokusér, læn, underskriv, signer, sammenlign, vedlæg, anfør, forhold, begræns,
    behandl, betragt, dæmp, erstat, fat, forudsæt, gennemgå, gengiv, indsend, lyt, medsend, notér, nummerér, omskriv,
    opstil, påpeg, præsenter, præsentér, respekter, rådgiv, skær, slå, specificer, stav, summer, tolk, udregn, uddyb,
    vurder, vurdér, vægt, ignorér, inkludér, opsummér, prioritér, placér, kommentér, citér, dokumentér, kontrollér,
    gruppér, validér, opdatér, lint, squash, refaktorer, konverter, konvertér, fremlæg, indregn, modregn, fratræk,
    udfør, varsl, lås, bump, kompiler, generer, generér, refaktorér, isoler, isolér, mock, kryptér, krypter, logfør,
    arkiver, arkivér, omdøb, opbevar, genbrug, gennemlæs, gennemtjek, afsæt, budgettér, bogfør, konter, afstem,
    fakturer, indhent, undersøg, søg, anmod, afklar, orienter, orientér, rådfør, fortsæt, afbryd, indfør, indram,
    indryk, centrer, definer, definér, illustrer, illustrér, visualiser, oprems, ranger, rangér, adskil, opfordr,
    motiver, udfordr, kritiser, korriger, korrigér, pres, skæld, belær, moraliser, hils, smid, put, levér, sikr,
    tillad, forbyd, accepter, acceptér, godkend, aflys, skån

  # Read by the code.
  negators: >
    ej, hverken, ikke, ik, ikk, aldrig, ingen, intet, uden, undgå, undlad, stop, drop, lad være, hold op, lade være
  filler_words: >
    altid, venligst, gerne, lige, bare, en, et, den, det, at, du, skal, må, tak, jo, da, også, fremover, min, mit, mine,
    vores, med, husk
  endings: e, en, et, er, ene, erne, ne, r, n, t, s, ens, ets, ers, ernes, ede, te
