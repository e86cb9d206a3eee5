# Banks, shops, employers and spending categories.
language: da
lexicons:
  lenders: >
    bank[en], sparekasse[n], Nordea, Danske Bank, Jyske (Bank|Finans|Realkredit), Sydbank, Nykredit, Totalkredit,
    Realkredit Danmark, RD, Nordea (Kredit|Finans), Spar Nord, Arbejdernes Landsbank, AL Finans, Lån & Spar, Lunar,
    Santander, Resurs [Bank], Ikano [Bank], Bank Norwegian, Express Bank, Ekspres Bank, Basisbank, Facit Bank,
    Coop Bank, Vestjysk Bank, Ringkjøbing Landbobank, Sparekassen (Kronjylland|Danmark), Middelfart Sparekasse, Merkur,
    DLR, Klarna, Anyday, ViaBill, Sparxpres, Ferratum, Vivus, Leasy, L'easy, SKAT, Skattestyrelsen, Gældsstyrelsen,
    Udbetaling Danmark, staten, kommunen, det offentlige, inkasso
  pension_providers: >
    PFA [Pension], Danica [Pension], Velliv, AP Pension, PKA, PensionDanmark, Pension Danmark, Sampension,
    Industriens Pension, Lærernes Pension, Lægernes Pension, AkademikerPension, Akademiker Pension, PenSam, PBU,
    Pædagogernes Pension, Topdanmark, Nordea [Pension], P+, ISP, ATP, Skandia, Nordnet, Alm Brand, MP Pension
  employers: >
    Novo [Nordisk], Novozymes, Novonesis, Mærsk, Maersk, Vestas, Lego, Danfoss, Grundfos, Arla, Carlsberg, Ørsted,
    Coloplast, Lundbeck, Leo Pharma, Pandora, DSV, DFDS, ISS, Falck, DSB, SAS, PostNord, TDC, Norlys, Netcompany, KMD,
    Systematic, Trifork, NNIT, Rambøll, COWI, Niras, Siemens [Gamesa], Rockwool, Velux, Bestseller, Ecco, Danish Crown,
    Salling [Group], Deloitte, PwC, EY, KPMG, Microsoft, Google, IBM, Tryg, DR, TV2, DTU, KU, AU, SDU, AAU, CBS, RUC,
    Rigshospitalet, Riget, OUH, AUH, Forsvaret, politiet, Banedanmark, Energinet, Novo Nordisk, NCC, Aarsleff, Demant,
    kommune, Region, universitet, universitetshospital, hospital, sygehus
  merchants: >
    Netto, Føtex, Bilka, Rema [1000], Lidl, Aldi, Fakta, Meny, Spar, Irma, Kvickly, [Super|Dagli]Brugsen, Coop [365],
    365discount, Løvbjerg, Nemlig.com, Aarstiderne, HelloFresh, Fleggaard, 7-Eleven, 7eleven, Matas, apoteket, Magasin,
    Salling, Ikea, Jysk, Ilva, Silvan, Bauhaus, Stark, XL-Byg, Jem (&|og) Fix, Harald Nyborg, Biltema, Thansen,
    Plantorama, Elgiganten, Power, Proshop, Komplett, Imerco, Søstrene Grene, Flying Tiger, Tiger, Bog & Idé, Saxo, H&M,
    Zara, Zalando, Boozt, Asos, Shein, Temu, Vinted, Amazon, eBay, DBA, Sportmaster, Intersport, Maxi Zoo, Zooplus,
    Louis Nielsen, Synoptik, Netflix, Spotify, Viaplay, HBO [Max], Disney [plus], TV 2 [Play], YouTube [Premium],
    Prime [Video], SkyShowtime, Apple [Music|TV], iCloud, Google [One], Microsoft, Adobe, Dropbox, GitHub, ChatGPT,
    OpenAI, Notion, Canva, Tidal, Podimo, Mofibo, Storytel, Nextory, Audible, Zetland, Politiken, Berlingske,
    Jyllands-Posten, Weekendavisen, Børsen, Steam, PlayStation, Xbox, Nintendo, Twitch, Patreon, Tinder, Duolingo,
    Strava, Wolt, Just Eat, Foodora, Too Good To Go, McDonald's, McDonalds, McD, Burger King, Sunset [Boulevard],
    Domino's, Starbucks, Espresso House, Baresso, Joe (&|and|og) the Juice, Lagkagehuset, Sticks'n'Sushi, DSB,
    Rejsekort, Movia, Uber Eats, Swapfiets, Panduro, Flügger, BR, Etsy, Lyreco, GitHub Copilot, Copilot, FDM, Verisure,
    BookBeat, Eesy, Waoo, Boxer, Allente, Sygeforsikringen danmark, Min Købmand, ABC Lavpris, Dominos, KFC, Subway,
    Sephora, Kop & Kande, Fætter BR, Lego, Bog og Idé, Ældre Sagen, Røde Kors, Ase, HK, 3F, Flixbus, Uber, Bolt,
    Dantaxi, GoMore, GreenMobility, Donkey Republic, Circle K, Shell, Q8, Ingo, Uno-X, F24, Clever, EasyPark, Apcoa,
    Q-Park, BroBizz, Storebælt, Molslinjen, SAS, Norwegian, Ryanair, Airbnb, Booking.com, Wash World, Fitness World,
    PureGym, SATS, Fitness X, Loop [Fitness], Telia, Telenor, Telmore, YouSee, CBB, Oister, Stofa, Hiper, Fastspeed,
    Norlys, Andel [Energi], Ørsted, Hofor, Tryg, Topdanmark, Alka, Codan, GF, Falck, MobilePay, PayPal, Klarna, Tivoli,
    Nordisk Film, Ticketmaster, Danske Spil, PostNord, GLS, Blockbuster, Pandora, Billetlugen, Eventim, Coolshop, Bahne,
    Illum, Sinful, Luksusbaby, BabySam, Legekæden, Name It, Vero Moda, Jack & Jones, Uniqlo, Nike, Adidas, Decathlon,
    Spejder Sport, Eventyrsport, Sport 24, Deichmann, Skoringen, Profil Optik, Specsavers, Bygma, Davidsen, Jem & Fix,
    Sadolin, Idemøbler, Bolia, Sinnerup, Punkt1, Whiteaway, Humac, Wish, AliExpress, Trendsales, Apopro, Med24,
    Nicehair, Rituals, Emmerys, Ole & Steen, Meyers, Jagger, Gasoline Grill, Letz Sushi, Flammen, Bone's,
    Jensens Bøfhus, Max Burger, Carl's Jr, Hungry, RetNemt, Simple Feast, Nemlig, Coop365, Let-Køb, OK Benzin, OK Plus,
    Go'on, Spirii, Monta, Tesla, Voi, Lime, Tier, Viggo, Kombardo, Arriva, Midttrafik, FynBus, Scandlines, Øresundsbron,
    Hertz, Europcar, Sixt, Spies, TUI, Apollo, Momondo, Hotels.com, Scandic, Legoland, Lalandia, Djurs Sommerland,
    Cinemaxx, Bakken, Discovery [plus], Paramount [plus], Crunchyroll, Deezer, Mubi, Game Pass, Xbox Game Pass, PS Plus,
    Kindle, Saxo Premium, Information, Ekstra Bladet, Kristeligt Dagblad, Illustreret Videnskab, Alt for Damerne,
    LinkedIn [Premium], Office 365, Microsoft 365, OneDrive, Figma, Slack, Zoom, 1Password, NordVPN, Headspace, Calm,
    Zwift, Dinero, Billy, One.com, Simply, Goodiebox, Lebara, Lycamobile, Call me, Greentel, Duka, Fibia, Kviknet, Ewii,
    NRGi, Vindstød, Gjensidige, Alm Brand, Lærerstandens Brandforsikring, Kræftens Bekæmpelse, Red Barnet, Unicef,
    Læger uden Grænser
  # Merchants that are paid by subscription as a rule.
  services: >
    Netflix, Spotify, Viaplay, HBO [Max], Disney [plus], TV 2 Play, YouTube Premium, Prime Video, Amazon Prime,
    SkyShowtime, Apple (Music|TV), iCloud, Google One, Adobe, Dropbox, GitHub, ChatGPT, Notion, Canva, Tidal, Deezer,
    Podimo, Mofibo, Storytel, Nextory, BookBeat, Audible, Zetland, Politiken, Berlingske, Jyllands-Posten,
    Weekendavisen, Børsen, Fitness World, PureGym, SATS, Fitness X, Loop Fitness, Telia, Telenor, Telmore, YouSee, CBB,
    Oister, Stofa, Hiper, Fastspeed, Duolingo, Strava, Patreon, Swapfiets, Verisure, Aarstiderne, HelloFresh, Game Pass,
    Microsoft 365, Office 365
  categories: >
    dagligvare[r], mad, mad (og|&) drikke, madvarer, indkøb, husholdning, supermarked, restaurant[er], restaurantbesøg,
    café[er], cafe[er], kaffe, food delivery, groceries, travel, entertainment, utilities, takeaway, take away,
    take-away, fastfood, udespisning, spise ude, frokost, kantine, bager, snacks, slik, alkohol, byture, natteliv,
    [offentlig] transport, bil[udgifter], benzin, brændstof, parkering, taxa, pendling, kørsel, bilvask, opladning,
    cykel, bolig[udgifter], husleje, hus (og|&) have, have, hjem, møbler, indretning, boligindretning,
    vedligehold[else], byggemarked, byggematerialer, gør-det-selv, renovering, el, strøm, varme, vand, forsyning,
    energi, forsikring[er], telefon[i], mobil, internet, tv, abonnement[er], streaming, underholdning, fornøjelse[r],
    fritid, hobby, kultur, oplevelser, musik, spil, gaming, bøger, medier, nyheder, sport, fitness, træning, motion,
    sundhed, helbred, medicin, apotek, tandlæge, briller, [personlig] pleje, skønhed, frisør, kosmetik, tøj,
    tøj (og|&) sko, sko, beklædning, børnetøj, shopping, elektronik, software, it, rejse[r], ferie[r], hotel,
    overnatning, gave[r], velgørenhed, donation[er], børn, børnepasning, institution, legetøj, lommepenge, kæledyr, dyr,
    hund, dyrlæge, uddannelse, studie, opsparing, investering[er], pension, lån, afdrag, gæld, renter, [bank]gebyr[er],
    skat, løn, indkomst, indtægt, [intern] overførsel, overførsler, udlæg, erhverv, arbejde, firma[udgift|udgifter],
    erhvervsudgift[er], arbejdsudgift[er], kontorartikler, kontor, fagforening, a-kasse, kontingent, regninger,
    fast[e] udgift[er], diverse, andet, øvrigt, privat, kiosk, småindkøb, forbrug, baby, babyudstyr, festival, byggeri,
    sommerhus, båd, hest, skole, familie, mobiltelefon, telefonregning, udeliv, streamingtjeneste[r], træningscenter,
    husholdningsudgifter, madudgifter, transportudgifter, sundhedsudgifter, fritidsaktivitet[er], børneudgifter,
    personlig hygiejne, hygiejne, wellness, bar, drikkevarer, vin, tobak, licens[er], hosting, materialer, foder,
    reparation[er], værksted, broafgift, tog, fly, bus, kursus, kurser, biograf, koncerter, markedsføring,
    repræsentation, værktøj, personligt, apps, app, fornøjelser, forlystelser, restauration, spisesteder, mad ude,
    mad ud af huset, levering, madlevering, måltidskasse[r], morgenmad, aftensmad, drikke, øl, kage[r], brød, kaffe ude,
    transportmidler, kollektiv (transport|trafik), metro, færge[r], bro, vejafgift, leasing, billeje, delebil,
    bilforsikring, bilservice, dæk, diesel, ladning, husudgifter, boligforbedring[er], bolig (og|&) have, haveartikler,
    planter, blomster, isenkram, køkkenudstyr, hvidevarer, interiør, rengøring, vask, vaskeri, renseri, håndværker[e],
    ejendomsskat, alarm, sikkerhed, bredbånd, tele, telekommunikation, kommunikation, aviser, avis, blade, magasiner,
    lydbøger, podcast[s], film, teater, museum, events, billetter, udflugter, outdoor, sportsudstyr, fritidsudstyr,
    hobbyer, håndarbejde, garn, foto, gadgets, teknik, computer, hardware, værktøjer, cloud, lager, domæner, læge,
    optiker, linser, kontaktlinser, fysioterapi, behandling, massage, psykolog, kosttilskud, velvære, selvforkælelse,
    kropspleje, hudpleje, makeup, toiletartikler, smykker, accessories, tilbehør, mode, personlige udgifter,
    personligt forbrug, luksus, impulskøb, nethandel, lotto, betting, gambling, cigaretter, børnehave, vuggestue, sfo,
    bleer, dyrefoder, hundemad, kattemad, kat, studiebøger, undervisning, efteruddannelse, fagbøger, kontorhold, porto,
    fragt, forsendelse, reklame, annoncering, revisor, advokat, drift, varekøb, business, job, arbejdsrelateret,
    refusion, tilbagebetaling, støtte, bidrag, kirke, forening[er], medlemskab[er], fest[er], jul, julegaver, bryllup,
    fødselsdag, bøder, afgifter, kontanter, aktier, variable udgifter, ukategoriseret, dagligvareindkøb, fødevarer,
    it-udstyr, kontorudstyr, udstyr, inventar, arbejdstøj, arbejdsudstyr, faglitteratur
  frequencies:
    week: ugentlig[t|e], hver uge, om ugen, pr uge, pr. uge, ugeabonnement, weekly
    month: >
      månedlig[t|e], hver måned, hver md, hver mdr, om måneden, om mdr, om md, pr måned, pr. måned, pr. md, pr md,
      per måned, pr mdr, pr. mdr, hver mnd, i måneden, på månedsbasis, måned for måned, månedsvis, månedsabonnement,
      månedsabo, monthly
    quarter: >
      kvartalsvis[t|e], hvert kvartal, i kvartalet, om kvartalet, pr kvartal, pr. kvartal, hver tredje måned,
      hver 3. måned, fire gange (om året|årligt), kvartalsabonnement, quarterly
    year: >
      årlig[t|e], hvert år, om året, pr år, pr. år, per år, årsabonnement, yearly, helårligt, på årsbasis, årsvis,
      for et år ad gangen
  periods:
    hour: i timen, i time, om timen, pr time, pr. time, per time, timeløn[nen], timepris, timesats, /t, /time
    week: om ugen, pr uge, pr. uge, per uge, hver uge, ugentlig[t|e], ugeløn[nen], /uge
    month: >
      om (måneden|måned|mdr|md|mnd|månden|måneder|mdn), hver (md|mdr|mnd), på en måned, på månedsbasis, i måneden,
      pr[.] (måned|md|mdr), per (måned|md|month), a month, hver måned, vær måned, månedlig[t|e], månedsløn[nen],
      månedsindkomst, månedsindtægt, bruttomånedsløn, /md, /mdr, /måned, mdl
    year: >
      om året, pr[.] år, per (år|year), a year, hvert år, årlig[t|e], årsløn[nen], årsindkomst[en], årsindtægt,
      bruttoårsløn, på et år, /år, på årsbasis
