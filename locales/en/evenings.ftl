## An evening

evening-tonight = 🌙 <b>Tonight</b> · { $date }
evening-past = 🌙 <b>The evening of { $date }</b>
evening-none = No game has ended. /play{ $bot } opens a table, and /score{ $bot } a sheet.
evening-under-way = ⏳ Still being played, and not counted yet: { $count }
evening-namesakes = <i>If the guest of your name is you, find them in /roster{ $bot } and tap “That's me”.</i>
evening-forfeits = 🚪 not played out: { $count }
evening-balances = Won and lost
evening-even = Everyone is even: nobody pays.
evening-hours = An evening lasts until { $hour }:00 ({ $zone }).
evening-typed-today = today, tonight
evening-typed-yesterday = yesterday
debts-without-computers = What computer players won or lost is left out of the debts.

## Filing a sheet

file-in-private = Kept the score in our private chat? Choose the sheet there, and it will count in this club.
file-which-club = Which club should get the sheet?
file-other-club = For a group that is not listed here, send /file in that group.
file-no-club = To file a sheet with a club, send /file in the club's group.
file-title = 📥 Your sheets for <b>{ $club }</b>
file-hint = The whole group will see a filed sheet, and it will count in the club's evenings, seasons and leaderboard. You can still correct it here.
file-none = You have no finished sheets in this chat. /score starts one.
file-is-here = ✓ Filed with this club
file-is-elsewhere = Filed with another club
file-key-file = 📥 File { $number }
file-key-withdraw = ↩️ Take back { $number }
file-announced = 📥 { $name } filed a sheet with the club.
file-take-out = Take it out of the club
file-taken-out = The filed sheet was taken out, and no longer counts here.
