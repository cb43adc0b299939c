review-ask = 🔍 Разбор
review-in-private = 🔍 Партию разбираю с каждым в личке.
review-begun = 🔍 Смотрю ваши ходы. Напишу, когда закончу: обычно хватает минуты.
review-moves =
    Было: { $played }
    Лучше: <b>{ $better }</b>
review-none = 🔍 Явных ошибок я не нашёл.
review-no-choices = 🔍 В этой партии вам не пришлось ничего выбирать.
review-losses = Решений: { $decisions }, явных ошибок: { $mistakes }. Потери на одно решение: { $each }.
review-luck = Карта дала вам <b>{ $luck }</b> к среднему по столу.
review-share = 📤 Показать группе
review-sent = Отправил в группу.
review-shared = 🔍 { $name } показывает раздачу { $deal }
picture-your-cards = Ваши карты
picture-foreheads = На лбу у соперников
picture-played = было
picture-better = лучше

error-review-no-game = Разбирать пока нечего. Доиграйте здесь партию и спросите снова.
error-review-moves-unknown = Эту партию вы сыграли не целиком, а в старых записях не отмечено, какие ходы ваши. Разобрать её не получится.
error-review-not-yours = Разобрать могу только партию, которую вы сами здесь сыграли.
error-review-no-judge = Эту игру я разбирать не умею.
error-review-after-game = Разбор будет после конца партии.
error-review-under-way = Ещё работаю над вашим разбором.
error-review-again = Этот разбор уже не под рукой. Запросите его снова: /review.
error-review-shared-already = Эту раздачу группа уже видела.
error-review-refused = Группа не приняла сообщение. Возможно, меня там удалили, запретили мне писать или закрыли тему. Повторите, когда я смогу туда писать.
error-review-group-busy = Не отправлено: в эту группу ждёт отправки слишком много моих сообщений. Повторите через минуту-другую.
error-review-not-sent-yet = Пока не отправлено: Telegram отвечает медленно или в группу очередь. Я ещё пробую. Нажмите позже, чтобы проверить.
error-review-too-long = В разбор помещается не больше { $most } раздач.
error-puzzle-or-game = Эти карты подходят и к задаче, и к вашей партии. Отправьте их ещё раз — ответом на нужное сообщение.
error-puzzle-by-keys = В этой задаче ход выбирают кнопками.
error-puzzle-gone = Этой задачи больше нет. Остальные — в /puzzles.

## Puzzles

review-costliest = 🔍 <b>Самые дорогие решения:</b> { $deals }
review-cost = раздача { $deal } (−{ $loss })
review-matches = В этой партии вы теряли на решении не больше, чем бот уровня «{ $level }».
review-trails = В этой партии вы теряли на решении больше, чем бот уровня «{ $level }».
review-lately = Потери на решение по партиям: { $losses }
review-retry = 🧩 Переиграть ошибки · { $count }
review-answers = 💡 Посмотреть ответы
puzzles-begin = 🧩 Ваши задачи · { $count }
puzzles-none = Задач сейчас нет. Разберите сыгранную партию, и каждая ошибка станет задачей.
puzzles-return = Пока всё. Следующая задача вернётся через { $count } { $count ->
    [one] день
    [few] дня
   *[many] дней
}.
puzzle-title = 🧩 <b>Найдите ход лучше</b> · { $game } · цена ошибки: <b>{ $loss }</b>
puzzle-give-up = 💡 Ответ
puzzle-next = 🧩 Следующая задача · { $count }
puzzle-verdict-right = Верно!
puzzle-verdict-close = Верно! В пределах погрешности это не хуже хода бота.
puzzle-verdict-wrong = Есть ход лучше.
puzzle-verdict-again = Та же ошибка, что и в партии.
puzzle-verdict-shown = Ответ
puzzle-move-yours = Ваш ответ
puzzle-move-played = Было
puzzle-move-better = Лучше
puzzle-move-computers = Ход бота
puzzle-gain = Выигрыш в очках, в среднем: { $points }.
puzzle-learnt = Усвоено: эта задача не вернётся.
puzzle-returns = Задача вернётся через { $count } { $count ->
    [one] день
    [few] дня
   *[many] дней
}.
puzzle-odds-made = Заказ сыгран
puzzle-odds-over = Перебор
puzzle-odds-under = Недобор
puzzle-odds-hisht = Штанга
puzzle-odds-partner = Заказ партнёра сыгран
puzzle-odds-rivals = Заказы соперников сыграны
puzzle-odds-fouls = Мёртвая рука
puzzle-odds-fantasy = Фантазия

## Why one move beats another

contrast-made = { $good }: вы берёте своё в { $this }% раскладов. { $bad }: в { $that }%, а в { $missed }% выходит { $way ->
    [over] перебор
   *[under] недобор
}.
contrast-made-shift = { $good }: вы берёте своё в { $this }% раскладов. { $bad }: в { $that }%, потому что чаще выходит { $way ->
    [over] перебор
   *[under] недобор
}.
contrast-hopeless = Своё почти наверняка не взять ни так, ни этак, поэтому бороться надо за оставшиеся очки.
contrast-thrown = Эту взятку не берёт ни та, ни другая, так что { $way ->
    [over] сбросьте { $good }, пока она не взяла лишнюю
   *[under] сберегите { $bad } для нужной взятки
}.
contrast-made-alike = Своё вы берёте примерно одинаково часто: { $this }% против { $that }%.
contrast-made-less = { $good }: своё вы берёте реже, { $this }% против { $that }%, но риск окупается.
contrast-lost = Заказ уже не сыграть, так что бороться надо за оставшиеся очки.
contrast-premia = От этого заказа зависит и ваша премия.
contrast-pays = Сыгранный заказ даёт { $this }, а не { $that }.
contrast-miss = Промах в среднем даёт { $this }, а не { $that }.
contrast-trick-worth = Каждая взятка здесь даёт { $points }.
contrast-tricks = { $good }: в среднем у вас { $this } взятки. { $bad }: { $that }.
contrast-hisht = Риск штанги падает с { $that }% до { $this }%.
contrast-partner = Партнёр берёт своё в { $this }% раскладов, а не в { $that }%.
contrast-rivals = Соперники берут своё в { $this }% случаев, а не в { $that }%.
contrast-fouled = Так рука живая, а иначе — мёртвая: { $why }.
contrast-sure-foul = При другой раскладке рука мёртвая, что бы ни пришло. А так риск — { $this }%.
contrast-fouls-less = Так рука выходит мёртвой примерно в { $this }% раздач, а не в { $that }%.
contrast-fouls-more = При лучшей раскладке рука чаще выходит мёртвой, примерно { $this }% против { $that }%, зато живая приносит больше.
contrast-fouls-alike = Риск мёртвой руки почти тот же, { $this }% против { $that }%, но живая так приносит больше.
contrast-fantasy = В фантазию вы выходите примерно в { $this }% раздач, а не в { $that }%.
contrast-earns-fantasy = Так следующая рука у вас — фантазия.
contrast-special = Так рука считается особой: { $special }.
contrast-royalties = Бонусов { $this }, а не { $that }.
contrast-row = { $row } бокс: { $this }, а не { $that }.
contrast-flush-draw = { $row } бокс: ещё собирается флеш, живых { $suit } — { $outs }.
contrast-outs = Живых карт, которые усиливают боксы: { $this }, а не { $that }.

## The app

page-puzzles = Задачи
page-puzzles-about = Ваши ошибки: сыграйте заново
page-puzzles-due = ждут решения
page-puzzles-waiting = вернутся
page-puzzles-learnt = усвоено
page-puzzles-solve = Решать
page-puzzles-chart = Потери на решение: чем ниже, тем лучше
page-puzzles-game = Партия
page-puzzles-you = вы
page-puzzles-levels = Ровные линии — боты: их ходы оценены так же, как ваши.
page-puzzles-reviews = Разобранные партии
page-puzzles-progress = Ваши успехи
page-puzzle-find = Найдите ход лучше
page-puzzle-give-up = Показать ответ
page-puzzle-why = Почему
page-puzzle-next = Следующая задача
page-puzzle-done = Готово
page-puzzle-due = Найдите ход лучше
page-puzzle-solved = Решено
page-puzzle-missed = Не решено: ещё вернётся
page-decimal-mark = { decimal-mark }
