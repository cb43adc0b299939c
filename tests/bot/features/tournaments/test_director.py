"""What keeps a tournament moving, through kills, silence and damaged rows."""

import pytest

from bot.core.copies import back_up
from tests.bot.features.people.driver import DAY
from tests.bot.features.tournaments.driver import ONE_DEAL, open_tournament
from tests.bot.features.tournaments.test_live import sheet, with_guests, write


def count_errands(club):
    """The director's are noted as they are added, since each leaves the outbox once it is done."""
    club.sql("CREATE TABLE errands (id)")
    club.sql(
        "CREATE TRIGGER noting AFTER INSERT ON outbox WHEN new.kind = 'move-tournament-on' "
        "BEGIN INSERT INTO errands VALUES (new.id); END"
    )


def errands_so_far(club):
    return club.sql("SELECT count(*) FROM errands")[0][0]


def copies_after_each_commit(club):
    """The database as a kill would leave it. The list grows as the bot runs."""
    copies = []

    def copy(*_):
        copies.append(club.path.with_name(f"copy{len(copies)}"))
        back_up(club.path, copies[-1])

    def copy_unless_a_move(table, events):
        if not table.is_open or "Started" in {type(event).__name__ for event in events}:
            copy()

    club.app.features.tournaments.on_commit.add(copy)
    club.app.features.tables.on_commit.add(copy_unless_a_move)
    return copies


async def restarted_from(club, copy):
    await club.stop()
    club.take_database(copy)
    await club.start()


async def test_after_a_kill_at_any_commit_every_table_is_opened_and_every_result_taken_in(club):
    driver = await open_tournament(club, f"{ONE_DEAL} rounds=2", members=7)
    copies = copies_after_each_commit(club)
    await driver.tap(driver.users[0], "Start")
    await driver.play_round()
    await driver.play_round()
    assert len(copies) >= 12
    for copy in copies:
        await restarted_from(club, copy)
        tournament = await driver.stored()
        assert tournament.status == ("finished" if all(r.is_over for r in tournament.rounds) else "round")
        assert club.sql("SELECT round, number, status != 'playing' FROM games WHERE round ORDER BY 1, 2") == [
            (round_number, number, table.places is not None)
            for round_number, each in enumerate(tournament.rounds, start=1)
            for number, table in enumerate(each.tables, start=1)
        ]
        assert len(club.sql("SELECT * FROM titles")) == (tournament.status == "finished")


async def test_a_kill_leaves_no_removed_player_seated_and_no_called_off_table_playing(club):
    driver = await open_tournament(club, ONE_DEAL, members=5)
    await driver.tap(driver.users[0], "Start")
    copies = copies_after_each_commit(club)
    await driver.organise("Remove a player", "Boris", "Close")
    await driver.organise("Call it off", "Yes")
    await restarted_from(club, copies[0])
    assert await club.app.features.tables.of_user(driver.users[1].id) == []
    assert club.sql("SELECT status FROM games WHERE round") == [("playing",)]
    await restarted_from(club, copies[1])
    assert club.sql("SELECT status FROM games WHERE round") == [("stopped",)]


async def test_only_a_round_and_a_result_give_the_director_an_errand(club):
    count_errands(club)
    driver = await with_guests(club, "raspisnoy schedule=gold:2x2 rounds=2", "Lena, Petya")
    anna = driver.users[0]
    await driver.organise("Final table", "Close")
    assert errands_so_far(club) == 0
    await driver.tap(anna, "Start")
    await driver.organise("Pause")
    await write(driver, anna, 1, "2 0 0 0")
    assert errands_so_far(club) == 1
    await write(driver, anna, 1, "2 0 0 0")
    assert ((await driver.stored()).status, errands_so_far(club)) == ("break", 2)
    for label in ("More", "Correct", "1"):
        await club.tap(anna, sheet(driver, 1), label)
    assert errands_so_far(club) == 2
    await write(driver, anna, 1, "0 2 0 0")
    assert errands_so_far(club) == 3


@pytest.mark.parametrize("is_started", [False, True])
async def test_a_tournament_that_nobody_touches_is_called_off_after_two_weeks(club, is_started):
    driver = await with_guests(club, "joker quick", "Lena, Petya")
    if is_started:
        await driver.tap(driver.users[0], "Start")
    await club.restart(7 * DAY)
    await club.wait(7 * DAY - 1)
    assert "called off" not in driver.overview.text
    await club.wait(1)
    assert "called off" in driver.overview.text
    assert club.sql("SELECT * FROM games WHERE status = 'playing'") == []


@pytest.mark.parametrize(("is_restored", "days"), [(True, 13), (True, 20), (False, 20)])
async def test_a_restore_or_a_long_outage_gives_it_two_weeks_more(club, is_restored, days):
    driver = await with_guests(club, "joker quick", "Lena, Petya")
    await club.stop()
    if is_restored:
        back_up(club.path, copy := club.path.with_name("copy.db"))
        copy.replace(club.path)
    await club.restart(days * DAY)
    await club.wait(14 * DAY - 1)
    assert club.sql("SELECT state FROM tournaments") == [("open",)]
    await club.wait(1)
    assert any("called off" in post.text for post in driver.posts)


@pytest.mark.parametrize("deadline", [0, "soon"])
async def test_a_damaged_deadline_is_written_afresh(club, deadline):
    await open_tournament(club, ONE_DEAL, members=4)
    before = club.sql("SELECT * FROM tournaments")
    club.sql("UPDATE tournaments SET deadline = ?", deadline)
    await club.restart()
    assert club.sql("SELECT * FROM tournaments") == before


DAMAGE = {
    "no JSON": "'{'",
    "no UTF-8": "CAST(x'7bff' AS TEXT)",
    "an unknown game": "json_set(snapshot, '$.terms.game', 'bridge')",
    "no round under way": "json_set(snapshot, '$.rounds', json('[]'))",
    "an unknown entrant at a table": "json_remove(snapshot, '$.entrants[0]')",
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
async def test_an_unreadable_tournament_is_set_aside_and_another_can_be_opened(club, errors_logged, damage):
    driver = await open_tournament(club, ONE_DEAL, members=4)
    await driver.tap(driver.users[0], "Start")
    await club.stop()
    club.sql(f"UPDATE tournaments SET snapshot = {damage}")
    await club.start()
    await driver.play_round()
    await club.restart(20 * DAY)
    await club.say(driver.users[0], "/tournament joker", driver.group)
    assert "Joker" in driver.overview.text
    assert sum("tournament is damaged" in post.text for post in driver.posts) == 1
    assert club.sql("SELECT state FROM tournaments ORDER BY id") == [("damaged",), ("open",)]
    assert len(errors_logged) == 1
    errors_logged.clear()
