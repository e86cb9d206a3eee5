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
    twin: twin
    niece: niece, neice
    nephew: nephew
    friend: >-
      (school|uni|college|childhood|family) friend, friend, freind, best friend, mate, best mate, buddy, pal, bestie,
      bff
    colleague: colleague, collegue, coworker, co-worker, workmate, teammate
    boss: boss, manager, line manager, supervisor, team lead
    neighbour: neighbour, neighbor, next-door neighbo[u]r
    roommate: (college|uni) (roommate|flatmate|housemate), roommate, roomate, roomie, flatmate, housemate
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
    aaron, abby, abdul, abdullah, abel, abena, abigail, ada, adam, ade, adebayo, adeola, aditi, aditya, adrian, afua,
    agnes, ahmad, ahmed, aidan, aiden, ailsa, aisha, aisling, akash, akira, akua, alan, alana, alastair, alba, albert,
    alejandro, alessandro, alex, alexander, alexandra, alfie, alfred, ali, alice, alicia, alina, alison, alistair,
    allison, alma, alyssa, amal, amanda, amani, amar, amara, amaya, amelia, amina, amir, amit, amy, ana, anand, ananya,
    anders, andre, andrea, andrew, andy, aneta, angela, angelo, angus, anika, anil, anita, anjali, ankit, ann, anna,
    annabel, anne, annie, ansel, anthony, anton, antonio, anu, anya, aoibhe, aoife, arash, archie, ari, arjun, arlo,
    armando, arthur, arun, asha, asher, ashley, asif, astrid, audrey, ava, aya, ayesha, ayo, ayumi, babak, barbara,
    barney, barry, bart, bashir, bea, beata, beatrice, beatrix, becky, bella, ben, benjamin, benny, bernadette, bernard,
    beth, bethany, bettina, betty, bev, bianca, bilal, bjorn, blake, bogdan, bongani, bonnie, brad, bradley, brandon,
    bree, brenda, brendan, brett, brian, brianna, bridget, brigid, bronwyn, brooke, bruce, bruno, bryan, caitlin, cal,
    caleb, callie, callum, cameron, camila, cara, carl, carla, carlos, carmen, carol, caroline, carrie, carys, caspar,
    cassie, cathal, catherine, cathy, cecilia, cedric, celia, cerys, chad, charles, charlie, charlotte, chen, cheryl,
    chiara, chidi, chinedu, chioma, chloe, chris, christina, christine, christopher, cian, ciara, ciaran, cindy, claire,
    clara, clare, claudia, cleo, clive, clodagh, cody, cole, colette, colin, colm, connor, conor, consuelo, cora,
    cormac, courtney, craig, cyrus, dafydd, daisuke, damian, dan, dana, dani, daniel, daniela, danielle, danny, dante,
    daphne, dara, darcy, darius, darnell, darragh, darren, dave, david, debbie, deborah, declan, deepa, deepak, deirdre,
    delia, denise, dennis, derek, dermot, deshawn, desmond, dev, dexter, diana, diane, diego, dilys, dina, dinesh,
    divya, dmitri, dolores, dominic, donal, donna, dora, doris, dorota, dorothy, doug, douglas, duncan, dwayne, dylan,
    eamon, eddie, edgar, edith, edna, edward, edwin, efua, eileen, eilidh, elaine, eleanor, elena, eleni, eli, elias,
    elijah, elin, elise, eliza, elizabeth, ella, ellen, ellie, elliot, eloise, elsa, elsie, elspeth, emeka, emil,
    emilia, emily, emma, emmett, enid, enzo, eoin, eric, erica, erik, erin, ernest, eshe, esme, esperanza, estelle,
    esther, ethan, eugene, eun, eva, evan, evelyn, evie, ewan, ezra, fabian, faisal, farah, farhan, farid, fatima,
    felicity, felix, femi, fergus, fernando, ffion, finn, fintan, fiona, flora, florence, folake, fran, frances,
    francesca, fraser, fred, freddie, frederick, freja, freya, funke, funmi, gabby, gabe, gabriel, gabriela, gail,
    ganesh, gareth, gary, gaurav, gavin, gaz, gemma, geoff, geoffrey, george, georgie, gerald, geraldine, gethin,
    gideon, gillian, gina, giorgos, giovanni, giulia, gladys, glenn, gloria, gordon, graham, grainne, greg, greta,
    guillermo, gunnar, gus, gustavo, gwen, hafsa, hakim, halima, hamish, hamza, hana, hannah, hans, harold, harper,
    harpreet, harriet, harry, haruto, harvey, hassan, hattie, hayley, hector, heidi, helen, helena, henrik, henry,
    hilary, hilda, hiro, howard, hugh, hugo, huw, ian, ibrahim, idris, ifeoma, ignacio, igor, ilse, ilya, imani, imelda,
    imogen, imran, indira, ines, inez, ingrid, iona, irene, irfan, irina, isaac, isabel, isabella, isaiah, ishaan, isla,
    ismail, ivan, ivor, jacinta, jackie, jacob, jacqueline, jada, jaden, jake, jamal, james, jamie, jane, janet, janice,
    jared, jasmine, jason, jasper, javier, jay, jayden, jaz, jean, jeff, jen, jenna, jennifer, jenny, jeremiah, jeremy,
    jerry, jess, jesse, jessica, jiho, jill, jim, jimmy, jin, jo, joan, joanna, joanne, joao, joaquin, jody, joe, joel,
    john, johnny, jolene, jon, jonah, jonas, jonathan, jorge, jose, joseph, josephine, josh, joshua, josie, joyce, juan,
    jude, judith, judy, julia, julian, julie, juliet, jurgen, justin, kai, kamal, karen, karim, karin, karl, karthik,
    kasia, kat, kate, katherine, kathleen, kathy, katie, katya, kavita, kavya, kayla, keiko, keira, keisha, keith,
    kelly, kemi, ken, kendra, kenji, kenny, kerry, kevin, khadija, khalid, kieran, kim, kiran, kirsten, kirsty, kit,
    klaus, kofi, krishna, kristen, kurt, kwabena, kwame, kyle, lachlan, lakshmi, lara, larry, lars, latisha, latoya,
    laura, lauren, laurence, lawrence, layla, leah, leandro, lee, leila, lena, leo, leon, leonard, leonie, lerato,
    leslie, lev, lewis, liam, lila, lillian, lina, linda, lindiwe, lindsay, lionel, lisa, liz, lizzie, logan, lola,
    lorcan, lorna, lorraine, lotte, louis, louisa, louise, luca, lucas, lucia, lucinda, lucy, luis, luisa, luke, lupe,
    lydia, lynn, mabel, maddie, madeleine, madison, mae, maeve, magda, maggie, magnus, mahesh, mairead, malcolm, malia,
    malik, mandy, manoj, manuel, mara, marcel, marco, marcus, marek, margaret, margot, marguerite, maria, mariam,
    marian, marie, marina, mario, marion, marisol, marjorie, marlon, marta, martha, martin, marvin, mary, maryam, mason,
    mateo, matilda, matt, matteo, matthew, maud, maureen, maurice, mavis, maxine, maya, meena, meera, meg, megan,
    mehmet, mei, mel, melanie, melissa, meredith, mia, micah, michael, michelle, mick, miguel, mike, mikkel, mila,
    millie, mina, minji, mira, miriam, mitch, mohamed, mohammed, moira, molly, mona, monica, morag, muhammad, muriel,
    murray, mustafa, nadia, nadine, naledi, nam, nancy, nandini, naomi, nasir, natalia, natalie, natasha, nate, nathan,
    naveen, neha, neil, nell, ngozi, nia, niamh, nicholas, nico, nicola, nicole, nigel, nikhil, nikita, nikolai, nikos,
    nina, nisha, nkechi, nnamdi, noah, noel, nomsa, noor, nora, noreen, norman, nuala, obi, odette, oisin, olga, oliver,
    olivia, ollie, olu, omar, oona, orla, oscar, otis, otto, owen, pablo, padma, padraig, paige, pam, paolo, patricia,
    patrick, paul, paula, pauline, pawel, pedro, penelope, percy, pete, peter, petra, phil, philip, philippa, phoebe,
    phyllis, pia, pierre, piotr, pippa, pooja, pradeep, prakash, pranav, preeti, priscilla, priya, quinn, rachel, radha,
    rafael, rafi, rahim, rahul, raj, rajesh, ralph, ramesh, ramon, randall, rania, raquel, rashid, ravi, raymond,
    rebecca, regina, renee, reuben, reza, rhea, rhiannon, rhys, ricardo, richard, rick, riley, rina, rita, riya, robert,
    roberto, rodney, roger, rohan, rohit, roisin, roland, ron, ronald, ronan, rory, rosa, rosalie, rosalind, rosie,
    ross, rowan, roxanne, roy, ruben, rufus, rupert, russell, ruth, ryan, sabine, sabrina, sadia, sadie, sally, salma,
    sam, samantha, samir, samira, samuel, sana, sandeep, sandra, sanjay, saoirse, sara, sarah, sasha, scott, seamus,
    sean, sebastian, selin, serena, sergio, seth, seun, shane, shannon, sharon, shaun, shazia, sheila, shirley, shreya,
    sian, sid, sienna, silas, simon, simone, sinead, siobhan, sipho, sneha, sofia, solomon, sonia, sophia, sophie,
    soren, stacey, stan, stefan, stella, steph, stephanie, stephen, steve, steven, stuart, sunil, sunita, suresh, susan,
    susie, suzanne, sven, svetlana, sylvia, tabitha, tadhg, takeshi, talia, tamara, tamsin, tanya, tara, tariq, tasha,
    tatiana, ted, temi, tendai, terence, teresa, terry, tess, tessa, thabo, thandi, thea, theo, theodore, thomas, tiago,
    tiffany, tim, timothy, tina, tobias, toby, todd, tom, tomas, tomasz, tommy, tony, tracy, travis, trevor, tristan,
    tunde, tyler, tyrone, uma, una, ursula, usha, usman, valentina, valerie, vanessa, varun, venkat, vera, veronica,
    vicky, victor, vijay, vikram, viktor, vince, vincent, vinod, vivian, walter, wanda, wanjiru, wayne, wei, wendell,
    wendy, wes, wilfred, william, winnie, winston, wiremu, wyatt, xander, xavier, xiomara, yan, yara, yasmin, yasmine,
    yetunde, yolanda, yosef, yousef, yuki, yusuf, yvonne, zac, zach, zachary, zainab, zak, zanele, zara, zeke, zeynep,
    zoe, zofia, zoya, zuri
  # Names only when capitalised.
  wordlike_names: >
    amber, teddy, sunny, bill, bob, daisy, dawn, dean, drew, eve, faith, frank, grace, hazel, heather, holly, iris, ivy,
    jack, jade, jordan, joy, lily, mark, max, miles, nick, pat, penny, poppy, ray, rob, robin, rose, ruby, sue, taylor,
    violet, willow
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
    alexa, siri, claude, chatgpt, elizabeth bennet, lisa simpson, bart simpson, marge simpson, steve wozniak,
    luke skywalker, walter white, michael scott, jon snow, john wick, jack sparrow, mary poppins, peter rabbit,
    peter griffin, oliver twist, jane eyre, bridget jones, ron weasley, hannah montana, indiana jones, hercule poirot,
    miss marple, anna karenina, tom sawyer, tom hiddleston, charlie (brown|chaplin), harry truman, paul rudd,
    david cameron, bruce willis, bruce lee, michael phelps, michael caine, justin timberlake, bob marley, kylie minogue,
    leonardo da vinci, emma thompson, hugh grant, nigella lawson, martha stewart, jordan peterson, agatha christie,
    george (orwell|washington|bush|lucas), ernest hemingway, virginia woolf, mark twain, margaret (atwood|thatcher),
    alan turing, ada lovelace, nikola tesla, patrick mahomes, sergey brin, jack (ma|dorsey), peter thiel,
    charlie munger, jamie dimon, lisa su, sheryl sandberg, brian chesky
