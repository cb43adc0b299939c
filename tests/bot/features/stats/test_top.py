from bot.core.nameless import NAMELESS
from bot.features.archive.model.players import Player
from tests.bot.features.sheets.driver import together
from tests.bot.features.stats.archive import ending, friends, store

DAY = 86_400  # the club's clock starts on 15 January


def board(message):
    return message.text.split("\n\n")[-1].splitlines()


async def test_wins_come_first_and_the_average_place_breaks_ties(club):
    group, anna, boris, vera = await friends(club, 3)
    for totals in [(9, 1, 5), (1, 5, 9), (5, 1, 9), (5, 9, 1)]:
        await store(club, group, [anna, boris, vera], ending(*totals))
    await store(club, group, [boris, Player("Chip", level="easy")], ending(9, 0))
    await store(club, club.sandbox.add_group("Work", members=[anna, boris]), [anna, boris], ending(0, 9))
    top = await club.say(boris, "/top", group)
    assert board(top) == ["1. Vera: won 2 of 4", "2. Anna: won 1 of 4", "3. Boris: won 1 of 4"]


async def test_this_month_leaves_out_the_last(club):
    group, anna, boris = await friends(club, 2)
    for _ in range(2):
        await store(club, group, [anna, boris], ending(9, 1), ago=15 * DAY)
    assert "all time" in (await club.say(anna, "/top", group)).text
    await store(club, group, [anna, boris], ending(1, 9), ago=14 * DAY)
    top = await club.say(anna, "/top", group)
    assert "January 2027" in top.text
    assert board(top) == ["1. Boris: won 1 of 1", "2. Anna: won 0 of 1"]
    await club.tap(boris, top, "All time")
    assert board(top) == ["1. Anna: won 2 of 3", "2. Boris: won 1 of 3"]


async def test_guests_appear_by_name_however_it_was_typed(club):
    group, anna = await friends(club, 1)
    await store(club, group, [anna, "петр", "<b>"], ending(1, 9, 0), live=True)
    await store(club, group, [anna, "Пётр", NAMELESS], ending(1, 9, 0), live=True)
    top = await club.say(anna, "/top", group)
    assert board(top) == ["1. Пётр: won 2 of 2", "2. Anna: won 0 of 2", "3. <b>: won 0 of 1"]
    await club.tap(anna, top, "Online")
    assert board(top) == ["No such games yet"]


async def test_a_long_board_has_pages_and_equals_share_a_place(club):
    group, anna = await friends(club, 1)
    for number in range(9):
        await store(club, group, [f"Winner {number}", f"Loser {number}"], ending(9, 1), live=True)
    top = await club.say(anna, "/top", group)
    await club.tap(anna, top, "▶")
    assert board(top) == [f"10. Loser {number}: won 0 of 1" for number in (6, 7, 8)]


async def test_without_games_or_a_group_it_says_what_to_do(club):
    group, anna = await friends(club, 1)
    assert "/play@" in (await club.say(anna, "/top", group)).text
    assert "Each group" in (await club.say(anna, "/top")).text


async def test_after_a_rematch_each_person_is_listed_once(club):
    table, (anna, boris, _) = await together(club, "chinese Аня, Борис")
    table.chat.deny_photos()
    await table.tap("That's me")
    await club.tap(boris, table.messages[-1], "Борис")
    await table.type("6 -6", "6 -6")
    await table.tap("Rematch")
    await table.type("-6 6", "-7 7")
    assert board(await club.say(anna, "/top", table.chat)) == ["1. Борис: won 1 of 2", "2. Аня: won 1 of 2"]


async def test_a_guest_is_not_taken_for_a_namesake_who_has_played_beside_them(club):
    group, anna, boris = await friends(club, 2)
    await store(club, group, [anna, boris], ending(9, 1), live=True)
    await store(club, group, [Player("Borya", boris.id), "Boris"], ending(1, 9), live=True)
    lines = board(await club.say(anna, "/top", group))
    assert [line.split(": ")[1] for line in lines] == ["won 1 of 1", "won 1 of 1", "won 0 of 2"]
