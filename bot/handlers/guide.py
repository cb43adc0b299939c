"""/start, /help, /rules and /settings."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.delivery.queue import Urgency
from bot.handlers.controls import bring_down
from bot.handlers.filters import command
from bot.handlers.visit import Answer, Visit
from bot.naming import read_game
from bot.screens import guide, lobby
from bot.screens.buttons import CLOSE, HowTo, Setting
from bot.screens.keeper.people import house_rules
from bot.services import Services
from bot.store.people import is_private
from engine.errors import RuleError
from locales import LANGUAGES

router = Router()


@router.message(command("start"))
async def start(_: Message, visit: Visit) -> None:
    if not visit.private:
        visit.reply(guide.choose_game(visit.t))
    elif not await bring_down(visit):
        visit.reply(guide.welcome(visit.t, visit.app.username))


@router.message(command("help"))
async def help_(_: Message, visit: Visit) -> None:
    visit.reply(guide.commands(visit.t, visit.app.username, visit.mention))


@router.message(command("rules"))
async def rules(_: Message, command: CommandObject, visit: Visit) -> None:
    game = read_game(command.args or "")[0]
    if game:
        visit.reply(guide.how_to_play(visit.t, game.name))
    elif table := await visit.app.tables.at(*visit.place):
        visit.reply(lobby.table_rules(table, visit.t))
    elif sheet := await visit.app.sheets.at(*visit.place):
        visit.reply(house_rules(await visit.app.easel.desk(sheet, visit.chat)))
    elif len(seated := await visit.app.tables.of_user(visit.chat)) == 1:
        visit.reply(lobby.table_rules(seated[0], visit.t))
    else:
        visit.reply(guide.how_to_play(visit.t, ""))


@router.callback_query(HowTo.filter())
async def how_to_play(_: CallbackQuery, callback_data: HowTo, visit: Visit) -> Answer:
    visit.show(guide.how_to_play(visit.t, callback_data.game, callback_data.page))
    return None


async def _is_close(query: CallbackQuery) -> bool:
    return query.data == CLOSE


@router.callback_query(_is_close)
async def close(_: CallbackQuery, visit: Visit) -> Answer:
    visit.show(None)
    return None


@router.message(command("settings"))
async def settings(_: Message, visit: Visit) -> None:
    visit.reply(guide.settings(visit.t, await visit.person() if visit.private else None))


@router.callback_query(Setting.filter())
async def change_setting(_: CallbackQuery, callback_data: Setting, visit: Visit) -> Answer:
    app, name, value = visit.app, callback_data.name, callback_data.value
    if name.endswith("language") and value in LANGUAGES:
        table = None if visit.private else await app.tables.at(*visit.place)
        if table and table.index_of(visit.user) is None and not await visit.is_admin():
            raise RuleError("not-seated")
        await set_language(app, visit.chat, value)
    elif visit.private and not name.endswith("language"):
        await app.people.update(visit.chat, **{name: value == "on"})
        await _apply_to_tables(app, visit.chat)
    else:
        raise RuleError("stale-button")
    t = await app.people.words(visit.chat)
    if name == "welcome_language":
        visit.show(guide.welcome(t, app.username))
    else:
        visit.show(guide.settings(t, await visit.person() if visit.private else None))
    return None


async def set_language(app: Services, chat: int, language: str) -> None:
    await app.people.update(chat, **{"chosen_language" if is_private(chat) else "language": language})
    await _apply_to_tables(app, chat)
    await app.easel.redraw(chat)


async def _apply_to_tables(app: Services, chat: int) -> None:
    for table in await app.tables.of_chat(chat):
        app.stage.redraw_shared(table, Urgency.NOW)
    for found in await app.tables.of_user(chat):
        async with app.tables.edit(found.id) as table:
            table.seat_of(chat).auto_play = bool((await app.people.person(chat)).auto_play)
        app.stage.show_panel(table, table.seat_of(chat), Urgency.NOW)
