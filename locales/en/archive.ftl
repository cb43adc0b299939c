## A sheet in a spreadsheet or a terminal

csv-separator = ,
grid-totals = Total
grid-sides = Pairs
column-number = Deal
column-kind = Kind
column-cards = Cards
column-dealer = Dealer
figure-bids = bid
figure-blind = blind
figure-taken = tricks
figure-points = points
figure-royalties = royalties
figure-foul = foul
figure-fantasy = fantasy
extra-adjustment = Adjustment
extra-premia = Premia
extra-struck = Struck out
extra-three_hishts = Third hisht
extra-total = Total

## Why someone comes last

last-left = { $name } left the game, and comes last
last-removed = { $name } was removed from the game, and comes last
last-covered = { $name } comes last: the computer made most of their moves
last-late = { $name } did not make most of the seat's moves, so it counts for { $owner } and comes last
last-partner = { $name } comes last with their partner

error-not-in-group = You are no longer in that group, so its games are closed to you.
error-called-off = This game was called off, and cannot go on. Its deals can still be corrected.
