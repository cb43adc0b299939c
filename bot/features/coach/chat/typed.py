"""A placement typed under a puzzle. As at a table, it becomes the draft, which waits for Confirm."""

from contextlib import suppress

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.types import Message

from bot.features.coach.chat.buttons import PuzzleKey
from bot.features.coach.chat.messages import ReviewPages
from bot.features.coach.commands.puzzles import PuzzleGoneError, Puzzles
from bot.features.coach.model.material import Posed
from bot.features.coach.model.puzzle import puzzle_of
from bot.features.people.model.typed_names import has_cards
from bot.features.tables.chat.game import Draft
from bot.features.tables.chat.messages.table_screens import TableScreens
from bot.features.tables.commands.tables import Tables
from bot.features.tables.view.table import own_seat
from bot.telegram.context import UpdateContext
from bot.telegram.filters import replied_to, typed
from engine.errors import RuleError
from locales.spelling import require_clear_ranks

before_games = Router()  # a table or a sheet would take any line with cards for its own
after_games = Router()


@before_games.message(typed)
async def line_for_a_puzzle(
    message: Message,
    context: UpdateContext,
    puzzles: Puzzles,
    review_pages: ReviewPages,
    tables: Tables,
    table_screens: TableScreens,
) -> None:
    """A reply is for the puzzle that it answers. Of any other line, the cards must tell."""
    text, to = message.text or "", replied_to(message)
    if to and context.private and (turn := _turn_on(to)) is not None:
        posed = await puzzles.get(puzzle_of(turn), context.chat)
        is_open = posed.puzzle.is_open(turn, context.client.core.clock.now())
        draft = _read(text, posed, context, review_pages) if is_open else None
    else:
        posed = await _last_asked(message, context, puzzles, review_pages)
        try:
            draft = _read(text, posed, context, review_pages)
        except RuleError:
            raise SkipHandler from None
        if await _fits_a_table(text, context.chat, tables, table_screens):
            raise RuleError("puzzle-or-game")
    if draft:
        await puzzles.save_draft(posed, draft.text)
    context.reply(await review_pages.puzzle(await puzzles.get(posed.puzzle.id, context.chat)))


@after_games.message(typed)
async def refuse_cards(
    message: Message, context: UpdateContext, puzzles: Puzzles, review_pages: ReviewPages
) -> None:
    """No game has taken them, so the puzzle says what is wrong with them."""
    if has_cards(text := message.text or "", least=1):
        _read(text, await _last_asked(message, context, puzzles, review_pages), context, review_pages)
    raise SkipHandler


def _turn_on(screen: Message) -> int | None:
    for row in screen.reply_markup.inline_keyboard if screen.reply_markup else ():
        with suppress(TypeError, ValueError):
            return PuzzleKey.unpack(row[0].callback_data or "").turn
    return None


async def _last_asked(
    message: Message, context: UpdateContext, puzzles: Puzzles, review_pages: ReviewPages
) -> Posed:
    """Skips the handler unless that one is still open, and the line is no reply to something else."""
    if not replied_to(message) and (turn := review_pages.last_asked.get(context.chat)) is not None:
        with suppress(PuzzleGoneError):
            posed = await puzzles.get(puzzle_of(turn), context.chat)
            if posed.puzzle.is_open(turn, context.client.core.clock.now()):
                return posed
    raise SkipHandler


def _read(text: str, posed: Posed, context: UpdateContext, review_pages: ReviewPages) -> Draft:
    if context.own.has_latin_ranks:
        require_clear_ranks(text)
    draft = review_pages.screens_of(posed).typed(posed.moment.decision.view, text, posed.puzzle.draft)
    if draft is None:
        raise RuleError("puzzle-by-keys")
    return draft


async def _fits_a_table(text: str, user: int, tables: Tables, table_screens: TableScreens) -> bool:
    for table in await tables.of_user(user):
        with suppress(RuleError):
            own = own_seat(table, user) if table.has_started else None
            if own and own.turn and table_screens.of_game(table.game).typed(own.view, text, own.draft):
                return True
    return False
