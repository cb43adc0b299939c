"""Plugs a club's front page into the bot."""

from collections.abc import Mapping

from bot.core.core import Core
from bot.features.archive.view.game import OpaqueResultWords
from bot.features.clubhouse.app.topic import ClubTopic
from bot.features.clubhouse.chat import updates
from bot.features.clubhouse.view import Clubhouse
from bot.features.evenings.view.evening import Evenings
from bot.features.people.commands import Clubs
from bot.features.people.view.memberships import Memberships
from bot.features.seasons.commands import Seasons
from bot.features.stats.app.book import BookReports
from bot.features.stats.app.topic import SCREEN
from bot.features.stats.view.club import RecordBook
from bot.features.stats.view.history import History
from bot.features.stats.view.stats import Stats
from bot.features.tournaments.commands.tournaments import Tournaments
from bot.telegram.client import ChatClient
from bot.web.server import WebServer


def plug_in(
    core: Core,
    chat: ChatClient,
    web: WebServer,
    *,
    clubs: Clubs,
    memberships: Memberships,
    evenings: Evenings,
    seasons: Seasons,
    tournaments: Tournaments,
    stats: Stats,
    record_book: RecordBook,
    history: History,
    game_words: Mapping[str, OpaqueResultWords],
) -> None:
    clubhouse = Clubhouse(core, evenings, seasons, tournaments, history)
    chat.give(clubhouse=clubhouse, memberships=memberships)
    chat.add(updates.router)
    book = BookReports(stats, record_book, game_words)
    topic = ClubTopic(
        core, clubs, memberships, clubhouse=clubhouse, evenings=evenings, seasons=seasons, book=book
    )
    web.add(topic.name, topic, SCREEN)
