## Розпис для гри справжніми картами: початок

keeper-choose-game =
    📝 <b>У що граєте?</b> Я вестиму розпис.

    Можна й одним рядком: <code>/score{ $bot } розписний Оля, Тарас, Віра</code>
keeper-ask-names = Напишіть імена через кому, як сидите за годинниковою стрілкою. Першим роздає останній у списку. Телеграм гостям не потрібен.
keeper-ask-pairs = Напишіть пари: <code>Оля+Віра, Тарас+Гліб</code>. Або чотири імені за годинниковою стрілкою, партнери навпроти. Першим роздає останній.
keeper-as-a-reply = Пишіть <b>у відповідь</b> на це повідомлення.
keeper-last-time = Минулого разу: { $names }
keeper-key-same = 👥 Ті самі, що минулого разу
keeper-key-join = ✋ Я граю
keeper-key-unseat = ✕ Без останнього
keeper-key-start = ▶️ Почати розпис

## Роздача

keeper-dealer = Роздає { $name }
keeper-step-bids = Замовлення
keeper-step-taken = Взятки
keeper-step-points = Очки
keeper-step-boards = Ряди
keeper-step-fantasy = Фантазія
keeper-step-blind = Наосліп
keeper-mark-fantasy = ✨
keeper-mark-blind = 🙈
keeper-ask-bids = 👉 <b>Скільки замовляє { $name }?</b>
keeper-ask-taken = 👉 <b>{ $name }: скільки взяток?</b>
keeper-ask-points = 👉 <b>{ $name }: скільки очок за роздачу?</b>
keeper-ask-boards = 👉 <b>{ $name }: напишіть ряди</b> згори вниз через скісну риску. Якщо рука мертва — <code>фол</code>.
keeper-or-type = Або напишіть за всіх за списком, наприклад <code>{ $example }</code>
keeper-or-reply = Або відповідайте за всіх за списком, наприклад <code>{ $example }</code>
keeper-or-boards = Або ряди, і я порахую: <code>Дп Дч 2т / 9т 9ч 5п 5т 3ч / Тп Кп 8п 7п 4п</code> чи <code>фол</code>
keeper-tick-fantasy = ✨ Хто йде у фантазію, позначте перед очками.
keeper-tick-blind = 🙈 Замовлення наосліп: позначте імʼя або напишіть <code>2*</code>
keeper-warning =
    ⚠️ <b>{ $why }</b>
    Ще не записано: { $figures }. Введіть інше замовлення або лишіть це, якщо за столом так і зіграли.
keeper-warned = Таке замовлення проти правил. Натисніть ще раз, щоб усе одно записати.
keeper-key-insist = Усе одно записати
keeper-key-play_on = ▶️ Граємо далі
keeper-key-undo = ↩ Скасувати
keeper-key-type = ⌨️ Ввести
keeper-edits-may-be-lost = Помилилися? Натисніть «Скасувати»: у групі виправлене повідомлення може до мене не дійти.
keeper-prompt = ⌨️ { $name }, напишіть у відповідь на це повідомлення.
keeper-prompt-hint = Рядок для розпису

## Меню

keeper-page-menu = ⋯ Ще
keeper-page-deals = ✏️ Виправити роздачу
keeper-page-fine = Штраф
keeper-page-bonus = Бонус
keeper-page-dealer = Інший роздавач
keeper-page-rename = Змінити імʼя
keeper-page-order = 🔄 Пересісти
keeper-page-rules = ⚙️ Правила
keeper-page-log = Журнал записів
keeper-page-finish = 🏁 Завершити
keeper-key-skip = Пропуск роздачі
keeper-key-share = 🔓 Дозволити записувати всім
keeper-key-unshare = 🔒 Записую лише я
keeper-kept-by = Розпис веде { $name }.
keeper-kept-by-admins = Розпис ведуть адміни групи.
keeper-shared = Записувати можуть усі в цьому чаті.
keeper-waits = Не дограли? Розпис на вас почекає, хоч і тиждень.
keeper-which-deal = Яку роздачу виправити?
keeper-fixing = ✏️ <b>Виправлення.</b> Зараз записано так:
keeper-anew = Наново: { $figures }
keeper-whose-fine = Кому штраф?
keeper-whose-bonus = Кому бонус?
keeper-whose-rename = Чиє імʼя змінити?
keeper-whose-dealer = Хто роздає цього разу? Далі піде по колу.
keeper-ask-fine = <b>{ $name }: який штраф?</b> Натисніть або напишіть, скільки й за що: <code>30 перездача</code>
keeper-ask-bonus = <b>{ $name }: який бонус?</b> Натисніть або напишіть, скільки й за що: <code>30 за гарну гру</code>
keeper-ask-rename = <b>{ $name }:</b> напишіть нове імʼя.
keeper-ask-order = <b>Як ви тепер сидите?</b> Натисніть імена за годинниковою стрілкою або напишіть їх{ $reply ->
    [0] { "" }
   *[other] { " " }у відповідь
}. Очки в кожного лишаться свої.
keeper-order-pairs = Хто сидить навпроти, ті й пара — на весь розпис.
keeper-wrong-card = не та карта
keeper-ask-finish = <b>Завершити гру?</b> Підсумок підібʼю за зіграними роздачами.
keeper-ask-new = <b>Тут уже ведеться розпис.</b> Якщо почати новий, за цим я підібʼю підсумок, і він лишиться в історії.
keeper-key-finish = 🏁 Так, кінець
keeper-key-new = 🏁 Завершити й почати новий
keeper-key-both = ➕ Вести обидва
keeper-carry-on = Продовжити цей розпис

## Журнал записів

keeper-log = <b>Журнал записів</b>, нове вгорі
keeper-log-empty = Записів поки немає.
keeper-somebody = хтось
keeper-wrote = роздача { $deal }: { $figures }
keeper-corrected = ✏️ Виправлено роздачу { $deal }: { $figures }
keeper-fined = ➖ { $name }: штраф { $points }
keeper-rewarded = ➕ { $name }: бонус { $points }
keeper-skipped = ⏭ Роздачу пропущено
keeper-dealt = Тепер роздає { $name }
keeper-renamed = Гравець № { $column } тепер { $name }
keeper-reordered = 🔄 Гравці пересіли
keeper-finished-early = 🏁 Гру завершено достроково
keeper-undid = ↩ Скасовано: <s>{ $entry }</s>
keeper-totals-changed = Рахунок до і після:

## Імена й акаунти

keeper-this-is-me = 🙋 Це я
keeper-who-is-who =
    <b>Натисніть на своє імʼя</b>, і гра піде у вашу статистику. Натиснете ще раз — імʼя відвʼяжеться.

    Посилання для тих, кого немає в цьому чаті: { $link }
keeper-who-is-who-in-club =
    <b>Натисніть на своє імʼя</b>, і всі ігри під ним у цій групі, минулі й майбутні, підуть у вашу статистику. Натиснете ще раз — імʼя відвʼяжеться.

    Посилання для тих, кого немає в цьому чаті: { $link }
keeper-tied-in-club = Ви — { $name }. Усі тутешні ігри під цим імʼям підуть у вашу статистику.
keeper-tied = Ви — { $name }. Гра піде у вашу статистику.
keeper-untied = { $name }: імʼя більше ні до кого не привʼязане.
keeper-damaged = Вибачте: розпис цього чату пошкоджено, продовжити його не вийде. Зіграні роздачі є в історії, і можна почати новий.

## Хто кому винен

debts-without-fines = <i>Штрафи й бонуси входять у рахунок, але не в борги: їх не платять нікому з гравців.</i>
debts-without-pairs = <i>У роздачах, де записано не всі ряди, не видно, хто кому програв, тому парні ставки для них враховано приблизно: найбільший мінус платить найбільшому плюсу.</i>

## Слова, які можна писати: малими літерами

keeper-typed-pass = пас, пасує, пасують, нуль, нулях
keeper-typed-everyone = всі, усі, всім, усім
keeper-typed-others = решта, решті, інші, іншим
keeper-typed-filler = по, і, й, та
keeper-typed-and = і, й, та
keeper-typed-against = проти
keeper-typed-blind = наосліп, всліпу, втемну, в темну, у темну, темна, темн, тем, т
keeper-typed-bids = замовлення, замовили, замовлено
keeper-typed-taken = взятки, взяток, взяли, узяли, взято
keeper-typed-points = очки, бали, рахунок
# Після числа: 5к.
keeper-typed-thousand = к, тис
# У кінці імені: Борису, Вірі.
keeper-typed-endings = у, і, ові
keeper-typed-foul = фол, мертва рука, мертва
# Після варіанта правил.
keeper-typed-game = гра, партія
# Перед імʼям.
keeper-typed-title = дядько, тітка, баба, бабуся, дід, дідусь, мама, тато, брат, сестра, кум, кума, пан, пані

## Відмови

error-keeper-which-game = Спершу назвіть гру ({ $allowed }), потім гравців: /score розписний Оля, Тарас, Віра
error-keeper-exists = Тут уже ведеться інший розпис. Спершу завершіть його.
error-keeper-which-sheet = Не записано: тут кілька розписів. Надішліть рядок ще раз у відповідь на свій.
error-keeper-many-here = Відкритих розписів тут уже { $most }. Спершу завершіть один.
error-keeper-no-sheet = Тут розпис не ведеться. Почати: { $command }
error-keeper-closed = Цей розпис уже закрито. Щоб змінити роздачу, натисніть «Ще» і «Виправити роздачу».
error-keeper-not-you = Розпис веде { $name }. Дозволити записувати всім можна в меню «Ще».
error-keeper-admins-only = Розпис ведуть адміни групи. Дозволити записувати всім вони можуть у меню «Ще».
error-keeper-only = Це вирішує той, хто веде розпис.
error-keeper-moved-on = Не записано: розпис уже змінився. Погляньте на нього й натисніть ще раз.
error-keeper-overtaken = Вас випередили, і ваш рядок не записано. Перевірте, що записано і що потрібно тепер.
error-keeper-busy = Рядок не записано: розпис зараз править інший гравець. Зачекайте або натисніть «Назад».
error-keeper-count = Потрібно по числу на гравця: гравців { $players }, а чисел { $count }.
error-keeper-unclear = Не розберу «{ $text }». Напишіть числа за списком або з іменами: Оля 2 Тарас 0.
error-keeper-ambiguous = Це «{ $one }» чи «{ $other }»? Напишіть із пробілами.
error-keeper-one-or-all = Це { $one } для одного гравця чи «{ $other }»? Додайте імʼя або пробіл.
error-keeper-dash-or-minus = { $seat }: це +{ $points } чи −{ $points }? Поставте знак упритул до числа.
error-keeper-word-or-name = «{ $text }» тут може бути початком імені. Напишіть імʼя повністю або числа за списком.
error-keeper-word-twice = «{ $text }» повторює те, що в рядку вже є. Лишіть щось одне.
error-keeper-preset-or-name = «{ $text }» — це варіант правил чи імʼя? Варіант пишеться одразу після гри: { $presets }. Якщо це імʼя, напишіть його з великої літери, а перед іменами вкажіть один із варіантів.
error-keeper-option-value = «{ $text }» — це налаштування: вкажіть його як { $text }=ЗНАЧЕННЯ.
error-keeper-no-bids = У цій роздачі немає замовлень. Напишіть взятки.
error-keeper-bids-first = Спершу замовлення, потім взятки.
error-keeper-board-or-foul = Кожному гравцеві потрібні всі ряди або одне слово «фол». Або напишіть очки за всіх.
error-keeper-other-question = Не записано: це відповідь на попереднє запитання. Погляньте, що потрібно тепер, і напишіть наново.
error-keeper-tap-a-name = Не записано: спершу виберіть імʼя або поверніться до роздачі кнопкою «Назад».
error-keeper-deal-number = Не записано: спершу потрібен номер роздачі, яку виправляємо.
error-keeper-nobody-asked = Не записано: на цьому екрані число не потрібне. Спершу поверніться до роздачі.
error-keeper-whose-number = Чиє це число? Додайте імʼя або напишіть за всіх.
error-keeper-fine-first = Котре з чисел — очки? Напишіть його першим, а потім за що.
error-keeper-seat-twice = { $seat } трапляється двічі.
error-keeper-one-number = { $seat }: біля імені потрібне одне число.
error-keeper-whose-board = Чиї це ряди? Напишіть імʼя перед картами.
error-keeper-whole-deal = У зіграній роздачі потрібні очки або ряди всіх гравців одразу.
error-keeper-no-such-deal = Такої роздачі в розписі немає.
error-keeper-old-line = Цього рядка немає в розписі, тож виправлення нічого не змінює. Напишіть наново.
error-keeper-old-order = Після цього рядка гравці пересіли, тож виправлення нічого не змінює. Натисніть «Ще» і «Виправити роздачу».
error-keeper-no-such-name = У розписі немає імені «{ $text }».
error-keeper-seat-left-out = Назвіть усіх. Бракує: { $seat }.
error-keeper-pairs = Пари пишуться по двоє: Оля+Віра, Тарас+Гліб.
error-keeper-blind-tricks = Наосліп буває лише замовлення, а зараз потрібні взятки.
error-keeper-nothing-to-undo = Немає чого скасовувати.
error-keeper-other-deals = За такими правилами зіграні роздачі були б іншими. Для них потрібен новий розпис.
error-keeper-start-first = Це числа, а не імена. Коли всі будуть у списку, натисніть «Почати розпис» і надішліть їх ще раз.
error-keeper-no-name = В імені має бути хоча б одна літера.
error-keeper-long-name = Імʼя «{ $text }» задовге: можна до { $most } знаків.
error-keeper-same-name = Імʼя «{ $text }» уже є. Додайте до нього літеру, щоб не плутати.
error-keeper-name-taken = Це імʼя вже привʼязане до іншої людини.
error-keeper-bad-link = За цим посиланням розпису немає.
error-keeper-fine-points = Потрібне ціле число від 1 до { $most }, а після нього можна написати, за що.
error-keeper-long-note = Примітка задовга: можна до { $most } знаків.
error-keeper-many-points = За роздачу можна записати до { $most } очок.
error-keeper-many-fines = Штрафів і бонусів в одному розписі може бути не більше ніж { $most }.
error-keeper-full = Розпис заповнено: записів у ньому { $most }. Завершіть його й почніть новий.
error-keeper-many-sheets = Відкритих розписів у вас уже { $most }. Спершу завершіть один.
error-keeper-bot-is-full = Бот уже веде стільки розписів, скільки може: { $most }. Спробуйте трохи згодом.
