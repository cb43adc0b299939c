"""Plugs tables into the app."""

from collections.abc import Mapping

from bot.core.core import Core
from bot.features.archive.store.archive import Archive
from bot.features.archive.view.headlines import Headlines
from bot.features.house_rules.commands.rulebook import Rulebook
from bot.features.tables.app.admission import Admission
from bot.features.tables.app.game import OpaqueViews
from bot.features.tables.app.lobby.requests import LobbyRequests
from bot.features.tables.app.lobby.topic import LobbyTopic
from bot.features.tables.app.requests import TableRequests
from bot.features.tables.app.topic import TableTopic
from bot.features.tables.app.viewers import TableViewers
from bot.features.tables.app.views import TableViews
from bot.features.tables.commands.tables import Tables
from bot.web.assets import PAGE
from bot.web.server import WebServer


def plug_in(
    core: Core,
    web: WebServer,
    tables: Tables,
    archive: Archive,
    headlines: Headlines,
    rulebook: Rulebook,
    game_views: Mapping[str, OpaqueViews],
) -> None:
    views = TableViews(game_views, web.username, core.photos.key)
    admission = Admission(tables, archive, web.members, game_views)
    viewers = TableViewers(core, tables, admission, views, headlines, web.tasks)
    requests = TableRequests(core, tables, archive, views, admission)
    report_link = f"https://t.me/{web.username}?start=report-" if core.settings.owner_ids else ""
    topic = TableTopic(core.accounts, tables, admission, viewers, requests, report_link)
    web.add("table", topic, PAGE / "tables")
    # Only the first view tells which game it is, and to fetch its layout then would cost a round trip.
    for game in game_views.values():
        web.page.add_to_screen("table", f"games/{game.page_folder.name}", game.page_folder)
    web.page.numbered = "table"
    in_lobby = LobbyRequests(core.accounts, tables, rulebook, game_views, web.username)
    web.add("lobby", LobbyTopic(core, tables, admission, in_lobby, web.tasks), PAGE / "lobby")
    web.page.add_to_screen("lobby", "house_rules", PAGE / "house_rules")
