export-typed-all = all, everything, club, results
download-my-data = 📦 Download my data
export-no-files = Files are not allowed in this group. An admin can allow them.
error-export-no-results = No game has been finished here yet.

## A club's workbook. It is recognised by these headings, so a released one never changes

results-file-title = Results
results-file-date = Date
results-file-number = No
results-file-game = Game
results-file-player = Player
results-file-points = Points
results-file-place = Place
results-file-mode = Mode
results-file-pair = Pair
results-file-forfeit = Forfeit
results-file-seats = Seats
results-file-note = Note
error-results-file-row = Row { $row } is not as the bot exported it. Fill in every column as in the other rows, or put new games in a file of their own.
