# Places, pets, pastimes and languages.
language: da
lexicons:
  places: >
    København, kbh, cph, Aarhus, Århus, Odense, Aalborg, Ålborg, Esbjerg, Randers, Kolding, Horsens, Vejle, Roskilde,
    Herning, Silkeborg, Hørsholm, Helsingør, Næstved, Viborg, Fredericia, Køge, Holstebro, Taastrup, Slagelse, Hillerød,
    Holbæk, Sønderborg, Svendborg, Hjørring, Frederikshavn, Nørresundby, Ringsted, Haderslev, Skive, Ølstykke,
    Skanderborg, Nyborg, Aabenraa, Kalundborg, Middelfart, Frederikssund, Ikast, Grenaa, Korsør, Varde, Rønne, Thisted,
    Nakskov, Odder, Hobro, Brønderslev, Haslev, Struer, Ringkøbing, Nykøbing, Vordingborg, Ribe, Skagen, Tønder, Sorø,
    Billund, Faaborg, Assens, Ebeltoft, Lemvig, Vejen, Hedensted, Farum, Birkerød, Allerød, Lyngby, Gentofte, Hellerup,
    Gladsaxe, Søborg, Herlev, Ballerup, Glostrup, Albertslund, Brøndby, Hvidovre, Rødovre, Ishøj, Greve, Solrød, Dragør,
    Kastrup, Tårnby, Holte, Virum, Værløse, Bagsværd, Charlottenlund, Frederiksberg, frb, Valby, Vanløse, Brønshøj,
    Amager, Nørrebro, Østerbro, Vesterbro, Christianshavn, Sydhavn[en], Nordvest, Nordhavn, Ørestad[en], Islands Brygge,
    Trøjborg, Risskov, Viby, Brabrand, Højbjerg, Åbyhøj, Gellerup, Jylland, (Nord|Sønder|Midt|Vest|Øst|Syd)jylland, Fyn,
    Sydfyn, Sjælland, (Nord|Syd|Vest|Midt)sjælland, Bornholm, Lolland, Falster, Møn, Langeland, Ærø, Samsø, Fanø, Læsø,
    Als, Mors, Djursland, Thy, Grønland, Nuuk, Færøerne, Tórshavn, Danmark, Sverige, Norge, Finland, Island, Tyskland,
    Holland, Belgien, Frankrig, Spanien, Portugal, Italien, Schweiz, Østrig, Polen, England, Skotland, Irland,
    Grækenland, Tyrkiet, USA, Canada, Australien, Thailand, Japan, Kina, Indien, Malmø, Malmö, Stockholm, Gøteborg,
    Oslo, Bergen, Berlin, Hamborg, Flensborg, München, London, Paris, Amsterdam, Bruxelles, Madrid, Barcelona, Malaga,
    Lissabon, Rom, Wien, Zürich, Dublin, New York, Boston, Dubai, Sydney, Tokyo, Seoul
  pets: >
    hund[e], hvalp[e], hundehvalp[e], kat[te], killing[er], kattekilling[er], huskat[te], indekat[te], kanin[er],
    dværgkanin[er], marsvin, hamster[e], hamstre, undulat[er], papegøje[r], kanariefugl[e], hest[e], pony[er], islænder,
    høns, guldfisk, akvariefisk, skildpadde[r], slange, kornsnog, gekko, skægagame, chinchilla[er], ilder, tamrotte[r],
    labrador[er], golden retriever, retriever, schæfer[hund], gravhund[e], puddel, mops, beagle, border collie, collie,
    cocker spaniel, spaniel, [fransk] bulldog, chihuahua, terrier, jack russell, rottweiler, boxer, husky, samojed,
    labradoodle, cockapoo, cavalier, bichon [havanais], havaneser, coton, corgi, dalmatiner, whippet, jagthund[e],
    berner sennen, maine coon, ragdoll, norsk skovkat, perser, islandsk hest, shetlandspony, dansk-svensk gårdhund,
    gårdhund, blandingshund, gadehund, førerhund, pomeranian, shih tzu, malteser, schnauzer, dobermann, grand danois,
    newfoundlænder, sheltie, shiba, akita, pointer, setter, basset, goldendoodle, amstaff, siameser, bengal[kat],
    british shorthair, skovkat, hankat, hunkat, mis, vovse, vædderkanin, nymfeparakit, parakit, kakadue, ørkenrotte[r],
    landskildpadde, leopardgekko, kongepyton, fugleedderkop, axolotl, ged[er], æsel, minigris, ænder, dværgvædder,
    løvehoved, dværghamster, dværgpuddel, bomuldshund, racekat, gårdkat, servicehund, internatkat, internathund
  pastimes: >
    fodbold, håndbold, badminton, tennis, padel, golf, squash, volley[ball], basket[ball], ishockey, floorball,
    bordtennis, skak, bridge, brætspil, computerspil, dart, petanque, guitar, klaver, violin, trommer, bas, saxofon,
    yoga, pilates, crossfit, karate, judo, boksning, klatring, bouldering, svømning, ridning, dans, salsa, gymnastik,
    spinning, roning, kajak, triatlon, mountainbike, keramik, kor, jagt, vinterbadning, styrketræning, naturen, havet,
    skoven, stranden, sommeren, vinteren, foråret, efteråret, julen, ballet, oliven, rødbeden, piratos, kulden, varmen,
    solen, ramen, rosiner, italien, spanien, sne, origami, dungeons and dragons, male, tegne, strikke, hækle, sy, bage,
    fiske, vandre, cykle, løbe, svømme, sejle, fotografere, danse, synge, strikning, hækling, syning, bagning,
    madlavning, havearbejde, fiskeri, lystfiskeri, vandring, cykling, løb, sejlads, fotografering, puslespil, sudoku,
    krydsord, gaming, slægtsforskning, surfing, dykning, bueskydning, fægtning, bowling, curling, rugby, zumba, teater,
    cello, fløjte, trompet, ukulele, opera, jazz, rock, klassisk musik, heavy metal, hiphop, krimier, fantasy,
    science fiction, standup, musicals, historie, kunst
  languages:
    da: "dansk, danish"
    en: "engelsk, english"
    ko: koreansk
    de: tysk
    sv: svensk
    "no": norsk
    fr: fransk
    es: spansk
    it: italiensk
    nl: "hollandsk, nederlandsk"
    pl: polsk
    pt: portugisisk
    fi: finsk
    is: islandsk
    fo: færøsk
    kl: grønlandsk
    tr: tyrkisk
    ar: arabisk
    uk: ukrainsk
    ru: russisk
    ro: rumænsk
    zh: kinesisk
    ja: japansk
    el: græsk
    fa: "persisk, farsi"
    ur: urdu
    hi: hindi
    vi: vietnamesisk
    th: thai
    so: somali
  tools: >
    Azure, AWS, GCP, GitLab, Bitbucket, Postgres, MySQL, Android, iPhone, Gmail, Trello, SAP, Salesforce, Excel, Word,
    PowerPoint, Outlook, Teams, Python, Java, JavaScript, TypeScript, React, Vue, Angular, Django, Rust, Go, R, C, SQL,
    Figma, Photoshop, Windows, Linux, Mac, MacBook, Ubuntu, VS Code, Jira, Git, Docker, Kubernetes, Notion, AutoCAD,
    Revit, Matlab, Power BI, Sheets, Docs, WordPress, IT, HR, PR
