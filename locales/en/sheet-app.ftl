# A live sheet: what it takes to win, and entries that come from the app.

keeper-outlook-safe = Cannot be caught
keeper-outlook-leads = Leads by { $points }
keeper-outlook-level = Shares the lead
keeper-outlook-needs = Needs { $points } more than the leader
keeper-outlook-bid = Needs { $points } more than the leader: a bid of { $bid } or up
keeper-outlook-out = Cannot catch up

keeper-unfined = { $name }: a fine or bonus was taken off
keeper-was-first = { $name } had already entered the same.
keeper-taken-back = Undone: { $entry }
keeper-to-undo = Undo: { $entry }

error-keeper-clash = Somebody was quicker, and wrote something else there.
error-keeper-changed = The sheet changed before your entry arrived.
error-keeper-not-reached = The sheet has not reached that deal: deal { $deal } is not complete.
error-keeper-no-such-figure = This deal has no place for such a figure.
error-keeper-guest = This link is for watching the sheet.
error-keeper-own-bid-only = You can enter only your own bid, in the current deal.
error-keeper-bid-stands = Now only whoever keeps the score can change that bid.
error-keeper-not-member = This sheet is for its own chat. Ask whoever keeps it for a guest's link.
error-keeper-link-withdrawn = This link no longer works. Ask whoever keeps the score for a new one.
error-keeper-many-watchers = This sheet already has { $most } watchers, and has room for no more.
