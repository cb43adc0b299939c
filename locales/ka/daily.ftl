command-daily = დღის დარიგებები: ერთი კარტი ყველასთვის

## დღეს

daily-title = დღის დარიგებები
daily-about = ყველას ერთი და იგივე კარტი, ადგილი და ბოტები ხვდება. ერთი ცდა, მინიშნებების გარეშე, დაახლოებით ხუთი წუთი.
daily-stage-new = { $deals } დარიგება
daily-stage-playing = დარიგება { $deal } / { $deals }
daily-stage-finished = დასრულებულია
daily-stage-spent = დღევანდელი ცდა გამოყენებულია
daily-go-new = ▶️ დაწყება: { $game }
daily-go-playing = ▶️ გაგრძელება: { $game }
daily-go-finished = 📊 შედეგი: { $game }
daily-streak = ზედიზედ { $days } დღე
daily-no-streak = სერიის დასაწყებად დაასრულეთ თამაში
daily-hours-left = ახალი კარტი { $hours } საათში
daily-minutes-left = ახალი კარტი { $minutes } წუთში
daily-summary-new = დღეს ახალი კარტია
daily-summary-played = დღეს ნათამაშებია
daily-earlier = 🕘 წინა დღეები
daily-earlier-title = წინა დღეები
daily-in-app = 📱 აპლიკაციაში
daily-ran-out = 📅 დღე დასრულდა და მასთან ერთად თქვენი დარიგებებიც. ნათამაშები დარიგებები სხვებს შედარებაში ჩაეთვლება. ახალი კარტი უკვე გელოდებათ: /daily

error-daily-goes-on = დღის დარიგებების შეწყვეტა ან თავიდან დაწყება არ შეიძლება. ისინი დღის ბოლომდე გელოდებათ: /daily
error-daily-finish-first = ეს გაიხსნება, როცა დღის დარიგებებს დაასრულებთ: /daily
error-daily-spent = ამ თამაშში დღევანდელი ცდა უკვე გამოიყენეთ. ახალი კარტი ხვალ იქნება.
error-daily-closed = ის დღე უკვე დასრულდა. ახალი კარტი გელოდებათ: /daily
error-daily-members-unknown = Telegram-მა არ მიპასუხა, ვინ არის ამ ჯგუფში. სცადეთ ერთ წუთში.
error-daily-levels-playing = ბოტები ჯერ კიდევ თქვენს ადგილზე თამაშობენ. შედეგი მოვა, როგორც კი დაასრულებენ.
error-daily-which-game = ვერ გავიგე, რას ნიშნავს აქ „{ $text }“. დღის დარიგებებისთვის მხოლოდ თამაში მიუთითეთ: { $games }.

## შედეგი

daily-results = 📊 თქვენი შედეგი
daily-today = 📅 დღეს
daily-place = ადგილი { $place } / { $finished }
daily-scoring = დარიგების პროცენტი თქვენზე უარესი შედეგების წილია. ტოლი ნახევრად ითვლება.
daily-not-final = შედეგი დღის ბოლომდე იცვლება.
daily-deal = დარიგება { $number }
daily-how-bid = თქვა { $bid }, წაიღო { $taken }
daily-how-taken = წაიღო { $taken }
daily-how-foul = ფოლი
daily-how-board = ბონუსი { $royalties }
daily-you = თქვენ
daily-computer = { $level } ბოტი
daily-people = { $count } მოთამაშე
daily-unlisted = სხვა შედეგები: { $count }
daily-best-line = ⭐ საუკეთესო
daily-own-line = 🎞 ჩემი თამაში
daily-best-player = ლიდერი
daily-share = 📤 გაზიარება
daily-send = 📤 ჩატში გაგზავნა
daily-challenge = ითამაშეთ იგივე კარტით

## თვე

daily-month = 🏆 თვე
daily-this-month = ეს თვე
daily-last-month = წინა თვე
daily-stranger = მოთამაშე
daily-month-days = { $days } დღე, { $mean }%
daily-month-empty = ამ ცხრილში ჯერ არავინაა.
daily-month-about = ყოველი დასრულებული დღე თავის პროცენტს ამატებს.
daily-month-private = სახელები მხოლოდ საკუთარ ჯგუფებში ჩანს.
daily-month-group = დღე აქ დასრულების შემდეგ ითვლება.

## შეხსენებები და ჯგუფები

daily-remind-on = 🔔 შემახსენე { $hour }:00-ზე
daily-remind-off = 🔕 აღარ შემახსენო
daily-remind-about = { $hour }:00-ზე, თუ იმ დღეს არ გითამაშიათ.
daily-did-remind = შეგახსენებთ იმ დღეებში, როცა არ გითამაშიათ. დროის სარტყელი: /settings.
daily-did-quiet = აღარ შეგახსენებთ.
daily-reminder = დღევანდელი დარიგებები ჯერ კიდევ გელოდებათ.
daily-in-private = თამაში პირად ჩატშია
daily-play = ▶️ დღევანდელის თამაში
daily-more = 🏆 თვე და პარამეტრები
daily-group-on = დღის ბოლოს აქ ერთი უხმო შეტყობინება მოდის წევრების შედეგებით.
daily-group-off = ადმინს შეუძლია ჩართოს დღეში ერთი შეტყობინება წევრების შედეგებით.
daily-tell = 🔔 დღის შედეგების ჩართვა
daily-hush = 🔕 შედეგების გამორთვა
daily-did-tell = შედეგები აქ ყოველი დღის ბოლოს მოვა.
daily-did-hush = დღის შედეგები აქ აღარ მოვა.

## აპლიკაცია

page-daily-title = დღის დარიგებები
page-daily-about = ერთი კარტი და ერთი მეტოქეები ყველასთვის. ერთი ცდა, მინიშნებების გარეშე.
page-daily-today = დღეს
page-daily-new = დაწყება
page-daily-playing = გაგრძელება
page-daily-earlier = წინა დღეები
page-daily-month = თვის ცხრილი
page-daily-month-empty = ამ ცხრილში ჯერ არავინაა.
page-daily-remind = შეხსენება
page-daily-played = ნათამაშებია
page-daily-deals = დარიგებების მიხედვით
page-daily-field = როგორ ითამაშა ყველამ
page-daily-levels = ბოტები თქვენს ადგილზე
page-daily-best-line = საუკეთესო თამაში
page-daily-own-line = ჩემი თამაში
page-daily-result = თქვენი შედეგი
page-daily-share = გაზიარება
page-daily-you = თქვენ
