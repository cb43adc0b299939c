## კლუბი

command-roster = კლუბის წევრები და მეტსახელები
command-tonight = საღამოს შედეგები: ვინ ვის უხდის
command-season = სეზონის შედეგები
command-file = პირადი ცხრილის კლუბში შეტანა
club-games = { $count } თამაში
club-namesake = { $name } (სტუმარი)
club-tonight = 🌙 საღამო
club-season = 🏆 სეზონი
club-file = 📥 პირადი ცხრილის შეტანა
club-file-with = 📥 კლუბში შეტანა
club-refresh = 🔄 განახლება
club-zone-is = კლუბის სასაათო სარტყელი: <b>{ $zone }</b>
zone-London = ლონდონი
zone-Berlin = ბერლინი
zone-Kyiv = კიევი
zone-Jerusalem = იერუსალიმი
zone-Minsk = მინსკი
zone-Moscow = მოსკოვი
zone-Tbilisi = თბილისი
zone-Yerevan = ერევანი
zone-Almaty = ალმათი
zone-Yekaterinburg = ეკატერინბურგი
zone-Novosibirsk = ნოვოსიბირსკი
zone-New_York = ნიუ-იორკი

## სია

roster-title = 👥 <b>კლუბის სია</b> · { $count }
roster-hint = 👤 ნიშნავს, რომ ტელეგრამის პროფილი აქვს; დანარჩენები სტუმრები არიან. დააჭირეთ სახელს, რომ დაუმატოთ მეტსახელი, გააერთიანოთ სხვასთან ან მონიშნოთ, რომ ეს თქვენ ხართ.
roster-empty = ჯერ არავინაა. აქ გამოჩნდება ყველა, ვინც ამ ჯგუფში ითამაშებს, ონლაინ თუ ნამდვილი კარტით.
roster-add-self = ✋ ჩამწერეთ
roster-add-guests = ➕ სტუმრები
roster-is-member = 👤 მიბმულია ტელეგრამის პროფილზე.
roster-is-guest = სტუმარია: ეს სახელი ჯერ არავის მიუბამს.
roster-is-it-you = კლუბში თქვენი სეხნია სტუმარი უკვე არის. ეს თქვენ ხართ?
roster-also = სხვა სახელები: { $names }
roster-add-nickname = ➕ მეტსახელი
roster-rename = ✏️ სახელი
roster-merge = 🔗 გაერთიანება…
roster-remove = 🗑 სიიდან ამოშლა
roster-undo-nickname = ✕ მეტსახელი: { $name }
roster-undo-merge = ↩️ გაცალკევება: { $name }
roster-undo-tie = ↩️ მოხსნა: { $name }
roster-choose = სიაში კიდევ რა სახელით არის <b>{ $name }</b>? თამაშები ერთად დაითვლება. გაერთიანების გაუქმება შეიძლება.
roster-nobody-to-merge = სხვა ვერავინ იქნება <b>{ $name }</b>: დანარჩენებს ან მასთან ერთად უთამაშიათ, ან საკუთარი პროფილი აქვთ.
roster-confirm = { $name }, სტუმარი <b>{ $guest }</b> თქვენ ხართ? სახელი თქვენს პროფილს მხოლოდ თქვენი დასტურით მიებმება.
roster-not-me = არა
roster-ask-guests = დაწერეთ სტუმრების სახელები მძიმით.
roster-ask-nickname = <b>{ $name }</b>: კიდევ რას ეძახიან? რამდენიმე სახელი მძიმით გამოყავით.
roster-ask-rename = <b>{ $name }</b>: რა ერქვას კლუბში? სხვა სახელებსაც ისევ გავიგებ.
roster-saved = ✓ შენახულია.
roster-added = ✓ დაემატა: { $names }
roster-separated = ✓ { $name } ისევ ცალკე სტუმარია.
roster-dropped = ✓ ამოიშალა: { $name }

## საღამო

evening-tonight = 🌙 <b>ამ საღამოს</b> · { $date }
evening-past = 🌙 <b>საღამო</b> · { $date }
evening-none = არც ერთი თამაში არ დასრულებულა. /play{ $bot } მაგიდას ხსნის, /score{ $bot } კი ცხრილს.
evening-under-way = ⏳ ჯერ მიმდინარეობს და არ ითვლება: { $count }
evening-namesakes = <i>თუ თქვენი სეხნია სტუმარი თქვენ ხართ, გახსენით /roster{ $bot }, იპოვეთ ის და დააჭირეთ „ეს მე ვარ“.</i>
evening-balances = <b>მოგება და წაგება</b>
evening-even = ყველა ბარიბარშია: არავინ იხდის.
evening-hours = <i>საღამო გრძელდება { $hour }:00 საათამდე ({ $zone }).</i>
debts-without-computers = <i>ბოტების მოგება და წაგება ვალებში არ ითვლება.</i>

## ცხრილის შეტანა

file-in-private = ანგარიშს პირად ჩატში წერდით? აირჩიეთ იქ ცხრილი და ამ კლუბში ჩაითვლება.
file-which-club = რომელ კლუბში შევიტანო ცხრილი?
file-other-club = თუ ჯგუფი სიაში არ არის, იმ ჯგუფში გაგზავნეთ /file.
file-title = 📥 თქვენი ცხრილები · კლუბი <b>{ $club }</b>
file-hint = შეტანილ ცხრილს მთელი ჯგუფი ნახავს; ის ჩაითვლება კლუბის საღამოებში, სეზონებსა და ლიდერების სიაში. შესწორება აქ მერეც შეგიძლიათ.
file-none = ამ ჩატში დასრულებული ცხრილი არ გაქვთ. დასაწყებად: /score
file-is-here = ✓ შეტანილია ამ კლუბში
file-is-elsewhere = შეტანილია სხვა კლუბში
file-key-file = 📥 შეტანა: { $number }
file-key-withdraw = ↩️ ამოღება: { $number }
file-announced = 📥 { $name } კლუბს ცხრილს უმატებს.
file-take-out = კლუბიდან ამოღება
file-taken-out = შეტანილი ცხრილი ამოღებულია და აქ აღარ ითვლება.

## უარი

error-club-in-groups = კლუბი ჯგუფშია: ეს ბრძანება იქ გაგზავნეთ. ამ ჩატის ცხრილის შესატანად: /file
error-club-admins-only = ეს მხოლოდ ჯგუფის ადმინებს შეუძლიათ.
error-club-admins-or-own = სხვისი სახელის შეცვლა მხოლოდ ჯგუფის ადმინებს შეუძლიათ.
error-club-not-asked = ამაზე მხოლოდ { $name } პასუხობს.
error-club-no-such-name = სიაში „{ $text }“ არ არის. სტუმრის დასამატებლად: { $command } + სახელი
error-club-name-taken = „{ $text }“ უკვე სიაშია.
error-club-name-tied = { $name } უკვე მიბმულია პროფილზე.
error-club-bad-name = „{ $text }“ სახელად არ გამოდგება: სტრიქონში რიცხვი, კარტი, ნიშანი ან „პასის“ მსგავსი სიტყვა მეგონება.
error-club-two-accounts = { $one } და { $other } ტელეგრამის ორი პროფილია, ამიტომ ვერ გაერთიანდება.
error-club-have-met = { $one } და { $other } ერთ მაგიდასთან ისხდნენ, ესე იგი ორი სხვადასხვა ადამიანია.
error-club-has-games = { $name } სიაში რჩება, რადგან აქ უკვე უთამაშია.
error-club-many-names = ერთ ადამიანს მაქსიმუმ { $most } სახელი შეიძლება ჰქონდეს.
error-club-names-a-line = დაწერეთ მძიმით მინიმუმ 1 და მაქსიმუმ { $most } სახელი.
error-club-roster-full = სიაში მაქსიმუმ { $most } დამატებული, გაერთიანებული და მიბმული სახელი ეტევა.
error-club-which-zone = სასაათო სარტყელი „{ $text }“ ვერ ვიცანი. დაწერეთ ასე: Asia/Tbilisi ან UTC+4.
error-club-which-day = დღე დაწერეთ ასე: 25.12 ან 2026-12-25.
error-club-no-such-date = { $text } არ არის თარიღი შუალედში { $first } – { $last }. ჯერ დღე იწერება, მერე თვე: 25.12.2026.
error-club-long-evening = ერთ საღამოზე მაქსიმუმ { $most } თამაშს ვაჯამებ, აქ კი მეტია.
error-club-bad-link = ეს ბმული კლუბთან არ მიდის. ახლის მისაღებად ჯგუფში გაგზავნეთ /file.
error-club-not-a-member = ცხრილის შეტანა მხოლოდ ჯგუფის წევრებს შეუძლიათ.
error-club-filed-already = ეს ცხრილი უკვე შეტანილია კლუბში. ჯერ იქიდან ამოიღეთ.
error-club-not-your-sheet = ცხრილს მხოლოდ ადმინი ან მისი შემტანი ამოიღებს.
