review-ask = 🔍 Розбір
review-in-private = 🔍 Партію розбираю з кожним в особистих.
review-begun = 🔍 Дивлюся ваші ходи. Напишу, коли закінчу: зазвичай вистачає хвилини.
review-moves =
    Було: { $played }
    Краще: <b>{ $better }</b>
review-none = 🔍 Явних помилок не бачу.
review-no-choices = 🔍 У цій партії вам не довелося нічого вибирати.
review-losses = Рішень: { $decisions }, явних помилок: { $mistakes }. Втрати на одне рішення: { $each }.
review-luck = Карта дала вам <b>{ $luck }</b> до середнього за столом.
review-share = 📤 Показати групі
review-sent = Надіслано в групу.
review-shared = 🔍 { $name } показує роздачу { $deal }
picture-your-cards = Ваші карти
picture-foreheads = На лобі в суперників
picture-played = було
picture-better = краще

error-review-no-game = Розбирати поки нічого. Дограйте тут партію й запитайте знову.
error-review-moves-unknown = Цю партію ви зіграли не повністю, а в старих записах не позначено, які ходи ваші. Розібрати її не вийде.
error-review-not-yours = Розібрати можу лише партію, яку ви самі тут зіграли.
error-review-no-judge = Цю гру я розбирати не вмію.
error-review-after-game = Розбір буде після кінця партії.
error-review-under-way = Ще працюю над вашим розбором.
error-review-again = Цього розбору вже немає під рукою. Попросіть його знову: /review.
error-review-shared-already = Цю роздачу група вже бачила.
error-review-refused = Група не прийняла повідомлення. Можливо, мене там видалили, заборонили мені писати або закрили тему. Повторіть, коли я зможу туди писати.
error-review-group-busy = Не надіслано: на надсилання в цю групу чекає забагато моїх повідомлень. Повторіть за хвилину-другу.
error-review-not-sent-yet = Ще не надіслано: Telegram відповідає повільно або в групу черга. Я ще пробую. Натисніть пізніше, щоб перевірити.
error-review-too-long = У розбір уміщається до { $most } роздач.
error-puzzle-or-game = Ці карти підходять і до задачі, і до вашої партії. Надішліть їх ще раз — відповіддю на потрібне повідомлення.
error-puzzle-by-keys = У цій задачі хід обирають кнопками.
error-puzzle-gone = Цієї задачі вже немає. Решта — у /puzzles.

## Puzzles

review-costliest = 🔍 <b>Найдорожчі рішення:</b> { $deals }
review-cost = роздача { $deal } (−{ $loss })
review-matches = У цій партії ви втрачали на рішенні не більше, ніж бот рівня «{ $level }».
review-trails = У цій партії ви втрачали на рішенні більше, ніж бот рівня «{ $level }».
review-lately = Втрати на рішення за партіями: { $losses }
review-retry = 🧩 Переграти помилки · { $count }
review-answers = 💡 Переглянути відповіді
puzzles-begin = 🧩 Ваші задачі · { $count }
puzzles-none = Задач зараз немає. Розберіть зіграну партію, і кожна помилка стане задачею.
puzzles-return = Поки що все. Наступна задача повернеться за { $count } { $count ->
    [one] день
    [few] дні
   *[many] днів
}.
puzzle-title = 🧩 <b>Знайдіть кращий хід</b> · { $game } · ціна помилки: <b>{ $loss }</b>
puzzle-give-up = 💡 Відповідь
puzzle-next = 🧩 Наступна задача · { $count }
puzzle-verdict-right = Правильно!
puzzle-verdict-close = Правильно! У межах похибки це не гірше за хід бота.
puzzle-verdict-wrong = Є кращий хід.
puzzle-verdict-again = Та сама помилка, що й у партії.
puzzle-verdict-shown = Відповідь
puzzle-move-yours = Ваша відповідь
puzzle-move-played = Було
puzzle-move-better = Краще
puzzle-move-computers = Хід бота
puzzle-gain = Виграш в очках, у середньому: { $points }.
puzzle-learnt = Засвоєно: ця задача не повернеться.
puzzle-returns = Задача повернеться за { $count } { $count ->
    [one] день
    [few] дні
   *[many] днів
}.
puzzle-odds-made = Замовлення зіграно
puzzle-odds-over = Перебір
puzzle-odds-under = Недобір
puzzle-odds-hisht = Штанга
puzzle-odds-partner = Партнер бере своє
puzzle-odds-rivals = Суперники беруть своє
puzzle-odds-fouls = Мертва рука
puzzle-odds-fantasy = Фантазія

## Why one move beats another

contrast-made = { $good }: ви берете своє у { $this }% розкладів. { $bad }: у { $that }%, а в { $missed }% виходить { $way ->
    [over] перебір
   *[under] недобір
}.
contrast-made-shift = { $good }: ви берете своє у { $this }% розкладів. { $bad }: у { $that }%, бо частіше виходить { $way ->
    [over] перебір
   *[under] недобір
}.
contrast-hopeless = Своє майже напевно не взяти ні так, ні так, тож боротися треба за решту очок.
contrast-thrown = Цю взятку не бере ні та, ні інша, тож { $way ->
    [over] скиньте { $good }, поки вона не взяла зайву
   *[under] збережіть { $bad } для потрібної взятки
}.
contrast-made-alike = Своє ви берете приблизно однаково часто: { $this }% проти { $that }%.
contrast-made-less = { $good }: своє ви берете рідше, { $this }% проти { $that }%, але ризик окупається.
contrast-lost = Замовлення вже не зіграти, тож боротися треба за решту очок.
contrast-premia = Від цього замовлення залежить і ваша премія.
contrast-pays = Зігране замовлення дає { $this }, а не { $that }.
contrast-miss = Промах у середньому дає { $this }, а не { $that }.
contrast-trick-worth = Кожна взятка тут дає { $points }.
contrast-tricks = { $good }: у середньому у вас { $this } взятки. { $bad }: { $that }.
contrast-hisht = Ризик штанги падає з { $that }% до { $this }%.
contrast-partner = Партнер бере своє у { $this }% розкладів, а не в { $that }%.
contrast-rivals = Суперники беруть своє у { $this }% випадків, а не в { $that }%.
contrast-fouled = Так рука жива, а інакше — мертва: { $why }.
contrast-sure-foul = За іншої розкладки рука мертва, хоч що прийде. А так ризик — { $this }%.
contrast-fouls-less = Так рука виходить мертвою приблизно у { $this }% роздач, а не в { $that }%.
contrast-fouls-more = За кращої розкладки рука частіше виходить мертвою, приблизно { $this }% проти { $that }%, зате жива приносить більше.
contrast-fouls-alike = Ризик мертвої руки майже той самий, { $this }% проти { $that }%, але жива так приносить більше.
contrast-fantasy = У фантазію ви виходите приблизно у { $this }% роздач, а не в { $that }%.
contrast-earns-fantasy = Так наступна рука у вас — фантазія.
contrast-special = Так рука рахується особливою: { $special }.
contrast-royalties = Бонусів { $this }, а не { $that }.
contrast-row = { $row } ряд: { $this }, а не { $that }.
contrast-flush-draw = { $row } ряд: ще збирається флеш, живих { $suit } — { $outs }.
contrast-outs = Живих карт, що підсилюють ряди: { $this }, а не { $that }.

## The app

page-puzzles = Задачі
page-puzzles-about = Ваші помилки: зіграйте знову
page-puzzles-due = чекають
page-puzzles-waiting = повернуться
page-puzzles-learnt = засвоєно
page-puzzles-solve = Розв’язувати
page-puzzles-chart = Втрати на рішення: що нижче, то краще
page-puzzles-game = Партія
page-puzzles-you = ви
page-puzzles-levels = Рівні лінії — боти: їхні ходи оцінено так само, як ваші.
page-puzzles-reviews = Розібрані партії
page-puzzles-progress = Ваші успіхи
page-puzzle-find = Знайдіть кращий хід
page-puzzle-give-up = Показати відповідь
page-puzzle-why = Чому
page-puzzle-next = Наступна задача
page-puzzle-done = Готово
page-puzzle-due = Знайдіть кращий хід
page-puzzle-solved = Розв’язано
page-puzzle-missed = Не розв’язано: ще повернеться
page-decimal-mark = { decimal-mark }
