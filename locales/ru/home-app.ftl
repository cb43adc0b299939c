## Home, the lobby and the settings in the app. The page is sent every `page-` text, so those take no variables.

page-home = Главная
page-home-new = Новая игра
page-home-computers = С ботами
page-home-friends = С друзьями
page-home-real-cards = Вживую
page-home-games = Ваши игры
page-home-clubs = Ваши клубы
page-home-your-turn = { view-play }
page-home-away = За вас бот
page-home-lobby = Не начата
page-home-playing = Ход других
page-home-scoring = { page-home-real-cards }
page-home-paused = Пауза
page-home-hours = ч
page-home-minutes = мин
page-home-give-up = Бросить и начать новую
page-next-game = Ваш ход в другой игре

view-home-hello = Привет, { $name }
view-home-waiting = { $count ->
    [one] Вас ждёт { $count } игра
    [few] Вас ждут { $count } игры
   *[other] Вас ждут { $count } игр
}
view-home-learn = Научиться за пять минут
view-home-learn-about = Три раздачи с подсказками, в чате
view-home-lesson = Урок
view-home-new = Новые
view-home-stats = Статистика
view-home-stats-about = Рейтинг, форма и рекорды
view-home-history = История
view-home-history-about = Все игры, по раздачам
view-home-puzzles-about = Из ваших же ошибок
view-home-carry-on = Продолжить её
view-home-table-in-the-way = У вас уже идёт игра с ботами.
view-home-sheet-in-the-way = Вы уже ведёте роспись одной игры. Закончите её, чтобы начать новую.
view-home-unreachable = Сначала нажмите «Старт» в чате с ботом: иначе он не сможет сообщить о вашем ходе.

## The lobby

page-lobby-start = Начать игру
page-lobby-join = Сесть за стол
page-lobby-computer = Добавить бота
page-lobby-invite = Позвать друзей
page-lobby-invite-about = Они сядут вместо ботов
page-lobby-send = Отправить ссылку
page-lobby-link = Друзья садятся по этой ссылке
page-lobby-you = вы
page-lobby-host = хозяин стола
page-lobby-remove = Убрать
page-lobby-remove-question = Сесть обратно можно в любой момент.
page-lobby-draw = Жребий
page-lobby-all-rules = Все правила
page-lobby-usual = Как обычно
page-lobby-clock = { option-clock }
page-lobby-too-few = Ждём игроков
view-lobby-solo = Против ботов
view-lobby-friends = По приглашению
error-web-lobby-closed = Этот стол закрыли до начала игры.
error-web-no-seat = У вас нет места за этим столом. Чтобы сесть, откройте ссылку-приглашение.

## The settings

page-settings = Настройки
page-settings-language = Язык
page-settings-cards = Карты
page-settings-play = За столом
page-settings-chat = В чате
page-settings-zone = Часовой пояс
page-settings-zone-other = Город или UTC+3
view-setting-four_colour = Бубны синие, трефы зелёные
view-setting-latin_ranks = Чтобы не путать туза с десяткой
view-setting-auto_play = С паузой, чтобы никто не догадался
view-setting-notify_turns = Иначе — только после отлучки и в долгих играх
view-setting-text_only = Для медленной связи
