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
    Lissabon, Rom, Wien, Zürich, Dublin, New York, Boston, Dubai, Sydney, Tokyo, Seoul, Skjern, Hadsten, Hinnerup,
    Hammel, Galten, Ry, Hornslet, Rønde, Auning, Lystrup, Tilst, Malling, Solbjerg, Brande, Grindsted, Bramming, Brørup,
    Vamdrup, Vojens, Gråsten, Nordborg, Padborg, Løgumkloster, Toftlund, Christiansfeld, Juelsminde, Børkop, Jelling,
    Bjerringbro, Kjellerup, Aars, Løgstør, Farsø, Nibe, Støvring, Hadsund, Mariager, Aabybro, Fjerritslev, Hirtshals,
    Sæby, Hanstholm, Klitmøller, Hvide Sande, Videbæk, Aulum, Vildbjerg, Ølgod, Bogense, Otterup, Kerteminde, Munkebo,
    Langeskov, Rudkøbing, Marstal, Maribo, Sakskøbing, Rødby, Præstø, Faxe, Store Heddinge, Skælskør, Jyderup, Tølløse,
    Hundested, Frederiksværk, Helsinge, Gilleleje, Hornbæk, Espergærde, Humlebæk, Fredensborg, Nivå, Kokkedal, Rungsted,
    Vedbæk, Nærum, Slangerup, Stenløse, Smørum, Måløv, Skovlunde, Vallensbæk, Hedehusene, Karlslunde, Jyllinge, Borup,
    Nexø, Svaneke, Gudhjem, Odsherred, Egedal, Furesø, Rudersdal, Gribskov, Stevns, Hasseris, Vejgaard, Dalum,
    Bispebjerg, Husum, Tromsø, Trondheim, Stavanger, Helsingborg, Reykjavik, Helsinki, Kiel, Köln, Frankfurt, Prag,
    Warszawa, Budapest, Milano, Athen, Istanbul, Edinburgh, Manchester, Toronto, Singapore, Bangkok, New Zealand,
    Brasilien, Mexico, Ungarn, Tjekkiet, Kroatien, Rumænien, Ukraine, Malta, Luxembourg
  pets: >
    hund[e], hvalp[e], hundehvalp[e], kat[te], killing[er], kattekilling[er], huskat[te], indekat[te], kanin[er],
    dværgkanin[er], marsvin, hamster[e], hamstre, undulat[er], papegøje[r], kanariefugl[e], hest[e], pony[er], islænder,
    høns, guldfisk, akvariefisk, skildpadde[r], slange, kornsnog, gekko, skægagame, chinchilla[er], ilder, tamrotte[r],
    labrador[er], golden retriever, retriever, schæfer[hund], gravhund[e], puddel, mops, beagle, border collie, collie,
    cocker spaniel, spaniel, [fransk] bulldog, chihuahua, terrier, jack russell, rottweiler, boxer, husky, samojed,
    labradoodle, cockapoo, cavalier, bichon [havanais], havaneser, coton, corgi, dalmatiner, whippet, jagthund[e],
    berner sennen, maine coon, ragdoll, norsk skovkat, perser, islandsk hest, shetlandspony, dansk-svensk gårdhund,
    gårdhund, blandingshund, gadehund, førerhund, pomeranian, shih tzu, malteser, schnauzer, dobermann, grand danois,
    newfoundlænder, sheltie, shiba, akita, (engelsk|irsk|gordon) setter, basset, goldendoodle, amstaff, siameser,
    bengal[kat], british shorthair, skovkat, hankat, hunkat, mis, vovse, vædderkanin, nymfeparakit, parakit, kakadue,
    ørkenrotte[r], landskildpadde, leopardgekko, kongepyton, fugleedderkop, axolotl, ged[er], æsel, minigris, ænder,
    dværgvædder, løvehoved, dværghamster, dværgpuddel, bomuldshund, racekat, gårdkat, servicehund, internatkat,
    internathund, broholmer, hønsehund, hyrdehund, bulldogs, staffy, staffordshire, cane corso, leonberger,
    sankt bernhard, vizsla, weimaraner, ridgeback, greyhound, mynde, papillon, pekingeser, lhasa apso, chow chow,
    eurasier, westie, yorkie, yorkshire, cairn, cocker, springer spaniel, kleiner münsterländer, australian shepherd,
    aussie, kelpie, malinois, lagotto, maltipoo, cavapoo, birma, burmeser, abyssinier, sphynx, russian blue,
    norsk fjordhest, fjordhest, knabstrupper, vallak, vagtler, brevduer, dværghøns, degu[er], agame, kamæleon,
    skovkatte, norske skovkatte, gravhundehvalp, labradorhvalp, schæferhvalp, katteunger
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
  # What the task in hand is made of.
  work_things: >
    test(en|ene), mail(en|ene), fil(en|erne), mappen, koden, scriptet, funktionen, metoden, klassen, variablen, buildet,
    fejlen, afsnittet, endpointet, komponenten, knappen, brugeren, brugerne, databasen, serveren, querien,
    forespørgslen, svartiden, loopet, outputtet, inputtet, modulet, pakken, dokumentet, rapporten,
    teksten, sætningen, ordet, linjen, kolonnen, cellen, formlen, arket, slidet, billedet, figuren, læseren, modtageren
  tools: >
    Azure, AWS, GCP, GitLab, Bitbucket, Postgres, MySQL, Android, iPhone, Gmail, Trello, SAP, Salesforce, Excel, Word,
    PowerPoint, Outlook, Teams, Python, Java, JavaScript, TypeScript, React, Vue, Angular, Django, Rust, Go, R, C, SQL,
    Figma, Photoshop, Windows, Linux, Mac, MacBook, Ubuntu, VS Code, Jira, Git, Docker, Kubernetes, Notion, AutoCAD,
    Revit, Matlab, Power BI, Sheets, Docs, WordPress, IT, HR, PR, PyCharm, IntelliJ, Visual Studio, VSCode, Xcode, Vim,
    Neovim, Emacs, Eclipse, Cursor, RStudio, Jupyter, Blender, Unity, Unreal, Godot, Illustrator, InDesign, Lightroom,
    Premiere, Canva, SolidWorks, Inventor, SketchUp, Terraform, Ansible, Jenkins, Node, Next.js, Svelte, Flask, FastAPI,
    Laravel, Rails, Spring, Flutter, Tailwind, Kotlin, Swift, PHP, Ruby, Scala, Bash, PowerShell, LaTeX, Overleaf, SPSS,
    Stata, Tableau, Snowflake, Databricks, MongoDB, SQLite, Redis, Navision, Business Central, Dynamics, e-conomic,
    SharePoint, Confluence, Slack, Obsidian, Shopify, Chromebook, iPad, Chrome, Firefox, Safari, Debian, Fedora,
    Bitwarden, Hetzner, Heroku, Vercel, Netlify, Cloudflare, Numbers, Pages, Access, Google (Sheets|Docs|Drive)
