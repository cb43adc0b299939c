"""Undo, corrections, drop-outs and calling it off, with real cards."""

from bot.features.tournaments.model.standings import standings
from tests.bot.features.tournaments.driver import open_tournament
from tests.bot.features.tournaments.test_live import sheet, with_guests, write

ONE_DEAL, TWO_DEALS = "raspisnoy schedule=gold:6", "raspisnoy schedule=gold:6x2"


async def correct(driver, number, line):
    for label in ("More", "Correct", "1"):
        await driver.club.tap(driver.users[0], sheet(driver, number), label)
    await write(driver, driver.users[0], number, line)


def told(driver, words):
    return [post.text for post in driver.posts if words in post.text]


def places(club):
    return dict(club.sql("SELECT name, place FROM results JOIN players USING (game_id, seat)"))


async def test_an_undo_holds_the_final_and_a_correction_seats_it_again(club):
    await club.restart(pace=1)
    guests = "Lena, Petya, Olya, Misha, Kolya, Sasha, Masha"
    driver = await with_guests(club, f"{ONE_DEAL} rounds=1 final", guests, members=1, entering=0)
    (anna,) = driver.users
    await driver.tap(anna, "Start")
    await write(driver, anna, 1, "3 2 1 0")
    await write(driver, anna, 2, "4 1 1")
    await club.say(anna, "/undo", driver.group, reply_to=sheet(driver, 1))
    await club.restart(600)
    assert "waits until it is finished again: Round 1, table 1" in driver.overview.text
    assert club.sql("SELECT * FROM games WHERE round = 2") == []

    await write(driver, anna, 1, "3 2 1 0")
    await club.wait(60)
    cup = await driver.stored()
    first, *_, last = (member.name for _, member in cup.seats_of(cup.rounds[0].tables[0]))
    old = sheet(driver, 1, round_number=2)
    assert (first in old.text, last in old.text) == (True, False)
    await correct(driver, 1, "0 2 1 3")
    (news,) = told(driver, "seated again")
    for text in (news, driver.overview.text, sheet(driver, 1, round_number=2).text):
        assert (first in text, last in text) == (False, True)
    assert club.sql("SELECT count(*) FROM sheets WHERE state = 'open'") == [(1,)]

    await write(driver, anna, 1, "0 0 0 1 2 3", round_number=2)
    winner = standings(await driver.stored())[0]
    assert winner.points < 100
    assert f"🥇 {winner.entrant.name}: place 1 in the final" in driver.overview.text
    assert "Places are those of the final table" in driver.overview.text


async def test_a_new_champion_is_announced_once_the_sheet_is_finished_again(club):
    driver = await with_guests(club, f"{ONE_DEAL} rounds=1", "Lena, Petya")
    anna, boris, _ = driver.users
    await driver.tap(anna, "Start")
    await write(driver, anna, 1, "Boris 6 others 0")
    await correct(driver, 1, "Boris 5 Anna 1 others 0")
    await club.say(anna, "/undo", driver.group, reply_to=sheet(driver, 1))
    await club.say(anna, "/undo", driver.group, reply_to=sheet(driver, 1))
    assert (told(driver, "A correction"), club.sql("SELECT user FROM titles")) == ([], [(boris.id,)])
    await write(driver, anna, 1, "Lena 6 others 0")
    (news,) = told(driver, "A correction")
    assert "The champion is now Lena" in news
    assert club.sql("SELECT user, name FROM titles") == [(None, "Lena")]


async def test_those_who_leave_or_are_removed_come_last_and_one_who_returns_does_not(club):
    driver = await with_guests(club, f"{TWO_DEALS} rounds=1", "Lena, Petya", entering=3)
    anna, boris, vera = driver.users
    await driver.tap(anna, "Start")
    await write(driver, anna, 1, "Boris 3 Lena 2 Vera 1 others 0")
    for user in (boris, vera):
        await driver.tap(user, "Leave")
    await driver.tap(vera, "I'm back")
    await driver.organise("Remove a player", "Lena", "Close")
    await write(driver, anna, 1, "Boris 3 Lena 2 Vera 1 others 0")
    assert places(club) == {"Vera": 1, "Anna": 2, "Petya": 2, "Boris": 5, "Lena": 5}
    assert "The champion is Vera!" in driver.overview.text
    assert standings(await driver.stored())[-1].entrant.name == "Boris"


async def test_calling_it_off_stops_a_part_played_sheet_and_leaves_a_finished_one(club):
    guests = "Lena, Petya, Olya, Misha, Kolya"
    driver = await with_guests(club, f"{TWO_DEALS} stake=1 rounds=1", guests)
    anna = driver.users[0]
    await driver.tap(anna, "Start")
    await write(driver, anna, 1, "3 2 1 0")
    await write(driver, anna, 2, "3 2 1", "3 2 1")
    await driver.organise("Call it off", "Yes")
    assert len(places(club)) == 3
    assert "→" in told(driver, "Round 1, table 1")[-1] + told(driver, "Round 1, table 1")[-2]
    await club.say(anna, "/undo", driver.group, reply_to=sheet(driver, 2))
    await write(driver, anna, 2, "1 2 3")
    assert club.sql("SELECT status FROM games WHERE round ORDER BY number") == [("stopped",), ("finished",)]
    assert club.sql("SELECT * FROM titles") == []


async def test_calling_it_off_leaves_a_reopened_sheet_its_result_and_lets_it_be_finished(club):
    driver = await with_guests(club, f"{ONE_DEAL} rounds=1", "Lena, Petya, Olya, Misha, Kolya")
    anna = driver.users[0]
    await driver.tap(anna, "Start")
    await write(driver, anna, 2, "3 2 1")
    before = places(club)
    await club.say(anna, "/undo", driver.group, reply_to=sheet(driver, 2))
    await driver.organise("Call it off", "Yes")
    assert places(club) == before
    await write(driver, anna, 2, "1 2 3")
    assert places(club) == {name: 4 - place for name, place in before.items()}


async def test_a_tournament_in_which_no_deal_was_played_has_no_champion(club):
    driver = await with_guests(club, f"{ONE_DEAL} rounds=1", "Lena, Petya")
    anna = driver.users[0]
    await driver.tap(anna, "Start")
    await club.say(anna, "/stop", driver.group, reply_to=sheet(driver, 1))
    await club.tap(anna, sheet(driver, 1), "Yes, finish")
    assert "there is no champion" in driver.overview.text
    assert "there is no champion" in driver.notice(anna).text
    assert club.sql("SELECT * FROM titles") == []


async def test_its_tables_take_numbers_that_no_other_game_has(club):
    driver = await open_tournament(club, f"{ONE_DEAL} rounds=1 live", members=4)
    anna, boris, *_ = driver.users
    await club.say(boris, "/score joker Lena, Petya, Olya, Misha", driver.group)
    await driver.tap(anna, "Start")
    assert "Table 2: " in driver.overview.text
    assert "table 2" in driver.notice(boris).text
    await write(driver, anna, 2, "Anna 6 others 0")
    assert "The champion is Anna!" in driver.overview.text
