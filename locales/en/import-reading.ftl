## Words in a file of old results

import-typed-date = date, day, when, played, evening
import-typed-player = player, name, who, participant, member
import-typed-score = score, points, pts, result
import-typed-sum = total, totals, sum, sums, subtotal, average, avg, mean, overall, checksum, σ, balance, running, cumulative
import-typed-serial = №, #, no, no., nr, num, number, id, index, game, round, table, match, type, kind, variant
import-typed-place = place, places, rank, position, winner
import-typed-note = note, notes, comment, comments, remark, remarks
import-typed-other = year, month, week, weekday, season, time, minutes, duration, stake, deals, hands, players, games, count, wins, venue, host, dealer, check, difference, unnamed, %, rating, pot
import-typed-absent = x, n/a, na, #n/a, null, none, nan, absent, away, dnp
import-typed-in-a-date = of, the, at

## Why a file is refused

error-import-large = The file is over { $most } MB. Split it, for example by years.
error-import-unpacks-large = The workbook unpacks to over { $most } MB. Copy the results to a new one, or save them as CSV.
error-import-many-rows = The file has over { $rows } rows or { $cells } cells. Split it, for example by years.
error-import-many-games = The file has over { $most } games. Split it, for example by years.
error-import-old-excel = This is an old or password-protected Excel file. Save it as XLSX or CSV, without a password.
error-import-not-a-table = This is empty, damaged, or not a CSV, an XLSX or a text.
error-import-no-table = No results found. A table needs a row with the players’ names above their totals. Or write a line for each game: 12.03.2011 Anna 412, Boris 230
error-import-no-dates = There are no dates, so these may be the deals of one game or many games. Add a column of dates, such as 12.03.2011.
error-import-date-order = “{ $text }” may have the day or the month first, and the other dates do not settle it.
error-import-which-totals = Cannot tell which column has the totals, among: { $text }. Head that one, and no other, “Points”.
error-import-name-twice = { $name } stands twice. Two people need two names.
error-import-no-games = No game could be read. { $why }

## Why a row or a column is left out

import-row = row { $number }
import-column = column { $letter }
error-import-not-a-game = “{ $text }” is not a game.
error-import-not-a-player = “{ $text }” is not a player’s totals.
error-import-sums = These are sums, not a game.
error-import-repeated = This game is already on the worksheet “{ $worksheet }”.
error-import-one-total = A game needs at least two totals.
error-import-not-a-total = { $name } has “{ $text }”, which is not a whole number of up to { $most }.
error-import-no-date = There is no date.
error-import-no-year = “{ $text }” has no year.
error-import-not-a-date = “{ $text }” is not a date.
error-import-date-range = “{ $text }” is not between { $first } and today.
error-import-which-game = A name recurs on this day. Add a column with each game’s number.
error-import-unread-line = “{ $text }” is not a date followed by names and totals.
