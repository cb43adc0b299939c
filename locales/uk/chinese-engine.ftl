## Китайський покер: ряди й комбінації

row-top = Верхній
row-middle = Середній
row-bottom = Нижній
called-row-top = верхній, верх, вгору, угору, нагору, догори, наверх, вгорі, угорі, зверху
called-row-middle = середній, серед, сер, середина, середину, всередину, центр
called-row-bottom = нижній, низ, вниз, униз, донизу, внизу, унизу, знизу

hand-high_card = Старша карта
hand-pair = Пара
hand-two_pair = Дві пари
hand-trips = Сет
hand-straight = Стрит
hand-flush = Флеш
hand-full_house = Фул-хаус
hand-quads = Каре
hand-straight_flush = Стрит-флеш
hand-royal_flush = Роял-флеш
hand-low = Лоу

special-moon = Постріл у місяць
special-moon-about = жива рука, у якої внизу немає ні пари, ні карти, старшої за валета
special-dragon-about = усі карти від двійки до туза
special-three_flushes-about = кожен ряд однієї масті
special-three_straights-about = у кожному ряду карти йдуть поспіль
special-six_pairs-about = дванадцять карт із тринадцяти мають пару
special-dragon = Дракон
special-three_flushes = Три флеші
special-three_straights = Три стрити
special-six_pairs = Шість пар

foul-top_over_middle = Верхній ряд старший за середній
foul-middle_over_bottom = Середній ряд старший за нижній
foul-top_over_bottom = Верхній ряд старший за нижній
foul-middle_not_low = У середньому ряду немає лоу

## Відмови

error-progressive-needs-pineapple = Прогресивна фантазія буває лише в «Ананасі».
error-unclear-card = Не розберу, що за карта «{ $text }». Пишіть спершу старшинство, потім масть: Дп, 10ч, Т♦.
error-three-rows = Напишіть три ряди згори вниз через скісну риску: Дп Дч / 9б / Тп Кп. Або назвіть ряд: середній 9б.
error-which-row = У який ряд покласти { $card }? Пишіть спершу ряд, потім карти: верх Дп Дч, низ Тп.
error-board-size = У руці має бути 13 карт, а не { $count }.
error-row-size = { $row ->
    [top] У верхньому ряду
    [middle] У середньому ряду
   *[bottom] У нижньому ряду
} має бути { $size } { $size ->
    [few] карти
   *[many] карт
}, а не { $count }.
error-row-overflow = { $row ->
    [top] У верхньому ряду
    [middle] У середньому ряду
   *[bottom] У нижньому ряду
} { $room ->
    [0] більше немає місця
    [one] лишилося тільки одне місце
    [few] лише { $room } вільні місця
   *[many] лише { $room } вільних місць
}.
error-place-count = Треба покласти { $cards ->
    [one] одну карту
    [few] { $cards } карти
   *[many] { $cards } карт
}, а не { $count }.
error-already-placed = { $card } уже лежить у ряду. Назвіть лише нові карти.
error-points-sum = Очки за роздачу мають у сумі давати 0, а виходить { $total }.
error-fantasy-size = За цими правилами у фантазії не буває стільки карт: { $count }.
error-no-fantasy-here = За цими правилами фантазії немає.
error-fantasy-cap = { $seat }: фантазій поспіль може бути не більше ніж { $most }.
error-board-differs = { $seat }: ряди не збігаються із записаними ходами.

## Підказки

hint-board-odds = Після такого ходу: мертва рука — { $fouls }%, фантазія — { $fantasy }%.
hint-board-fouls = Після такого ходу: мертва рука — { $fouls }%.
hint-board-solved = Найкраща з усіх розкладок. Бонуси: { $royalties }.
hint-board-stays = Найкраща з усіх розкладок: ви лишаєтеся у фантазії. Бонуси: { $royalties }.
hint-board-special = Ця рука бере з кожного суперника по { $points } замість звичайного рахунку.
hint-board-lost = З цими картами рука мертва, хоч як розкладайте.
