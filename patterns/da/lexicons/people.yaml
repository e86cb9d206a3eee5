# Relations and names.
language: da
lexicons:
  relations:
    mother: mor, moder, moren
    father: far, fader, faren
    parents: forældre
    sister: søster, søsteren, storesøster, lillesøster, tvillingesøster, halvsøster, søs, lillesøs, storesøs
    brother: bror, broder, broren, storebror, lillebror, tvillingebror, halvbror
    twin: tvilling
    wife: kone, konen, hustru, viv, fruen
    husband: mand, ægtemand, gemal, gemalen, husbond
    spouse: ægtefælle
    partner: kæreste, kæresten, partner, samlever, samleverske
    fiance: forlovede
    ex: eks, ekskone, eksmand, ekskæreste, eks-kone, eks-mand
    son: søn, sønnen, dreng, knægt, knægten
    daughter: datter, datteren, pige
    child: barn, baby
    stepson: papsøn, bonussøn, stedsøn, plejesøn
    stepdaughter: papdatter, bonusdatter, steddatter, plejedatter
    stepmother: papmor, bonusmor, stedmor
    stepfather: papfar, bonusfar, stedfar
    grandmother: bedstemor
    maternal_grandmother: mormor
    paternal_grandmother: farmor
    grandfather: bedstefar
    maternal_grandfather: morfar
    paternal_grandfather: farfar
    grandparents: bedsteforældre
    great_grandmother: oldemor
    great_grandfather: oldefar
    grandchild: barnebarn
    great_grandchild: oldebarn
    aunt: tante
    maternal_aunt: moster
    paternal_aunt: faster
    uncle: onkel, morbror, farbror
    cousin: fætter
    female_cousin: kusine
    niece: niece
    nephew: nevø
    mother_in_law: svigermor
    father_in_law: svigerfar
    parents_in_law: svigerforældre
    sister_in_law: svigerinde
    brother_in_law: svoger
    son_in_law: svigersøn
    daughter_in_law: svigerdatter
    godchild: gudbarn, gudsøn, guddatter
    godparent: gudmor, gudfar
    friend: >
      ven, veninde, kammerat, barndomsven[inde], bedsteven, bedste ven[inde], makker, studiekammerat, klassekammerat,
      bff, bestie
    colleague: kollega, kollegaen, arbejdskollega, medarbejder, kompagnon, forretningspartner, medstifter
    boss: chef, chefen, leder, teamleder, manager, mester
    neighbour: nabo, genbo, underbo, overbo
    roommate: roomie, roommate, bofælle, sambo
    doctor: læge
    dentist: tandlæge
    accountant: revisor
    adviser: bankrådgiver, rådgiver, vejleder, mentor
    coach: træner
    landlord: udlejer
    assistant: assistent, sekretær
  # Inlined wherever a subject may follow its verb, so it is kept short.
  close_kin: >
    mor, far, søster, bror, kone, mand, kæreste, søn, datter, ven, veninde, kollega, chef, onkel, svigermor, svigerfar,
    mormor, farmor, morfar, farfar, moster, faster, tante, fætter, kusine, nabo, lillebror, storebror, lillesøster,
    storesøster, hustru, niece, nevø
  things: >
    bil, pc, computer, bærbare, telefon, mobil, cykel, hus, lejlighed, firma, virksomhed, app, kode, server, bank,
    karakter, hovedperson, figur, kunde, klient, patient, elev, borger, printer, plante, maskine, hjerne, pengepung
  first_names: >
    Adam, Agnes, Agnete, Ahmad, Ahmed, Aisha, Aksel, Albert, Alberte, Alex, Alexander, Alfred, Ali, Alice, Allan, Alma,
    Amalie, Amanda, Amina, Amir, Anders, Andrea, Andreas, Anette, Anita, Anja, Ann, Anna, Anne, Annette, Anni[e],
    Annika, Anton, Arne, Arthur, Asger, Asta, Astrid, Aya, Benjamin, Benny, Bent, Bente, Bertram, Betina, Bettina,
    Birgit, Birgitte, Birte, Birthe, Bitten, Bjarke, Bjarne, Bodil, Brian, Britt[a], Børge, Camilla, Carina, Carl,
    Carla, Caroline, Carsten, Casper, Cecilie, Charlotte, Christian, Christina, Christine, Christoffer, Clara, Claus,
    Connie, Dagmar, Daniel, David, Dennis, Diana, Ditte, Dorte, Dorthe, Ebbe, Edith, Egon, Ejnar, Elias, Elin,
    Elisabeth, Ella, Ellen, Elliot, Emil, Emilie, Emily, Emma, Erik, Erling, Esben, Ester, Esther, Eva, Fatima, Felix,
    Fie, Filip, Filippa, Finn, Flemming, Frederik, Frederikke, Freja, Frida, Frode, Gerda, Gitte, Gorm, Grete, Grethe,
    Gudrun, Gunnar, Gustav, Hamza, Hanna[h], Hanne, Harald, Hassan, Heidi, Helena, Helene, Helge, Helle, Henning,
    Henriette, Henrik, Holger, Hugo, Ib, Iben, Ibrahim, Ida, Inga, Inge, Inger, Ingrid, Irene, Isabella, Ivan, Jacob,
    Jakob, James, Jan, Jane, Janne, Jannie, Jannik, Jeanette, Jens, Jeppe, Jesper, Jette, Jimmy, Joachim, Johan,
    Johanne, Johannes, John, Johnny, Jon, Jonas, Jonathan, Josefine, Josephine, Julia, Julie, Jytte, Jørgen, Jørn, Kaj,
    Kamilla, Karen, Karin, Karina, Karla, Karoline, Karsten, Kasper, Kate, Kathrine, Katja, Katrine, Keld, Kenneth,
    Kent, Kevin, Kirsten, Kirstine, Kjeld, Klara, Klaus, Knud, Kristian, Kristina, Kristine, Kristoffer, Kurt, Laila,
    Lars, Lasse, Laura, Lauge, Laurits, Layla, Lea, Leif, Lena, Lene, Leo, Liam, Lilian, Lily, Linda, Lis, Lisa,
    Lisbeth, Lise, Liva, Lone, Lotte, Louise, Lucas, Lukas, Luna, Lærke, Mads, Magnus, Maiken, Maja, Majken, Malene,
    Malik, Malou, Malte, Malthe, Marcus, Maren, Margit, Maria, Mariam, Marianne, Marie, Marius, Markus, Marlene, Martha,
    Martin, Mary, Mathias, Mathilde, Mehmet, Merete, Merle, Mette, Mia, Michael, Michelle, Mie, Mikael, Mike, Mikkel,
    Mille, Mogens, Mohammad, Mohammed, Mona, Morten, Mustafa, Nadia, Naja, Nanna, Natasja, Nete, Nicklas, Nicolai,
    Nicolaj, Nicoline, Niels, Niklas, Nikolaj, Nina, Noah, Nora, Ole, Oliver, Olivia, Omar, Oscar, Oskar, Otto, Ove,
    Palle, Patrick, Paul, Peder, Pelle, Pernille, Peter, Philip, Pia, Poul, Preben, Rasmus, Rebecca, Rebekka, René,
    Rikke, Rita, Robert, Rolf, Ronja, Rosa, Rune, Ruth, Sabrina, Samir, Samira, Sandra, Sanne, Sara, Sarah, Sebastian,
    Selma, Sidsel, Signe, Sigrid, Sigurd, Silas, Silje, Simon, Simone, Sofia, Sofie, Sofus, Solveig, Sonja, Sophia,
    Sophie, Steen, Stefan, Steffen, Stina, Stine, Sune, Susan, Susanne, Svend, Søren, Tanja, Thea, Theo, Theodor,
    Thomas, Thor, Tilde, Tim, Tina, Tine, Tobias, Tommy, Torben, Tove, Trine, Troels, Uffe, Ulla, Ulrik, Vagn, Valdemar,
    Vera, Vibeke, Victor, Victoria, Viggo, Viktor, Vilhelm, Villads, Villum, Vilma, Vivi, William, Yasmin, Yrsa, Yusuf,
    Zahra, Zainab, Aage, Åse, Ragnhild, Gunhild, Zeynep, Emre, Oluf, Tuva, Maibritt, Majbritt, Joakim, Ingeborg, Alba,
    Alvin, Anker, Annelise, Annemette, Anne-Marie, Asbjørn, Asmus, Aviaja, Ayse, Benedikte, Bertil, Bertha, Birger,
    Cille, Cathrine, Conrad, Dina, Doris, Ebba, Edvard, Eigil, Eik, Einar, Ejvind, Elif, Eline, Ellie, Elly, Elmer,
    Elsa, Elsebeth, Elvira, Erna, Eskil, Eskild, Evald, Fatma, Flora, Frans, Freya, Frits, Gert, Gerd, Hans-Peter,
    Harry, Hedvig, Herdis, Herman, Hilda, Hjalte, Hussein, Ina, Ingolf, Isak, Iver, Janus, Jasmin, Jenny, Jes, Jonna,
    Josef, Judith, Julius, Kaja, Kalle, Karim, Kirsa, Konrad, Kaare, Kåre, Lara, Laust, Leila, Lennart, Leon, Lilly,
    Lina, Linnea, Lissi, Loke, Louis, Ludvig, Magda, Maj-Britt, Malu, Margrethe, Maryam, Matilde, Matti, Maya, Melanie,
    Mikala, Milas, Milo, Mira, Molly, Monica, Murat, Nadja, Nikoline, Nils, Nohr, Noor, Nynne, Olga, Orla, Oda, Petra,
    Ragna, Randi, Regitze, Reza, Richard, Rie, Sally, Salma, Sami, Samuel, Sascha, Sif, Sigga, Sissel, Smilla, Stella,
    Sven, Tenna, Terkel, Theis, Thilde, Thorkild, Thyra, Toke, Tonny, Tora, Torsten, Tristan, Ulrikke, Verner, Vigdis,
    Villy, Vincent, Vitus, Willy, Winnie, Yvonne, Aase, Idris, Chris, Ismail, Farah, Tarik, Ayaan, Ann-Sofie
  # Names that are ordinary words too, and so count only with a capital.
  wordlike_names: >
    Tom, Bo, Per, Dan, Kim, Liv, Sten, Mark, Ben, Ane, Else, Rose, Karl, Line, Gry, Siv, Aske, Bjørn, Storm, Saga, Stig,
    Frank, August, Max, Tue, Vita, Sol, Vigga, Silke, Søs, Birk, Lykke, Tage, Vibe, Alf
  public_figures: >
    Mette Frederiksen, Lars Løkke, Helle Thorning, Anders Fogh, Pia Kjærsgaard, Inger Støjberg, Morten Messerschmidt,
    Alex Vanopslagh, Troels Lund, Jakob Ellemann, Pia Olsen Dyhr, Margrethe Vestager, Nicolai Wammen, Pernille Vermund,
    Pernille Skipper, Pelle Dragsted, Mona Juul, Søren Pape, Martin Lidegaard, Rasmus Paludan, Dan Jørgensen,
    Magnus Heunicke, Ida Auken, Uffe Elbæk, Søren Brostrøm, Kong Frederik, Kronprins (Frederik|Christian),
    Dronning (Mary|Margrethe), Prins (Joachim|Christian|Henrik|Harry|William), Prinsesse (Isabella|Marie|Benedikte),
    Kong Charles, kongen, dronningen, statsministeren, paven, præsidenten, Mads Mikkelsen, Lars Mikkelsen,
    Nikolaj Coster-Waldau, Nikolaj Lie Kaas, Pilou Asbæk, Sofie Gråbøl, Sidse Babett, Trine Dyrholm, Paprika Steen,
    Ghita Nørby, Ulrich Thomsen, Viggo Mortensen, Lars von Trier, Thomas Vinterberg, Susanne Bier, Casper Christensen,
    Frank Hvam, Anders Matthesen, Mick Øgendahl, Sofie Linde, Melvin Kakooza, Anders Lund Madsen, Peter Ingemann,
    Søren Ryge, Claus Meyer, René Redzepi, Rasmus Munk, James Price, Adam Price, Jesper Buch, Martin Thorborg,
    Lars Seier, Lars Larsen, Anders Holch Povlsen, Kjeld Kirk, Mærsk Mc-Kinney, Bjarke Ingels, Andreas Mogensen,
    Niels Bohr, Søren Kierkegaard, H.C. Andersen, Karen Blixen, Tove Ditlevsen, Jussi Adler-Olsen, Sara Blædel,
    Svend Brinkmann, Jørgen Leth, Arne Jacobsen, Kim Larsen, Thomas Helmig, Rasmus Seebach, Lukas Graham, Mads Langer,
    Tobias Rahim, Andreas Odbjerg, Anne Linnet, Sanne Salomonsen, Lars Ulrich, Lars Lilholt, Poul Krebs, Medina,
    Helena Christensen, Jonas Vingegaard, Mads Pedersen, Bjarne Riis, Christian Eriksen, Kasper Schmeichel,
    Peter Schmeichel, Michael Laudrup, Brian Laudrup, Rasmus Højlund, Simon Kjær, Nicklas Bendtner, Kasper Hjulmand,
    Brian Riemer, Thomas Frank, Pernille Harder, Andreas Christensen, Mikkel Hansen, Mathias Gidsel, Niklas Landin,
    Nikolaj Jacobsen, Viktor Axelsen, Anders Antonsen, Holger Rune, Caroline Wozniacki, Clara Tauson, Kevin Magnussen,
    Tom Kristensen, Mikkel Kessler, Elon Musk, Bill Gates, Jeff Bezos, Mark Zuckerberg, Steve Jobs, Tim Cook,
    Sam Altman, Warren Buffett, Linus Torvalds, Trump, Biden, Obama, Putin, Macron, Merkel, Zelenskyj, Greta Thunberg,
    Albert Einstein, Marie Curie, Taylor Swift, Beyoncé, Tom (Cruise|Hanks|Holland), Emma (Watson|Stone), Brad Pitt,
    Johnny Depp, Michael (Jackson|Jordan), John Lennon, Paul McCartney, David Beckham, Messi, Ronaldo, Haaland,
    Max Verstappen, Michelle Obama, Kim Kardashian, Daniel Craig, Harry Potter, James Bond, Sherlock Holmes, Anders And,
    Peter (Pan|Plys|Parker), Pippi, Rasmus Klump, Egon Olsen, Julemanden
  jobs: >
    advokat, aktuar, analytiker, antropolog, apoteker, arkitekt, arkæolog, au pair, bager, barista, bartender, bedemand,
    betjent, bibliotekar, biolog, bioanalytiker, blikkenslager, bogholder, bonde, brandmand, brolægger, buschauffør,
    chauffør, coach, controller, dagplejer, dagplejemor, danser, data scientist, designer, devops, diætist, direktør,
    dommer, dyrlæge, dyrepasser, ejendomsmægler, elektriker, engineer, ergoterapeut, farmaceut, farmakonom, fisker,
    florist, forfatter, forsker, fotograf, frisør, fysiker, fysioterapeut, fængselsbetjent, gartner, geolog, glarmester,
    grafiker, guldsmed, historiker, håndværker, illustrator, indkøber, influencer, ingeniør, instruktør, jordemoder,
    journalist, jurist, kassedame, kemiker, kiropraktor, kirurg, kok, konditor, konsulent, kosmetolog, kranfører,
    kunstner, kaptajn, kommunikatør, laborant, landmand, lektor, lokomotivfører, lokofører, læge, lærer, lærling, maler,
    maskinmester, massør, matematiker, mekaniker, montør, murer, musiker, mægler, officer, optiker, oversætter, pedel,
    pilot, politibetjent, politimand, portør, postbud, product owner, product manager, professor, programmør,
    projektleder, præst, psykiater, psykolog, pædagog, pædagogmedhjælper, ph.d.-studerende, postdoc, receptionist,
    redaktør, redder, paramediciner, radiograf, revisor, sagsbehandler, sanger, scrum master, sekretær, skolelærer,
    skraldemand, skrædder, skuespiller, slagter, smed, snedker, socialrådgiver, soldat, sosu, sosu-assistent,
    sosu-hjælper, ssa, stewardesse, sygeplejerske, sælger, sømand, tandlæge, tandplejer, tatovør, tekniker,
    tekstforfatter, tester, tjener, tolk, tømrer, udvikler, underviser, urmager, vagt, vicevært, vikar, vvs'er, vvser,
    vvs-montør, økonom, account manager, developer, adjunkt, svejser, anlægsgartner, billedkunstner, bogbinder, brygger,
    buntmager, dykker, drejer, elinstallatør, filmklipper, fodterapeut, forsikringsrådgiver, frilæge, fysiklærer,
    glaspuster, graver, hjemmehjælper, husassistent, isolatør, jord- og betonarbejder, keramiker, klejnsmed, kontorist,
    koreograf, kusk, landinspektør, livredder, logopæd, lagerarbejder, maskinfører, meteorolog, model, møbelpolstrer,
    navigatør, organist, overlæge, pizzabud, rengøringsdame, rektor, skorstensfejer, skovfoged, skibsfører, sociolog,
    statistiker, stilladsarbejder, styrmand, stylist, syerske, tagdækker, tegner, teolog, togfører, tolder, urolog,
    veterinær, webmaster, yogainstruktør, youtuber, zoneterapeut, sysadmin, værkfører, byggeleder, konstruktør,
    bygningskonstruktør, datamatiker, datalog, finansrådgiver, embedsmand, politiker, diplomat, kassemedarbejder,
    klinikassistent, cto, cfo, ceo
