"""Plugs reviews and puzzles into the bot."""

from collections.abc import Mapping
from functools import partial

from bot.core.core import Core
from bot.features.archive.store.archive import Archive
from bot.features.coach.app.progress import ProgressTopic
from bot.features.coach.app.puzzle import PuzzleTopic
from bot.features.coach.app.review import ReviewTopic
from bot.features.coach.chat import puzzle_updates, typed, updates
from bot.features.coach.chat.messages import ReviewPages, post_mistake
from bot.features.coach.commands.puzzles import Puzzles
from bot.features.coach.commands.reviews import Reviews
from bot.features.coach.view.progress import ProgressViews
from bot.features.people.commands import Clubs
from bot.features.tables.app.game import OpaqueViews
from bot.features.tables.chat.game import OpaqueScreens
from bot.features.tables.commands.computer_pool import ComputerPool
from bot.features.tables.commands.departures import Departures
from bot.telegram.client import ChatClient
from bot.web.assets import PAGE
from bot.web.server import WebServer


def plug_in(
    core: Core,
    chat: ChatClient,
    web: WebServer,
    clubs: Clubs,
    archive: Archive,
    computers: ComputerPool,
    departures: Departures,
    game_screens: Mapping[str, OpaqueScreens],
    game_views: Mapping[str, OpaqueViews],
) -> tuple[Reviews, Puzzles]:
    reviews = Reviews(
        core=core,
        archive=archive,
        computers=computers,
        departures=departures,
        judged_games={name for name, screens in game_screens.items() if screens.has_judge},
        post=partial(post_mistake, chat, archive, game_screens),
    )
    puzzles, progress = Puzzles(core, reviews, computers), ProgressViews(core, clubs)
    core.accounts.on_forget.add_first(reviews.forget)

    pages = ReviewPages(chat, reviews, puzzles, progress, game_screens)
    chat.give(reviews=reviews, puzzles=puzzles, review_pages=pages)
    chat.add(updates.router, puzzle_updates.router, first=[typed.before_games], last=[typed.after_games])

    web.add("review", ReviewTopic(reviews, core.clock), PAGE / "coach")
    web.add("puzzles", ProgressTopic(puzzles, progress), PAGE / "coach")
    web.add("puzzle", PuzzleTopic(reviews, puzzles, game_views, core.clock, core.photos.key), PAGE / "coach")
    for game in game_views.values():
        web.page.add_to_screen("puzzle", f"games/{game.page_folder.name}", game.page_folder)
    return reviews, puzzles
