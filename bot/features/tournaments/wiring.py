"""Plugs tournaments into the bot."""

from collections.abc import Mapping

from bot.core.core import Core
from bot.features.archive.store.archive import Archive
from bot.features.house_rules.commands.rulebook import Rulebook
from bot.features.people.commands import Rosters
from bot.features.sheets.commands.sheets import Sheets
from bot.features.tables.commands.tables import Tables
from bot.features.tournaments.chat import updates
from bot.features.tournaments.chat.corrections import announce_corrections
from bot.features.tournaments.chat.messages import TournamentMessages
from bot.features.tournaments.commands.director import Director
from bot.features.tournaments.commands.tournaments import Tournaments
from bot.telegram.client import ChatClient
from engine.game import AnyGame


def plug_in(
    core: Core,
    chat: ChatClient,
    rulebook: Rulebook,
    rosters: Rosters,
    archive: Archive,
    tables: Tables,
    sheets: Sheets,
    engines: Mapping[str, AnyGame],
) -> tuple[Tournaments, TournamentMessages]:
    tournaments = Tournaments(core, engines, sheets.games, rulebook, rosters, tables)
    Director(core, tournaments, tables, sheets, archive, rosters)
    core.accounts.on_forget.add_first(tournaments.forget)
    core.restoring.on_restored.add(lambda _: tournaments.renew())
    chat.chats.on_start.add(lambda: tournaments.renew(due_by=core.clock.now()))

    messages = TournamentMessages(core, tournaments, chat.sender)
    announce_corrections(core, chat, tournaments)
    rosters.on_change.add(messages.follow_roster)
    chat.give(tournaments=tournaments, tournament_messages=messages)
    chat.add(updates.router, first=[updates.replies])
    chat.chats.on_start.add(messages.redraw_after_start)
    chat.chats.on_redraw.add(messages.redraw_chat)
    chat.chats.on_moved.add(lambda _old, new: tournaments.move_group(new))
    chat.chats.on_member_left.add_first(tournaments.member_left)
    return tournaments, messages
