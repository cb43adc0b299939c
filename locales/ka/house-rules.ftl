## წესების გვერდი

house-rules = { $game }: მაგიდის წესები
house-rules-usual = ჩვეულებრივი წესები.
options-stake = 💰 ფსონი
options-deals = 🔢 დარიგებები
options-bids = ✋ თქმა
options-points = ✍️ ქულები
options-special_points = ✨ განსაკუთრებული
options-fantasy = ✨ ფანტაზია
options-play = 🃏 კარტი, სვლა
option-type-number = ⌨️ სხვა რიცხვი { $reply ->
    [0] უბრალოდ დაწერეთ.
   *[other] დაწერეთ ამ შეტყობინების <b>პასუხად</b>.
}
option-type-line = ⌨️ დაწერეთ ერთ სტრიქონად{ $reply ->
    [0] { "" }
   *[other] , ამ შეტყობინების <b>პასუხად</b>
}: <code>{ $example }</code>
    1-8 ნიშნავს ერთიდან რვა კარტამდე, x4 კი ოთხჯერ გამეორებას. თუ დარიგების სახეს რიცხვი არ უწერია, მაქსიმუმი რიგდება.
order-not-kept =
    ℹ️ განსაკუთრებული დარიგებების რიგი ყოველთვის ასეთია: ბნელი, ოქრო, მიზერი, ბეზი, შუბლი. თქვენი რიგით სათამაშოდ საკუთარი განრიგი მიუთითეთ. { $players } მოთამაშისთვის გაგზავნეთ:

    <code>{ $command }</code>
value-true = კი
value-false = არა
value-none = არა
preset-own = საკუთარი წესები
usual-rules = ↺ ჩვეულებრივი
clock-seconds = { $seconds } წმ
preset-classic = კლასიკა
preset-quick = სწრაფი
preset-nines = ცხრიანები
preset-sixes = ექვსიანები
preset-pairs = წყვილები
preset-pineapple = ანანასი
preset-turbo = ტურბო
preset-pineapple27 = ანანასი 2-7
preset-closed = დახურული
option-clock = დრო სვლაზე
option-clock-about = როცა ამოიწურება, ამ სვლას ბოტი აკეთებს.
clock-30 = 30 წმ
clock-60 = 60 წმ
clock-180 = 3 წთ
clock-86400 = 24 სთ
clock-0 = არა

## ჯოკერიც და წერითი პოკერიც

option-hook = შევსების აკრძალვა
option-hook-about = დამრიგებელი ვერ იტყვის იმდენს, რომ ნათქვამის ჯამი ხელების რაოდენობას დაემთხვეს.
option-hook-except_dark = ბნელის გარდა
option-hook-always = ყოველთვის
option-hook-never = არასდროს

option-led_joker = ჯოკერი „მაღალი“
option-led_joker-about = ჭრის თუ არა კოზირი ჯოკერს, რომელიც სხვა ფერის მაღალს ითხოვს.
option-led_joker-always_wins = არ იჭრება
option-led_joker-trump_beats = იჭრება

option-demand_highest = უმაღლესის მოთხოვნა
option-demand_highest-about = ჯოკერის „მაღალზე“ ყველა ამ ფერის უმაღლეს კარტს ჩამოდის და არა ნებისმიერს.

option-review_tricks = წაღებულის ნახვა
option-review_tricks-about = ბოლო ხელი ყოველთვის ჩანს.

option-stake = ფსონი
option-stake-about = რა ღირს ერთი ქულა. ბოლოს ჩანს, ვის ვისი მართებს; ფულს ბოტი არ ეხება.
option-stake-0 = არა

option-settle = გასწორება
option-settle-about = სხვაობას ყველა გამარჯვებულს უხდის, ან ყოველი ორი მოთამაშე ერთმანეთს უსწორდება.
option-settle-winner = გამარჯვებულთან
option-settle-pairwise = ყველა ყველასთან

## წერითი პოკერი

option-deck = დასტა
option-deck-about = 36 კარტით მაქსიმუმ 6 მოთამაშეა; 54-ით, ორი ნამდვილი ჯოკერით, მაქსიმუმ 10.

option-joker = ჯოკერი
option-joker-about = რომელი კარტია ჯოკერი 36-კარტიან დასტაში.
option-joker-7S = 7♤
option-joker-6S = 6♤
option-joker-none = არა

option-schedule = საკუთარი განრიგი
option-schedule-about = თქვენი დარიგებები თქვენი რიგით, კიბისა და განსაკუთრებულების ნაცვლად. თუ ამდენი კარტი არ ჰყოფნის, რიგდება, რამდენიც არის.
option-schedule-none = არა
option-schedule-example = 1-8, 9x4, 8-1, ბნელი:9x4, ოქრო

option-ladder = კიბე
option-ladder-about = როგორ იცვლება კარტის რაოდენობა ჩვეულებრივ დარიგებებში. მაქსიმუმს ყველა თითოჯერ არიგებს, ან სულ ერთხელ რიგდება.
option-ladder-full = ზევით და ქვევით
option-ladder-single_peak = ერთი მწვერვალით
option-ladder-up = მხოლოდ ზევით

option-max_cards = კარტის მაქსიმუმი
option-max_cards-about = რაც ნაკლებია, მით მოკლეა თამაში.
option-max_cards-none = მთელი დასტა

option-trumps = კოზირი
option-trumps-about = თუ გამორთულია, ყველა დარიგება ბეზია.

option-full_deck_trump = კოზირი სრულ დასტაზე
option-full_deck_trump-about = როცა მთელი დასტა რიგდება, კოზირს დამრიგებლის ბოლო კარტი აჩვენებს, ან ბეზია.
option-full_deck_trump-dealers_card = ბოლო კარტი
option-full_deck_trump-none = არა

option-specials = განსაკუთრებული
option-specials-about = დარიგებები, რომლებიც კიბის შემდეგ თამაშდება.

option-special_deals = თითო სახე
option-special_deals-about = განსაკუთრებული დარიგების თითო სახეს ყველა არიგებს, ან ის სულ ერთხელ თამაშდება.
option-special_deals-each = ყველა არიგებს
option-special_deals-once = ერთხელ

option-dark_multiplier = ბნელის მამრავლი
option-dark_multiplier-about = ამრავლებს ბნელი დარიგების ქულას, მინუსსაც.

option-no_trump_multiplier = ბეზის მამრავლი
option-no_trump_multiplier-about = ამრავლებს ბეზის ქულას, მინუსსაც.

option-gold_trick = ხელი ოქროში
option-gold_trick-about = რამდენი იწერება ოქროში თითო ხელზე.

option-misere_trick = ხელი მიზერში
option-misere_trick-about = რამდენი იწერება მიზერში თითო ხელზე. დანაკლისი მინუსით დაწერეთ.

option-clean_misere = სუფთა მიზერი
option-clean_misere-about = ბონუსი, თუ მიზერში არაფერი წაიღეთ.

option-empty_gold = ცარიელი ოქრო
option-empty_gold-about = ჯარიმა, თუ ოქროში ვერაფერი წაიღეთ.

option-forehead_trick = შუბლი
option-forehead_trick-about = რამდენს იგებს ან აგებს ის, ვინც შუბლზე 1 თქვა.

option-made_trick = შესრულებული ხელი
option-made_trick-about = რამდენი იწერება თითო ხელზე, როცა ზუსტად ნათქვამს იღებთ.

option-made_pass = შესრულებული პასი
option-made_pass-about = რამდენი იწერება, თუ პასი თქვით და არაფერი წაიღეთ.

option-overtrick = მეტის წაღება
option-overtrick-about = რამდენი იწერება თითო წაღებულ ხელზე, როცა ნათქვამზე მეტს იღებთ.

option-undertrick_cost = დაკლებული ხელი
option-undertrick_cost-about = რა ჯდება თითო ხელი, როცა ნათქვამზე ნაკლებს იღებთ.

option-all_tricks = ყველას თქმა
option-all_tricks-about = ყველა ხელის თქმა, ორ ან მეტ კარტზე, შეიძლება გაორმაგდეს: ყოველთვის ან მხოლოდ შესრულებისას.
option-all_tricks-plain = ჩვეულებრივად
option-all_tricks-double = ორმაგად
option-all_tricks-double_gain = ორმაგი პლუსი

option-blind_bids = ბრმად თქმა
option-blind_bids-about = ჩვეულებრივ დარიგებასა და ბეზში შეგიძლიათ კარტის ნახვამდე თქვათ; ქულა მრავლდება.

option-blind_multiplier = ბრმას მამრავლი
option-blind_multiplier-about = ამრავლებს ბრმად მთქმელის ქულას ამ დარიგებაში, მინუსსაც.

option-undertrick = დაკლება
option-undertrick-about = თქვით 3 და წაიღეთ 1: იხდით ორი დაკლებულისთვის, მთელი ნათქვამისთვის, ან ორისთვის ერთი წაღებულის გამოკლებით.
option-undertrick-shortfall = რაც დააკლდა
option-undertrick-whole_bid = მთელი ნათქვამი
option-undertrick-net = წაღებულის ჩათვლით

option-first_lead = იწყებს
option-first_lead-about = ვინ ჩამოდის დარიგების პირველ კარტს: დამრიგებლის შემდეგი თუ ის, ვინც ბოლო ხელი წაიღო.
option-first_lead-dealers_left = დამრიგებლის შემდეგი
option-first_lead-last_trick = ვინც ბოლო წაიღო

option-pass_limit = მაქსიმუმ ორი პასი
option-pass_limit-about = ზედიზედ სამ დარიგებაში პასის თქმა არ შეიძლება.

option-after_pass_max = პასის შემდეგ ყველა
option-after_pass_max-about = პასის შემდეგ მომდევნო მოთამაშემ ყველა ხელი უნდა თქვას.

option-joker_as_card = ჯოკერი სხვა კარტად
option-joker_as_card-about = ჯოკერი შეიძლება ნებისმიერ კარტად გამოცხადდეს. ნამდვილი კარტი მას სჯობს.

## ჯოკერი

option-mode = რეჟიმი
option-mode-about = კლასიკა: 1–8, ცხრიანები, 8–1, ცხრიანები. ცხრიანები: ოთხი პულკა. სწრაფი: ერთი. ექვსიანები: ექვს კარტამდე და ექვს მოთამაშემდე, განსაკუთრებული დარიგებებით.
option-mode-classic = კლასიკა
option-mode-nines = ცხრიანები
option-mode-quick = სწრაფი
option-mode-sixes = ექვსიანები

option-pulkas = პულკები
option-pulkas-about = ცხრიანების რამდენი პულკა თამაშდება.

option-teams = წყვილები
option-teams-about = ორი ორზე, მეწყვილეები პირისპირ. თითოეული თავისას ამბობს და თავის ქულას იწერს, ქულები კი ჯამდება.

option-jokers = ჯოკრები
option-jokers-about = რომელი კარტებია ჯოკერი.
option-jokers-black_sixes = 6♤ და 6♧
option-jokers-7S = 7♤

option-nines_trump = კოზირი ცხრიანებში
option-nines_trump-about = დამრიგებლის მარცხნივ მჯდომი პირველი სამი კარტით აცხადებს, ან კარტი იხსნება.
option-nines_trump-chosen = ცხადდება
option-nines_trump-turned = იხსნება

option-face_value = ჯოკერი უბრალო კარტად
option-face_value-about = ჯოკერი შეიძლება იმ კარტად ითამაშოთ, რაც ზედ ახატია.

option-hisht = ხიშტი
option-hisht-about = რა ჯდება, თუ თქვით და ვერაფერი წაიღეთ. „სამი ხიშტის“ წესით ყოველ მესამეზე პულკის საუკეთესო დარიგება გეშლებათ.
option-hisht-200_500 = −200, ცხრიანებში −500
option-hisht-100_per_card = −100 თითო კარტზე
option-hisht-three_strikes = სამი ხიშტი
option-hisht-none = არაფერი

option-hisht_nines = ხიშტი ცხრიანებში
option-hisht_nines-about = რა ჯდება ხიშტი ცხრიანებში, თუ იქ სხვა ფასი აქვს.
option-hisht_nines-none = იგივე

option-premia = პრემია
option-premia-about = თუ პულკაში ყველა ნათქვამი შეასრულეთ, საუკეთესო დარიგება გიორმაგდებათ. მეტოქეებს საუკეთესო შეიძლება მოეშალოთ: თუ პრემიაზე მარტო გახვედით, ან ყოველთვის.
option-premia-strike_others = მოშლით
option-premia-no_strike = მოშლის გარეშე
option-premia-off = არა
option-premia-strike_always = ყოველთვის მოშლით

option-premia_last_deal = ბოლოც პრემიაში
option-premia_last_deal-about = შეიძლება თუ არა პულკის ბოლო დარიგება გაორმაგდეს ან მოიშალოს.

## ჩინური პოკერი

option-variant = ვარიანტი
option-variant-about = როგორ რიგდება კარტი და რა სჭირდება შუა რიგს.
option-variant-pineapple = ანანასი
option-variant-classic = კლასიკა
option-variant-turbo = ტურბო
option-variant-pineapple27 = ანანასი 2-7
option-variant-closed = დახურული

option-orbits = წრეები
option-orbits-about = რამდენჯერ არიგებს თითოეული, 1-დან 50-მდე. ფანტაზიის დარიგებები ამას ემატება.

option-scoring = დათვლა
option-scoring-about = თითო რიგი ერთი ქულაა. 1-6: კიდევ სამი სამივე რიგისთვის. 2-4: კიდევ ერთი მეტი რიგის მოგებისთვის.

option-royalties = ბონუსები
option-royalties-about = დამატებითი ქულა ძლიერი კომბინაციებისთვის.

option-middle_trips = სამეული შუაში
option-middle_trips-about = ბონუსი შუა რიგში სამეულისთვის.

option-fantasy = ფანტაზია
option-fantasy-about = მინიმუმ რა უნდა იყოს ზედა რიგში. მზარდი (მხოლოდ ანანასში): QQ, KK, AA და სამეული იძლევა 14-დან 17 კარტამდე.
option-fantasy-QQ = QQ
option-fantasy-KK = KK
option-fantasy-AA = AA
option-fantasy-progressive = მზარდი
option-fantasy-off = არა

option-fantasy_stay = დარჩენა
option-fantasy_stay-about = ზედა სამეული ან ქვედა კარე ფანტაზიაში ყოველთვის გტოვებთ. შეიძლება შუა ფულ ჰაუსმაც დაგტოვოთ (2-7-ში 7-5-4-3-2).
option-fantasy_stay-strict = ზედათი ან ქვედათი
option-fantasy_stay-middle_too = შუათიც

option-fantasy_repeat = განმეორება
option-fantasy_repeat-about = განმეორებით ფანტაზიაში ჩვეულებრივი რაოდენობის კარტი რიგდება, ან იმდენივე, რამდენიც წინაში.
option-fantasy_repeat-base = ჩვეულებრივი
option-fantasy_repeat-same = იმდენივე

option-fantasy_cap = ზედიზედ
option-fantasy_cap-about = მაქსიმუმ რამდენი ფანტაზია შეიძლება ჰქონდეს ერთ მოთამაშეს ზედიზედ.
option-fantasy_cap-none = ულიმიტო

option-fantasy_first = ჯერ ფანტაზია
option-fantasy_first-about = დანარჩენები ელოდებიან, სანამ ფანტაზიის დაფები დალაგდება.

option-moon = მთვარე
option-moon-about = დაფა ფოლის გარეშე, რომლის ქვედა რიგშიც ვალეტზე უკეთესი არაფერია, თითო მეტოქისგან 20 ქულას იღებს.

option-naturals = მზა კომბინაციები
option-naturals-about = სამი ფლეში, სამი სტრიტი, ექვსი წყვილი ან ყველა სიდიდის თითო კარტი პირდაპირ იგებს.

option-pair_stakes = პირადი ფსონები
option-pair_stakes-about = ორ მოთამაშეს შეუძლია ერთმანეთში თავისი ფსონით ითამაშოს. მიუთითეთ, როცა ყველა დაჯდება.

option-stack = სტეკი
option-stack-about = ყველა ამდენი ქულით იწყებს და მეტს ვერ წააგებს. თამაში მთავრდება, როცა ვინმეს ამოეწურება.
option-stack-none = ულიმიტო

## კიდევ როგორ შეიძლება აკრიფონ იმავე გასაღების ტექსტი: ყველაზე მოსახერხებელი პირველია

value-true-typed = კი, დიახ, ხო, ჰო, ჩართული
value-false-typed = არა, გარეშე, გამორთული
# ასო, რომელიც ქართულ კლავიატურაზე x-ის ადგილასაა: 9ხ4.
times-typed = ხ
kind-dark-typed = ბნელები, ბრმა, ბნელის, ბნელების
kind-no_trump-typed = ბეზები, ბეზ, უკოზირო, უკოზიროდ, ბეზის, ბეზების
kind-gold-typed = ოქროსი, ოქროები, ოქროს, ოქროების
kind-misere-typed = მიზერები, მიზერ, მიზერის, მიზერების
kind-forehead-typed = შუბლზე, შუბლის
clock-seconds-typed = წმ, წამი
clock-minutes-typed = წთ, წუთი
clock-hours-typed = სთ, საათი
preset-pairs-typed = წყვილებში, წყვილებით, წყვილი, ორი ორზე, 2 2-ზე
preset-classic-typed = კლასიკური, სტანდარტული, სრული, სტანდარტი
preset-nines-typed = 9-იანები
option-mode-classic-typed = კლასიკური, სტანდარტული, სრული
option-clock-typed = დრო, ტაიმერი, დროის, ტაიმერის
option-schedule-typed = განრიგი, დარიგებები
option-specials-typed = განსაკუთრებული, განსაკუთრებულები, განსაკუთრებულის, განსაკუთრებულების
option-max_cards-typed = მაქსიმუმი, კარტი
option-hook-typed = შევსების აკრძალვა
option-made_trick-typed = ხელი
option-made_pass-typed = პასი
option-overtrick-typed = მეტი
option-undertrick_cost-typed = დაკლებული
option-blind_bids-typed = ბრმად
option-dark_multiplier-typed = ბნელი
option-no_trump_multiplier-typed = ბეზი
option-gold_trick-typed = ოქრო
option-misere_trick-typed = მიზერი
option-trumps-typed = კოზირი, კოზირის, კოზირების
option-teams-typed = წყვილები, წყვილების
option-hisht-typed = ხიშტი, ხიშტის, ხიშტების
option-hisht-200_500-typed = 200/500
option-pulkas-typed = პულკა, პულკები
option-orbits-typed = წრე, წრეები
option-royalties-typed = ბონუსი, ბონუსები, როიალტი, ბონუსის, ბონუსების
option-moon-typed = მთვარე, მთვარის
option-stack-typed = სტეკი
option-joker-7S-typed = 7♠, 7ყ, 7 ყვავი, ყვავის 7, ყვავის შვიდიანი
option-joker-6S-typed = 6♠, 6ყ, 6 ყვავი, ყვავის 6, ყვავის ექვსიანი
option-jokers-7S-typed = 7♠, 7ყ, 7 ყვავი, ყვავის 7, ყვავის შვიდიანი
option-fantasy-QQ-typed = დამები, დდ
option-fantasy-KK-typed = კაროლები, კკ
option-fantasy-AA-typed = ტუზები, ტტ
option-fantasy-typed = ფანტაზია, ფანტაზიის
option-premia-typed = პრემია, პრემიის, პრემიების
option-joker-typed = ჯოკერი, ჯოკრის, ჯოკერის
option-stake-typed = ფსონი, ფსონის
preset-quick-typed = მოკლე

## წესები მთელი ფრაზებით. `#` რიცხვია, მის გარშემო მდგომი სიტყვებით

rules-typed-with = { "" }
rules-typed-without = { "" }
rules-typed-without-after = გარეშე
rules-typed-each = { "" }
rules-typed-minus = მინუს
rules-typed-plus = პლუს
rules-typed-points = ქულა
rules-typed-money = ლ, ლარი, ლარზე, ლარად, დოლარი, ევრო
rules-typed-cents = თეთრი, თეთრზე, თეთრად
rules-typed-per-point = ქულაზე, ქულაში
kind-dark-phrases = ბნელით, ბნელებით
kind-no_trump-phrases = ბეზით, ბეზებით
kind-gold-phrases = ოქროთი, ოქროებით
kind-misere-phrases = მიზერით, მიზერებით
kind-forehead-phrases = შუბლით
option-clock-phrases = # სვლაზე, სვლაზე #
option-stake-phrases = ქულა #
option-deck-phrases = # კარტი, # კარტით
option-max_cards-phrases = # კარტამდე
option-trumps-false-phrases = უკოზიროდ
option-joker-phrases = ჯოკრით, ჯოკერით
option-joker-none-phrases = უჯოკროდ
option-made_pass-phrases = პასზე #, # პასზე, პასში #
option-made_trick-phrases = ხელზე #, # ხელზე
option-hisht-phrases = ხიშტით, ხიშტზე #, # ხიშტზე
option-hisht-none-phrases = უხიშტოდ
option-hisht-three_strikes-phrases = სამი ხიშტი, 3 ხიშტი
option-premia-phrases = პრემიით, პრემიებით
option-premia-off-phrases = უპრემიოდ
option-premia-no_strike-phrases = მოშლის გარეშე
option-premia-strike_others-phrases = მოშლით
option-pulkas-phrases = # პულკა
option-pulkas-1-phrases = ერთი პულკა
option-pulkas-2-phrases = ორი პულკა
option-pulkas-3-phrases = სამი პულკა
option-pulkas-4-phrases = ოთხი პულკა
option-orbits-phrases = # წრე
option-orbits-1-phrases = ერთი წრე
option-orbits-2-phrases = ორი წრე
option-orbits-3-phrases = სამი წრე
option-orbits-5-phrases = ხუთი წრე
option-orbits-10-phrases = ათი წრე
option-royalties-phrases = ბონუსებით
option-fantasy-phrases = ფანტაზიით
option-fantasy-off-phrases = უფანტაზიოდ

## წესები, რომლებსაც ჩატი სახელით ინახავს

saved-page = 📁 ჩვენი წესები
saved-none = შეინახეთ ეს წესები სახელით. შემდეგ ჯერზე ერთი დაჭერით აირჩევთ, ბმულით კი სხვა ჩატში გადაიტანთ.
saved-list = დააჭირეთ სახელს, რომ იმ წესებით ითამაშოთ.
saved-save = 💾 ამ წესების შენახვა
saved-ask-name = <b>რა დავარქვა ამ წესებს?</b> დაწერეთ სახელი, მაქსიმუმ { $most } ასო{ $reply ->
    [0] { "" }
   *[other] , ამ შეტყობინების <b>პასუხად</b>
}. თუ ასეთი უკვე არის, ჩანაცვლდება.
saved-card = 🔗 გაზიარება…
saved-link = ვინც ამ ბმულს გახსნის, ასლს მიიღებს: { $link }
saved-play = 🃏 თამაში
saved-score = 📝 ანგარიში
saved-to-group = ჯგუფში გაგზავნა
saved-delete = 🗑 წაშლა
saved-ask-delete = წავშალო წესები „{ $name }“? მათი ბმული აღარ იმუშავებს.
saved-deleted = წაიშალა.
saved-arrived = ✅ ეს წესები ამ ჩატში შენახულია.
error-saved-name = წესების სახელში 1-დან { $most } ასომდე უნდა იყოს.
error-saved-too-many = ჩატი წესების მაქსიმუმ { $most } ნაკრებს ინახავს. ჯერ ერთი წაშალეთ: წესები, ჩვენი წესები, გაზიარება.
error-saved-bad-link = ამ ბმულზე წესები არ არის: შეიძლება წაშალეს.
error-long-line = ხაზში მაქსიმუმ { $most } სიმბოლოა.
error-many-words = ერთ ხაზში მაქსიმუმ { $most } წესი და სხვა სიტყვაა.
