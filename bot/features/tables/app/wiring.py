"""Plugs tables into the app."""

from collections.abc import Awaitable, Callable, Mapping
from types import SimpleNamespace

from bot.core.core import Core
from bot.features.archive.store.archive import Archive
from bot.features.tables.app.game import OpaqueViews
from bot.features.tables.app.requests import Commands
from bot.features.tables.app.viewers import Viewers
from bot.features.tables.app.views import TableViews
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model.table import AnyTable
from bot.web.admission import Admission
from bot.web.server import WebServer


def plug_in(
    core: Core,
    web: WebServer,
    tables: Tables,
    archive: Archive,
    game_views: Mapping[str, OpaqueViews],
    lobby_link: Callable[[AnyTable], Awaitable[str | None]],
) -> None:
    # TEMPORARY, until the socket has subscriptions.
    app = web._app
    vars(app).update(tables=tables, archive=archive, game_views=game_views, lobby_link=lobby_link)
    views = TableViews(SimpleNamespace(views=game_views, screens=app.game_screens), app.username)
    web.viewers = Viewers(app, views, core.uptime, web._tasks)
    web._admission = Admission(app)
    web._commands = Commands(app, views, web._admission)
