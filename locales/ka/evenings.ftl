## საღამო

evening-tonight = 🌙 <b>ამ საღამოს</b> · { $date }
evening-past = 🌙 <b>საღამო</b> · { $date }
evening-none = არც ერთი თამაში არ დასრულებულა. /play{ $bot } მაგიდას ხსნის, /score{ $bot } კი ცხრილს.
evening-under-way = ⏳ ჯერ მიმდინარეობს და არ ითვლება: { $count }
evening-namesakes = <i>თუ თქვენი სეხნია სტუმარი თქვენ ხართ, გახსენით /roster{ $bot }, იპოვეთ ის და დააჭირეთ „ეს მე ვარ“.</i>
evening-forfeits = 🚪 მიტოვებული: { $count }
evening-balances = მოგება და წაგება
evening-even = ყველა ბარიბარშია: არავინ იხდის.
evening-hours = საღამო გრძელდება { $hour }:00 საათამდე ({ $zone }).
evening-typed-today = დღეს
evening-typed-yesterday = გუშინ
debts-without-computers = ბოტების მოგება და წაგება ვალებში არ ითვლება.

## ცხრილის შეტანა

file-in-private = ანგარიშს პირად ჩატში წერდით? აირჩიეთ იქ ცხრილი და ამ კლუბში ჩაითვლება.
file-which-club = რომელ კლუბში შევიტანო ცხრილი?
file-other-club = თუ ჯგუფი სიაში არ არის, იმ ჯგუფში გაგზავნეთ /file.
file-no-club = კლუბისთვის გადასაცემად მის ჯგუფში გაგზავნეთ /file.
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
