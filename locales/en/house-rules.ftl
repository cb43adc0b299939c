## The rules screen

house-rules = { $game }: house rules
house-rules-usual = The usual rules.
options-stake = 💰 Settling up
options-deals = 🔢 Deals
options-bids = ✋ Bidding
options-points = ✍️ Scoring
options-special_points = ✨ Special deals
options-fantasy = ✨ Fantasy
options-play = 🃏 Cards and play
option-type-number = ⌨️ Any other number: { $reply ->
    [0] just type it.
   *[other] type it in <b>reply</b> to this message.
}
option-type-line = ⌨️ Type it in one line{ $reply ->
    [0] { "" }
   *[other] , in <b>reply</b> to this message
}: <code>{ $example }</code>
    1-8 is a run of sizes, and x4 repeats. A kind with no size has the largest hand.
order-not-kept =
    ℹ️ Special deals always go dark, gold, misère, no-trump, forehead. To play them in your order, set your own schedule. For { $players } players, send:

    <code>{ $command }</code>
value-true = yes
value-false = no
value-none = none
preset-own = house rules
usual-rules = ↺ Usual rules
clock-seconds = { $seconds } s
preset-classic = Classic
preset-quick = Quick
preset-nines = Nines
preset-sixes = Sixes
preset-pairs = Pairs
preset-pineapple = Pineapple
preset-turbo = Turbo
preset-pineapple27 = Pineapple 2-7
preset-closed = Closed
option-clock = Turn clock
option-clock-about = When it runs out, the computer makes that move.
clock-30 = 30 s
clock-60 = 60 s
clock-180 = 3 min
clock-86400 = 24 h
clock-0 = off

## Both trick games

option-hook = The hook
option-hook-about = The dealer may not make the bids add up to the number of tricks.
option-hook-except_dark = except in the dark
option-hook-always = always
option-hook-never = never

option-led_joker = Joker led high
option-led_joker-about = Whether a trump beats a joker led high in a side suit.
option-led_joker-always_wins = always wins
option-led_joker-trump_beats = a trump beats it

option-demand_highest = Joker demands the highest
option-demand_highest-about = A joker led high calls for each player's highest card of the suit, not just the suit.

option-review_tricks = Look through your tricks
option-review_tricks-about = The last trick is always shown.

option-stake = Stake
option-stake-about = What a point is worth. The result shows who owes whom; no money is handled.
option-stake-0 = none

option-settle = Settling up
option-settle-about = Each pays the winner the difference, or every two players settle theirs.
option-settle-winner = with the winner
option-settle-pairwise = each with each

## Raspisnoy poker

option-deck = Deck
option-deck-about = 36 cards seat up to 6 players; 54, with two real jokers, up to 10.

option-joker = Joker
option-joker-about = The card that is the joker among 36.
option-joker-7S = 7♤
option-joker-6S = 6♤
option-joker-none = none

option-schedule = Own schedule
option-schedule-about = Your deals in your order, in place of the ladder and the special deals. A hand too large for the table is cut to fit.
option-schedule-none = none
option-schedule-example = 1-8, 9x4, 8-1, dark:9x4, gold

option-ladder = Ladder
option-ladder-about = How the hand size goes in the plain deals. The largest is dealt once by each player, or just once.
option-ladder-full = up and down
option-ladder-single_peak = up and down, one peak
option-ladder-up = up only

option-max_cards = Largest hand
option-max_cards-about = A smaller hand makes a shorter game.
option-max_cards-none = whole deck

option-trumps = Trumps
option-trumps-about = Without them, no deal has a trump.

option-full_deck_trump = Trump with no stock
option-full_deck_trump-about = When the whole deck is dealt, the dealer's last card shows the trump, or there is none.
option-full_deck_trump-dealers_card = dealer's card
option-full_deck_trump-none = none

option-specials = Special deals
option-specials-about = Played after the ladder.

option-special_deals = Each special deal
option-special_deals-about = Each player deals every kind, or each kind is played once.
option-special_deals-each = once a player
option-special_deals-once = once

option-dark_multiplier = Dark multiplier
option-dark_multiplier-about = Multiplies a dark deal's points, losses too.

option-no_trump_multiplier = No-trump multiplier
option-no_trump_multiplier-about = Multiplies a no-trump deal's points, losses too.

option-gold_trick = A trick in gold
option-gold_trick-about = What each trick earns in a gold deal.

option-misere_trick = A trick in misère
option-misere_trick-about = What each trick scores in a misère deal. Type a loss with its minus.

option-clean_misere = Clean misère
option-clean_misere-about = The bonus for taking no trick in misère.

option-empty_gold = Empty gold
option-empty_gold-about = The penalty for taking no trick in gold.

option-forehead_trick = Forehead
option-forehead_trick-about = What a bid of 1 wins, or loses, on the forehead.

option-made_trick = A trick of a made bid
option-made_trick-about = What each trick earns when you take exactly your bid.

option-made_pass = A made pass
option-made_pass-about = What it earns to pass and take nothing.

option-overtrick = Overtricks
option-overtrick-about = What each trick taken earns when you take more than your bid.

option-undertrick_cost = A trick short
option-undertrick_cost-about = What each trick costs when you take fewer than your bid.

option-all_tricks = Bidding every trick
option-all_tricks-about = A bid of the whole hand, of two cards or more, may count twice: either way, or only when made.
option-all_tricks-plain = as any bid
option-all_tricks-double = doubled
option-all_tricks-double_gain = doubled if made

option-blind_bids = Blind bids
option-blind_bids-about = In plain and no-trump deals you may bid before you look at your cards, for multiplied points.

option-blind_multiplier = Blind multiplier
option-blind_multiplier-about = Multiplies a blind bidder's points for the deal, losses too.

option-undertrick = Undertricks
option-undertrick-about = Bid 3 and took 1: you pay for the two tricks short, for the whole bid, or for the two less the one taken.
option-undertrick-shortfall = the shortfall
option-undertrick-whole_bid = the whole bid
option-undertrick-net = net of tricks taken

option-first_lead = First lead
option-first_lead-about = Who leads to a deal's first trick.
option-first_lead-dealers_left = dealer's left
option-first_lead-last_trick = who took the last trick

option-pass_limit = No third pass
option-pass_limit-about = Nobody may pass in three deals in a row.

option-after_pass_max = All after a pass
option-after_pass_max-about = The player right after a pass must bid the whole hand.

option-joker_as_card = Joker as any card
option-joker_as_card-about = The joker may be declared as any card. The real one beats it.

## Joker

option-mode = Mode
option-mode-about = Classic: 1–8, nines, 8–1, nines. Nines: four pulkas of them. Quick: one. Sixes: up to six cards and six players, with special deals.
option-mode-classic = classic
option-mode-nines = nines
option-mode-quick = quick
option-mode-sixes = sixes

option-pulkas = Pulkas
option-pulkas-about = How many pulkas of nines are played.

option-teams = Pairs
option-teams-about = Two against two, partners opposite. Each bids and scores alone, and the two scores add up.

option-jokers = Jokers
option-jokers-about = Which cards are the jokers.
option-jokers-black_sixes = 6♤ and 6♧
option-jokers-7S = 7♤

option-nines_trump = Trump in nines
option-nines_trump-about = The dealer's left names it from their first three cards, or a card is turned up.
option-nines_trump-chosen = named
option-nines_trump-turned = turned up

option-face_value = Joker at face value
option-face_value-about = A joker may be played as the card printed on it.

option-hisht = Hisht
option-hisht-about = What it costs to bid and take nothing. With three strikes, every third hisht costs your best deal of the pulka.
option-hisht-200_500 = −200, in nines −500
option-hisht-100_per_card = −100 a card dealt
option-hisht-three_strikes = three strikes
option-hisht-none = nothing

option-hisht_nines = Hisht in nines
option-hisht_nines-about = What a hisht costs in a deal of nine, where that differs.
option-hisht_nines-none = the same

option-premia = Premia
option-premia-about = Make every bid of a pulka and your best deal counts twice. The opponents' best may be struck out: if you alone earned it, or always.
option-premia-strike_others = strikes the others
option-premia-no_strike = no striking
option-premia-off = none
option-premia-strike_always = always strikes

option-premia_last_deal = Last deal in the premia
option-premia_last_deal-about = Whether a pulka's last deal can be the one doubled or struck out.

## Chinese poker

option-variant = Variant
option-variant-about = How the cards come, and what the middle row needs.
option-variant-pineapple = Pineapple
option-variant-classic = classic
option-variant-turbo = Turbo
option-variant-pineapple27 = Pineapple 2-7
option-variant-closed = closed

option-orbits = Orbits
option-orbits-about = How many times each player deals, from 1 to 50. Fantasy hands come on top.

option-scoring = Scoring
option-scoring-about = A point a row. 1-6: three more for all three rows. 2-4: one more for winning more rows.

option-royalties = Royalties
option-royalties-about = Extra points for strong hands.

option-middle_trips = Trips in the middle
option-middle_trips-about = The royalty for three of a kind in the middle row.

option-fantasy = Fantasy
option-fantasy-about = The least top row that earns it. Progressive (Pineapple only): QQ, KK, AA and trips get 14 to 17 cards.
option-fantasy-QQ = QQ
option-fantasy-KK = KK
option-fantasy-AA = AA
option-fantasy-progressive = progressive
option-fantasy-off = none

option-fantasy_stay = Staying in fantasy
option-fantasy_stay-about = Trips on top or quads in the bottom always stay. A full house in the middle (7-5-4-3-2 in 2-7) may too.
option-fantasy_stay-strict = top or bottom
option-fantasy_stay-middle_too = middle too

option-fantasy_repeat = Repeated fantasy
option-fantasy_repeat-about = A repeat has the usual number of cards, or as many as the fantasy just played.
option-fantasy_repeat-base = usual size
option-fantasy_repeat-same = same size

option-fantasy_cap = Fantasies in a row
option-fantasy_cap-about = The most fantasy hands that one player gets in a row.
option-fantasy_cap-none = no limit

option-fantasy_first = Fantasy sets first
option-fantasy_first-about = The others wait until fantasy boards are set.

option-moon = Shooting the moon
option-moon-about = A legal board with a jack-high bottom or lower takes 20 from each opponent.

option-naturals = Naturals
option-naturals-about = Three flushes, three straights, six pairs or a card of every rank win outright.

option-pair_stakes = Stakes between pairs
option-pair_stakes-about = Two players may play for a stake of their own. Set it once everyone is seated.

option-stack = Stack
option-stack-about = Everyone starts with so many points and cannot lose more. The game ends when someone has none.
option-stack-none = no limit

## Other words that people may type for a text of the same key: in lower case, the handiest first

value-true-typed = yes, on, true
value-false-typed = no, off, none, false, null
# Single letters that stand for × in 9x4.
times-typed = x
kind-dark-typed = blind
kind-no_trump-typed = no trump, notrump, nt
kind-gold-typed = golden
kind-misere-typed = misere, miseres
kind-forehead-typed = head
clock-seconds-typed = s, sec, seconds
clock-minutes-typed = m, min, minute, minutes
clock-hours-typed = h, hour, hours
preset-pairs-typed = in pairs
option-clock-typed = clock, time, timer
option-schedule-typed = schedule
option-specials-typed = specials
option-max_cards-typed = max_cards, cards
option-hook-typed = hook
option-made_trick-typed = trick
option-made_pass-typed = pass
option-overtrick-typed = overtrick
option-undertrick_cost-typed = undertrick cost
option-blind_bids-typed = blind
option-dark_multiplier-typed = dark
option-no_trump_multiplier-typed = no trump
option-gold_trick-typed = gold
option-misere_trick-typed = misere
option-trumps-typed = trump
option-teams-typed = pairs
option-hisht-typed = hisht, hishts, khisht
option-hisht-200_500-typed = 200/500
option-pulkas-typed = pulkas
option-orbits-typed = orbits
option-royalties-typed = royalties
option-moon-typed = moon
option-stack-typed = stack
option-joker-7S-typed = 7♠
option-joker-6S-typed = 6♠
option-jokers-7S-typed = 7♠
option-fantasy-QQ-typed = queens
option-fantasy-KK-typed = kings
option-fantasy-AA-typed = aces
preset-quick-typed = short

## Rules in whole phrases. `#` is the number, with any of the words around it

rules-typed-with = with
rules-typed-without = without, no, not
# Where the language puts it after the rule.
rules-typed-without-after = { "" }
rules-typed-each = at
rules-typed-minus = minus
rules-typed-plus = plus
rules-typed-points = points, point, pts
rules-typed-money = dollar, dollars, bucks, usd, euro, euros, eur, pound, pounds, rub, rubles, roubles, uah, gel, lari
rules-typed-cents = cent, cents, pence
rules-typed-per-point = a point, per point
option-clock-phrases = # a turn, # per turn, # a move, # per move
option-deck-phrases = # cards, with # cards, # card deck, deck # cards, deck of #, deck of # cards
option-max_cards-phrases = up to # cards, max # cards, # cards max
option-made_pass-phrases = # for a pass, # for pass, # per pass, # a pass
option-made_trick-phrases = # for a trick, # per trick, # a trick
option-overtrick-phrases = # for an overtrick, # per overtrick
option-undertrick_cost-phrases = # for an undertrick, # per undertrick
option-clean_misere-phrases = # for a clean misere
option-hisht-phrases = # for a hisht, # per hisht
option-hisht-three_strikes-phrases = three strikes
option-pulkas-phrases = # pulka, # pulkas
option-orbits-phrases = # orbit, # orbits
option-fantasy-progressive-phrases = progressive, progressive fantasy

## Rules that a chat keeps under a name

saved-page = 📁 Our rules
saved-none = Save these rules under a name. Next time they are one tap away, and a link takes them to another chat.
saved-list = Tap a name to play by those rules.
saved-save = 💾 Save these rules
saved-ask-name = <b>What shall I call these rules?</b> Type a name of up to { $most } letters{ $reply ->
    [0] { "" }
   *[other] , in <b>reply</b> to this message
}. One that is in use is saved over.
saved-card = 🔗 Share…
saved-link = Whoever opens this link gets a copy: { $link }
saved-play = 🃏 Play
saved-score = 📝 Keep score
saved-to-group = Send to a group
saved-delete = 🗑 Delete
saved-ask-delete = Delete the rules “{ $name }”? Their link will stop working.
saved-deleted = Deleted.
saved-arrived = ✅ These rules are now saved in this chat.
error-saved-name = A name for the rules has 1 to { $most } letters.
error-saved-too-many = A chat can keep { $most } sets of rules. Delete one first: Rules, Our rules, Share.
error-saved-bad-link = This link has no rules: they may have been deleted.
error-long-line = A line has up to { $most } characters.
error-many-words = A line has up to { $most } rules and other words.
