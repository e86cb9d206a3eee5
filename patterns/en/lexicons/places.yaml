# Places that are recognised without a capital letter.
language: en
lexicons:
  places: >
    uk, us, usa, uae, united (kingdom|states), states, america, england, scotland, wales, [northern ]ireland, canada,
    australia, new zealand, nz, india, pakistan, bangladesh, singapore, malaysia, indonesia, philippines, thailand,
    vietnam, china, japan, [south ]korea, taiwan, hong kong, germany, france, spain, portugal, italy, greece, netherlands,
    holland, belgium, switzerland, austria, poland, denmark, sweden, norway, finland, iceland, turkey, israel, egypt,
    nigeria, kenya, ghana, south africa, mexico, brazil, argentina, chile, colombia, peru, costa rica, ukraine, romania,
    alabama, alaska, arizona, arkansas, california, colorado, connecticut, delaware, florida, georgia, hawaii, idaho,
    illinois, indiana, iowa, kansas [city], kentucky, louisiana, maine, maryland, massachusetts, michigan, minnesota,
    mississippi, missouri, montana, nebraska, nevada, new (hampshire|jersey|mexico|orleans|delhi), new york [city],
    (north|south) (carolina|dakota), ohio, oklahoma, oregon, pennsylvania, tennessee, texas, utah, vermont, virginia,
    washington [dc], wisconsin, wyoming, ontario, quebec, alberta, bc, nova scotia, queensland, victoria, tasmania, nsw,
    nyc, la, sf, dc, bay area, brooklyn, queens, manhattan, bronx, long island, los angeles, san (francisco|diego|jose|antonio),
    chicago, houston, dallas, austin, phoenix, philadelphia, philly, seattle, portland, denver, boston, atlanta, miami,
    orlando, tampa, nashville, memphis, detroit, minneapolis, st louis, pittsburgh, baltimore, charlotte, raleigh,
    columbus, cleveland, cincinnati, milwaukee, las vegas, vegas, salt lake city, sacramento, oakland, tucson, boise,
    omaha, toronto, vancouver, montreal, calgary, ottawa, edmonton, winnipeg, halifax, [north |south |east |west ]london,
    manchester, birmingham, leeds, liverpool, bristol, sheffield, newcastle, nottingham, leicester, brighton, oxford,
    cambridge, york, bath, reading, hull, derby, coventry, southampton, portsmouth, plymouth, exeter, norwich, bradford,
    milton keynes, kent, essex, surrey, devon, cornwall, yorkshire, glasgow, edinburgh, aberdeen, dundee, cardiff, swansea,
    belfast, dublin, cork, galway, limerick, sydney, melbourne, brisbane, perth, adelaide, canberra, hobart, gold coast,
    auckland, wellington, christchurch, mumbai, delhi, bangalore, bengaluru, hyderabad, chennai, pune, kolkata, kochi,
    gurgaon, noida, jaipur, ahmedabad, karachi, lahore, dhaka, dubai, abu dhabi, doha, riyadh, tel aviv, istanbul, cairo,
    lagos, abuja, accra, nairobi, cape town, johannesburg, durban, pretoria, paris, lyon, berlin, munich, hamburg,
    frankfurt, cologne, amsterdam, rotterdam, the hague, utrecht, brussels, zurich, geneva, vienna, prague, warsaw, krakow,
    budapest, madrid, barcelona, valencia, lisbon, porto, rome, milan, athens, copenhagen, aarhus, odense, stockholm, oslo,
    bergen, helsinki, tokyo, osaka, seoul, busan, beijing, shanghai, taipei, bangkok, manila, jakarta, bali, kuala lumpur,
    hanoi, mexico city, sao paulo, buenos aires, bogota, lima, santiago
  unreal_places: narnia, hogwarts, mordor, gotham, la la land, neverland, wonderland, fantasy, matrix, mars, moon, plan b
