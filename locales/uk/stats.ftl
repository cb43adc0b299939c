## Вибір гри та режиму

stats-game-raspisnoy = Розписний
stats-game-joker = Джокер
stats-game-chinese = Китайський
stats-game-joker-pairs = Джокер у парах
stats-best-partner = Найкращий партнер
stats-seasons-won = { $count ->
    [1] Чемпіон сезону
   *[other] Виграно сезонів: { $count }
}
stats-tournaments-won = { $count ->
    [1] Перемога в турнірі
   *[other] Перемог у турнірах: { $count }
}
stats-partner-wins = { $name } · перемог { $wins } з { $games }
stats-online = онлайн
stats-live = наживо
stats-computers = з ботами
stats-here = цей чат
stats-everywhere = усі чати

## Картка

stats-none = 🃏 Ваша картка поки чиста: вона заповниться після першої дограної гри. Зіграйте тут (/play{ $bot }) або ведіть розпис за справжнім столом (/score{ $bot }) і натисніть у ньому «Це я».
stats-none-here = 🃏 У цьому чаті у вас ще немає дограних ігор. Зіграємо? /play{ $bot }
stats-show-everywhere = Моя картка з усіх чатів
stats-blank = Таких ігор ще не було
stats-blank-hint = Зіграйте або виберіть кнопками інші
stats-rating = рейтинг
stats-games = { $count ->
    [one] гра
    [few] гри
   *[many] ігор
}
stats-wins = { $count ->
    [one] перемога
    [few] перемоги
   *[many] перемог
}
stats-average-place = середнє місце
stats-best-score = рекорд
stats-last-places = місця в останніх іграх
stats-streak = серія перемог
stats-best-streak = найкраща серія
stats-rating-chart = Рейтинг від гри до гри
stats-points-chart = Сума очок за останні ігри

stats-made = зіграно точно
stats-over = переборів
stats-under = недоборів
stats-bids = { $count ->
    [one] замовлення
    [few] замовлення
   *[many] замовлень
}
stats-hishts = { $count ->
    [one] штанга
    [few] штанги
   *[many] штанг
}
stats-premias = { $count ->
    [one] премія
    [few] премії
   *[many] премій
}
stats-by-size = Зіграні замовлення за кількістю карт
stats-by-kind = Зіграні замовлення за видами роздач

stats-points-a-hand = очки за роздачу
stats-hands = { $count ->
    [one] роздача
    [few] роздачі
   *[many] роздач
}
stats-royalties = бонуси за роздачу
stats-fouls = мертвих рук
stats-fantasies = { $count ->
    [one] фантазія
    [few] фантазії
   *[many] фантазій
}
stats-fantasies-kept = { $count ->
    [one] повтор фантазії
    [few] повтори фантазії
   *[many] повторів фантазії
}
stats-scoops = { $count ->
    [one] скуп
    [few] скупи
   *[many] скупів
}
stats-best-hand = Найкраща комбінація

## Рейтинг

rating-title = Рейтинг
rating-provisional-note = «?» — рейтинг попередній: ігор менше ніж { $count }.

## Особисті зустрічі

rivals-title = Особисті зустрічі
rivals-games = { $count } { $count ->
    [one] спільна гра
    [few] спільні гри
   *[many] спільних ігор
} у цьому чаті{ $ties ->
    [0] { "" }
   *[other] , унічию: { $ties }
}
rivals-last-games = хто вище в останніх іграх
rivals-with-me = ⚔️ Особисті зустрічі зі мною
rivals-note = Скільки разів чиє місце було вищим.
rivals-none = { $one } і { $other } ще не дограли в цьому чаті жодної спільної гри. Зʼясуйте, хто сильніший: /play{ $bot }

## Лідери

top-title = Лідери
top-none = 🏆 Перше місце вільне. Таблиця зʼявиться після першої дограної гри без ботів (/play{ $bot }) або розпису за справжнім столом (/score{ $bot }).
top-blank-hint = Перше місце вільне
top-this-month = Цей місяць
top-all-time = весь час
top-month = { $month ->
    [1] січень
    [2] лютий
    [3] березень
    [4] квітень
    [5] травень
    [6] червень
    [7] липень
    [8] серпень
    [9] вересень
    [10] жовтень
    [11] листопад
   *[12] грудень
} { $year }
top-wins = перемоги
top-games = ігри
top-place = сер. місце
top-rating = рейтинг
top-points = очки
top-line = перемог: { $wins } з { $games }

## Минулі ігри

history-yours = Ваші ігри: { $count }
history-here = Ігри цього чату: { $count }
history-none = 📜 Зіграних ігор поки немає. Почати першу: /play{ $bot }, вести розпис за справжнім столом: /score{ $bot }
history-choose = Натисніть на номер, щоб відкрити гру.
history-mine = 💬 Усі мої ігри
history-date = { $day } { $month ->
    [1] січ.
    [2] лют.
    [3] бер.
    [4] квіт.
    [5] трав.
    [6] черв.
    [7] лип.
    [8] серп.
    [9] вер.
    [10] жовт.
    [11] лист.
   *[12] груд.
} { $year }
history-stopped = не дограно
history-chart = Графік
history-sheet = Розпис
history-deals = Роздачі
history-record = 📎 Файлом
history-back = ← Усі ігри
history-choose-deal = Виберіть роздачу, щоб розібрати її з відкритими картами.
history-trick = { $number ->
    [0] Розклад
   *[other] Взятка { $number }/{ $count }
}

## Відмови

error-not-your-card = Це чужа картка. Ваша — за командою { $command }
error-stats-no-such-name = У клубі немає імені «{ $text }». Увесь склад: { $command }
error-stats-one-or-two = Одне імʼя — картка, два — особисті зустрічі: { $command } Аня, Борис
error-stats-no-games = { $name }: у цьому чаті ще немає дограних ігор.
error-stats-own-card = Це ваша картка. Натисніть цю кнопку на чужій.
error-top-in-groups = Лідери в кожної групи свої: надішліть /top там. Ваша особиста статистика — /stats.
error-club-not-member = Клуб бачать лише учасники його групи.

## In the app

stats-title = Статистика
stats-card-is-blank = Картка заповниться після першої дограної гри.
stats-chart-game = Гра
rivals-chart = Рахунок від гри до гри
records-book-is-blank = Книга відкриється після першої гри клубу без ботів.
history-title = Минулі ігри
history-is-blank = Минулих ігор поки немає.
page-filter-game = Гра
page-filter-mode = Як грали
page-filter-period = Період
page-filter-club = Клуб
page-filter-player = Гравець
page-filter-rival = Суперник
page-filter-season = Сезон
page-filter-day = Дата
page-filter-from = З
page-filter-to = По
page-filter-show = Показати
page-filter-search = Пошук
page-filter-nobody = Поки нікого
page-turn-first = Перша сторінка
page-turn-before = Попередня
page-turn-after = Наступна
page-turn-last = Остання сторінка
page-last-places = { stats-last-places }
page-last-meetings = { rivals-last-games }
error-stats-day-out-of-range = Виберіть дату з { $first } по { $last } рік.
