## Those who are turned away

error-banned = The owner of this bot has closed it to you. /privacy and /forget still work.
error-banned-group = The owner of this bot has closed it to this group.
error-not-invited = Sorry, this is a private club’s bot. If you are in the club’s group, send /help there, and then come back.
error-group-not-invited = Sorry, this is a private club’s bot. It works in a group once its owner has sent /help there, not anonymously.

## Reporting a problem

report-key = Report a problem
page-report = { report-key }
report-ask = What went wrong? Reply to this message, in up to { $most } characters. The bot’s owner will get it with your name.
report-about-game = I will add that it is about game { $game }.
report-in-private = Tell me in private what went wrong.
report-sent = Thank you. I have passed it to the bot’s owner.
error-report-no-owner = This bot has no owner to send a report to. Tell whoever runs it.
error-report-too-many = I take up to { $most } reports a day from one person. Yours have been passed on.

## The console

command-admin = The owner’s console
admin-totals = People: { $people } · groups: { $groups }
admin-now =
    <b>Now</b>
    Tables: { $tables } · live sheets: { $sheets }
    Lobbies: { $lobbies } · tournaments: { $tournaments }
admin-queue = The queue’s wait: { $seconds } s · messages in it: { $waiting }
admin-counts = Errors in 24 hours: { $errors } · reports: { $reports }
admin-backup = Last backup: { $when }, { $size } MB
admin-no-backup = No backup yet
admin-backup-failed = ⚠️ The last try failed: { $why }
admin-disk = Free on the disk: { $free } MB
admin-chart = Finished games, { $days } days
admin-chart-people = People · today { $today }
admin-chart-groups = Groups · today { $today }
admin-chart-games = Games · today { $today }
admin-page-playing = Playing now
admin-page-errors = Errors
admin-page-people = People
admin-page-groups = Groups
admin-page-reports = Reports
admin-page-bans = Bans
admin-page-announce = Announce
admin-refresh = Refresh
admin-empty = Nothing here.
admin-online = online, seats: { $seats }
admin-live = live, seats: { $seats }
admin-errors-about = The log has more on each. An error’s text is not shown, since it could quote a hand.
admin-report = <b>A problem</b> · { $when }
admin-report-game = Game <code>{ $id }</code>
admin-report-author = Who sent it

## Bans

admin-how-to-ban = You can also send /ban or /unban with an id or a @username.
admin-ban = 🚫 Ban
admin-ban-user = A ban closes the chat and the app to this person. The computer plays their seats, and the others play on.
admin-ban-group = After a ban I do not answer in this group, and its lobbies close. Games under way are played out in private chats.
admin-is-banned = Banned.
admin-lift = Unban
admin-lift-named = Unban { $name }
admin-lifted = The ban is lifted.
admin-forgotten = erased №{ $ban }
error-admin-whom = Add one id or @username, as in /ban 123456789. /admin lists people and groups with their ids.
error-admin-unknown-username = I know nobody with that username. Give the id: /admin lists them.
error-admin-shared-username = More than one account has had that username. Give the id: /admin lists them.
error-admin-is-owner = An owner cannot be banned.
error-admin-not-banned = There is no such ban.

## Announcements

admin-announce-ask = Reply with the announcement, in up to { $most } characters. You will see it before it is sent.
admin-preview = <b>Not sent yet.</b> It will read:
admin-to-people = Send to people: { $count }
admin-to-groups = Send to groups: { $count }
admin-discard = Do not send
admin-stop = Stop
admin-broadcast-sending = The announcement is being sent. Delivered: { $delivered }.
admin-broadcast-left = Still to go: { $left }.
admin-broadcast-sent = The announcement has been sent. Delivered: { $delivered }.
admin-broadcast-stopped = The announcement was stopped. Delivered: { $delivered }.
error-admin-still-announcing = Another announcement is still being sent. Wait for it, or stop it in /admin.

## Alerts

admin-alert-backup =
    ⚠️ <b>The backup failed.</b> I will keep trying.
    { $why }
admin-alert-disk = ⚠️ <b>The disk is nearly full:</b> { $free } MB are left. Make room, or games will stop.
admin-alert-storage = ⚠️ <b>I cannot write to the database,</b> so games and their clocks stand still. The disk has { $free } MB free. Make room, or run <code>kozyr doctor</code>.
admin-alert-damage = ⚠️ <b>A table, sheet, tournament or season is damaged:</b> id <code>{ $id }</code>. It was set aside, and the rest play on. Run <code>kozyr doctor</code>.
admin-alert-errors = ⚠️ <b>Errors keep coming:</b> { $count } in { $minutes } minutes. The last is <code>{ $place }</code>. See /admin and the log.
