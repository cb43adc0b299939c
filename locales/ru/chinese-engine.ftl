## Китайский покер: боксы и комбинации

row-top = Верхний
row-middle = Средний
row-bottom = Нижний
called-row-top = верхний, верх, вверх, наверх, вверху, сверху
called-row-middle = средний, сред, середина, середину, центр
called-row-bottom = нижний, низ, вниз, внизу, снизу

hand-high_card = Старшая карта
hand-pair = Пара
hand-two_pair = Две пары
hand-trips = Сет
hand-straight = Стрит
hand-flush = Флеш
hand-full_house = Фул-хаус
hand-quads = Каре
hand-straight_flush = Стрит-флеш
hand-royal_flush = Роял-флеш
hand-low = Лоу

special-moon = Выстрел в луну
special-moon-about = живая рука, у которой внизу нет даже пары и карты старше валета
special-dragon-about = все карты от двойки до туза
special-three_flushes-about = каждый бокс одной масти
special-three_straights-about = в каждом боксе карты идут подряд
special-six_pairs-about = двенадцать карт из тринадцати парные
special-dragon = Дракон
special-three_flushes = Три флеша
special-three_straights = Три стрита
special-six_pairs = Шесть пар

foul-top_over_middle = Верхний бокс старше среднего
foul-middle_over_bottom = Средний бокс старше нижнего
foul-top_over_bottom = Верхний бокс старше нижнего
foul-middle_not_low = В среднем боксе нет лоу

## Отказы

error-progressive-needs-pineapple = Прогрессивная фантазия бывает только в «Ананасе».
error-unclear-card = Не пойму, что за карта «{ $text }». Пишите достоинство, потом масть: Дп, 10ч, Т♦.
error-three-rows = Напишите три бокса сверху вниз через косую черту: Дп Дч / 9б / Тп Кп. Или назовите бокс: средний 9б.
error-which-row = В какой бокс положить { $card }? Пишите сначала бокс, потом карты: верх Дп Дч, низ Тп.
error-board-size = В руке должно быть 13 карт, а не { $count }.
error-row-size = { $row ->
    [top] В верхнем боксе
    [middle] В среднем боксе
   *[bottom] В нижнем боксе
} должно быть { $size } { $size ->
    [few] карты
   *[many] карт
}, а не { $count }.
error-row-overflow = { $row ->
    [top] В верхнем боксе
    [middle] В среднем боксе
   *[bottom] В нижнем боксе
} { $room ->
    [0] больше нет места
    [one] осталось только одно место
    [few] только { $room } свободных места
   *[many] только { $room } свободных мест
}.
error-place-count = Нужно положить { $cards ->
    [one] одну карту
    [few] { $cards } карты
   *[many] { $cards } карт
}, а не { $count }.
error-already-placed = { $card } уже лежит в боксе. Назовите только новые карты.
error-points-sum = Очки за раздачу должны в сумме давать 0, а выходит { $total }.
error-fantasy-size = По этим правилам в фантазии не бывает столько карт: { $count }.
error-no-fantasy-here = По этим правилам фантазии нет.
error-fantasy-cap = { $seat } не может играть больше { $most } фантазий подряд.
error-board-differs = { $seat }: боксы не совпадают с записанными ходами.

## Подсказки

hint-board-odds = При таком ходе: мёртвая рука — { $fouls }%, фантазия — { $fantasy }%.
hint-board-fouls = При таком ходе: мёртвая рука — { $fouls }%.
hint-board-solved = Лучшая из всех раскладок. Бонусы: { $royalties }.
hint-board-stays = Лучшая из всех раскладок: вы остаётесь в фантазии. Бонусы: { $royalties }.
hint-board-special = Эта рука берёт с каждого соперника по { $points } вместо обычного счёта.
hint-board-lost = С этими картами рука мёртвая при любой раскладке.
