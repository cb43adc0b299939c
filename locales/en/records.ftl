## Periods

period-pick = 📅 A year or dates
period-done = Done
period-from = From { $day }
period-to = To { $day }
period-since = from { $day }
period-until = up to { $day }
stats-typed-all-time = all time, all-time, all, ever
stats-typed-since = from, since
stats-typed-until = to, until, till, up to
stats-typed-during = in, for
stats-typed-year = year

## The club rating, and who beats whom

club-rating-title = Club rating
club-rating-note = It goes by whom you finish above, online and live, and not by how often you come. “?” marks fewer than { $count } games.
club-rating-place = { $rating } · #{ $place }
top-ahead = ahead
top-button = Leaders
grid-title = Who beats whom
grid-button = Rivals
grid-note = Each player against the regulars. A card in /stats names the nemesis and the best partner.
grid-legend = The row's player: games above : games below
grid-legend-shares = With a hundred or more, the share of games above
stats-nemesis = Nemesis
stats-favourite-rival = Favourite rival

## Records. A game's own are named by its engine's `feats`

records-title = Club records
records-button = Records
records-none = 📖 The book is still blank. Finish a game with no computer players (/play{ $bot }) or a sheet at a real table (/score{ $bot }), and it opens.
records-blank-hint = Every record is up for grabs
record-best = Best game
record-worst = Worst game
record-margin = Biggest win
record-comeback = Biggest comeback
record-deal = Best deal
record-wins = Wins in a row
record-made_run = Bids made in a row
record-made = Bids made in a game
record-top_bid = Highest bid made
record-best_hand = Best hand
record-royalties = Royalties in a deal
record-fantasy_run = Fantasies in a row
record-scoops = Scoops in a game
record-clean_run = Deals without a foul
record-fell = 📖 Club record! { $title }: { $name }, { $value } (was { $old })
records-fell-too = 📖 And { $count } more: /records

## A game's story

story-comeback = { $name } came from { $deficit } behind after deal { $after }, and took the lead for good in deal { $deal }.
story-last-deal = { $name } came from { $deficit } behind after deal { $after }, and snatched the win in the last deal.
story-never-behind = { $name } never trailed, and led from deal { $deal } to the end.

## The year

year-of-club = The club's { $year }
year-subtitle = The year at the card table
year-place = Number { $place } of { $count } by wins
year-people = { $count ->
    [one] player
   *[other] players
}
year-days = { $count ->
    [one] day of play
   *[other] days of play
}
year-places = places
year-games-by-month = Games by month
year-wins-by-month = Games by month, with wins in green
year-honours = { $game }: the year's highlights
year-strongest = Highest rating
year-keenest = Most games
year-rivalry = Rivalry of the year
year-blank-hint = Pick another year with the buttons
year-mine = 🙋 My year
year-others = 👥 Players
year-whole-club = ← The club's year

## Refusals

error-stats-not-understood = I did not get “{ $text }”. Name a game, a year or dates: { $command } joker 2019, or { $command } 01.03.2019-31.08.2019
error-stats-no-such-date = “{ $text }” is not in the calendar from { $first } to { $last }. The day comes before the month: 25.12.2019.
error-stats-period-backwards = “{ $text }” ends before it begins. Put the earlier date first.
error-year-not-understood = “{ $text }” is not one year, one person of this club, or both. For example: { $command } 2019 Anna
error-year-not-played = No games here are yours yet. If you played under a guest's name, find it in { $command } and tap “That's me”.
