# The app, as the chat speaks of it, and its refusals.

web-open = 📱 In the app
web-invitation = Tap to open the app.
web-resting = You are in the app. Close it, and the game goes on here.
web-picture = In the app
web-play-here = Play in the chat
web-way-out = The table is not working here. Close this window and go on in the chat.

error-web-bad-launch = Open the table with the button in the chat with the bot.
error-web-old-launch = This window has been open for too long. Close it and open the table again from the chat.
error-web-bad-frame = This page is out of date. Close it and open the table again.
error-web-no-table = You have no game under way. Start one in the chat: /play
error-web-chat-only = This game is played in the chat only.
error-web-not-member = This table is for its players and the members of its group.
error-web-members-hidden = Telegram will not tell me who is in this group. To let members watch, make me an admin there.
error-web-no-answer = Telegram did not say whether you are in this group. Try again in a minute.
error-web-many-watchers = This table already has { $most } watchers, and has room for no more.
error-web-many-copies = The table is open in another window: only the last { $most } stay connected.
error-web-many-subscriptions = Too much is open in this window. Close it and open it again.
