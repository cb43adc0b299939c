"""The features that the bot has. One line here is all that a new one needs."""

from bot.core.core import Core
from bot.features.archive import wiring as archive
from bot.features.clubhouse import wiring as clubhouse
from bot.features.coach import wiring as coach
from bot.features.daily import wiring as daily
from bot.features.evenings import wiring as evenings
from bot.features.exports import wiring as exports
from bot.features.home import wiring as home
from bot.features.home.app.doors import Doorways
from bot.features.hosting import wiring as hosting
from bot.features.house_rules import wiring as house_rules
from bot.features.imports import wiring as imports
from bot.features.lessons import wiring as lessons
from bot.features.logbook import wiring as logbook
from bot.features.people import wiring as people
from bot.features.people.view.memberships import Memberships
from bot.features.replay import wiring as replay
from bot.features.seasons import wiring as seasons
from bot.features.sheets import wiring as sheets
from bot.features.stats import wiring as stats
from bot.features.tables import wiring as tables
from bot.features.tournaments import wiring as tournaments
from bot.games import Games
from bot.telegram.client import ChatClient
from bot.web.server import WebServer


class Features:
    """Each is given those below it that it uses. Their handlers are tried in this order too."""

    def __init__(self, core: Core, chat: ChatClient, web: WebServer, games: Games) -> None:
        clubs, self.rosters = people.plug_in(core, chat)
        self.memberships = Memberships(core, web.members.is_member, web.members.may_be_member)
        self.rulebook = house_rules.plug_in(core, chat, games.engines)
        self.archive, headlines = archive.plug_in(core, chat, games.engines, games.screens)
        self.sheets, sheet_chat, claims = sheets.plug_in(
            core,
            chat,
            self.rosters,
            headlines,
            games.engines,
            games.forms,
            games.screens,
            games.sheet_screens,
        )
        self.tables, table_messages, panel_hooks = tables.plug_in(
            core, chat, web, self.archive, headlines, self.rulebook, games.engines, games.screens, games.views
        )
        sheets.plug_in_app(
            chat,
            web,
            self.sheets,
            claims,
            self.rosters,
            headlines,
            games.screens,
            self.tables.departures.require_in,
        )
        self.replays = replay.plug_in(core, chat, web, self.archive, self.tables.departures, games.replays)
        self.evenings, past_games = evenings.plug_in(
            core, chat, clubs, self.rosters, self.archive, self.sheets
        )
        self.seasons = seasons.plug_in(core, chat, clubs, self.rosters, past_games, games.engines)
        self.tournaments, tournament_messages = tournaments.plug_in(
            core, chat, self.rulebook, self.rosters, self.archive, self.tables, self.sheets, games.engines
        )
        self.stats, self.record_book, self.history = stats.plug_in(
            core,
            chat,
            web,
            clubs,
            self.archive,
            headlines,
            games.engines,
            games.screens,
            game_views=games.views,
            rosters=self.rosters,
            memberships=self.memberships,
            seasons_won=self.seasons.count_titles,
            tournaments_won=self.tournaments.count_titles,
        )
        exports.plug_in(core, chat, clubs, self.archive)
        logbook.plug_in(core, chat, clubs, self.archive, self.sheets)
        self.daily_tries, self.daily, self.daily_results = daily.plug_in(
            core, chat, web, clubs, self.tables, panel_hooks, self.replays, games.engines, games.dailies
        )
        self.imports = imports.plug_in(core, chat, clubs, games.engines)
        lessons.plug_in(chat, self.tables, table_messages, panel_hooks, games.engines, games.lessons)
        self.reviews, self.puzzles = coach.plug_in(
            core,
            chat,
            web,
            clubs,
            self.archive,
            self.tables.computers,
            self.tables.departures,
            games.screens,
            games.views,
        )
        clubhouse.plug_in(
            core,
            chat,
            web,
            clubs=clubs,
            memberships=self.memberships,
            evenings=self.evenings,
            seasons=self.seasons,
            tournaments=self.tournaments,
            stats=self.stats,
            record_book=self.record_book,
            history=self.history,
            game_words=games.screens,
        )
        home.plug_in(
            core,
            chat,
            archive=self.archive,
            tables=self.tables,
            table_messages=table_messages,
            sheets=self.sheets,
            sheet_chat=sheet_chat,
            tournaments=self.tournaments,
            tournament_messages=tournament_messages,
            engines=games.engines,
            game_screens=games.screens,
            lessons=games.lessons,
        )
        home.plug_in_app(
            core,
            chat,
            web,
            Doorways(daily=self.daily, stats=self.stats, puzzles=self.puzzles, memberships=self.memberships),
            archive=self.archive,
            rulebook=self.rulebook,
            tables=self.tables,
            sheets=self.sheets,
            seasons=self.seasons,
            engines=games.engines,
            game_views=games.views,
            lessons=games.lessons,
        )
        hosting.plug_in(core, chat, web, self.tables, panel_hooks, self.tournaments)
