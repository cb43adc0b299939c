"""/file: the group gives a link, and the sheet is chosen in private."""

from contextlib import suppress

from aiogram import Router
from aiogram.exceptions import AiogramError
from aiogram.types import CallbackQuery, Message

from bot.core.membership import is_in_chat
from bot.core.outbox import Report
from bot.core.paging import Paging
from bot.features.evenings.chat import filing_screens as screens
from bot.features.evenings.chat.buttons import ChooseClub, FilingKey, TakeOut
from bot.features.evenings.commands import PastGames, SheetFiled
from bot.features.evenings.view.filing import FilingViews
from bot.features.people.commands import Clubs
from bot.telegram.client import ChatClient
from bot.telegram.context import Answer, Toast, UpdateContext
from bot.telegram.delivery.queue import Urgency
from bot.telegram.filters import StartLink, command
from bot.telegram.screen import Screen
from bot.telegram.store.messages import Slot
from engine.errors import RuleError

router = Router()


@router.message(command("file"))
async def file_command(_: Message, context: UpdateContext, clubs: Clubs, filing_views: FilingViews) -> None:
    if context.private:
        context.reply(screens.choose_club(await filing_views.clubs_of(context.chat), context.t))
    else:
        context.reply(screens.to_private(await _url(context, clubs), context.t))


@router.callback_query(ChooseClub.filter())
async def choose_club(
    _: CallbackQuery, context: UpdateContext, clubs: Clubs, filing_views: FilingViews
) -> Answer:
    if not context.private:
        return Toast(url=await _url(context, clubs))
    context.reply(screens.choose_club(await filing_views.clubs_of(context.chat), context.t))
    return None


@router.message(StartLink("file"))
async def follow_link(
    _: Message, link: list[str], context: UpdateContext, clubs: Clubs, filing_views: FilingViews
) -> None:
    key = FilingKey(link="".join(link))
    context.reply(await _sheets(context, filing_views, await _club(context, clubs, key.link), key))


@router.callback_query(FilingKey.filter())
async def press(
    _: CallbackQuery,
    callback_data: FilingKey,
    context: UpdateContext,
    *,
    clubs: Clubs,
    past_games: PastGames,
    filing_views: FilingViews,
) -> Answer:
    club = await _club(context, clubs, callback_data.link)
    if callback_data.do == "withdraw":
        await past_games.withdraw(club, context.actor, callback_data.game_id)
    elif callback_data.do == "file":
        await past_games.file(club, context.actor, callback_data.game_id)
    context.show(await _sheets(context, filing_views, club, callback_data))
    return None


@router.callback_query(TakeOut.filter())
async def take_out(
    _: CallbackQuery, callback_data: TakeOut, context: UpdateContext, past_games: PastGames
) -> Answer:
    followed = await context.client.sender.index.find(_slot(callback_data.game_id, context.chat))
    await past_games.withdraw(context.chat, await context.actor_with_rights(), callback_data.game_id)
    if followed is None or followed.id != context.message.message_id:
        context.show(screens.taken_out(context.t))
    return None


async def announce(client: ChatClient, views: FilingViews, news: SheetFiled, report: Report) -> None:
    """One message in the club shows the sheet as it now stands. If it is deleted, it is not sent again."""
    slot = _slot(news.game, news.chat)
    urgency = Urgency.NOW if news.is_news else Urgency.RESULT
    may_send = news.is_news or client.sender.owes(slot)

    async def draw() -> Screen | None:
        return await _draw(client, views, slot) if may_send or await client.sender.index.find(slot) else None

    client.sender.refresh(slot, draw, urgency, repost=news.is_news, done=report)


async def _draw(client: ChatClient, views: FilingViews, slot: Slot) -> Screen | None:
    """A group that has just been upgraded has not lost the sheet, and is tried again under its new id."""
    sheet, t = await views.sheet(slot.game_id, slot.chat), await client.core.accounts.words(slot.chat)
    if sheet and (sheet.filed == "here" or (sheet.filed and client.chats.has_moved(slot.chat))):
        return screens.announcement(await views.as_the_club_knows_it(sheet, slot.chat), t)
    return screens.taken_out(t) if sheet and await client.sender.index.find(slot) else None


def _slot(game_id: int, club: int) -> Slot:
    return Slot(game_id, "filed", club)


async def _url(context: UpdateContext, clubs: Clubs) -> str:
    return context.start_link(f"file-{await clubs.link(context.chat)}")


async def _club(context: UpdateContext, clubs: Clubs, link: str) -> int:
    """A link can be passed on, so Telegram is asked if the user is a member. It may not answer."""
    chat = await clubs.by_link(link)
    if chat is None or not context.private:
        raise RuleError("club-bad-link")
    with suppress(AiogramError):
        member = await context.client.bot.get_chat_member(chat, context.chat, request_timeout=5)
        if not is_in_chat(member):
            raise RuleError("club-not-a-member")
    return chat


async def _sheets(context: UpdateContext, views: FilingViews, club: int, key: FilingKey) -> Screen:
    ids = await views.sheet_ids(context.chat)
    paging = Paging.nearest(key.page, len(ids), screens.PAGE)
    shown = [sheet for each in ids[paging.lines] if (sheet := await views.sheet(each, club))]
    title = (await context.accounts.group(club)).title
    return screens.sheets(FilingKey(link=key.link, page=paging.page), shown, paging.pages, title, context.t)
