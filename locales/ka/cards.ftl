## კარტი, თამაშები და დარიგების სახეები

rank-T = 10
rank-J = J
rank-Q = Q
rank-K = K
rank-A = A
card-joker = ჯოკერი
suit-S = ყვავი
suit-H = გული
suit-D = აგური
suit-C = ჯვარი
seat-number = მოთამაშე { $number }

game-raspisnoy = წერითი პოკერი
game-joker = ჯოკერი
game-joker-pairs = ჯოკერი წყვილებში
game-chinese = ჩინური პოკერი
called-raspisnoy = წერითი, რასპისნოი პოკერი, რასპისნოი, ოდესური პოკერი, ოდესური, პოკერი
called-joker = ქართული ჯოკერი, ჯოკერ
called-chinese = ჩინური

kind-plain = ჩვეულებრივი
kind-dark = ბნელი
kind-no_trump = ბეზი
kind-gold = ოქრო
kind-misere = მიზერი
kind-forehead = შუბლი

cards-count = { $count } კარტი
deals-count = { $count } დარიგება
