"""The score keeper when its database or its chat fails."""

import pytest

from tests.bot.features.sheets.driver import together
from tests.bot.telegram.faults.helpers import full_disk, write_lock


async def deals(kitchen):
    return [(deal["bids"], deal["taken"]) for deal in (await kitchen.export())[0]["deals"] if "taken" in deal]


@pytest.mark.parametrize("trouble", [full_disk, write_lock])
async def test_a_line_that_cannot_be_saved_is_refused_and_can_be_typed_again(club, trouble, errors_logged):
    kitchen, _ = await together(club)
    with trouble(club.path):
        await kitchen.type("0 0 0")
    assert "could not save" in kitchen.messages[-1].text
    errors_logged.clear()
    await kitchen.type("1 0 1", "1 0 0")
    assert await deals(kitchen) == [([1, 0, 1], [1, 0, 0])]


async def test_the_screen_for_entries_ends_up_last_after_failed_sends(club):
    kitchen, _ = await together(club)
    await kitchen.type("1 0 1")
    for outage in ("lost", "502", "drop"):
        club.sandbox.fail(outage, chat=kitchen.chat)
    await kitchen.type("1 0 0")
    await club.wait(5, step=0.5)
    assert kitchen.messages[-2].photo
    assert kitchen.messages[-1] is kitchen.screen
