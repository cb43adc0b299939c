## A live sheet in the app: setting it up, its menu and Chinese poker. These texts take no variables.

page-go-back = Back
page-save = Save
page-points = { keeper-step-points }

page-setup-title = Keep the score
page-setup-which-game = What are you playing?
page-setup-about = For a game with real cards. Guests need no Telegram.
page-setup-already-open = You have a sheet open
page-setup-finish-first = Finish it before you start another.
page-setup-carry-on = { keeper-carry-on }
page-setup-tap-names = Tap the names clockwise, as you sit. The last one deals first.
page-setup-waiting = The game has not started yet.
page-setup-guest = A new name
page-setup-add = Add
page-setup-last-time = Same players as last time
page-setup-pairs = Partners sit opposite: 1 with 3, and 2 with 4.
page-setup-players = Players
page-setup-start = Start
page-setup-long-name = A name has at most 24 characters.
page-setup-namesake = That name is on the sheet already. Add a letter to tell them apart.

page-by-cards = Cards
page-won = Won
page-lost = Lost
page-points-ask = The points, then Won or Lost
page-points-first = Tap the points first.
page-points-follow = gets the rest
page-to-fantasy = goes to fantasy
page-points-tick = Tick ★ for whoever goes to fantasy.
page-the-rest = The rest
page-number-sign = #
page-write-down = Confirm
page-foul = Foul
page-card-used = That card is on another board
page-fantasy-deal = A fantasy has added a deal

page-running = Totals
page-chart = Chart
page-kind-dark = { picture-kind-dark }
page-kind-no_trump = { picture-kind-no_trump }
page-kind-gold = { picture-kind-gold }
page-kind-misere = { picture-kind-misere }
page-kind-forehead = { picture-kind-forehead }
page-step-bids = { keeper-step-bids }
page-step-taken = { keeper-step-taken }
page-correct = Correct a deal
page-correct-about = Tap a line to correct it.
page-correct-gone = This deal has been undone, and is being entered again.

page-fine-or-bonus = Fine or bonus
page-fine = { keeper-page-fine }
page-bonus = { keeper-page-bonus }
page-fine-note = What for
page-fine-limit = The points are a whole number from 1 to 10,000.
page-fine-remove = Take it off
page-pick-player = Tap a name first.
page-skip = Skip this deal
page-skip-about = It is struck from the schedule, and the deal passes on.
page-change-dealer = { keeper-page-dealer }
page-dealer-about = { keeper-whose-dealer }
page-reseat = Change the seating
page-reseat-about = Tap the names clockwise, as you sit now. Everyone keeps their score.
page-reseat-pairs = { keeper-order-pairs }
page-rename = Rename
page-new-name = The new name
page-leavers = { keeper-page-left }
page-leavers-about = Whoever has left for good comes last, whatever their points. Anyone who plays their cards goes on in the same column.
page-finish = Finish early
page-finish-about = The deals played so far decide the game.
page-finish-waits = The result comes once there is a connection.
page-play-on = Play on
page-to-rematch = To the rematch

page-rules-rescore = A change scores the whole sheet anew. Undo takes it back.
page-rules-other = Or type it
page-rules-keep = Keep these rules for next time
page-rules-name = Their name
page-rules-saved = The rules are saved.

page-log = { keeper-page-log }
page-log-empty = { keeper-log-empty }
page-log-earlier = Earlier

page-claim = That’s me
page-claim-about = Pick your own name, and the game counts in your stats.
page-claim-about-club = Pick your own name, and all its games in this group, past and future, count in your stats.
page-claim-own = you
page-claim-tied = linked
page-claim-untie = Unlink

page-share = Share
page-share-everyone = Others enter scores
page-share-everyone-about = Anyone in the group can write and correct.
page-share-own_bids = Players enter their own bids
page-share-own_bids-about = Each on their own phone, after That’s me.
page-share-guests = A link for guests
page-share-guests-about = It shows this sheet alone. Switch it off to withdraw it.
page-share-copy = Copy
page-share-copied = The link is copied.
page-share-send = Send
