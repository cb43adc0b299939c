## Common buttons

back = ← Back
close = Close
done = Done
language = English
decimal-mark = .

## The lobby

lobby-join = ✋ Join
lobby-leave = Leave
lobby-computer = 🤖 Add computer
lobby-remove = ✕ Remove
lobby-rules = ⚙️ Rules
lobby-start = ▶️ Start
lobby-draw = 🎲 Draw
lobby-absent = ✕ Remove…
lobby-who-is-absent = Whom shall I take off the table? They can sit down again.
removed-by-host = The host in “{ $title }” has freed your seat. If you want to play, sit down again there.
side-0 = Blue
side-1 = Orange
sides-drawn = The pairs are drawn.
error-side-is-full = Two have chosen that side already.
error-draw-needs-everyone = The draw needs all four at the table.
error-host-only = Only whoever opened the table, or an admin, can do that.
lobby-players = Players: { $count } (up to { $most })
lobby-length = For { $players }: { $deals }, about { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h{ $minutes ->
        [0] { "" }
       *[other] { " " }{ $minutes } min
    }
}
lobby-clock = ⏱ { $clock } a turn
lobby-no-clock-alone = ⏱ No turn clock
rules-changed = ✅ The rules have changed:
rules-unchanged = The rules were so already.
lobby-no-clock = ⏱ No turn clock. After { $minutes } minutes' wait, the others can hand a seat to the computer
lobby-waiting = Take a seat, or add a computer player.
lobby-ready = Start when everyone is seated. Your cards will come in the private chat.
lobby-host-stands = Whoever opened this table: to play too, tap Join.
lobby-solo = You are playing against the computer. Tap a computer player to change its level.
lobby-stopped = The lobby is closed. Open another with { $command }
lobby-expired = Nobody started this game within an hour. Open another with { $command }
level-easy = easy
level-normal = normal
level-strong = strong
computer-names = Chip, Gizmo, Pixel, Bolt, Rusty, Widget, Sprocket, Byte, Cog
seated = You are in. Your cards will come in the private chat.
seated-in = You have a seat in <b>{ $title }</b>. Your cards will come here when the game starts.
cards-in-private = The cards are dealt: see the private chat, or tap “My hand”.
table-is-open = You have a table here already. /table{ $bot } shows it, and /stop{ $bot } ends it.
table-is-gathering = A table is gathering here: join it. Another can be opened once it is full or has started.
table-number = Table { $number }
table-number-short = #{ $number }
which-table = Which table?
lobby-share = 👥 Invite friends
lobby-send-link = 📨 Send the link
lobby-by-link = Friends sit down by this link, with no group:
removed-from-link = The host has freed your seat. If you want to play, open the link again.
next-game-ask = 🔔 Tell me of the next game
next-game-noted = I will write to you when the next game here has a free seat. Tap again to call that off.
next-game-noted-here = 🔔 I will write here when the group's next game has a free seat.
next-game-dropped = I will not write about the next game.
next-game-gathers = 🔔 { $game } is gathering in <b>{ $title }</b>.
error-many-tables-here = There are { $most } tables here already, which is all that a chat can show.

## The panel and the table

deal-of = Deal { $number } of { $deals }
deal-result = Deal { $number } is scored
next-deal-soon = The next deal is coming…
to-group = ↩ To the group
to-group-short = Chat
to-private-chat = 💬 Private chat
my-hand = 🃏 My hand
hand-refused = Telegram would not show your hand here. Your cards are in the private chat with { $bot }.
hand-no-room = Telegram allows a group 20 messages a minute, too few to keep one more hand up to date here. Your cards are in the private chat with { $bot }.
hand-withdrawn = The group has used up its messages for this minute, so your hand here would lag. Play on in the private chat.
reacted = { $reaction } The table will see it.
sent-in-private = Sent to your private chat.
play-on = ▶️ Play on
lobby-plays-on = The score runs on from the last game.
running-score = With the earlier games: { $totals }
error-played-on = This score has been played on already. Go on from the latest result.
menu-sheet = 📋 Scoresheet
menu-my-tricks = My tricks
menu-last-showdown = Last showdown
menu-last_deal = 🔍 Last deal, cards up
menu-rules = Rules
menu-hint = 💡 Hint
menu-pause = ⏸ Pause
menu-resume = ▶️ Resume
menu-leave = 🚪 Leave
menu-stop = ⏹ End game
menu-back = I'm back
sheet-is-empty = No deal has been scored yet.

## Clocks, leaving and stopping

nudge = ⏰ Your turn! /table shows your cards.
nudge-in = ⏰ Your turn in <b>{ $title }</b>! /table shows your cards.
missed-turn = ⏰ Time ran out; the computer moved.
away-timed_out = Time ran out twice in a row{ $paused ->
    [0] , so the computer is playing for you
   *[1] . The game is paused now
}. Your hand and score are safe.
away-left = You left the table, and { $paused ->
    [0] the computer is playing for you
   *[1] the game is paused
}. You can come back until someone takes your seat.
seat-timed_out = 💤 { $name } is away{ $paused ->
    [0] ; the computer is playing.
   *[1] .
}
seat-left = 🚪 { $name } left; { $paused ->
    [0] the computer is playing, and the seat is free.
   *[1] the seat is free.
}
take-seat = Take over from { $name }
took-seat = 🔁 <b>{ $taker }</b> takes over from <b>{ $leaver }</b>{ $deal ->
    [0] , from the first deal.
    [1] . Any debt for deal 1 stays with { $leaver }.
   *[other] . Any debt for deals up to { $deal } stays with { $leaver }.
}
took-seat-stakes = A stake between a pair does not pass to a newcomer, who plays for the table's stake.
left-replaced = { $leaver } left; { $taker } took over{ $deal ->
    [0] { " " }from the first deal
   *[other] { " " }after deal { $deal }
}
left-to-computer = { $name } left the game
away-handed_over = The others had long been waiting, so they asked the computer to play for you. { $paused ->
    [0] Your hand and score are safe.
   *[1] The game is paused now.
}
seat-handed_over = { seat-timed_out }
hand-over = 🤖 Go on without { $name }
hand-over-note = { $name } has not moved for { $minutes } minutes.
paused = ⏸ The game is paused.
did-pause = ⏸ Paused. The game will keep for 14 days; /resume{ $bot } carries on.
did-resume = ▶️ The game goes on.
leaver-terms = The deals that the computer plays stay yours, with any debt. Unless you come back, you come last.
did-leave = The computer has taken your seat. /resume{ $bot } brings you back.
did-leave-paused = You have left, and the game is paused. /resume{ $bot } brings you back.
did-leave-lobby = You have left the lobby.
stop-game = End the game? The scoresheet so far will be kept.
stop-lobby = Close the lobby?
stop-votes = It takes the host, a chat admin or most of the players. Votes: { $votes } of { $needed }.
stop-counts = The game is past half-way, so it will be rated as the sheet stands. A player who ends it without a majority is rated last.
stop-resigns = A player who is behind and ends it without a majority is rated last.
stop-yes = Yes, stop
stop-no = No, play on
stop-close = Yes, close it
stop-keep = No, keep it
stop-asked-in-group = I have asked in the group: confirm it there.
vote-counted = Your vote is counted.

## The end

game-finished = The game is over
game-stopped = The game was stopped
game-expired = The game was closed after 14 days of silence
rematch = 🔁 Rematch
debts = <b>Who owes whom</b>
table-damaged = Sorry: this chat's saved game was damaged and cannot go on. The scoresheet so far is kept, and you can start a new game.

## Refusals

error-table-gone = This game is over.
error-table-exists = There is a table here already.
error-table-full = The table is full: these rules seat { $most }.
error-table-full-as-ruled = The table is full: these rules seat { $most }. Another deck or variant, under Rules, seats more.
error-unblock-first = I cannot send you your cards. Open our private chat and press Start first.
error-no-taking-back = A move cannot be taken back.
error-bot-is-full = The bot has all the tables it can host right now. Try again a little later.
error-too-many-tables = You have { $most } tables already. Stop one, or leave one where others play on.
error-too-few-players = It takes at least two. Wait for a friend or add a computer player.
error-already-seated = You already have a seat.
error-already-started = The game has already started.
error-not-started = The game has not started yet.
error-join-first = Only those at the table can do that. Join first.
error-not-seated = You are not playing at this table.
error-seat-taken = That seat is no longer free.
error-seen-another-hand = You have played from another seat in this game.
error-you-are-away = The computer is playing for you. Tap “I'm back” first.
error-not-overdue = That player is not holding the game up.
error-many-takeovers = Seats have changed hands { $most } times in this game, which is the limit.
error-paused = The game is paused.
error-bad-clock = The clock cannot be “{ $text }”. Give seconds from { $least } to { $most }, as in clock=30, or clock=none.
error-stale-button = This button is out of date.
error-may-not-stop = Only the players and the chat's admins can stop a game.
error-rematch-for-players = A rematch is for those who played. Open your own table with { $command }
error-no-table = There is no table here. Open one with { $command }
error-anonymous = I cannot tell who you are while you write anonymously. Use the buttons instead.
error-unknown-preset = There is no preset “{ $text }”. Choose from: { $presets }.
error-nothing-to-export = There is no game to export here yet.
error-no-hints = There are no hints in a rated game.
error-computers-busy = The computer is busy. Try again in a moment.
error-too-fast = Not so fast! Try again in a second.
error-no-such-table = There is no table { $number } here.
error-too-long = That is too long: I read up to { $most } characters.
error-storage = I could not save that, so nothing has changed. Try again in a moment.
error-unexpected = Something went wrong on my side. Try again.
error-too-many-empty-tables = This chat has { $most } tables with nobody at them. Join one or stop one first.
