## Вечір

evening-tonight = 🌙 <b>Підсумки вечора</b> · сьогодні, { $date }
evening-past = 🌙 <b>Підсумки вечора</b> · { $date }
evening-none = Зіграних партій немає. /play{ $bot } — відкрити стіл, /score{ $bot } — вести розпис.
evening-under-way = ⏳ Ігор, які ще тривають і не враховані: { $count }
evening-namesakes = <i>Якщо гість із вашим імʼям — це ви, знайдіть його в /roster{ $bot } і натисніть «Це я».</i>
evening-forfeits = 🚪 не дограно: { $count }
evening-balances = У плюсі та в мінусі
evening-even = Усі при своїх: ніхто не платить.
evening-hours = Вечір триває до { $hour }:00 ({ $zone }).
evening-typed-today = сьогодні
evening-typed-yesterday = вчора, учора
debts-without-computers = Виграші та програші ботів у борги не входять.

## Розпис з особистих

file-in-private = Вели розпис у мене в особистих? Виберіть його там, і він піде в залік клубу.
file-which-club = У який клуб передати розпис?
file-other-club = Якщо потрібної групи тут немає, надішліть /file у ній.
file-no-club = Щоб передати розпис до клубу, надішліть /file у його групі.
file-title = 📥 Ваші розписи для клубу <b>{ $club }</b>
file-hint = Переданий розпис побачить уся група, і він увійде в підсумки вечора, сезон і таблицю лідерів. Виправляти його й далі можна тут.
file-none = У цьому чаті немає завершених розписів. Почати — /score
file-is-here = ✓ Передано в цей клуб
file-is-elsewhere = Передано в інший клуб
file-key-file = 📥 Передати { $number }
file-key-withdraw = ↩️ Забрати { $number }
file-announced = 📥 { $name } передає в клуб розпис.
file-take-out = Прибрати з клубу
file-taken-out = Переданий розпис прибрали: у клубі він більше не рахується.
