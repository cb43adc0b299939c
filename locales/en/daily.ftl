command-daily = The day's deals: the same cards for everyone

## Today's

daily-title = Daily deals
daily-about = Everyone gets the same cards, in the same seat, against the same computer players. One try, no hints, about five minutes.
daily-stage-new = { $deals ->
    [one] { $deals } deal
   *[other] { $deals } deals
}
daily-stage-playing = deal { $deal } of { $deals }
daily-stage-finished = finished
daily-stage-spent = today's try is used up
daily-go-new = ▶️ Start: { $game }
daily-go-playing = ▶️ Continue: { $game }
daily-go-finished = 📊 Result: { $game }
daily-streak = { $days ->
    [one] { $days } day in a row
   *[other] { $days } days in a row
}
daily-no-streak = Finish a game to begin a streak
daily-hours-left = New cards in { $hours } h
daily-minutes-left = New cards in { $minutes } min
daily-summary-new = New cards today
daily-summary-played = Played today
daily-earlier = 🕘 Past days
daily-earlier-title = past days
daily-in-app = 📱 In the app
daily-ran-out = 📅 The day has closed, and with it the deals that you were playing. Those that you finished count for the others. New cards are waiting: /daily

error-daily-goes-on = The day's deals cannot be stopped or started over. They wait for you until the day ends: /daily
error-daily-finish-first = This opens once you have finished the day's deals: /daily
error-daily-spent = You have had today's try at this game. New cards come tomorrow.
error-daily-closed = That day has closed. New cards are waiting: /daily
error-daily-members-unknown = Telegram has not told me who is in this group. Try again in a minute.
error-daily-levels-playing = The computer players are still playing your seat. Your result comes as soon as they finish.
error-daily-which-game = I do not know what “{ $text }” means here. The day's deals take only a game: { $games }.

## A result

daily-results = 📊 Your result
daily-today = 📅 Today
daily-place = place { $place } of { $finished }
daily-scoring = A deal's percentage is the share of results that you beat. A tie counts as half.
daily-not-final = Your result moves until the day ends.
daily-deal = Deal { $number }
daily-how-bid = bid { $bid }, took { $taken }
daily-how-taken = took { $taken }
daily-how-foul = foul
daily-how-board = royalties { $royalties }
daily-you = You
daily-computer = { $level } bot
daily-people = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
daily-unlisted = Other results: { $count }
daily-best-line = ⭐ Best line
daily-own-line = 🎞 My play
daily-best-player = Top scorer
daily-share = 📤 Share
daily-send = 📤 Send to a chat
daily-challenge = Play the same cards

## The month

daily-month = 🏆 Month
daily-this-month = This month
daily-last-month = Last month
daily-stranger = A player
daily-month-days = { $days ->
    [one] { $days } day
   *[other] { $days } days
}, { $mean }%
daily-month-empty = Nobody is in this table yet.
daily-month-about = Each finished day adds its percentage.
daily-month-private = Names are shown only in one's own groups.
daily-month-group = A day counts here once it has ended.

## Reminders and groups

daily-remind-on = 🔔 Remind me at { $hour }:00
daily-remind-off = 🔕 Stop reminding me
daily-remind-about = At { $hour }:00, on days when you have not played.
daily-did-remind = I will remind you on days when you have not played. Your time zone is in /settings.
daily-did-quiet = No more reminders.
daily-reminder = Today's deals are still waiting for you.
daily-in-private = played in private
daily-play = ▶️ Play today's
daily-more = 🏆 Month and settings
daily-group-on = When a day ends, one silent message here gives the members' results.
daily-group-off = An admin can switch on one message a day with the members' results.
daily-tell = 🔔 Post results every day
daily-hush = 🔕 Stop posting results
daily-did-tell = The results will come here when each day ends.
daily-did-hush = No more daily results here.

## The app

page-daily-title = Daily deals
page-daily-about = The same cards and the same opponents for everyone. One try, no hints.
page-daily-today = Today
page-daily-new = Start
page-daily-playing = Continue
page-daily-earlier = Past days
page-daily-month = The month's table
page-daily-month-empty = Nobody is in this table yet.
page-daily-remind = Remind me
page-daily-played = played
page-daily-deals = Deal by deal
page-daily-field = How everyone did
page-daily-levels = Computers in your seat
page-daily-best-line = Best line
page-daily-own-line = My play
page-daily-result = Your result
page-daily-share = Share
page-daily-you = You
