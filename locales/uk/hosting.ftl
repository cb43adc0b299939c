## Those who are turned away

error-banned = Власник закрив вам доступ до цього бота. /privacy та /forget і далі працюють.
error-banned-group = Власник закрив цій групі доступ до бота.
error-not-invited = Вибачте, це бот закритого клубу. Якщо ви в групі клубу, надішліть там /help і повертайтеся.
error-group-not-invited = Вибачте, це бот закритого клубу. Він запрацює в групі, коли його власник надішле тут /help, не анонімно.

## Reporting a problem

report-key = Повідомити про проблему
page-report = { report-key }
report-ask = Що пішло не так? Дайте відповідь на це повідомлення, до { $most } знаків. Власник бота отримає її з вашим імʼям.
report-about-game = Я додам, що йдеться про гру { $game }.
report-in-private = Розкажіть в особистому чаті, що пішло не так.
report-sent = Дякую. Передаю власникові бота.
error-report-no-owner = У цього бота не вказано власника, і повідомлення нікому передати. Напишіть тому, хто його запустив.
error-report-too-many = Від однієї людини я приймаю до { $most } повідомлень на добу. Попередні вже передано.

## The console

command-admin = Пульт власника
admin-totals = Людей: { $people } · груп: { $groups }
admin-now =
    <b>Зараз</b>
    Столів: { $tables } · розписів наживо: { $sheets }
    Наборів: { $lobbies } · турнірів: { $tournaments }
admin-queue = Очікування в черзі: { $seconds } с · повідомлень у ній: { $waiting }
admin-counts = Помилок за добу: { $errors } · звернень: { $reports }
admin-backup = Остання копія: { $when }, { $size } МБ
admin-no-backup = Резервної копії ще немає
admin-backup-failed = ⚠️ Остання спроба не вдалася: { $why }
admin-disk = Вільно на диску: { $free } МБ
admin-chart = Зігране за { $days } днів
admin-chart-people = Люди · сьогодні { $today }
admin-chart-groups = Групи · сьогодні { $today }
admin-chart-games = Ігри · сьогодні { $today }
admin-page-playing = Зараз грають
admin-page-errors = Помилки
admin-page-people = Люди
admin-page-groups = Групи
admin-page-reports = Звернення
admin-page-bans = Бани
admin-page-announce = Оголошення
admin-refresh = Оновити
admin-empty = Тут порожньо.
admin-online = онлайн, місць: { $seats }
admin-live = наживо, місць: { $seats }
admin-errors-about = Подробиці — в лозі. Текст помилки не показується: у ньому можуть бути чиїсь карти.
admin-report = <b>Проблема</b> · { $when }
admin-report-game = Гра <code>{ $id }</code>
admin-report-author = Хто написав

## Bans

admin-how-to-ban = Можна також надіслати /ban або /unban з id чи @ніком.
admin-ban = 🚫 Забанити
admin-ban-user = Бан закриє цій людині чат і застосунок. За неї дограє бот, а решта продовжить гру.
admin-ban-group = Після бану я не відповідатиму в цій групі, а набори в ній закриються. Розпочаті ігри дограють в особистих чатах.
admin-is-banned = У бані.
admin-lift = Зняти бан
admin-lift-named = Зняти бан: { $name }
admin-lifted = Бан знято.
admin-forgotten = стертий №{ $ban }
error-admin-whom = Додайте один id або @нік, наприклад /ban 123456789. Люди й групи з їхніми id є в /admin.
error-admin-unknown-username = Я не знаю нікого з таким ніком. Вкажіть id: вони є в /admin.
error-admin-shared-username = Цей нік мали кілька акаунтів. Вкажіть id: вони є в /admin.
error-admin-is-owner = Власника забанити не можна.
error-admin-not-banned = Такого бану немає.

## Announcements

admin-announce-ask = Надішліть у відповідь текст оголошення, до { $most } знаків. Перед розсилкою я його покажу.
admin-preview = <b>Ще не надіслано.</b> Вигляд буде такий:
admin-to-people = Надіслати людям: { $count }
admin-to-groups = Надіслати в групи: { $count }
admin-discard = Не надсилати
admin-stop = Зупинити
admin-broadcast-sending = Оголошення розсилається. Доставлено: { $delivered }.
admin-broadcast-left = Залишилося: { $left }.
admin-broadcast-sent = Оголошення розіслано. Доставлено: { $delivered }.
admin-broadcast-stopped = Оголошення зупинено. Доставлено: { $delivered }.
error-admin-still-announcing = Ще розсилається інше оголошення. Дочекайтеся його або зупиніть в /admin.

## Alerts

admin-alert-backup =
    ⚠️ <b>Резервну копію не зроблено.</b> Пробуватиму ще.
    { $why }
admin-alert-disk = ⚠️ <b>Диск майже заповнений:</b> лишилося { $free } МБ. Звільніть місце, інакше ігри зупиняться.
admin-alert-storage = ⚠️ <b>Не можу писати в базу даних,</b> ігри та їхні годинники стоять. На диску вільно { $free } МБ. Звільніть місце або запустіть <code>kozyr doctor</code>.
admin-alert-damage = ⚠️ <b>Пошкоджено стіл, розпис, турнір або сезон:</b> id <code>{ $id }</code>. Запис відкладено, решта ігор триває. Запустіть <code>kozyr doctor</code>.
admin-alert-errors = ⚠️ <b>Помилки повторюються:</b> { $count } за { $minutes } хвилин. Остання — <code>{ $place }</code>. Дивіться /admin і лог.
