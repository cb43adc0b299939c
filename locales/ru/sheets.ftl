## Роспись для игры настоящими картами: начало

keeper-choose-game =
    📝 <b>Во что играете?</b> Я буду вести роспись.

    Можно и одной строкой: <code>/score{ $bot } расписной Аня, Борис, Вера</code>
keeper-ask-names = Напишите имена через запятую, как сидите по часовой стрелке. Первым сдаёт последний в списке. Телеграм гостям не нужен.
keeper-offer = 📝 Вести роспись за столом
keeper-ask-pairs = Напишите пары: <code>Аня+Вера, Борис+Глеб</code>. Или четыре имени по часовой стрелке, партнёры напротив. Первым сдаёт последний.
keeper-as-a-reply = Пишите <b>ответом</b> на это сообщение.
keeper-last-time = В прошлый раз: { $names }
keeper-key-same = 👥 Те же, что в прошлый раз
keeper-key-join = ✋ Я играю
keeper-key-unseat = ✕ Убрать последнего
keeper-key-start = ▶️ Начать роспись
keeper-doubtful-name = ⚠️ «{ $text }» — похоже, не только имя: тут число, слово из правил или лишнее слово. Пока я никого не записал.
keeper-ask-doubt = <b>Это игроки?</b> Если нет, напишите имена заново через запятую{ $reply ->
    [0] { "" }
   *[other] { " " }<b>ответом</b> на это сообщение
}.
keeper-key-names = ✅ Да, это имена

## Раздача

keeper-dealer = Сдаёт { $name }
keeper-step-bids = Заказы
keeper-step-taken = Взятки
keeper-step-points = Очки
keeper-step-boards = Боксы
keeper-step-fantasy = Фантазия
keeper-step-blind = Втёмную
keeper-mark-fantasy = ✨
keeper-mark-blind = 🙈
keeper-ask-bids = Сколько заказывает { $name }?
keeper-ask-taken = { $name }: сколько взяток?
keeper-ask-points = { $name }: сколько очков за раздачу?
keeper-ask-boards = 👉 <b>{ $name }: напишите боксы</b> сверху вниз через косую черту. Если рука мёртвая — <code>фол</code>.
keeper-or-type = Или напишите за всех по списку, например <code>{ $example }</code>
keeper-or-reply = Или ответьте за всех по списку, например <code>{ $example }</code>
keeper-or-boards = Или боксы, и я посчитаю: <code>{ example-cards-board }</code> или <code>фол</code>
keeper-tick-fantasy = ✨ Кто идёт в фантазию, отметьте до очков.
keeper-tick-blind = 🙈 Заказ втёмную: отметьте имя или напишите <code>2т</code>
keeper-warning =
    ⚠️ <b>{ $why }</b>
    Пока не записано: { $figures }. Введите другой заказ или оставьте этот, если за столом так и сыграли.
keeper-warned = Такой заказ против правил. Нажмите ещё раз, чтобы всё равно записать.
keeper-key-insist = Всё равно записать
keeper-key-made = ✅ Заказ сыгран
keeper-bid-sum = Заказано { $total } из { $cards }
keeper-key-play_on = ▶️ Играем дальше
keeper-key-undo = ↩ Отменить
keeper-key-type = ⌨️ Ввести
keeper-edits-may-be-lost = Ошиблись? Нажмите «Отменить»: в группе правка сообщения может до меня не дойти.
keeper-prompt = ⌨️ { $name }, напишите ответом на это сообщение.
keeper-prompt-hint = Строка для росписи
keeper-may-lag = ⏳ Это сообщение может отставать. Нажимайте дальше: кто следующий, скажет подсказка.
keeper-to-private = 📲 Кнопки в личку
keeper-keypad-sent = 📲 В личке быстрее: я прислал туда кнопки.

## Меню

keeper-page-menu = ⋯ Ещё
keeper-page-deals = ✏️ Исправить раздачу
keeper-page-fine = Штраф
keeper-page-bonus = Бонус
keeper-page-dealer = Другой сдающий
keeper-page-rename = Переименовать
keeper-page-order = 🔄 Пересесть
keeper-page-left = Кто ушёл
keeper-page-rules = ⚙️ Правила
keeper-page-log = Кто что записал
keeper-page-finish = 🏁 Закончить
keeper-page-sharing = 👀 Показать другим
keeper-key-skip = Пропуск раздачи
keeper-key-share = 🔓 Разрешить записывать всем
keeper-key-unshare = 🔒 Записываю только я
keeper-kept-by = Роспись ведёт { $name }.
keeper-kept-by-admins = Роспись ведут админы группы.
keeper-shared = Записывать могут все в этом чате.
keeper-waits = Не доиграли? Роспись дождётся вас, хоть через неделю.
keeper-which-deal = Какую раздачу исправить?
keeper-fixing = ✏️ <b>Исправление.</b> Сейчас записано так:
keeper-anew = Заново: { $figures }
keeper-whose-fine = Кому штраф?
keeper-whose-bonus = Кому бонус?
keeper-whose-rename = Кого переименовать?
keeper-whose-dealer = Кто сдаёт эту раздачу? Дальше пойдёт по кругу.
keeper-who-left = <b>Кто ушёл из игры насовсем?</b> У него будет последнее место при любых очках. Кто доигрывает за него, пишет в ту же колонку. Второе нажатие снимает отметку.
keeper-ask-fine = <b>{ $name }: какой штраф?</b> Нажмите или напишите, сколько и за что: <code>30 пересдача</code>
keeper-ask-bonus = <b>{ $name }: какой бонус?</b> Нажмите или напишите, сколько и за что: <code>30 за красивую игру</code>
keeper-ask-rename = <b>{ $name }:</b> напишите новое имя.
keeper-ask-order = <b>Как вы теперь сидите?</b> Нажмите имена по часовой стрелке или напишите их{ $reply ->
    [0] { "" }
   *[other] { " " }ответом
}. Очки у каждого останутся свои.
keeper-order-pairs = Кто сидит напротив, те и пара — на всю роспись.
keeper-wrong-card = не та карта
keeper-ask-finish = <b>Закончить игру?</b> Итог подведу по сыгранным раздачам.
keeper-ask-new = <b>Здесь уже ведётся роспись.</b> Если начать новую, по этой я подведу итог, и она останется в истории.
keeper-key-finish = 🏁 Да, закончить
keeper-key-new = 🏁 Закончить и начать новую
keeper-key-both = ➕ Вести обе
keeper-carry-on = Продолжить эту роспись

## Приложение и гости

keeper-open-app = 📱 Открыть в приложении
keeper-app-invitation = 📝 Роспись открывается этой кнопкой.
keeper-no-guests = 👀 <b>По гостевой ссылке</b> можно смотреть эту роспись, и только её. Сейчас ссылки нет.
keeper-guests-link = 👀 <b>По этой ссылке роспись увидит любой</b>, пока вы её не отзовёте: { $link }
keeper-key-invite = 🔗 Дать гостевую ссылку
keeper-key-withdraw = 🚫 Отозвать ссылку
keeper-key-own_bids = Игроки сами вводят заказы
keeper-own-bids = Игроки сами вводят заказы в приложении, когда отметят своё имя.
keeper-look-again = 🔄 Обновить

## Кто что записал

keeper-log = <b>Кто что записал</b>, новое сверху
keeper-log-empty = Записей пока нет.
keeper-somebody = кто-то
keeper-wrote = раздача { $deal }: { $figures }
keeper-corrected = ✏️ Исправлена раздача { $deal }: { $figures }
keeper-fined = ➖ { $name }: штраф { $points }
keeper-rewarded = ➕ { $name }: бонус { $points }
keeper-skipped = ⏭ Раздача пропущена
keeper-dealt = Теперь сдаёт { $name }
keeper-renamed = Игрок № { $column } теперь { $name }
keeper-reordered = 🔄 Игроки пересели
keeper-finished-early = 🏁 Игра закончена досрочно
keeper-undid = ↩ Отменено: <s>{ $entry }</s>
keeper-totals-changed = Счёт до и после:

## Имена и аккаунты

keeper-this-is-me = 🙋 Это я
keeper-who-is-who =
    <b>Нажмите на своё имя</b>, и игра пойдёт в вашу статистику. Нажмёте ещё раз — имя отвяжется.

    Ссылка для тех, кого нет в этом чате: { $link }
keeper-who-is-who-in-club =
    <b>Нажмите на своё имя</b>, и все игры под ним в этой группе, прошлые и будущие, пойдут в вашу статистику. Нажмёте ещё раз — имя отвяжется.

    Ссылка для тех, кого нет в этом чате: { $link }
keeper-tied-in-club = Вы — { $name }. Все здешние игры под этим именем пойдут в вашу статистику.
keeper-tied = Вы — { $name }. Игра пойдёт в вашу статистику.
keeper-untied = { $name }: имя больше ни к кому не привязано.
keeper-damaged = Простите: роспись этого чата повреждена, продолжить её нельзя. Сыгранные раздачи есть в истории, и можно начать новую.

## Кто кому должен

debts-without-fines = Штрафы и бонусы входят в счёт, но не в долги: их не платят никому из игроков.
debts-without-pairs = В раздачах, где записаны не все боксы, не видно, кто кому проиграл, поэтому парные ставки для них учтены приблизительно: самый большой минус платит самому большому плюсу.

## Слова, которые можно писать: строчными, с е вместо ё

keeper-typed-pass = пас, пасс, пасуют, пасует, ноль, нулям
keeper-typed-everyone = все, всем
keeper-typed-others = остальные, остальным
keeper-typed-filler = по, и
keeper-typed-and = и
keeper-typed-against = против
keeper-typed-blind = втемную, в темную, темная, темн, тем, т
keeper-typed-bids = заказы, заказ, заказали
keeper-typed-taken = взятки, взяток, взяли
keeper-typed-points = очки, счет
# После числа: 5к.
keeper-typed-thousand = к
# На конце имени: Борису, Вере.
keeper-typed-endings = у, е
keeper-typed-foul = фол, мертвая рука, мертвая
# После варианта правил.
keeper-typed-game = игра, партия
# Перед именем.
keeper-typed-title = дядя, тетя, баба, бабушка, дед, деда, дедушка, мама, папа, брат, сестра
# Перед списком имён.
keeper-typed-players = игроки, играют, играем
# Бывают рядом с именами, но сами не имена.
keeper-typed-no-name = на, по, за, не, до, без, деньги, сдает, раздает, первый, первая, руб, рублей
date-typed-months = января, февраля, марта, апреля, мая, июня, июля, августа, сентября, октября, ноября, декабря, январь, февраль, март, апрель, май, июнь, июль, август, сентябрь, октябрь, ноябрь, декабрь, янв, фев, мар, апр, авг, сен, сент, окт, ноя, дек
date-typed-days = сегодня, вчера, позавчера

## Отказы

error-keeper-which-game = Сначала назовите игру ({ $allowed }), потом игроков: /score расписной Аня, Борис, Вера
error-keeper-exists = Здесь уже ведётся другая роспись. Сначала закончите её.
error-keeper-which-sheet = Не записано: здесь несколько росписей. Отправьте строку ещё раз ответом на свою.
error-keeper-many-here = Здесь уже { $most } открытых росписей. Сначала закончите одну.
error-keeper-no-sheet = Здесь не ведётся роспись. Начать: { $command }
error-keeper-closed = Эта роспись уже закрыта. Чтобы поправить раздачу, нажмите «Ещё» и «Исправить раздачу».
error-keeper-not-you = Роспись ведёт { $name }. Разрешить записывать всем можно в меню «Ещё».
error-keeper-admins-only = Роспись ведут админы группы. Разрешить записывать всем они могут в меню «Ещё».
error-keeper-only = Это решает тот, кто ведёт роспись.
error-keeper-moved-on = Не записано: роспись уже изменилась. Посмотрите на неё и нажмите ещё раз.
error-keeper-too-soon = Не записано: два нажатия сразу, второе не считается.
error-keeper-catching-up = Не записано: эти кнопки устарели. Новые появятся, как только Телеграм позволит.
error-keeper-not-made = Не записано: «Заказ сыгран» тут не подходит. Нажмите число.
error-keeper-overtaken = Вас опередили, и ваша строка не записана. Проверьте, что записано и что нужно теперь.
error-keeper-busy = Строка не записана: роспись сейчас правит другой игрок. Подождите или нажмите «Назад».
error-keeper-count = Нужно по числу на игрока: игроков { $players }, а чисел { $count }.
error-keeper-unclear = Не пойму «{ $text }». Напишите числа по списку или с именами: Аня 2 Борис 0.
error-keeper-ambiguous = Это «{ $one }» или «{ $other }»? Напишите с пробелами.
error-keeper-one-or-all = Это { $one } для одного игрока или «{ $other }»? Добавьте имя или пробел.
error-keeper-dash-or-minus = { $seat }: это +{ $points } или −{ $points }? Поставьте знак вплотную к числу.
error-keeper-word-or-name = «{ $text }» здесь может быть началом имени. Напишите имя целиком или числа по списку.
error-keeper-word-twice = «{ $text }» повторяет то, что в строке уже есть. Оставьте что-то одно.
error-keeper-preset-or-name = «{ $text }» — это вариант правил или имя? Вариант пишется сразу после игры: { $presets }. Если это имя, напишите его с большой буквы, а перед именами укажите один из вариантов.
error-keeper-option-value = «{ $text }» — это настройка: укажите её как { $text }=ЗНАЧЕНИЕ.
error-keeper-no-bids = В этой раздаче нет заказов. Напишите взятки.
error-keeper-bids-first = Сначала заказы, потом взятки.
error-keeper-board-or-foul = Каждому игроку нужны все боксы или одно слово «фол». Или напишите очки за всех.
error-keeper-other-question = Не записано: это ответ на прежний вопрос. Посмотрите, что нужно теперь, и напишите заново.
error-keeper-tap-a-name = Не записано: сначала выберите имя или вернитесь к раздаче кнопкой «Назад».
error-keeper-deal-number = Не записано: сначала нужен номер раздачи, которую исправляем.
error-keeper-nobody-asked = Не записано: на этом экране число не нужно. Сначала вернитесь к раздаче.
error-keeper-whose-number = Чьё это число? Добавьте имя или напишите за всех.
error-keeper-fine-first = Какое из чисел — очки? Напишите его первым, а потом за что.
error-keeper-seat-twice = { $seat } встречается дважды.
error-keeper-one-number = { $seat }: рядом с именем нужно одно число.
error-keeper-whose-board = Чьи это боксы? Напишите имя перед картами.
error-keeper-whole-deal = В сыгранной раздаче нужны очки или боксы всех игроков сразу.
error-keeper-no-such-deal = Такой раздачи в росписи нет.
error-keeper-old-line = Этой строки нет в росписи, поэтому правка ничего не меняет. Напишите заново.
error-keeper-old-order = После этой строки игроки пересели, поэтому правка ничего не меняет. Нажмите «Ещё» и «Исправить раздачу».
error-keeper-no-such-name = В росписи нет имени «{ $text }».
error-keeper-seat-left-out = Назовите всех. Не хватает: { $seat }.
error-keeper-pairs = Пары пишутся по двое: Аня+Вера, Борис+Глеб.
error-keeper-blind-tricks = Втёмную бывает только заказ, а сейчас нужны взятки.
error-keeper-nothing-to-undo = Отменять нечего.
error-keeper-other-deals = По таким правилам сыгранные раздачи были бы другими. Для них нужна новая роспись.
error-keeper-start-first = Это числа, а не имена. Когда все будут в списке, нажмите «Начать роспись» и пришлите их ещё раз.
error-keeper-date = «{ $text }» похоже на дату. Роспись ведётся для сегодняшней игры, поэтому дату уберите. А чтобы записать прошлую партию, поставьте после каждого имени его очки.
error-keeper-sent-again = Одна и та же строка пришла дважды, пока я не успел ответить, и я учёл её один раз. Если это не повтор, пришлите её ответом на это сообщение.
error-keeper-no-name = В имени должна быть хотя бы одна буква.
error-keeper-long-name = Имя «{ $text }» слишком длинное: можно до { $most } знаков.
error-keeper-same-name = Имя «{ $text }» уже есть. Добавьте к нему букву, чтобы не путать.
error-keeper-name-taken = Это имя уже привязано к другому человеку.
error-keeper-bad-link = По этой ссылке росписи нет.
error-keeper-fine-points = Нужно целое число от 1 до { $most }, а после него можно написать, за что.
error-keeper-long-note = Слишком длинная заметка: можно до { $most } знаков.
error-keeper-many-points = За раздачу можно записать не больше { $most } очков.
error-keeper-many-fines = Штрафов и бонусов в одной росписи может быть не больше { $most }.
error-keeper-full = Роспись заполнена: в ней { $most } записей. Закончите её и начните новую.
error-keeper-many-sheets = У вас уже { $most } открытых росписей. Сначала закончите одну.
error-keeper-bot-is-full = Бот уже ведёт столько росписей, сколько может: { $most }. Попробуйте чуть позже.
