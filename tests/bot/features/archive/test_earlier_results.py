"""Results that an earlier version stored."""

import json
import sqlite3
from contextlib import closing

from bot.core.opening import migrate, migrations


def test_a_forgotten_partner_gets_their_result_back(tmp_path):
    migrate(path := tmp_path / "kozyr.db", migrations()[:3])
    sheet = {
        "rows": [{"points": [9, 1, 30, 1]}, {"points": [0, 0, 4, 0]}],
        "extras": [{"seat": 2, "points": 30}],
    }
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(
            "INSERT INTO games (id, chat, topic, game, live, status, rules, sheet, updated_at, ended_at) "
            "VALUES (1, -1, 0, 'joker', 0, 'finished', '{}', ?, 5, 5)",
            [json.dumps(sheet)],
        )
        seats = [(0, 1, "Anna"), (1, 2, "Boris"), (2, None, "N.N."), (3, 4, "Gleb")]
        database.executemany("INSERT INTO players (game_id, seat, user, name) VALUES (1, ?, ?, ?)", seats)
        database.executemany(
            "INSERT INTO results VALUES (?, 'joker-pairs', 'online', 5, 1, ?, -1, '', ?, ?, '{}', ?)",
            [(1, 0, 1, 9, 0), (2, 1, 2, 1, 1), (4, 3, 2, 1, 1)],
        )
    migrate(path)
    with closing(sqlite3.connect(path)) as database:
        found = database.execute("SELECT user, place, total, side FROM results ORDER BY seat").fetchall()
    assert found == [(1, 1, 9, 0), (2, 2, 1, 1), (0, 1, 64, 0), (4, 2, 1, 1)]
