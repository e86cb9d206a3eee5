# Illness, food and allergens.
language: da
lexicons:
  conditions: >
    adhd, add, alzheimers, angst, anoreksi, aspergers, astma, atrieflimren, autisme, autist, autistisk, bipolar [lidelse], blodmangel, borderline, bulimi, cancer, colitis [ulcerosa], [morbus] crohn[s] [sygdom], cystisk fibrose, cøliaki, demens, dement, depression,
    diabetes, diabetes [type] (1|2), type (1|2) diabetes, diabetiker, type (1|2) diabetiker, diskusprolaps, dysleksi, dyskalkuli, [atopisk] eksem, børneeksem, endometriose, epilepsi, epileptiker, astmatiker, farveblind, fibromyalgi, forhøjet (blodtryk|kolesterol|kolesteroltal|stofskifte),
    [for] højt (blodtryk|kolesterol|kolesteroltal|stofskifte), [for] lavt (blodtryk|stofskifte), gigt, (slid|ledde|urinsyre|psoriasis|ryg)gigt, artrose, (grå|grøn) stær, hashimotos, hiv, hjerteflimmer, hjertesvigt, hjertefejl, hjerteproblemer, hjertesygdom, hørehæmmet, høretab, nedsat (hørelse|syn), ibs, irritabel tyktarm, irriteret tyktarm,
    jernmangel, klaustrofobi, knogleskørhed, kol, kræft, (bryst|prostata|lunge|tarm|hud)kræft, leukæmi, lupus, migræne, [multipel] sklerose, sclerose, narkolepsi, nyresvigt, ocd, ordblind, ordblindhed, osteoporose, pacemaker, panikangst, parkinson[s], pco[s], psoriasis, ptsd, refluks, rosacea,
    skizofreni, skoliose, social angst, socialangst, spiseforstyrrelse, stomi, sukkersyge, svagtseende, søvnapnø, søvnløshed, talblind, tinnitus, tourette[s], vinterdepression, dårlig ryg, dårlige knæ, dårligt (knæ|hjerte), kronisk[e] (smerter|migræne|rygsmerter|træthed|bronkitis|hovedpine|træthedssyndrom|bihulebetændelse), senfølger, piskesmæld
  symptoms: >
    feber, influenza, forkølet, snotforkølet, forkølelse, hoste, hovedpine, mavepine, tandpine, ørepine, kvalme, diarré, diarre, opkast, svimmel, svimmelhed, snottet, snue, corona, covid, omgangssyge, roskildesyge, maveonde, madforgiftning, maveinfektion, dårlig mave,
    (hals|lunge|blære|bihule|øjen|mellemøre|seneskede|øre)betændelse, (ryg|mave|nakke|knæ|lænde|menstruations|hals|bryst|skulder)smerter, hold i (nakken|ryggen|lænden), hekseskud, udslæt, skoldkopper, hjernerystelse, tømmermænd, forstoppelse, halsbrand, kuldegysninger, fibersprængning,
    migræneanfald, stoppet næse, løbende næse, øm hals, hæs, mavekramper, nældefeber, iskias, solskoldet, manflu, mandeinfluenza
  body_parts: >
    hoved[et], hals[en], mave[n], ryg[gen], lænd[en], nakke[n], skulder[en], skuldre[ne], knæ[et|ene], fod[en], fødder[ne], ben[et|ene], arm[en|e|ene], hånd[en], hænder[ne], håndled[det], ankel, anklen, ankler[ne], hofte[n], øre[t|r|rne], øje[t], øjne[ne],
    tand[en], tænder[ne], bryst[et], albue[n], finger[en], tå[en], storetå[en], hæl[en], læg[gen], lår[et], kæbe[n], krop[pen], led[dene], muskler[ne], ribben, kraveben[et], akillessene[n], tommelfinger[en], visdomstand
  foods: >
    nød[der], (jord|hassel|val|cashew|pekan|para|pistacie|træ)nødder, peanut[s], mandler, cashew, pistacie[r], pinjekerner, sesam[frø], soja, gluten, hvede, rug, byg, havre, korn, majs, mel, gær, mælk, komælk, mælkeprotein, mælkeprodukter, mejeriprodukter, laktose, lactose, fløde, ost, smør,
    æg, fisk, laks, torsk, tun, sild, skaldyr, rejer, muslinger, krabbe[r], hummer, østers, blæksprutte, bløddyr, kød, svinekød, oksekød, kylling, selleri, sennep, lupin, sulfit[ter], kiwi, jordbær, hindbær, bær, æble[r], pære[r], banan[er], ananas, mango, melon, fersken[er], kirsebær,
    citrus[frugter], appelsin[er], citron[er], stenfrugt[er], frugt, avocado, tomat[er], gulerod, gulerødder, løg, hvidløg, peberfrugt[er], chili, svampe, champignon[er], ærter, bønner, linser, kikærter, bælgfrugter, kokos, chokolade, kakao, kanel, honning, koriander, fruktose, sukker,
    koffein, kaffe, alkohol, rødvin, vin, øl, lakrids, kartofler, ris, stærk mad, histamin, boghvede, marcipan
  allergens: >
    pollen, (birke|græs|bynke|elle|hassel)pollen, birk, græs, bynke, kat[te], hund[e], hest[e], kanin[er], marsvin, (katte|hunde|dyre|heste)hår, pelsdyr, dyr, støv, [hus]støvmide[r], husstøv, skimmel[svamp], penicillin, pencillin, antibiotika, sulfa, morfin, kodein,
    ibuprofen, ipren, panodil, paracetamol, aspirin, nsaid, jod, kontrastvæske, bedøvelse, latex, nikkel, krom, parfume, plaster, uld, dun, hårfarve, klor, sol[en], bi[er], hveps[e], (bi|hvepse|myg|mygge|insekt)stik, myg, konserveringsmidler, vaskepulver
  diets: >
    vegetar[er], veganer[e], pescetar[er], pescetarianer, fleksitar, flexitar, vegetarianer, vegansk, vegetarisk, pescetarisk, plantebaseret, halal, kosher, keto, ketogen[t], lchf, low carb, palæo, paleo, glutenfri[t], laktosefri[t], mælkefri[t], sukkerfri[t],
    low fodmap, fodmap, carnivore, periodisk faste, kødfri[t], afholdsmand
