## Words on pictures. There is little room: keep them short.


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
picture-taken = { $bid ->
    [0] pass
   *[other] bid { $bid }
}, took { $taken }
picture-took = took { $taken }
picture-score = score
picture-side-score = pair
picture-blind-short = blind
picture-last-trick = Last trick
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
picture-key-fantasy = in fantasy
picture-key-scoop = scooped everyone
picture-key-foul = foul
picture-extra-deal = extra

## Chinese poker

picture-variant-pineapple = Pineapple
picture-variant-classic = Classic
picture-variant-turbo = Turbo
picture-variant-pineapple27 = Pineapple 2-7
picture-variant-closed = Closed
picture-fantasy = fantasy · { $cards }
picture-setting = setting…
picture-set = ready
picture-discards = Discards
picture-hand = Your cards
picture-to-place = Your cards: place { $count }
picture-no-cards = No cards in hand
picture-showdown = Showdown · deal { $number }
picture-several = { $rank ->
    [r2] twos
    [r3] threes
    [r4] fours
    [r5] fives
    [r6] sixes
    [r7] sevens
    [r8] eights
    [r9] nines
    [rT] tens
    [rJ] jacks
    [rQ] queens
    [rK] kings
   *[rA] aces
}
picture-hand-name = { $category ->
    [high_card] { $name } { $rank }
    [pair] { $name } of { $several }
    [trips] Three { $several }
    [quads] Four { $several }
    [two_pair] { $name }, { $rank } and { $second }
    [full_house] { $name }, { $rank } over { $second }
    [flush] { $name }, { $rank } high
    [royal_flush] { $name }
   *[straight] { $name } to { $rank }
}
picture-foul = foul
picture-both-foul = Both boards fouled
picture-to-fantasy = Fantasy next: { $cards } cards
picture-duel-top = top
picture-duel-middle = mid
picture-duel-bottom = bottom
picture-duel-bonus = scoop
picture-duel-more-rows = most
picture-duel-royalties = royalty margin
picture-duel-total = total
