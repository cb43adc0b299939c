"""Taps and results that an earlier version stored, under today's rules for people."""

import json
import sqlite3
from contextlib import closing

from bot.core.opening import migrate, migrations, open_database
from bot.features.archive.store.counted import counted
from bot.features.people.store.roster import load_roster

CLUB = -5


def store(database, seats, *, chat=CLUB, filed_with=None, in_pairs=False):
    """A finished sheet. A seat is a name, or a name and who tapped it; the later, the more points."""
    sheet = json.dumps({"rows": [{"points": list(range(len(seats)))}], "extras": [{"seat": 2, "points": 10}]})
    (game,) = database.execute(
        "INSERT INTO games (chat, topic, game, live, status, rules, sheet, updated_at, ended_at, filed_with) "
        "VALUES (?, 0, 'joker', 1, 'finished', '{}', ?, 1, 1, ?) RETURNING id",
        (chat, sheet, filed_with),
    ).fetchone()
    for seat, who in enumerate(seats):
        name, user = (who, None) if isinstance(who, str) else who
        database.execute(
            "INSERT INTO players (game_id, seat, user, name) VALUES (?, ?, ?, ?)", (game, seat, user, name)
        )
        if name != "N.N.":
            database.execute(
                "INSERT INTO results VALUES (?, 'joker', 'live', 1, ?, ?, ?, '', ?, ?, '{}', ?)",
                (
                    user or 0,
                    game,
                    seat,
                    filed_with or chat,
                    1 + seat % 2,
                    seat,
                    seat % 2 if in_pairs else None,
                ),
            )


async def test_an_earlier_tap_takes_the_name_unless_that_is_in_doubt(tmp_path):
    migrate(path := tmp_path / "released.db", migrations()[:2])
    with closing(sqlite3.connect(path)) as database, database:
        store(database, [("Пётр", 1), ("Саша", 2), ("Глеб", 4), ("Боря", 5), ("Оля", 6)])
        store(database, [("Саша", 3), ("Глеб К", 4), "Глеб"])
        store(database, [("Зоя", 7), "Аня"], chat=9, filed_with=CLUB)
        store(database, ["петр", "Саша", "Борис", "Оля", "Зоя"])
        database.executemany(
            "INSERT INTO roster_names (chat, key, name, is_nickname, same_as, not_user) "
            "VALUES (?, ?, ?, 0, ?, ?)",
            [
                (CLUB, "борис", "Борис", None, None),
                (CLUB, "боря", "Боря", "борис", None),
                (CLUB, "оля", "Оля", None, 6),
            ],
        )
    async with open_database(path) as database:
        roster = await load_roster(database, CLUB)
    owners = {
        name: roster.named(name).user for name in ("Петр", "Саша", "Глеб", "Глеб К", "Борис", "Оля", "Зоя")
    }
    assert owners == {
        "Петр": 1,
        "Саша": None,
        "Глеб": None,
        "Глеб К": 4,
        "Борис": 5,
        "Оля": None,
        "Зоя": None,
    }
    games = {member.user: len(member.games) for member in roster.members if member.user}
    assert games == {1: 2, 2: 1, 3: 1, 4: 2, 5: 2, 7: 1}


async def test_a_forgotten_partner_gets_their_place_in_the_pair_back(tmp_path):
    migrate(path := tmp_path / "released.db", migrations()[:2])
    with closing(sqlite3.connect(path)) as database, database:
        store(database, ["Аня", "Вера", "N.N.", "Глеб"], in_pairs=True)
        store(database, ["N.N.", "Вера"])
    async with open_database(path) as database:
        games = await counted(database, await load_roster(database, CLUB))
    assert [[(each.member.name, each.place, each.total) for each in game.placings] for game in games] == [
        [("Аня", 1, 0), ("Вера", 2, 1), ("N.N.", 1, 12), ("Глеб", 2, 3)],
        [("Вера", 2, 1)],
    ]
    assert [game.seats for game in games] == [4, 2]
