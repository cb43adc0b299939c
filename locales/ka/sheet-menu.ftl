## ცხრილი აპლიკაციაში: დაწყება, მენიუ და ჩინური პოკერი. ამ ტექსტებში ცვლადები არ არის.

page-go-back = უკან
page-save = შენახვა
page-points = { keeper-step-points }

page-setup-title = ქულების ჩაწერა
page-setup-which-game = რას თამაშობთ?
page-setup-about = ნამდვილი კარტით თამაშისთვის. სტუმრებს ტელეგრამი არ სჭირდებათ.
page-setup-already-open = ცხრილი უკვე გახსნილია
page-setup-finish-first = ახლის დასაწყებად ეს დაასრულეთ.
page-setup-carry-on = { keeper-carry-on }
page-setup-tap-names = დააჭირეთ სახელებს საათის ისრის მიმართულებით, როგორც სხედხართ. პირველად ბოლო არიგებს.
page-setup-waiting = თამაში ჯერ არ დაწყებულა.
page-setup-guest = ახალი სახელი
page-setup-add = დამატება
page-setup-last-time = იგივე მოთამაშეები
page-setup-pairs = მეწყვილეები პირისპირ სხედან: 1 და 3, 2 და 4.
page-setup-players = მოთამაშეები
page-setup-start = დაწყება
page-setup-long-name = სახელი მაქსიმუმ 24 სიმბოლოა.
page-setup-namesake = ასეთი სახელი უკვე არის. გასარჩევად ერთი ასო დაუმატეთ.

page-by-cards = კარტი
page-won = მოიგო
page-lost = წააგო
page-points-ask = ქულა, მერე პლუსი ან მინუსი
page-points-first = ჯერ ქულა აკრიფეთ.
page-points-follow = დანარჩენს იღებს
page-to-fantasy = ფანტაზიაში გადის
page-points-tick = ვინც ფანტაზიაში გადის, მონიშნეთ ★
page-the-rest = ნაშთი
page-number-sign = №
page-write-down = ჩაწერა
page-foul = ფოლი
page-card-used = ეს კარტი უკვე სხვის დაფაზეა
page-fantasy-deal = ფანტაზიამ დარიგება დაამატა

page-running = ჯამი
page-chart = გრაფიკი
page-kind-dark = { picture-kind-dark }
page-kind-no_trump = { picture-kind-no_trump }
page-kind-gold = { picture-kind-gold }
page-kind-misere = { picture-kind-misere }
page-kind-forehead = { picture-kind-forehead }
page-step-bids = { keeper-step-bids }
page-step-taken = { keeper-step-taken }
page-correct = დარიგების შესწორება
page-correct-about = შესასწორებლად სტრიქონს დააჭირეთ.
page-correct-gone = ეს დარიგება გაუქმდა და თავიდან იწერება.

page-fine-or-bonus = ჯარიმა ან ბონუსი
page-fine = { keeper-page-fine }
page-bonus = { keeper-page-bonus }
page-fine-note = რისთვის
page-fine-limit = ქულა მთელი რიცხვია 1-დან 10 000-მდე.
page-fine-remove = მოხსნა
page-pick-player = ჯერ მოთამაშე აირჩიეთ.
page-skip = გამოტოვება
page-skip-about = ის ცხრილიდან ამოვარდება და შემდეგი დაარიგებს.
page-change-dealer = { keeper-page-dealer }
page-dealer-about = { keeper-whose-dealer }
page-reseat = გადაჯდომა
page-reseat-about = დააჭირეთ სახელებს საათის ისრის მიმართულებით, როგორც ახლა სხედხართ. ქულა ყველას თავისი რჩება.
page-reseat-pairs = { keeper-order-pairs }
page-rename = სახელის შეცვლა
page-new-name = ახალი სახელი
page-leavers = { keeper-page-left }
page-leavers-about = ვინც საბოლოოდ წავიდა, ბოლო ადგილზე იქნება, ქულების მიუხედავად. ვინც მის ნაცვლად აგრძელებს, იმავე სვეტში იწერება.
page-finish = დასრულება
page-finish-about = შედეგს ნათამაშები დარიგებები გადაწყვეტს.
page-finish-waits = შედეგი გამოჩნდება, როცა კავშირი აღდგება.
page-play-on = გაგრძელება
page-to-rematch = რევანშზე გადასვლა

page-rules-rescore = ცვლილება მთელ ცხრილს თავიდან დაითვლის. მისი გაუქმება შეიძლება.
page-rules-other = ან აკრიფეთ
page-rules-keep = ამ წესების დამახსოვრება
page-rules-name = სახელი
page-rules-saved = წესები შენახულია.

page-log = { keeper-page-log }
page-log-empty = { keeper-log-empty }
page-log-earlier = უფრო ადრე

page-claim = ეს მე ვარ
page-claim-about = აირჩიეთ თქვენი სახელი და თამაში თქვენს სტატისტიკაში ჩაითვლება.
page-claim-about-club = აირჩიეთ თქვენი სახელი და ამ ჯგუფში ამ სახელით ყველა თამაში, წარსულიც და მომავალიც, თქვენს სტატისტიკაში ჩაითვლება.
page-claim-own = თქვენ
page-claim-tied = მიბმულია
page-claim-untie = მოხსნა

page-share = გაზიარება
page-share-everyone = ყველა წერს
page-share-everyone-about = ჯგუფში ყველას შეუძლია ჩაწერა და შესწორება.
page-share-own_bids = ყველა თავის ნათქვამს წერს
page-share-own_bids-about = თავისი ტელეფონიდან, „ეს მე ვარ“-ის შემდეგ.
page-share-guests = ბმული სტუმრებისთვის
page-share-guests-about = მხოლოდ ამ ცხრილს აჩვენებს. გამორთეთ და აღარ იმუშავებს.
page-share-copy = კოპირება
page-share-copied = ბმული დაკოპირდა.
page-share-send = გაგზავნა
