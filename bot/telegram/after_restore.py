"""After a restore, what is in play is sent anew, under a line that says why."""

from bot.core.core import Core
from bot.telegram.delivery.calls import Address
from bot.telegram.delivery.sender import Sender
from bot.telegram.screen import Screen
from bot.telegram.store import messages

_IN_PLAY_SECONDS = 2 * 86_400  # a game that has lain for longer is not worth the line


async def bring_games_down(core: Core, sender: Sender, _unused_number: int) -> None:
    """Each feature's own check after the start finds the buried messages, and redraws them."""
    async with core.database.transaction() as transaction:
        await messages.bury_those_of_open_games(transaction)
    for chat, topic in await messages.places_buried(core.database, _IN_PLAY_SECONDS):
        sender.send(Address(chat, topic), Screen((await core.accounts.words(chat))("restored-from-backup")))
