## The sheet of a game with real cards: getting started

keeper-choose-game =
    📝 <b>What are you playing?</b> I will keep the score.

    Or say it in one line: <code>/score{ $bot } raspisnoy Anna, Boris, Vera</code>
keeper-ask-names = Type the names with commas between them, clockwise as you sit. The last one deals first. Guests need no Telegram.
keeper-offer = 📝 Keep score for real cards
keeper-ask-pairs = Type the pairs: <code>Anna+Vera, Boris+Gleb</code>. Or the four names clockwise, partners opposite. The last one deals first.
keeper-as-a-reply = Type it as a <b>reply</b> to this message.
keeper-last-time = Last time: { $names }
keeper-key-same = 👥 Same players as last time
keeper-key-join = ✋ Join
keeper-key-unseat = ✕ Remove the last
keeper-key-start = ▶️ Start
keeper-doubtful-name = ⚠️ “{ $text }” may not be just a name: it has a number, a word of the rules or a word too many. Nobody has been seated yet.
keeper-ask-doubt = <b>Are these the players?</b> If not, type the names again{ $reply ->
    [0] { "" }
   *[other] { " " }<b>in reply</b> to this message
}, with commas between.
keeper-key-names = ✅ Yes, these are names

## A deal

keeper-dealer = { $name } deals
keeper-step-bids = Bids
keeper-step-taken = Tricks
keeper-step-points = Points
keeper-step-boards = Boards
keeper-step-fantasy = Fantasy
keeper-step-blind = Blind
keeper-mark-fantasy = ✨
keeper-mark-blind = 🙈
keeper-ask-bids = What does { $name } bid?
keeper-ask-taken = How many tricks did { $name } take?
keeper-ask-points = How many points for { $name } this deal?
keeper-ask-boards = 👉 <b>Type { $name }'s board</b>, top row first, with slashes between the rows. Or type <code>foul</code>.
keeper-or-type = Or type everyone's in this order, like <code>{ $example }</code>
keeper-or-reply = Or reply with everyone's in this order, like <code>{ $example }</code>
keeper-or-boards = Or the boards, for me to score: <code>{ example-cards-board }</code>, or <code>foul</code>
keeper-tick-fantasy = ✨ Before the points, tick whoever goes to fantasy.
keeper-tick-blind = 🙈 For a blind bid, tick the name or type <code>2*</code>
keeper-warning =
    ⚠️ <b>{ $why }</b>
    Not written yet: { $figures }. Enter another bid, or let this one stand if the table played it so.
keeper-warned = That bid is against the rules. Tap again to record it anyway.
keeper-key-insist = Record it anyway
keeper-key-made = ✅ Made it
keeper-bid-sum = Bid in all: { $total } of { $cards }
keeper-key-play_on = ▶️ Play on
keeper-key-undo = ↩ Undo
keeper-key-type = ⌨️ Type
keeper-edits-may-be-lost = A slip? Tap Undo: in a group, Telegram may not tell me of an edit.
keeper-prompt = ⌨️ { $name }, type it as a reply to this message.
keeper-prompt-hint = A line for the sheet
keeper-may-lag = ⏳ This message may lag behind quick taps. Keep tapping: each pop-up says who is next.
keeper-to-private = 📲 Keypad in private
keeper-keypad-sent = 📲 It is quicker in private: I sent you the keypad.

## The menu

keeper-page-menu = ⋯ More
keeper-page-deals = ✏️ Correct a deal
keeper-page-fine = Fine
keeper-page-bonus = Bonus
keeper-page-dealer = Change the dealer
keeper-page-rename = Rename
keeper-page-order = 🔄 Change the seating
keeper-page-left = Left the game
keeper-page-rules = ⚙️ Rules
keeper-page-log = Who wrote what
keeper-page-finish = 🏁 Finish early
keeper-page-sharing = 👀 Show it to others
keeper-key-skip = Skip this deal
keeper-key-share = 🔓 Let others enter scores
keeper-key-unshare = 🔒 Only I enter scores
keeper-kept-by = { $name } keeps the score.
keeper-kept-by-admins = The group's admins keep the score.
keeper-shared = Anyone in this chat can enter scores.
keeper-waits = Out of time? The sheet will wait for you, even until next week.
keeper-which-deal = Which deal needs correcting?
keeper-fixing = ✏️ <b>Correction.</b> It now reads:
keeper-anew = New: { $figures }
keeper-whose-fine = Who is fined?
keeper-whose-bonus = Who gets the bonus?
keeper-whose-rename = Whose name changes?
keeper-whose-dealer = Who deals this one? The deal passes on from them.
keeper-who-left = <b>Who has left for good?</b> They come last, whatever their points. Whoever plays their cards goes on in the same column. A second tap takes the mark off.
keeper-ask-fine = <b>How big a fine for { $name }?</b> Tap, or type the points and why: <code>30 misdeal</code>
keeper-ask-bonus = <b>How big a bonus for { $name }?</b> Tap, or type the points and why: <code>30 nice play</code>
keeper-ask-rename = Type a new name for <b>{ $name }</b>.
keeper-ask-order = <b>How do you sit now?</b> Tap the names clockwise, or type them{ $reply ->
    [0] { "" }
   *[other] { " " }in reply
}. Everyone keeps their score.
keeper-order-pairs = Those who sit opposite are a pair, for the whole sheet.
keeper-wrong-card = wrong card
keeper-ask-finish = <b>Finish the game?</b> The deals played so far decide it.
keeper-ask-new = <b>A sheet is open here already.</b> If you start a new one, this one is totalled and stays in the history.
keeper-key-finish = 🏁 Yes, finish
keeper-key-new = 🏁 Finish it and start a new one
keeper-key-both = ➕ Keep both
keeper-carry-on = Carry on with this sheet

## The app, and guests

keeper-open-app = 📱 Open in the app
keeper-app-invitation = 📝 The sheet opens with this button.
keeper-no-guests = 👀 <b>A guests' link</b> lets anyone who has it watch this sheet, and nothing else. There is none now.
keeper-guests-link = 👀 <b>Anyone with this link can watch the sheet</b>, until you withdraw it: { $link }
keeper-key-invite = 🔗 Make a guests' link
keeper-key-withdraw = 🚫 Withdraw the link
keeper-key-own_bids = Players enter their own bids
keeper-own-bids = Players enter their own bids in the app, once they have said which name is theirs.
keeper-look-again = 🔄 Refresh

## Who wrote what

keeper-log = <b>Who wrote what</b>, newest first
keeper-log-empty = No entries yet.
keeper-somebody = somebody
keeper-wrote = deal { $deal }: { $figures }
keeper-corrected = ✏️ Deal { $deal } corrected: { $figures }
keeper-fined = ➖ { $name }: a fine of { $points }
keeper-rewarded = ➕ { $name }: a bonus of { $points }
keeper-skipped = ⏭ A deal was skipped
keeper-dealt = { $name } deals instead
keeper-renamed = Player { $column } is now { $name }
keeper-reordered = 🔄 The seating has changed
keeper-finished-early = 🏁 The game was finished early
keeper-undid = ↩ Undone: <s>{ $entry }</s>
keeper-totals-changed = Totals before and after:

## Names and accounts

keeper-this-is-me = 🙋 That's me
keeper-who-is-who =
    <b>Tap your own name</b>, and the game counts in your stats. Tap again to unlink it.

    A link for those who are not in this chat: { $link }
keeper-who-is-who-in-club =
    <b>Tap your own name</b>, and all its games in this group, past and future, count in your stats. Tap again to unlink it.

    A link for those who are not in this chat: { $link }
keeper-tied-in-club = You are { $name }. All the games under that name here count in your stats.
keeper-tied = You are { $name }. The game counts in your stats.
keeper-untied = { $name } is no longer linked to anyone.
keeper-damaged = Sorry: this chat's sheet is damaged and cannot be continued. The deals played are in the history, and you can start a new one.

## Who owes whom

debts-without-fines = Fines and bonuses count in the totals but not here, since they are owed to nobody.
debts-without-pairs = Deals without everyone's boards do not say who paid whom, so the pair stakes are only approximate for them: the biggest loser pays the biggest winner.

## Words that people may type: lower case, with е for ё

keeper-typed-pass = pass, passes, passed
keeper-typed-everyone = all, everyone, everybody
keeper-typed-others = others, rest
keeper-typed-filler = the, each, and
keeper-typed-and = and
keeper-typed-against = vs, against, versus
keeper-typed-blind = blind, b, t
keeper-typed-bids = bids, bid
keeper-typed-taken = tricks, taken, took
keeper-typed-points = points, score
# After a number, as in 5k.
keeper-typed-thousand = k
# Added to a name: Anna's.
keeper-typed-endings = 's
keeper-typed-foul = foul, fouled, fouls
# After a preset.
keeper-typed-game = game, mode
# Before a name.
keeper-typed-title = uncle, aunt, auntie, granny, grandma, grandpa, mum, mom, dad, mr, mrs, ms, dr, van, von, de, big, little
# Before the list of names.
keeper-typed-players = players
# Said beside the names, and never one of them.
keeper-typed-no-name = for, not, money, dealer, deals, first, bucks, dollars
date-typed-months = january, february, march, april, may, june, july, august, september, october, november, december, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec
date-typed-days = today, tonight, yesterday

## Refusals

error-keeper-which-game = Name the game first ({ $allowed }), then the players: /score raspisnoy Anna, Boris, Vera
error-keeper-exists = Another sheet is open here. Finish it first.
error-keeper-which-sheet = Not written: several sheets are open here. Send the line again as a reply to yours.
error-keeper-many-here = There are { $most } open sheets here already. Finish one first.
error-keeper-no-sheet = No sheet is open here. Start one: { $command }
error-keeper-closed = This sheet is closed. To change a deal, tap More, then Correct a deal.
error-keeper-not-you = { $name } keeps the score, and can let others enter it under More.
error-keeper-admins-only = The group's admins keep the score, and can let others enter it under More.
error-keeper-only = That is up to whoever keeps the score.
error-keeper-moved-on = Not recorded: the sheet has moved on. Look at it and tap again.
error-keeper-too-soon = Not recorded: two taps came at once, and the second does not count.
error-keeper-catching-up = Not recorded: these buttons are out of date. The new ones come as soon as Telegram lets me send them.
error-keeper-not-made = Not recorded: “Made it” does not fit here. Tap a number.
error-keeper-overtaken = Somebody was quicker, so your line was not recorded. Check what stands and what is asked now.
error-keeper-busy = Not recorded: another player is changing the sheet. Wait for them, or tap Back.
error-keeper-count = I need a number for each of { $players } players, and this line has { $count }.
error-keeper-unclear = I cannot read “{ $text }”. Type the numbers in order, or with names: Anna 2 Boris 0.
error-keeper-ambiguous = Is that “{ $one }” or “{ $other }”? Type it with spaces.
error-keeper-one-or-all = Is that { $one } for one player, or “{ $other }”? Add the name, or a space.
error-keeper-dash-or-minus = { $seat }: is that +{ $points } or −{ $points }? Put the sign right next to the number.
error-keeper-word-or-name = “{ $text }” may be the start of a name here. Type the name in full, or the numbers in order.
error-keeper-word-twice = “{ $text }” says again what the line has said already. Say it once.
error-keeper-preset-or-name = Is “{ $text }” a preset or a name? A preset goes right after the game: { $presets }. If it is a name, write it with a capital letter, and put one of those before the names.
error-keeper-option-value = “{ $text }” is an option: give its value as { $text }=VALUE.
error-keeper-no-bids = This deal has no bids. Type the tricks.
error-keeper-bids-first = The bids come first, then the tricks.
error-keeper-board-or-foul = Give each player a whole board or just the word “foul”. Or type everyone's points instead.
error-keeper-other-question = Not recorded: your line answers an earlier question. Check what is asked now, and type it again.
error-keeper-tap-a-name = Not recorded: tap a name first, or Back to enter the deal.
error-keeper-deal-number = Not recorded: first I need the number of the deal to correct.
error-keeper-nobody-asked = Not recorded: this screen asks for no number. Go back to the deal first.
error-keeper-whose-number = Whose number is that? Add the name, or type everyone's.
error-keeper-fine-first = Which number is the points? Put it first, and the note after it.
error-keeper-seat-twice = { $seat } is named twice.
error-keeper-one-number = { $seat } needs one number next to the name.
error-keeper-whose-board = Whose board is that? Put the name before the cards.
error-keeper-whole-deal = A played deal needs everyone's points, or everyone's boards, at once.
error-keeper-no-such-deal = The sheet has no such deal.
error-keeper-old-line = That line is not on the sheet, so editing it changes nothing. Type it again.
error-keeper-old-order = The seating has changed since that line, so editing it changes nothing. Use More, then Correct a deal.
error-keeper-no-such-name = Nobody on the sheet is called “{ $text }”.
error-keeper-seat-left-out = Name everyone: { $seat } is missing.
error-keeper-pairs = Pairs are two and two: Anna+Vera, Boris+Gleb.
error-keeper-blind-tricks = Only a bid can be blind, and now I need the tricks.
error-keeper-nothing-to-undo = There is nothing to undo.
error-keeper-other-deals = Under those rules the deals you played would have been different ones. They need a new sheet.
error-keeper-start-first = Those are numbers, not names. Once everyone is on the list, tap Start, then send them again.
error-keeper-date = “{ $text }” looks like a date. A sheet is kept for today's game, so leave the date out. For a past game, put each player’s total after their name.
error-keeper-sent-again = The same line came twice before I could answer, so I took it once. If it really is the same again, send it in reply to this message.
error-keeper-no-name = A name needs at least one letter.
error-keeper-long-name = The name “{ $text }” is too long: { $most } characters at most.
error-keeper-same-name = There is a “{ $text }” already. Add a letter to tell them apart.
error-keeper-name-taken = That name is linked to somebody else.
error-keeper-bad-link = There is no sheet behind this link.
error-keeper-fine-points = I need a whole number from 1 to { $most }; a note may follow it.
error-keeper-long-note = The note is too long: { $most } characters at most.
error-keeper-many-points = A deal can give at most { $most } points.
error-keeper-many-fines = One sheet holds at most { $most } fines and bonuses.
error-keeper-full = The sheet is full, with { $most } entries. Finish it and start a new one.
error-keeper-many-sheets = You have { $most } sheets open. Finish one first.
error-keeper-bot-is-full = The bot is keeping all the sheets it can: { $most }. Try again a little later.
