# Illness, food and allergens.
language: da
lexicons:
  conditions: >
    adhd, add, alzheimers, angst, anoreksi, aspergers, astma, atrieflimren, autisme, autist, autistisk,
    bipolar [lidelse], blodmangel, borderline, bulimi, cancer, colitis [ulcerosa], [morbus] crohn[s] [sygdom],
    cystisk fibrose, cøliaki, demens, dement, depression, diabetes, diabetes [type] (1|2), type (1|2) diabetes,
    diabetiker, type (1|2) diabetiker, diskusprolaps, dysleksi, dyskalkuli, [atopisk] eksem, børneeksem, endometriose,
    epilepsi, epileptiker, astmatiker, farveblind, fibromyalgi, forhøjet (blodtryk|kolesterol|kolesteroltal|stofskifte),
    [for] højt (blodtryk|kolesterol|kolesteroltal|stofskifte), [for] lavt (blodtryk|stofskifte), gigt,
    (slid|ledde|urinsyre|psoriasis|ryg)gigt, artrose, (grå|grøn) stær, hashimotos, hiv, hjerteflimmer, hjertesvigt,
    hjertefejl, hjerteproblemer, hjertesygdom, hørehæmmet, høretab, nedsat (hørelse|syn), ibs, irritabel tyktarm,
    irriteret tyktarm, jernmangel, klaustrofobi, knogleskørhed, kol, kræft, (bryst|prostata|lunge|tarm|hud)kræft,
    leukæmi, lupus, migræne, [multipel] sklerose, sclerose, narkolepsi, nyresvigt, ocd, ordblind, ordblindhed,
    osteoporose, pacemaker, panikangst, parkinson[s], pco[s], psoriasis, ptsd, refluks, rosacea, skizofreni, skoliose,
    social angst, socialangst, spiseforstyrrelse, stomi, sukkersyge, svagtseende, søvnapnø, søvnløshed, talblind,
    tinnitus, tourette[s], vinterdepression, dårlig ryg, dårlige knæ, dårligt (knæ|hjerte),
    kronisk[e] (smerter|migræne|rygsmerter|træthed|bronkitis|hovedpine|træthedssyndrom|bihulebetændelse), senfølger,
    piskesmæld, addisons, als, aneurisme, angina, arytmi, bækkenløsning, bechterew[s], blødersygdom, døv, døvhed, blind,
    stammen, emfysem, fedtlever, galdesten, nyresten, generaliseret angst, glaukom, graves, hepatitis [b|c],
    hortons [hovedpine], klyngehovedpine, hypermobil, hypermobilitet, hypertension, hypothyreose, insomni,
    kronisk stress, lipødem, lymfødem, mavesår, menieres, ménière, neuropati, nervesmerter, nyresygdom, leversygdom,
    lungesygdom, stofskiftesygdom, tarmsygdom, hudsygdom, prædiabetes, raynauds, restless legs, sarkoidose, sjøgrens,
    spinalstenose, tennisalbue, vitiligo, åreknuder, åreforkalkning, cerebral parese, muskelsvind,
    personlighedsforstyrrelse, natteblind, nærsynet, langsynet, bygningsfejl, akne, cøliaker, gigtpatient,
    hjertepatient, kolpatient, migræniker, dyslektiker
  symptoms: >
    feber, influenza, forkølet, snotforkølet, forkølelse, hoste, hovedpine, mavepine, tandpine, ørepine, kvalme, diarré,
    diarre, opkast, svimmel, svimmelhed, snottet, snue, corona, covid, omgangssyge, roskildesyge, maveonde,
    madforgiftning, maveinfektion, dårlig mave, (hals|lunge|blære|bihule|øjen|mellemøre|seneskede|øre)betændelse,
    (ryg|mave|nakke|knæ|lænde|menstruations|hals|bryst|skulder)smerter, hold i (nakken|ryggen|lænden), hekseskud,
    udslæt, skoldkopper, hjernerystelse, tømmermænd, forstoppelse, halsbrand, kuldegysninger, fibersprængning,
    migræneanfald, stoppet næse, løbende næse, øm hals, hæs, mavekramper, nældefeber, iskias, solskoldet, manflu,
    mandeinfluenza, ondt i hele kroppen, tør hoste, hosteanfald, åndenød, hjertebanken, næseblod, forkølelsessår,
    halsinfektion, urinvejsinfektion, mavevirus, maveinfluenza, tynd mave, sure opstød, oppustet, kramper,
    muskelsmerter, ledsmerter, tandsmerter, øresmerter, hoftesmerter, fodsmerter, spændingshovedpine, solstik, hedeslag,
    jetlag, bygkorn, helvedesild, kyssesyge, skinnebensbetændelse, forstuvning, forhøjet temperatur, kløe, utilpas,
    sløj, snotnæse, ømme muskler, stiv nakke
  body_parts: >
    hoved[et], hals[en], mave[n], ryg[gen], lænd[en], nakke[n], skulder[en], skuldre[ne], knæ[et|ene], fod[en],
    fødder[ne], ben[et|ene], arm[en|e|ene], hånd[en], hænder[ne], håndled[det], ankel, anklen, ankler[ne], hofte[n],
    øre[t|r|rne], øje[t], øjne[ne], tand[en], tænder[ne], bryst[et], albue[n], finger[en], tå[en], storetå[en], hæl[en],
    læg[gen], lår[et], kæbe[n], krop[pen], led[dene], muskler[ne], ribben, kraveben[et], akillessene[n],
    tommelfinger[en], visdomstand
  foods: >
    nød[der], (jord|hassel|val|cashew|pekan|para|pistacie|træ)nødder, peanut[s], mandler, cashew, pistacie[r],
    pinjekerner, sesam[frø], soja, gluten, hvede, rug, byg, havre, korn, majs, mel, gær, mælk, komælk, mælkeprotein,
    mælkeprodukter, mejeriprodukter, laktose, lactose, fløde, ost, smør, æg, fisk, laks, torsk, tun, sild, skaldyr,
    rejer, muslinger, krabbe[r], hummer, østers, blæksprutte, bløddyr, kød, svinekød, oksekød, kylling, selleri, sennep,
    lupin, sulfit[ter], kiwi, jordbær, hindbær, bær, æble[r], pære[r], banan[er], ananas, mango, melon, fersken[er],
    kirsebær, citrus[frugter], appelsin[er], citron[er], stenfrugt[er], frugt, avocado, tomat[er], gulerod, gulerødder,
    løg, hvidløg, peberfrugt[er], chili, svampe, champignon[er], ærter, bønner, linser, kikærter, bælgfrugter, kokos,
    chokolade, kakao, kanel, honning, koriander, fruktose, sukker, koffein, kaffe, alkohol, rødvin, vin, øl, lakrids,
    kartofler, ris, stærk mad, histamin, boghvede, marcipan, rosenkål, broccoli, spinat, kål, blomkål, grønkål,
    rødbeder, asparges, agurk[er], aubergine[r], squash, oliven, kapers, lever, indmad, leverpostej, blåskimmelost,
    ansjoser, makrel, rosiner, dadler, figner, blåbær, vindruer, abrikos[er], blomme[r], nektarin[er], grapefrugt,
    paprika, karry, ingefær, dild, persille, fennikel, quinoa, spelt, tofu, yoghurt, valle, kasein, gelatine, lam,
    lammekød, te, cola, sushi, passionsfrugt, papaya, litchi, granatæble, vandmelon, lime, mandarin[er], klementin[er],
    brombær, solbær, ribs, rabarber, porre[r], pastinak, radise[r], macadamia[nødder], birkes, hørfrø, chiafrø,
    solsikkekerner, græskar, vanilje, safran, spidskommen, muskat, kammuslinger, krebs, jomfruhummer, rødspætte, ål,
    rogn, æggehvide, gedemælk, mælkesukker, sødemidler, aspartam, glutamat, farvestoffer
  allergens: >
    pollen, (birke|græs|bynke|elle|hassel)pollen, birk, græs, bynke, kat[te], hund[e], hest[e], kanin[er], marsvin,
    (katte|hunde|dyre|heste)hår, pelsdyr, dyr, støv, [hus]støvmide[r], husstøv, skimmel[svamp], penicillin, pencillin,
    antibiotika, sulfa, morfin, kodein, ibuprofen, ipren, panodil, paracetamol, aspirin, nsaid, jod, kontrastvæske,
    bedøvelse, latex, nikkel, krom, parfume, plaster, uld, dun, hårfarve, klor, sol[en], bi[er], hveps[e],
    (bi|hvepse|myg|mygge|insekt)stik, myg, konserveringsmidler, vaskepulver, voltaren, diclofenac, naproxen,
    amoxicillin, erythromycin, tramadol, opioider, acetylsalicylsyre, kodimagnyl, treo, lidokain, narkose, klorhexidin,
    hassel, el, elm, mider, fjer, fugle, hamster[e], gummi, kobolt, sølv, lanolin, duftstoffer, solcreme, sæbe, epoxy,
    formaldehyd, brændenælder, myrer
  diets: >
    vegetar[er], veganer[e], pescetar[er], pescetarianer, fleksitar, flexitar, vegetarianer, vegansk, vegetarisk,
    pescetarisk, plantebaseret, halal, kosher, keto, ketogen[t], lchf, low carb, palæo, paleo, glutenfri[t],
    laktosefri[t], mælkefri[t], sukkerfri[t], low fodmap, fodmap, carnivore, periodisk faste, kødfri[t], afholdsmand
