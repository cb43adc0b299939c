command-daily = Раздачи дня: одни карты для всех

## Сегодня

daily-title = Раздачи дня
daily-about = У всех одни и те же карты, то же место и те же боты. Одна попытка, без подсказок, около пяти минут.
daily-stage-new = { $deals ->
    [one] { $deals } раздача
    [few] { $deals } раздачи
   *[other] { $deals } раздач
}
daily-stage-playing = раздача { $deal } из { $deals }
daily-stage-finished = сыграно
daily-stage-spent = попытка на сегодня использована
daily-go-new = ▶️ Начать: { $game }
daily-go-playing = ▶️ Доиграть: { $game }
daily-go-finished = 📊 Итог: { $game }
daily-streak = { $days ->
    [one] { $days } день подряд
    [few] { $days } дня подряд
   *[other] { $days } дней подряд
}
daily-no-streak = Доиграйте игру, чтобы начать серию
daily-hours-left = Новые карты через { $hours } ч
daily-minutes-left = Новые карты через { $minutes } мин
daily-summary-new = Сегодня новые карты
daily-summary-played = Сегодня сыграно
daily-earlier = 🕘 Прошлые дни
daily-earlier-title = прошлые дни
daily-in-app = 📱 В приложении
daily-ran-out = 📅 День закончился, а с ним и раздачи, которые вы играли. Сыгранные из них идут в сравнение другим. Новые карты уже ждут: /daily

error-daily-goes-on = Раздачи дня нельзя остановить или начать заново. Они ждут вас до конца дня: /daily
error-daily-finish-first = Это откроется, когда вы доиграете раздачи дня: /daily
error-daily-spent = Сегодняшнюю попытку в этой игре вы уже использовали. Новые карты будут завтра.
error-daily-closed = Тот день уже закончился. Новые карты ждут: /daily
error-daily-members-unknown = Telegram не ответил, кто состоит в этой группе. Попробуйте через минуту.
error-daily-levels-playing = Боты ещё играют на вашем месте. Итог придёт, как только они закончат.
error-daily-which-game = Не понимаю, что здесь значит «{ $text }». Для раздач дня можно указать только игру: { $games }.

## Итог

daily-results = 📊 Ваш итог
daily-today = 📅 Сегодня
daily-place = место { $place } из { $finished }
daily-scoring = Процент за раздачу — доля результатов хуже вашего. Равный идёт за половину.
daily-not-final = Итог меняется до конца дня.
daily-deal = Раздача { $number }
daily-how-bid = заказ { $bid }, взято { $taken }
daily-how-taken = взято { $taken }
daily-how-foul = мёртвая рука
daily-how-board = бонусы { $royalties }
daily-you = Вы
daily-computer = бот-{ $level }
daily-people = { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[other] { $count } игроков
}
daily-unlisted = Других результатов: { $count }
daily-best-line = ⭐ Лучшая игра
daily-own-line = 🎞 Моя игра
daily-best-player = Лидер
daily-share = 📤 Поделиться
daily-send = 📤 Отправить в чат
daily-challenge = Сыграть те же карты

## Месяц

daily-month = 🏆 Месяц
daily-this-month = Этот месяц
daily-last-month = Прошлый месяц
daily-stranger = Игрок
daily-month-days = { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[other] { $days } дней
}, { $mean }%
daily-month-empty = В этой таблице пока никого нет.
daily-month-about = Каждый доигранный день добавляет свой процент.
daily-month-private = Имена видны только в своих группах.
daily-month-group = День попадает сюда, когда закончится.

## Напоминания и группы

daily-remind-on = 🔔 Напоминать в { $hour }:00
daily-remind-off = 🔕 Не напоминать
daily-remind-about = В { $hour }:00, если вы в этот день не играли.
daily-did-remind = Буду напоминать в дни, когда вы не играли. Часовой пояс — в /settings.
daily-did-quiet = Больше не напоминаю.
daily-reminder = Сегодняшние раздачи ещё ждут вас.
daily-in-private = игра в личном чате
daily-play = ▶️ Сыграть сегодняшние
daily-more = 🏆 Месяц и настройка
daily-group-on = Когда день заканчивается, сюда приходит одно беззвучное сообщение с итогами участников.
daily-group-off = Админ может включить одно сообщение в день с итогами участников.
daily-tell = 🔔 Присылать итоги дня
daily-hush = 🔕 Не присылать итоги
daily-did-tell = Итоги будут приходить сюда в конце каждого дня.
daily-did-hush = Итоги дня больше не приходят.

## Приложение

page-daily-title = Раздачи дня
page-daily-about = Одни карты и одни соперники для всех. Одна попытка, без подсказок.
page-daily-today = Сегодня
page-daily-new = Начать
page-daily-playing = Доиграть
page-daily-earlier = Прошлые дни
page-daily-month = Таблица месяца
page-daily-month-empty = В этой таблице пока никого нет.
page-daily-remind = Напоминать
page-daily-played = сыграно
page-daily-deals = По раздачам
page-daily-field = Как сыграли все
page-daily-levels = Боты на вашем месте
page-daily-best-line = Лучшая игра
page-daily-own-line = Моя игра
page-daily-result = Ваш итог
page-daily-share = Поделиться
page-daily-you = Вы
