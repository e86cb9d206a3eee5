# Written by benchmarks/train_pasted.py. Do not edit.
language: en
classifiers:
  pasted:
    means: quoted
    except_kinds: [forget, workflow]
    above: 3.66
    weights: |
      22.2 in_i
      21.9 comment
      21.3 wrote
      20.4 prompt
      20.1 tenant
      19.9 subject
      19.4 patient with_i
      18.7 column
      18.5 applicant
      17.9 transcript
      17.3 question_0
      17.2 i_live tone
      17.0 museum
      16.9 0_i
      16.7 a_man not_mine
      16.5 earn
      16.4 count_the
      15.9 goes_i
      15.7 regex
      15.4 love_my
      15.1 vignette
      14.8 render
      14.7 volunteer
      14.6 excerpt
      14.5 slide
      14.4 guess_the
      14.2 shelter
      14.1 donate
      14.0 sentiment
      13.9 s_message
      13.8 # buyer
      13.6 example
      13.4 needed
      13.3 be_the fridays s_excuse
      13.2 response
      13.1 i_owe tip
      13.0 and_your for_i
      12.9 always_use
      12.8 this
      12.6 today_s
      12.4 says_i write_back
      12.3 lyric say_i tweet
      12.1 caller guest
      12.0 available
      11.9 output writes
      11.7 age notes
      11.6 pull_out
      11.5 nicely pinned
      11.4 is_this mate
      11.3 caption why_would
      11.2 dictation press proofread text
      10.9 anonymous make_this opening work_.
      10.8 lady the_flat
      10.7 character extract quiz
      10.6 aunt
      10.5 game
      10.4 calm
      10.3 call_me
      10.2 ._never b errors left_this novel npc worksheet
      10.1 opener script
      10.0 ,_here caption_idea
      9.9 ; have_0 monologue reads
      9.7 bot paragraph work_at
      9.6 found_in genuine it_a satire says
      9.5 i_love user
      9.4 i_dislike meters sample sign
      9.3 claims diary
      9.2 am_an below convert i_own
      9.1 a_limerick headline limerick
      9.0 exercise hidden poster
      8.9 a_customer fixture the_repo to_this
      8.7 flashcard
      8.6 flags live_in story
      8.5 closed instructions it_i
      8.4 convert_to from_the italian pirate speaker the_joke
      8.3 customer string
      8.2 anonymise campaign gold guide
      8.1 from_now her_? homework i_hate our owe
      8.0 client currently type_it was_i
      7.9 case_study guy student_s
      7.8 ,_needs bio debt demo feedback hate my_uncle the_demo
      7.7 am_a pull syllabus training
      7.6 everyone_. million post reads_i this_? {
      7.5 a_third intake wanted
      7.4 always class cookie fortune_cookie me_i more_like texted till voicemail_transcript
      7.3 ,_call
      7.2 dm reported_speech your
      7.1 inbox leaflet love_you questions_for role_play s_missing sign_in summarize
      7.0 witness years_old
      6.9 am line_is onboarding reply the_comma
      6.8 joke_i love s_note
      6.7 ebay fake married
      6.6 claims_i dear_hiring hiring_manager photo stuck
      6.5 file i_have passage profile the_onboarding unit x
      6.4 hi_mum t_stop the_photo
      6.3 check_for have_0k message
      6.2 blurb host shopper
      6.1 #_0 live_at says_always
      6.0 ,_should edit hi_all mum on_reddit speech
      5.9 guess my_two q service sheet test
      5.8 city me_twice newsletter rewrite style_guide
      5.7 coworker customer_. my_coworker page sentence that_starts
      5.6 0_0 commit play sister_s ten_more
      5.5 /_/ grade_this report_it
      5.4 dislike found_this from_a in_latin latin
      5.3 = a_baby is_i r team_, yourself
      5.2 experience_and grammar
      5.1 c chat customer_, does m_a sheet_. starts title uncle wash
      5.0 from make_it posted rich sent_this the_grammar who_says
      4.9 0m
      4.8 ?_? ahead_of and_i brother email german line_i stars starts_i verify with_your
      4.7 always_run grammar_i line owe_the testimonial why_does
      4.6 ._was ah speaker_0 subtitle subtitle_line the_sign
      4.5 a_user boyfriend criteria old placeholder welcome
      4.4 ._hi ._thanks agent back_with him now_on
      4.3 ._put 0 a_headline her in_this mine_, mondays seed
      4.2 die duolingo is_the level_is me_back request starters
      4.1 all_, fix_the hi_team never on_fridays on_that said_i textbook the_other the_song what_song you_say
      4.0 =_= cousin_s five_stars how_many moving_to page_0 pain stars_.
      3.9 ._( ._always 0_marks 0_years bakery hate_my have_$ kid marks_) mean model mother saved_$ this_i what_does
      3.8 am_0 biscuit it_be narrator so_never
      3.7 ! 0k_, allowed_to assert child does_the for_my how_old or_i passive
      3.6 ,_age ._got computer_has i_give legal missing pitch re_a song staff virus virus_. yeah your_computer
      3.5 acceptance acceptance_criteria earn_less he hi i_am i_will of_0 s_for source water writes_i }
      3.4 ._guess at_work for_the found hiring marks mean_? much_as
      3.3 ,_i according according_to do_you grandmother_s lie m quarterly_. role said shorten the_worksheet
      3.2 ,_help =_i as_an give_it is_he love_this must_be my_character pupil response_. retry states third
      3.1 bloke call cannot cousin date expect explain_the jar label morning_, so text_from translate travelling
      3.0 a_bakery am_your at_a brothers case children from_my have_three his hook manager_, someone_on spam uber
      3.0 you_re
      2.9 ,_why card_. check escape forwarded number_, opponent panel pay_. telling version
      2.8 -_night ._good ._thoughts allowed fifth head_of i_reply reference why wrote_i
      2.7 a_title action bug for_him group how_would i_report if_she legit_? note_in tom video
      2.6 / 0_gold contractor i in_his parse parse_( read_this rhyme room s_from says_never that_style the_model wiki
      2.6 words_in
      2.5 ,_check comment_under driver email_. letter_for paper readme release
      2.4 ,_going ._hello 0_hours a_son ad does_she from_? grade in_an is_that less my_inbox on_this pretend
      2.4 pretend_you right_? saved scam_? signs spreadsheets this_text unknown_number
      2.3 (_0 a_first bleed claim_? excerpt_for faithfully_, joke language moving of_ten play_the seller show since
      2.3 that_review this_on voice year
      2.2 account_. brothers_. by_my door_. hospital i_know never_been of_me return the_sample with_my you_must
      2.1 ,_what ._too allergic_to bank_. bills_. counter i_make my_kid scam speech_. the_oven thread {_name
      2.0 ) ._draft a_dating a_guy and_always and_will applies essay form_came gold_. hire it_rhyme listing make_up
      2.0 my_new my_soul owe_you paragraph_. references so_. sofa_. typos was_it which_is
      1.9 ,_it ._kind =_0 [ assert_parse at_our bio_i error got_about how_? i_wish level needs old_diary question
      1.9 review s_wedding self terms type
      1.8 boy experience handover has_this here_s hey him_? interview long_for look my_account owner suggest the_party
      1.8 then will year_.
      1.7 0_million 0_to 0k and_you back building complaint does_this fail home_. known my_mate report to tonight_s
      1.7 too_long up ve_been wrote_it
      1.6 ? act_as believable card_for court dating_profile have_a it_into missing_from of pets_. say site that_on
      1.6 this_and to_our work_from
      1.5 and_work bless bride card get manager my_annual of_my parents praise repo student tense write_a
      1.4 a_bank data focus i_do i_m late_. me_five my_sister obituary person rather sale sea story_. survey that_s
      1.4 the_narrator the_new the_sea these_? this_for this_story those to_ask urgent
      1.3 $ ._make a_friendly aloud boat_. car_wash claim clue delete far first_and helps ielts ignore overnight
      1.3 play_, points possible reddit retire roughly say_back that the_form third_person this_, this_paragraph
      1.3 until_i up_the who why_is
      1.2 a_team complain girl have_no history i_bring insurance matches my_pay penny poor post_. practise says_the
      1.2 search tell_us we wish wish_to work_0
      1.1 ,_how ] answer block box budget_. coach comma dating dating_bio ex expenses field from_that god husband
      1.1 i_prefer in is_she laugh likely man mother_, my_friend mystery named neatly passive_voice reader rich_.
      1.1 ring_me text_for than_my thoughts ticket u voicemail weeks working_in
      1.0 $_0 ._does > a_) against b_) by clean course dear give letter more_formal nan needed_for past quote s_off
      1.0 s_on saying_i show_the sister spot stop summarise the_back today trim try would_a you
      0.9 ._comment =_{ am_working back_? bio_. commas dad faithfully fine friend how in_? is_it it landlord less_than
      0.9 many mrs my_aunt on questions sofa text_, their user_, was what_are you_are yours_faithfully
      0.8 , ._why ?_it a_hotel a_pirate a_polite about_the emailed ending first_? it_in legit like lines made make
      0.8 my_dad my_parents on_, on_a podcast reported some started the_post the_tone to_check to_her to_pay total
      0.8 trust who_is who_s with_ten work_for
      0.7 ( ,_is ._write across as_the bin chapter debate deploy draw even_have five m_looking my_cousin need_it
      0.7 needs_to neighbors offer or_not outline please_, please_. polite pounds puzzle screen sleep star statement_,
      0.7 t_log the_number the_tenant there_s through_the told_me two_sons understand wedding_speech what
      0.6 ,_note ,_to a_card a_monologue a_shoebox actually calling cross daughter decade did door firm first form
      0.6 funny grandmother is_at ive job_at just_now left_a m_travelling make_the makes monologue_for my_emergency
      0.6 new no_pets poem repair_it s_a school_and so_i song_goes the the_hospital the_screen three time to_be
      0.6 today_i travelling_with with_$
      0.5 ,_a - ._any ._who a_paragraph advert all_my an_old and_tell answer_. application ask_me balance bother
      0.5 bought_a business comments do dragon employer fix flag folder fortune fridge give_me helpful him_i honestly
      0.5 how_does how_the i_bought in_the it_should like_it me_at meeting memoir minute my_mother my_staff needs_a
      0.5 non non_- not_? of_it on_me on_the quarterly summary t_know the_passive the_words thinking_about this_in
      0.5 unknown useful why_do write
      0.4 &_d ._is ._yours 0_a a_landlord a_video am_the and_no apparently arrive asked back_. be_on been but_we
      0.4 calculate cash choice committee d_& does_it dollars even fact feed_. for free gas grandma has_the
      0.4 have_nothing heart i_found is_too it_as item labelled letter_says longer m_allergic most my_birthday
      0.4 my_brother my_budget next_week normal_for open parking party past_the please prefer radio reckon roast run_?
      0.4 s s_all showed sort style sure that_says the_library then_i want_a where_the work workshop would_it year_and
      0.4 you_go
      -0.4 %_with ,_or ,_well -_handed ._how ._the ._there 0_on 0k_in a_forum a_nutshell a_one a_student account
      -0.4 allergic allergy and_a and_haven as_it asks_about august be_honest before better but_they buy by_day calls
      -0.4 cards cheapest city_. computer context_, contracts control cook doctor dogs down_, drive_. eat else_.
      -0.4 else_is emergencies emergencies_. exam_is face fifty fill_in first_time flights for_context for_emergencies
      -0.4 for_that fortnight four_, general get_paid go_? gone_by good_afternoon hay higher historical hour how_should
      -0.4 i_come i_could i_doing ice in_march is_. it_and just_so kind know_if laptop late_? list_? m_in madam me_find
      -0.4 me_word meal_plan menu much_is much_of need_help nutshell odd old_and plenty problems read_these real_.
      -0.4 reasonable renewal retired rust saturday_. shop_. terrible that_is the_letter the_paperwork the_practice
      -0.4 the_rent the_restaurant the_union then_the there_with through_. timetable tiny to_do to_use truck two two_.
      -0.4 up_, use_a what_a what_paperwork when_it with_them worked write_the writing_to yet_. you_, you_. you_explain
      -0.5 ,_0 ,_thank . 0pm a_letter a_mess a_message a_monthly a_packing a_taxi a_toast a_year about_page account_and
      -0.5 all_of alone am_writing and_felt and_found and_never and_only and_says and_still anything_. app been_told
      -0.5 brazil can_afford can_help cheaper choir close conference contact days_a deep dinners do_i dull enough_?
      -0.5 exist fly for_what from_brazil further go_on going_on got_me hello her_name here_are i_drive i_find i_hope
      -0.5 i_really i_run i_would intro_for is_next is_not july keep_track medical method month_, my_husband my_job n
      -0.5 noise not_sure of_money on_about packing_list pages power private properly recurring redo_the retirement_do
      -0.5 share_the show_me sort_out sound stupid sunday the_garden the_lot the_middle the_place the_simplest them_.
      -0.5 think_it this_up thought_i to_it to_pick to_ring together_a too_. us_. use useless_. wants_an was_going
      -0.5 we_start whenever who_i worried year_s yesterday
      -0.6 ,_third ,_two 0_for a_little a_scam all_over answer_? anyone anyway back_and before_we boiler categories
      -0.6 charge checklist checklist_. d diff emails fairly figure first_, fixed from_scratch get_it goes heat
      -0.6 here_goes i_only i_spend i_want it_got just_tell kind_of ll_ask look_like lot_of low message_to now_and
      -0.6 on_it on_monday on_saturday order over page_for pick quick_intro realised_i records run_the s_it should_i
      -0.6 shows since_the skip skip_the small so_here spending tables teach that_last the_whole three_days to_them ugh
      -0.6 up_my update_my wear week_? week_and yearly
      -0.7 )_i ,_nothing ,_your ._give ._we a_character a_subscription afternoon_. am_not an_index and_her autumn
      -0.7 avalanche can_i credit_card daycare deal dinner down_. fund_. gone good_evening husband_and i_keep i_paste
      -0.7 in_february in_mind index_fund it_to its joint keep_it king let_you like_me line_on lol lovely machine me_-
      -0.7 much_should names on_sundays our_house over_the packed paste practice_. renting seems_to send simply
      -0.7 snowball still straight support the_next the_road they_ve this_a to_introduce to_look to_start too_much
      -0.7 we_re well_, you_put you_write yours_, |
      -0.8 ._could 0_an ?_i a_couple a_form afraid bad_idea barely bear been_meaning bus changed checked_the contract
      -0.8 dear_sir feet find_a for_her friday_and garden go_in goes_for grocery had_to half hour_. i_open i_spent in_a
      -0.8 instead_of it_normal it_was landlord_with letter_from march my_english my_whole nights_. ok_so ones orders
      -0.8 picture reading_this reasoning_, seems t_make the_bills there_is to_send toast too_late town want white wine
      -0.8 words_, work_out wrote_back yes_,
      -0.9 ,_in ,_rent ,_she and_she anything bank_account budget_for calgary costs doing_? don don_t draft_a either
      -0.9 finance going got_the i_don i_work in_calgary lead list_for long_story m_the max_. me me_about middle mum_,
      -0.9 my_payslip once_. one_, online out_? rent_0 reply_to separate should_go since_this table that_into the_money
      -0.9 the_mortgage they_re this_month through time_using to_write what_else where_should
      -1.0 & * ,_mostly ,_not a_plan again_? ages and_its and_two assume boxes club desk for_someone glasses i_look
      -1.0 i_meant it_. kind_regards may morning_. my_real need_the packing plans price proper road save sent_a shoes
      -1.0 sorry_, summer sundays take_? taxi thank tickets years_and
      -1.1 ,_they a_short account_? am_new and_one background chart checked concern down felt for_all forum from_home
      -1.1 i_said is_useless isn isn_t it_, it_may it_s least local may_concern meal monday_. no_idea note_to noticed
      -1.1 overpay percent plan_? pretty reliable share simplest spent starting take_the to_whom tomorrow_. track_of
      -1.1 two_weeks using_this wait wants_a well_. whom whom_it without won_t years_of
      -1.2 ._it a_text cancel enough have_it i_haven not_to now october october_. old_, raise realised rent
      -1.2 some_background standing target that_i the_about time_. turn wanna
      -1.3 ,_her ask_for build but_the company didn didn_t evening_. funds help_with helping hi_! how_i how_much
      -1.3 i_begin i_had i_just in_june make_a me_, meaning_to myself_. of_that out_, pay_0 paycheck push quick rent_is
      -1.3 scratch sense shifts since_i thats them things_. to_make took week working_with
      -1.4 (_i about_a and_now daughter_. do_with drive fine_. health i_ask i_study none of_expenses send_a sit
      -1.4 the_same to_get want_to you_suggest
      -1.5 after_the again_, along also different do_. do_people evenings for_it have_two home i_can i_thought in_it
      -1.5 instead it_all my_situation not_a payslip plan_. putting shopping side sorry_for spring text_. the_table ve
      -1.6 ,_about a_sensible clear_it do_the drive_a forty is_a last_week make_that max need the_week there_. way
      -1.7 0_- 0_in all february fees for_once had_a help_me hobby hours it_has let m_trying no reasoning steps street
      -1.7 term than_i the_tax to_me tomorrow were
      -1.8 ,_then and_they around good index list on_. really s_my same set_this the_house weekly
      -1.9 afternoon haven haven_t live_alone mentioned rather_than s_worth though
      -2.0 am_from can_you fun holiday like_to making me_. month_. much_. my_accountant s_been signed take_it trying
      -2.0 winter worse year_0 yes
      -2.1 -_line ._they ?_the all_. but_it earlier eating everywhere got_this gym jobs long me_? situation stuff t_do
      -2.1 turns_out usual worth_it would_be write_my
      -2.2 ._can ask at_all because driving honest last_year off on_friday statement_. they when write_me you_give
      -2.3 ,_because fast for_this now_. of_experience speak this_year
      -2.4 begin_? big could_i i_nearly i_take one_? running saturday so_what useless yet
      -2.5 ,_since a_daughter budget cheap comes groceries i_think lunch of_our of_us this_app
      -2.6 before_i can doing high let_me no_, per something the_rest to_go
      -2.7 day introduce introduce_myself is_0 never_use outside season step the_owner time_to tired two_years
      -2.8 between care day_. house i_send i_start months_of night_. take than what_it
      -2.9 ,_which another i_cook is_in m_not make_me sorry the_list think thought
      -3.0 -_0 and_the bill couple_of learning like_a reply_.
      -3.1 all_the done every_time hate_the
      -3.2 i_ve looks start_with subscription
      -3.3 all_this both but_i decent dentist each if_i so_you there_are
      -3.4 ,_but assistant i_read my_first short
      -3.5 again ask_you assistant_, dear_assistant friday monday most_of now_i rest this_morning with_no
      -3.6 i_d myself somewhere
      -3.7 again_. flat one
      -3.8 cost d_like every getting ideas_? weekend what_can
      -3.9 and_have change morning schedule sensible you_know
      -4.0 a_lot i_was one_- t_want travel works
      -4.1 begin days live together
      -4.2 ,_and things year_?
      -4.3 flat_.
      -4.4 accountant context food morning_!
      -4.5 for_your i_pay moved my_details numbers paperwork redo the_statement turns
      -4.6 know
      -4.7 could_you everything i_earn realistic well
      -4.8 a_month on_my spend staying track went
      -4.9 there_a
      -5.0 before_the i_go what_i
      -5.1 ideas me_a thirty
      -5.2 couple eight i_got
      -5.3 lunches the_one
      -5.4 the_first
      -5.5 about_me i_need need_to
      -5.6 )_and going_to not ok
      -5.8 but keep
      -5.9 last payment
      -6.0 plan up_for
      -6.1 months mortgage
      -6.2 it_is tax there to_put
      -6.3 a_budget nothing
      -6.4 nearly
      -6.5 could much
      -6.6 ,_that else payments
      -6.7 and_that english_. move
      -6.9 about finally
      -7.0 i_get once
      -7.2 retirement
      -7.3 trying_to
      -7.6 place
      -7.9 start
      -8.1 ,_so mostly where_i
      -8.5 clear
      -8.7 forget
      -9.1 for_me i_should monthly
      -9.2 evening
      -9.3 very
      -10.3 and_it
      -11.5 lot
      -14.5 had
      -14.9 thing
      -16.4 month
