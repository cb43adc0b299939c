"""/daily, and its buttons. The deals are played in private, so a group's buttons lead there."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.core.errors import StaleButtonError
from bot.features.daily.chat.buttons import Daily, DailyMonth, DailyResult, PlayDaily
from bot.features.daily.chat.screens import DailyScreens
from bot.features.daily.commands.subscriptions import Subscriptions
from bot.features.daily.commands.tries import Tries
from bot.features.house_rules.model.game_names import read_game
from bot.features.tables.chat.messages.table_messages import TableMessages
from bot.telegram.context import Answer, Toast, UpdateContext, require_group
from bot.telegram.filters import StartLink, command
from engine.errors import RuleError

router = Router()


@router.message(command("daily"))
async def daily_command(
    _: Message,
    command: CommandObject,
    context: UpdateContext,
    daily_screens: DailyScreens,
    daily_subscriptions: Subscriptions,
) -> None:
    game, rest = read_game(command.args or "", daily_screens.games)
    if rest.strip():
        games = ", ".join(context.t(f"game-{name}") for name in daily_screens.games)
        raise RuleError("daily-which-game", text=rest.strip()[:40], games=games)
    if context.user and not context.private:
        await daily_subscriptions.note_member(context.chat, context.user)
    context.reply(await daily_screens.front(context.chat, game.name if game else ""))


@router.message(StartLink("daily"))
async def follow_link(
    _: Message, link: list[str], context: UpdateContext, daily_screens: DailyScreens
) -> None:
    game = "".join(link)
    context.reply(await daily_screens.front(context.chat, game if game in daily_screens.games else ""))


@router.callback_query(PlayDaily.filter())
async def play(
    _: CallbackQuery,
    callback_data: PlayDaily,
    context: UpdateContext,
    daily_screens: DailyScreens,
    daily_tries: Tries,
    daily_subscriptions: Subscriptions,
    table_messages: TableMessages,
) -> Answer:
    person, game = await context.person(), callback_data.game
    if not context.private:
        await daily_subscriptions.note_member(context.chat, person.id)
        return Toast(url=context.start_link(f"daily-{game}" if game in daily_screens.games else "daily"))
    played = await daily_tries.play(person, game, callback_data.begun)
    if played.table is None:
        context.reply(await daily_screens.result(played.day, person.id))
    elif not played.is_new:
        table_messages.panels.show_menu(played.table, person.id, is_open=False, repost=True)
    return None


@router.callback_query(Daily.filter())
async def choose(
    _: CallbackQuery,
    callback_data: Daily,
    context: UpdateContext,
    daily_screens: DailyScreens,
    daily_subscriptions: Subscriptions,
) -> Answer:
    match do := callback_data.do:
        case "open":
            context.reply(await daily_screens.front(context.chat))
            return None
        case "earlier":
            context.show(await daily_screens.earlier(_private_user(context)))
            return None
        case "remind" | "quiet":
            await daily_subscriptions.remind(_private_user(context), is_on=do == "remind")
        case "tell" | "hush":
            require_group(context)
            actor = await context.actor_with_rights()
            await daily_subscriptions.tell_group(context.chat, context.topic, actor, is_on=do == "tell")
    context.show(await daily_screens.front(context.chat))
    return None if do == "today" else context.own(f"daily-did-{do}")


@router.callback_query(DailyResult.filter())
async def show_result(
    _: CallbackQuery, callback_data: DailyResult, context: UpdateContext, daily_screens: DailyScreens
) -> Answer:
    user, day = _private_user(context), callback_data.day
    if callback_data.do == "share":
        context.reply(await daily_screens.card(day, user))
    elif callback_data.do == "send":
        context.reply(await daily_screens.result(day, user))
    else:
        context.show(await daily_screens.result(day, user, callback_data.deal))
    return None


@router.callback_query(DailyMonth.filter())
async def show_month(
    _: CallbackQuery, callback_data: DailyMonth, context: UpdateContext, daily_screens: DailyScreens
) -> Answer:
    game, is_current = callback_data.game, callback_data.is_current
    context.show(await daily_screens.month(context.chat, game, is_current=is_current))
    return None


def _private_user(context: UpdateContext) -> int:
    """The user whose private chat this is. Their results never go to a group."""
    if not context.private:
        raise StaleButtonError
    return context.chat
