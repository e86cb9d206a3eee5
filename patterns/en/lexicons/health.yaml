# Diets, illnesses and allergens.
language: en
lexicons:
  diets: >
    vegan, [lacto-|ovo-|lacto-ovo |lacto ]vegetarian, non-vegetarian, fruitarian, omad, vegeterian, vegitarian, veggie,
    pesc(a|e)tarian, flexitarian, plant(-| )based, keto, ketogenic, paleo, carnivore, halal, kosher, jain,
    (gluten|dairy|lactose|sugar|nut|meat|grain|alcohol)(-| )free, low(-| )(carb|fat|sodium|salt|sugar|fodmap),
    intermittent fasting, whole30, teetotal, eggetarian
  conditions: >
    diabetes, diabetis, diabeties, diabetees, sugar problem, thyroid, bp, asma, anxeity, arthritus, prediabetes, asthma,
    athsma, arthritis, osteoarthritis, osteoporosis, adhd, add, autism, ocd, ptsd, anxiety, depression, bipolar,
    schizophrenia, bpd, dyslexia, dyspraxia, dyscalculia, epilepsy, c(o|)eliac, crohn's, colitis, ibs, ibd, gerd,
    [acid ]reflux, hypertension, (high|low) (blood pressure|blood presure|bp), high cholesterol, hypothyroidism,
    hyperthyroidism, (underactive|overactive) thyroid, hashimoto's, graves, pcos, endometriosis, fibromyalgia, lupus,
    ms, multiple sclerosis, parkinson's, alzheimer's, dementia, copd, emphysema, cancer, leuk(a|)emia, lymphoma, eczema,
    psoriasis, rosacea, acne, gout, an(a|)emia, sleep apn(o|)ea, insomnia, narcolepsy, tinnitus, glaucoma, cataracts,
    macular degeneration, migraines, chronic (migraine|pain|fatigue|back pain|lower back pain), long covid,
    (heart|kidney|liver|lung|thyroid|autoimmune|lyme) (disease|condition|failure|problems), afib, atrial fibrillation,
    arrhythmia, angina, scoliosis, sciatica, hiv, hepatitis [b|c], sickle cell, cystic fibrosis, cerebral palsy,
    down syndrome, hearing loss, low vision, carpal tunnel, rsi, pots, eds, raynaud's, tourette's, asperger's, vertigo,
    (lactose|gluten) intolerance, eating disorder, anorexia, bulimia, bad (back|knee[s]|hip), herniated disc, t1d, t2d,
    diverticulitis, neuropathy, pacemaker, plantar fasciitis, (iron|b12) deficiency, panic disorder, fatty liver,
    heart murmur, spina bifida, cleft palate, h(a|)emophilia, thalass(a|)emia, marfan, sjogren's, addison's, meniere's,
    me/cfs, cfs, ckd, cirrhosis, pancreatitis, gastroparesis, hernia, ulcer[s], gallstones, kidney stones, sarcoidosis,
    vitiligo, alopecia, lymph(o|)edema, osteopenia, spondylitis, tmj, stammer, stutter, social anxiety, agoraphobia,
    pmdd, type (1|2|one|two) diabetes
  condition_adjectives: >
    diabetic, pre[-]diabetic, asthmatic, epileptic, autistic, dyslexic, dyspraxic, c(o|)eliac, an(a|)emic, bipolar,
    colo[u]r(-| |)blind, deaf, hard of hearing, (visually|hearing) impaired, partially sighted, legally blind,
    (lactose|gluten)(-| )intolerant, immunocompromised, hypertensive, hypothyroid, arthritic
  symptoms: >
    headache[s], head ache, migraine, fever, temperature, cough, cold, head cold, flu, covid,
    sore (throat|back|neck|knee|shoulder|foot|tooth|eyes), (runny|blocked|stuffy) nose, congestion, chills, nausea,
    diarrh(o|)ea, constipation, cramps, rash, hives, heartburn, indigestion,
    (stomach|tummy|belly|tooth|ear|back)[ ]ache, upset stomach, stomach bug, food poisoning, hangover,
    (back|chest|neck|knee|stomach|joint|shoulder|hip|period|tooth|ear|abdominal|muscle|sharp|shooting|wrist) pain[s],
    (ear|chest|sinus|eye|throat|tooth) infection, uti, strep [throat], tonsillitis, bronchitis, sinusitis, dizziness,
    stiff neck, sprained (ankle|wrist), swollen (ankle|knee|glands), shortness of breath, palpitations, sunburn,
    sniffles, body aches, nosebleed, cold sore, pink eye, conjunctivitis, chickenpox, shingles, blister[s],
    dizzy spells, loose motions, body pain, gastro, man flu, the runs,
    sore (head|stomach|ankle|wrist|arm|leg|hip|muscles), aches, numbness, itchy (eyes|skin|throat), swelling,
    night sweats, heart palpitations, headach, hedache, sore throte, migrane, cramp, bug bite, catarrh, phlegm,
    laryngitis, norovirus, vomiting, trapped nerve, pulled muscle, (back|neck) spasm[s], mouth ulcer, stye, abscess,
    earache, whiplash, (sinus|tension) headache, hot (flush|flash)[es]
  unwell: >
    nauseous, nauseated, dizzy, feverish, queasy, light[-]headed, congested, bloated, wheezy, wheezing, coughing,
    sneezing, vomiting, throwing up, hungover, constipated, short of breath, achy, unwell, under the weather, shivery,
    bunged up
  body_parts: >
    head, throat, back, neck, shoulder[s], knee[s], ankle[s], wrist[s], hip[s], foot, feet, leg[s], arm[s], elbow,
    stomach, tummy, chest, tooth, teeth, ear[s], eye[s], jaw, hand[s], toe, nose, hamstring, calf, joints
  allergens_medical: >
    pen(i|e)cil[l]in, amoxicillin, antibiotic[s], aspirin, ibuprofen, nsaid[s], codeine, codiene, penecilin, ibuprofin,
    asprin, morphine, opioids, opiates, sulfa, sulpha, sulfonamides, paracetamol, acetaminophen, tylenol, advil,
    naproxen, iodine, contrast dye, latex, an(a|)esthetic[s], anesthesia, sudafed, benadryl, nurofen, cipro, keflex,
    augmentin, vicodin, insulin, steroids, cephalosporins, tramadol, bactrim, statins
  allergens_other: >
    pollen, grass, ragweed, birch, dust, mite[s], mo[u]ld, dander, fur, hair, feathers, down, bee[s], wasp[s],
    hornet[s], sting[s], bites, mosquito[es], ants, insect[s], nickel, wool, lanolin, perfume[s], fragrance[s], dye,
    detergent[s], adhesive[s], plasters, chlorine, smoke, sunscreen, lavender, lilies, flowers, hay, poison ivy, pet[s],
    animals, seasonal
  # With the lists above, what makes free text a matter of health.
  care_words: >
    doctor[s], dentist, gp, clinic, hospital, a&e, icu, ward, surgeon, surgery, oncologist, cardiologist, neurologist,
    dermatologist, gyn(a|)ecologist, physio, midwife, optician, counsel[l]ing, counsel[l]or, rehab, hospice, pharmacy,
    chemist, ambulance, check-up, checkup, pill[s], tablets, meds, dose, dosage, inhaler, epipen, injection[s], jab,
    antidepressant[s], antihistamine[s], painkiller[s], sertraline, citalopram, prozac, zoloft, lexapro, xanax, valium,
    adderall, ritalin, lithium, warfarin, levothyroxine, ozempic, wegovy, ventolin, hrt, methadone, viagra,
    birth control, contracepti(on|ve), chemo, dialysis, transplant, biopsy, mri, x-ray, ultrasound, ct scan, mammogram,
    smear, blood (test[s]|work|pressure|sugar), bloods, heart attack, stroke, seizure[s], tumo[u]r, concussion,
    fracture, injury, injured, infection, disease, illness, ill, sick, symptom[s], disability, disabled, wheelchair,
    hearing aid[s], miscarriage, abortion, ivf, fertility, trimester, maternity, postpartum, menopause, panic attack[s],
    mental health, depressed, suicid(e|al), self-harm, addiction, alcoholic, sober, overdose, relapse, remission, std,
    sti, herpes, pneumonia, sepsis, treatment, health, (hip|knee) (replacement|operation)
