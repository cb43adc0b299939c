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
# Other letters and words that people type for a suit or a rank.
suit-S-typed = spade, of spades
suit-H-typed = heart, of hearts
suit-D-typed = diamond, of diamonds
suit-C-typed = club, of clubs
rank-2-typed = two, deuce
rank-3-typed = three
rank-4-typed = four
rank-5-typed = five
rank-6-typed = six
rank-7-typed = seven
rank-8-typed = eight
rank-9-typed = nine
rank-T-typed = ten
rank-J-typed = jack
rank-Q-typed = queen
rank-K-typed = king
rank-A-typed = ace
# Cards as they are typed, for other texts. Whoever has chosen A K Q J gets the English ones.
example-cards-listed = Qs, 10h, A♦
example-cards-placement = Qs Qh / 9d / As Ks
example-cards-board = Qs Qh 2d / 9d 9h 5s 5c 3h / As Ks 8s 7s 4s
example-cards-top = Qs Qh
example-cards-middle = 9d
example-cards-bottom = As
error-ace-or-ten = “Т” could be an ace or a ten. Write A for an ace and 10 for a ten.
setting-latin_ranks = A K Q J on the cards
seat-number = Player { $number }
# Before and after the name of a row: `9d to the middle row`.
row-typed-before = to, to the, in, in the, on, on the
row-typed-after = row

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
