## Moves that the rules refuse

error-not-your-turn = It is not your turn.
error-not-dealt = The cards have not been dealt yet.
error-not-time-to-deal = It is not time to deal.
error-name-trump-first = Name the trump first.
error-bid-range = A bid is a number from 0 to { $cards }.
error-hook = The dealer may not bid { $bid }: the bids would add up to { $cards }, the number of tricks.
error-after-pass-max = Right after a pass you must bid the whole hand: { $cards }.
error-pass-limit = You may not pass three deals in a row.
error-not-in-hand = { $card } is not in the hand.
error-must-follow = You must follow { $suit ->
    [S] spades
    [H] hearts
    [D] diamonds
   *[C] clubs
}.
error-must-trump = You cannot follow suit, so you must trump with { $suit ->
    [S] a spade
    [H] a heart
    [D] a diamond
   *[C] a club
}.
error-must-give-highest = The joker demands your highest { $suit ->
    [S] spade
    [H] heart
    [D] diamond
   *[C] club
}.
error-not-a-joker = { $card } is not a joker.
error-joker-as-card = These rules do not let the joker be declared as that card.
error-joker-needs-call = A joker must be played high or low.
error-joker-needs-suit = A led joker must name a suit.
error-joker-names-no-suit = Only a led joker names a suit.
error-no-face-value = { $card } cannot be played at face value now: call it high or low.

## Cards, options and records that cannot be read

error-not-a-card = “{ $text }” is not a card.
error-not-a-suit = “{ $text }” is not a suit: use S, H, D or C.
error-not-a-play = “{ $text }” is not a play. Write it as QH, 7S:low, 7S:high:H or 7S:as:QD.
error-not-in-deck = { $card } is not in this deck.
error-card-twice = { $card } appears twice.
error-bad-option = “{ $text }” is not a value of { $option }. It takes: { $allowed }.
error-unknown-option = There is no option “{ $option }”. The options are: { $allowed }.
error-option-near = I do not know “{ $text }”. Did you mean “{ $near }”?
error-sign-needed = Does it cost { $text } or pay { $text }? Write −{ $text } or +{ $text }.
error-option-far = There is no option “{ $text }”. The Rules button has them all.
error-option-twice = The line sets “{ $option }” in two ways. Keep one.
error-option-needs-value = “{ $option }” needs a value after it. { $about }
error-option-idle = “{ $option }” does nothing under these rules, so nothing was changed. { $about }
error-value-near = “{ $text }” does not fit here. Did you mean “{ $near }”?
error-bad-number = “{ $text }” does not fit { $option }: it takes { $whole ->
    [0] a number
   *[other] a whole number
} from { $least } to { $most }.
error-presets-clash = Choose one of these: { $presets }.
error-unknown-game = There is no game “{ $text }”. The games are: { $allowed }.
error-player-count = These rules take { $least ->
    [4] four
   *[other] { $least } to { $most }
} players, not { $count }.
error-unfinished-deal = This deal is unfinished, and only the last one may be.
error-hand-size = A hand here has 1 to { $most } cards, not { $cards }.
error-wrong-hand-size = { $seat } holds { $count } cards in a deal of { $cards }.
error-no-such-seat = “{ $field }” must be a seat from 0 to { $most }.
error-one-per-player = “{ $field }” needs one entry for each of the { $players } players and has { $count }.
error-no-bids-here = Nobody bids in this kind of deal.
error-no-trump-here = This deal has no trump.
error-no-blind-bids = These rules have no blind bids. Switch them on in the house rules.
error-no-blind-here = Blind bids are for plain and no-trump deals only.
error-nothing-face-down = Your cards are face up already.
error-over-the-stack = { $seat } cannot lose more than the { $stack } left in the stack.
error-schedule-empty = A schedule needs at least one deal, as in 1-8, 9x4, dark:9x4, gold.
error-schedule-item = “{ $text }” is no part of a schedule. Write sizes, runs, repeats and kinds with commas between: 1-8, 9x4, dark:9x4, gold.
error-schedule-count-first = How many goes after the kind of deal: dark x4. If that number is a deal of its own, put a comma after it.
error-schedule-kind = “{ $text }” is not a kind of deal. There are dark, no_trump, gold, misere and forehead.
error-schedule-cards = A deal in a schedule has 1 to { $most } cards, not { $count }.
error-schedule-too-long = A schedule may have { $most } deals at most.
error-turned-differs = The turned card, { $card }, does not show that trump.
error-tricks-range = Tricks taken are a number from 0 to { $cards }.
error-tricks-sum = The tricks add up to { $total }; this deal has { $cards }.
error-bid-skipped = { $seat } has not bid yet.
error-deal-is-over = The deal is already over.
error-bad-adjustment = An adjustment names a seat or a deal that the record does not have.
error-missing-field = “{ $field }” is missing.
error-bad-field = “{ $field }” is wrong: { $why }.
error-not-an-object = A JSON object, in curly braces, is expected here.
error-not-json = This is not JSON: { $why }, at line { $line }, column { $column }.
error-record-format = The record is in format { $found }; this version of Kozyr reads format { $known }.
error-record-too-big = A record may be { $megabytes } MB at most.
error-record-too-deep = A record may nest { $most } levels deep at most.
error-number-too-big = The record holds a number that is too big: the limit is { $most }.
error-cannot-open = Cannot open { $file }: { $why }.
error-sheet-too-long = A picture holds { $most } pages at most, and this sheet takes { $pages }. Leave out --png, or split the record.
error-not-a-number = The record holds { $text } where a number should be.
error-record-unreadable = This is not JSON: the file is empty, or is not in UTF-8, UTF-16 or Windows-1251.
error-picture-over-record = { $file } is a record, and the picture would overwrite it. Name another file.
