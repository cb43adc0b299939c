"""A lobby's buttons, and sitting down at a table."""

from dataclasses import replace

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.core.actor import Actor
from bot.core.errors import GameGoneError, StaleButtonError
from bot.core.ids import small_number
from bot.features.house_rules.model import editing
from bot.features.tables.chat.buttons import Computer, Lobby, RemovePerson, Side, TakeSeat, TellMe
from bot.features.tables.chat.drawing.lobby import ABSENT_PAGE
from bot.features.tables.chat.messages.table_messages import TableMessages
from bot.features.tables.chat.messages.table_screens import TableScreens
from bot.features.tables.chat.updates.lobbies import Lobbies
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model import lobby
from bot.features.tables.model.table import AnyTable
from bot.telegram.context import Answer, Toast, UpdateContext
from bot.telegram.filters import StartLink
from bot.telegram.screen import Button, Screen, quote

router = Router()


@router.callback_query(Lobby.filter())
async def lobby_button(
    _: CallbackQuery,
    callback_data: Lobby,
    context: UpdateContext,
    tables: Tables,
    lobbies: Lobbies,
    table_messages: TableMessages,
) -> Answer:
    table_id, actor = callback_data.table, context.actor
    match callback_data.do:
        case "join":
            return await lobbies.sit_by_tap(context, table_id)
        case "leave":
            await tables.lobby.to_set_up(table_id, actor)  # a late tap must not give up a seat in the game
            await tables.leave(table_id, actor)
        case "computer":
            await tables.lobby.add_computer(table_id, actor, context.computer_names)
        case "rules":
            table_messages.show_rules(await tables.lobby.to_set_up(table_id, actor), editing.FIRST_PAGE)
        case "share":
            await tables.lobby.share(table_id, actor)
        case "draw":
            await tables.lobby.draw_sides(table_id, actor)
            return context.own("sides-drawn")
        case "absent":
            table = await tables.require(table_id)
            lobby.require_host(table, await _as_host(context, table))
            table_messages.show_rules(table, ABSENT_PAGE)
        case "start":
            started = await tables.lobby.start(table_id, actor)
            return context.own("cards-in-private") if started.value.venue.is_shared else None
    return None


@router.callback_query(Computer.filter())
async def computer_button(
    _: CallbackQuery, callback_data: Computer, context: UpdateContext, tables: Tables
) -> Answer:
    table_id, seat = callback_data.table, callback_data.seat
    if callback_data.level == "remove":
        await tables.lobby.remove_computer(table_id, context.actor, seat, callback_data.seats)
    else:
        await tables.lobby.set_level(table_id, context.actor, seat, callback_data.level)
    return None


@router.callback_query(Side.filter())
async def choose_side(
    _: CallbackQuery, callback_data: Side, context: UpdateContext, tables: Tables, lobbies: Lobbies
) -> Answer:
    answer = None
    if (await tables.require(callback_data.table)).index_of(context.user) is None:
        answer = await lobbies.sit_by_tap(context, callback_data.table)
    if not isinstance(answer, Toast):  # which sends them to the private chat first
        await tables.lobby.choose_side(callback_data.table, context.actor, callback_data.side)
    return answer


@router.callback_query(RemovePerson.filter())
async def remove_person(
    _: CallbackQuery,
    callback_data: RemovePerson,
    context: UpdateContext,
    tables: Tables,
    table_messages: TableMessages,
) -> Answer:
    before = await tables.require(callback_data.table)
    actor = await _as_host(context, before)
    table = (await tables.lobby.remove_person(before.id, actor, callback_data.seat, callback_data.name)).value
    table_messages.show_rules(table, None)
    return None


async def _as_host(context: UpdateContext, table: AnyTable) -> Actor:
    """An admin may do what the host does. Finding that out takes a call, so the host is not asked about."""
    return context.actor if context.user == table.host else await context.actor_with_rights()


@router.callback_query(TellMe.filter())
async def ask_for_next_game(_: CallbackQuery, context: UpdateContext, tables: Tables) -> Answer:
    """The request is noted at once, but the bot can write only to someone who has opened it."""
    if context.private:
        raise StaleButtonError
    person = await context.person()
    is_waiting = await tables.next_game.ask(context.chat, person.id, may_take_back=person.reachable)
    if not person.reachable:
        return Toast(url=context.start_link("next"))
    return context.own("next-game-noted" if is_waiting else "next-game-dropped")


@router.message(StartLink("next"))
async def confirm_next_game(_: Message, context: UpdateContext) -> None:
    context.reply(context.t("next-game-noted-here"))


@router.callback_query(TakeSeat.filter())
async def take_seat(
    _: CallbackQuery, callback_data: TakeSeat, context: UpdateContext, lobbies: Lobbies
) -> Answer:
    return await lobbies.sit_by_tap(context, callback_data.table, callback_data.seat)


@router.message(StartLink("sit"))
async def sit_by_link(
    _: Message, link: list[str], context: UpdateContext, tables: Tables, table_screens: TableScreens
) -> None:
    """The link has the table's id, its invitation and, for a takeover, the seat."""
    if len(link) not in (2, 3):
        raise GameGoneError
    table, actor = await tables.require(small_number(link[0])), replace(context.actor, invite=link[1])
    seat = small_number(link[2]) if link[2:] else None
    if not table.admits(actor) or seat == -1:
        raise GameGoneError
    await tables.lobby.sit(table.id, actor, await context.person(), seat)
    if table.status == "lobby" and table.venue.is_shared:
        title = (await context.accounts.group(table.venue.chat)).title
        address = await table_screens.link(table)
        back = [Button(context.t("to-group"), url=address)] if address else []
        context.reply(Screen(context.t("seated-in", title=quote(title)), [back]))
