review-ask = 🔍 Review
review-in-private = 🔍 I review a game with each player in private.
review-begun = 🔍 Going through your moves. I will write when it is ready, usually within a minute.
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
error-puzzle-or-game = These cards fit both the puzzle and your game. Send them again, as a reply to the one that you mean.
error-puzzle-by-keys = Answer this puzzle with its buttons.
error-puzzle-gone = This puzzle is no longer here. /puzzles has those that are.

## Puzzles

review-costliest = 🔍 <b>Your costliest decisions:</b> { $deals }
review-cost = deal { $deal } (−{ $loss })
review-matches = In this game you lost no more a decision than the “{ $level }” computer player does.
review-trails = In this game you lost more a decision than the “{ $level }” computer player does.
review-lately = Lost a decision, game by game: { $losses }
review-retry = 🧩 Retry the mistakes · { $count }
review-answers = 💡 See the answers
puzzles-begin = 🧩 Your puzzles · { $count }
puzzles-none = You have no puzzles to solve. Review a finished game, and each mistake becomes one.
puzzles-return = That is all for now. The next puzzle returns in { $count } { $count ->
    [one] day
   *[other] days
}.
puzzle-title = 🧩 <b>Find a better move</b> · { $game } · at stake: <b>{ $loss }</b>
puzzle-give-up = 💡 Answer
puzzle-next = 🧩 Next puzzle · { $count }
puzzle-verdict-right = Right!
puzzle-verdict-close = Right! It is as good as the computer’s move, as far as can be told.
puzzle-verdict-wrong = There is a better move.
puzzle-verdict-again = That is the same mistake as in the game.
puzzle-verdict-shown = The answer
puzzle-move-yours = Your answer
puzzle-move-played = Played
puzzle-move-better = Better
puzzle-move-computers = The computer’s
puzzle-gain = On average that is worth { $points } more in points.
puzzle-learnt = Learnt: this one will not return.
puzzle-returns = This one returns in { $count } { $count ->
    [one] day
   *[other] days
}.
puzzle-odds-made = Bid made
puzzle-odds-over = Too many tricks
puzzle-odds-under = Too few tricks
puzzle-odds-hisht = Hisht
puzzle-odds-partner = Partner’s bid made
puzzle-odds-rivals = Opponents’ bids made
puzzle-odds-fouls = Foul
puzzle-odds-fantasy = Fantasy

## Why one move beats another. $good and $bad are the moves; $this and $that are their figures.

contrast-made = { $good }: you make your bid in { $this }% of deals. { $bad }: in { $that }%, and in { $missed }% you { $way ->
    [over] take too many
   *[under] fall short
}.
contrast-made-shift = { $good }: you make your bid in { $this }% of deals. { $bad }: in { $that }%, since you { $way ->
    [over] take too many
   *[under] fall short
} more often.
contrast-hopeless = Either way your bid is all but lost, so what counts is the points left.
contrast-thrown = Neither card takes this trick, so { $way ->
    [over] get rid of { $good } before it takes one that you do not want
   *[under] keep { $bad } for a trick that you need
}.
contrast-made-alike = You make your bid about as often either way: { $this }% against { $that }%.
contrast-made-less = { $good }: you make your bid less often, { $this }% against { $that }%, but the risk pays.
contrast-lost = Your bid is lost already, so what counts is the points left.
contrast-premia = Your premia hangs on this bid too.
contrast-pays = When made, it scores { $this } rather than { $that }.
contrast-miss = A miss scores { $this } on average, rather than { $that }.
contrast-trick-worth = Each trick scores { $points } here.
contrast-tricks = { $good }: you take { $this } tricks on average. { $bad }: { $that }.
contrast-hisht = The risk of a hisht falls from { $that }% to { $this }%.
contrast-partner = Your partner’s bid is made in { $this }% of deals rather than { $that }%.
contrast-rivals = The opponents make { $this }% of their bids rather than { $that }%.
contrast-fouled = This way the hand stands. The other way it fouls: { $why }.
contrast-sure-foul = The other placement is a certain foul, whatever comes. This way the risk is { $this }%.
contrast-fouls-less = This way the hand fouls in about { $this }% of deals rather than { $that }%.
contrast-fouls-more = The better placement fouls more often, about { $this }% against { $that }%, but wins more when it stands.
contrast-fouls-alike = The risk of a foul is much the same, { $this }% against { $that }%, but this board wins more when it stands.
contrast-fantasy = You reach fantasy in about { $this }% of deals rather than { $that }%.
contrast-earns-fantasy = This way your next hand is a fantasy.
contrast-special = This way the hand is paid as a special one: { $special }.
contrast-royalties = The royalties are { $this } rather than { $that }.
contrast-row = { $row } row: { $this } rather than { $that }.
contrast-flush-draw = { $row } row: a flush is still open, with { $outs } { $suit } unseen.
contrast-outs = Unseen cards that improve a row: { $this } rather than { $that }.

## The app

page-puzzles = Puzzles
page-puzzles-about = Your own mistakes, to play again
page-puzzles-due = to solve
page-puzzles-waiting = will return
page-puzzles-learnt = learnt
page-puzzles-solve = Solve
page-puzzles-chart = Points lost a decision: lower is better
page-puzzles-game = Game
page-puzzles-you = you
page-puzzles-levels = The flat lines are the computer players, measured by the same judge.
page-puzzles-reviews = Reviewed games
page-puzzles-progress = Your progress
page-puzzle-find = Find a better move
page-puzzle-give-up = Show the answer
page-puzzle-why = Why
page-puzzle-next = Next puzzle
page-puzzle-done = Done
page-puzzle-due = Find a better move
page-puzzle-solved = Solved
page-puzzle-missed = Missed: it will return
page-decimal-mark = { decimal-mark }
