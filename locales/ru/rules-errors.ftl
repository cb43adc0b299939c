## Ходы против правил

error-not-your-turn = Сейчас не ваш ход.
error-not-dealt = Карты ещё не розданы.
error-not-time-to-deal = Сдавать ещё рано.
error-name-trump-first = Сначала назначьте козырь.
error-bid-range = Заказ — это число от 0 до { $cards }.
error-hook = Сдающему нельзя заказать { $bid }: сумма заказов совпадёт с числом взяток ({ $cards }).
error-after-pass-max = Сразу после паса нужно заказать все взятки: { $cards }.
error-pass-limit = Пасовать три раздачи подряд нельзя.
error-not-in-hand = Карты { $card } нет на руке.
error-must-follow = Нужно ходить в масть: { $suit ->
    [S] пики
    [H] черви
    [D] бубны
   *[C] трефы
}.
error-must-trump = Масти нет — кладите козырь: { $suit ->
    [S] пики
    [H] черви
    [D] бубны
   *[C] трефы
}.
error-must-give-highest = Джокер требует вашу старшую { $suit ->
    [S] пику
    [H] черву
    [D] бубну
   *[C] трефу
}.
error-not-a-joker = { $card } — не джокер.
error-joker-as-card = По этим правилам джокера нельзя объявить такой картой.
error-joker-needs-call = С джокером нужно объявить «беру» или «отдаю».
error-joker-needs-suit = При заходе с джокера нужно назвать масть.
error-joker-names-no-suit = Масть называют только при заходе с джокера.
error-no-face-value = { $card } сейчас нельзя сыграть как простую карту: только «беру» или «отдаю».

## Карты, настройки и записи, которые не удалось прочитать

error-not-a-card = «{ $text }» — это не карта.
error-not-a-suit = «{ $text }» — это не масть: пишите S, H, D или C.
error-not-a-play = «{ $text }» — это не ход. Пишите так: QH, 7S:low, 7S:high:H или 7S:as:QD.
error-not-in-deck = Карты { $card } нет в этой колоде.
error-card-twice = Карта { $card } встречается дважды.
error-bad-option = Для { $option } не подходит «{ $text }». Можно: { $allowed }.
error-unknown-option = Настройки «{ $option }» нет. Есть такие: { $allowed }.
error-option-near = Не знаю слова «{ $text }». Может быть, «{ $near }»?
error-sign-needed = { $text } — это штраф или плюс? Напишите со знаком: −{ $text } или +{ $text }.
error-option-far = Настройки «{ $text }» нет. Все настройки — под кнопкой «Правила».
error-option-twice = «{ $option }» задаётся в строке дважды, и по-разному. Оставьте что-то одно.
error-option-needs-value = «{ $option }»: допишите значение. { $about }
error-option-idle = «{ $option }» при таких правилах ни на что не влияет, поэтому ничего не изменено. { $about }
error-value-near = «{ $text }» сюда не подходит. Может быть, «{ $near }»?
error-bad-number = { $option }: «{ $text }» не подходит. Нужно { $whole ->
    [0] число
   *[other] целое число
} от { $least } до { $most }.
error-presets-clash = Выберите что-то одно: { $presets }.
error-unknown-game = Игры «{ $text }» нет. Есть такие: { $allowed }.
error-player-count = По этим правилам игроков должно быть { $least ->
    [4] четверо
   *[other] от { $least } до { $most }
}, а сейчас их { $count }.
error-unfinished-deal = Раздача не доиграна, а такой может быть только последняя.
error-hand-size = Карт на руке здесь бывает от 1 до { $most }, а не { $cards }.
error-wrong-hand-size = { $seat }: карт на руке { $count }, а в раздаче их { $cards }.
error-no-such-seat = «{ $field }» — это номер места от 0 до { $most }.
error-one-per-player = В «{ $field }» нужно по записи на игрока: игроков { $players }, записей { $count }.
error-no-bids-here = В такой раздаче не заказывают.
error-no-trump-here = В этой раздаче нет козыря.
error-no-blind-bids = За этим столом втёмную не заказывают. Это включается в правилах.
error-no-blind-here = Втёмную заказывают только в обычных раздачах и бескозырке.
error-nothing-face-down = Ваши карты уже открыты.
error-over-the-stack = { $seat }: в стеке осталось { $stack }, больше проиграть нельзя.
error-schedule-empty = Нужна хотя бы одна раздача, например: 1-8, 9x4, тёмная:9x4, золотая.
error-schedule-item = Не понимаю «{ $text }» в порядке раздач. Пишите через запятую: 1-8, 9x4, тёмная:9x4, золотая.
error-schedule-count-first = Сколько раз играть, пишется после названия: тёмная x4. Если это число — отдельная раздача, поставьте после него запятую.
error-schedule-kind = Нет такой раздачи: «{ $text }». Есть тёмная, бескозырка, золотая, мизер и лобовая.
error-schedule-cards = В раздаче может быть от 1 до { $most } карт, а не { $count }.
error-schedule-too-long = Раздач может быть не больше { $most }.
error-turned-differs = Вскрытая карта ({ $card }) не совпадает с козырем.
error-tricks-range = Взятки — это число от 0 до { $cards }.
error-tricks-sum = Взяток в сумме { $total }, а в раздаче их { $cards }.
error-bid-skipped = { $seat }: заказа ещё нет.
error-deal-is-over = Раздача уже закончена.
error-bad-adjustment = В штрафе или бонусе указано место или раздача, которых нет в записи.
error-missing-field = Не хватает поля «{ $field }».
error-bad-field = Ошибка в поле «{ $field }»: { $why }.
error-not-an-object = Здесь нужен объект JSON в фигурных скобках.
error-not-json = Это не JSON: { $why }, строка { $line }, позиция { $column }.
error-record-format = Запись в формате { $found }, а эта версия читает формат { $known }.
error-record-too-big = Запись не может быть больше { $megabytes } МБ.
error-record-too-deep = Вложенность записи не может быть больше { $most }.
error-number-too-big = В записи слишком большое число: предел — { $most }.
error-cannot-open = Не удалось открыть { $file }: { $why }.
error-sheet-too-long = В картинку входит не больше { $most } страниц, а в этой росписи их { $pages }. Уберите --png или разделите запись.
error-not-a-number = В записи вместо числа стоит { $text }.
error-record-unreadable = Это не JSON: файл пуст или сохранён не в UTF-8, UTF-16 или Windows-1251.
error-picture-over-record = { $file } — это запись партии, и картинка её затрёт. Укажите другой файл.
