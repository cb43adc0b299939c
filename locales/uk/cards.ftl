## Карти, ігри та види роздач

rank-T = 10
rank-J = В
rank-Q = Д
rank-K = К
rank-A = Т
card-joker = Джокер
suit-S = піка
suit-H = чирва
suit-D = бубна
suit-C = трефа
rank-2-typed = двійка, двійку
rank-3-typed = трійка, трійку
rank-4-typed = четвірка, четвірку
rank-5-typed = пʼятірка, пʼятірку
rank-6-typed = шістка, шістку
rank-7-typed = сімка, сімку
rank-8-typed = вісімка, вісімку
rank-9-typed = девʼятка, девʼятку
rank-T-typed = десятка, десятку
rank-J-typed = валет, валета
rank-Q-typed = дама, даму
rank-K-typed = король, короля
rank-A-typed = туз, туза
suit-S-typed = п, пік, піки, піку, вино, вина, пікова, піковий, пікову, пікового
suit-H-typed = ч, чирв, чирви, чирву, черва, черви, чирвова, чирвовий, чирвову, чирвового
suit-D-typed = б, бубни, бубон, бубну, буби, бубі, дзвінка, дзвінки, бубнова, бубновий, бубнову, бубнового
suit-C-typed = т, треф, трефи, трефу, хрест, хреста, хрести, хресті, жир, трефова, трефовий, трефову, трефового, хрестова, хрестовий, хрестову, хрестового
# Як пишуть карти: приклади для інших текстів. Хто обрав A K Q J, побачить англійські.
example-cards-listed = Дп, 10ч, Т♦
example-cards-placement = Дп Дч / 9б / Тп Кп
example-cards-board = Дп Дч 2т / 9т 9ч 5п 5т 3ч / Тп Кп 8п 7п 4п
example-cards-top = Дп Дч
example-cards-middle = 9б
example-cards-bottom = Тп
error-ace-or-ten = «Т» — це туз чи десятка? Напишіть A для туза і 10 для десятки.
setting-latin_ranks = A K Q J замість Т К Д В
seat-number = Гравець { $number }
# До і після назви ряду: 9б у середній ряд.
row-typed-before = в, у, на
row-typed-after = ряд, бокс

game-raspisnoy = Розписний покер
game-joker = Джокер
game-joker-pairs = Джокер у парах
game-chinese = Китайський покер
called-raspisnoy = розписний, покер, одеський покер, одеський
called-joker = джокер, грузинський джокер
called-chinese = китайський, китай

kind-plain = звичайна
kind-dark = темна
kind-no_trump = безкозирка
kind-gold = золота
kind-misere = мізер
kind-forehead = лобова

cards-count = { $count ->
    [one] { $count } карта
    [few] { $count } карти
   *[many] { $count } карт
}
deals-count = { $count ->
    [one] { $count } роздача
    [few] { $count } роздачі
   *[many] { $count } роздач
}
