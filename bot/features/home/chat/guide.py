"""/start, /help, /rules and /settings."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.core.errors import StaleButtonError
from bot.features.home.chat.buttons import Setting
from bot.features.home.chat.controls import bring_back
from bot.features.home.chat.drawing import guide
from bot.features.home.chat.which_table import candidates, the_one
from bot.features.house_rules.chat.buttons import HowTo, HowToHere
from bot.features.house_rules.model.game_names import read_game
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.tables.chat.drawing import lobby
from bot.features.tables.model.table import AnyTable
from bot.features.tables.view.table import public_table
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import command
from bot.telegram.screen import CLOSE, Screen
from engine.errors import RuleError
from locales import LANGUAGES

router = Router()


@router.message(command("start"))
async def start(_: Message, context: UpdateContext) -> None:
    if not context.private:
        await context.app.lobbies.offer_games(context)
        return
    meant = await candidates(context)
    if meant.sheets or any(table.has_started or not table.venue.is_shared for table in meant.tables):
        await bring_back(context)
    else:
        context.reply(guide.welcome(context.t, context.app.username))


@router.message(command("help"))
async def help_(_: Message, context: UpdateContext) -> None:
    context.reply(guide.commands(context.t, context.app.username, context.mention))


@router.message(command("rules"))
async def rules(_: Message, command: CommandObject, context: UpdateContext) -> None:
    game, rest = read_game(command.args or "", context.app.engines)
    if game is None:
        await show_rules(context, rest)
        return
    meant = await candidates(context)
    playing: list[AnyTable | LiveSheet] = [*meant.tables, *meant.sheets]
    here = next((each.id for each in playing if each.game is game), None)
    context.reply(await _how_to_here(context, here, 0) if here else _how_to(context, game.name, 0))


async def show_rules(context: UpdateContext, words: str = "") -> None:
    """What is in this chat comes first."""
    app, meant = context.app, await candidates(context, words)
    here = [table for table in meant.tables if table.venue.chat == context.chat]
    if table := the_one(context, here or ([] if meant.sheets else meant.tables), "rules"):
        context.reply(lobby.table_rules(public_table(table), app.game_screens[table.game.name], context.t))
    elif sheet := the_one(context, meant.sheets, "rules"):
        await app.sheet_chat.show_rules(context, sheet)
    else:
        context.reply(guide.choose_rules(app.engines, context.t))


@router.callback_query(HowTo.filter())
async def how_to_play(_: CallbackQuery, callback_data: HowTo, context: UpdateContext) -> Answer:
    context.show(_how_to(context, callback_data.game, callback_data.page))
    return None


@router.callback_query(HowToHere.filter())
async def how_to_play_here(_: CallbackQuery, callback_data: HowToHere, context: UpdateContext) -> Answer:
    context.show(await _how_to_here(context, callback_data.game_id, callback_data.page))
    return None


def _how_to(context: UpdateContext, name: str, page: int) -> Screen:
    app = context.app
    if name not in app.engines:
        return guide.choose_rules(app.engines, context.t)
    return guide.how_to_play(
        app.engines[name], app.game_screens[name], context.t, page, has_lesson=name in app.lessons
    )


async def _how_to_here(context: UpdateContext, game_id: int, page: int) -> Screen:
    app = context.app
    if (table := await app.tables.get(game_id)) and table.admits(context.actor):
        game, rules = table.game, table.rules
    else:
        sheet = await app.sheets.require(game_id, context.actor)
        game, rules = sheet.game, sheet.paper.rules
    return guide.how_to_play(
        game,
        app.game_screens[game.name],
        context.t,
        page,
        here=(game_id, rules),
        has_lesson=game.name in app.lessons,
    )


async def _is_close(query: CallbackQuery) -> bool:
    return query.data == CLOSE


@router.callback_query(_is_close)
async def close(_: CallbackQuery, context: UpdateContext) -> Answer:
    context.show(None)
    return None


@router.message(command("settings"))
async def settings(_: Message, context: UpdateContext) -> None:
    context.reply(guide.settings(context.t, await context.person() if context.private else None))


@router.callback_query(Setting.filter())
async def change_setting(_: CallbackQuery, callback_data: Setting, context: UpdateContext) -> Answer:
    app, name, value = context.app, callback_data.name, callback_data.value
    if name.endswith("language") and value in LANGUAGES:
        tables = [] if context.private else await app.tables.all_at(*context.place)
        is_onlooker = tables and all(table.index_of(context.user) is None for table in tables)
        if is_onlooker and not await context.is_admin():
            raise RuleError("not-seated")
        await app.chats.set_language(context.chat, value)
    elif context.private and not name.endswith("language"):
        await app.accounts.update(context.chat, **{name: value == "on"})
        for table in await app.tables.of_user(context.chat):
            await app.tables.set_auto_play(table.id, await context.person())
        await app.chats.redraw(context.chat)
    else:
        raise StaleButtonError
    t = await app.accounts.words(context.chat)
    if name == "welcome_language":
        context.show(guide.welcome(t, app.username))
    else:
        context.show(guide.settings(t, await context.person() if context.private else None))
    return None
