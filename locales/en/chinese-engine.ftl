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
error-unclear-card = I cannot read “{ $text }” as a card. Write the rank, then the suit: Qs, 10h, A♦.
error-three-rows = Write three rows from top to bottom, split by slashes: Qs Qh / 9d / As Ks. Or name the row: middle 9d.
error-which-row = Which row is { $card } for? Put each row's name before its cards: top Qs Qh, bottom As.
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
