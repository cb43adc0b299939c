"""/file: the group gives a link, and the sheet is chosen in private."""

from contextlib import suppress

from aiogram import Router
from aiogram.exceptions import AiogramError
from aiogram.types import CallbackQuery, Message

from bot.features.archive.chat.buttons import ChooseClub
from bot.features.evenings.chat.buttons import Filing, TakeOut
from bot.features.evenings.chat.drawing import filing as screens
from bot.features.evenings.commands import filing
from bot.features.evenings.store import joined_by, private_sheets
from bot.features.people.store import clubs
from bot.telegram.context import Answer, Toast, UpdateContext
from bot.telegram.delivery.calls import Address
from bot.telegram.filters import StartLink, command
from bot.telegram.screen import Screen
from engine.errors import RuleError

router = Router()

_MOST_CLUBS = 10  # offered in private


@router.message(command("file"))
async def file_command(_: Message, context: UpdateContext) -> None:
    context.reply(
        await _clubs(context) if context.private else screens.to_private(await _url(context), context.t)
    )


@router.callback_query(ChooseClub.filter())
async def choose_club(_: CallbackQuery, context: UpdateContext) -> Answer:
    if not context.private:
        return Toast(url=await _url(context))
    context.reply(await _clubs(context))
    return None


@router.message(StartLink("file"))
async def follow_link(_: Message, link: list[str], context: UpdateContext) -> None:
    view = Filing(link="".join(link))
    context.reply(await _sheets(context, await _club(context, view), view))


@router.callback_query(Filing.filter())
async def press(_: CallbackQuery, callback_data: Filing, context: UpdateContext) -> Answer:
    app, chat = context.app, await _club(context, callback_data)
    if callback_data.do == "withdraw":
        await filing.withdraw(app.database, callback_data.game_id, context.actor, chat)
    elif callback_data.do == "file":
        await filing.file(app.database, callback_data.game_id, context.chat, chat)
        if entry := await app.archive.get(callback_data.game_id):
            keeper, zone = (await context.person()).name, await clubs.zone(app.database, chat)
            app.sender.send(
                Address(chat), screens.announcement(entry, keeper, zone, await app.accounts.words(chat))
            )
    context.show(await _sheets(context, chat, callback_data))
    return None


@router.callback_query(TakeOut.filter())
async def take_out(_: CallbackQuery, callback_data: TakeOut, context: UpdateContext) -> Answer:
    actor = await context.actor_with_rights()
    await filing.withdraw(context.app.database, callback_data.game_id, actor, context.chat)
    context.show(Screen(context.t("file-taken-out"), silent=True))
    return None


async def _link(context: UpdateContext, chat: int) -> str:
    async with context.app.database.transaction() as transaction:
        return await clubs.link(transaction, chat)


async def _url(context: UpdateContext) -> str:
    return context.start_link(f"file-{await _link(context, context.chat)}")


async def _clubs(context: UpdateContext) -> Screen:
    """Those where the user has played. A name tied on somebody's filed sheet does not make a member."""
    app = context.app
    chats = (await joined_by(app.database, context.chat))[:_MOST_CLUBS]
    titles = {await _link(context, chat): (await app.accounts.group(chat)).title for chat in chats}
    return screens.choose_club(titles, context.t)


async def _club(context: UpdateContext, view: Filing) -> int:
    """A link can be passed on, so Telegram is asked too, though it need not say."""
    chat = await clubs.by_link(context.app.database, view.link)
    if chat is None or not context.private:
        raise RuleError("club-bad-link")
    with suppress(AiogramError):
        member = await context.app.bot.get_chat_member(chat, context.chat, request_timeout=5)
        if member.status in ("left", "kicked"):
            raise RuleError("club-not-a-member")
    return chat


async def _sheets(context: UpdateContext, chat: int, view: Filing) -> Screen:
    app = context.app
    ids = await private_sheets(app.database, context.chat)
    pages = -(-len(ids) // screens.PAGE)
    page = max(0, min(view.page, pages - 1))
    shown = ids[page * screens.PAGE :][: screens.PAGE]
    return screens.sheets(
        Filing(link=view.link, page=page),
        [entry for game_id in shown if (entry := await app.archive.get(game_id))],
        pages,
        chat=chat,
        title=(await app.accounts.group(chat)).title,
        zone=await clubs.zone(app.database, chat),
        t=context.t,
    )
