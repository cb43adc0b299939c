## Standings

season-title = Season
season-numbered = Season { $number }
season-none =
    🏆 <b>No season yet</b>
    A season gives points for places, ranks the club by their average, and ends with a champion.

    An admin starts one with the button, or in a line:
    <code>/season{ $bot } Winter 01.12-28.02 live points=4,2,1,0 least=5</code>
season-blank-hint = Games that end within these dates will count.
season-leader = { $count ->
    [one] Leader
   *[other] Leaders
}
season-champion = { $count ->
    [one] Champion
   *[other] Champions
}
season-no-champion = No champion: nobody played enough games.
season-final = final standings
season-to-come = not begun yet
season-days-left = { $count ->
    [one] last day
   *[other] { $count } days left
}
season-is-open = Under way
season-outdated = Its games or names have changed since it closed. An admin can count it again.
season-champion-changed = ✏️ The season's results were corrected, and that changes its champion.
season-too-few = Games needed for a place: { $count }
season-least-is = Games needed for a place: { $count }
season-points-are = Points by place: { $points }
season-tie-breaks = Equal averages: more wins, then more games
season-even-points = evenly from { $most } to 0
season-all-games = All games
season-mode-both = online and live
season-mode-online = online only
season-mode-live = live only
season-head-place = place
season-head-name = name
season-head-average = average
season-head-games = games
season-head-wins = wins
season-head-points = points
season-list-title = 🏆 <b>The club's seasons</b>
season-no-files = I may not send files in this chat. An admin can allow it.
season-damaged = Sorry: one of this chat's seasons is damaged and was set aside. Its games are in the history, and an admin can set it up again with the same dates.

## Buttons and questions

season-start = ▶️ New season
season-csv = 📄 CSV
season-settings = ⚙️ Terms
season-list = 🗂 All seasons
season-recount = Count it again
season-close = 🏁 Close it
season-delete = 🗑 Delete
season-key-name = Name
season-key-dates = Dates
season-key-mode = Online or live
season-key-game = Which game
season-key-points = Points
season-key-least = Least games
season-key-zone = 🕓 Time zone
season-sure-close = Close <b>{ $name }</b> now and name its champion? Games that end later will not count.
season-sure-delete = Delete <b>{ $name }</b> and its standings? The games themselves stay.
season-sure-name = Is <b>{ $name }</b> the season's name? If a term has slipped into it, send the line again like <code>Winter 01.12-28.02 game joker points 4,2,1,0 least 5</code>
season-named = ▶️ Yes, start it
season-ask-name = What is the season called? Type it as a <b>reply</b> to this message.
season-ask-dates = The first and the last day. Choose, or <b>reply</b> with your own: <code>01.12-28.02</code>
season-ask-mode = Which games count: those played online, those on a sheet, or both?
season-ask-game = Which game counts?
season-ask-points =
    Points for first place, second and so on. Choose, or <b>reply</b> with your own: <code>5 3 1 0</code>

    The even scale is fair between tables of any size. Partners, and those who finish level, share the points of their places.
season-ask-least = How many games does it take to get a place? Choose, or <b>reply</b> with a number.
season-ask-zone = Dates in this chat go by it. Choose, or <b>reply</b> with your own: <code>Riga</code>, <code>UTC+5:30</code>

## What people may type after /season

season-typed-both = both, online and live
season-typed-online = online, online only
season-typed-live = live, offline, live only
season-typed-all = all, any
season-typed-even = even
season-typed-name = name
season-typed-dates = dates
season-typed-from = from
season-typed-to = to
season-typed-mode = mode, games
season-typed-game = game
season-typed-points = points
season-typed-least = least, min, minimum, at least
season-typed-zone = zone, tz, time zone, timezone
season-typed-of-games = games, game
# The usual words of a name. One other may stand alone or beside a title, with a capital; more make the bot ask.
season-typed-titles = season, cup, league, championship, open, series, games, poker, night
season-typed-in-names = club, year, new, of, the, winter, spring, summer, autumn, fall
season-typed-show = table, standings, show, results, top, rating, leaderboard, stats, status, current
season-typed-csv = csv, export
season-typed-list = list, past, history, all seasons
season-typed-start = new, start, new season
season-typed-settings = terms, settings
season-typed-close = close, end, finish, stop
season-typed-recount = recount
season-typed-delete = delete, cancel

## Refusals

error-season-name = A season's name has from 1 to { $most } characters.
error-season-dates = Type the first and the last day, like 01.12-28.02 or 2026-12-01 2027-02-28.
error-season-backwards = The last day comes before the first.
error-season-long = A season lasts up to { $most } days.
error-season-points = Type whole points for up to { $places } places, the first place first, like 4,2,1,0. They run down from at most { $most }, and first place gets some.
error-season-least = The least number of games is from 1 to { $most }.
error-season-mode = The games that count are online, live or both.
error-season-game = The game is one of: { $allowed }, or all.
error-season-no-such-setting = A season has no “{ $text }”. It has name, dates, mode, game, points, least and zone.
error-season-stray = I do not understand “{ $text }”. A season's name comes first, then its terms: Winter 01.12-28.02 live points 4,2,1,0 least 5.
error-season-unknown = I do not understand “{ $text }”, and no season has that name. After /season you can type table, list, terms or csv.
error-season-twice = “{ $text }” gives a term for the second time. Keep only one.
error-season-long-line = A season's line has up to { $most } characters.
error-season-under-way = “{ $name }” is still under way. Close it under Terms before starting another.
error-season-many = A club keeps up to { $most } seasons. Delete an old one first.
error-season-would-be-over = That last day is already over. To end the season now, close it.
error-season-not-begun = The season has not begun. Change its dates, or delete it.
error-season-closed = This season is closed.
