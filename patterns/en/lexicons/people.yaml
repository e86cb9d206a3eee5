# Relations and names.
language: en
lexicons:
  relations:
    mother: mother, mum, mom, mam, mama, mummy, mommy, ma, amma
    father: father, dad, daddy, papa, appa
    sister: sister, sis, twin sister
    brother: brother, bro, twin brother
    wife: wife, wifey, missus
    husband: husband, hubby
    partner: partner, spouse, other half
    fiance: fiance[e], fiancé[e]
    girlfriend: girlfriend, gf
    boyfriend: boyfriend, bf
    ex: ex, ex-wife, ex-husband, ex wife, ex husband
    son: son, boy, lad
    daughter: daughter, girl
    child: kid, child, toddler, baby, youngest, eldest, oldest
    grandmother: grandmother, grandma, granny, gran, nan, nana, nanna
    grandfather: grandfather, grandpa, grandad, granddad, gramps
    grandson: grandson
    granddaughter: granddaughter
    aunt: aunt, auntie, aunty
    uncle: uncle
    cousin: cousin
    niece: niece, neice
    nephew: nephew
    friend: friend, freind, best friend, mate, best mate, buddy, pal, bestie, bff
    colleague: colleague, collegue, coworker, co-worker, workmate, teammate
    boss: boss, manager, line manager, supervisor, team lead
    neighbour: neighbour, neighbor, next-door neighbo[u]r
    roommate: roommate, roomate, roomie, flatmate, housemate
    mother_in_law: mother-in-law, mother in law, mil
    father_in_law: father-in-law, father in law
    sister_in_law: sister-in-law, sister in law
    brother_in_law: brother-in-law, brother in law
    son_in_law: son-in-law, son in law
    daughter_in_law: daughter-in-law, daughter in law
    stepmother: step(mother|mum|mom)
    stepfather: step(father|dad)
    stepson: stepson
    stepdaughter: stepdaughter
    stepsister: stepsister, half-sister
    stepbrother: stepbrother, half-brother
    godson: godson
    goddaughter: goddaughter
    godmother: godmother
    parents: parents, folks
    grandparents: grandparents
    in_laws: in-laws
    landlord: landlord, landlady
    business_partner: business partner, cofounder, co-founder
    classmate: classmate
    mentor: mentor
    assistant: assistant
  first_names: >
    aaron, abby, abdul, abigail, adam, aditi, aditya, adrian, ahmad, ahmed, aidan, aiden, aisha, aisling, akira, alan,
    albert, alex, alexander, alexandra, alfie, ali, alice, alicia, alison, allison, amanda, amara, amelia, amina, amir,
    amit, amy, ana, ananya, anders, andre, andrea, andrew, andy, angela, anil, anita, anjali, ann, anna, anne, annie,
    anthony, antonio, aoife, archie, arjun, arthur, arun, asha, ashley, astrid, ava, ayesha, barbara, barry, bea, becky,
    bella, ben, benjamin, beth, bethany, betty, bianca, bilal, brad, brandon, brenda, brendan, brian, bridget, bruce,
    bruno, caitlin, caleb, callum, cameron, camila, cara, carl, carla, carlos, carmen, carol, caroline, catherine,
    cathy, charles, charlie, charlotte, chen, cheryl, chidi, chloe, chris, christina, christine, christopher, ciara,
    cindy, claire, clara, clare, claudia, colin, connor, conor, craig, dan, dana, dani, daniel, daniela, danielle,
    danny, darren, dave, david, debbie, deborah, declan, deepa, deepak, denise, dennis, derek, dev, diana, diane, diego,
    dina, divya, dmitri, dominic, donna, doris, dorothy, doug, duncan, dylan, eddie, edward, eileen, elaine, eleanor,
    elena, eli, elijah, elizabeth, ella, ellen, ellie, elliot, elsa, emeka, emil, emily, emma, eric, erica, erik, erin,
    esther, ethan, eva, evan, evelyn, evie, ezra, farah, fatima, felix, fernando, finn, fiona, frances, francesca, fred,
    freddie, freja, freya, gabe, gabriel, gabriela, gareth, gary, gavin, gemma, geoff, george, gina, giulia, gloria,
    gordon, graham, greg, gwen, hamza, hana, hannah, hans, harold, harriet, harry, hassan, hayley, heidi, helen, henry,
    hiro, hugh, hugo, ian, ibrahim, imogen, imran, ines, ingrid, irene, isaac, isabel, isabella, isla, ivan, jackie,
    jacob, jake, jamal, james, jamie, jane, janet, janice, jasmine, jason, javier, jay, jean, jeff, jen, jenna,
    jennifer, jenny, jeremy, jerry, jess, jesse, jessica, jill, jim, jimmy, jin, jo, joan, joanna, joanne, joe, joel,
    john, johnny, jon, jonas, jonathan, jorge, jose, joseph, josh, joshua, josie, joyce, juan, judith, judy, julia,
    julian, julie, justin, kai, karen, karim, karl, karthik, kate, katherine, kathy, katie, kavya, kayla, keisha, keith,
    kelly, ken, kenji, kevin, khalid, kieran, kim, kiran, kirsty, kofi, kristen, kwame, kyle, lakshmi, lara, larry,
    lars, laura, lauren, layla, leah, lee, leila, lena, leo, leon, lewis, liam, lila, lina, linda, lindsay, lisa, liz,
    lizzie, logan, lola, lorraine, louis, louise, luca, lucas, lucia, lucy, luis, luke, lydia, lynn, maddie, madison,
    maeve, maggie, malik, mandy, marco, marcus, margaret, maria, marie, mario, marta, martha, martin, mary, mason,
    mateo, matt, matteo, matthew, maureen, maya, meera, meg, megan, mei, mel, melanie, melissa, mia, michael, michelle,
    mick, miguel, mike, mila, millie, mina, minji, miriam, mohamed, mohammed, molly, monica, muhammad, nadia, nancy,
    naomi, natalia, natalie, natasha, nate, nathan, neha, neil, ngozi, niamh, nico, nicola, nicole, nigel, nikhil, nina,
    noah, noor, nora, olga, oliver, olivia, ollie, omar, oscar, owen, pablo, pam, paolo, patricia, patrick, paul, paula,
    pedro, pete, peter, phil, philip, phoebe, pierre, pooja, priya, rachel, rafael, rahul, raj, rajesh, ravi, rebecca,
    rhys, ricardo, richard, rick, riley, rita, robert, roberto, roger, rohan, ron, rory, rosa, rosie, ross, roy, ruth,
    ryan, sally, sam, samantha, samir, samira, samuel, sana, sandra, sanjay, sara, sarah, sasha, scott, sean, sebastian,
    seth, shane, shannon, sharon, shaun, sheila, simon, simone, siobhan, sneha, sofia, sonia, sophia, sophie, stacey,
    stan, stefan, stella, steph, stephanie, stephen, steve, steven, stuart, sunil, sunita, susan, susie, sven, tamara,
    tanya, tara, tariq, tasha, ted, teresa, terry, tess, tessa, theo, thomas, tiffany, tim, tina, toby, todd, tom,
    tomas, tommy, tony, tracy, travis, trevor, tunde, tyler, valerie, vanessa, vera, vicky, victor, vijay, vikram,
    vincent, walter, wayne, wei, wendy, william, xavier, yara, yasmin, yuki, yusuf, yvonne, abel, ada, agnes, alana,
    alba, alejandro, alfred, alina, alma, alyssa, amar, angus, anika, anya, ari, asher, aya, beatrice, bev, blake, bree,
    brett, bronwyn, brooke, bryan, cal, carrie, cassie, cecilia, celia, chad, cian, cleo, cody, cole, cora, courtney,
    damian, darius, dara, desmond, eamon, edith, edna, elias, elise, eliza, emilia, enzo, esme, ewan, fergus, flora,
    florence, fran, gail, gerald, gideon, glenn, greta, gus, harper, hattie, hector, helena, idris, ilse, imani, iona,
    irina, isaiah, ishaan, jada, jared, jasper, jonah, jude, kat, katya, keira, kenny, kit, lachlan, leonard, leslie,
    lotte, louisa, luisa, mabel, mae, magda, malcolm, mara, margot, marina, marisol, marjorie, matilda, maud, micah,
    mira, moira, mona, murray, nell, nia, nikos, noel, norman, oisin, orla, otis, otto, paige, petra, pia, pippa, quinn,
    rahim, ralph, raquel, reuben, rhea, rhiannon, rina, rohit, ronan, rowan, rufus, rupert, russell, sadie, saoirse,
    selin, sergio, shirley, sienna, sinead, soren, sylvia, talia, thabo, thea, tobias, una, uma, veronica, viktor,
    vivian, wanda, wes, xander, yasmine, yousef, zeke, zac, zach, zainab, zak, zara, zoe, hamish, theodore, noreen,
    rafi, beatrix, alistair, alastair, angelo, annabel, ansel, arlo, audrey, barney, benny, bernard, bernadette, bonnie,
    bradley, brianna, caspar, cedric, chiara, clive, colette, colm, cormac, cyrus, daphne, darcy, deirdre, delia,
    dermot, dexter, dora, douglas, edgar, edwin, eloise, elsie, elspeth, emmett, enid, eoin, ernest, eugene, fabian,
    farid, felicity, fraser, frederick, gabby, geoffrey, georgie, geraldine, gillian, gladys, guillermo, harvey, hilary,
    howard, igor, ivor, jacqueline, jeremiah, joaquin, jody, josephine, juliet, kathleen, kendra, kerry, kirsten, kurt,
    laurence, lawrence, leonie, lillian, lionel, lorna, lucinda, madeleine, manuel, marcel, marian, marion, marlon,
    marvin, maurice, mavis, maxine, meredith, mitch, morag, muriel, nadine, nasir, nicholas, nikolai, nuala, odette,
    padraig, pauline, penelope, percy, philippa, phyllis, priscilla, ramon, randall, raymond, regina, renee, rodney,
    roisin, roland, ronald, rosalind, roxanne, sabine, sabrina, salma, serena, seamus, sid, silas, solomon, suresh,
    suzanne, tabitha, terence, timothy, tristan, ursula, vince, vinod, wilfred, winnie, winston, wyatt, yolanda,
    zachary, zoya, abdullah, abena, ade, adebayo, adeola, aditya, afua, ailsa, akash, akua, alessandro, amal, amani,
    amaya, anand, aneta, anika, ankit, anton, anu, aoibhe, arash, armando, asif, ayo, ayumi, babak, bart, bashir, beata,
    bettina, bjorn, bogdan, bongani, brigid, callie, carys, cathal, cerys, chinedu, chioma, ciaran, clodagh, consuelo,
    dafydd, daisuke, dante, darnell, darragh, deshawn, dilys, dinesh, dolores, donal, dorota, dwayne, efua, eilidh,
    eleni, elin, eshe, esperanza, estelle, eun, faisal, farhan, femi, ffion, fintan, folake, funke, funmi, ganesh,
    gaurav, gaz, gethin, giorgos, giovanni, grainne, gunnar, gustavo, hafsa, hakim, halima, harpreet, haruto, henrik,
    hilda, huw, ifeoma, ignacio, ilya, imelda, indira, inez, irfan, ismail, jacinta, jaden, jayden, jaz, jiho, joao,
    jolene, jurgen, kamal, karin, kasia, kavita, keiko, kemi, khadija, klaus, krishna, kwabena, latisha, latoya,
    leandro, lerato, lev, lindiwe, lorcan, lupe, magnus, mahesh, mairead, malia, manoj, marek, marguerite, mariam,
    maryam, mehmet, meena, mikkel, mustafa, naledi, nam, nandini, naveen, nikita, nisha, nkechi, nnamdi, nomsa, obi,
    olu, oona, padma, pawel, piotr, pradeep, prakash, pranav, preeti, radha, ramesh, rania, rashid, reza, riya, rosalie,
    ruben, sadia, sandeep, seun, shazia, shreya, sian, sipho, svetlana, tadhg, takeshi, tamsin, tatiana, temi, tendai,
    thandi, tiago, tomasz, tyrone, usha, usman, valentina, varun, venkat, wanjiru, wendell, wiremu, xiomara, yan,
    yetunde, yosef, zanele, zeynep, zofia, zuri
  # Names only when capitalised.
  wordlike_names: >
    amber, bill, bob, daisy, dawn, dean, drew, eve, faith, frank, grace, hazel, heather, holly, iris, ivy, jack, jade,
    jordan, joy, lily, mark, max, miles, nick, pat, penny, poppy, ray, rob, robin, rose, ruby, sue, taylor, violet,
    willow
  pet_names: >
    bella, luna, max, milo, charlie, coco, daisy, buddy, oreo, simba, nala, loki, rex, rocky, teddy, pepper, biscuit,
    mochi, miso, pickle[s], ziggy, bailey, molly, poppy, waffles, peanut, ginger, olive, toby, felix, oscar, willow,
    bruno
  public_figures: >
    taylor swift, beyonc(e|é), rihanna, adele, drake, madonna, oprah [winfrey], elon [musk], musk, jeff bezos, bezos,
    bill gates, steve jobs, tim cook, mark zuckerberg, zuckerberg, sam altman, sundar pichai, satya nadella,
    jensen huang, warren buffett, richard branson, linus torvalds, guido van rossum, [barack |michelle ]obama,
    [donald ]trump, [joe ]biden, kamala harris, (hillary|bill) clinton, bernie sanders, [vladimir ]putin,
    [emmanuel ]macron, angela merkel, boris johnson, keir starmer, rishi sunak, justin trudeau, [narendra ]modi,
    jacinda ardern, meghan markle, kate middleton, [lionel |leo ]messi, [cristiano ]ronaldo, david beckham, harry kane,
    lebron [james], michael jordan, (serena|venus|robbie) williams, roger federer, [rafael ]nadal, [novak ]djokovic,
    lewis hamilton, max verstappen, tiger woods, tom brady, usain bolt, simone biles, virat kohli,
    tom (hanks|cruise|holland|hardy), brad pitt, leonardo dicaprio, angelina jolie, jennifer (aniston|lopez|lawrence),
    meryl streep, keanu reeves, johnny depp, george clooney, will smith, emma (watson|stone), ryan (reynolds|gosling),
    chris (hemsworth|evans|pratt|martin), dwayne johnson, natalie portman, joaquin phoenix, scarlett johansson,
    margot robbie, zendaya, hugh jackman, nicole kidman, gwyneth paltrow, kim kardashian, kanye [west], kylie jenner,
    lady gaga, ariana grande, billie eilish, ed sheeran, harry styles, justin bieber, selena gomez, miley cyrus,
    dua lipa, katy perry, britney spears, dolly parton, paul mccartney, john lennon, elton john, mick jagger, bob dylan,
    michael jackson, elvis, eminem, shakira, nick jonas, gordon ramsay, jamie oliver, david attenborough,
    greta thunberg, joe rogan, dave ramsey, martin lewis, mrbeast, trevor noah, john (oliver|legend|cena),
    jimmy (fallon|kimmel|carr), james corden, graham norton, ricky gervais, kevin hart, daniel (craig|radcliffe),
    idris elba, morgan freeman, samuel jackson, denzel washington, robert (downey|de niro), matt damon, ben affleck,
    julia roberts, sandra bullock, anne hathaway, kate (winslet|moss|bush), helen mirren, judi dench, bruno mars,
    olivia (rodrigo|colman), pedro pascal, harrison ford, david bowie, freddie mercury, bruce springsteen, celine dion,
    andy murray, mo salah, [kylian ]mbappe, [erling ]haaland, stephen curry, travis kelce, sachin tendulkar,
    shah rukh khan, jackie chan, paul graham, larry (page|ellison), mark (cuban|carney), anthony albanese, nigel farage,
    pope francis, stephen (king|hawking|fry), jk rowling, jane austen, [william ]shakespeare, [albert ]einstein,
    isaac newton, marie curie, charles (darwin|dickens), napoleon, mozart, picasso, gandhi, nelson mandela,
    abraham lincoln, winston churchill, harry potter, hermione, sherlock [holmes], james bond, homer [simpson],
    peter (parker|pan), bruce wayne, clark kent, tony stark, batman, superman, spider-man, spiderman, frodo, gandalf,
    santa [claus], garfield, pikachu, super mario, luigi, sonic, yoda, darth vader, mickey [mouse], snoopy, scooby,
    popeye, dracula, dumbledore, naruto, goku, barbie, bilbo, katniss, gatsby, odysseus, zeus, thor, hulk, peppa, bluey,
    elmo, tarzan, cinderella, spongebob, shrek, winnie, paddington, romeo, juliet, hamlet, jesus, john doe, jane doe,
    alexa, siri, claude, chatgpt, elizabeth bennet, (lisa|bart|homer|marge) simpson, steve wozniak, luke skywalker,
    walter white, michael scott, jon snow, john wick, jack sparrow, mary poppins, peter (pan|rabbit|griffin),
    oliver twist, jane eyre, bridget jones, ron weasley, hannah montana, indiana jones, hercule poirot, miss marple,
    anna karenina, tom (sawyer|holland|hardy|hiddleston), charlie (brown|chaplin), harry (styles|kane|truman),
    paul (mccartney|rudd|graham), john (lennon|cena|legend), david (bowie|beckham|attenborough|cameron),
    bruce (springsteen|willis|lee), michael (jackson|phelps|caine), justin (bieber|trudeau|timberlake),
    bob (dylan|marley), kylie (jenner|minogue), jennifer (aniston|lawrence|lopez), leonardo (dicaprio|da vinci),
    emma (stone|thompson), hugh (jackman|grant), chris (hemsworth|evans|pratt), nigella lawson, martha stewart,
    jordan peterson, stephen (king|fry|hawking), agatha christie, charles (dickens|darwin),
    george (orwell|washington|bush|lucas), ernest hemingway, virginia woolf, mark twain, margaret (atwood|thatcher),
    alan turing, ada lovelace, nikola tesla, hillary clinton, bill clinton, emmanuel macron, narendra modi,
    vladimir putin, rafael nadal, novak djokovic, serena williams, patrick mahomes, sergey brin, jack (ma|dorsey),
    peter thiel, charlie munger, jamie dimon, lisa su, sheryl sandberg, brian chesky
