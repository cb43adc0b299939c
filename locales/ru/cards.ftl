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
rank-J-typed = валет
rank-Q-typed = дама
rank-K-typed = король
rank-A-typed = туз
suit-S-typed = п, пик, пика
suit-H-typed = ч, червы, черва, червей, черву
suit-D-typed = б, буби, бубен, бубей, бубна, бубну
suit-C-typed = т, к, треф, трефа, крест, крести, кресты, крестей
seat-number = Игрок { $number }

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
