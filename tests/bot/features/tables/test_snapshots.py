"""What an earlier format of a table's snapshot meant, it still means."""

import json

from benchmarks.whole_games import tables_of_a_game
from bot.features.tables.model.table import MoveCounts
from bot.features.tables.store import snapshot


def test_format_2_kept_the_moves_before_a_takeover_as_a_pair():
    table = next(tables_of_a_game("raspisnoy", 2, {}))
    stored = json.loads(snapshot.write(table)) | {"format": 2}
    del stored["deal_source"]
    for seat, pair in zip(stored["seats"], ([0, 0], [5, 2]), strict=True):
        del seat["moves_before_takeover"]
        seat["inherited"] = pair
    upgraded = snapshot.read(table.game, json.dumps(stored).encode(), lesson_scripts={})
    assert [seat.moves_before_takeover for seat in upgraded.seats] == [
        MoveCounts(),
        MoveCounts(own=5, covered=2),
    ]
    assert upgraded.deal_source == table.deal_source
