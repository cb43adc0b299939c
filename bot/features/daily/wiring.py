"""Plugs the day's deals into the bot."""

from collections.abc import Mapping

from bot.core.core import Core
from bot.features.daily.app.topic import DailyTopic
from bot.features.daily.chat import drawing, updates
from bot.features.daily.chat.screens import DailyScreens
from bot.features.daily.commands.answers import Answers
from bot.features.daily.commands.days import Days
from bot.features.daily.commands.subscriptions import Subscriptions
from bot.features.daily.commands.tries import Tries
from bot.features.daily.model.errands import GroupResults, OwnResult, Reminder
from bot.features.daily.model.plan import DailyPlan
from bot.features.daily.view.groups import GroupTables
from bot.features.daily.view.overview import Overviews
from bot.features.daily.view.results import BEST_LINES, Results
from bot.features.people.commands import Clubs
from bot.features.replay.commands import Replays
from bot.features.tables.chat.hooks import PanelHooks
from bot.features.tables.commands.tables import Tables
from bot.telegram.client import ChatClient
from bot.web.assets import PAGE
from bot.web.server import WebServer
from engine.game import AnyGame


def plug_in(
    core: Core,
    chat: ChatClient,
    web: WebServer,
    clubs: Clubs,
    tables: Tables,
    panel: PanelHooks,
    replays: Replays,
    engines: Mapping[str, AnyGame],
    plans: Mapping[str, DailyPlan],
) -> tuple[Tries, Overviews, Results]:
    answers = Answers(core.database, tables.computers, plans)
    days = Days(core, tables, answers, engines, plans)
    tries, subscriptions = Tries(core, tables, days), Subscriptions(core, clubs)
    overviews, results = Overviews(core, tables, days), Results(core, days)
    tables.daily_answer = answers.at_table
    replays.add_source(BEST_LINES, results.best_lines)
    core.accounts.on_forget.add_first(tries.forget)

    web_url = core.settings.web_url
    screens = DailyScreens(
        games=days.games,
        accounts=core.accounts,
        overviews=overviews,
        results=results,
        groups=GroupTables(core, days, overviews, web.members.is_member),
        bot=chat.username,
        app=web_url and f"{web_url}/?daily=",
    )
    chat.give(daily_screens=screens, daily_tries=tries, daily_subscriptions=subscriptions)
    chat.add(updates.router)
    chat.announce(OwnResult, screens.own_result)
    chat.announce(Reminder, screens.reminder)
    chat.announce(GroupResults, screens.group_results)
    chat.chats.on_moved.add(subscriptions.move_group)
    chat.chats.on_lost.add(subscriptions.chat_lost)
    panel.overlays.append(drawing.on_panel)

    topic = DailyTopic(core, days, tries, subscriptions, overviews, results, chat.username)
    web.add("daily", topic, PAGE / "daily")
    return tries, overviews, results
