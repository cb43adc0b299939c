## Home, the lobby and the settings in the app. The page is sent every `page-` text, so those take no variables.

page-home = Home
page-home-new = New game
page-home-computers = Computer
page-home-friends = Friends
page-home-real-cards = Real cards
page-home-games = Your games
page-home-clubs = Your clubs
page-home-your-turn = { view-play }
page-home-away = Computer plays
page-home-lobby = Not started
page-home-playing = Their turn
page-home-scoring = { page-home-real-cards }
page-home-paused = Paused
page-home-hours = h
page-home-minutes = min
page-home-give-up = Stop it and start anew
page-next-game = Your turn in another game

view-home-hello = Hello, { $name }
view-home-waiting = { $count ->
    [one] { $count } game waits for you
   *[other] { $count } games wait for you
}
view-home-learn = Learn in five minutes
view-home-learn-about = Three guided deals, in the chat
view-home-lesson = Lesson
view-home-new = New
view-home-stats = My stats
view-home-stats-about = Rating, form and records
view-home-history = History
view-home-history-about = Every game, deal by deal
view-home-puzzles-about = From your own mistakes
view-home-carry-on = Carry on
view-home-table-in-the-way = You already have a game against the computer.
view-home-sheet-in-the-way = You are already keeping the score of a game. Finish it before you start another.
view-home-unreachable = First press Start in the chat with the bot, so that it can tell you when your turn comes.

## The lobby

page-lobby-start = Start
page-lobby-join = Join
page-lobby-computer = Add computer
page-lobby-invite = Invite friends
page-lobby-invite-about = They take the computers’ seats
page-lobby-send = Send the link
page-lobby-link = Friends sit down by this link
page-lobby-you = you
page-lobby-host = host
page-lobby-remove = Remove
page-lobby-remove-question = They can sit down again.
page-lobby-draw = Draw
page-lobby-all-rules = All the rules
page-lobby-usual = As usual
page-lobby-clock = { option-clock }
page-lobby-too-few = Waiting for players
view-lobby-solo = Against the computer
view-lobby-friends = By invitation
error-web-lobby-closed = This table was closed before the game began.
error-web-no-seat = You have no seat at this table. To sit down, open its invitation link.

## The settings

page-settings = Settings
page-settings-language = Language
page-settings-cards = Cards
page-settings-play = At the table
page-settings-chat = In the chat
page-settings-zone = Time zone
page-settings-zone-other = A city, or UTC+3
view-setting-four_colour = Blue diamonds, green clubs
view-setting-latin_ranks = Latin letters in any language
view-setting-auto_play = After a pause, so that nobody can tell
view-setting-notify_turns = Otherwise only when you are away, and in slow games
view-setting-text_only = For a slow connection
