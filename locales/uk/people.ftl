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
roster-one-person = <b>{ $name }</b> і <b>{ $other }</b> — одна людина?
roster-will-join = Ці ігри рахуватимуться разом. Це можна скасувати.
roster-merge-yes = 🔗 Так, обʼєднати
roster-stats = 📊 Статистика
roster-renamed-on-sheet = ✏️ { $old } тепер <b>{ $name }</b> в усіх іграх клубу. Якщо це різні люди, адмін може їх розділити: <code>/roster - { $name }</code>
roster-not-me = Ні
roster-ask-guests = Імена гостей, через кому.
roster-ask-nickname = <b>{ $name }</b>: які ще є імена та прізвиська? Можна кілька, через кому.
roster-ask-rename = <b>{ $name }</b>: яке імʼя зробити основним? Решту я теж розумітиму.
roster-saved = ✓ Записано.
roster-added = ✓ Тепер у складі: { $names }
roster-separated = ✓ { $name } — знову окремий гість.
roster-dropped = ✓ Прибрано: { $name }

## Особисті дані

privacy =
    <b>Що я зберігаю</b>
    • Ваш id у Telegram, імʼя, нік, мову й налаштування.
    • Ваші ігри: де і з ким, карти, ходи й рахунок, а за ними — статистику й рейтинг.
    • Назву, мову, правила, склад і сезони групи, імена та примітки з її розписів.
    Вашого листування я не зберігаю.

    <b>Хто це бачить</b>
    • Група бачить лише зіграні в ній ігри та ваш рейтинг після них. Решту — тільки якщо ви самі покажете свою картку.
    • Запис гри отримують лише її гравці та її чат.
    • Власник бота може читати його базу даних.

    Усе це зберігається, доки ви не зітрете: /forget{ $bot }
forget-in-private = Це стосується лише вас, тож підтвердьте в особистих.
forget-question =
    <b>Стерти все, що я про вас знаю?</b>

    Зникнуть ваше імʼя, акаунт, налаштування, статистика й рейтинг, а з ними ігри з цього чату, крім розписів, де хтось із друзів позначив своє імʼя, і переданих у клуб. У незавершених іграх вас замінить бот. У друзів спільні ігри лишаться, але замість вашого імені там буде «{ $placeholder }».

    Уже надіслані повідомлення лишаться в Telegram. Повернути стерте буде неможливо.
forget-yes = 🗑 Так, стерти
forget-no = Ні, лишити
forget-done = Готово: я вас не памʼятаю. Напишете мені або натиснете кнопку — почнемо з чистого аркуша.

no-files-here = У цьому чаті мені заборонено надсилати файли. Дозволити може адмін, а гравці можуть отримати запис в особистих через /history.

## Відмови

error-club-in-groups = Клуб — це група: надішліть команду там. Передати в клуб розпис із цього чату — /file
error-club-admins-only = Це можуть лише адміни групи.
error-club-admins-or-own = Чужі імена можуть змінювати лише адміни групи.
error-club-not-asked = Відповісти може лише { $name }.
error-club-no-such-name = У складі немає імені «{ $text }». Додати гостя: { $command } + Імʼя
error-club-name-taken = Імʼя «{ $text }» уже є у складі.
error-club-nickname-taken = Імʼя «{ $text }» зайняте: під ним грає { $name }.
error-club-double = У тій грі за столом уже була людина, яка має в клубі імʼя «{ $name }». Спершу перейменуйте стовпець у розписі.
error-club-nameless = «{ $text }» не годиться для імені: N.N. — це ті, хто попросив себе забути.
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
