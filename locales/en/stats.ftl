## Choosing what to look at

stats-game-raspisnoy = Raspisnoy
stats-game-joker = Joker
stats-game-chinese = Chinese
stats-game-joker-pairs = Joker in pairs
stats-best-partner = Best partner
stats-seasons-won = { $count ->
    [one] Champion of a season
   *[other] Champion of { $count } seasons
}
stats-tournaments-won = { $count ->
    [one] Won a tournament
   *[other] Won { $count } tournaments
}
stats-partner-wins = { $name } · won { $wins } of { $games }
stats-online = online
stats-live = live
stats-computers = vs bots
stats-here = this chat
stats-everywhere = everywhere

## The card

stats-none = 🃏 Your card is still blank: it fills in once you finish a game. Deal one with /play{ $bot }, or keep score at a real table with /score{ $bot } and tap “That's me” on the sheet.
stats-none-here = 🃏 You have not finished a game in this chat yet. Deal one with /play{ $bot }!
stats-show-everywhere = Show my card from all chats
stats-blank = No such games yet
stats-blank-hint = Play one, or pick others with the buttons
stats-rating = rating
stats-games = { $count ->
    [one] game
   *[other] games
}
stats-wins = { $count ->
    [one] win
   *[other] wins
}
stats-average-place = average place
stats-best-score = best score
stats-last-places = latest places
stats-streak = winning streak
stats-best-streak = best streak
stats-rating-chart = Rating, game by game
stats-points-chart = Total points over the latest games

stats-made = bids made
stats-over = took too many
stats-under = took too few
stats-bids = { $count ->
    [one] bid
   *[other] bids
}
stats-hishts = { $count ->
    [one] hisht
   *[other] hishts
}
stats-premias = { $count ->
    [one] premia
   *[other] premias
}
stats-by-size = Bids made, by cards in hand
stats-by-kind = Bids made, by kind of deal

stats-points-a-hand = points a hand
stats-hands = { $count ->
    [one] hand
   *[other] hands
}
stats-royalties = royalties a hand
stats-fouls = fouls
stats-fantasies = { $count ->
    [one] fantasy entered
   *[other] fantasies entered
}
stats-fantasies-kept = { $count ->
    [one] fantasy kept
   *[other] fantasies kept
}
stats-scoops = { $count ->
    [one] scoop
   *[other] scoops
}
stats-best-hand = Best hand

## Ratings

rating-title = Rating
rating-provisional-note = “?” marks a provisional rating: fewer than { $count } rated games.

## Head to head

rivals-title = Head to head
rivals-games = { $count ->
    [one] One game
   *[other] { $count } games
} together in this chat{ $ties ->
    [0] { "" }
   *[other] , { $ties } tied
}
rivals-last-games = who was ahead in the latest games
rivals-with-me = ⚔️ Head to head with me
rivals-note = Games in which each finished above the other.
rivals-none = { $one } and { $other } have not finished a game together in this chat. Settle it: /play{ $bot }

## The leaderboard

top-title = Leaderboard
top-none = 🏆 First place is vacant. Finish a game with no computer players (/play{ $bot }) or a sheet at a real table (/score{ $bot }), and the leaderboard appears.
top-blank-hint = First place is up for grabs
top-this-month = This month
top-all-time = all time
top-month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
top-wins = wins
top-games = games
top-place = avg pl.
top-rating = rating
top-points = points
top-line = won { $wins } of { $games }

## History

history-yours = Your games: { $count }
history-here = Games in this chat: { $count }
history-none = 📜 No past games yet. Deal the first with /play{ $bot }, or keep score at a real table with /score{ $bot }.
history-choose = Tap a number to open that game.
history-mine = 💬 All my games
history-date = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
} { $year }
history-stopped = stopped early
history-chart = Chart
history-sheet = Sheet
history-deals = Deals
history-record = 📎 Record
history-back = ← All games
history-choose-deal = Pick a deal to see it with the cards face up.
history-trick = { $number ->
    [0] As dealt
   *[other] Trick { $number }/{ $count }
}

## Refusals

error-not-your-card = This card is somebody else's. Get your own with { $command }
error-stats-no-such-name = There is no “{ $text }” in this club. Its people are in { $command }
error-stats-one-or-two = Name one person for a card, or two for a head-to-head: { $command } Anna, Boris
error-stats-no-games = { $name } has not finished a game in this chat yet.
error-stats-own-card = This card is your own. Tap that on somebody else's.
error-top-in-groups = Each group has its own leaderboard: send /top there. Your own figures are in /stats.
error-club-not-member = A club shows only to the members of its group.

## In the app

stats-title = Stats
stats-card-is-blank = This card fills in with the first finished game.
stats-chart-game = Game
rivals-chart = The score, game by game
records-book-is-blank = The book opens with the club's first game among people.
history-title = Past games
history-is-blank = No past games yet.
page-filter-game = Game
page-filter-mode = How it was played
page-filter-period = Period
page-filter-club = Club
page-filter-player = Player
page-filter-rival = Rival
page-filter-season = Season
page-filter-day = Date
page-filter-from = From
page-filter-to = To
page-filter-show = Show
page-filter-search = Search
page-filter-nobody = Nobody yet
page-turn-first = First page
page-turn-before = Previous
page-turn-after = Next
page-turn-last = Last page
page-last-places = { stats-last-places }
page-last-meetings = { rivals-last-games }
error-stats-day-out-of-range = Choose a date from { $first } to { $last }.
