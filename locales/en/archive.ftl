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
