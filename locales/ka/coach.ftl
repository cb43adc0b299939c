command-review = სად წააგეთ ბოლო თამაში
review-ask = 🔍 გარჩევა
review-in-private = 🔍 თამაშს თითოეულთან პირად ჩატში ვარჩევ.
review-begun = 🔍 თქვენს სვლებს ვამოწმებ. როცა მოვრჩები, მოგწერთ, ჩვეულებრივ ერთ წუთში.
review-title = 🔍 <b>დარიგება { $deal }</b> · შეცდომის ფასი: <b>{ $loss }</b>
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
