## Cards, games and kinds of deal

rank-T = 10
rank-J = J
rank-Q = Q
rank-K = K
rank-A = A
card-joker = Joker
suit-S = spades
suit-H = hearts
suit-D = diamonds
suit-C = clubs
# Other letters and words that people type for a suit, or as `rank-Q-typed` for a rank.
suit-S-typed = spade
suit-H-typed = heart
suit-D-typed = diamond
suit-C-typed = club
seat-number = Player { $number }

game-raspisnoy = Raspisnoy poker
game-joker = Joker
game-joker-pairs = Joker in pairs
game-chinese = Chinese poker
called-raspisnoy = raspisnoy poker
called-joker = georgian joker
called-chinese = ofc

kind-plain = plain
kind-dark = dark
kind-no_trump = no-trump
kind-gold = gold
kind-misere = misère
kind-forehead = forehead

cards-count = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
deals-count = { $count ->
    [one] { $count } deal
   *[other] { $count } deals
}
