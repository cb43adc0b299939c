"""Warnings, ticks and lines sent twice leave every figure where it was meant to go."""

import pytest

from bot.sandbox.faults import FloodWait
from tests.bot.features.sheets.driver import alone, together

THREE_CARDS = "raspisnoy schedule=3,3 Anna, Boris, Vera, Gleb"


async def first_deal(table, *parts):
    deal = (await table.export())[0]["deals"][0]
    return [deal.get(part) for part in parts]


async def test_after_a_warning_each_message_still_corrects_its_own_step(club):
    table = await alone(club, THREE_CARDS)
    bids, tricks = await table.type("1 1 1 0"), await table.type("2 0 1 0")
    await table.edit(tricks, "1 1 0 1")
    assert await first_deal(table, "bids", "taken") == [[1, 1, 1, 0], [1, 1, 0, 1]]
    await table.edit(bids, "1 1 0 0")
    assert await first_deal(table, "bids", "taken") == [[1, 1, 0, 0], [1, 1, 0, 1]]


async def test_warned_bids_that_are_edited_are_still_bids(club):
    table = await alone(club, THREE_CARDS)
    await table.edit(await table.type("1 1 1 0"), "2 0 1 0")
    await table.type("0 0 0 3")
    assert await first_deal(table, "bids", "taken") == [[2, 0, 1, 0], [0, 0, 0, 3]]


async def test_a_tick_keeps_a_warning_open(club):
    table = await alone(club, f"{THREE_CARDS}, blind")
    await table.type("1 1 1 0")
    await table.tap("🙈 Anna")
    await table.type("2 0 1 0")
    assert await first_deal(table, "bids", "blind") == [[1, 1, 1, 0], [True, False, False, False]]


@pytest.mark.parametrize("lines", [["2 0 0 0"], ["2", "0", "0", "0"]])
async def test_a_blind_tick_keeps_the_correction_open_and_outlasts_the_new_bids(club, lines):
    table = await alone(club, f"{THREE_CARDS}, blind")
    await table.type("1 1 0 0", "2 0 1 0")
    await table.tap("More", "Correct", "1", "🙈 Anna")
    await table.type(*lines)
    assert await first_deal(table, "bids", "blind") == [[2, 0, 0, 0], [True, False, False, False]]


async def test_a_fantasy_tick_keeps_the_figures_given_so_far(club):
    table, _ = await together(club, "chinese Anna, Boris")
    await table.type("6 -6")
    await table.tap("More", "Correct", "1")
    await table.type("9")
    await table.tap("✨ Anna")
    await table.type("-9")
    assert await table.totals() == [9, -9]
    assert "fantasy: Anna" in table.screen.text


async def in_silence(club, table, *lines):
    """Each replies to the same screen, since the group's limit holds the answers up."""
    screen = table.screen
    club.sandbox.fail(FloodWait(30), chat=table.chat)
    for line in lines:
        table.keeper.say(line, reply_to=screen)
        await club.settle()
    await club.wait(60)


@pytest.mark.parametrize("again", ["6 -6", "Anna +6, Boris −6"])
async def test_a_line_sent_again_in_silence_counts_once_and_can_then_be_repeated(club, again):
    table, _ = await together(club, "chinese orbits=2 Anna, Boris")
    await in_silence(club, table, "6 -6", again)
    assert "came twice" in table.screen.text
    await table.type("6 -6")
    assert await table.totals() == [12, -12]


@pytest.mark.parametrize("silence", ["stopped", "held up"])
async def test_a_private_line_sent_again_in_silence_counts_once_and_can_then_be_repeated(club, silence):
    table = await alone(club, "chinese orbits=2 Anna, Boris")
    if silence == "stopped":
        await club.stop()
        table.keeper.say("6 -6")
        table.keeper.say("6 -6")
        await club.start()
    else:
        club.sandbox.fail(FloodWait(30), chat=table.screen.chat)
        await table.type("6 -6", "6 -6")
    await club.wait(60)
    assert "came twice" in table.screen.text
    await table.type("6 -6")
    assert await table.totals() == [12, -12]


async def test_the_same_figures_are_taken_in_silence_if_each_line_names_its_step(club):
    table = await alone(club, "raspisnoy schedule=2,2 hook=never Anna, Boris")
    club.sandbox.fail(FloodWait(30), chat=table.screen.chat)
    await table.type(*["bids Anna 1 Boris 1", "tricks Anna 1 Boris 1"] * 2)
    await club.wait(60)
    assert await table.totals() == [20, 20]


async def test_different_lines_are_taken_in_silence(club):
    table, _ = await together(club)
    await in_silence(club, table, "1 1 0", "1 0 0", "bids 1 0 0", "tricks 1 1 0")
    assert await table.totals() == [20, -9, 10]


async def test_nothing_lands_a_step_early_after_a_line_that_counted_once(club):
    table, _ = await together(club, "raspisnoy quick hook=never Anna, Boris, Vera")
    await in_silence(club, table, "1 0 0", "1 0 0", "0 1 0")
    assert all(each in table.screen.text for each in ("Not recorded", "How many tricks", "Deal 1"))


async def test_bids_sent_again_do_not_answer_a_warning_that_nobody_saw(club):
    table, _ = await together(club, THREE_CARDS)
    await in_silence(club, table, "1 1 1 0", "1 1 1 0")
    assert club.sql("SELECT count(*) FROM sheet_entries") == [(0,)]
