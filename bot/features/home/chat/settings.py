"""/settings."""

from dataclasses import replace

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.core.errors import StaleButtonError
from bot.features.coach.commands.puzzles import Puzzles
from bot.features.home.chat.buttons import ChooseSpeed, Setting, ZoneAsk
from bot.features.home.chat.drawing import guide
from bot.features.home.commands.preferences import Preferences
from bot.features.people.commands import Clubs
from bot.features.people.model.zones import read_zone
from bot.features.seasons.chat.terms_screens import zone_question
from bot.features.seasons.commands import Seasons
from bot.features.tables.commands.tables import Tables
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import command, typed
from bot.telegram.questions import Answers, show_instead
from bot.telegram.screen import Screen
from engine.errors import RuleError
from locales import LANGUAGES

router = Router()
answers = Router()


@router.message(command("settings"))
async def settings(_: Message, context: UpdateContext, clubs: Clubs) -> None:
    context.reply(await _settings(context, clubs))


@router.callback_query(Setting.filter())
async def change_setting(
    _: CallbackQuery,
    callback_data: Setting,
    context: UpdateContext,
    *,
    tables: Tables,
    clubs: Clubs,
    puzzles: Puzzles,
) -> Answer:
    chats, name, value = context.client.chats, callback_data.name, callback_data.value
    if name.endswith("language") and value in LANGUAGES:
        await _refuse_onlooker(context, tables)
        await chats.set_language(context.chat, value)
    elif name not in ("language", "welcome_language") and (context.private or name == "latin_ranks"):
        await _refuse_onlooker(context, tables)
        await Preferences(context.accounts, tables, chats.redraw).switch(context.chat, name, on=value == "on")
    else:
        raise StaleButtonError
    if name == "welcome_language":
        t = await context.accounts.words(context.chat)
        context.show(guide.welcome(replace(context, t=t), await puzzles.count_due(context.chat)))
    else:
        context.show(await _settings(context, clubs))
    return None


@router.callback_query(ChooseSpeed.filter())
async def choose_speed(
    _: CallbackQuery, callback_data: ChooseSpeed, context: UpdateContext, tables: Tables, clubs: Clubs
) -> Answer:
    if not context.private:
        raise StaleButtonError
    await tables.choose_speed(context.chat, callback_data.speed)
    context.show(await _settings(context, clubs))
    return None


async def _refuse_onlooker(context: UpdateContext, tables: Tables) -> None:
    """During a game, how a group's messages look is for its players and admins to change."""
    here = [] if context.private else await tables.all_at(*context.place)
    is_onlooker = here and all(table.index_of(context.user) is None for table in here)
    if is_onlooker and not await context.is_admin():
        raise RuleError("not-seated")


@router.callback_query(ZoneAsk.filter())
async def ask_zone(
    _: CallbackQuery, callback_data: ZoneAsk, context: UpdateContext, clubs: Clubs, seasons: Seasons
) -> Answer:
    asked = callback_data
    if asked.value:
        await seasons.set_zone(context.chat, await context.actor_with_rights(), read_zone(asked.value))
    if asked.value or asked.back:
        context.show(await _settings(context, clubs))
    else:
        zone = await clubs.zone(context.chat)
        context.show(zone_question(asked, zone, context.t, is_private=context.private))
    return None


@answers.message(Answers(ZoneAsk), typed)
async def answer_zone(
    message: Message, screen: Message, context: UpdateContext, clubs: Clubs, seasons: Seasons
) -> None:
    await seasons.set_zone(context.chat, await context.actor_with_rights(), read_zone(message.text or ""))
    show_instead(context, screen, await _settings(context, clubs))


async def _settings(context: UpdateContext, clubs: Clubs) -> Screen:
    t = await context.accounts.words(context.chat)  # the language may have just changed
    person = await context.person() if context.private else None
    return guide.settings(t, person, await clubs.zone(context.chat))
