"""Moves: a key of the panel, or a typed line."""

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.types import CallbackQuery, Message

from bot.core.errors import StaleButtonError
from bot.core.ids import small_number
from bot.features.tables.chat.buttons import Press
from bot.features.tables.chat.game import Arrange, Draft
from bot.features.tables.chat.hooks import TappedMove
from bot.features.tables.chat.messages.slots import own_slot
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.turns import require_turn
from bot.features.tables.view.table import OwnSeat, own_seat
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import typed
from engine.errors import NotInHandError, NotYourTurnError, RuleError
from engine.game import LOOK

router = Router()


@router.callback_query(Press.filter())
async def press(_: CallbackQuery, callback_data: Press, context: UpdateContext) -> Answer:
    table = await context.app.tables.require(callback_data.table)
    await _bring_down_a_buried_panel(context, table)
    try:
        return await _press(context, table, callback_data)
    except StaleButtonError:
        if context.user:
            context.app.table_messages.panels.show(table, context.user)
        raise


async def _press(context: UpdateContext, table: AnyTable, pressed: Press) -> Answer:
    app, screens = context.app, context.app.game_screens[table.game.name]
    if pressed.code.startswith(f"{LOOK}:"):  # which needs no turn
        deal = small_number(pressed.code.partition(":")[2])
        await _stay_where_tapped(context, (await app.tables.look(table.id, context.actor, deal)).value)
        return None
    require_turn(table, context.user, pressed.turn)
    own, user = own_seat(table, context.user), (await context.person()).id
    answer: Answer = None
    match screens.press(own.view, own.draft, pressed.code):
        case Arrange():
            answer = _arrange(context, own, pressed.turn)
        case Draft(text):
            await app.tables.save_draft(table.id, context.actor, pressed.turn, text)
        case move:
            audience = await app.table_screens.audience(table, user)
            tapped = TappedMove(
                table=table, own=own, turn=pressed.turn, move=move, screens=screens, audience=audience
            )
            if (answer := await app.table_screens.hooks.objection(context, tapped)) is None:
                table = (await app.tables.move(table.id, context.actor, pressed.turn, move)).value
                # The toast costs nothing and confirms the move, so under load the mover's own panel can wait.
                answer = "✓ " + screens.move_words(own.view, move, audience)
    await _stay_where_tapped(context, table)
    return answer


async def _stay_where_tapped(context: UpdateContext, table: AnyTable) -> None:
    """The hand in the group is kept up only for someone who plays from it."""
    panels, user = context.app.table_messages.panels, (await context.person()).id
    if context.ephemeral and context.tap:
        panels.keep_hand(table, user, context.tap)
    else:
        panels.close_hand(table, user)


async def _bring_down_a_buried_panel(context: UpdateContext, table: AnyTable) -> None:
    """A send whose reply was lost leaves a copy of the panel that is never updated, below the real one."""
    if context.private and table.has_started and table.index_of(context.user) is not None:
        real = await context.app.sender.index.find(own_slot(table, "panel", context.chat))
        if real and real.id < context.message.message_id:
            context.app.table_messages.panels.show(table, context.chat, repost=True)


async def _arrange(context: UpdateContext, own: OwnSeat, turn: int) -> None:
    app, game = context.app, own.table.game
    advice = await app.tables.arrange(own.table.id, context.actor, turn)
    if draft := app.game_screens[game.name].typed(own.view, advice.move):
        await app.tables.save_draft(own.table.id, context.actor, turn, draft.text)


@router.message(typed)
async def typed_move(message: Message, context: UpdateContext) -> None:
    """With turns at several tables, the cards themselves tell which one is meant."""
    if not (context.user and (context.private or context.ephemeral)):
        raise SkipHandler
    refusals = []
    for table in await context.app.tables.of_user(context.user):
        try:
            if await _take_typed(context, table, message.text or ""):
                return
        except RuleError as error:
            refusals.append(error)
    if refusals:
        raise min(refusals, key=_suggests_another_table)
    raise SkipHandler


async def _take_typed(context: UpdateContext, table: AnyTable, text: str) -> bool:
    app, seat = context.app, table.seat_of(context.user)
    screens = app.game_screens[table.game.name]
    is_on_turn = table.status == "playing" and seat.present and seat.turn
    if not (table.has_started and (is_on_turn or screens.looks_like_move(text))):
        return False
    turn = require_turn(table, context.user)
    own = own_seat(table, context.user)
    if (draft := screens.typed(own.view, text, own.draft)) is None:
        return False
    table = (await app.tables.save_draft(table.id, context.actor, turn.number, draft.text)).value
    app.table_messages.panels.show_menu(table, (await context.person()).id, is_open=False, repost=True)
    return True


def _suggests_another_table(refusal: RuleError) -> bool:
    return isinstance(refusal, NotInHandError | NotYourTurnError)
