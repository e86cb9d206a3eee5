# Jobs, projects and tools.
language: en
lexicons:
  # The last word or words of a job title.
  jobs: >
    accountant, actor, actress, actuary, admin, administrator, adviser, advisor, agent, aide, analyst, anaesthetist,
    anesthesiologist, animator, apprentice, archaeologist, architect, archivist, artist, assistant, associate,
    attendant, attorney, auditor, author, baker, banker, barber, barista, barrister, bartender, beautician, biologist,
    bookkeeper, bricklayer, broker, builder, butcher, buyer, cabin crew, captain, caregiver, carer, caretaker,
    carpenter, cashier, ceo, cfo, cto, coo, chef, chemist, childminder, chiropractor, civil servant, cleaner, clerk,
    coach, conductor, consultant, contractor, controller, cook, coordinator, cop, copywriter, counsel[l]or, courier,
    curator, custodian, dancer, dba, decorator, dentist, designer, detective, dev, developer, dietitian, dietician,
    director, dispatcher, dj, doctor, driver, ecologist, economist, editor, educator, electrician, emt, engineer,
    entrepreneur, estimator, executive, farmer, filmmaker, firefighter, fireman, fisherman, fitter, florist, foreman,
    founder, gardener, geologist, gp, groomer, guard, guide, hairdresser, hairstylist, handler, handyman, headteacher,
    historian, housekeeper, hygienist, illustrator, inspector, installer, instructor, intern, interpreter, investigator,
    janitor, jeweller, joiner, journalist, judge, labo[u]rer, landscaper, lawyer, lecturer, librarian, lifeguard,
    linguist, locksmith, machinist, manager, marketer, mathematician, mechanic, medic, midwife, miner, minister,
    musician, nanny, nurse, nutritionist, officer, operator, optician, optometrist,
    (business|shop|product|cafe|restaurant) owner, painter, paralegal, paramedic, pastor, p(a|)ediatrician, pharmacist,
    photographer, physician, physicist, physio, physiotherapist, pilot, planner, plasterer, plumber, policeman, porter,
    postdoc, postman, postie, practitioner, priest, principal, producer, professor, programmer, psychiatrist,
    psychologist, radiographer, radiologist, ranger, realtor, receptionist, recruiter, rep, reporter, representative,
    researcher, rn, roofer, sailor, salesman, salesperson, scaffolder, scientist, scrum master, secretary, server,
    singer, soldier, solicitor, sparky, specialist, sre, statistician, strategist, stylist, supervisor, surgeon,
    surveyor, sysadmin, tailor, teacher, (team|tech) lead, tech, technician, technologist, teller, tester, therapist,
    trader, trainer, translator, trucker, tutor, underwriter, vet, veterinarian, videographer, waiter, waitress, welder,
    worker, writer, pathologist, cardiologist, dermatologist, farrier, beekeeper, blacksmith, brewer, glazier, tiler,
    upholsterer, seamstress, shepherd, vicar, chaplain, rabbi, imam, doula, sonographer, phlebotomist, podiatrist,
    osteopath, audiologist, oncologist, neurologist, orthodontist, notary, conveyancer, appraiser, adjuster, concierge,
    sommelier, stewardess, steward, lineman, millwright, boilermaker, tradie, chippy, cabbie, chauffeur, shopkeeper,
    grocer, fishmonger, rancher, forester, arborist, potter, sculptor, composer, novelist, publisher, publicist,
    fundraiser, organi(s|z)er, registrar, ta, cna, lpn, pa, devops, marine, sergeant, diplomat, crew member,
    team member, staff member, bookseller, bouncer, busker, caterer, choreographer, cinematographer, coder, comedian,
    croupier, deckhand, dog walker, draughtsman, dressmaker, embalmer, endocrinologist, epidemiologist, examiner,
    facilitator, fabricator, forecaster, geneticist, goldsmith, greenkeeper, gyn(a|)ecologist, haulier, headmaster,
    headmistress, herbalist, horticulturist, hostess, hydrologist, influencer, innkeeper, ironworker, landlady,
    lobbyist, luthier, magistrate, maid, mailman, mail carrier, maker, mason, masseuse, mediator, merchandiser,
    meteorologist, microbiologist, mortician, navigator, negotiator, neuroscientist, obstetrician, operative,
    ophthalmologist, orderly, packer, picker, pipefitter, playwright, poet, politician, presenter, proofreader,
    prosecutor, publican, repairman, restaurateur, rigger, saleswoman, screenwriter, sheriff, signaller, sociologist,
    stockbroker, stonemason, streamer, tattooist, taxidermist, toolmaker, trainee, transcriptionist, typist, undertaker,
    urologist, usher, valet, valuer, warden, watchmaker, winemaker, woodworker, youtuber, zookeeper, zoologist, au pair,
    an(a|)esthetist, esthetician, hca, swe, vp, oceanographer, cartographer, astronomer, botanist, anthropologist,
    constable, lieutenant, corporal, airman, drummer, guitarist, pianist, violinist, cellist, bassist, dinner lady,
    lollipop lady, binman
  job_fields: >
    it, tech, finance, banking, insurance, marketing, sales, retail, hospitality, construction, healthcare, education,
    hr, accounting, logistics, publishing, advertising, consulting, recruitment, real estate,
    customer (service|support), law, social care, childcare, manufacturing, cybersecurity, data science, nursing,
    pharma, journalism, pr, procurement
  projects: >
    app, application, website, site, web app, game, novel, book, memoir, screenplay, thesis, dissertation, phd, podcast,
    startup, business, platform, tool, library, framework, bot, chatbot, extension, plugin, api, dashboard, tracker,
    system, service, saas, marketplace, compiler, engine, cli, album, ep, film, documentary, course, blog, newsletter,
    portfolio, project, migration, redesign, rewrite, renovation, pipeline, model, prototype, mvp, store, shop,
    cookbook, comic, collection, paper, proposal, shed, house, cabin, deck, kitchen, boat, quilt, robot, rpg, roguelike,
    platformer, backend, frontend, product, campaign, series, channel, greenhouse, treehouse, simulator, planner, clone,
    history, biography, anthology, zine, mod, scraper, archive, family tree, curriculum, exhibition, mural, musical,
    play, manuscript, trilogy, sequel, pergola, patio, bookshelf, canoe, camper, van, synth, keyboard, station, garden,
    drone, computer, pc
  tools: >
    python, java, javascript, typescript, rust, golang, react, vue, angular, svelte, node, django, rails, postgres[ql],
    mysql, sqlite, mongo[db], redis, docker, kubernetes, linux, ubuntu, windows, mac[os], android, ios, iphone, aws,
    azure, gcp, git, jira, excel, word, outlook, gmail, obsidian, vim, neovim,
    emacs, vs code, vscode, chrome, firefox, safari, teams, terraform, tailwind, kotlin, swift, php, sql, html,
    css, json, xml, yaml, sheets, photoshop, pnpm, npm, vite, webpack, pytest, jest
  # Companies that one more often works in, or moves to, as a program.
  software_brands: >
    salesforce, sap, oracle, figma, notion, slack, zoom, canva, github, gitlab, shopify, stripe, adobe, dropbox, xero,
    quickbooks, hubspot, airtable, trello, asana, tableau, wordpress, workday, zendesk, google (docs|drive|calendar),
    settings, autocad, blender, unity, vercel, heroku, firebase, supabase, snowflake, databricks
  # What makes an aim a task at the desk.
  desk_things: >
    endpoint[s], api, function[s], method[s], rows, column[s], table[s], file[s], folder[s], logic, script[s], query,
    queries, branch, repo, results, helper, variable[s], module[s], component[s], config, database, server[s],
    cache, container[s], pipeline, dataset, schema, bug[s], feature[s], flag[s], commit[s], pr, slide[s], spreadsheet,
    paragraph, sentence, button[s], latency
  acronyms: >
    api, cpu, gpu, ram, url, http[s], rest, sdk, cli, ide, orm, tcp, dns, ssl, tls, jwt, llm, nlp, pdf, csv, usa, nasa,
    nato, fbi, cia, asap, fyi, eta, diy, faq, ceo, cfo, roi, kpi, apr, apy, etf, ira, isa, vat, gdp, fire, adhd, dna,
    bmi, lol, brb, tbh, imo, idk, btw, todo, null, true, false, utc, gmt, est, pst, usd, eur, gbp, wfh, pto, mvp, crud,
    usb, hdmi,covid, iso, sku, roth, vti, voo, spy, qqq, cve, rfc, lgtm, jfk, lax, lhr, eod, ooo, tldr, afaik, iirc,
    rsvp, dob, emi, paye, hsa, fsa, ltv, ytd,  ssd, 401k, 403b, aapl, tsla, nvda, goog, btc, eth, nyse
