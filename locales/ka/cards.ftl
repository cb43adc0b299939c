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
# სხვა ასოები და სიტყვები, რომლებითაც კარტს წერენ. აგური „აგ“ არის და არა „ა“,
# თორემ კავშირი „და“ და სახელი „დატა“ კარტად წაიკითხებოდა.
suit-S-typed = ყ, ყვავის
suit-H-typed = გ, გულის
suit-D-typed = აგ, აგურის
suit-C-typed = ჯ, ჯვრის, ჯვარის
rank-2-typed = ორიანი, 2-იანი
rank-3-typed = სამიანი, 3-იანი
rank-4-typed = ოთხიანი, 4-იანი
rank-5-typed = ხუთიანი, 5-იანი
rank-6-typed = ექვსიანი, 6-იანი
rank-7-typed = შვიდიანი, 7-იანი
rank-8-typed = რვიანი, 8-იანი
rank-9-typed = ცხრიანი, 9-იანი
rank-T-typed = ათიანი, 10-იანი, 10-ანი
rank-J-typed = ვ, ვალეტი
rank-Q-typed = დ, დამა
rank-K-typed = კ, კაროლი, მეფე
rank-A-typed = ტ, ტუზი
# როგორ იწერება კარტი: მაგალითები სხვა ტექსტებისთვის.
example-cards-listed = დყ, 10გ, ტაგ, Qs, A♦
example-cards-placement = დყ დგ / 9აგ / ტყ კყ
example-cards-board = დყ დგ 2აგ / 9აგ 9გ 5ყ 5ჯ 3გ / ტყ კყ 8ყ 7ყ 4ყ
example-cards-top = დყ დგ
example-cards-middle = 9აგ
example-cards-bottom = ტყ
error-ace-or-ten = „Т“ ტუზიც შეიძლება იყოს და ათიანიც. ტუზისთვის დაწერეთ A, ათიანისთვის — 10.
setting-latin_ranks = კარტზე A K Q J
seat-number = მოთამაშე { $number }
# რიგის სახელის წინ და შემდეგ: 9აგ შუა რიგში.
row-typed-before = { "" }
row-typed-after = რიგში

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
