command-review = Where your last game was lost
review-ask = 🔍 Review
review-in-private = 🔍 I review a game with each player in private.
review-begun = 🔍 Going through your moves. I will write when it is ready, usually within a minute.
review-title = 🔍 <b>Deal { $deal }</b> · points at stake: <b>{ $loss }</b>
review-moves =
    Played: { $played }
    Better: <b>{ $better }</b>
review-none = 🔍 I found no clear mistakes.
review-no-choices = 🔍 You had no choices to make in this game.
review-losses = Clear mistakes: { $mistakes } in { $decisions } { $decisions ->
    [one] decision
   *[other] decisions
}. Lost a decision: { $each }.
review-luck = The cards gave you <b>{ $luck }</b> on the table’s average.
review-share = 📤 Show the group
review-sent = Sent to the group.
review-shared = 🔍 { $name } shows deal { $deal }
picture-your-cards = Your cards
picture-foreheads = On the others’ foreheads
picture-played = played
picture-better = better

error-review-no-game = There is no game to review yet. Finish one here, and ask again.
error-review-moves-unknown = You did not play all of that game yourself, and it is too old for me to know which moves were yours.
error-review-not-yours = I can review only a game that you played here yourself.
error-review-no-judge = I cannot review this kind of game.
error-review-after-game = A review has to wait for the end of the game.
error-review-under-way = I am still working on your review.
error-review-again = This review is no longer at hand. Ask for it again with /review.
error-review-shared-already = The group has seen this one already.
error-review-refused = The group did not take it. I may have been removed or muted there, or the topic is closed. Try again once I can write there.
error-review-group-busy = Not sent: too many of my messages are waiting for that group. Try again in a minute or two.
error-review-not-sent-yet = Not sent yet: Telegram is slow, or the group is busy. I am still trying. Tap again later to check.
error-review-too-long = A review takes up to { $most } deals.
