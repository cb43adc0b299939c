## Home, the lobby and the settings in the app. The page is sent every `page-` text, so those take no variables.

page-home = Головна
page-home-new = Нова гра
page-home-computers = З ботами
page-home-friends = З друзями
page-home-real-cards = Наживо
page-home-games = Ваші ігри
page-home-clubs = Ваші клуби
page-home-your-turn = { view-play }
page-home-away = За вас бот
page-home-lobby = Не почата
page-home-playing = Хід інших
page-home-scoring = { page-home-real-cards }
page-home-paused = Пауза
page-home-hours = год
page-home-minutes = хв
page-home-give-up = Кинути й почати нову
page-next-game = Ваш хід в іншій грі

view-home-hello = Привіт, { $name }
view-home-waiting = { $count ->
    [one] На вас чекає { $count } гра
    [few] На вас чекають { $count } гри
   *[other] На вас чекають { $count } ігор
}
view-home-learn = Навчитися за пʼять хвилин
view-home-learn-about = Три роздачі з підказками, у чаті
view-home-lesson = Урок
view-home-new = Нові
view-home-stats = Статистика
view-home-stats-about = Рейтинг, форма й рекорди
view-home-history = Історія
view-home-history-about = Усі ігри, за роздачами
view-home-puzzles-about = З ваших же помилок
view-home-carry-on = Продовжити її
view-home-table-in-the-way = У вас уже йде гра з ботами.
view-home-sheet-in-the-way = Ви вже ведете розпис однієї гри. Закінчіть її, щоб почати нову.
view-home-unreachable = Спершу натисніть «Старт» у чаті з ботом: інакше він не зможе повідомити про ваш хід.

## The lobby

page-lobby-start = Почати гру
page-lobby-join = Сісти за стіл
page-lobby-computer = Додати бота
page-lobby-invite = Покликати друзів
page-lobby-invite-about = Вони сядуть замість ботів
page-lobby-send = Надіслати посилання
page-lobby-link = Друзі сідають за цим посиланням
page-lobby-you = ви
page-lobby-host = господар столу
page-lobby-remove = Прибрати
page-lobby-remove-question = Сісти назад можна будь-коли.
page-lobby-draw = Жереб
page-lobby-all-rules = Усі правила
page-lobby-usual = Як звичайно
page-lobby-clock = { option-clock }
page-lobby-too-few = Чекаємо на гравців
view-lobby-solo = Проти ботів
view-lobby-friends = За запрошенням
error-web-lobby-closed = Цей стіл закрили до початку гри.
error-web-no-seat = У вас немає місця за цим столом. Щоб сісти, відкрийте посилання-запрошення.

## The settings

page-settings = Налаштування
page-settings-language = Мова
page-settings-cards = Карти
page-settings-play = За столом
page-settings-chat = У чаті
page-settings-zone = Часовий пояс
page-settings-zone-other = Місто або UTC+3
view-setting-four_colour = Бубни сині, трефи зелені
view-setting-latin_ranks = Щоб не плутати туза з десяткою
view-setting-auto_play = З паузою, щоб ніхто не здогадався
view-setting-notify_turns = Інакше — лише після перерви й у довгих іграх
view-setting-text_only = Для повільного звʼязку
