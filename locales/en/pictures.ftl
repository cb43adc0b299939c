## Words on pictures. There is little room: keep them short.

picture-joker-index = JOKER

## The table of a trick game

picture-deal = Deal { $number }
picture-deal-of = Deal { $number } of { $deals }
picture-trump = trump
picture-no-trump = none
picture-trump-naming = being named
picture-dealer = dealer
picture-lead = led
picture-call-high = high
picture-call-low = low
picture-call-as = as { $rank }
picture-bid = bid { $bid }
picture-pass = pass
picture-taken = { $taken } of { $bid }
picture-tricks = { $count ->
    [one] { $count } trick
   *[other] { $count } tricks
}
picture-phase-naming = Naming the trump
picture-phase-bidding = Bidding
picture-phase-playing = First trick
picture-phase-done = Deal over
picture-trick-of = Trick { $number } of { $tricks }
picture-as-dealt = As dealt
picture-on-course = for the premia
picture-bids-over = Overbid by { $count }
picture-bids-under = Underbid by { $count }
picture-bids-even = Bids are even

## The scoresheet

picture-sheet = Scoresheet
picture-page = page { $page } of { $pages }
picture-total = Total
picture-line-carried = Carried
picture-line-pulka = Pulka { $number }
picture-line-premia = premia
picture-line-three_hishts = 3 hishts
picture-line-fine = fine
picture-line-bonus = bonus
picture-kind-dark = dark
picture-kind-no_trump = NT
picture-kind-gold = gold
picture-kind-misere = misère
picture-kind-forehead = head
picture-key-made = bid made
picture-key-over = over
picture-key-under = under
picture-key-hisht = hisht
picture-key-doubled = doubled
