
## Asking for a file

import-title = 📥 Old results: { $club }
import-own-games = my own games
import-how =
    I read an XLSX or a CSV of up to { $megabytes } MB and { $games } games, my own exports, or lines like this:
    <code>12.03.2011 Anna 412, Boris 230, Vera -40</code>
    You will see a preview first, and can take an import back at any time.
import-reply-here = Reply to this message with the file or the lines.
import-send-here = Send the file here, or reply to this message with the lines.
import-into-private = To import into a club, send /import in its group first.
import-in-private = Send it in private
import-earlier = Earlier imports

## The preview

import-reading = ⏳ Reading the file…
import-which-club = Whose results are these? If your club is not here, send /import in its group first.
import-order-dmy = Day first: 3/4 is 3 April
import-order-mdy = Month first: 3/4 is 4 March
import-new-games = New games: { $count }
import-known = Here already, and not added again: { $count }
import-strange-kinds = I do not know these games, so they count as the one that you pick: { $kinds }
import-partners = Partners are those with equal totals, who share that total; otherwise the 1st plays with the 3rd.
import-undated = The file has no date. For another day, send it with a caption such as <code>/import 12.03.2011</code>.
import-new-name = new to the club
import-unticked = left out
import-left-out = Left out: { $count }
import-check = Nothing is stored yet. Check the names, then import.
import-pick-game = Nothing is stored yet. Which game was played?
import-nothing-to-add = There is nothing to add.
import-key-games = Games
import-key-names = Names
import-key-left_out = Left out
import-accept = ✅ Import
import-cancel = Cancel
import-tap-a-name = Tap a name to say who it is, or to leave it out.
import-who-is-it = Who is this? These games will count for that person.
import-as-new = ➕ Somebody new
import-untick = Not a player: leave out

## Afterwards

import-under-way = ⏳ Importing. If this message stays, look under the button: an import that is not listed there added nothing.
import-added = ✅ Imported
import-where-to-look = They count in /stats{ $bot }, /top{ $bot } and /history{ $bot }. To make a new name yours, open /roster{ $bot }.
import-none-yet = Nothing has been imported.
import-tap-to-take-back = Tap a number to take that import back.
import-take-back = ↩️ Take it back
import-take-back-ask = Remove all the games of this import? Other games stay.
import-take-back-yes = Yes, remove them
import-removed = ↩️ Taken back

## Refusals

error-import-one-person = { $one } and { $other } are both { $name }, who cannot have two seats.
error-import-mended = The club seems to have this game, with other totals, names or date. If the file is right, delete that one in /history and send the file again. If this is another game, type it after /score, with the game’s name and the date.
error-import-without = The club has this game without “{ $text }”. To add that player, take the earlier import back in /import, and send the file again.
error-import-deleted = This game was imported before, and then deleted in /history. To have it back, type it after /score, with the game’s name and the date.
error-import-seats = It has { $count } players, and this game seats up to { $most }.
error-import-exact-seats = It has { $count } players, and this game takes exactly { $seats }.
error-import-many-names = The file has over { $most } different names. Split it, for example by years.
error-import-no-deals = This record has no deals, so it has no result.
error-import-not-fetched = Telegram did not give me the file. Send it again.
error-import-busy = I am reading other files. Send this one again in a minute.
error-import-unread = Reading the file took too much memory. Split it, for example by years.
error-import-preview-gone = This preview is closed. If its games are not in, send the file again: nothing is added twice.
error-import-preview-changed = The preview has just changed. Look it over again.
error-import-which-discipline = Pick the game that was played.
error-import-nothing-new = The file has no game that is not here already.
error-import-taken-back = That import has been taken back.
