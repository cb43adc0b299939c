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
from bot.features.tables.model import lobby
from bot.features.tables.model.table import AnyTable
from bot.telegram.context import Answer, Toast, UpdateContext
from bot.telegram.delivery.calls import Address
from bot.telegram.filters import StartLink
from bot.telegram.screen import Button, Screen, quote

router = Router()


@router.callback_query(Lobby.filter())
async def lobby_button(_: CallbackQuery, callback_data: Lobby, context: UpdateContext) -> Answer:
    tables, table_id, actor = context.app.tables, callback_data.table, context.actor
    match callback_data.do:
        case "join":
            return await sit_by_tap(context, table_id, None)
        case "leave":
            await lobby_with_a_say(context, table_id)
            await tables.leave(table_id, actor)
        case "computer":
            await tables.add_computer(table_id, actor, context.computer_names)
        case "rules":
            context.app.table_messages.show_rules(
                await lobby_with_a_say(context, table_id), editing.FIRST_PAGE
            )
        case "share":
            await tables.share(table_id, actor)
        case "draw":
            await tables.draw_sides(table_id, actor)
            return context.own("sides-drawn")
        case "absent":
            table = await tables.require(table_id)
            lobby.require_host(table, await _as_host(context, table))
            context.app.table_messages.show_rules(table, ABSENT_PAGE)
        case "start":
            started = await tables.start(table_id, actor)
            return context.own("cards-in-private") if started.value.venue.is_shared else None
    return None


async def lobby_with_a_say(context: UpdateContext, table_id: int) -> AnyTable:
    table = await context.app.tables.require(table_id)
    lobby.require_say(table, context.actor)
    return table


@router.callback_query(Computer.filter())
async def computer_button(_: CallbackQuery, callback_data: Computer, context: UpdateContext) -> Answer:
    tables, pressed = context.app.tables, callback_data
    if pressed.level == "remove":
        await tables.remove_computer(pressed.table, context.actor, pressed.seat, pressed.seats)
    else:
        await tables.set_level(pressed.table, context.actor, pressed.seat, pressed.level)
    return None


@router.callback_query(Side.filter())
async def choose_side(_: CallbackQuery, callback_data: Side, context: UpdateContext) -> Answer:
    tables, answer = context.app.tables, None
    if (await tables.require(callback_data.table)).index_of(context.user) is None:
        answer = await sit_by_tap(context, callback_data.table, None)
    if not isinstance(answer, Toast):  # which sends them to the private chat first
        await tables.choose_side(callback_data.table, context.actor, callback_data.side)
    return answer


@router.callback_query(RemovePerson.filter())
async def remove_person(_: CallbackQuery, callback_data: RemovePerson, context: UpdateContext) -> Answer:
    app, before = context.app, await context.app.tables.require(callback_data.table)
    actor = await _as_host(context, before)
    table = (await app.tables.remove_person(before.id, actor, callback_data.seat, callback_data.name)).value
    app.table_messages.show_rules(table, None)
    title = quote((await app.accounts.group(table.venue.chat)).title)
    for user in set(before.players) - {*table.players, context.user}:
        t = await app.accounts.words(user)
        app.sender.send(
            Address(user), Screen(t("removed-by-host", title=title) if title else t("removed-from-link"))
        )
    return None


async def _as_host(context: UpdateContext, table: AnyTable) -> Actor:
    """Asking whether someone is an admin takes a call."""
    return context.actor if context.user == table.host else await context.actor_with_rights()


@router.callback_query(TellMe.filter())
async def ask_for_next_game(_: CallbackQuery, callback_data: TellMe, context: UpdateContext) -> Answer:
    """The request is noted at once, but the bot can write only to someone who has opened it."""
    if context.private:
        raise StaleButtonError
    person = await context.person()
    is_waiting = await context.app.tables.next_game.ask(
        context.chat, person.id, may_take_back=person.reachable
    )
    if not person.reachable:
        return Toast(url=context.start_link("next"))
    return context.own("next-game-noted" if is_waiting else "next-game-dropped")


@router.message(StartLink("next"))
async def confirm_next_game(_: Message, context: UpdateContext) -> None:
    context.reply(context.t("next-game-noted-here"))


@router.callback_query(TakeSeat.filter())
async def take_seat(_: CallbackQuery, callback_data: TakeSeat, context: UpdateContext) -> Answer:
    return await sit_by_tap(context, callback_data.table, callback_data.seat)


async def sit_by_tap(
    context: UpdateContext, table_id: int, seat: int | None, invite: str | None = None
) -> Answer:
    tables, person = context.app.tables, await context.person()
    if person.reachable:
        await tables.sit(table_id, replace(context.actor, invite=invite), person, seat)
        return context.own("seated")
    # A bot cannot write first, so they go by the private chat; but not for a seat that they cannot have.
    await tables.check_seat(table_id, context.actor, person, seat)
    payload = f"sit-{table_id}-{(await tables.require(table_id)).invite}"
    return Toast(url=context.start_link(payload if seat is None else f"{payload}-{seat}"))


@router.message(StartLink("sit"))
async def sit_by_link(_: Message, link: list[str], context: UpdateContext) -> None:
    app = context.app
    if len(link) not in (2, 3):
        raise GameGoneError
    table, actor = await app.tables.require(small_number(link[0])), replace(context.actor, invite=link[1])
    seat = small_number(link[2]) if link[2:] else None
    if not table.admits(actor) or seat == -1:
        raise GameGoneError
    await app.tables.sit(table.id, actor, await context.person(), seat)
    if table.status == "lobby" and table.venue.is_shared:
        title, address = (
            (await app.accounts.group(table.venue.chat)).title,
            await app.table_screens.link(table),
        )
        back = [Button(context.t("to-group"), url=address)] if address else []
        context.reply(Screen(context.t("seated-in", title=quote(title)), [back]))


async def lobby_meant(context: UpdateContext) -> AnyTable | None:
    """The sender's own, or else the one that people are gathering at."""
    tables = await context.app.tables.all_at(*context.place)
    if context.private:
        tables += [each for each in await context.app.tables.of_user(context.chat) if each.venue.is_by_link]
    lobbies = [table for table in tables if table.status == "lobby"]
    own = [table for table in lobbies if context.user in (table.host, *table.players)]
    return next(iter(own + [table for table in lobbies if table.has_free_seat]), None)
