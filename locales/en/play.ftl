## Trick games

tricks-summary = Bid your tricks and take exactly that many. { $cards } cards; { $count ->
    [one] the joker is
   *[other] the jokers are
} { $jokers }.
tricks-summary-real-jokers = Bid your tricks and take exactly that many. { $cards } cards with two jokers.
trump-is = Trump: { $suit }
trump-none = No trump
trump-unnamed = The trump is yet to be named
turned-stock = turned up: { $card }
turned-dealers = the dealer's { $card }
trick-worth = No bids; each trick scores { $points }
seat-deals = dealer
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
bids-over = Overbid by { $count }: a fight for tricks
bids-under = Underbid by { $count }: someone gets extra
bids-even = The bids match the tricks
on-course = ⭐ still on course for the premia
deal-played = The last trick of deal { $number }.{ $left ->
    [0] { "" }
   *[other] { " " }The next deal is already in the players' hands.
}
this-trick = On the table:
last-trick = Last trick, taken by { $name }:
last-deal = Last deal: { $points }
tricks-review = Your tricks in deal { $number }
bid-pass = Pass
bid-made = { $bid ->
    [0] Pass
   *[other] Bid { $bid }
}
waiting-naming = { $name } is naming the trump…
waiting-bidding = { $name } is bidding…
waiting-playing = { $name } to play…
your-trump = 👉 <b>Name the trump</b> from your first three cards.
your-bid = 👉 <b>Your bid.</b> How many tricks will you take?
your-bid-dark = 👉 <b>Your bid, in the dark.</b> You see your cards once everyone has bid.
your-bid-forehead = 👉 <b>Your bid.</b> You see every card but your own.
your-lead = 👉 <b>Your lead.</b>
your-play = 👉 <b>Your turn.</b>
joker-ask = 👉 <b>Does the joker take this trick?</b>
joker-ask-lead = 👉 <b>Which suit does the joker call?</b> High goes for the trick; low gives it away.
joker-which-card = 👉 <b>Which card does the joker stand for?</b>
joker-high = high
joker-low = low
joker-led-high = high { $suit }
joker-led-low = low { $suit }
joker-face = As a plain { $card }
joker-as = As another card…
pulka-over = The pulka is over
pulka-over-quietly = The pulka is over, with no premia
pulka-premia = ⭐ { $name } made every bid: deal { $deal } counts twice, <b>{ $points }</b>
pulka-struck = ✂️ { $name } loses their best deal ({ $deal }) to the premia: <b>{ $points }</b>
pulka-three_hishts = 💥 { $name }, third hisht: { $deal ->
    [0] nothing to strike out, so
   *[other] deal { $deal } is struck out,
} <b>{ $points }</b>
error-bid-first = Make your bid first.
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
place-top = top
place-middle = mid
place-bottom = bottom
place-discard = is discarded
place-discards = Discard: { $cards }
place-cards = 👉 <b>Place { $count ->
    [one] one card
   *[other] { $count } cards
}.</b>
place-or-type = Tap, or type the rows from the top down: <code>Qs Qh / 9d / As Ks</code>
place-royalties = Royalties: { $points }
place-ready = 👉 <b>Confirm</b>, or tap a card to take it back.
place-foul-warning = ⚠️ <b>Set like this, your board is sure to foul.</b>
place-undo = ↩ Undo
place-clear = Clear
place-confirm = ✅ Confirm
place-confirm-foul = ⚠️ Confirm anyway
place-arrange = ✨ Arrange for me
place-by-rank = Sort by rank
place-by-suit = Sort by suit
note-foul = foul
note-scoop = scoop
note-royalties = royalties { $points }
note-fantasy = ✨ fantasy next
error-no-showdown-yet = There has been no showdown yet.
