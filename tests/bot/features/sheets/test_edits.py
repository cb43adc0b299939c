"""An edit is new intent only if its text changed."""

import pytest

from tests.bot.features.sheets.driver import SheetDriver, alone, together
from tests.bot.telegram.faults.helpers import cards_to_place, table_for_two


async def react(club, user, message):
    """Returns the calls that it cost."""
    calls = len(club.sandbox.calls)
    user.react(message)
    await club.settle()
    return [call.method for call in club.sandbox.calls[calls:] if call.method != "getUpdates"]


async def edit(club, message, text):
    message.sender.edit(message, text)
    await club.settle()
    return message.sender.sees(message.chat)[-1]


@pytest.mark.parametrize("stored_by_first_release", [False, True])
async def test_a_reaction_does_not_revert_a_correction(club, stored_by_first_release):
    table = await alone(club, "raspisnoy Anna, Boris, Vera")
    tricks = await table.type("1 0 1", "1 0 0")
    await table.tap("More", "Correct", "1", "Tricks")
    await table.type("0 0 1")
    if stored_by_first_release:
        club.sql("UPDATE sheet_messages SET text = NULL")
    await club.restart()
    await react(club, table.keeper, tricks)
    assert (await table.export())[0]["deals"][0]["taken"] == [0, 0, 1]
    await table.edit(tricks, "0 1 0")
    assert (await table.export())[0]["deals"][0]["taken"] == [0, 1, 0]


async def test_a_reaction_on_any_message_costs_nothing(club):
    table, (anna, boris, _) = await together(club)
    await table.type("1 1 0", "9 9 9", "what a game")
    await table.edit(await table.type("0 1 0"), "1 0 0")
    for text in ("/undo", "/score joker Anna", "/help", "/scor"):
        await table.command(text)
    await club.say(anna, "hello")
    for message in (*table.messages, *anna.sees()):
        assert await react(club, boris, message) == []


async def test_a_reaction_delivered_again_after_a_real_edit_changes_nothing(club):
    table = await alone(club)
    bids = await table.type("1 1 0")
    await react(club, table.keeper, bids)
    reaction = club.sandbox.last_update
    await table.edit(bids, "1 1 1")
    await club.restart()
    club.sandbox.push(reaction)
    await club.settle()
    assert "Vera: bid 1" in table.screen.text


@pytest.mark.parametrize("in_group", [False, True])
@pytest.mark.parametrize("slip", ["/score joker Anna", "/scor joker Anna, Boris"])
async def test_a_refused_command_is_taken_once_edited(club, in_group, slip):
    (anna,) = await club.users(1)
    command = anna.say(slip, club.sandbox.add_group("Friday", members=[anna]) if in_group else None)
    await club.settle()
    await club.restart()
    assert "hisht" in (await edit(club, command, "/score joker hisht=7 Anna, Boris")).text.lower()
    assert "Deal 1" in (await edit(club, command, "/score joker Anna, Boris")).text
    assert await react(club, anna, command) == []


async def test_a_command_or_names_that_the_sheet_refused_are_taken_once_edited(club):
    table = SheetDriver(club, *await club.users(1))
    await table.command("/score joker")
    await table.edit(await table.type("Anna, anna"), "Anna, Boris")
    assert "2. Boris" in table.screen.text
    undo = await table.type("/undo")
    assert "nothing to undo" in table.screen.text
    assert "Finish the game?" in (await edit(club, undo, "/stop")).text


async def test_talk_edited_into_figures_is_taken(club):
    table, _ = await together(club)
    await table.edit(await table.type("l l o"), "1 1 0")
    assert "How many tricks" in table.screen.text


async def test_a_placement_is_taken_once_edited_whether_or_not_it_was_refused(club):
    users, group = await table_for_two(club, "/chinese")
    user = club.on_turn(users)
    hand = cards_to_place(club.panel(user))

    async def draft():
        table = await club.table(group)
        return table.seat_of(user.id).draft

    placement = user.say(f"{hand[0]} {hand[0]} / / ")
    await club.settle()
    assert not await draft()
    assert await react(club, user, placement) == []
    await edit(club, placement, f"{hand[0]} / {hand[1]} / {' '.join(hand[2:])}")
    first = await draft()
    assert first
    await edit(club, placement, f"{hand[1]} / {hand[0]} / {' '.join(hand[2:])}")
    assert await draft() not in ("", first)


async def test_a_group_is_told_not_to_count_on_edits(club):
    table, _ = await together(club)
    table.chat.drop_orphaned_edits()
    await table.edit(await table.type("1 1 0"), "1 1 1")
    assert "Vera: pass" in table.screen.text
    assert "may not tell me of an edit" in table.screen.text
