review-ask = 🔍 გარჩევა
review-in-private = 🔍 თამაშს თითოეულთან პირად ჩატში ვარჩევ.
review-begun = 🔍 თქვენს სვლებს ვამოწმებ. როცა მოვრჩები, მოგწერთ, ჩვეულებრივ ერთ წუთში.
review-moves =
    ითამაშეთ: { $played }
    ჯობდა: <b>{ $better }</b>
review-none = 🔍 აშკარა შეცდომა ვერ ვიპოვე.
review-no-choices = 🔍 ამ თამაშში არჩევანი არ გქონიათ.
review-losses = { $decisions } გადაწყვეტილებიდან აშკარა შეცდომაა { $mistakes }. დანაკარგი თითო გადაწყვეტილებაზე: { $each }.
review-luck = იღბალი კარტში, მაგიდის საშუალოსთან შედარებით: <b>{ $luck }</b>.
review-share = 📤 ჯგუფში ჩვენება
review-sent = ჯგუფში გაიგზავნა.
review-shared = 🔍 { $name } გიზიარებთ: დარიგება { $deal }
picture-your-cards = თქვენი კარტი
picture-foreheads = სხვების შუბლზე
picture-played = სვლა
picture-better = ჯობდა

error-review-no-game = გასარჩევი თამაში ჯერ არ არის. დაასრულეთ აქ ერთი და ისევ მომწერეთ.
error-review-moves-unknown = ეს თამაში მთლიანად თქვენ არ გითამაშიათ, ძველ ჩანაწერში კი არ ჩანს, რომელი სვლები იყო თქვენი.
error-review-not-yours = მხოლოდ იმ თამაშს ვარჩევ, რომელიც აქ თავად ითამაშეთ.
error-review-no-judge = ასეთ თამაშს ვერ გავარჩევ.
error-review-after-game = გარჩევა თამაშის დასრულების შემდეგ შეიძლება.
error-review-under-way = თქვენს თამაშს ჯერ კიდევ ვარჩევ.
error-review-again = ეს გარჩევა აღარ მაქვს. ხელახლა მოითხოვეთ: /review
error-review-shared-already = ჯგუფს ეს უკვე ნანახი აქვს.
error-review-refused = ჯგუფმა შეტყობინება არ მიიღო. შესაძლოა იქიდან წამშალეს, წერა ამიკრძალეს ან თემა დახურულია. სცადეთ ხელახლა, როცა იქ წერას შევძლებ.
error-review-group-busy = არ გაიგზავნა: ამ ჯგუფში გაგზავნას ძალიან ბევრი შეტყობინება ელოდება. სცადეთ ერთ-ორ წუთში.
error-review-not-sent-yet = ჯერ არ გაგზავნილა: Telegram ნელა პასუხობს ან ჯგუფში რიგია. ისევ ვცდილობ. შესამოწმებლად მოგვიანებით დააჭირეთ.
error-review-too-long = ვარჩევ მაქსიმუმ { $most } დარიგებას.
error-puzzle-or-game = ეს კარტები ამოცანასაც ერგება და თქვენს თამაშსაც. ხელახლა გამოგზავნეთ, საჭირო შეტყობინების პასუხად.
error-puzzle-by-keys = ამ ამოცანაში სვლა ღილაკებით აირჩიეთ.
error-puzzle-gone = ეს ამოცანა აღარ არსებობს. დანარჩენი აქ არის: /puzzles

## Puzzles

review-costliest = 🔍 <b>ყველაზე ძვირი გადაწყვეტილებები:</b> { $deals }
review-cost = დარიგება { $deal } (−{ $loss })
review-matches = ამ თამაშში თითო გადაწყვეტილებაზე იმაზე მეტი არ დაგიკარგავთ, ვიდრე { $level } ბოტი კარგავს.
review-trails = ამ თამაშში თითო გადაწყვეტილებაზე მეტი დაკარგეთ, ვიდრე { $level } ბოტი კარგავს.
review-lately = დანაკარგი თითო გადაწყვეტილებაზე, თამაშების მიხედვით: { $losses }
review-retry = 🧩 შეცდომების გასწორება · { $count }
review-answers = 💡 პასუხების ნახვა
puzzles-begin = 🧩 თქვენი ამოცანები · { $count }
puzzles-none = ამოცანები ახლა არ გაქვთ. გაარჩიეთ დასრულებული თამაში და ყოველი შეცდომა ამოცანად იქცევა.
puzzles-return = ჯერჯერობით სულ ესაა. შემდეგი ამოცანა { $count } დღეში დაბრუნდება.
puzzle-title = 🧩 <b>იპოვეთ უკეთესი სვლა</b> · { $game } · შეცდომის ფასი: <b>{ $loss }</b>
puzzle-give-up = 💡 პასუხი
puzzle-next = 🧩 შემდეგი ამოცანა · { $count }
puzzle-verdict-right = სწორია!
puzzle-verdict-close = სწორია! ცდომილების ფარგლებში ბოტის სვლას არ ჩამოუვარდება.
puzzle-verdict-wrong = არის უკეთესი სვლა.
puzzle-verdict-again = იგივე შეცდომაა, რაც თამაშში.
puzzle-verdict-shown = პასუხი
puzzle-move-yours = თქვენი პასუხი
puzzle-move-played = ითამაშეთ
puzzle-move-better = ჯობდა
puzzle-move-computers = ბოტის სვლა
puzzle-gain = საშუალოდ ეს { $points } ქულით მეტს იძლევა.
puzzle-learnt = ნასწავლია: ეს ამოცანა აღარ დაბრუნდება.
puzzle-returns = ეს ამოცანა { $count } დღეში დაბრუნდება.
puzzle-odds-made = ნათქვამი სრულდება
puzzle-odds-over = ზედმეტი მიგაქვთ
puzzle-odds-under = გაკლდებათ
puzzle-odds-hisht = ხიშტი
puzzle-odds-partner = მეწყვილე ასრულებს
puzzle-odds-rivals = მეტოქეები ასრულებენ
puzzle-odds-fouls = ფოლი
puzzle-odds-fantasy = ფანტაზია

## Why one move beats another

contrast-made = { $good } — ნათქვამს დარიგებების { $this }%-ში ასრულებთ. { $bad } — { $that }%-ში, { $missed }%-ში კი { $way ->
    [over] ზედმეტი მიგაქვთ
   *[under] ხელი გაკლდებათ
}.
contrast-made-shift = { $good } — ნათქვამს დარიგებების { $this }%-ში ასრულებთ. { $bad } — { $that }%-ში, რადგან უფრო ხშირად { $way ->
    [over] ზედმეტი მიგაქვთ
   *[under] ხელი გაკლდებათ
}.
contrast-hopeless = ნათქვამი თითქმის ვერცერთი სვლით ვერ შესრულდება, ამიტომ დარჩენილი ქულებისთვის უნდა ითამაშოთ.
contrast-thrown = ამ ხელს ვერცერთი ვერ წაიღებს, ამიტომ { $way ->
    [over] მოიშორეთ { $good }, სანამ ზედმეტს წაიღებს
   *[under] შეინახეთ { $bad } საჭირო ხელისთვის
}.
contrast-made-alike = ნათქვამს ორივენაირად თითქმის ერთნაირად ასრულებთ: { $this }% და { $that }%.
contrast-made-less = { $good } — ნათქვამს უფრო იშვიათად ასრულებთ, { $that }%-ის ნაცვლად { $this }%-ში, მაგრამ რისკი ღირს.
contrast-lost = ნათქვამი ვეღარ შესრულდება, ამიტომ დარჩენილი ქულებისთვის უნდა ითამაშოთ.
contrast-premia = ამ ნათქვამზე თქვენი პრემიაც არის დამოკიდებული.
contrast-pays = შესრულებისას იწერთ { $this } ქულას და არა { $that } ქულას.
contrast-miss = აცდენისას საშუალოდ იწერთ { $this } ქულას და არა { $that } ქულას.
contrast-trick-worth = აქ ყოველი ხელი { $points } ქულაა.
contrast-tricks = { $good } — საშუალოდ { $this } ხელი მიგაქვთ. { $bad } — { $that }.
contrast-hisht = ხიშტის რისკი { $that }%-დან { $this }%-მდე მცირდება.
contrast-partner = მეწყვილე ნათქვამს { $that }%-ის ნაცვლად { $this }%-ში ასრულებს.
contrast-rivals = მეტოქეები ნათქვამს { $that }%-ის ნაცვლად { $this }%-ში ასრულებენ.
contrast-fouled = ასე ფოლი არ არის, სხვანაირად კი ფოლია: { $why }.
contrast-sure-foul = მეორე განლაგება ფოლია, რაც არ უნდა მოვიდეს. ასე კი რისკი { $this }%-ია.
contrast-fouls-less = ასე ფოლის რისკი დაახლოებით { $this }%-ია და არა { $that }%.
contrast-fouls-more = უკეთესი განლაგებით ფოლი უფრო ხშირია, { $that }%-ის ნაცვლად დაახლოებით { $this }%, სამაგიეროდ უფოლოდ მეტს იგებთ.
contrast-fouls-alike = ფოლის რისკი თითქმის იგივეა, { $this }% და { $that }%, მაგრამ ასე უფოლოდ მეტს იგებთ.
contrast-fantasy = ფანტაზიაში { $that }%-ის ნაცვლად დაახლოებით { $this }%-ში გადიხართ.
contrast-earns-fantasy = ასე შემდეგ დარიგებაში ფანტაზია გაქვთ.
contrast-special = ასე განსაკუთრებული კომბინაცია გამოდის: { $special }.
contrast-royalties = ბონუსია { $this } და არა { $that }.
contrast-row = { $row } რიგი: { $this } და არა { $that }.
contrast-flush-draw = { $row } რიგი: ფლეშის შანსი რჩება, ჯერ არ გამოჩენილა { $outs } { $suit }.
contrast-outs = რიგებს აძლიერებს { $this } ჯერ უნახავი კარტი და არა { $that }.

## The app

page-puzzles = ამოცანები
page-puzzles-about = თქვენი შეცდომები: ითამაშეთ თავიდან
page-puzzles-due = გელოდებათ
page-puzzles-waiting = დაბრუნდება
page-puzzles-learnt = ნასწავლია
page-puzzles-solve = ამოხსნა
page-puzzles-chart = დანაკარგი თითო სვლაზე: ნაკლები ჯობია
page-puzzles-game = თამაში
page-puzzles-you = თქვენ
page-puzzles-levels = სწორი ხაზები ბოტებია: მათი სვლებიც ისევეა შეფასებული, როგორც თქვენი.
page-puzzles-reviews = გარჩეული თამაშები
page-puzzles-progress = თქვენი წინსვლა
page-puzzle-find = იპოვეთ უკეთესი სვლა
page-puzzle-give-up = პასუხის ნახვა
page-puzzle-why = რატომ
page-puzzle-next = შემდეგი ამოცანა
page-puzzle-done = მზადაა
page-puzzle-due = იპოვეთ უკეთესი სვლა
page-puzzle-solved = ამოხსნილია
page-puzzle-missed = ვერ ამოიხსნა: დაბრუნდება
page-decimal-mark = { decimal-mark }
