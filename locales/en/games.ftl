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
bids-even = bids are even
on-course = ⭐ still on course for the premia
this-trick = On the table: { $cards }
trick-taken = { $name } takes { $cards }
deal-ended = You: { $tricks } → { $points }
last-trick = Last trick:
last-deal = Last deal: { $tricks } → { $points }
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
own-cards = Your cards: { $cards }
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
pulka-premia = ⭐ { $name } made every bid: deal { $deal } counts twice, { $points }
pulka-struck = ✂️ { $name } loses their best deal ({ $deal }) to the premia: { $points }
pulka-three_hishts = 💥 { $name }, third hisht: { $deal ->
    [0] nothing to strike out, so
   *[other] deal { $deal } is struck out,
} { $points }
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
place-or-type = Or type: <code>{ example-cards-placement }</code>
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

## Chinese poker: rows and hands

row-top = Top
row-middle = Middle
row-bottom = Bottom
called-row-top = top, front
called-row-middle = middle, mid
called-row-bottom = bottom, bot, back

hand-high_card = High card
hand-pair = Pair
hand-two_pair = Two pair
hand-trips = Trips
hand-straight = Straight
hand-flush = Flush
hand-full_house = Full house
hand-quads = Quads
hand-straight_flush = Straight flush
hand-royal_flush = Royal flush
hand-low = Low

special-moon = Shot the moon
special-moon-about = a legal board with nothing better than jack-high in the bottom
special-dragon-about = a card of every rank
special-three_flushes-about = each row in one suit
special-three_straights-about = each row in sequence
special-six_pairs-about = twelve of the thirteen cards in pairs
special-dragon = Dragon
special-three_flushes = Three flushes
special-three_straights = Three straights
special-six_pairs = Six pairs

foul-top_over_middle = The top beats the middle
foul-middle_over_bottom = The middle beats the bottom
foul-top_over_bottom = The top beats the bottom
foul-middle_not_low = The middle is not a low hand

## Refusals

error-progressive-needs-pineapple = Progressive fantasy is played only in Pineapple.
error-unclear-card = I cannot read “{ $text }” as a card. Write the rank, then the suit: { example-cards-listed }.
error-three-rows = Write three rows from top to bottom, split by slashes: { example-cards-placement }. Or name the row: middle { example-cards-middle }.
error-which-row = Which row is { $card } for? Put each row's name before its cards: top { example-cards-top }, bottom { example-cards-bottom }.
error-board-size = A board has 13 cards, not { $count }.
error-row-size = The { $row } row takes { $size } cards, not { $count }.
error-row-overflow = The { $row } row { $room ->
    [0] is full
    [one] has room for only one more card
   *[other] has room for only { $room } cards
}.
error-place-count = Place { $cards ->
    [one] one card
   *[other] { $cards } cards
}, not { $count }.
error-already-placed = { $card } is already on the board. Name only the new cards.
error-points-sum = A deal's points must add up to 0, and these add up to { $total }.
error-fantasy-size = These rules have no fantasy hand of size { $count }.
error-no-fantasy-here = These rules have no fantasy.
error-fantasy-cap = { $seat } may not play more than { $most } fantasy hands in a row.
error-board-differs = { $seat }: the board is not the one that the placements build.

## Hints

hint-board-odds = Played this way: fouls { $fouls }%, fantasy { $fantasy }%.
hint-board-fouls = Played this way: fouls { $fouls }%.
hint-board-solved = The best of all settings. Royalties: { $royalties }.
hint-board-stays = The best of all settings: you stay in fantasy. Royalties: { $royalties }.
hint-board-special = This hand takes { $points } from each opponent instead of the usual score.
hint-board-lost = These cards foul however they are set.

## Why the computer would make a move. The move itself is shown before these.

hint-plain = Judged by rule of thumb, without simulating the deal.
hint-tricks-trump = The bid was then made in { $made }% of simulated deals. Tricks on average: { $tricks }.
hint-tricks-bid = Made in { $made }% of simulated deals. Tricks on average: { $tricks }.
hint-tricks-card = After this play your bid was made in { $made }% of simulated deals.
hint-tricks-taken = Your tricks by the end, on average over simulated deals: { $tricks }.
hint-tricks-pair = After this play your bid was made in { $made }% of simulated deals, and your partner's in { $partner }%.
hint-tricks-points = By this table's scoring, the points matter more here than making the bid. On average over simulated deals, points: { $points }, tricks: { $tricks }.
hint-tricks-look = No blind bid did clearly better. Points after a look, on average over simulated deals: { $points }.
hint-tricks-blind = Made in { $made }% of simulated deals. Points on average, with the multiplier: { $points }.
hint-board-special-stack = This hand takes { $points } from each opponent instead of the usual score, or what is left of their stack.

## The reason in words, which comes before the figures

why-trump = Of your three cards, this suit has { $count }.
why-no-trump = No suit of yours is worth making trumps.
why-bid-unseen = You cannot see your cards, so it goes by the odds.
why-bid = { $strong ->
    [0] You have no joker, trump or ace.
   *[other] Jokers, trumps and aces in your hand: { $strong }.
}
why-bid-lost = Your bid is lost, so play for points and to spoil theirs.
why-play = { $wanted ->
    [0] You want no more tricks
   *[other] { $need ->
        [0] Every trick earns
       *[other] You need { $need } more
    }
}{ $effect ->
    [beats] { $wanted ->
        [0] , but this is the safest way to risk one.
       *[other] , and this beats what is on the table.
    }
    [ducks] { $wanted ->
        [0] , and this stays under.
       *[other] , but it pays to let this one go.
    }
    [loses] . Nothing of yours wins here, so shed this.
    [leads_top] . Nothing higher is left in this suit.
   *[leads_low] { $wanted ->
        [0] , and this can lose the lead.
       *[other] . This lead draws out the higher cards.
    }
}
why-fantasy = This top row goes for fantasy.
why-row-improves = { $row }: this makes { $hand }.
why-flush-draw = { $row }: this goes for a flush.
why-nothing-improves = These cards make no hand, and hinder least here.
