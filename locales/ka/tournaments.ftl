## რეგისტრაცია

tournament-choose =
    🏆 <b>რაში ჩავატაროთ ტურნირი?</b> 4-დან 64-მდე მოთამაშე, ონლაინ ან ნამდვილი კარტით.

    ერთი სტრიქონითაც შეიძლება: <code>/tournament{ $bot } ჯოკერი სწრაფი 3 ტური ფინალით</code>
tournament-choose-live = 📝 ცოცხლად
tournament-title = ტურნირი: { $game }
tournament-rounds = { $count } ტური{ $final ->
    [0] { "" }
   *[other] { " " }და ფინალი
}
tournament-live = 📝 ნამდვილი კარტით: ყველა მაგიდას თავისი ცხრილი აქვს
tournament-scoring = მაგიდაზე პირველი ადგილი { $first } ქულაა, ბოლო 0, დანარჩენები კი მათ შორის თანაბრად ნაწილდება.
tournament-needs = საჭიროა მინიმუმ { $least } მოთამაშე.
tournament-add-guests = ორგანიზატორი სტუმრებს ამ შეტყობინებაზე <b>პასუხით</b> ამატებს: <code>{ $pairs ->
    [0] ნინო, გიორგი
   *[other] ნინო+თამარი, გიორგი+დათო
}</code>
tournament-ask-guests = ჩავწერო { $count ->
    [one] მოთამაშედ
   *[other] მოთამაშეებად
}? <b>{ $names }</b>
tournament-guests-yes = ✋ კი, ჩაწერე
tournament-guests-no = არა
tournament-find-partner = მეწყვილის ასარჩევად დააჭირეთ 🤝 და სახელს. დანარჩენები წილისყრით დაწყვილდებიან.
tournament-join = ✋ ვთამაშობ
tournament-return = ✋ დავბრუნდი
tournament-start = ▶️ დაწყება
tournament-menu = ⚙️ მართვა
tournament-joined = ტურნირში ხართ.
tournament-joined-in = ტურნირში ხართ, ჯგუფში <b>{ $title }</b>. ტურის დაწყებას აქ შეგატყობინებთ.
tournament-left = ტურნირიდან გახვედით.
cards-in-private-only = კარტი დარიგდა: ნახეთ ჩვენი პირადი ჩატი.
cards-sent-again = თქვენი კარტი პირად ჩატშია.

## ტურები

tournament-round = ტური { $number }/{ $rounds }
tournament-final = ფინალი
tournament-bye = ამ ტურში ისვენებს: { $name }
tournament-round-over = <b>{ $round }</b> დასრულდა.
tournament-next = { $coming ->
    [paused] ⏸ შემდეგს ორგანიზატორი დაიწყებს.
    [final] ფინალი ერთ წუთში იწყება.
   *[round] შემდეგი ერთ წუთში იწყება.
}
tournament-will-pause = ⏸ ამ ტურის შემდეგ შესვენებაა.
tournament-held = ⏸ ცხრილი ხელახლა გაიხსნა და ტურნირი მის დასრულებას ელოდება: { $tables }
tournament-waiting = შემდეგი ტურიდან: { $names }
tournament-withdrawn = 💤 დაბრუნებამდე არ თამაშობენ: { $names }
tournament-takes-entries = დაგვიანებულებს ჩაწერა ჯერ კიდევ შეუძლიათ.
tournament-champion = ტურნირი დასრულდა. { $count ->
    [one] ჩემპიონია
   *[other] ჩემპიონები არიან
} <b>{ $name }</b>!
tournament-no-champion = ტურნირი დასრულდა. არც ერთი თამაში არ შედგა, ამიტომ ჩემპიონი არ არის.
tournament-by-final = ადგილები ფინალის მიხედვითაა. ტურების ქულები მხოლოდ ტოლობისას წყვეტს.
tournament-after-final = { $name }: ადგილი ფინალში { $place }
tournament-beyond-final = { $name }: შემდეგი ქულებით, { $points }
tournament-new-champion = ✏️ შესწორებამ ტურნირის შედეგი შეცვალა. ახლა { $count ->
    [one] ჩემპიონია
   *[other] ჩემპიონები არიან
} <b>{ $name }</b>.
tournament-champion-gone = ✏️ შესწორებამ ტურნირის შედეგი შეცვალა: ჩემპიონი აღარ არის.
tournament-seated-again = ✏️ შესწორებამ ადგილები შეცვალა, ამიტომ ამ მაგიდებზე თავიდან სხდებიან, ახალი ცხრილებით:
tournament-in-other-topic = ამ ჯგუფის ტურნირი სხვა თემაშია. იქ ბოლოში ჩამოვიტანე.
tournament-cancelled = ტურნირი გაუქმდა.
tournament-damaged = ბოდიში: ამ ჩატის ტურნირი დაზიანდა და ვეღარ გაგრძელდება. მისი თამაშები ისტორიაშია; შეგიძლიათ ახალი გახსნათ.
round-table = ტური { $round }, მაგიდა { $number }

standings-after = { $number } ტურის შემდეგ, სულ { $rounds }
standings-at-end = საბოლოო შედეგი
standings-tie-breaks = ტოლობისას წყვეტს მოგებები, მერე მეტოქეების საშუალო ქულა, მერე წილისყრა.
standings-points = ქულა
standings-wins = მოგება
standings-opponents = მეტოქე
standings-finalists = ადგილები ფინალის მიხედვით

## პირად ჩატში

notice-seat = თქვენი ადგილია <b>მაგიდა { $number }</b>. თქვენთან ერთად: { $names }.
notice-pair = თქვენი წყვილი: { $names }.
notice-bye = ამ ტურში მაგიდა არ შეგხვდათ, ამიტომ { $points } ქულა გეწერებათ.
notice-from-next = შემდეგი ტურიდან თამაშობთ.
notice-no-partner = ითამაშებთ, როცა მეწყვილე გეყოლებათ და ადგილზე იქნება.
notice-standing = თქვენი ადგილი: { $place }/{ $of }. ქულა: { $points }.
notice-by-final = თქვენი ადგილი: { $place }/{ $of }, ფინალის მიხედვით. ტურების ქულა: { $points }.
notice-withdrawn = სანამ გასული ხართ, მაგიდასთან არ დაგსვამთ. ქულა გრჩებათ.

## ორგანიზატორი

tournament-menu-text = { $stage ->
    [registration] რამდენი ტური იყოს, ფინალით თუ უფინალოდ? წესების შესაცვლელად ბრძანება მათთან ერთად ხელახლა გაგზავნეთ.
    [paused] შემდეგი ტური თქვენ გელოდებათ.
   *[running] შესვენებისას მიმდინარე ტური ბოლომდე ითამაშება, შემდეგი კი მოიცდის.
}
tournament-pause = ⏸ შესვენება ტურებს შორის
tournament-go-on = ▶️ გაგრძელება
tournament-remove = ✕ მოთამაშის მოხსნა
tournament-whom-to-remove = ვინ მოვხსნა? ვისაც უკვე უთამაშია, ვეღარ დაბრუნდება.
tournament-cancel = გაუქმება
tournament-ask-to-cancel = გავაუქმო ტურნირი? მაგიდები შეწყდება და ჩემპიონი არ იქნება.
tournament-cancel-yes = კი, გაუქმდეს

## სიტყვები, რომლებიც შეიძლება აკრიფონ

keeper-typed-rounds = ტური, ტურები, რაუნდი, რაუნდები
keeper-typed-final = ფინალი, ფინალით, და ფინალი
keeper-typed-no-final = უფინალოდ, ფინალის გარეშე
keeper-typed-without = გარეშე
keeper-typed-live = ცოცხლად, ოფლაინ

## უარი

error-tournament-in-groups = ტურნირს ჯგუფი სჭირდება. დამამატეთ ჯგუფში და იქ გაგზავნეთ /tournament.
error-tournament-exists = ამ ჯგუფში ტურნირი უკვე არის. ორგანიზატორს შეუძლია გააუქმოს.
error-tournament-over = ეს ტურნირი დასრულდა.
error-tournament-organiser-only = ეს მხოლოდ ტურნირის ორგანიზატორს ან ადმინს შეუძლია.
error-tournament-goes-on = ტურნირის მაგიდა არც ჩერდება და არც წყდება. ორგანიზატორს შეუძლია ტურებს შორის შესვენება ან მთელი ტურნირის გაუქმება.
error-tournament-not-your-table = ამ ცხრილს წერენ მისი მაგიდის მოთამაშეები, ორგანიზატორი და ადმინები.
error-tournament-rules-stand = ტურნირის ყველა მაგიდა ერთი წესებით თამაშობს.
error-tournament-pairs-stand = ტურნირში წყვილები არ იცვლება, ამიტომ მეწყვილეები პირისპირ უნდა ისხდნენ.
error-tournament-too-few = ტურნირს მინიმუმ { $least } მოთამაშე სჭირდება.
error-tournament-full = ტურნირში მაქსიმუმ { $most } მოთამაშეა.
error-tournament-too-late = ჩაწერა გვიანია: ტურების ნახევარზე ნაკლები დარჩა.
error-tournament-removed = ორგანიზატორმა ამ ტურნირიდან მოგხსნათ.
error-tournament-not-in = ამ ტურნირში არ ხართ.
error-tournament-has-partner = მეწყვილე უკვე გყავთ. შესაცვლელად გადით და ხელახლა ჩაეწერეთ.
error-tournament-partner-is-you = ეს თქვენი სახელია. მას თქვენი მეწყვილე აჭერს.
error-tournament-needs-clock = ონლაინ ტურნირში სვლის დრო შეზღუდული უნდა იყოს, რომ ვერავინ გააჩეროს.
error-tournament-rounds = „{ $text }“ ტურების რაოდენობა არ არის: დაწერეთ ტური=3, 1-დან { $most }-მდე.
error-tournament-held = ხელახლა გაიხსნა ცხრილი: ტური { $round }, მაგიდა { $number }. დაასრულეთ და ტურნირი გაგრძელდება.
error-tournament-which-game = „{ $text }“ თამაშის სახელით არ იწყება. ჯერ თამაში დაასახელეთ: { $games }.
error-tournament-said-twice = სტრიქონში წერია „{ $first }“ და „{ $second }“. დატოვეთ ერთი.
error-tournament-pair-stakes = ტურნირში მაგიდები იცვლება, ამიტომ ფსონი ყველასთვის ერთია და ორ ადგილს შორის ცალკე არ იდება.
error-tournament-guest-names = სტუმრების დასამატებლად დაწერეთ მხოლოდ სახელები, მძიმით. ერთ სახელსა და გვარსაც მიუწერეთ მძიმე: „ნინო ბერიძე,“.
