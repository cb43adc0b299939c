"""The club rating, the grid, /records and /year."""

from dataclasses import replace
from random import Random

import pytest

from bot.features.archive.model.archived import TOTAL
from bot.features.archive.model.players import Player
from bot.features.stats.store import books
from engine.sheet import Extra, Sheet
from tests.bot.core.released_database import RELEASED
from tests.bot.features.sheets.driver import together
from tests.bot.features.stats.archive import SHORT, correct, deals, ending, friends, store, store_on
from tests.bot.features.stats.test_top import board
from tests.hosted import GAMES

DAY = 86_400


async def ratings(club, group):
    chapter = await club.app.features.record_book.ratings(group.id, "raspisnoy")
    return {each.member.name: each.points for each in chapter.figures}


async def records(club, user, group):
    return [line.rpartition(",")[0] for line in board(await club.say(user, "/records", group))]


async def beats(club, group, winner, loser, times, **how):
    for _ in range(times):
        await store(club, group, [winner, loser], ending(9, 1), live=True, **how)


async def test_strength_counts_and_attendance_does_not(club):
    group, anna = await friends(club, 1)
    for winner, loser, times in (("Ada", "Bob", 20), ("Bob", "Ada", 20), ("Cy", "Ada", 5), ("Di", "Weak", 5)):
        await beats(club, group, winner, loser, times)
    await beats(club, group, "Bob", "Weak", 6)
    await beats(club, group, "Once", "Cy", 1)
    top = await club.say(anna, "/top", group)
    assert board(top)[0].startswith("1. Bob")
    await club.tap(anna, top, "Rating")
    order = [line.partition(":")[0] for line in board(top)]
    assert order.index("1. Cy") == 0  # for beating a stronger rival than Di did
    assert order[-2:] == ["5. Weak", "– Once"]


async def test_the_rating_is_the_fit_that_the_manual_describes(club):
    """Each one's wins, with 10 of the 20 even games, are as many as the ratings expect of them."""
    group, _ = await friends(club, 1)
    rng, games = Random(1), []
    for _ in range(40):
        totals = {
            name: rng.randrange(3 + 2 * "ABCDEF".index(name))
            for name in rng.sample("ABCDEF", rng.randint(2, 5))
        }
        games.append(totals)
        await store(club, group, list(totals), ending(*totals.values()), live=True)
    points = await ratings(club, group)
    for name, own in points.items():
        surplus = 10 - 20 / (1 + 10 ** ((1500 - own) / 400))
        for totals in (each for each in games if name in each):
            for rival in totals.keys() - {name}:
                scored = (totals[name] > totals[rival]) + (totals[name] == totals[rival]) / 2
                surplus += (scored - 1 / (1 + 10 ** ((points[rival] - own) / 400))) / (len(totals) - 1)
        assert abs(surplus) < 0.06  # what rounding to whole points leaves


async def test_the_book_follows_every_change_whoever_makes_it(club, monkeypatch):
    monkeypatch.setattr(books, "_GAMES_A_STEP", 2)
    group, anna, boris = await friends(club, 2)
    other = club.sandbox.add_group("Work", members=[anna])
    games = [await store(club, group, [anna, boris], ending(10 * n, 1)) for n in range(1, 6)]

    async def best():
        return (await records(club, anna, group))[0].removeprefix("1. Best game: ")

    assert await best() == "50 · Anna"
    await correct(club, games[0], sheet=ending(0, 60))
    assert await best() == "60 · Boris"
    club.sql("DELETE FROM results WHERE game_id = ?", games[0].id)
    assert await best() == "50 · Anna"
    club.sql("UPDATE results SET chat = ? WHERE game_id = ?", other.id, games[4].id)
    assert await best() == "40 · Anna"
    async with club.app.core.database.transaction() as transaction:
        await transaction.run("DELETE FROM games WHERE id = :id", id=games[3].id)
    assert await best() == "30 · Anna"
    await store(club, group, [anna, boris], ending(0, 30), ago=9000 * DAY)
    assert await best() == "30 · Boris"  # who did it first


async def test_each_record_has_its_holder_and_opens_its_game(club):
    group, anna, boris, vera = await friends(club, 3)
    walked_out = Player(vera.name, vera.id, forfeit="left")
    await store(club, group, [anna, boris], deals((0, 40), (45, 0)))
    await store(club, group, [anna, boris, walked_out], deals((30, -5, -900), (30, 0, 0)), live=True)
    await store(club, group, [anna, Player("Chip", level="easy")], ending(999, 0))
    await store(club, group, [anna, boris], ending(999, 0), status="stopped")
    totals = Sheet(2, extras=(Extra(0, 0, 400, TOTAL), Extra(0, 1, 412, TOTAL)))
    await store(club, group, [anna, "<b>"], totals, live=True)
    assert await records(club, anna, group) == [
        *("1. Best game: 412 · <b>", "2. Worst game: −5 · Boris", "3. Biggest win: 65 · Anna"),
        *("4. Biggest comeback: 40 · Anna", "5. Best deal: 45 · Anna", "6. Wins in a row: 2 · Anna"),
    ]
    book = anna.sees(group)[-1]
    await club.tap(boris, book, "4")
    assert "Anna came from 40 behind" in boris.sees(group)[-1].text
    assert "Club records" in book.text


async def test_games_stored_without_feats_get_them_at_a_start(club, errors_logged):
    group, anna, boris = await friends(club, 2)
    for total in range(25):
        last = await store(club, group, [anna, boris], deals((0, 7), (total, 0)))
    club.sql("UPDATE results SET feats = NULL")
    club.sql("UPDATE games SET sheet = '{' WHERE id = ?", last.id)
    assert await club.app.features.record_book.fallen_in(last) == []
    await club.restart()
    assert (await records(club, anna, group))[0] == "1. Best game: 23 · Anna"
    assert len(errors_logged) == 1
    errors_logged.clear()


@pytest.mark.parametrize("release", sorted(path.name for path in RELEASED.glob("*.sqlite")))
async def test_a_releases_games_hold_records(club, release):
    await club.stop()
    club.take_database(RELEASED / release)
    await club.start()
    extremes = club.sql(
        "SELECT chat, game, max(total), min(total) FROM results "
        "WHERE chat < 0 AND NOT is_forfeit GROUP BY chat, game"
    )
    assert extremes
    for chat, game, *totals in extremes:
        best, worst, *others = (await club.app.features.record_book.records(chat, game)).figures
        assert [best.record.value, worst.record.value] == totals
        assert "deal" in [each.record.name for each in others]


async def test_the_book_follows_a_group_that_is_upgraded(club):
    anna, boris = await club.users(2)
    group = club.sandbox.add_group("Friday", members=[anna, boris], supergroup=False)
    group.deny_photos()
    await store(club, group, [anna, boris], ending(9, 1))
    before = await records(club, anna, group)
    group.upgrade()
    await club.settle()
    assert await records(club, anna, group) == before


async def test_a_sheets_result_mentions_a_record_only_while_it_has_fallen(club):
    table, _ = await together(club, "chinese Anna, Boris")
    await table.type("-6 6", "8 -8")
    assert "Anna came from 12 behind after deal 1" in table.screen.text
    assert "record" not in table.screen.text
    await table.tap("Rematch")
    await table.type("-1 1", "-2 2")
    assert "Club record! Best game: Boris, 3 (was 2)" in table.screen.text
    await table.command("/undo")
    await table.type("-1 1")
    assert "record" not in table.screen.text  # equalled, and not beaten


async def test_an_online_result_mentions_a_record(club):
    group, *users = await friends(club, 2)
    await store(club, group, users, ending(-900, -901))
    await club.game(users, SHORT, group=group)
    await club.play(users)
    assert "Club record! Best game" in club.find(users[0], "Rematch", group).text


async def test_the_grid_the_nemesis_and_the_best_partner(club):
    group, anna, boris, vera = await friends(club, 3)
    for totals in [(1, 9, 0), (1, 9, 0), (9, 1, 1), (1, 9, 1)]:
        await store(club, group, [anna, boris, vera], ending(*totals))
    pairs, rules = ending(9, 0, 9, 0), GAMES["joker"].presets["pairs"]
    game = await store(club, group, [anna, boris, vera, "Lev"], pairs, "joker", live=True, ago=DAY)
    await correct(club, game, rules=rules, sheet=replace(pairs, sides=rules.sides))
    card = (await club.say(anna, "/stats", group)).text
    assert "Nemesis: Boris · 1:3\nBest partner: Vera · 1/1\nFavourite rival: Vera · 3:0" in card
    grid = await club.say(anna, "/top", group)
    await club.tap(anna, grid, "Rivals")
    assert board(grid) == [
        "Boris: Anna 3:1, Vera 3:0",
        "Anna: Boris 1:3, Vera 3:0",
        "Vera: Boris 0:3, Anna 0:3",
    ]
    await club.tap(anna, grid, "in pairs")
    assert board(grid)[0] == "Anna: Boris 1:0, Lev 1:0"


async def test_the_forgotten_leave_every_page_and_the_others_keep_their_figures(club):
    group, anna, boris = await friends(club, 2)
    for _ in range(5):
        await store(club, group, [anna, boris], ending(1, 9))
    before = await ratings(club, group)
    await club.tap(boris, await club.say(boris, "/forget"), "Yes")
    assert await ratings(club, group) == {"Anna": before["Anna"]}
    assert (await records(club, anna, group))[0].startswith("1. Best game: 9 · N.N.")
    pages = [
        await club.say(anna, text, group) for text in ("/stats", "/year", "/year Anna", "/records", "/top")
    ]
    await club.tap(anna, pages[-1], "Rivals")
    assert [page.text for page in pages if "Boris" in page.text] == []


async def test_the_clubs_year_and_each_persons(club):
    group, anna, boris, vera = await friends(club, 3)
    assert "still blank" in (await club.say(anna, "/year", group)).text
    for day, totals in (
        ("1998-01-01", (9, 1)),
        ("2011-03-12", (9, 1)),
        ("2011-03-12", (30, 1)),
        ("2011-12-31", (0, 5)),
    ):
        await store_on(club, f"{day}T20:00Z", group, [anna, boris], ending(*totals))
    poster = await club.say(boris, "/year", group)
    assert "3 games\n2 players\n2 days of play\n\n1. Anna: 2 wins\n2. Boris: 1 win" in poster.text
    assert "Best game: Anna · 30" in poster.text
    assert "Rivalry of the year: Anna – Boris · 2:1" in poster.text
    assert "are yours" in (await club.tap(vera, poster, "My year")).text
    await club.tap(boris, poster, "My year")
    own = boris.sees(group)[-1].text
    assert own.startswith("Boris · 2011")
    assert "Nemesis: Anna · 1:2\nBest game: 5" in own
    for label in ("« 1998", "Players", "Anna"):
        await club.tap(boris, poster, label)
    assert poster.text.startswith("Anna · 1998\n\n1 game\n1 win")
    for text in ("/year 2005", "/year 1950 Boris"):
        assert "No such games" in (await club.say(anna, text, group)).text
    for text in ("/year March 2011", "/year 2011-2012", "/year Nobody"):
        assert "is not one year" in (await club.say(anna, text, group)).text
    assert "in a group" in (await club.say(anna, "/year")).text
