## Getting started

bot-description = Raspisnoy poker, Georgian Joker and Chinese poker in your group chat, or alone against the computer. Playing with real cards? I will keep the score.
welcome =
    🃏 <b>Kozyr</b> deals raspisnoy poker, Joker and Chinese poker.

    <b>With friends:</b> add me to a group and send /play there. Everyone gets their cards in private, and the group sees the table.

    <b>Alone:</b> play the computer right here.

    <b>With real cards:</b> /score keeps the scoresheet for you.
hello-group = 🃏 Hello! /play{ $bot } opens a table for raspisnoy poker, Joker or Chinese poker, and /score{ $bot } keeps the score of a game with real cards. I need no admin rights.
help =
    <b>Playing</b>
    /play{ $bot } – open a table
    /raspisnoy{ $bot }, /joker{ $bot }, /chinese{ $bot } – the same, with no questions
    Short games: <code>/raspisnoy quick</code>, <code>/joker quick</code>, <code>/chinese turbo</code>
    /table{ $bot } – bring the table back into view
    /pause{ $bot }, /resume{ $bot }, /leave{ $bot }, /stop{ $bot }
    /rules{ $bot } – how to play

    <b>With real cards</b>
    /score{ $bot } – keep the scoresheet
    /undo{ $bot } – take an entry back

    <b>Afterwards</b>
    /stats{ $bot }, /top{ $bot }, /history{ $bot }, /export{ $bot }

    /settings{ $bot }, /privacy{ $bot }, /forget{ $bot }
not-understood = I did not get that. /play starts a game, /table shows your cards, and /help lists the rest.
add-to-group = ➕ Add me to a group
play-alone = 🤖 Play the computer
play-now = 🃏 Play
how-to-play = 📖 How to play
other-games = Other games
howto-here = <b>At this table, unlike the usual rules:</b>
choose-game = Which game shall we play?
choose-rules = Which game's rules?
settings =
    <b>Settings</b>
    You are notified of a turn anyway when you have been away, and with a clock of 3 minutes or more.
    In a four-colour deck diamonds are blue and clubs are green.
    A forced card plays itself after a short pause, so nobody can tell that it was your only choice.
settings-group =
    <b>This group's language</b>
    Your own settings are under /settings in the private chat.
setting-four_colour = Four-colour deck
setting-auto_play = Play forced cards for me
setting-text_only = Panel without pictures
setting-notify_turns = Notify me of every turn

## The command menu

command-play = Open a table
command-score = Keep the score of a game with real cards
command-undo = Take back the last entry on the sheet
command-table = Bring the table back into view
command-stats = Your stats and rating
command-top = This group's leaderboard
command-history = Past games
command-rules = How to play
command-pause = Pause the game
command-resume = Resume the game, or come back to it
command-leave = Leave the table
command-stop = End the game
command-export = The latest game as files
command-settings = Language and preferences
command-privacy = What is stored about you
command-forget = Erase your data
command-help = All commands

## How to play

howto-raspisnoy-1 =
    <b>Raspisnoy poker: the idea</b>

    Look at your cards and bid how many tricks you will take. Then take <b>exactly</b> that many.

    Hands grow from one card to the whole deck and shrink again; special deals come last. The highest total wins.

    The dealer bids last and may not make the bids add up to the number of tricks, so somebody always misses.
howto-raspisnoy-2 =
    <b>Playing a trick</b>

    Follow suit. If you cannot, you must trump. With neither, play anything. You never have to beat a card.

    The highest trump takes the trick, or else the highest card of the suit led. Its winner leads next.

    <b>The joker</b> ({ $count ->
        [0] the deck has two
       *[other] { $jokers }
    }) may be played at any time: <i>high</i> takes the trick, <i>low</i> gives it away. Led, it names a suit; led high, it makes everyone give their highest card of that suit.
howto-raspisnoy-3 =
    <b>Scoring</b>

    ✅ Bid made: 10 a trick. A pass made: 5.
    🔺 Too many: only 1 a trick.
    🔻 Too few: −10 for each trick short.

    <b>Special deals</b>
    Dark: bid before you see your cards.
    Gold: no bids, +20 a trick.
    Misère: no bids, −10 a trick.
    No-trump: as it says.
    Forehead (optional): one card, which all see but you. A bid of 1 wins or loses 50.

    The lobby's Rules button changes nearly all of this.
howto-joker-1 =
    <b>Joker: the idea</b>

    Bid how many tricks you will take, then take <b>exactly</b> that many. The dealer bids last and may not make the bids add up to the number of tricks.

    A classic game has four <i>pulkas</i>: hands of 1 to 8 cards, four nines, 8 down to 1, and four nines again.

    In a deal of nine, the dealer's left names the trump after seeing three cards.
howto-joker-2 =
    <b>Playing a trick</b>

    Follow suit. If you cannot, you must trump. With neither, play anything.

    <b>A joker</b> ({ $jokers }) may be played at any time: <i>high</i> takes the trick, <i>low</i> gives it away. Of two high jokers, the later wins.

    Led high, a joker names a suit and everyone must give their highest card of it; a player without the suit beats it with a trump. Led low, it wins only if nobody follows or trumps.

    A joker may also go as the plain card, unless you have already shown out of its suit.
howto-joker-3 =
    <b>Scoring</b>

    ✅ Bid made: 50 a trick plus 50, so a pass is 50.
    🏆 Bid and took every trick: 100 a trick.
    ❌ Missed: 10 a trick.
    💥 <i>Hisht</i>, a bid with no trick taken: −200.

    <b>The premia</b>
    Make every bid of a pulka and your best deal of it counts twice. If you alone did, everyone else's best deal is struck out.
howto-chinese-1 =
    <b>Chinese poker: the idea</b>

    Lay 13 cards into three poker hands: <b>top</b> (3 cards), <b>middle</b> (5) and <b>bottom</b> (5). A card once placed never moves.

    The bottom must be at least as strong as the middle, and the middle as the top. Otherwise the board is a <b>foul</b> and loses every row.

    From low to high: high card, pair, two pair, trips, straight, flush, full house, quads, straight flush.
howto-chinese-2 =
    <b>Scoring</b>

    You settle with each opponent: a point for each row, 3 more for winning all three (a <i>scoop</i>), and the difference in royalties. A foul pays 6 and earns no royalties.

    <b>Royalties</b>
    <pre>               bottom middle
    Trips             –      2
    Straight          2      4
    Flush             4      8
    Full house        6     12
    Quads            10     20
    Straight flush   15     30
    Royal flush      25     50</pre>
    Top: 66 is 1, up to 9 for AA; 222 is 10, up to 22 for AAA.
howto-chinese-3 =
    <b>Fantasy</b>

    Queens or better on top of a legal board earn an extra deal in which you get all your cards at once and set them face down. Trips on top, or quads or better in the bottom, keep you there, usually for two in a row at most.

    <b>Variants</b>
    Pineapple: 5 cards, then four times 3, of which you discard one.
    Classic: 5 cards, then one at a time.
    Turbo: 5, 4 and 4.
howto-chinese-4 =
    <b>Pineapple 2-7</b>
    The middle must be ten-high or lower with no pair, straight or flush, and the lower hand wins. Its royalties: nine-high 1, eight 2, seven 4, and 7-5-4-3-2 8. Fantasy takes kings on top or 7-5-4-3-2.

    <b>Closed</b>
    Everyone sets 13 cards face down at once. Royalties: top trips 3; middle full house 2, quads 8, straight flush 10; bottom quads 4, straight flush 5. Three flushes, three straights or six pairs take 3 from each opponent instead, and a card of every rank takes 13.
