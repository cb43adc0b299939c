"""/puzzles, and a puzzle's buttons. Only their own player is ever shown one."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.core.errors import StaleButtonError
from bot.features.coach.chat import drawing
from bot.features.coach.chat.buttons import Practice, PuzzleKey
from bot.features.coach.chat.messages import ReviewPages
from bot.features.coach.commands.puzzles import Puzzles
from bot.features.coach.model.puzzle import puzzle_of
from bot.features.tables.chat.game import Arrange, Draft
from bot.telegram.context import Answer, Toast, UpdateContext
from bot.telegram.filters import StartLink, command
from engine.game import LOOK, Move

router = Router()


@router.message(command("puzzles"))
@router.message(StartLink("puzzles"))
async def puzzles_command(_: Message, context: UpdateContext, review_pages: ReviewPages) -> None:
    if context.private:
        context.reply(await review_pages.next_puzzle(context.chat))
    else:
        context.reply(drawing.in_private(context.t, context.start_link("puzzles")))


@router.callback_query(Practice.filter())
async def practice_button(
    _: CallbackQuery, callback_data: Practice, context: UpdateContext, review_pages: ReviewPages
) -> Answer:
    if not context.private:
        return Toast(url=context.start_link("puzzles"))
    if callback_data.do == "begin":
        context.reply(await review_pages.next_puzzle(context.chat))
    elif callback_data.do == "next":
        context.show(await review_pages.next_puzzle(context.chat, callback_data.game_id))
    elif screen := await review_pages.page(callback_data.game_id, context.chat):
        context.show(screen)
    return None


@router.callback_query(PuzzleKey.filter())
async def puzzle_key(
    _: CallbackQuery,
    callback_data: PuzzleKey,
    context: UpdateContext,
    puzzles: Puzzles,
    review_pages: ReviewPages,
) -> Answer:
    """A key of a try that is over, as the second of a double tap is, shows how the puzzle stands now."""
    user, turn, code = context.chat, callback_data.turn, callback_data.code

    async def show() -> None:
        context.show(await review_pages.puzzle(await puzzles.get(puzzle_of(turn), user)))

    async def answer(move: Move | None) -> None:
        await puzzles.answer(posed, move)
        await show()

    posed = await puzzles.get(puzzle_of(turn), user)
    if not posed.puzzle.is_open(turn, context.client.core.clock.now()):
        await show()
        return None
    if not code or code.startswith(f"{LOOK}:"):
        return answer(LOOK if code else None)
    match review_pages.screens_of(posed).press(posed.moment.decision.view, posed.puzzle.draft, code):
        case Arrange():
            raise StaleButtonError
        case Draft(text):
            await puzzles.save_draft(posed, text)
            await show()
            return None
        case move:
            return answer(move)  # not awaited, since it waits for a worker
