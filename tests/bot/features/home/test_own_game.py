"""A command or a typed line reaches its sender's own game."""

import pytest

from tests.bot.features.tables.test_several_tables import SHORT

BOARDS = "QS QH 2D / KS KH 3D 4D 5C / 6S 6H 6D 9C 9D"


async def shared_sheet(club, keeper, group, **where):
    """Table 1, on which anyone may write, with one entry."""
    await club.say(keeper, "/score raspisnoy Vera, Lena", group, **where)
    for label in ("More", "Let others"):
        await club.tap(keeper, club.find(keeper, label, group), label)
    await club.say(keeper, "1 1", group, reply_to=club.find(keeper, "Undo", group), **where)


@pytest.fixture
async def evening(club):
    """Vera keeps a shared sheet, Anna and Boris play online at table 2, and Gleb looks on."""
    users = await club.users(4)
    group = club.sandbox.add_group("Club", members=users)
    await shared_sheet(club, users[2], group)
    await club.game(users[:2], SHORT, group=group)
    return users, group


async def entries(club):
    return len((await club.app.features.sheets.get(1)).entries)


@pytest.mark.parametrize("command", ["/undo", "/undo 2", "/undo table 2"])
async def test_an_online_players_undo_leaves_the_shared_sheet_alone(club, evening, command):
    (anna, *_), group = evening
    assert "cannot be taken back" in (await club.say(anna, command, group)).text
    assert await entries(club) == 1


@pytest.mark.parametrize("how", ["/pause", "/leave"])
async def test_a_game_that_is_paused_or_left_is_still_ones_own(club, evening, how):
    (anna, *_), group = evening
    await club.say(anna, how, group)
    assert "cannot be taken back" in (await club.say(anna, "/undo", group)).text


async def test_undo_just_after_ones_online_game_asks_before_it_touches_the_sheet(club, evening):
    (anna, boris, _, gleb), group = evening
    await club.play([anna, boris])
    result = club.find(gleb, "Rematch", group)
    assert "cannot be taken back" in (await club.say(gleb, "/undo", group, reply_to=result)).text
    question = await club.say(anna, "/undo", group)
    assert await entries(club) == 1
    await club.tap(anna, question, "Table 1")
    assert await entries(club) == 2


async def test_a_number_reaches_another_game_and_words_around_it_do_not(club, evening):
    (anna, *_), group = evening
    assert "no table «1 deal»" in (await club.say(anna, "/undo 1 deal", group)).text
    assert await entries(club) == 1
    await club.say(anna, "/undo стол №1", group)
    assert await entries(club) == 2


async def test_someone_with_no_game_may_undo_on_a_shared_sheet(club, evening):
    (*_, gleb), group = evening
    await club.say(gleb, "/undo", group)
    assert await entries(club) == 2


@pytest.mark.parametrize("command", ["/table", "/stop", "/rules"])
async def test_each_gets_their_own_game_and_no_message_of_the_other(club, evening, command):
    (anna, _, vera, _), group = evening
    for user, own, other in ((anna, "online", "Table 1"), (vera, "live", "Table 2")):
        before = set(user.sees(group))
        await club.say(user, command, group)
        new = [message.text for message in user.sees(group) if message.from_bot and message not in before]
        assert new, own
        assert not [text for text in new if text.startswith(other)], own


async def test_an_onlookers_stop_asks_which(club, evening):
    (*_, gleb), group = evening
    question = await club.say(gleb, "/stop", group)
    assert [button.text[:7] for button in question.buttons] == ["Table 2", "Table 1", "Close"]


async def test_an_entrant_with_no_table_yet_gets_the_tournament(club, evening):
    (*_, gleb), group = evening
    await club.tap(gleb, await club.say(gleb, "/tournament joker", group), "Join")
    table = club.find(gleb, "My hand", group)
    assert (await club.say(gleb, "/table", group)).button("Start")
    assert "tournament" in (await club.say(gleb, "/stop", group)).text.lower()
    assert not table.deleted


async def test_an_unfinished_lesson_leaves_a_sheet_its_lines_and_its_undo(club):
    (anna,) = await club.users(1)
    await club.say(anna, "/learn chinese")
    lesson = club.panel(anna)
    await club.say(anna, "/score chinese Anna, Lena")
    await club.say(anna, BOARDS)
    assert "not in your hand" not in anna.sees()[-1].text
    assert "Lena" in anna.sees()[-1].text
    await club.say(anna, "3D / 9D 8C / KS KH", reply_to=lesson)
    assert club.panel(anna).button("Confirm")
    question = await club.say(anna, "/stop")
    assert [button.text[0] for button in question.buttons] == ["📝", "🎓", "C"]


async def test_a_card_that_a_lesson_and_a_real_game_both_hold_goes_to_the_real_game(club):
    anna, _ = users = await club.users(2)
    await club.say(anna, "/learn chinese")
    await club.say(anna, "/ / KS")
    club.stack(["KH", "2S", "3S", "4S", "5S"])
    await club.game(users, "/chinese")
    await club.say(anna, "KH / /")
    lesson, real = sorted(await club.app.features.tables.of_user(anna.id), key=lambda table: table.id)
    assert (lesson.seats[0].draft[:6], real.seat_of(anna.id).draft[:3]) == ("KS2 @2", "KH0")
