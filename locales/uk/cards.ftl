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
rank-J-typed = валет
rank-Q-typed = дама
rank-K-typed = король
rank-A-typed = туз
suit-S-typed = п, пік, піки, піку, вино, вина
suit-H-typed = ч, чирв, чирви, чирву, черва, черви
suit-D-typed = б, бубни, бубон, бубну, буби, бубі, дзвінка, дзвінки
suit-C-typed = т, треф, трефи, трефу, хрест, хреста, хрести, хресті, жир
seat-number = Гравець { $number }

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
