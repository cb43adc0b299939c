## /club

command-club = The club: evening, leaders, season, records
club-back = ← Club
club-leaders = 🥇 Leaderboard
club-tournament = 🎖 Tournament
club-roster = 👥 Roster
club-records = 📖 Records
club-history = 📜 Past games
club-year = 🎆 The year
club-import = 📂 Import
club-export = 📤 Export
club-new = Every game in this group counts here. /play{ $bot } opens a table, and /score{ $bot } a sheet.
club-playing = a game is under way
club-tournament-entries = taking entries
club-tournament-over = ended with no champion
club-which = 🃏 <b>Your clubs</b>
club-none = 🃏 A club is a group that plays with me. Add me to yours and play a game there, and it will appear here. If it hides its members, make me an admin.
club-in-app = 📱 Open in the app
club-to-group = 💬 To the group
club-all = ← My clubs
club-rest-in-group = For the leaderboard, the records and the rest, send /club in the group.

## In the app

club-evening-title = The evening
club-tournament-title = Tournament
club-cards = Players' cards
club-no-evening = No game has ended
club-no-season = No season yet
club-no-tournament = No tournament yet
club-how-to-start = There has been none yet. The first is started in the group: { $command }
club-enter-in-group = To enter, send /tournament in the group.
club-table-over = played
