## Registration

tournament-choose =
    🏆 <b>A tournament in which game?</b> 4 to 64 players, online or with real cards.

    Or in one line: <code>/tournament{ $bot } joker quick rounds=3 final</code>
tournament-choose-live = 📝 real cards
tournament-title = Tournament: { $game }
tournament-rounds = { $count ->
    [one] One round
   *[other] { $count } rounds
}{ $final ->
    [0] { "" }
   *[other] { " " }and a final table
}
tournament-live = 📝 With real cards: each table gets a sheet
tournament-scoring = A table's first place earns { $first }, its last 0, and the others evenly between.
tournament-needs = It takes { $least } players at least.
tournament-add-guests = The organiser adds guests by a <b>reply</b> to this message: <code>{ $pairs ->
    [0] Anna, Boris
   *[other] Anna+Vera, Boris+Gleb
}</code>
tournament-ask-guests = Enter as { $count ->
    [one] a player
   *[other] players
}? <b>{ $names }</b>
tournament-guests-yes = ✋ Yes, enter
tournament-guests-no = No
tournament-find-partner = Tap 🤝 and a name to be that person's partner. The rest are paired by lot.
tournament-join = ✋ Join
tournament-return = ✋ I'm back
tournament-start = ▶️ Start
tournament-menu = ⚙️ Organiser
tournament-joined = You are in the tournament.
tournament-joined-in = You are in the tournament in <b>{ $title }</b>. I will tell you here when a round starts.
tournament-left = You are out of the tournament.
cards-in-private-only = The cards are dealt: see your private chat with me.
cards-sent-again = Your cards are in our private chat.

## Rounds

tournament-round = Round { $number } of { $rounds }
tournament-final = Final table
tournament-bye = Sits this round out: { $name }
tournament-round-over = <b>{ $round }</b> is over.
tournament-next = { $coming ->
    [paused] ⏸ The organiser will start the next.
    [final] The final starts in a minute.
   *[round] The next starts in a minute.
}
tournament-will-pause = ⏸ There will be a pause after this round.
tournament-held = ⏸ A sheet has been reopened, and the tournament waits until it is finished again: { $tables }
tournament-waiting = From the next round: { $names }
tournament-withdrawn = 💤 Withdrawn until they return: { $names }
tournament-takes-entries = Latecomers can still enter.
tournament-champion = The tournament is over. The { $count ->
    [one] champion is
   *[other] champions are
} <b>{ $name }</b>!
tournament-no-champion = The tournament is over. No game was played out, so there is no champion.
tournament-by-final = Places are those of the final table. Points from the rounds only break a tie there.
tournament-after-final = { $name }: place { $place } in the final
tournament-beyond-final = { $name }: next by points, { $points }
tournament-new-champion = ✏️ A correction has changed the tournament's result. The { $count ->
    [one] champion is
   *[other] champions are
} now <b>{ $name }</b>.
tournament-champion-gone = ✏️ A correction has changed the tournament's result: there is no champion now.
tournament-seated-again = ✏️ A correction has changed the standings, so these tables are seated again, with new sheets:
tournament-in-other-topic = This group's tournament is in another topic. I have brought it to the bottom there.
tournament-cancelled = The tournament was called off.
tournament-damaged = Sorry: this chat's tournament is damaged and cannot go on. Its games are in the history, and you can open a new one.
round-table = Round { $round }, table { $number }

standings-after = after round { $number } of { $rounds }
standings-at-end = final standings
standings-tie-breaks = Ties go by wins, then by the average points of those met, then by lot.
standings-points = points
standings-wins = wins
standings-opponents = rivals
standings-finalists = placed by the final table

## In private

notice-seat = You are at <b>table { $number }</b> with { $names }.
notice-pair = Your pair: { $names }.
notice-bye = There is no table for you this round, so you get { $points } points.
notice-from-next = You play from the next round.
notice-no-partner = You play once you have a partner who is there.
notice-standing = Your place: { $place } of { $of }. Points: { $points }.
notice-by-final = Your place: { $place } of { $of }, by the final table. Points from the rounds: { $points }.
notice-withdrawn = You are not being seated while you are away. Your points stay yours.

## The organiser

tournament-menu-text = { $stage ->
    [registration] How many rounds, and is there a final? To change the rules, send the command again with them.
    [paused] The next round waits for you.
   *[running] A pause lets the round under way be played out, and holds the next.
}
tournament-pause = ⏸ Pause between rounds
tournament-go-on = ▶️ Go on
tournament-remove = ✕ Remove a player
tournament-whom-to-remove = Whom shall I remove? Someone who has played cannot come back.
tournament-cancel = Call it off
tournament-ask-to-cancel = Call the tournament off? Its tables will stop, and there will be no champion.
tournament-cancel-yes = Yes, call it off

## Words that people may type, in lower case

keeper-typed-rounds = rounds, round
keeper-typed-final = final
keeper-typed-no-final = no final
keeper-typed-without = no, without
keeper-typed-live = live

## Refusals

error-tournament-in-groups = A tournament needs a group. Add me to one and send /tournament there.
error-tournament-exists = This group already has a tournament. Its organiser can call it off.
error-tournament-over = This tournament is over.
error-tournament-organiser-only = Only the tournament's organiser, or an admin, can do that.
error-tournament-goes-on = A tournament's table cannot be paused or stopped. The organiser can pause between rounds, or call it all off.
error-tournament-not-your-table = This sheet is kept by those who play at its table, the organiser and the admins.
error-tournament-rules-stand = All of a tournament's tables play by the same rules.
error-tournament-pairs-stand = A tournament's pairs stay as they entered, so partners must sit opposite.
error-tournament-too-few = A tournament takes { $least } players at least.
error-tournament-full = A tournament takes { $most } players at most.
error-tournament-too-late = It is too late to enter: fewer than half of the rounds are left.
error-tournament-removed = The organiser has removed you from this tournament.
error-tournament-not-in = You are not in this tournament.
error-tournament-has-partner = You have a partner already. To change, leave and enter again.
error-tournament-partner-is-you = That is your own name. Your partner taps it.
error-tournament-needs-clock = An online tournament needs a turn clock, so that nobody can hold it up.
error-tournament-rounds = “{ $text }” is no number of rounds: write rounds=3, from 1 to { $most }.
error-tournament-held = The sheet of round { $round }, table { $number } has been reopened. Finish it, and the tournament will go on.
error-tournament-which-game = “{ $text }” does not begin with a game. Name the game first: { $games }.
error-tournament-said-twice = The line has both “{ $first }” and “{ $second }”. Keep one.
error-tournament-pair-stakes = People change tables in a tournament, so it has one stake for all, and none between two seats.
error-tournament-guest-names = To add guests, write their names with capital letters and commas between.
