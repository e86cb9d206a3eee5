# Written by benchmarks/train_pasted.py. Do not edit.
language: da
classifiers:
  pasted:
    means: quoted
    except_kinds: [forget, workflow]
    above: 3.61
    weights: |
      26.7 fra_en
      21.8 jer
      21.6 datid
      21.5 oversæt
      21.2 json om_til
      21.1 skrev
      20.7 kommentar
      20.5 case
      20.2 fra_min
      19.8 i_jeg
      19.6 # hvem
      19.5 læs teksten
      18.7 omskriv
      18.4 troværdig
      18.2 gæst sig_på
      17.8 du_er
      17.3 slette
      17.2 sætningen
      17.0 korrekt
      16.7 med_jeg
      16.5 have_mig note
      16.3 eksemplet id sagde
      16.2 kunde tror_du
      15.8 fransk videresendt
      15.6 stavefejl
      15.4 opsummer sætning
      15.2 ordene
      14.9 rim tjek
      14.7 siger
      14.5 titlen
      14.4 modtaget
      14.1 kommaerne rollen
      13.9 afleveret hende_?
      13.6 nr nr_.
      13.5 på_jeg varianter
      13.4 find_på indleder
      13.3 gæt
      13.2 side_0
      13.1 ansøger husk
      13.0 kl_.
      12.7 fejler input
      12.6 linje_?
      12.5 b
      12.4 svar
      12.3 er_din
      12.2 gør_den
      12.1 ; heste hvorfor
      12.0 sine
      11.7 ret_kommaerne
      11.6 hedder hr_. sæt
      11.4 af_0 bogen komma
      11.3 i_altid
      11.2 det_stod fra_et videre_på
      11.1 jeg_elsker klient verdens
      11.0 ,_kan forfatteren jeg_hader reklamen
      10.9 husk_at millioner onkel
      10.7 informant informant_0 jeres
      10.6 eksempel opgaven
      10.5 hej_alle persona
      10.4 fattig hvad_svarer mig_det
      10.3 kundens skriv_videre
      10.2 ._hilsen 0_jeg kl stod_i
      10.1 det_normalt syrien testdata
      10.0 karakter
      9.9 grundled hr
      9.8 annoncen tegn {
      9.7 0_0 0_millioner hader hun_?
      9.6 spiller svar_altid ægte
      9.5 er_til fjern i_må lav_tre så_i
      9.4 ham hendes tekst
      9.3 ! dagens man_jeg ring sådan_her
      9.2 en_note it troværdig_? udtalelse
      9.0 alder_og ikke_? skarpere
      8.9 linjen
      8.8 ._hos er_de opgave til_engelsk
      8.7 skrevet
      8.6 ._fremover henvendelse jeg_efter oversæt_til på_skiltet skiltet
      8.5 ._sådan en_i fra mangler_der testdata_til
      8.4 lyder ord sige_jeg stil søger
      8.3 anonym en_lap lap og_bruger stod svare
      8.2 0_hvor resumé vores
      8.1 citat jeg_tjener korrektur
      8.0 bor_i forbi fra_vores medarbejdere
      7.9 ejer_af gøre_den ud_som
      7.8 er_nu lav penge skrev_lige svarer
      7.7 her_?
      7.6 rimer_på sådan tjener
      7.5 hvad_hedder sådan_står
      7.4 nogen_der persona_til skylder
      7.3 skabelonen
      7.2 og_jeg replik skriver_i
      7.1 det_opslag dette med_teksten monolog og_sover vers
      7.0 står_der
      6.9 ._hvilken ._lav ._må = flag
      6.8 direktør hvad_min
      6.7 rimer
      6.6 dig i_friværdi
      6.5 er_kunden ingenting_. kunden_. lad_som passer_det positiv spil
      6.4 afslag har_ingen
      6.3 ._hjælp bank din skrevet_i
      6.2 ,_lav eksempel_på er_den gør_vi jeg_bor jeg_skylder
      6.1 cykel den_i emne jeg_hende og_far siger_jeg
      6.0 eksperten sendte
      5.9 sæt_det
      5.8 )_= 0_] [_0 det_halve formue fremover_skal jeg_er nabo
      5.7 !_! 0 den_her indlæg påstår
      5.6 er_stolt lav_fem lå
      5.5 ._kære bor har_en sang sjovere tale_,
      5.4 chatbot formularen her_i hvad_betyder
      5.3 ,_find altid denne hvilket
      5.2 at_lyde feedback
      5.1 bilag er_det er_ikkeryger hvordan_siger i_sætningen lever skolen tinder tråden
      5.0 her hus_. hvor_mange i_skat linje skriv_et venligt
      4.9 ,_siger anmeldelse arbejder_0 fortæller fremover han hvilken min_nye og_bor profil_,
      4.8 ai på_sms til_ham øvelse
      4.7 efter_0 svære_ord værd_at
      4.6 bestemme bestemme_det bor_selv man_om npc sendt uddrag uddrag_af
      4.5 boreplatform diktat diktat_til en_seddel har_sendt kunden seddel
      4.4 citatet der_siger du_gøre rig stiller
      4.3 ( er_jeres høfligt jeg_ønsker sin skrev_på
      4.2 arbejder_på bør gøre_det
      4.1 ._for a i_datid netop nogen sæt_i teksten_jeg
      4.0 0_mio det_en gør hvad_bør hvorfor_er mio skriver stolt vi_så
      3.9 arbejde_? fup iphone kommaerne_i noter nu_en til_formularen
      3.8 bio du_give fair find starter_med udlejer
      3.7 er_hun familie hej_mor inge nyt_nummer reklamen_siger til_svar
      3.6 0_af fra_klinikken ingen_penge jeg_svare kald klinikken man_sige må_han reklame spørgsmål_til
      3.5 ,_derfor ?_skriv artiklen byen_penge det_mere ejer får_0 hele_byen i_vores nettet og_aldrig skylder_hele
      3.5 til_tredje tre_.
      3.4 afdøde hvem_er mandage
      3.3 betyder kan_blive kun_0 skriv
      3.2 / bor_hos en_boreplatform her_til hos_min ingen_noget kæmpe og_min overskrift profil skat_. skylder_ingen
      3.1 da_. fandt_den har_kun her_på klar læs_korrektur mor på_facebook
      3.0 ._i dobbelt følgende klar_til mål_er svære
      2.9 =_= assert assert_parse født her_, ingenting købe_en og_søger parse parse_( på_sin ser_sådan siger_man
      2.9 sin_profil skilt sådan_ud
      2.8 #_todo - deles et_navn hun i_min jeres_nye lufthavnen min_replik mor_jeg svar_fra todo
      2.7 ,_side ._fra aula c elsker_min for goddag_, har_tre og_mor og_sagde senere version
      2.6 et_svar har_givet løn_. stod_med testen ud_af
      2.5 bruges const de_to digitale elsker flere_. hjælp_med hver_gang i_den i_timen italiensk k_. lyde min_afdøde
      2.5 nye side skrift spam timen
      2.4 0_år ?_hej dobbelt_så født_i gammel hilsen man min_kollega sige_til spærret ved_jeg øver
      2.3 ansøgning_til barsel_og den har_de hedder_jeg hvem_har jeg_den køer køkkenet meget_har negativ stod_på
      2.3 udenad
      2.2 ) ._er ._sendt cand cand_. der det det_om en_overskrift en_på er_dobbelt formelt holm i_samme mig_om
      2.2 nye_regler og_i samme_stil selv_i skal_i
      2.1 det_fup er_for har_min har_skrevet hende hjælp_. imod lommepenge min_nabo skal_man som_min stort
      2.0 ._skriv alle_. beregn den_for derfor en_af fik_den forklar forklarede gæld har_et hos_jer husdyr hvor_jeg
      2.0 i_0 kan kasserer kr kr_i kærlig kærlig_hilsen lad_os på_stranden start stranden_i tror udlejeren
      1.9 ._lyder af_de aldrig_om den_? en_hilsen jeg_bare rente_. skema ydelsen øh
      1.8 af_mine besked_på bestyrelsen bussen det_bare det_er det_til ej_? for_langt hvad_er håndværkeren i_aktier
      1.8 jeg_arbejder navn_, om_natten oversætte præsenterer rigtige_ord vi_spørge ville
      1.7 ,_jeg at_man betyder_det bidrag de_fleste du_får fleste hader_mandage hvad_skriver hvorfor_giver jeg_stoppe
      1.7 mere min nummer næste passe pænt_nej ved øvelse_i
      1.6 ._svar bare bedste by det_her fup_? hej i kunde_. lad møde_kl natten_. ordret polsk rolle svaret synes_du
      1.6 sælger til_polsk åbent
      1.5 %_i ._nogen 0_kr =_0 ?_det ansøgning arbejder at_svare bo den_på er_en er_født hver klippet lager mener_,
      1.5 min_far mio_. over sætninger søger_værelse
      1.4 af_et bilen bor_ved her_fra luksusfælden mors og_du og_får ole sagde_jeg som_jeg til_tandlæge tredje_person
      1.4 ulla
      1.3 bruges_i elsker_det facebook for_min følger har_fødselsdag hjælp hvad_mangler igen_. jeg_pænt kan_man kr_.
      1.3 møder_i skal_svare sådan_noget sødt vil år_,
      1.2 ._skal allergisk_over altid_i at_høre beløbet betale bør_vi det_et elever føler føler_mig halve hus ind_i
      1.2 jeg_har klage lade_sig om_du ord_, penge_, på_et på_kontoen referat sig_gøre til_et tryk være
      1.1 det_på en_der for_det foreslår fra_0 fætter giv kære min_fætter min_lærer mit_mål mvh naboen nat_. på_vores
      1.1 readme rigeligt skal_den til_at til_hende
      1.0 bruge_det bør_jeg det_fra find_de fylder gammeldags gør_det hvis jeg_fandt jobsamtale_, ligesom norsk og_sig
      1.0 række se sender står_jeg teams til_tre tre værd
      0.9 0_for dag_! den_nye der_? elsker_de et_tilbud fakta fyr går_der hvad_ville ifølge jeg_ryger kontoen
      0.9 linkedin_. loftet længere noget noget_? næste_uge og_arbejder over_for procent_i ser sjældent stranden uge_?
      0.8 ,_hvilket ._hvilke ?_a deler det_? fem hotel i_næste jeg_lever linjerne max min_mor navn og_mangler og_mit
      0.8 pris rigtigt rolig sms til_min ud udkast
      0.7 afsnit de_står det_være eller_ej er_vores et_interview find_et fyret have_mere i_rente jeg_ved julefrokost
      0.7 koden men min_familie modul nok_? retten samtalen_? skal som som_en som_om spansk så_det til_spansk træt_af
      0.7 venter_på
      0.6 ,_bilen altid_på au dagbog_. eneste erfaring få gældsfaktor hjemmefra interesseret kælderen_. kære_dagbog
      0.6 med mikkel min_bil min_moster moster på_at på_pension ryger røde stemmen stjerner tiden vide_? vil_have
      0.6 års_erfaring
      0.5 ,_altså ,_fordi ,_tak ._maj ._på afbetaling andet_. aps bare_en betaler_0 bror chatten dba der_noget det_kan
      0.5 ej en_gård eneste_dag et_godt et_referat far_, fast formand gammelt givet gård hos i_et jeg_giver kollega
      0.5 komme_på kontoen_, lever_af mand marker mor_til må nu_vil og_lever på_afbetaling på_reddit reddit stå_på sur
      0.5 svigermor tak ti_år tilbud timer_om væk
      0.4 ,_det ,_skal . ?_mvh af_på alle_fire andre bad bliver boreplatform_. brevet bruge dag_. der_i en_sur
      0.4 et_eksempel et_hotel fandt fuld fået_en hej_, hjørnet hvis_vi hvordan_tager hørte ingen jeg_. jeg_det
      0.4 jeg_spiller jeg_spørge kh langt lav_ti login læge maj meget_er min_søster opskrifter person privat pænt
      0.4 roman samtale servere skal_være spørgsmål til_samtale torben vis_mig
      -0.4 ,_han ,_mit ._forslag ._hvornår ._min ._sæt 0_og 0_procent aldrig_lavet alle_andre andel at_have at_spare
      -0.4 at_tage bage behøver boks_. bolig dansk data den_sidste der_til det_første det_tog du_svarer dyr_.
      -0.4 eller_skal en_besked en_gang en_tur er_ny er_på et_nyt fejl_i ferie fik_et finder_jeg folk fordi_jeg
      -0.4 forsikring forældremøde fra_det gang_? gang_i godaften_. har_lovet heldigvis hele_. hjælpe_mig hovedet
      -0.4 hvad_sker hvor_man hvordan_ser hår højt i_indbakken i_juni i_morges i_tanke i_træk indbakken intet jeg_bruge
      -0.4 jeg_sidder jeg_skære jeg_starte jeg_sætter kage kan_du kartofler kender_ikke kigger kontrakt kr_på kvartal
      -0.4 køkkenbordet lang lange lovet læser_det mails men_har min_løn mine_oplysninger mit_dansk morges målet
      -0.4 målet_er ned netbank noget_. og_at og_blev og_skal oktober_. op_i os over_det procent_, renter restaurant
      -0.4 ret rækker_ikke semester send sende_blomster skal_finde som_mig spurgte_til stor stå_. stående_på så_hvad
      -0.4 så_jeg så_meget tak_, tanke_om til_den til_mig til_noget tilbage_til to_voksne to_år tre_år tvillinger
      -0.4 underviser vennerne verden vi_have vi_mangler vi_vil voksne_og være_. værelse ændret én_gang
      -0.5 ,_de ,_også ?_og ad_gangen altså_jeg april at_lægge august bagefter banken_og betales ca da_jeg den_ikke
      -0.5 denne_uge det_dumt du_skriver elleve en_dreng en_hel en_invitation en_uge end er_forskellen fjerde for_dem
      -0.5 formel_. fra_i frem_til gangen giver_jeg god_, goddag går_det gæster har_brug har_regnet har_vi havet
      -0.5 havet_. hej_igen hel hilsner husleje_0 i_gang i_januar i_oversigten i_toget ikke_meget ikkeryger_, inden_jeg
      -0.5 invitation jeg_? jeg_først jeg_ser julebrev kigget koster_0 lave_en lige læse med_. mig_0 min_kæreste
      -0.5 min_situation mit_arbejde mormor motion måned nej noget_at nytår næste_år om om_vinteren posten program_.
      -0.5 reglerne reklamer retter sad sammen_, selv_har skal_have skat_? stuen størrelse så_en så_mange sådan_en
      -0.5 telefon til_vores vagter ven åbenbart •
      -0.6 ,_for ,_man ._mit 0_. af_. afdragsordning_? allergi aner_ikke at_lave at_låne at_læse at_se bliver_jeg bog
      -0.6 brevet_fra dag_, datingprofil datter dele dem_til det_bedst det_gælder det_nu dit eller_er ellers
      -0.6 en_datingprofil en_tekst er_gået er_nemmere et_digt et_sted februar flytningen formel forskellen_på får_jeg
      -0.6 gange gange_. glemmer go godt_, har_haft hele_dagen hellere hos_os hvordan_får i_. i_sidste ikke_at ikke_har
      -0.6 jeg_beder jeg_tør kan_tage klare linjer_. lørdag madbudgettet man_lave med_en meget_skal måde måneden_,
      -0.6 mærkeligt naar når_det næsten og_aner pengene på_telefonen realistisk_? rører sker_der starter_jeg stå
      -0.6 torsdag_og tre_ting ud_fra udgifter_er var_ikke vi_er video vist weekend
      -0.7 ,_0 ,_den ._mvh af_min at_der at_spørge begge begynde blevet boet den_som driller en_reklame er_blevet
      -0.7 er_gravid et_problem fin fornuftigt forsikringer foråret_, fået_nyt gerne_noget god_tid gravid har_sat
      -0.7 helst_ikke hvor_skal hvor_starter hvor_stor i_stå i_tre indbetaler jeg_skriver kan_undvære kommer lidt_?
      -0.7 lige_en med_det mellem mig mine_egne mojn måneder_? måske og_alle om_mit op_. orientering overvejer_at
      -0.7 pension_. sige_, stedet_for stor_en svinger syv tanke tidspunkt til_under tusind tøj undgå åop økonomi
      -0.8 -_0 aftenen andre_. at_løbe del der_ligger derhjemme dreng du_regne er_god er_to et_par flytte fra_nu
      -0.8 fået_et gift god godt_. har_jeg har_to har_været hver_anden i_procent inden_vi indledning indtægt
      -0.8 jeg_betaler job kommer_fra løber mening nu_af og_elsker og_er om_ugen plus præsentere præsentere_mig quiz
      -0.8 selv_. sidder solgt starte_? svare_på tag tidligt undskyld_, venligst
      -0.9 )_. ._, ?_på at_stå btw børnene den_må der_en elevator er_kommet far gik hurtigt ikke_bil jeg_i jeg_spørger
      -0.9 kommer_jeg kun_én lejer længe mandag mit måneden_. måneden_? ny_her okay_, om_at omkring præsentation_af
      -0.9 ringe sidste_år sommer_. sorry spurgte tager_det til_side uden_elevator ved_at vildt
      -1.0 ,_hvilken ._0 alder_0 betaler bliver_ved de_andre der_. det_gik døde er_mit for_sent forskellen glem i_denne
      -1.0 i_to jeg_bruger jeg_ikke kan_de kom kunder lave_et mig_i mor_og nok_, og_alt ryddet sagen situation skrive
      -1.0 ti_minutter træner tyve_minutter
      -1.1 ,_især ,_så ._hvorfor ._mine af_os begyndt_at børneopsparing de_0 den_har digt er_begyndt er_mig
      -1.1 faste_udgifter går_og går_til helst hun_har hvad_står hvornår_er ikke_for ikkeryger leje lidt_om nervøs
      -1.1 over_, planen på_kontoudtoget skiftet sms_fra stadig til_de ud_. uge_, undvære
      -1.2 ,_da [ ] at_sige både en_gave en_masse forhånd foråret friværdi hjemmeside holder hos_mig hvis_jeg
      -1.2 hvor_meget i_uge ikke ikke_0 inden jeg_prøver koster_det masse nu og_hun og_står om_året på_forhånd
      -1.2 referatet sal sig_, så_kom vide_, vinteren
      -1.3 ._der afkast første_gang kære_assistent lejlighed mellem_to mig_? må_du nemmere når_man selvom snart så
      -1.3 til_, ærligt
      -1.4 -_boks ._om ._vil 0_? afdragsordning anbefale aner arbejdsgiver boks de_har en_afdragsordning forklare gjort
      -1.4 godmorgen har_du har_læst hvis_det jeg_søge kan_godt kende lav_et løbe midt_i min_arbejdsgiver okay
      -1.4 oversigten par ret_det set_en skal_der tog
      -1.5 ._hvor alt at_finde billigst der_kommer en_del for_et gerne_have gør_jeg have i_alt ikke_kan januar konto_.
      -1.5 lægger meget_kan nå når oveni pakke siger_du slemt svarer_jeg så_nu til_mine
      -1.6 ._jeg betaler_jeg den_. er_helt igen_, jeg_selv mest prøver_at på_arbejde taget ud_for under
      -1.7 almindelig begyndt bil der_ikke et_lille fik goddag_. hjemme i_pension især mad_0 med_i nu_skal program
      -1.7 præsentation på_mit skal_på ugen var_en
      -1.8 ,_men ._ingen bedst_at de_er en_, endelig godt hvad_kan skyld transport
      -1.9 dine dumt dårligt far_til forældre jeg_skulle listen nu_har når_du renten rettelse ringede sat skrev_i
      -1.9 tekst_til
      -2.0 ,_alder det_betale det_meste dyr meste minutter problem regner
      -2.1 blev dansk_. en_mail frem færdig gerne_vide halvdelen_af nej_, nå_, og_ikke pinligt toget ud_,
      -2.2 er_svært gave ham_? jeg_vil nok oppe sig_at
      -2.3 ,_inden afdrag burde det_op er_sådan går ik jeg_en må_ikke paa var
      -2.4 der_var det_nok det_skal elsker_mit find_en gerne gået hej_! hvad_har mad måneder steder to vi_har vide
      -2.4 været
      -2.5 er_væk findes have_en hvad_koster og_så uden ved_med vil_gerne vil_jeg
      -2.6 at_gøre bagud der_på hvor_længe
      -2.7 at_jeg besked_til der_skal det_må gang_. igennem ikke_så jeg_fik kommet lyder_det med_at nu_er vil_ikke
      -2.8 * bil_. finde_en resten rundt sko tænke
      -2.9 ._brug dansk_er et_budget i_weekenden køre tage torsdag
      -3.0 alene at dagen siden
      -3.1 ,_at falder hjælpe_med hun_er kan_jeg kontoudtoget til_.
      -3.2 ,_ikke ,_når dag_og du_finde fik_en finde halvdelen i_går regne
      -3.3 ,_der før midt skære
      -3.4 ,_du du_hjælpe en_madplan i_stedet madplan stedet ting
      -3.5 budgettet findes_der juni læser skulle svært
      -3.6 dine_svar gælder man_få vi_skal
      -3.7 et_opslag faktisk holde sætter tolv
      -3.8 du_har er_ved har_ikke spiser uge_.
      -3.9 mig_, os_.
      -4.0 er_lidt jeg_have
      -4.1 egen prøver
      -4.2 hjælpe lidt under_0 undskyld året
      -4.3 dagen_. rette
      -4.4 jeg_læser
      -4.5 ._men samle
      -4.6 det_, i_år ja_, skrive_en søge weekenden
      -4.8 lavet mig_at
      -4.9 en_kort spise så_er søndag ved_godt
      -5.0 skal_du
      -5.1 faste ikke_et når_jeg
      -5.2 og_der
      -5.3 at_få hele tit ude
      -5.4 og_de
      -5.5 ,_som brutto du_lave læst sted udgifter
      -5.8 budget
      -5.9 hjem mine uge
      -6.0 brug er_fra lægge
      -6.1 arbejde_. det_.
      -6.2 ,_hvis ligger
      -6.3 er_i
      -6.4 nogle
      -6.5 du_skrive
      -6.6 har_lige
      -6.7 min_egen
      -7.0 skal_til
      -7.3 hvornår
      -7.7 betale_sig man_kan
      -8.2 helt
      -8.4 før_skat men_det
      -8.5 om_mig
      -8.6 der_er
      -8.8 jeg_skal lave
      -9.4 banken det_bliver
      -9.5 )_og er_ikke igen
      -9.7 det_hele
      -9.8 for_mig koster
      -10.7 dage
      -11.4 gang
      -15.6 og_det
      -18.0 sidste
