"""Plugs reviews into the bot."""

from collections.abc import Mapping
from functools import partial

from bot.core.core import Core
from bot.features.archive.store.archive import Archive
from bot.features.coach.app import requests
from bot.features.coach.chat import updates
from bot.features.coach.chat.messages import ReviewPages, post_mistake
from bot.features.coach.commands import Reviews
from bot.features.tables.app.game import OpaqueViews
from bot.features.tables.chat.game import OpaqueScreens
from bot.features.tables.commands.computer_pool import ComputerPool
from bot.telegram.client import ChatClient
from bot.web.server import WebServer


def plug_in(
    core: Core,
    chat: ChatClient,
    web: WebServer,
    archive: Archive,
    computers: ComputerPool,
    game_screens: Mapping[str, OpaqueScreens],
    game_views: Mapping[str, OpaqueViews],
) -> Reviews:
    reviews = Reviews(
        archive=archive,
        computers=computers,
        judged_games={name for name, screens in game_screens.items() if screens.has_judge},
        post=partial(post_mistake, chat, archive, game_screens),
        tasks=core.tasks,
    )
    chat.give(reviews=reviews, review_pages=ReviewPages(chat, reviews, game_screens))
    chat.add(updates.router)
    requests.plug_in(web, reviews, game_views)
    return reviews
