## Trick games

tricks-summary = Bid your tricks and take exactly that many. { $cards } cards; { $count ->
    [0] no joker
    [one] the joker is { $jokers }
   *[other] the jokers are { $jokers }
}.
tricks-summary-real-jokers = Bid your tricks and take exactly that many. { $cards } cards with two jokers.
trump-is = Trump { $suit }
trump-named-by = Trump: { $name }'s choice
trump-none = No trump
trick-worth = each scores { $points }
own-bid = { $bid ->
    [0] You passed
   *[other] You bid { $bid }
}
own-tricks = You: { $tricks }
bids-before = bids so far: { $bids }
bids-so-far = { $total } of { $cards } are bid
bid-barred = Not { $bid }.
hisht = hisht
others-scores = { $seats }
others-taken = Took: { $seats }
others-tricks = Took/bid: { $seats }
seat-bid = { $bid ->
    [0] pass
   *[other] bid { $bid }
}
seat-tricks = { $bid ->
    [0] pass, took { $taken }
   *[other] bid { $bid }, took { $taken }
}
seat-taken = took { $taken }
seat-score = score { $points }
bids-over = overbid by { $count }
bids-under = underbid by { $count }
on-course = ⭐ still on course for the premia
this-trick = On the table: { $cards }
trick-taken = { $name } takes { $cards }
deal-ended = You: { $tricks } → <b>{ $points }</b>
last-trick = Last trick:
last-deal = Last deal: { $tricks } → <b>{ $points }</b>
tricks-review = Your tricks in deal { $number }
bid-pass = Pass
bid-made = { $bid ->
    [0] Pass
   *[other] Bid { $bid }
}
waiting-naming = { $name } is naming the trump…
waiting-bidding = { $name } is bidding…
waiting-playing = { $name } to play…
your-trump = 👉 <b>Name the trump.</b>
wait-for-turn = Wait for your turn…
your-bid = 👉 <b>Your bid.</b>
your-bid-dark = 👉 <b>Your bid, in the dark.</b>
your-bid-blind = 👉 <b>Bid blind for ×{ $times }</b>, or look first.
look = 👀 Look at my cards
blind = blind
sides-score = You and { $partner } { $ours }, they { $theirs }
own-stack = stack { $stack }
stacks = Stacks: { $seats }
stack-ran-out = 🪫 A stack ran out, so { $points } went unpaid.
your-lead = 👉 <b>Your lead.</b>
your-play = 👉 <b>Your turn.</b>
joker-ask = 👉 <b>Does the joker take this trick?</b>
joker-ask-lead = 👉 <b>Call a suit:</b> ▲ high, ▼ low.
joker-which-card = 👉 <b>Which card is the joker?</b>
joker-high = high
joker-low = low
joker-led-high = high { $suit }
joker-led-low = low { $suit }
joker-face = As a plain { $card }
joker-as = As another…
pulka-over = The pulka is over
pulka-over-quietly = The pulka is over, with no premia
pulka-premia = ⭐ { $name } made every bid: deal { $deal } counts twice, <b>{ $points }</b>
pulka-struck = ✂️ { $name } loses their best deal ({ $deal }) to the premia: <b>{ $points }</b>
pulka-three_hishts = 💥 { $name }, third hisht: { $deal ->
    [0] nothing to strike out, so
   *[other] deal { $deal } is struck out,
} <b>{ $points }</b>
error-bid-first = Make your bid first.
error-already-played = That card has been played.
error-no-review = These rules do not allow looking through your tricks.
error-no-tricks-yet = You have taken no tricks in this deal yet.

## Chinese poker

chinese-summary-pineapple = Three rows of poker hands. Five cards, then three at a time: place two, discard one.
chinese-summary-classic = Three rows of poker hands. Five cards, then one at a time.
chinese-summary-turbo = Three rows of poker hands. Five cards, then four, then four.
chinese-summary-pineapple27 = Pineapple in which the lowest middle row wins.
chinese-summary-closed = Three rows of poker hands, set face down from all 13 cards at once.
in-fantasy = ✨ In fantasy: { $names }
face-down = face down
waiting-placing = { $names } { $count ->
    [1] is
   *[other] are
} placing…
showdown-of = The showdown of deal { $number }
last-showdown = Last deal: { $result }
special-explained = { $name }: <b>{ $special }</b>, that is { $about }. It takes { $points } from each opponent in place of the usual score.
specials-meet = Between two such hands the higher collects, and equal ones cancel.
fantasy-capped = { $name } would stay in fantasy, but has had as many in a row as the rules allow.
place-top = top
place-middle = mid
place-bottom = bottom
place-discard = is discarded
place-discards = Discard: { $cards }
place-cards = 👉 <b>Place { $count ->
    [one] one card
   *[other] { $count } cards
}</b>
place-or-type = Or type: <code>Qs Qh / 9d / As Ks</code>
place-royalties = Royalties: { $points }
place-ready = 👉 <b>Confirm</b>
place-foul-warning = ⚠️ <b>This is sure to foul.</b>
place-undo = ↩ Undo
place-clear = Clear
place-confirm = ✅ Confirm
place-confirm-foul = ⚠️ Confirm foul
place-arrange = ✨ Arrange for me
place-by-rank = Sort by rank
place-by-suit = Sort by suit
note-foul = foul
note-scoop = scoop
note-royalties = royalties { $points }
note-fantasy = ✨ fantasy next
error-no-showdown-yet = There has been no showdown yet.
