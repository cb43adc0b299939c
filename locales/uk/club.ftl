## Клуб

command-roster = Склад клубу та прізвиська
command-tonight = Підсумки вечора і хто кому платить
command-season = Таблиця сезону
command-file = Передати в клуб розпис з особистих
club-games = { $count ->
    [one] { $count } гра
    [few] { $count } гри
   *[many] { $count } ігор
}
club-namesake = { $name } (гість)
club-tonight = 🌙 Вечір
club-season = 🏆 Сезон
club-file = 📥 Передати розпис з особистих
club-file-with = 📥 Передати в клуб
club-refresh = 🔄 Оновити
club-zone-is = Часовий пояс клубу: <b>{ $zone }</b>
zone-London = Лондон
zone-Berlin = Берлін
zone-Kyiv = Київ
zone-Jerusalem = Єрусалим
zone-Minsk = Мінськ
zone-Moscow = Москва
zone-Tbilisi = Тбілісі
zone-Yerevan = Єреван
zone-Almaty = Алмати
zone-Yekaterinburg = Єкатеринбург
zone-Novosibirsk = Новосибірськ
zone-New_York = Нью-Йорк

## Склад

roster-title = 👥 <b>Склад клубу</b> · { $count }
roster-hint = 👤 — з акаунтом у Telegram, решта — гості. Натисніть на імʼя, щоб додати прізвисько, обʼєднати два імені або позначити себе.
roster-empty = Поки нікого. Тут зʼявиться кожен, хто зіграє в цій групі — онлайн чи з розписом.
roster-add-self = ✋ Я в клубі
roster-add-guests = ➕ Гості
roster-is-member = 👤 Має акаунт у Telegram.
roster-is-guest = Гість: це імʼя ще не привʼязане до акаунта.
roster-is-it-you = У клубі вже є гість із вашим імʼям. Це ви?
roster-also = Інші імена: { $names }
roster-add-nickname = ➕ Прізвисько
roster-rename = ✏️ Імʼя
roster-merge = 🔗 Обʼєднати з…
roster-remove = 🗑 Прибрати зі складу
roster-undo-nickname = ✕ Прізвисько: { $name }
roster-undo-merge = ↩️ Відділити: { $name }
roster-undo-tie = ↩️ Відвʼязати: { $name }
roster-choose = <b>{ $name }</b> — це хто ще у складі? Їхні ігри рахуватимуться разом. Обʼєднання можна скасувати.
roster-nobody-to-merge = <b>{ $name }</b>: обʼєднувати немає з ким. Решта сиділи за тим самим столом або грають зі своїх акаунтів.
roster-confirm = { $name }, гість <b>{ $guest }</b> — це ви? Привʼязати імʼя до свого акаунта можете лише ви.
roster-not-me = Ні
roster-ask-guests = Імена гостей, через кому.
roster-ask-nickname = <b>{ $name }</b>: які ще є імена та прізвиська? Можна кілька, через кому.
roster-ask-rename = <b>{ $name }</b>: яке імʼя зробити основним? Решту я теж розумітиму.
roster-saved = ✓ Записано.
roster-added = ✓ Тепер у складі: { $names }
roster-separated = ✓ { $name } — знову окремий гість.
roster-dropped = ✓ Прибрано: { $name }

## Вечір

evening-tonight = 🌙 <b>Підсумки вечора</b> · сьогодні, { $date }
evening-past = 🌙 <b>Підсумки вечора</b> · { $date }
evening-none = Зіграних партій немає. /play{ $bot } — відкрити стіл, /score{ $bot } — вести розпис.
evening-under-way = ⏳ Ігор, які ще тривають і не враховані: { $count }
evening-namesakes = <i>Якщо гість із вашим імʼям — це ви, знайдіть його в /roster{ $bot } і натисніть «Це я».</i>
evening-balances = <b>У плюсі та в мінусі</b>
evening-even = Усі при своїх: ніхто не платить.
evening-hours = <i>Вечір триває до { $hour }:00 ({ $zone }).</i>
debts-without-computers = <i>Виграші та програші ботів у борги не входять.</i>

## Розпис з особистих

file-in-private = Вели розпис у мене в особистих? Виберіть його там, і він піде в залік клубу.
file-which-club = У який клуб передати розпис?
file-other-club = Якщо потрібної групи тут немає, надішліть /file у ній.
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

## Відмови

error-club-in-groups = Клуб — це група: надішліть команду там. Передати в клуб розпис із цього чату — /file
error-club-admins-only = Це можуть лише адміни групи.
error-club-admins-or-own = Чужі імена можуть змінювати лише адміни групи.
error-club-not-asked = Відповісти може лише { $name }.
error-club-no-such-name = У складі немає імені «{ $text }». Додати гостя: { $command } + Імʼя
error-club-name-taken = Імʼя «{ $text }» уже є у складі.
error-club-name-tied = Імʼя «{ $name }» уже привʼязане до акаунта.
error-club-bad-name = «{ $text }» за імʼя не годиться: у рядку це читалося б як число, карта, знак або слово на кшталт «пас».
error-club-two-accounts = { $one } і { $other } — два акаунти в Telegram, обʼєднати їх не можна.
error-club-have-met = { $one } і { $other } грали за одним столом, тож це різні люди.
error-club-has-games = { $name } лишається у складі: є зіграні ігри.
error-club-many-names = Імен в однієї людини — не більше ніж { $most }.
error-club-names-a-line = Напишіть імена через кому: від 1 до { $most }.
error-club-roster-full = Доданих, обʼєднаних і привʼязаних імен у складі — не більше ніж { $most }.
error-club-which-zone = Не знаю часового поясу «{ $text }». Напишіть так: Київ, Europe/Berlin або UTC+2.
error-club-which-day = Напишіть день так: 25.12 або 25.12.2026.
error-club-no-such-date = { $text } — не дата. Пишіть день, місяць і рік (від { $first } до { $last }): 25.12.2026.
error-club-long-evening = Того вечора ігор більше, ніж я можу звести: межа — { $most }.
error-club-bad-link = Це посилання не веде до клубу. Надішліть /file у групі, щоб отримати нове.
error-club-not-a-member = Передати розпис у клуб можуть лише учасники його групи.
error-club-filed-already = Цей розпис уже передано в клуб. Спершу заберіть його звідти.
error-club-not-your-sheet = Прибрати розпис можуть лише адміни та його автор.
