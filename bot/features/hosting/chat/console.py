"""/admin, /ban, /unban and /announce. To anyone but an owner in private, none of it exists."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message, TelegramObject

from bot.core.errors import StaleButtonError
from bot.features.hosting.chat.buttons import AdminBroadcast, AdminLift, AdminPage, AdminParty
from bot.features.hosting.chat.prompts import question_answered
from bot.features.hosting.chat.screens import ConsoleScreens
from bot.features.hosting.commands.bans import Bans
from bot.features.hosting.commands.broadcasts import MOST_ANNOUNCED, Broadcasts
from bot.features.hosting.view import Console
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import command
from bot.telegram.screen import Screen
from engine.errors import RuleError
from locales import LANGUAGES, Words, words

router = Router()


async def _is_owner_in_private(_: TelegramObject, context: UpdateContext) -> bool:
    return context.user == context.chat and context.user in context.client.core.settings.owner_ids


async def _is_announcement(message: Message, context: UpdateContext) -> bool:
    return await question_answered(message, context) in (_ask_text(words(code)).text for code in LANGUAGES)


@router.message(_is_owner_in_private, command("admin"))
async def open_console(_: Message, context: UpdateContext, console_screens: ConsoleScreens) -> None:
    context.reply(await console_screens.page(AdminPage(), context.t))


@router.callback_query(AdminPage.filter(), _is_owner_in_private)
async def turn(
    _: CallbackQuery,
    callback_data: AdminPage,
    context: UpdateContext,
    console: Console,
    console_screens: ConsoleScreens,
) -> Answer:
    if callback_data.name != "announce":
        context.show(await console_screens.page(callback_data, context.t))
    elif broadcast := await console.being_sent():
        context.show(await console_screens.broadcast(broadcast.id, context.t))
    else:
        context.reply(_ask_text(context.t))
    return None


# Bans.


@router.message(_is_owner_in_private, command("ban"))
async def ask_to_ban(
    _: Message, command: CommandObject, context: UpdateContext, bans: Bans, console_screens: ConsoleScreens
) -> None:
    """It shows whom the id means before anything is done, since a digit is easily mistyped."""
    chat = await bans.find(command.args or "")
    bans.require_bannable(chat)
    context.reply(await console_screens.party(chat, context.t))


@router.message(_is_owner_in_private, command("unban"))
async def unban(
    _: Message, command: CommandObject, context: UpdateContext, bans: Bans, console: Console
) -> None:
    party = await console.party(await bans.find(command.args or ""))
    if party.ban is None:
        raise RuleError("admin-not-banned")
    await bans.lift(party.ban)
    context.reply(context.t("admin-lifted"))


@router.callback_query(AdminParty.filter(), _is_owner_in_private)
async def party(
    _: CallbackQuery,
    callback_data: AdminParty,
    context: UpdateContext,
    bans: Bans,
    console_screens: ConsoleScreens,
) -> Answer:
    if not callback_data.chat:
        raise StaleButtonError
    if callback_data.do == "ban":
        await bans.ban(callback_data.chat)
    screen = await console_screens.party(callback_data.chat, context.t)
    (context.reply if callback_data.do == "send" else context.show)(screen)
    return None


@router.callback_query(AdminLift.filter(), _is_owner_in_private)
async def lift(
    _: CallbackQuery,
    callback_data: AdminLift,
    context: UpdateContext,
    bans: Bans,
    console_screens: ConsoleScreens,
) -> Answer:
    await bans.lift(callback_data.ban)
    context.show(await console_screens.page(AdminPage(name="bans"), context.t))
    return context.t("admin-lifted")


# Announcements.


@router.message(_is_owner_in_private, command("announce"))
@router.message(_is_owner_in_private, _is_announcement)
async def draft(
    message: Message,
    context: UpdateContext,
    broadcasts: Broadcasts,
    console_screens: ConsoleScreens,
    command: CommandObject | None = None,
) -> None:
    if text := ((command.args if command else message.text) or "").strip():
        context.reply(await console_screens.broadcast(await broadcasts.draft(text), context.t))
    else:
        context.reply(_ask_text(context.t))


@router.callback_query(AdminBroadcast.filter(), _is_owner_in_private)
async def steer(
    _: CallbackQuery,
    callback_data: AdminBroadcast,
    context: UpdateContext,
    broadcasts: Broadcasts,
    console_screens: ConsoleScreens,
) -> Answer:
    match callback_data.do:
        case "people" | "groups" as audience:
            await broadcasts.start(callback_data.broadcast, audience)
        case "stop":
            await broadcasts.stop(callback_data.broadcast)
    context.show(await console_screens.broadcast(callback_data.broadcast, context.t))
    return None


def _ask_text(t: Words) -> Screen:
    return Screen(t("admin-announce-ask", most=MOST_ANNOUNCED), prompt="")
