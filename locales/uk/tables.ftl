## Спільні кнопки

back = ← Назад
close = Закрити
done = Готово
language = Українська
decimal-mark = ,

## Збір гравців

lobby-join = ✋ Сісти за стіл
lobby-leave = Вийти
lobby-computer = 🤖 Додати бота
lobby-remove = ✕ Прибрати
lobby-rules = ⚙️ Правила
lobby-start = ▶️ Почати гру
lobby-draw = 🎲 Жереб
lobby-absent = ✕ Когось немає
lobby-who-is-absent = Кого прибрати з-за столу? Сісти назад можна будь-коли.
removed-by-host = У групі «{ $title }» ваше місце за столом звільнили. Хочете грати — сядьте там знову.
side-0 = Сині
side-1 = Руді
sides-drawn = Жереб кинуто.
error-side-is-full = Цю сторону вже вибрали двоє.
error-draw-needs-everyone = Для жеребу за столом потрібні всі четверо.
error-host-only = Це може лише господар столу або адмін.
lobby-players = Гравці: { $count } (місць: { $most })
lobby-length = { $players ->
    [2] На двох
    [3] На трьох
    [4] На чотирьох
    [5] На пʼятьох
    [6] На шістьох
   *[other] На { $players } гравців
}: { $deals }, приблизно { $hours ->
    [0] { $minutes } хв
   *[other] { $hours } год{ $minutes ->
        [0] { "" }
       *[other] { " " }{ $minutes } хв
    }
}
lobby-clock = ⏱ { $clock } на хід
lobby-no-clock-alone = ⏱ Час на хід не обмежено
rules-changed = ✅ Правила змінено:
rules-unchanged = Правила й так були такими.
lobby-no-clock = ⏱ Час на хід не обмежено. На кого чекають { $minutes } хв, того можна замінити ботом
lobby-waiting = Сідайте за стіл або додайте бота.
lobby-ready = Починайте, коли всі сядуть. Карти прийдуть в особисті.
lobby-host-stands = Відкрили стіл і хочете грати? Натисніть «Сісти за стіл».
lobby-solo = Ви граєте проти ботів. Натисніть на бота, щоб змінити його рівень.
lobby-stopped = Стіл закрито. Відкрити новий: { $command }
lobby-expired = За годину гра так і не почалася. Відкрити новий стіл: { $command }
level-easy = новачок
level-normal = аматор
level-strong = майстер
computer-names = Чип, Гвинтик, Гайка, Піксель, Болтик, Шуруп, Іскра, Байт, Шестірня
seated = Ви за столом. Карти прийдуть в особисті.
seated-in = Ви за столом у чаті <b>{ $title }</b>. Коли гра почнеться, карти прийдуть сюди.
cards-in-private = Карти роздано: загляньте в особисті або натисніть «Мої карти».
table-is-open = У вас тут уже є стіл. Показати: /table{ $bot }, завершити: /stop{ $bot }
table-is-gathering = Тут уже збирається стіл, сідайте за нього. Інший можна відкрити, коли цей заповниться або почне гру.
table-number = Стіл { $number }
table-number-short = №{ $number }
which-table = Який стіл?
lobby-share = 👥 Покликати друзів
lobby-send-link = 📨 Переслати
lobby-by-link = Друзі сідають за цим посиланням, група не потрібна:
removed-from-link = Ваше місце за столом звільнили. Хочете грати — відкрийте посилання ще раз.
next-game-ask = 🔔 Покликати на наступну
next-game-noted = Напишу вам, коли тут зʼявиться вільне місце. Передумаєте — натисніть ще раз.
next-game-noted-here = 🔔 Напишу сюди, коли в групі зʼявиться вільне місце за столом.
next-game-dropped = Гаразд, не кликатиму.
next-game-gathers = 🔔 У чаті <b>{ $title }</b> збирається гра: { $game }.
error-many-tables-here = Столів тут уже { $most }, більше чат не покаже.

## Карти гравця і стіл

deal-of = Роздача { $number } з { $deals }
deal-result = Підсумок роздачі { $number }
next-deal-soon = Зараз буде нова роздача…
to-group = ↩ У групу
to-group-short = Чат
to-private-chat = 💬 В особисті
my-hand = 🃏 Мої карти
hand-refused = Telegram не дав показати карти тут. Вони чекають на вас в особистих з { $bot }.
hand-no-room = Telegram дає групі 20 повідомлень на хвилину: ще одна рука тут відставала б від гри. Ваші карти в особистих з { $bot }.
hand-withdrawn = Група вичерпала повідомлення на цю хвилину, і карти тут відставали б від гри. Догравайте в особистих.
reacted = { $reaction } За столом це побачать.
sent-in-private = Надіслано вам в особисті.
menu-sheet = 📋 Розпис
menu-my-tricks = Мої взятки
menu-last-showdown = Розкриття
menu-last_deal = 🔍 Карти минулої роздачі
menu-rules = Правила
menu-hint = 💡 Підказка
menu-pause = ⏸ Пауза
menu-resume = ▶️ Продовжити
menu-leave = 🚪 Вийти
menu-back = Я знову тут
sheet-is-empty = Ще не зіграно жодної роздачі.

## Час, вихід і зупинка

nudge = ⏰ Ваш хід! Показати карти: /table
nudge-in = ⏰ Ваш хід у чаті <b>{ $title }</b>! Показати карти: /table
missed-turn = ⏰ Час вийшов, за вас походив бот.
away-timed_out = Час вийшов двічі поспіль{ $paused ->
    [0] , тому за вас грає бот
   *[1] . Зараз гра на паузі
}. Карти й очки лишаються вашими.
away-left = Ви вийшли з гри, { $paused ->
    [0] за вас грає бот
   *[1] вона на паузі
}. Повернутися можна, доки місце ніхто не зайняв.
seat-timed_out = 💤 { $name } не відповідає{ $paused ->
    [0] , грає бот.
   *[1] .
}
seat-left = 🚪 { $name } поза грою: { $paused ->
    [0] грає бот, місце вільне.
   *[1] місце вільне.
}
take-seat = Зайняти місце: { $name }
took-seat = 🔁 Заміна: виходить <b>{ $leaver }</b>, сідає <b>{ $taker }</b>{ $deal ->
    [0] , з першої роздачі.
    [1] . За першу роздачу розраховується { $leaver }.
   *[other] . За роздачі 1–{ $deal } розраховується { $leaver }.
}
took-seat-stakes = Особисті ставки до нового гравця не переходять: у нього загальна ставка столу.
left-replaced = { $leaver } поза грою, { $deal ->
    [0] з першої роздачі
   *[other] після роздачі { $deal }
} грає { $taker }
left-to-computer = { $name } поза грою
away-handed_over = На вас довго чекали й попросили бота зіграти за вас. { $paused ->
    [0] Карти й очки лишаються вашими.
   *[1] Зараз гра на паузі.
}
seat-handed_over = { seat-timed_out }
hand-over = 🤖 Не чекати: { $name }
hand-over-note = { $name } не ходить уже { $minutes } хв.
paused = ⏸ Гра на паузі.
did-pause = ⏸ Пауза. Гра чекатиме 14 днів. Продовжити: /resume{ $bot }
did-resume = ▶️ Граємо далі.
did-leave = Тепер за вас грає бот. Повернутися: /resume{ $bot }
did-leave-paused = Ви вийшли, гра на паузі. Повернутися: /resume{ $bot }
did-leave-lobby = Ви вийшли з-за столу.
stop-game = Завершити гру? Розпис збережеться.
stop-lobby = Закрити стіл?
stop-votes = Вирішує господар столу, адмін чату або більшість гравців. Голосів: { $votes } з { $needed }.
stop-counts = Зіграно більше половини, тож гра піде в рейтинг за теперішнім рахунком. Хто завершить її без згоди більшості, отримає останнє місце.
stop-resigns = Хто відстає й завершить гру без згоди більшості, отримає в рейтингу останнє місце.
stop-yes = Так, завершити
stop-no = Ні, граємо
stop-close = Так, закрити
stop-keep = Ні, лишити
stop-asked-in-group = Підтвердьте це в групі.
vote-counted = Ваш голос враховано.

## Кінець гри

game-finished = Гру закінчено
game-stopped = Гру зупинено
game-expired = Гру закрито: 14 днів без жодного ходу
rematch = 🔁 Реванш
debts = <b>Хто кому винен</b>
table-damaged = Вибачте: збережену гру цього чату пошкоджено, продовжити її не вийде. Розпис цілий, і можна почати нову гру.

## Відмови

error-table-gone = Ця гра вже закінчилася.
error-table-exists = Тут уже є стіл.
error-table-full = Місць немає: за цими правилами їх лише { $most }.
error-table-full-as-ruled = Місць немає: за цими правилами їх лише { $most }. З іншою колодою чи різновидом (кнопка «Правила») їх більше.
error-unblock-first = Не можу надіслати вам карти. Спершу відкрийте чат зі мною й запустіть мене: /start.
error-no-taking-back = Забрати хід назад не можна.
error-bot-is-full = Зараз у бота зайняті всі столи. Спробуйте трохи згодом.
error-too-many-tables = Столів у вас уже { $most }. Закрийте один або вийдіть з-за столу, де дограють без вас.
error-too-few-players = Потрібні хоча б двоє. Зачекайте на друзів або додайте бота.
error-already-seated = Ви вже за столом.
error-already-started = Гра вже почалася.
error-not-started = Гра ще не почалася.
error-join-first = Це можуть лише гравці. Спершу сядьте за стіл.
error-not-seated = Ви не граєте за цим столом.
error-seat-taken = Це місце вже зайняте.
error-seen-another-hand = У цій грі ви вже сиділи на іншому місці.
error-you-are-away = За вас грає бот. Спершу натисніть «Я знову тут».
error-not-overdue = Цей гравець гру не затримує.
error-many-takeovers = Замін у цій грі було вже { $most }, більше не можна.
error-paused = Гра на паузі.
error-bad-clock = «{ $text }» не годиться як час на хід. Вкажіть секунди від { $least } до { $most }, наприклад час=30, або час=ні.
error-stale-button = Ця кнопка застаріла.
error-may-not-stop = Зупинити гру можуть лише гравці та адміни чату.
error-rematch-for-players = Реванш — для тих, хто грав. Відкрити свій стіл: { $command }
error-no-table = Тут немає столу. Відкрити: { $command }
error-anonymous = Поки ви пишете анонімно, я не знаю, хто ви. Користуйтеся кнопками.
error-unknown-preset = Варіанта «{ $text }» немає. Є такі: { $presets }.
error-nothing-to-export = Тут ще не було ігор, вивантажувати нічого.
error-no-hints = У грі на рейтинг підказок немає.
error-computers-busy = Бот зараз зайнятий розрахунками. Спробуйте ще раз.
error-too-fast = Не так швидко! Повторіть за секунду.
error-no-such-table = Столу { $number } тут немає.
error-too-long = Задовго: я читаю до { $most } знаків.
error-storage = Не вдалося зберегти, тож нічого не змінилося. Спробуйте ще раз.
error-unexpected = У мене щось зламалося. Спробуйте ще раз.
error-too-many-empty-tables = Порожніх столів у цьому чаті вже { $most }. Сядьте за один із них або закрийте його.
