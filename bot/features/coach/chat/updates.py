"""/review, and its buttons. A review is for its player's eyes, so a group gets only a link."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.features.archive.chat.buttons import OwnReview
from bot.features.coach.chat import drawing
from bot.features.coach.chat.messages import ReviewPages
from bot.features.coach.commands.reviews import NotSentError, Reviews
from bot.telegram.context import Answer, Toast, UpdateContext
from bot.telegram.filters import StartLink, command

router = Router()


@router.message(command("review"))
async def review_command(
    _: Message, context: UpdateContext, reviews: Reviews, review_pages: ReviewPages
) -> None:
    if context.private:
        await _reply_with_review(context, review_pages, await reviews.latest_game(context.chat))
    else:
        context.reply(drawing.in_private(context.t, context.start_link("review")))


@router.message(StartLink("review"))
async def follow_link(
    _: Message, link: list[str], context: UpdateContext, reviews: Reviews, review_pages: ReviewPages
) -> None:
    """For the latest game, unless the link names one."""
    number = "".join(link)
    named = int(number) if number.isdecimal() and len(number) < 18 else None
    await _reply_with_review(context, review_pages, named or await reviews.latest_game(context.chat))


@router.callback_query(OwnReview.filter())
async def review_button(
    _: CallbackQuery,
    callback_data: OwnReview,
    context: UpdateContext,
    reviews: Reviews,
    review_pages: ReviewPages,
) -> Answer:
    game_id, page = callback_data.game_id, callback_data.page
    if not context.private:
        return Toast(url=context.start_link(f"review-{game_id}"))
    if callback_data.do == "share":
        return _share(context, reviews, game_id, page)  # not awaited, so the next tap need not wait
    if callback_data.do == "ask":
        await _reply_with_review(context, review_pages, game_id)
    elif screen := await review_pages.page(game_id, context.chat, page):
        context.show(screen)
    else:
        return context.own("review-begun")
    return None


async def _reply_with_review(context: UpdateContext, review_pages: ReviewPages, game_id: int) -> None:
    context.reply(await review_pages.page(game_id, context.chat) or context.t("review-begun"))


async def _share(context: UpdateContext, reviews: Reviews, game_id: int, number: int) -> str | Toast:
    try:
        await reviews.share(game_id, context.chat, number)
    except NotSentError as error:
        return Toast(context.own.refusal(error), alert=True)
    return context.own("review-sent")
