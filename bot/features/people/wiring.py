"""Plugs a club's people into the bot."""

from functools import partial

from bot.core.core import Core
from bot.features.people.chat import privacy, updates
from bot.features.people.chat.buttons import Forget
from bot.features.people.commands import Clubs, Rosters, erase_user
from bot.telegram.client import ChatClient


def plug_in(core: Core, chat: ChatClient) -> tuple[Clubs, Rosters]:
    clubs, rosters = Clubs(core), Rosters(core)
    core.accounts.on_forget.add_first(partial(erase_user, core))
    chat.give(clubs=clubs, rosters=rosters)
    chat.add(updates.router, privacy.router, first=[updates.answers])
    chat.taps_never_stored.add(Forget().pack())  # storing it would put back the name that is being erased
    return clubs, rosters
