## Карты, игры и виды раздач

rank-T = 10
rank-J = В
rank-Q = Д
rank-K = К
rank-A = Т
card-joker = Джокер
suit-S = пики
suit-H = черви
suit-D = бубны
suit-C = трефы
rank-2-typed = двойка, двойку
rank-3-typed = тройка, тройку
rank-4-typed = четвёрка, четвёрку, четверка, четверку
rank-5-typed = пятёрка, пятёрку, пятерка, пятерку
rank-6-typed = шестёрка, шестёрку, шестерка, шестерку
rank-7-typed = семёрка, семёрку, семерка, семерку
rank-8-typed = восьмёрка, восьмёрку, восьмерка, восьмерку
rank-9-typed = девятка, девятку
rank-T-typed = десятка, десятку
rank-J-typed = валет, валета, вальта
rank-Q-typed = дама, даму
rank-K-typed = король, короля
rank-A-typed = туз, туза
suit-S-typed = п, пик, пика, пиковая, пиковый, пиковую, пикового, пику
suit-H-typed = ч, червы, черва, червей, черву, червовая, червовый, червовую, червового, червонная, червонный, черв
suit-D-typed = б, буби, бубен, бубей, бубна, бубну, бубновая, бубновый, бубновую, бубнового, буб
suit-C-typed = т, к, треф, трефа, крест, крести, кресты, крестей, трефовая, трефовый, трефовую, трефового, трефей, трефу, крестовая, крестовый, крестовую, крестового
# Как пишут карты: примеры для других текстов. Кто выбрал A K Q J, увидит английские.
example-cards-listed = Дп, 10ч, Т♦
example-cards-placement = Дп Дч / 9б / Тп Кп
example-cards-board = Дп Дч 2т / 9т 9ч 5п 5т 3ч / Тп Кп 8п 7п 4п
example-cards-top = Дп Дч
example-cards-middle = 9б
example-cards-bottom = Тп
error-ace-or-ten = «Т» — это туз или десятка? Напишите A для туза и 10 для десятки.
setting-latin_ranks = A K Q J вместо Т К Д В
seat-number = Игрок { $number }
# До и после названия бокса: 9б в средний бокс.
row-typed-before = в, на
row-typed-after = бокс, ряд

game-raspisnoy = Расписной покер
game-joker = Джокер
game-joker-pairs = Джокер в парах
game-chinese = Китайский покер
called-raspisnoy = расписной, покер
called-joker = джокер
called-chinese = китайский, китай

kind-plain = обычная
kind-dark = тёмная
kind-no_trump = бескозырка
kind-gold = золотая
kind-misere = мизер
kind-forehead = лобовая

cards-count = { $count ->
    [one] { $count } карта
    [few] { $count } карты
   *[many] { $count } карт
}
deals-count = { $count ->
    [one] { $count } раздача
    [few] { $count } раздачи
   *[many] { $count } раздач
}
