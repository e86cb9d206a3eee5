language: en
lexicons:
  companies: >
    accenture, adidas, adobe, airbnb, airbus, aldi, amazon [prime], apple [music|tv], argos, asda, asos, astrazeneca,
    at&t, atlassian, audible, bbc, best buy, bmw, boeing, boots, bosch, bp, bt, bunnings, burger king, canva, capgemini,
    chatgpt [plus], chevron, chewy, chick-fil-a, chipotle, cisco, coles, co-op, cognizant, comcast, costa, costco, crunchyroll, currys,
    cvs, decathlon, deliveroo, dell, deloitte, delta, dhl, disney [plus], disney+, dominos, domino's, doordash, dropbox,
    dunkin, duolingo, easyjet, ebay, esso, etsy, exxon, ey, facebook, fedex, flipkart, ford, google, greggs, grubhub,
    gsk, h&m, hbo [max], hcl, headspace, hellofresh, home depot, hp, hulu, ibm, icloud, ikea, infosys, instacart, intel,
    john lewis, just eat, kaiser, kfc, kmart, kpmg, kroger, lego, lidl, linkedin, lowes, lowe's, lyft, m&s, macy's,
    maersk, mcdonald's, mckinsey, meta, microsoft, morrisons, nando's, nestle, netflix, netto, nhs, nike, nintendo,
    nokia, nordvpn, novo nordisk, nvidia, ocado, openai, oracle, paramount [plus], patreon, peacock, peloton, petco,
    pfizer, planet fitness, pret, primark, publix, puregym, pwc, qantas, royal mail, ryanair, safeway, sainsbury's,
    salesforce, samsung, sap, sephora, shell, shopify, siemens, sky, sony, spotify, starbucks, steam, strava, stripe,
    subway, swiggy, taco bell, target, tcs, telstra, tesco, tesla, tim hortons, toyota, trader joe's, uber [eats],
    unilever, ups, usps, verizon, vestas, vodafone, waitrose, walgreens, walmart, wendy's, whole foods, wipro,
    github, gitlab, slack, notion, figma, zoom, rakuten, reliance, tata, capita, serco, ericsson, philips, spacex,
    lockheed [martin], medtronic, chick fil a, wawa, kohl's, nordstrom, dollar general, wetherspoons, jd sports, b&q, wilko,
    halfords, wayfair, venmo, classpass, calm, tidal, deezer, now tv, dazn, espn, nytimes, substack, 1password, grammarly,
    woolworths, woolies, xbox [game pass], youtube [premium], zara, zoho, zomato, [city |county |local ]council, post office, army, navy
  # Lenders and pension providers.
  banks: >
    aegon, affirm, afterpay, aib, ally, american express, amex, anz, australiansuper, aviva, axis, bank of (america|ireland),
    barclaycard, barclays, bmo, bofa, capital one, cba, chase, cibc, citi, citibank, clearpay, commbank, danske bank, dbs,
    discover, empower, fidelity, goldman sachs, halifax, hdfc, hesta, hmrc, hostplus, hsbc, icici, ing, irs, ato, cra,
    jp morgan, jpmorgan, klarna, l&g, legal (and|&) general, lloyds, mastercard, mbna, mohela, monzo, nab, nationwide,
    natwest, navient, navy federal, nelnet, nest, nordea, paypal, pnc, prudential, rbc, rbs, revolut, royal london,
    rocket mortgage, sallie mae, santander, sbi, schwab, scotiabank, scottish widows, sofi, standard life, starling, sun life, synchrony,
    bdo, bpi, nubank, absa, capitec, fnb, nedbank, standard bank, old mutual, kiwibank, asb, bnz, unisuper, td, tiaa, tsb, us bank, usaa, vanguard, virgin money, visa, voya, wells fargo, westpac, zopa
  categories: >
    groceries, grocery, grocerys, food, dining, eating out, restaurant[s], takeaway[s], takeout, coffee, cafe[s], drinks,
    alcohol, snacks, lunch[es], meals, transport, transportation, transit, commute, commuting, travel, fuel, gas, petrol,
    parking, car, auto, vehicle, taxi[s], rideshare, tolls, entertainment, leisure, fun, recreation, streaming, music,
    gaming, games, books, hobby, hobbies, sport[s], fitness, gym, health, healthcare, medical, pharmacy, dental, wellness,
    beauty, personal care, self-care, toiletries, shopping, retail, clothes, clothing, apparel, shoes, electronics, tech,
    software, hardware, household, home, home improvement, housing, furniture, diy, garden, gardening, maintenance,
    repairs, rent, mortgage, utilities, utility, bills, electricity, energy, water, internet, broadband, phone, mobile,
    insurance, tax[es], fees, charity, donation[s], giving, gift[s], education, tuition, school, childcare, daycare,
    kids, baby, pet[s], vet, business, work, office, supplies, expense[s], savings, investment[s], investing, income,
    salary, transfer[s], debt, loan[s], subscriptions, holiday[s], vacation, accommodation, lodging, hotels, flights,
    marketing, advertising, payroll, equipment, tools, materials, feed, stock, inventory, postage, shipping, stationery,
    hosting, training, legal, cosmetics, haircuts, grooming, takeaways, treats, toys, crafts, outdoors, cinema, motoring,
    support, family, remittance[s], savings goal, lessons, tutoring, events, wedding, misc, miscellaneous, other, personal, essentials, delivery, laundry, cleaning, news, nightlife, bars, cash, refund[s]
