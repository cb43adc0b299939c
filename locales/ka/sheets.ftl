## ნამდვილი კარტით თამაშის ცხრილი: დასაწყისი

keeper-choose-game =
    📝 <b>რას თამაშობთ?</b> ანგარიშს მე დავწერ.

    ერთი სტრიქონითაც შეიძლება: <code>/score{ $bot } ჯოკერი ნინო, გიორგი, თამარი, დათო</code>
keeper-ask-names = დაწერეთ სახელები მძიმით, როგორც სხედხართ, საათის ისრის მიმართულებით. პირველად სიაში ბოლო არიგებს. სტუმრებს ტელეგრამი არ სჭირდებათ.
keeper-ask-pairs = დაწერეთ წყვილები: <code>ნინო+თამარი, გიორგი+დათო</code>. ან ოთხი სახელი საათის ისრის მიმართულებით, მეწყვილეები პირისპირ. პირველად ბოლო არიგებს.
keeper-as-a-reply = დაწერეთ ამ შეტყობინების <b>პასუხად</b>.
keeper-last-time = წინა ჯერზე: { $names }
keeper-key-same = 👥 იგივე მოთამაშეები
keeper-key-join = ✋ ვთამაშობ
keeper-key-unseat = ✕ ბოლოს მოხსნა
keeper-key-start = ▶️ დაწყება

## დარიგება

keeper-dealer = არიგებს { $name }
keeper-step-bids = ნათქვამი
keeper-step-taken = წაღებული
keeper-step-points = ქულა
keeper-step-boards = დაფები
keeper-step-fantasy = ფანტაზია
keeper-step-blind = ბრმად
keeper-mark-fantasy = ✨
keeper-mark-blind = 🙈
keeper-ask-bids = 👉 <b>რამდენს ამბობს { $name }?</b>
keeper-ask-taken = 👉 <b>{ $name }: რამდენი წაიღო?</b>
keeper-ask-points = 👉 <b>{ $name }: რამდენი ქულა აქვს ამ დარიგებაში?</b>
keeper-ask-boards = 👉 <b>{ $name }: დაწერეთ დაფა</b> ზემოდან ქვემოთ, რიგებს შორის დახრილი ხაზით. ან დაწერეთ <code>ფოლი</code>.
keeper-or-type = ან დაწერეთ ყველასი ამ რიგით, მაგალითად <code>{ $example }</code>
keeper-or-reply = ან მიპასუხეთ ყველასი ამ რიგით, მაგალითად <code>{ $example }</code>
keeper-or-boards = ან დაფები, და მე დავითვლი: <code>დყ დგ 2აგ / 9აგ 9გ 5ყ 5ჯ 3გ / ტყ კყ 8ყ 7ყ 4ყ</code> ან <code>ფოლი</code>
keeper-tick-fantasy = ✨ ქულებამდე მონიშნეთ, ვინ გადის ფანტაზიაში.
keeper-tick-blind = 🙈 ბრმად ნათქვამი: მონიშნეთ სახელი ან დაწერეთ <code>2ბ</code>
keeper-warning =
    ⚠️ <b>{ $why }</b>
    ჯერ არ ჩამიწერია: { $figures }. შეიყვანეთ სხვა რიცხვი ან დატოვეთ ეს, თუ მაგიდასთან ასე ითამაშეთ.
keeper-warned = ამის თქმა წესებს არღვევს. თუ მაინც ჩავწერო, კიდევ დააჭირეთ.
keeper-key-insist = მაინც ჩაწერა
keeper-key-play_on = ▶️ გაგრძელება
keeper-key-undo = ↩ გაუქმება
keeper-key-type = ⌨️ აკრეფა
keeper-edits-may-be-lost = შეგეშალათ? დააჭირეთ „გაუქმებას“: ჯგუფში შეტყობინების შესწორებამ შეიძლება ჩემამდე ვერ მოაღწიოს.
keeper-prompt = ⌨️ { $name }, დაწერეთ ამ შეტყობინების პასუხად.
keeper-prompt-hint = სტრიქონი ცხრილისთვის

## მენიუ

keeper-page-menu = ⋯ მეტი
keeper-page-deals = ✏️ შესწორება
keeper-page-fine = ჯარიმა
keeper-page-bonus = ბონუსი
keeper-page-dealer = ვინ არიგებს
keeper-page-rename = სახელის შეცვლა
keeper-page-order = 🔄 გადაჯდომა
keeper-page-rules = ⚙️ წესები
keeper-page-log = ვინ რა ჩაწერა
keeper-page-finish = 🏁 დასრულება
keeper-key-skip = გამოტოვება
keeper-key-share = 🔓 სხვებმაც ჩაწერონ
keeper-key-unshare = 🔒 მხოლოდ მე ჩავწერ
keeper-kept-by = ანგარიშს წერს { $name }.
keeper-kept-by-admins = ანგარიშს ჯგუფის ადმინები წერენ.
keeper-shared = ამ ჩატში ჩაწერა ყველას შეუძლია.
keeper-waits = დრო აღარ გაქვთ? ცხრილი დაგელოდებათ, თუნდაც მომავალ კვირამდე.
keeper-which-deal = რომელი დარიგება შევასწორო?
keeper-fixing = ✏️ <b>შესწორება.</b> ახლა წერია:
keeper-anew = ახალი: { $figures }
keeper-whose-fine = ვინ ჯარიმდება?
keeper-whose-bonus = ვის ეკუთვნის ბონუსი?
keeper-whose-rename = ვის შევუცვალო სახელი?
keeper-whose-dealer = ახლა ვინ არიგებს? რიგი მისგან გაგრძელდება.
keeper-ask-fine = <b>{ $name }: რამდენია ჯარიმა?</b> აირჩიეთ ან დაწერეთ ქულა და მიზეზი: <code>30 არასწორი დარიგება</code>
keeper-ask-bonus = <b>{ $name }: რამდენია ბონუსი?</b> აირჩიეთ ან დაწერეთ ქულა და მიზეზი: <code>30 ლამაზი სვლა</code>
keeper-ask-rename = <b>{ $name }</b>: დაწერეთ ახალი სახელი.
keeper-ask-order = <b>ახლა როგორ სხედხართ?</b> დააჭირეთ სახელებს საათის ისრის მიმართულებით ან დაწერეთ{ $reply ->
    [0] { "" }
   *[other] { " " }პასუხად
}. ქულა ყველას თავისი რჩება.
keeper-order-pairs = პირისპირ მსხდომნი წყვილია, მთელი ცხრილისთვის.
keeper-wrong-card = არასწორი სვლა
keeper-ask-finish = <b>დავასრულო თამაში?</b> შედეგს ნათამაშები დარიგებები გადაწყვეტს.
keeper-ask-new = <b>აქ ცხრილი უკვე გახსნილია.</b> თუ ახალს დაიწყებთ, ეს შეჯამდება და ისტორიაში დარჩება.
keeper-key-finish = 🏁 დასრულება
keeper-key-new = 🏁 დასრულება და ახლის დაწყება
keeper-key-both = ➕ ორივე დარჩეს
keeper-carry-on = ამ ცხრილის გაგრძელება

## ვინ რა ჩაწერა

keeper-log = <b>ვინ რა ჩაწერა</b>, ახლიდან ძველისკენ
keeper-log-empty = ჩანაწერები ჯერ არ არის.
keeper-somebody = ვიღაც
keeper-wrote = დარიგება { $deal }: { $figures }
keeper-corrected = ✏️ დარიგება { $deal } შესწორდა: { $figures }
keeper-fined = ➖ { $name }: ჯარიმა { $points }
keeper-rewarded = ➕ { $name }: ბონუსი { $points }
keeper-skipped = ⏭ დარიგება გამოტოვებულია
keeper-dealt = ახლა არიგებს { $name }
keeper-renamed = მოთამაშე { $column } ახლა არის { $name }
keeper-reordered = 🔄 მოთამაშეები გადასხდნენ
keeper-finished-early = 🏁 თამაში ვადაზე ადრე დასრულდა
keeper-undid = ↩ გაუქმდა: <s>{ $entry }</s>
keeper-totals-changed = ჯამი მანამდე და ახლა:

## სახელები და პროფილები

keeper-this-is-me = 🙋 ეს მე ვარ
keeper-who-is-who =
    <b>დააჭირეთ თქვენს სახელს</b> და თამაში თქვენს სტატისტიკაში ჩაითვლება. მოსახსნელად კიდევ დააჭირეთ.

    ბმული მათთვის, ვინც ამ ჩატში არ არის: { $link }
keeper-who-is-who-in-club =
    <b>დააჭირეთ თქვენს სახელს</b> და ამ ჯგუფში ამ სახელით ყველა თამაში, წარსულიც და მომავალიც, თქვენს სტატისტიკაში ჩაითვლება. მოსახსნელად კიდევ დააჭირეთ.

    ბმული მათთვის, ვინც ამ ჩატში არ არის: { $link }
keeper-tied-in-club = თქვენ ხართ { $name }. აქ ამ სახელით ყველა თამაში თქვენს სტატისტიკაში ითვლება.
keeper-tied = თქვენ ხართ { $name }. თამაში თქვენს სტატისტიკაში ითვლება.
keeper-untied = { $name } აღარავისზეა მიბმული.
keeper-damaged = ბოდიში: ამ ჩატის ცხრილი დაზიანდა და ვეღარ გაგრძელდება. ნათამაშები დარიგებები ისტორიაშია; შეგიძლიათ ახალი დაიწყოთ.

## ვის ვისი მართებს

debts-without-fines = <i>ჯარიმები და ბონუსები ჯამში ითვლება, აქ კი არა, რადგან ისინი არავის ვალი არ არის.</i>
debts-without-pairs = <i>დარიგებაში, სადაც ყველას დაფა არ წერია, არ ჩანს, ვინ ვის გადაუხადა, ამიტომ პირადი ფსონები იქ მიახლოებითია: ვინც ყველაზე მეტი წააგო, უხდის იმას, ვინც ყველაზე მეტი მოიგო.</i>

## სიტყვები, რომლებიც შეიძლება აკრიფონ

keeper-typed-pass = პასი, პას, პასია, ნოლი
keeper-typed-everyone = ყველა, ყველამ, ყველას
keeper-typed-others = დანარჩენი, დანარჩენები, დანარჩენებმა, დანარჩენებს, სხვები, სხვებმა, სხვებს
keeper-typed-filler = და, კი
keeper-typed-and = და
keeper-typed-against = წინააღმდეგ, ვს
keeper-typed-blind = ბრმად, ბრმა, ბ
keeper-typed-bids = ნათქვამი, თქვეს, თქვა, შეკვეთა, დაკვეთა
keeper-typed-taken = წაღებული, წაიღეს, წაიღო, აიღეს, აიღო, ხელები
keeper-typed-points = ქულა, ქულები, ანგარიში
# რიცხვის შემდეგ: 5კ.
keeper-typed-thousand = კ, ათასი
# სახელის ბოლოს: ნინომ, თამარმა, დათოს.
keeper-typed-endings = მ, მა, ს
keeper-typed-foul = ფოლი, ფოლ, ფაული
# ვარიანტის შემდეგ.
keeper-typed-game = თამაში, პარტია
# სახელის წინ.
keeper-typed-title = ბიძია, ძია, დეიდა, მამიდა, ბიცოლა, ბებია, ბებო, ბაბუა, პაპა, დედა, მამა, ბატონი, ქალბატონი, დიდი, პატარა

## უარი

error-keeper-which-game = ჯერ თამაში დაასახელეთ ({ $allowed }), მერე მოთამაშეები: /score ჯოკერი ნინო, გიორგი, თამარი, დათო
error-keeper-exists = აქ სხვა ცხრილია გახსნილი. ჯერ ის დაასრულეთ.
error-keeper-which-sheet = არ ჩაიწერა: აქ რამდენიმე ცხრილია გახსნილი. გამოგზავნეთ სტრიქონი თქვენი ცხრილის პასუხად.
error-keeper-many-here = აქ უკვე { $most } ცხრილია გახსნილი. ჯერ ერთი დაასრულეთ.
error-keeper-no-sheet = აქ ცხრილი გახსნილი არ არის. დასაწყებად: { $command }
error-keeper-closed = ეს ცხრილი დახურულია. დარიგების შესაცვლელად აირჩიეთ „მეტი“, მერე „შესწორება“.
error-keeper-not-you = ანგარიშს წერს { $name }. სხვებს ჩაწერის ნებას მენიუში „მეტი“ დართავს.
error-keeper-admins-only = ანგარიშს ჯგუფის ადმინები წერენ. სხვებს ჩაწერის ნებას მენიუში „მეტი“ დართავენ.
error-keeper-only = ამას ის წყვეტს, ვინც ანგარიშს წერს.
error-keeper-moved-on = არ ჩაიწერა: ცხრილი უკვე შეიცვალა. დახედეთ და ისევ დააჭირეთ.
error-keeper-overtaken = ვიღაცამ დაგასწროთ და თქვენი სტრიქონი არ ჩაიწერა. ნახეთ, რა წერია და ახლა რას ვკითხულობ.
error-keeper-busy = არ ჩაიწერა: ცხრილს სხვა მოთამაშე ცვლის. დაელოდეთ ან დააჭირეთ „უკან“.
error-keeper-count = მჭირდება { $players } რიცხვი, თითო ყოველ მოთამაშეზე, აქ კი არის { $count }.
error-keeper-unclear = ვერ გავიგე: „{ $text }“. დაწერეთ რიცხვები რიგით ან სახელებით: ნინო 2 გიორგი 0.
error-keeper-ambiguous = ეს „{ $one }“ არის თუ „{ $other }“? დაწერეთ დაშორებით.
error-keeper-one-or-all = ეს ერთი მოთამაშის { $one } არის თუ „{ $other }“? მიუწერეთ სახელი ან დააშორეთ.
error-keeper-dash-or-minus = { $seat }: +{ $points } თუ −{ $points }? ნიშანი პირდაპირ რიცხვს მიუწერეთ.
error-keeper-word-or-name = „{ $text }“ აქ შეიძლება სახელის დასაწყისი იყოს. დაწერეთ სახელი სრულად ან რიცხვები რიგით.
error-keeper-word-twice = „{ $text }“ იმეორებს იმას, რაც სტრიქონში უკვე წერია. ერთხელ დაწერეთ.
error-keeper-preset-or-name = „{ $text }“ თამაშის ვარიანტია თუ სახელი? ვარიანტი თამაშის შემდეგ იწერება: { $presets }. თუ სახელია, ბრძანება სახელების გარეშე გაგზავნეთ და სახელები მერე დაწერეთ.
error-keeper-option-value = „{ $text }“ წესია: მიუთითეთ ასე: { $text }=მნიშვნელობა. თუ სახელია, ბრძანება სახელების გარეშე გაგზავნეთ და სახელები მერე დაწერეთ.
error-keeper-no-bids = ამ დარიგებაში არ ამბობენ. დაწერეთ წაღებული.
error-keeper-bids-first = ჯერ ნათქვამი იწერება, მერე წაღებული.
error-keeper-board-or-foul = თითოეულს მიუწერეთ მთელი დაფა ან მხოლოდ სიტყვა „ფოლი“. ან ამის ნაცვლად ყველას ქულა დაწერეთ.
error-keeper-other-question = არ ჩაიწერა: თქვენი სტრიქონი წინა კითხვას პასუხობს. ნახეთ, ახლა რას ვკითხულობ, და ისევ დაწერეთ.
error-keeper-tap-a-name = არ ჩაიწერა: ჯერ სახელს დააჭირეთ, დარიგების ჩასაწერად კი „უკან“.
error-keeper-deal-number = არ ჩაიწერა: ჯერ შესასწორებელი დარიგების ნომერი მჭირდება.
error-keeper-nobody-asked = არ ჩაიწერა: ეს გვერდი რიცხვს არ ითხოვს. ჯერ დარიგებას დაუბრუნდით.
error-keeper-whose-number = ეს ვისი რიცხვია? მიუწერეთ სახელი ან დაწერეთ ყველასი.
error-keeper-fine-first = რომელი რიცხვია ქულა? ჯერ ის დაწერეთ, მერე შენიშვნა.
error-keeper-seat-twice = { $seat } ორჯერ წერია.
error-keeper-one-number = { $seat }: სახელთან ერთი რიცხვი უნდა ეწეროს.
error-keeper-whose-board = ეს ვისი დაფაა? კარტის წინ სახელი დაწერეთ.
error-keeper-whole-deal = ნათამაშებ დარიგებას ერთბაშად სჭირდება ყველას ქულა ან ყველას დაფა.
error-keeper-no-such-deal = ცხრილში ასეთი დარიგება არ არის.
error-keeper-old-line = ეს სტრიქონი ცხრილში არ არის, ამიტომ მისი შესწორება არაფერს ცვლის. თავიდან დაწერეთ.
error-keeper-old-order = ამ სტრიქონის შემდეგ გადასხედით, ამიტომ მისი შესწორება არაფერს ცვლის. აირჩიეთ „მეტი“, მერე „შესწორება“.
error-keeper-no-such-name = ცხრილში „{ $text }“ არავის ჰქვია.
error-keeper-seat-left-out = ყველა ჩამოთვალეთ: აკლია { $seat }.
error-keeper-pairs = წყვილები ორ-ორია: ნინო+თამარი, გიორგი+დათო.
error-keeper-blind-tricks = ბრმად მხოლოდ ამბობენ, ახლა კი წაღებული მჭირდება.
error-keeper-nothing-to-undo = გასაუქმებელი არაფერია.
error-keeper-other-deals = ამ წესებით ნათამაშები დარიგებები სხვანაირი იქნებოდა. მათ ახალი ცხრილი სჭირდება.
error-keeper-start-first = ეს რიცხვებია და არა სახელები. როცა ყველა სიაში იქნება, დააჭირეთ „დაწყება“ და თავიდან გამოგზავნეთ.
error-keeper-no-name = სახელში ერთი ასო მაინც უნდა იყოს.
error-keeper-long-name = სახელი „{ $text }“ ძალიან გრძელია: მაქსიმუმ { $most } სიმბოლო.
error-keeper-same-name = „{ $text }“ უკვე არის. გასარჩევად ერთი ასო დაუმატეთ.
error-keeper-name-taken = ეს სახელი სხვაზეა მიბმული.
error-keeper-bad-link = ამ ბმულზე ცხრილი არ არის.
error-keeper-fine-points = მჭირდება მთელი რიცხვი 1-დან { $most }-მდე; მას შეიძლება შენიშვნა მოჰყვეს.
error-keeper-long-note = შენიშვნა ძალიან გრძელია: მაქსიმუმ { $most } სიმბოლო.
error-keeper-many-points = ერთ დარიგებაში მაქსიმუმ { $most } ქულა შეიძლება.
error-keeper-many-fines = ერთ ცხრილში მაქსიმუმ { $most } ჯარიმა და ბონუსი ეტევა.
error-keeper-full = ცხრილი გაივსო: { $most } ჩანაწერია. დაასრულეთ და ახალი დაიწყეთ.
error-keeper-many-sheets = უკვე { $most } ცხრილი გაქვთ გახსნილი. ჯერ ერთი დაასრულეთ.
error-keeper-bot-is-full = ახლა { $most } ცხრილს ვწერ და მეტს ვეღარ შევძლებ. ცოტა ხანში სცადეთ.
