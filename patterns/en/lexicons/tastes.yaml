# Foods, animals and pastimes.
language: en
lexicons:
  foods: >
    [pea|wal|hazel|chest|coco|ground|pine ]nut[s], tree nut[s], brazil nut[s], almond[s], cashew[s], pecan[s],
    pistachio[s], macadamia[s], sesame, seeds, quinoa, buckwheat, spelt, flax, sunflower, poppy, fig[s], dates,
    apricot[s], lychee[s], pomegranate, pumpkin, radish, parsley, basil, paprika, turmeric, nutmeg, vanilla, saffron,
    whey, aspartame, colo[u]ring, red dye, octopus, turkey, soy[a], gluten, wheat, barley, rye, oat[s], corn, rice,
    dairy, milk, lactose, casein, cheese, cream, butter, yog[h]urt, egg[s], fish, shellfish, seafood, shrimp[s],
    prawn[s], crab, lobster, oyster[s], mussel[s], clam[s], scallop[s], squid, crustaceans, molluscs, salmon, tuna, cod,
    anchov(y|ies), sardines, meat, beef, pork, lamb, chicken, bacon, ham, steak[s], sausage[s], liver, tofu, mustard,
    celery, lupin, sul(f|ph)ites, msg, yeast, gelatin[e], honey, garlic, onion[s], tomato[es], potato[es], mushroom[s],
    pepper[s], chil[l]i[es], olive[s], pickles, aubergine[s], eggplant, courgette[s], zucchini, carrot[s], broccoli,
    cauliflower, cabbage, sprouts, spinach, kale, beetroot, beets, cucumber[s], asparagus, pea[s], bean[s], lentil[s],
    chickpea[s], legumes, nightshades, avocado[s], vegetables, veggies, fruit[s], apple[s], banana[s], orange[s],
    citrus, lemon[s], kiwi[s], mango[es], pineapple[s], peach[es], pear[s], plum[s], grape[s], grapefruit,
    [water]melon[s], papaya, raisins, cherr(y|ies), [straw|rasp|blue|black]berr(y|ies|ys), coriander, cilantro,
    cinnamon, ginger, mint, cumin, fennel, dill, liquorice, licorice, marzipan, marmite, vegemite, mayo[nnaise],
    ketchup, chocolate, cocoa, sugar, sweets, candy, cake[s], cheesecake, cookies, biscuits, dessert[s], pastries, pie,
    pancakes, ice cream, bread, sourdough, pasta, pizza[s], lasagn(a|e), risotto, noodles, ramen, pho, sushi, dumplings,
    dim sum, curry, curries, biryani, dosa, kimchi, taco[s], burrito[s], burger[s], fries, chips, bbq, barbecue,
    soup[s], salad[s], hummus, falafel, food[s], cuisine, coffee, espresso, latte[s], caffeine, tea, matcha, beer[s],
    ale, ipa[s], wine[s], whisk[e]y, gin, cocktails, alcohol, cider, sauce, gravy, salsa, guacamole, peanut butter, jam,
    toast, bagel[s], croissant[s], doughnut[s], donut[s], waffles, brownies, tiramisu, custard, popcorn, crisps, nachos,
    wings, ribs, brisket, kebab[s], paella, tapas, gnocchi, pesto, samosa[s], paneer, dal, naan, jollof, porridge,
    oatmeal, cereal, smoothie[s], juice, soda, coke, lemonade, kombucha, rum, vodka, champagne, prosecco, okra, leek[s],
    parsnip[s], turnip[s], swede, artichoke[s], capers, rhubarb, offal, duck, veal, venison, mackerel, haddock, trout,
    blue cheese, cheddar, feta, tahini, sorghum, millet, carob, chia, stone fruit, nectarine[s], guava, passion fruit,
    jackfruit, durian, chestnuts, nitrates, sweeteners
  animals: >
    dog[s], pupp(y|ies), pup[s], cat[s], kitten[s], kitty, rabbit[s], bunn(y|ies), hamster[s], guinea pig[s], gerbil[s],
    rat[s], ferret[s], chinchilla[s], hedgehog[s], parrot[s], budgie[s], parakeet[s], cockatiel[s], cockatoo, canary,
    bird[s], chickens, hens, ducks, goat[s], horse[s], pon(y|ies), goldfish, betta [fish], tortoise[s], turtle[s],
    snake[s], ball python, lizard[s], gecko[s], iguana, bearded dragon[s], axolotl[s], tarantula, labrador[s],
    (black|chocolate|yellow) lab, retriever[s], shepherd[s], collie[s], spaniel[s], terrier[s], poodle[s], beagle[s],
    bulldog[s], pug[s], husk(y|ies), dachshund[s], greyhound[s], whippet[s], lurcher, corgi[s], chihuahua[s],
    rottweiler, doberman, boxer, pit[ ]bull, staffy, staffie, cockapoo, cavapoo, cavoodle, groodle,
    (labra|golden)doodle, shih tzu, shiba [inu], schnauzer, pomeranian, great dane, frenchie, jack russell, yorkie,
    mutt, tabby, maine coon, ragdoll, siamese, heeler, kelpie, setter, pointer, dalmatian, mastiff, newfoundland,
    samoyed, malamute, akita, maltese, westie, vizsla, weimaraner, sheepdog, hound, mongrel, moggy, bengal, persian,
    sphynx, macaw, conure, donkey[s], alpaca[s], koi
  pastimes: &pastimes >
    football, soccer, rugby, cricket, tennis, badminton, squash, padel, pickleball, golf, hockey, basketball, baseball,
    volleyball, netball, chess, poker, bridge, darts, snooker, yoga, pilates, crossfit, karate, judo, jiu jitsu, bjj,
    boxing, [rock ]climbing, bouldering, hiking, running, cycling, swimming, surfing, skiing, snowboarding, sailing,
    kayaking, fishing, camping, birdwatching, dancing, salsa, ballet, pottery, knitting, crochet, sewing, woodworking,
    painting, watercolo[u]rs, sketching, fly fishing, photography, gardening, baking, [the ](guitar|piano|violin|drums|
    bass|cello|ukulele|saxophone|flute),
    (board|video) games, d&d, dnd, stamps, coins, vinyl, records, archery, fencing, rowing, lacrosse, softball,
    table tennis, ping pong, triathlon[s], trail running, parkrun, mountain biking, skateboarding, scuba diving, diving,
    snorkel[l]ing, paddleboarding, horse riding, taekwondo, kickboxing, tai chi, zumba, calligraphy, origami,
    embroidery, quilting, cross-stitch, foraging, geocaching, stargazing, mahjong, scrabble, warhammer, banjo, trumpet,
    clarinet, accordion, woodturning, carving, whittling, weaving, scrapbooking, genealogy, beekeeping, homebrewing,
    birding, wild swimming, kitesurfing, canoeing, skating, roller derby, orienteering, metal detecting, cosplay,
    improv, hurling, camogie, gaa, handball, disc golf, curling, bowling, bowls
  teams: >
    arsenal, chelsea, liverpool, everton, spurs, tottenham, man (united|utd|city), manchester (united|city), newcastle,
    aston villa, west ham, leeds united, celtic, rangers, barcelona, real madrid, bayern, juventus, collingwood, the
    (all blacks|springboks|yankees|red sox|dodgers|cubs|mets|lakers|celtics|knicks|warriors|packers|cowboys|eagles|
    steelers|chiefs|bears|patriots|leafs)
  interests:
    - *pastimes
    - >
      music, westerns, watches, antiques, sneakers, memoirs, biographies, sitcoms, soaps, quizzes, trivia, jigsaws,
      jazz, rock, metal, punk, pop, k-pop, kpop, hip hop, hip-hop, rap, techno, classical, opera, blues, folk, reggae,
      country music, concerts, gigs, festivals, musicals, theat(re|er), film[s], movie[s], cinema, tv, shows,
      documentaries, anime, manga, comics, cartoons, drama[s], comed(y|ies), horror, thriller[s], sci-fi, sci fi, scifi,
      science fiction, fantasy, romance, rom[-]coms, mysteries, true crime, fiction, book[s], novel[s], poetry, reading,
      writing, podcasts, history, science, astronomy, space, philosophy, math[s], languages, art, museums, architecture,
      drawing, crafts, lego, puzzles, crossword[s], sudoku, games, gaming, rpgs, sport[s], f1, formula 1, cars,
      motorbikes, motorcycles, trains, bikes, biking, walking, walks, jogging, lifting, weightlifting, gym, working out,
      exercise, cardio, cooking, cook, bake, read, hike, swim, run, dance, paint, draw, sing, singing, travel,
      travel[l]ing, flying, driving, outdoors, beach[es], mountains, plants, flowers, animals, dinosaurs, spiders,
      crowds, small talk, shopping, fashion, karaoke, restaurants, parties, mornings, clubs, pubs, winter, summer,
      autumn, rain, snow, (cold|hot) weather, phone calls, voice notes, meetings, queues, ironing, noise, heights,
      public speaking, paperwork, housework, blue, green, purple, pink, yellow, red
