"""/review, and its buttons. A review is for its player's eyes, so a group gets only a link."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.features.archive.chat.buttons import OwnReview
from bot.features.archive.store import games
from bot.features.coach.chat import drawing as review
from bot.telegram.context import Answer, Toast, UpdateContext
from bot.telegram.filters import StartLink, command
from engine.errors import RuleError

router = Router()


@router.message(command("review"))
async def review_command(_: Message, context: UpdateContext) -> None:
    if context.private:
        await _ask(context, None)
    else:
        context.reply(review.in_private(context.t, context.start_link("review")))


@router.message(StartLink("review"))
async def follow_link(_: Message, link: list[str], context: UpdateContext) -> None:
    number = "".join(link)
    await _ask(context, int(number) if number.isdecimal() and len(number) < 18 else None)


@router.callback_query(OwnReview.filter())
async def review_button(_: CallbackQuery, callback_data: OwnReview, context: UpdateContext) -> Answer:
    reviews, game_id, page = context.app.reviews, callback_data.game_id, callback_data.page
    if not context.private:
        return Toast(url=context.start_link(f"review-{game_id}"))
    if callback_data.do == "share":
        await reviews.share(game_id, context.chat, page)
        return context.own("review-sent")
    if callback_data.do == "ask":
        await _ask(context, game_id)
    elif screen := await reviews.page(game_id, context.chat, page):
        context.show(screen)
    else:
        return context.own("review-begun")
    return None


async def _ask(context: UpdateContext, game_id: int | None) -> None:
    """For the latest game, unless one is named."""
    if not (game_id := game_id or await games.last_online(context.app.database, context.chat)):
        raise RuleError("review-no-game")
    context.reply(await context.app.reviews.page(game_id, context.chat) or context.t("review-begun"))
