"""What a stop must neither drop nor warn of."""

import pytest

from bot.sandbox import FloodWait
from tests.bot.features.sheets.driver import alone


@pytest.mark.parametrize(("command", "endings"), [("/export", ["json", "csv"]), ("/export all", ["zip"])])
async def test_an_export_that_was_waiting_comes_after_the_next_start(club, command, endings):
    sheet = await alone(club)
    await sheet.type("1 1 0", "1 0 0")
    club.sandbox.fail(FloodWait(30), method="sendDocument")
    await sheet.command(command)
    assert not any(message.document for message in sheet.keeper.sees())
    await club.restart(after=60)
    files = [message.document.name for message in sheet.keeper.sees() if message.document]
    assert [name.rpartition(".")[2] for name in files] == endings


async def test_a_confirmation_that_telegram_holds_is_waited_for(club, caplog):
    """It holds a poll that repeats an offset, as the last one of a busy bot does."""
    await club.users(1)
    club.sandbox.delay = 2.1
    await club.stop()
    assert "Could not confirm" not in caplog.text
