"""Plugs stats, the record book and history into the bot."""

from collections.abc import Mapping
from functools import partial

from bot.core.core import Core
from bot.features.archive.chat.game import OpaqueResults
from bot.features.archive.model.disciplines import disciplines
from bot.features.archive.store.archive import Archive
from bot.features.archive.view.headlines import Headlines
from bot.features.people.commands import Clubs, Rosters
from bot.features.people.view.memberships import Memberships
from bot.features.stats.app.cards import StatsTopic
from bot.features.stats.app.history import HistoryTopic
from bot.features.stats.app.topic import SCREEN
from bot.features.stats.chat.updates import cards, club, history, year
from bot.features.stats.commands import fill_in_feats
from bot.features.stats.store.books import Books
from bot.features.stats.view.club import RecordBook
from bot.features.stats.view.headlines import fallen_records
from bot.features.stats.view.history import History
from bot.features.stats.view.stats import CountTitles, Stats
from bot.features.stats.view.year import Years
from bot.features.tables.app.game import OpaqueViews
from bot.telegram.client import ChatClient
from bot.web.server import WebServer
from engine.game import AnyGame


def plug_in(
    core: Core,
    chat: ChatClient,
    web: WebServer,
    clubs: Clubs,
    archive: Archive,
    headlines: Headlines,
    engines: Mapping[str, AnyGame],
    game_screens: Mapping[str, OpaqueResults],
    *,
    game_views: Mapping[str, OpaqueViews],
    rosters: Rosters,
    memberships: Memberships,
    seasons_won: CountTitles,
    tournaments_won: CountTitles,
) -> tuple[Stats, RecordBook, History]:
    games = disciplines(engines)
    books = Books(core.database, games)
    record_book = RecordBook(core, clubs, books, games)
    stats, past = Stats(core, clubs, record_book, seasons_won, tournaments_won), History(core, clubs, archive)
    chat.give(
        stats=stats,
        cards=cards.Cards(stats, clubs, game_screens),
        record_book=record_book,
        years=Years(core, clubs, books, record_book),
        history=past,
    )
    chat.add(cards.router, club.router, year.router, history.router)
    past_games = HistoryTopic(
        core,
        clubs,
        memberships,
        history=past,
        archive=archive,
        headlines=headlines,
        game_words=game_screens,
        game_views=game_views,
    )
    for topic in (StatsTopic(core, clubs, memberships, rosters, stats, game_screens), past_games):
        web.add(topic.name, topic, SCREEN)

    async def prepare() -> None:
        await fill_in_feats(core.database, engines)
        await books.read_ahead()

    async def prepare_in_background() -> None:
        core.tasks.spawn(prepare())

    headlines.writers.append(partial(fallen_records, record_book, game_screens))
    chat.chats.on_start.add(prepare_in_background)
    return stats, record_book, past
