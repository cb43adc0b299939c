## Выбор игры и режима

stats-game-raspisnoy = Расписной
stats-game-joker = Джокер
stats-game-chinese = Китайский
stats-game-joker-pairs = Джокер в парах
stats-best-partner = Лучший партнёр
stats-seasons-won = { $count ->
    [1] Чемпион сезона
   *[other] Выиграно сезонов: { $count }
}
stats-tournaments-won = { $count ->
    [1] Победа в турнире
   *[other] Побед в турнирах: { $count }
}
stats-partner-wins = { $name } · побед { $wins } из { $games }
stats-online = онлайн
stats-live = вживую
stats-computers = с ботами
stats-here = этот чат
stats-everywhere = все чаты

## Карточка

stats-none = 🃏 Ваша карточка пока чистая: она заполнится после первой доигранной игры. Сыграйте здесь (/play{ $bot }) или ведите роспись за настоящим столом (/score{ $bot }) и нажмите в ней «Это я».
stats-none-here = 🃏 В этом чате у вас ещё нет доигранных игр. Сыграем? /play{ $bot }
stats-show-everywhere = Моя карточка по всем чатам
stats-blank = Таких игр пока не было
stats-blank-hint = Сыграйте или выберите кнопками другие
stats-rating = рейтинг
stats-games = { $count ->
    [one] игра
    [few] игры
   *[many] игр
}
stats-wins = { $count ->
    [one] победа
    [few] победы
   *[many] побед
}
stats-average-place = среднее место
stats-best-score = лучший счёт
stats-last-places = места в последних играх
stats-streak = серия побед
stats-best-streak = лучшая серия
stats-rating-chart = Рейтинг от игры к игре
stats-points-chart = Сумма очков за последние игры

stats-made = заказов сыграно
stats-over = переборов
stats-under = недоборов
stats-bids = { $count ->
    [one] заказ
    [few] заказа
   *[many] заказов
}
stats-hishts = { $count ->
    [one] штанга
    [few] штанги
   *[many] штанг
}
stats-premias = { $count ->
    [one] премия
    [few] премии
   *[many] премий
}
stats-by-size = Сыгранные заказы по числу карт
stats-by-kind = Сыгранные заказы по видам раздач

stats-points-a-hand = очки за раздачу
stats-hands = { $count ->
    [one] раздача
    [few] раздачи
   *[many] раздач
}
stats-royalties = бонусы за раздачу
stats-fouls = мёртвых рук
stats-fantasies = { $count ->
    [one] фантазия
    [few] фантазии
   *[many] фантазий
}
stats-fantasies-kept = { $count ->
    [one] повтор фантазии
    [few] повтора фантазии
   *[many] повторов фантазии
}
stats-scoops = { $count ->
    [one] скуп
    [few] скупа
   *[many] скупов
}
stats-best-hand = Лучшая комбинация

## Рейтинг

rating-title = Рейтинг
rating-provisional-note = «?» — рейтинг предварительный: сыграно меньше { $count } игр.

## Личные встречи

rivals-title = Личные встречи
rivals-games = { $count } { $count ->
    [one] общая игра
    [few] общие игры
   *[many] общих игр
} в этом чате{ $ties ->
    [0] { "" }
   *[other] , вничью: { $ties }
}
rivals-last-games = кто выше в последних играх
rivals-with-me = ⚔️ Личные встречи со мной
rivals-note = Кто сколько раз занимал место выше соперника.
rivals-none = { $one } и { $other } ещё не доиграли в этом чате ни одной общей игры. Выясните, кто сильнее: /play{ $bot }

## Лидеры

top-title = Лидеры
top-none = 🏆 Первое место свободно. Таблица появится после первой доигранной игры без ботов (/play{ $bot }) или росписи за настоящим столом (/score{ $bot }).
top-blank-hint = Первое место свободно
top-this-month = Этот месяц
top-all-time = всё время
top-month = { $month ->
    [1] январь
    [2] февраль
    [3] март
    [4] апрель
    [5] май
    [6] июнь
    [7] июль
    [8] август
    [9] сентябрь
    [10] октябрь
    [11] ноябрь
   *[12] декабрь
} { $year }
top-wins = победы
top-games = игры
top-place = ср. место
top-rating = рейтинг
top-points = очки
top-line = побед: { $wins } из { $games }

## Прошлые игры

history-yours = Ваши игры: { $count }
history-here = Игры этого чата: { $count }
history-none = 📜 Сыгранных игр пока нет. Начать первую: /play{ $bot }, вести роспись за настоящим столом: /score{ $bot }
history-choose = Нажмите на номер, чтобы открыть игру.
history-mine = 💬 Все мои игры
history-date = { $day } { $month ->
    [1] янв.
    [2] фев.
    [3] мар.
    [4] апр.
    [5] мая
    [6] июня
    [7] июля
    [8] авг.
    [9] сент.
    [10] окт.
    [11] нояб.
   *[12] дек.
} { $year }
history-stopped = не доиграна
history-chart = График
history-sheet = Роспись
history-deals = Раздачи
history-record = 📎 Файлом
history-back = ← Все игры
history-choose-deal = Выберите раздачу, чтобы разобрать её в открытую.
history-trick = { $number ->
    [0] Расклад
   *[other] Взятка { $number }/{ $count }
}

## Отказы

error-not-your-card = Это чужая карточка. Ваша — по команде { $command }
error-stats-no-such-name = В клубе нет имени «{ $text }». Весь состав: { $command }
error-stats-one-or-two = Одно имя — карточка, два — личные встречи: { $command } Аня, Борис
error-stats-no-games = { $name }: в этом чате ещё нет доигранных игр.
error-stats-own-card = Это ваша карточка. Нажмите эту кнопку на чужой.
error-top-in-groups = Лидеры у каждой группы свои: отправьте /top там. Ваша личная статистика — /stats.
error-club-not-member = Клуб виден только участникам его группы.

## In the app

stats-title = Статистика
stats-card-is-blank = Карточка заполнится после первой доигранной игры.
stats-chart-game = Игра
rivals-chart = Счёт от игры к игре
records-book-is-blank = Книга откроется после первой игры клуба без ботов.
history-title = Прошлые игры
history-is-blank = Прошлых игр пока нет.
page-filter-game = Игра
page-filter-mode = Как играли
page-filter-period = Период
page-filter-club = Клуб
page-filter-player = Игрок
page-filter-rival = Соперник
page-filter-season = Сезон
page-filter-day = Дата
page-filter-from = С
page-filter-to = По
page-filter-show = Показать
page-filter-search = Поиск
page-filter-nobody = Пока никого
page-turn-first = Первая страница
page-turn-before = Предыдущая
page-turn-after = Следующая
page-turn-last = Последняя страница
page-last-places = { stats-last-places }
page-last-meetings = { rivals-last-games }
error-stats-day-out-of-range = Выберите дату с { $first } по { $last } год.
