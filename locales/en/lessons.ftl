## Choosing a lesson

learn = 🎓 Learn in five minutes
learn-choose = 🎓 <b>Which game shall I teach you?</b> Three set deals with no clock, then a short real game. None of it counts in your stats.
learn-in-private = 🎓 I teach in the private chat, where only you see your cards.
learn-try-this = That is allowed, but in this lesson let us try: { $move }
learn-laid-out = This lesson goes another way, so I have laid it out for you: { $move }. Now confirm it.
learn-real-game = ▶️ A short real game
learn-under-way = 🎓 You have a practice game under way: { $game }. Give it up and start another?
learn-go-on = Play on
learn-give-up = Give it up and start
learn-after-deal = <b>After deal { $number }.</b>
learn-over = That is the whole game. To play with friends, add me to a group, or tap Invite friends in the lobby.
learn-play = 🃏 Open a table
command-learn = Learn a game in five minutes
keeper-typed-how-to-play = how to play, how do i play, how do you play, rules, teach me, learn, help

## Raspisnoy poker and Joker

learn-trick-1 = Everyone plays a card, and the highest takes them all: that is a <b>trick</b>. First you <b>bid</b> how many you will take. You hold an ace, so bid <b>1</b>.
learn-trick-1-done = You have promised one trick.
learn-trick-2 = Now <b>lead</b>: play the first card. Tap the ace.
learn-trick-2-done = The ace takes it, just as you bid: { $game ->
    [joker] +100. A bid with no trick taken is a <b>hisht</b>, −200.
   *[other] +10. A trick short costs 10.
}
learn-trump-1 = Diamonds are <b>trumps</b> now: the smallest beats any other suit. You have one, so bid <b>1</b>. As the dealer you could not pass: the bids may not add up to the tricks.
learn-trump-1-done = Three tricks are bid and there are two, so somebody will miss.
learn-trump-2 = You must <b>follow suit</b>. With no club, you must trump: play the 6♦️.
learn-trump-2-done = Your six has beaten an ace.
learn-trump-3 = Whoever takes a trick leads. Play your last card.
learn-trump-3-done = You lose the last trick, and rightly: the aim is <b>exactly</b> your bid, no more.
learn-joker-high-1 = The 7♤ is the <b>joker</b> 🃏, which can take any trick. With an ace beside it, bid <b>2</b>.
learn-joker-high-1-done = Two tricks to take, and one to lose.
learn-joker-high-2 = Follow suit with the ace.
learn-joker-high-2-done = That is one.
learn-joker-high-3 = Lose a trick while it is safe: lead the 8♦️.
learn-joker-high-3-done = The joker is kept for the last.
learn-joker-high-4 = A joker may go on any card. Tap it and call it <b>high</b>, to take the trick.
learn-joker-high-4-done = Two bid and two taken: +20.
learn-raspisnoy-next = Now on your own: five deals. In the <b>gold</b> one every trick earns, and in the <b>misère</b> every trick costs. ☰ has a hint.
learn-joker-low-1 = The black sixes are <b>jokers</b> 🃏. Called high, one takes the trick; called low, it loses it. Bid <b>1</b> on the ace, and keep the joker to be safe.
learn-joker-low-1-done = One trick to take, and two to lose.
learn-joker-low-2 = Follow suit with the ace.
learn-joker-low-2-done = That is your bid, so take no more.
learn-joker-low-3 = Lead the 7♦️ to lose the lead.
learn-joker-low-3-done = One more to lose.
learn-joker-low-4 = Tap the joker and call it <b>low</b>.
learn-joker-low-4-done = Exactly one: 50 for the trick and 50 for making the bid.
learn-joker-next = Those were the first deals of a classic game. Now on your own: three deals of nine, where the first bidder names the trump from three cards. Make every bid, and your best deal counts twice: the <b>premia</b>. ☰ has a hint.

## Chinese poker

learn-chinese-intro =
    You lay 13 cards out in three <b>rows</b>: 3 on top, 5 in the middle and 5 at the bottom. Each row is a poker hand. The bottom must be at least as strong as the middle, and the middle as the top.

    <b>Hands, from the weakest up:</b>
    1. High card
    2. Pair
    3. Two pair
    4. Trips: three of a rank
    5. Straight: five in a run
    6. Flush: five of a suit
    7. Full house: trips and a pair
    8. Quads: four of a rank
    9. Straight flush: a run in one suit
learn-rows-1 = Three <b>rows</b>, the strongest at the bottom (more above). <b>Kings to the bottom, 9 and 8 to the middle, 3 on top.</b>
learn-rows-1-done = A card once placed never moves.
learn-rows-2 = Now you place two cards of three. <b>King to the bottom, nine to the middle.</b>
learn-rows-2-done = Trips below, which beat a pair.
learn-rows-3 = Put <b>both fives at the bottom</b>.
learn-rows-3-done = A full house! It earns 6 in <b>royalties</b>.
learn-rows-4 = A top that ends up beating the middle is a <b>foul</b>, and loses all. <b>Jacks to the middle.</b>
learn-rows-4-done = Two pair, safely under the full house.
learn-rows-5 = Finish with <b>ace and seven on top</b>.
learn-rows-5-done = Your top meets your rival's top, and so on down: the stronger row takes a point. Winning all three is a <b>scoop</b>, for 3 more. Royalties come on top of that.
learn-queens-1 = Queens on top earn <b>fantasy</b>, unless you foul. <b>Queens on top, aces in the middle, nine at the bottom.</b>
learn-queens-1-done = Now the bottom must beat a pair of aces.
learn-queens-2 = Go for a flush: <b>both hearts to the bottom</b>.
learn-queens-2-done = Three hearts of five.
learn-queens-3 = <b>Jack to the bottom, five to the middle.</b>
learn-queens-3-done = One heart to go.
learn-queens-4 = There it is: <b>two of hearts to the bottom, eight to the middle</b>.
learn-queens-4-done = The board is safe.
learn-queens-5 = <b>Three on top, four to the middle.</b>
learn-queens-5-done = 7 in royalties for the queens, 4 for the flush, and <b>fantasy</b>: in the next deal all your cards come at once.
learn-fantasy-1 = Set 13 cards as you like, or tap ✨, then confirm.
learn-fantasy-1-done = Your board stays face down until the showdown.
learn-chinese-next = Now on your own: two deals. I warn you before a placement that is sure to foul, and ☰ has a hint.
