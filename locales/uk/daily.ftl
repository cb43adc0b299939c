command-daily = Роздачі дня: однакові карти для всіх

## Сьогодні

daily-title = Роздачі дня
daily-about = У всіх ті самі карти, те саме місце й ті самі боти. Одна спроба, без підказок, близько п’яти хвилин.
daily-stage-new = { $deals ->
    [one] { $deals } роздача
    [few] { $deals } роздачі
   *[other] { $deals } роздач
}
daily-stage-playing = роздача { $deal } з { $deals }
daily-stage-finished = зіграно
daily-stage-spent = спробу на сьогодні використано
daily-go-new = ▶️ Почати: { $game }
daily-go-playing = ▶️ Дограти: { $game }
daily-go-finished = 📊 Підсумок: { $game }
daily-streak = { $days ->
    [one] { $days } день поспіль
    [few] { $days } дні поспіль
   *[other] { $days } днів поспіль
}
daily-no-streak = Дограйте гру, щоб почати серію
daily-hours-left = Нові карти за { $hours } год
daily-minutes-left = Нові карти за { $minutes } хв
daily-summary-new = Сьогодні нові карти
daily-summary-played = Сьогодні зіграно
daily-earlier = 🕘 Минулі дні
daily-earlier-title = минулі дні
daily-in-app = 📱 У застосунку
daily-ran-out = 📅 День скінчився, а з ним і роздачі, які ви грали. Зіграні з них ідуть у порівняння іншим. Нові карти вже чекають: /daily

error-daily-goes-on = Роздачі дня не можна зупинити чи почати спочатку. Вони чекають на вас до кінця дня: /daily
error-daily-finish-first = Це відкриється, коли ви дограєте роздачі дня: /daily
error-daily-spent = Сьогоднішню спробу в цій грі ви вже використали. Нові карти будуть завтра.
error-daily-closed = Той день уже скінчився. Нові карти чекають: /daily
error-daily-members-unknown = Telegram не відповів, хто є в цій групі. Спробуйте за хвилину.
error-daily-levels-playing = Боти ще грають на вашому місці. Підсумок прийде, щойно вони закінчать.
error-daily-which-game = Не розумію, що тут означає «{ $text }». Для роздач дня можна вказати лише гру: { $games }.

## Підсумок

daily-results = 📊 Ваш підсумок
daily-today = 📅 Сьогодні
daily-place = місце { $place } з { $finished }
daily-scoring = Відсоток за роздачу — частка результатів, гірших за ваш. Рівний іде за половину.
daily-not-final = Підсумок змінюється до кінця дня.
daily-deal = Роздача { $number }
daily-how-bid = замовлення { $bid }, взято { $taken }
daily-how-taken = взято { $taken }
daily-how-foul = мертва рука
daily-how-board = бонуси { $royalties }
daily-you = Ви
daily-computer = бот-{ $level }
daily-people = { $count ->
    [one] { $count } гравець
    [few] { $count } гравці
   *[other] { $count } гравців
}
daily-unlisted = Інших результатів: { $count }
daily-best-line = ⭐ Найкраща гра
daily-own-line = 🎞 Моя гра
daily-best-player = Лідер
daily-share = 📤 Поділитися
daily-send = 📤 Надіслати в чат
daily-challenge = Зіграти ті самі карти

## Місяць

daily-month = 🏆 Місяць
daily-this-month = Цей місяць
daily-last-month = Минулий місяць
daily-stranger = Гравець
daily-month-days = { $days ->
    [one] { $days } день
    [few] { $days } дні
   *[other] { $days } днів
}, { $mean }%
daily-month-empty = У цій таблиці поки нікого немає.
daily-month-about = Кожен дограний день додає свій відсоток.
daily-month-private = Імена видно лише у своїх групах.
daily-month-group = День потрапляє сюди, коли скінчиться.

## Нагадування і групи

daily-remind-on = 🔔 Нагадувати о { $hour }:00
daily-remind-off = 🔕 Не нагадувати
daily-remind-about = О { $hour }:00, якщо ви того дня не грали.
daily-did-remind = Нагадуватиму в дні, коли ви не грали. Часовий пояс — у /settings.
daily-did-quiet = Більше не нагадую.
daily-reminder = Сьогоднішні роздачі ще чекають на вас.
daily-in-private = гра в особистому чаті
daily-play = ▶️ Зіграти сьогоднішні
daily-more = 🏆 Місяць і налаштування
daily-group-on = Коли день закінчується, сюди приходить одне беззвучне повідомлення з підсумками учасників.
daily-group-off = Адмін може ввімкнути одне повідомлення на день із підсумками учасників.
daily-tell = 🔔 Надсилати підсумки дня
daily-hush = 🔕 Не надсилати підсумки
daily-did-tell = Підсумки приходитимуть сюди наприкінці кожного дня.
daily-did-hush = Підсумки дня більше не приходять.

## Застосунок

page-daily-title = Роздачі дня
page-daily-about = Однакові карти й суперники для всіх. Одна спроба, без підказок.
page-daily-today = Сьогодні
page-daily-new = Почати
page-daily-playing = Дограти
page-daily-earlier = Минулі дні
page-daily-month = Таблиця місяця
page-daily-month-empty = У цій таблиці поки нікого немає.
page-daily-remind = Нагадувати
page-daily-played = зіграно
page-daily-deals = За роздачами
page-daily-field = Як зіграли всі
page-daily-levels = Боти на вашому місці
page-daily-best-line = Найкраща гра
page-daily-own-line = Моя гра
page-daily-result = Ваш підсумок
page-daily-share = Поділитися
page-daily-you = Ви
