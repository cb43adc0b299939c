## Stepping through a finished deal

replay-open = 🎞 Replay
replay-turned = turned up: { $card }
replay-to-name = { $name } names the trump from { $cards }
replay-dark = They bid without seeing these cards.
replay-forehead = Each bid seeing every card but their own.
replay-face = 🃏 as a plain { $card }
replay-takes = { $name } takes the trick
replay-street = Street { $number }
replay-fantasy = Fantasy
replay-setting = Setting the boards
replay-next = Next to place: { $name }
replay-in-hand = In hand
replay-boards-only = Only the finished boards were written down.
replay-at-start = This is the start of the deal.
replay-at-end = This is the end of the deal.
replay-first-deal = There is no earlier deal to step through.
replay-last-deal = There is no later deal to step through.

## The app

page-replay = Replay
page-replay-deals = Deals
page-replay-earlier = Previous deal
page-replay-later = Next deal
page-replay-step = Move
page-replay-back = A move back
page-replay-on = A move on
page-replay-hands-back = A trick back
page-replay-hands-on = A trick on
page-replay-boards-back = A street back
page-replay-boards-on = A street on
page-replay-play = Play by itself
page-replay-in-hand = { replay-in-hand }
page-replay-spent = played

## Refusals

error-replay-closed = A replay is for the game’s players and, once the game is over, for the members of its group.
error-replay-no-cards = Only the score was written down, so there are no cards to step through.
error-replay-no-deals = Only a deal that has been played to its end can be replayed.
