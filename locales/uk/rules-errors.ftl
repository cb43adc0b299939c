## Ходи проти правил

error-not-your-turn = Зараз не ваш хід.
error-not-dealt = Карти ще не роздано.
error-not-time-to-deal = Роздавати ще рано.
error-name-trump-first = Спершу призначте козир.
error-bid-range = Замовлення — це число від 0 до { $cards }.
error-hook = Роздавачеві не можна замовити { $bid }: сума замовлень зрівняється з кількістю взяток ({ $cards }).
error-after-pass-max = Одразу після пасу треба замовити всі взятки: { $cards }.
error-pass-limit = Пасувати три роздачі поспіль не можна.
error-not-in-hand = Карти { $card } немає на руках.
error-must-follow = Треба ходити в масть: { $suit ->
    [S] піка
    [H] чирва
    [D] бубна
   *[C] трефа
}.
error-must-trump = Масті немає — кладіть козир: { $suit ->
    [S] піку
    [H] чирву
    [D] бубну
   *[C] трефу
}.
error-must-give-highest = Джокер вимагає вашу найстаршу { $suit ->
    [S] піку
    [H] чирву
    [D] бубну
   *[C] трефу
}.
error-not-a-joker = { $card } — не джокер.
error-joker-as-card = За цими правилами джокера не можна оголосити такою картою.
error-joker-needs-call = З джокером треба оголосити «забираю» або «скидаю».
error-joker-needs-suit = Заходячи з джокера, треба назвати масть.
error-joker-names-no-suit = Масть називають, лише коли заходять із джокера.
error-no-face-value = { $card } зараз не можна зіграти як просту карту: лише «забираю» або «скидаю».

## Карти, налаштування й записи, які не вдалося прочитати

error-not-a-card = «{ $text }» — це не карта.
error-not-a-suit = «{ $text }» — це не масть: пишіть S, H, D або C.
error-not-a-play = «{ $text }» — це не хід. Пишіть так: QH, 7S:low, 7S:high:H або 7S:as:QD.
error-not-in-deck = Карти { $card } немає в цій колоді.
error-card-twice = Карта { $card } трапляється двічі.
error-bad-option = { $option }: «{ $text }» не підходить. Можна: { $allowed }.
error-unknown-option = Налаштування «{ $option }» немає. Є такі: { $allowed }.
error-option-near = Не знаю слова «{ $text }». Може, «{ $near }»?
error-sign-needed = { $text } — це штраф чи плюс? Напишіть зі знаком: −{ $text } або +{ $text }.
error-option-far = Налаштування «{ $text }» немає. Усі налаштування — під кнопкою «Правила».
error-option-twice = «{ $option }» задано в рядку двічі, і по-різному. Залиште щось одне.
error-option-needs-value = «{ $option }»: допишіть значення. { $about }
error-option-idle = «{ $option }» за таких правил ні на що не впливає, тому нічого не змінено. { $about }
error-value-near = «{ $text }» сюди не підходить. Може, «{ $near }»?
error-bad-number = { $option }: «{ $text }» не підходить. Потрібне { $whole ->
    [0] число
   *[other] ціле число
} від { $least } до { $most }.
error-presets-clash = Виберіть щось одне: { $presets }.
error-unknown-game = Гри «{ $text }» немає. Є такі: { $allowed }.
error-player-count = За цими правилами гравців має бути { $least ->
    [4] четверо
   *[other] від { $least } до { $most }
}, а зараз їх { $count }.
error-unfinished-deal = Роздачу не дограно, а такою може бути лише остання.
error-hand-size = Карт на руках тут буває від 1 до { $most }, а не { $cards }.
error-wrong-hand-size = { $seat }: карт на руках { $count }, а в роздачі їх { $cards }.
error-no-such-seat = «{ $field }» — це номер місця від 0 до { $most }.
error-one-per-player = У «{ $field }» потрібно по запису на гравця: гравців { $players }, записів { $count }.
error-no-bids-here = У такій роздачі не замовляють.
error-no-trump-here = У цій роздачі немає козиря.
error-no-blind-bids = За цим столом наосліп не замовляють. Це вмикається у правилах.
error-no-blind-here = Наосліп замовляють лише у звичайних роздачах і безкозирці.
error-nothing-face-down = Ваші карти вже відкрито.
error-over-the-stack = { $seat }: у стеку лишилося { $stack }, більше програти не можна.
error-schedule-empty = Потрібна хоча б одна роздача, наприклад: 1-8, 9x4, темна:9x4, золота.
error-schedule-item = Не розумію «{ $text }» у порядку роздач. Пишіть через кому: 1-8, 9x4, темна:9x4, золота.
error-schedule-count-first = Скільки разів грати, пишеться після назви: темна x4. Якщо це число — окрема роздача, поставте після нього кому.
error-schedule-kind = Немає такої роздачі: «{ $text }». Є темна, безкозирка, золота, мізер і лобова.
error-schedule-cards = У роздачі може бути від 1 до { $most } карт, а не { $count }.
error-schedule-too-long = Роздач може бути не більше ніж { $most }.
error-turned-differs = Відкрита карта ({ $card }) не збігається з козирем.
error-tricks-range = Взятки — це число від 0 до { $cards }.
error-tricks-sum = Взяток у сумі { $total }, а в роздачі їх { $cards }.
error-bid-skipped = { $seat }: замовлення ще немає.
error-deal-is-over = Роздачу вже закінчено.
error-bad-adjustment = У штрафі чи бонусі вказано місце або роздачу, яких немає в записі.
error-missing-field = Бракує поля «{ $field }».
error-bad-field = Помилка в полі «{ $field }»: { $why }.
error-not-an-object = Тут потрібен обʼєкт JSON у фігурних дужках.
error-not-json = Це не JSON: { $why }, рядок { $line }, позиція { $column }.
error-record-format = Запис у форматі { $found }, а ця версія читає формат { $known }.
error-record-too-big = Запис не може бути більшим за { $megabytes } МБ.
error-record-too-deep = Вкладеність запису не може бути більшою за { $most }.
error-number-too-big = У записі завелике число: межа — { $most }.
error-cannot-open = Не вдалося відкрити { $file }: { $why }.
error-sheet-too-long = У картинку вміщається до { $most } сторінок, а в цьому розписі їх { $pages }. Приберіть --png або розділіть запис.
error-not-a-number = У записі замість числа стоїть { $text }.
error-record-unreadable = Це не JSON: файл порожній або збережений не в UTF-8, UTF-16 чи Windows-1251.
error-picture-over-record = { $file } — це запис партії, і картинка його затре. Вкажіть інший файл.
