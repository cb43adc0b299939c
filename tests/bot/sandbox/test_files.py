"""Files that people send."""

import pytest
from aiogram.exceptions import TelegramBadRequest

from bot.sandbox.wire import Upload


async def test_the_bot_downloads_a_document_of_up_to_20_mb(sandbox, bot, news):
    anna = sandbox.add_user("Anna")
    anna.say("/import", document=Upload("club.csv", b"1;2"))
    anna.say("", document=Upload("large.csv", bytes(20 * 2**20 + 1)))
    small, large = (update.message for update in await news())
    assert (small.text, small.caption, small.document.file_name) == (None, "/import", "club.csv")
    assert (await bot.download(small.document)).read() == b"1;2"
    with pytest.raises(TelegramBadRequest, match="too big"):
        await bot.download(large.document)
