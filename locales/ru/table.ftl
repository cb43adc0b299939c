## Общие кнопки

back = ← Назад
close = Закрыть
done = Готово
language = Русский
decimal-mark = ,

## Сбор игроков

lobby-join = ✋ Сесть за стол
lobby-leave = Выйти
lobby-computer = 🤖 Добавить бота
lobby-remove = ✕ Убрать
lobby-rules = ⚙️ Правила
lobby-start = ▶️ Начать игру
lobby-players = Игроки: { $count } (мест: { $most })
lobby-length = { $players ->
    [2] На двоих
    [3] На троих
    [4] На четверых
    [5] На пятерых
    [6] На шестерых
   *[other] На { $players } игроков
}: { $deals }, примерно { $hours ->
    [0] { $minutes } мин
   *[other] { $hours } ч{ $minutes ->
        [0] { "" }
       *[other] { " " }{ $minutes } мин
    }
}
lobby-clock = ⏱ { $clock } на ход
lobby-no-clock = ⏱ Время на ход не ограничено
lobby-waiting = Садитесь за стол или добавьте бота.
lobby-ready = Начинайте, когда все сядут. Карты придут в личку.
lobby-host-stands = Открыли стол и хотите играть? Нажмите «Сесть за стол».
lobby-solo = Вы играете против ботов. Нажмите на бота, чтобы сменить его уровень.
lobby-stopped = Стол закрыт. Открыть новый: { $command }
lobby-expired = За час игра так и не началась. Открыть новый стол: { $command }
level-easy = новичок
level-normal = любитель
level-strong = мастер
computer-names = Чип, Винтик, Гайка, Пиксель, Болтик, Шуруп, Искра, Байт, Шестерёнка
seated = Вы за столом. Карты придут в личку.
seated-in = Вы за столом в чате <b>{ $title }</b>. Когда игра начнётся, карты придут сюда.
cards-in-private = Карты розданы: загляните в личку или нажмите «Мои карты».
table-is-open = Здесь уже есть стол. Показать: /table{ $bot }, закончить: /stop{ $bot }

## Карты игрока и стол

deal-of = Раздача { $number } из { $deals }
deal-result = Итог раздачи { $number }
next-deal-soon = Сейчас будет новая раздача…
to-group = ↩ В группу
to-private-chat = 💬 В личку
my-hand = 🃏 Мои карты
hand-refused = Telegram не дал показать карты здесь. Они ждут вас в личке с { $bot }.
sent-in-private = Отправлено вам в личку.
menu-sheet = 📋 Роспись
menu-my-tricks = Мои взятки
menu-last-showdown = Прошлое вскрытие
menu-rules = Правила
menu-hint = 💡 Подсказка
menu-pause = ⏸ Пауза
menu-resume = ▶️ Продолжить
menu-leave = 🚪 Выйти
menu-back = Я снова здесь
sheet-is-empty = Пока не сыграно ни одной раздачи.

## Время, выход и остановка

nudge = ⏰ Ваш ход! Показать карты: /table
nudge-in = ⏰ Ваш ход в чате <b>{ $title }</b>! Показать карты: /table
missed-turn = ⏰ Время вышло, и прошлый ход за вас сделал бот.
away-timed_out = Время вышло два раза подряд, поэтому за вас играет бот. Карты и очки остаются вашими.
away-left = Вы вышли из игры, за вас играет бот. Вернуться можно, пока место никто не занял.
seat-timed_out = 💤 { $name } не отвечает, играет бот.
seat-left = 🚪 { $name } вне игры: играет бот, место свободно.
take-seat = Занять место: { $name }
paused = ⏸ Игра на паузе. Продолжить может любой игрок.
did-pause = ⏸ Пауза. Игра будет ждать 14 дней. Продолжить: /resume{ $bot }
did-resume = ▶️ Играем дальше.
did-leave = Теперь за вас играет бот. Вернуться: /resume{ $bot }
did-leave-lobby = Вы вышли из-за стола.
stop-game = Закончить игру? Роспись сохранится.
stop-lobby = Закрыть стол?
stop-votes = Решает хозяин стола, админ чата или большинство игроков. Голосов: { $votes } из { $needed }.
stop-yes = Да, закончить
stop-no = Нет, играем
stop-close = Да, закрыть
stop-keep = Нет, оставить
stop-asked-in-group = Подтвердите это в группе.
vote-counted = Ваш голос учтён.

## Конец игры

game-finished = Игра окончена
game-stopped = Игра остановлена
game-expired = Игра закрыта: 14 дней без единого хода
rematch = 🔁 Реванш
debts = <b>Кто кому должен</b>
table-damaged = Простите: сохранённая игра этого чата повреждена, продолжить её нельзя. Роспись цела, и можно начать новую игру.

## Отказы

error-table-gone = Эта игра уже закончилась.
error-table-exists = Здесь уже есть стол.
error-table-full = Мест нет: по этим правилам их всего { $most }.
error-table-full-as-ruled = Мест нет: по этим правилам их всего { $most }. С другой колодой или разновидностью (кнопка «Правила») их больше.
error-unblock-first = Не могу прислать вам карты. Сначала откройте личку со мной и нажмите «Запустить».
error-no-taking-back = Взять ход назад нельзя.
error-bot-is-full = Сейчас у бота заняты все столы. Попробуйте чуть позже.
error-too-many-tables = Вы уже играете за { $most } столами. Сначала выйдите из-за одного.
error-too-few-players = Нужны хотя бы двое. Подождите друга или добавьте бота.
error-already-seated = Вы уже за столом.
error-already-started = Игра уже началась.
error-not-started = Игра ещё не началась.
error-join-first = Это могут только игроки. Сначала сядьте за стол.
error-not-seated = Вы не играете за этим столом.
error-seat-taken = Это место уже занято.
error-seen-another-hand = В этой игре вы уже сидели на другом месте.
error-you-are-away = За вас играет бот. Сначала нажмите «Я снова здесь».
error-paused = Игра на паузе.
error-stale-button = Эта кнопка устарела.
error-may-not-stop = Остановить игру могут только игроки и админы чата.
error-rematch-for-players = Реванш — для тех, кто играл. Открыть свой стол: { $command }
error-no-table = Здесь нет стола. Открыть: { $command }
error-which-table = Вы играете за несколькими столами. Откройте меню ☰ нужного стола или отправьте команду в его группе.
error-anonymous = Пока вы пишете анонимно, я не знаю, кто вы. Пользуйтесь кнопками.
error-unknown-preset = Варианта «{ $text }» нет. Есть такие: { $presets }.
error-nothing-to-export = Здесь ещё не было игр, выгружать нечего.
error-no-hints = В игре на рейтинг подсказок нет.
error-thinker-busy = Бот сейчас занят расчётами. Попробуйте ещё раз.
error-too-fast = Не так быстро! Повторите через секунду.
error-too-long = Слишком длинно: я читаю не больше { $most } знаков.
error-storage = Не удалось сохранить, поэтому ничего не изменилось. Попробуйте ещё раз.
error-unexpected = У меня что-то сломалось. Попробуйте ещё раз.
