## Getting started

bot-description = Raspisnoy poker, Georgian Joker and Chinese poker in your group chat, or alone against the computer. Playing with real cards? I will keep the score.
welcome =
    🃏 <b>Kozyr</b> deals raspisnoy poker, Joker and Chinese poker.

    <b>With friends:</b> add me to a group and send /play there. Everyone gets their cards in private, and the group sees the table.

    <b>Alone:</b> play the computer right here.

    <b>With real cards:</b> /score keeps the scoresheet for you.
hello-group = 🃏 Hello! /play{ $bot } opens a table for raspisnoy poker, Joker or Chinese poker, and /score{ $bot } keeps the score of a game with real cards. I need no admin rights.
help =
    /play{ $bot } – open a table
    /daily{ $bot } – the day's deals
    /table{ $bot } – back to your game
    /score{ $bot } – score real cards
    /club{ $bot } – evening, season
    /stats{ $bot } – your results
    /history{ $bot } – past games
    /settings{ $bot } – speed, language

    Pause, leave or stop a game under ☰, by your cards.
    Rules can be typed: <code>/joker quick</code>
help-import = 📂 Bring in old results
welcome-back = Welcome back!
open-the-app = 📱 Open the app
menu-button = 🃏 Play
not-understood = I did not get that. /learn teaches a game, /play starts one, /table shows your cards, and /help lists the rest.
add-to-group = ➕ Add me to a group
play-alone = 🤖 Play the computer
play-now = 🃏 Play
how-to-play = 📖 How to play
other-games = Other games
howto-here = <b>At this table, unlike the usual rules:</b>
choose-game = Which game shall we play?
choose-rules = Which game's rules?
own-data = 🔒 My data
own-games = <b>Your games</b>
own-games-more = And { $count } more.
own-game-your-turn = Your turn
own-game-away = The computer plays for you
own-game-lobby = Gathering
own-game-playing = Others to move
own-game-scoring = Keeping the score
own-game-paused = Paused
own-game-deal = deal { $deal } of { $deals }
own-game-hours = { $count } h left
own-game-minutes = { $count } min left
own-game-seconds = { $count } s left
own-game-in-group = It is in the group “{ $group }”. I have brought it to the bottom of that chat.
settings =
    <b>Settings</b>
    You are notified of a turn anyway when you have been away, and with a clock of 3 minutes or more.
    In a four-colour deck diamonds are blue and clubs are green.
    A forced card plays itself after a short pause, so nobody can tell that it was your only choice.
settings-group =
    <b>This group's language</b>
    Your own settings are under /settings in the private chat.
setting-speed = Speed of play
speed-auto = Auto
speed-slow = Slow
speed-normal = Normal
speed-brisk = Brisk
speed-about = Auto is brisk alone and normal in company. A shared table goes at its slowest player's speed.
setting-four_colour = Four-colour deck
setting-auto_play = Play forced cards for me
setting-text_only = Panel without pictures
setting-notify_turns = Notify me of every turn

## The command menu

command-play = Open a table
command-score = Keep the score of a game with real cards
command-table = Bring the table back into view
command-stats = Your stats and rating
command-history = Past games
command-rules = How to play
command-settings = Language and preferences
command-help = Help

## How to play

howto-raspisnoy-1 =
    <b>Raspisnoy poker: the idea</b>

    Everyone plays a card, and the best takes them all: that is a <b>trick</b>. Look at your cards and bid how many you will take. Then take <b>exactly</b> that many.

    { $schedule ->
        [none] The hands grow from one card ({ $ladder-words }), and any special deals come last.
       *[other] The deals go: { $schedule-words }.
    } The highest total wins.{ $hook ->
        [never] { "" }
       *[other] { "" }

            The dealer bids last and may not make the bids add up to the number of tricks, so somebody always misses.
    }{ $blind_bids ->
        [true] { "" }

            🙈 In plain and no-trump deals you may bid <b>blind</b>, before you look: your points count { $blind_multiplier-words }, losses too.
       *[other] { "" }
    }
howto-raspisnoy-2 =
    <b>Playing a trick</b>

    One suit of each deal is the <b>trump</b>, and beats the other three. Follow suit. If you cannot, you must trump. With neither, play anything. You never have to beat a card.

    The highest trump takes the trick, or else the highest card of the suit led. Its winner leads next.

    { $has_jokers ->
        [0] There is no joker.
       *[other] <b>The joker</b> ({ $count ->
        [0] the deck has two
       *[other] { $jokers }
    }) may be played at any time: <i>high</i> takes the trick, <i>low</i> gives it away. Led, it names a suit{ $demand_highest ->
        [true] ; led high, it makes everyone give their highest card of that suit
       *[other] { "" }
    }.
    }
howto-raspisnoy-3 =
    <b>Scoring</b>

    ✅ Bid made: { $made_trick-words } a trick. A pass made: { $made_pass-words }.
    🔺 Too many: { $overtrick-words } a trick.
    🔻 Too few: { $undertrick_cost-words } for each trick { $undertrick ->
        [whole_bid] bid
        [net] short, and { $made_trick-words } for each taken
       *[other] short
    }.{ $all_tricks ->
        [double] { "" }
            🏆 A bid of every trick counts twice, made or not.
        [double_gain] { "" }
            🏆 A bid of every trick counts twice if made.
       *[other] { "" }
    }{ $has_dark ->
        [1] { "" }

            <b>Dark</b>: bid before you see your cards. Points count { $dark_multiplier-words }.
       *[other] { "" }
    }{ $has_gold ->
        [1] { "" }

            <b>Gold</b>: no bids, { $gold_trick-words } a trick. No trick at all: { $empty_gold-words }.
       *[other] { "" }
    }{ $has_misere ->
        [1] { "" }

            <b>Misère</b>: no bids, { $misere_trick-words } a trick. No trick at all: { $clean_misere-words }.
       *[other] { "" }
    }{ $has_no_trump ->
        [1] { "" }

            <b>No-trump</b>: as it says. Points count { $no_trump_multiplier-words }.
       *[other] { "" }
    }{ $has_forehead ->
        [1] { "" }

            <b>Forehead</b>: one card, which all see but you. A bid of 1 wins or loses { $forehead_trick-words }.
       *[other] { "" }
    }

    The lobby's Rules button changes nearly all of this.
howto-joker-1 =
    <b>Joker: the idea</b>

    Everyone plays a card, and the best takes them all: that is a <b>trick</b>. Bid how many you will take, then take <b>exactly</b> that many.{ $hook ->
        [never] { "" }
       *[other] { " " }The dealer bids last and may not make the bids add up to the number of tricks.
    }

    { $mode ->
        [nines] The game goes in <i>pulkas</i> of four deals of nine cards: { $pulkas } in all.
        [quick] The game is one <i>pulka</i>: four deals of nine cards.
        [sixes] The game has four <i>pulkas</i>: hands of 1 to 6 cards, sixes, 6 down to 1, then no-trump, dark, misère (−50 a trick) and gold (+50).
       *[other] A classic game has four <i>pulkas</i>: hands of 1 to 8 cards, four nines, 8 down to 1, and four nines again.
    }{ $names_trump ->
        [1] { "" }

            In a deal of nine, the dealer's left names the trump after seeing three cards.
       *[other] { "" }
    }{ $teams ->
        [true] { "" }

            <b>Pairs.</b> Your partner sits opposite. Each bids and scores alone and the two scores add up, so help your partner make their bid.
       *[other] { "" }
    }
howto-joker-2 =
    <b>Playing a trick</b>

    One suit of each deal is the <b>trump</b>, and beats the other three. Follow suit. If you cannot, you must trump. With neither, play anything.

    <b>A joker</b> ({ $jokers }) may be played at any time: <i>high</i> takes the trick, <i>low</i> gives it away. Of two high jokers, the later wins.

    Led high, a joker names a suit and everyone must { $demand_highest ->
        [true] give their highest card of it
       *[other] follow it
    }{ $led_joker ->
        [trump_beats] ; a player without the suit beats it with a trump
       *[other] { "" }
    }. Led low, it wins only if nobody follows or trumps.{ $face_value ->
        [true] { "" }

            A joker may also go as the plain card, unless you have already shown out of its suit.
       *[other] { "" }
    }
howto-joker-3 =
    <b>Scoring</b>

    ✅ Bid made: 50 a trick plus 50, so a pass is 50.
    🏆 Bid and took every trick: 100 a trick.
    ❌ Missed: 10 a trick.
    💥 <i>Hisht</i>, a bid with no trick taken: { $hisht ->
        [three_strikes] 0, but every third costs your best deal of the pulka
       *[other] { $hisht-words }
    }.{ $hisht_nines ->
        [none] { "" }
       *[other] { " " }In nines: { $hisht_nines-words }.
    }

    { $premia ->
        [off] There is no premia.
       *[other] <b>The premia</b>
            Make every bid of a pulka and your best deal of it counts twice.{ $premia ->
        [strike_others] { " " }If no opponent did too, each opponent's best deal is struck out.
        [strike_always] { " " }Each opponent who did not has their best deal struck out.
       *[other] { "" }
    }{ $premia_last_deal ->
        [false] { " " }The pulka's last deal is never the one.
       *[other] { "" }
    }
    }
howto-chinese-1 =
    <b>Chinese poker: the idea</b>

    Lay 13 cards into three poker hands: <b>top</b> (3 cards), <b>middle</b> (5) and <b>bottom</b> (5). A card once placed never moves.

    The bottom must be at least as strong as the middle, and the middle as the top. Otherwise the board is a <b>foul</b> and loses every row.

    From low to high: high card, pair, two pair, trips, straight, flush, full house, quads, straight flush.
howto-chinese-2 =
    <b>Scoring</b>

    You settle with each opponent: a point for each row, { $scoop_bonus ->
        [3] 3 more for winning all three (a <i>scoop</i>). A foul pays 6
       *[other] and 1 more for winning more rows. A foul pays 4
    }.{ $stack ->
        [none] { "" }
       *[other] { " " }You start with { $stack-words } and cannot lose more; the game ends when someone has none.
    }

    { $royalties ->
        [false] There are no royalties.
       *[other] <b>Royalties</b> come on top, unless the board is a foul.
            <pre>               bottom middle
            Trips             –      { $middle_trips }
            Straight          2      4
            Flush             4      8
            Full house        6     12
            Quads            10     20
            Straight flush   15     30
            Royal flush      25     50</pre>
            Top: 66 is 1, up to 9 for AA; 222 is 10, up to 22 for AAA.{ $variant ->
        [closed] { " " }The closed game has its own: see the last page.
        [pineapple27] { " " }The middle in 2-7 has its own: see the last page.
       *[other] { "" }
    }
    }
howto-chinese-3 =
    <b>Fantasy</b>

    { $has_fantasy ->
        [0] There is none at this table.
       *[other] { $fantasy ->
        [KK] Kings
        [AA] Aces
       *[other] Queens
    } or better on top of a legal board earn an extra deal in which you get all your cards at once and set them face down.{ $fantasy ->
        [progressive] { " " }Queens, kings, aces and trips get 14, 15, 16 and 17 cards.
       *[other] { "" }
    } Trips on top, { $fantasy_stay ->
        [middle_too] a full house in the middle (7-5-4-3-2 in 2-7), or
       *[other] or
    } quads or better in the bottom, keep you there{ $fantasy_cap ->
        [none] { "" }
       *[other] , for { $fantasy_cap } in a row at most
    }.{ $fantasy_repeat ->
        [same] { " " }A repeat has as many cards.
       *[other] { "" }
    }
    }

    <b>Variants</b>
    Pineapple: 5 cards, then four times 3, of which you discard one.
    Classic: 5 cards, then one at a time.
    Turbo: 5, 4 and 4.
howto-chinese-4 =
    <b>Pineapple 2-7</b>
    The middle must be ten-high or lower with no pair, straight or flush, and the lower hand wins. Its royalties: nine-high 1, eight 2, seven 4, and 7-5-4-3-2 8. Fantasy takes kings on top or 7-5-4-3-2.

    <b>Closed</b>
    Everyone sets 13 cards face down at once. Royalties: top trips 3; middle full house 2, quads 8, straight flush 10; bottom quads 4, straight flush 5. Three flushes, three straights or six pairs take 3 from each opponent instead, and a card of every rank takes 13.

error-being-forgotten = I am still erasing your data, so I did not take this. Try again in a minute.
