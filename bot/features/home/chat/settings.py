"""/settings."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.core.errors import StaleButtonError
from bot.features.home.chat.buttons import Setting, ZoneAsk
from bot.features.home.chat.drawing import guide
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
    _: CallbackQuery, callback_data: Setting, context: UpdateContext, tables: Tables, clubs: Clubs
) -> Answer:
    chats, name, value = context.client.chats, callback_data.name, callback_data.value
    if name.endswith("language") and value in LANGUAGES:
        await _refuse_onlooker(context, tables)
        await chats.set_language(context.chat, value)
    elif name == "latin_ranks" or (context.private and not name.endswith("language")):
        await _refuse_onlooker(context, tables)
        if name == "auto_play":
            await tables.choose_auto_play(context.chat, on=value == "on")
        else:
            await context.accounts.update(context.chat, **{name: value == "on"})
        await chats.redraw(context.chat)
    else:
        raise StaleButtonError
    if name == "welcome_language":
        context.show(guide.welcome(await context.accounts.words(context.chat), context.client.username))
    else:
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
