"""Plugs a club's evenings and filed sheets into the bot."""

from functools import partial

from bot.core.core import Core
from bot.features.archive.store.archive import Archive
from bot.features.evenings.chat import filing, tonight
from bot.features.evenings.commands import PastGames, RedrawEvening, SheetFiled, ShownEvenings
from bot.features.evenings.view.evening import Evenings
from bot.features.evenings.view.filing import FilingViews
from bot.features.people.commands import Clubs, Rosters
from bot.features.sheets.commands.sheets import Sheets
from bot.telegram.client import ChatClient


def plug_in(
    core: Core, chat: ChatClient, clubs: Clubs, rosters: Rosters, archive: Archive, sheets: Sheets
) -> tuple[Evenings, PastGames]:
    evenings, filing_views = Evenings(core, clubs, archive), FilingViews(core, clubs, archive)
    past_games, shown = PastGames(core), ShownEvenings(core, clubs)
    sheets.with_commit.add(past_games.follow_sheet)
    past_games.on_revised.add(shown.follow_game)
    rosters.after_change.add(past_games.follow_roster)
    rosters.after_change.add(shown.follow_roster)
    core.accounts.on_forget.add(shown.forget)
    core.outbox.hand_on(RedrawEvening, partial(tonight.redraw, chat, evenings, shown))
    core.outbox.hand_on(SheetFiled, partial(filing.announce, chat, filing_views))
    chat.give(evenings=evenings, past_games=past_games, shown_evenings=shown, filing_views=filing_views)
    chat.add(tonight.router, filing.router)
    return evenings, past_games
