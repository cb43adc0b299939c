"""A group's sheet, kept from the keeper's private chat."""

import pytest

from bot.sandbox.faults import FloodWait
from tests.bot.features.sheets.driver import SheetDriver, together


async def in_private(table, user):
    answer = await table.tap("More", "Keypad in private", user=user)
    user.open_link(answer.url)
    await table.club.settle()
    return SheetDriver(table.club, user), answer.url


@pytest.fixture
async def kept(club):
    table, users = await together(club)
    keypad, link = await in_private(table, users[0])
    return table, keypad, users, link


async def test_taps_lines_and_edits_in_either_chat_reach_one_sheet(club, kept):
    table, keypad, *_ = kept
    assert keypad.screen.text.startswith("Friday · ")
    await keypad.tap(1)
    await table.tap(1)
    await keypad.type("0")
    assert "How many tricks" in table.screen.text
    await club.restart()
    tricks = await keypad.type("0 1 0")
    assert keypad.messages[-1] is keypad.screen
    assert keypad.screen.text.startswith("Friday\n1. ")
    await keypad.edit(tricks, "1 0 0")
    await table.type("1 0 0")
    await keypad.type("9 9 9")
    assert "add up" in keypad.screen.text
    await keypad.tap("More", "Finish", "Yes")
    assert [button.text for button in keypad.screen.buttons] == ["↩ Undo", "⋯ More"]
    assert table.screen.button("Rematch")
    assert await table.totals() == [10, -10, 5]


async def test_a_line_sent_again_in_silence_counts_once(club, kept):
    _, keypad, *_ = kept
    club.sandbox.fail(FloodWait(30), chat=keypad.screen.chat)
    await keypad.type("0 1 1", "0 1 1")
    await club.wait(60)
    assert "came twice" in keypad.screen.text


async def test_a_line_goes_to_the_lower_of_a_keypad_and_a_private_sheet(club, kept):
    _, keypad, (anna, *_), _ = kept
    upper = keypad.screen
    await keypad.command("/score joker A, B, C")
    await keypad.type("1 1 0")
    await club.say(anna, "1 1 0", reply_to=upper)
    await keypad.type("1 0 0")
    assert club.sql("SELECT sheet, count(*) FROM sheet_entries GROUP BY sheet") == [(1, 2), (2, 1)]


async def test_only_a_writer_in_the_group_gets_it_and_takes_it_over(club, kept):
    table, keypad, (anna, boris, _), link = kept
    key, old = keypad.screen.button("1").data, keypad.screen
    stranger = club.sandbox.add_user("Stranger")
    for user, why in ((boris, "Anna keeps the score"), (stranger, "its own chat")):
        user.open_link(link)
        await club.settle()
        assert why in user.sees()[-1].text
        await club.send(user, user.sees()[-1], key)
    await table.tap("More", "Let others")
    await in_private(table, boris)
    assert old.deleted
    await club.send(anna, anna.sees()[-1], table.screen.button("1").data)
    assert club.sql("SELECT * FROM sheet_entries") == []


@pytest.mark.parametrize("how", ["leaves", "is forgotten"])
async def test_it_goes_when_its_holder_does(club, kept, how):
    table, keypad, (anna, *_), _ = kept
    screen = keypad.screen
    if how == "leaves":
        anna.leave(table.chat)
    else:
        await club.tap(anna, await club.say(anna, "/forget"), "Yes")
    await club.settle()
    assert screen.deleted
    assert str(anna.id) not in str(club.sql("SELECT dialog FROM sheets") + club.sql("SELECT * FROM messages"))


async def test_it_follows_its_group_through_an_upgrade(club):
    table, (anna, *_) = await together(club, supergroup=False)
    keypad, _ = await in_private(table, anna)
    table.chat.upgrade()
    await club.settle()
    await keypad.type("1 1 0")
    await keypad.tap(1, 0, 0)
    assert "Deal 2" in table.screen.text
