## სვლები, რომლებსაც წესები არ უშვებს

error-not-your-turn = თქვენი სვლა არ არის.
error-not-dealt = კარტი ჯერ არ დარიგებულა.
error-not-time-to-deal = დარიგების დრო არ არის.
error-name-trump-first = ჯერ კოზირი აირჩიეთ.
error-bid-range = თქმა შეიძლება 0-დან { $cards }-მდე.
error-hook = დამრიგებელი ვერ იტყვის { $bid }-ს: ჯამი გამოვა { $cards } და შეივსება.
error-after-pass-max = პასის შემდეგ ყველა ხელი უნდა თქვათ: { $cards }.
error-pass-limit = ზედიზედ სამ დარიგებაში პასს ვერ იტყვით.
error-not-in-hand = { $card } ხელში არ არის.
error-must-follow = ფერს უნდა აჰყვეთ: ჩამოდით { $suit ->
    [S] ყვავი
    [H] გული
    [D] აგური
   *[C] ჯვარი
}.
error-must-trump = ეს ფერი არ გყავთ, ამიტომ { $suit ->
    [S] ყვავით
    [H] გულით
    [D] აგურით
   *[C] ჯვრით
} უნდა გაჭრათ.
error-must-give-highest = ჯოკერი თქვენს უმაღლეს { $suit ->
    [S] ყვავს
    [H] გულს
    [D] აგურს
   *[C] ჯვარს
} ითხოვს.
error-not-a-joker = { $card } ჯოკერი არ არის.
error-joker-as-card = ამ წესებით ჯოკერი ამ კარტად ვერ გამოცხადდება.
error-joker-needs-call = ჯოკერზე უნდა თქვათ, მიგაქვთ თუ არა.
error-joker-needs-suit = ჯოკერით დაწყებისას ფერი უნდა დაასახელოთ.
error-joker-names-no-suit = ფერს მხოლოდ მაშინ ასახელებთ, როცა ჯოკერით იწყებთ.
error-no-face-value = { $card } ახლა უბრალო კარტად ვერ ითამაშება: თქვით, მიგაქვთ თუ არა.

## კარტი, წესები და ჩანაწერები, რომლებიც არ იკითხება

error-not-a-card = „{ $text }“ კარტი არ არის.
error-not-a-suit = „{ $text }“ ფერი არ არის: დაწერეთ S, H, D ან C.
error-not-a-play = „{ $text }“ სვლა არ არის. დაწერეთ ასე: QH, 7S:low, 7S:high:H ან 7S:as:QD.
error-not-in-deck = { $card } ამ დასტაში არ არის.
error-card-twice = { $card } ორჯერ გვხვდება.
error-bad-option = { $option }: „{ $text }“ არ გამოდგება. შეიძლება: { $allowed }.
error-unknown-option = წესი „{ $option }“ არ არსებობს. არის: { $allowed }.
error-option-near = „{ $text }“ ვერ ვიცანი. იქნებ „{ $near }“?
error-sign-needed = { $text } აკლდება თუ ემატება? დაწერეთ −{ $text } ან +{ $text }.
error-option-far = წესი „{ $text }“ არ არსებობს. ყველას ნახავთ ღილაკით „წესები“.
error-option-twice = „{ $option }“ ორჯერ წერია, სხვადასხვანაირად. დატოვეთ ერთი.
error-option-needs-value = „{ $option }“: მიუწერეთ მნიშვნელობა. { $about }
error-option-idle = „{ $option }“ ამ წესებში არაფერს ცვლის, ამიტომ არაფერი შეცვლილა. { $about }
error-value-near = „{ $text }“ აქ არ გამოდგება. იქნებ „{ $near }“?
error-bad-number = { $option }: „{ $text }“ არ გამოდგება. საჭიროა { $whole ->
    [0] რიცხვი
   *[other] მთელი რიცხვი
} { $least }-დან { $most }-მდე.
error-presets-clash = აირჩიეთ ერთ-ერთი: { $presets }.
error-unknown-game = თამაში „{ $text }“ არ არსებობს. არის: { $allowed }.
error-player-count = ამ წესებით { $least ->
    [4] ოთხი მოთამაშეა
   *[other] { $least }-დან { $most }-მდე მოთამაშეა
} საჭირო და არა { $count }.
error-unfinished-deal = ეს დარიგება დაუმთავრებელია, ასეთი კი მხოლოდ ბოლო შეიძლება იყოს.
error-hand-size = აქ 1-დან { $most } კარტამდე რიგდება და არა { $cards }.
error-wrong-hand-size = { $seat }: ხელში { $count } კარტია, დარიგება კი { $cards }-კარტიანია.
error-no-such-seat = „{ $field }“ უნდა იყოს ადგილის ნომერი 0-დან { $most }-მდე.
error-one-per-player = „{ $field }“: საჭიროა { $players } მნიშვნელობა, თითო ყოველ მოთამაშეზე, აქ კი არის { $count }.
error-no-bids-here = ასეთ დარიგებაში არ ამბობენ.
error-no-trump-here = ამ დარიგებაში კოზირი არ არის.
error-no-blind-bids = ამ წესებით ბრმად არ ამბობენ. ჩართეთ ეს მაგიდის წესებში.
error-no-blind-here = ბრმად თქმა მხოლოდ ჩვეულებრივ დარიგებასა და ბეზში შეიძლება.
error-nothing-face-down = თქვენი კარტი უკვე გახსნილია.
error-over-the-stack = { $seat } ვერ წააგებს იმაზე მეტს, რაც სტეკში დარჩა: { $stack }.
error-schedule-empty = განრიგში ერთი დარიგება მაინც უნდა იყოს, მაგალითად: 1-8, 9x4, ბნელი:9x4, ოქრო.
error-schedule-item = განრიგში „{ $text }“ ვერ გავიგე. დაწერეთ მძიმით: 1-8, 9x4, ბნელი:9x4, ოქრო.
error-schedule-count-first = რამდენჯერ თამაშდება, სახის შემდეგ იწერება: ბნელი x4. თუ ეს რიცხვი ცალკე დარიგებაა, მის შემდეგ მძიმე დასვით.
error-schedule-kind = ასეთი დარიგება არ არსებობს: „{ $text }“. არის ბნელი, ბეზი, ოქრო, მიზერი და შუბლი.
error-schedule-cards = განრიგის დარიგებაში 1-დან { $most } კარტამდე შეიძლება იყოს და არა { $count }.
error-schedule-too-long = განრიგში მაქსიმუმ { $most } დარიგება შეიძლება იყოს.
error-turned-differs = გახსნილი კარტი, { $card }, ამ კოზირს არ აჩვენებს.
error-tricks-range = წაღებული შეიძლება იყოს 0-დან { $cards }-მდე.
error-tricks-sum = წაღებულის ჯამია { $total }, ამ დარიგებაში კი { $cards } ხელია.
error-bid-skipped = { $seat }: ჯერ არ უთქვამს.
error-deal-is-over = დარიგება უკვე დასრულდა.
error-bad-adjustment = შესწორებაში ისეთი ადგილი ან დარიგებაა, რომელიც ჩანაწერში არ არის.
error-missing-field = აკლია „{ $field }“.
error-bad-field = „{ $field }“ არასწორია: { $why }.
error-not-an-object = აქ უნდა იყოს JSON-ობიექტი, ფიგურულ ფრჩხილებში.
error-not-json = ეს JSON არ არის: { $why }, სტრიქონი { $line }, სვეტი { $column }.
error-record-format = ჩანაწერის ფორმატია { $found }; Kozyr-ის ეს ვერსია კითხულობს ფორმატს { $known }.
error-record-too-big = ჩანაწერი მაქსიმუმ { $megabytes } მბ შეიძლება იყოს.
error-record-too-deep = ჩანაწერში ჩადგმის მაქსიმუმ { $most } დონე შეიძლება იყოს.
error-number-too-big = ჩანაწერში ძალიან დიდი რიცხვია: ზღვარია { $most }.
error-cannot-open = ფაილი { $file } არ იხსნება: { $why }.
error-sheet-too-long = სურათზე მაქსიმუმ { $most } გვერდი ეტევა, ამ ცხრილს კი სჭირდება { $pages }. მოაშორეთ --png ან გაყავით ჩანაწერი.
error-not-a-number = ჩანაწერში რიცხვის ადგილას წერია { $text }.
error-record-unreadable = ეს JSON არ არის: ფაილი ცარიელია, ან მისი კოდირება არც UTF-8 არის, არც UTF-16 და არც Windows-1251.
error-picture-over-record = { $file } ჩანაწერია და სურათი მას გადააწერდა. მიუთითეთ სხვა ფაილი.
