"""Moves: a key of the panel, or a typed line."""

from collections.abc import Iterable

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.types import CallbackQuery, Message

from bot.core.errors import StaleButtonError
from bot.core.ids import small_number
from bot.features.tables.chat.buttons import PanelKey
from bot.features.tables.chat.game import Arrange, Draft, OpaqueScreens
from bot.features.tables.chat.hooks import TappedMove
from bot.features.tables.chat.messages.panels import Panels
from bot.features.tables.chat.messages.slots import own_slot
from bot.features.tables.chat.messages.table_messages import TableMessages
from bot.features.tables.chat.messages.table_screens import TableScreens
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.turns import require_turn
from bot.features.tables.view.table import own_seat
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import replied_to, typed
from engine.errors import NotInHandError, NotYourTurnError, RuleError
from engine.game import LOOK
from locales.spelling import require_clear_ranks

router = Router()


@router.callback_query(PanelKey.filter())
async def press(
    _: CallbackQuery,
    callback_data: PanelKey,
    context: UpdateContext,
    tables: Tables,
    table_screens: TableScreens,
    table_messages: TableMessages,
) -> Answer:
    table, panels = await tables.require(callback_data.table), table_messages.panels
    await _bring_down_a_buried_panel(context, panels, table)
    try:
        table, answer = await _press(context, tables, table_screens, table, callback_data)
    except StaleButtonError:
        if context.user:
            panels.show(table, context.user)
        raise
    # The hand in the group is kept up only for someone who plays from it.
    user = (await context.person()).id
    if context.ephemeral and context.tap:
        panels.keep_hand(table, user, context.tap)
    else:
        panels.close_hand(table, user)
    return answer


async def _press(
    context: UpdateContext, tables: Tables, table_screens: TableScreens, table: AnyTable, key: PanelKey
) -> tuple[AnyTable, Answer]:
    """The table afterwards, and the answer to the tap."""
    if key.code.startswith(f"{LOOK}:"):  # looking at one's cards needs no turn
        deal = small_number(key.code.partition(":")[2])
        return (await tables.look(table.id, context.actor, deal)).value, None
    require_turn(table, context.user, key.turn)
    own, screens = own_seat(table, context.user), table_screens.of_game(table.game)

    async def arrange() -> None:
        advice = await tables.arrange(table.id, context.actor, key.turn)
        if draft := screens.typed(own.view, advice.move):
            await tables.save_draft(table.id, context.actor, key.turn, draft.text)

    match screens.press(own.view, own.draft, key.code):
        case Arrange():
            return table, arrange()
        case Draft(text):
            return (await tables.save_draft(table.id, context.actor, key.turn, text)).value, None
        case move:
            audience = await table_screens.audience(table, (await context.person()).id)
            tapped = TappedMove(
                table=table, own=own, turn=key.turn, move=move, screens=screens, audience=audience
            )
            if objection := await table_screens.hooks.objection(context, tapped):
                return table, objection
            moved = await tables.move(table.id, context.actor, key.turn, move)
            # The toast costs nothing and confirms the move, so under load the mover's own panel can wait.
            return moved.value, "✓ " + screens.move_words(own.view, move, audience)


async def _bring_down_a_buried_panel(context: UpdateContext, panels: Panels, table: AnyTable) -> None:
    """A send whose reply was lost leaves a copy of the panel that is never updated, below the real one."""
    if context.private and table.has_started and table.index_of(context.user) is not None:
        real = await context.client.sender.index.find(own_slot(table, "panel", context.chat))
        if real and real.id < context.message.message_id:
            panels.show(table, context.chat, repost=True)


@router.message(typed)
async def typed_move(
    message: Message,
    context: UpdateContext,
    tables: Tables,
    table_screens: TableScreens,
    table_messages: TableMessages,
) -> None:
    """A reply is for the game whose message it answers. A lesson takes no other line here."""
    if not (context.user and (context.private or context.ephemeral)):
        raise SkipHandler
    to = replied_to(message) if context.private else None
    about = to and await context.client.sender.index.game_of(context.chat, to.message_id)
    seated = await tables.of_user(context.user)
    meant = [table for table in seated if (table.id == about if about else not table.venue.is_lesson)]
    await draft_at_one_of(meant, message.text or "", context, tables, table_screens, table_messages)


async def draft_at_one_of(
    meant: Iterable[AnyTable],
    text: str,
    context: UpdateContext,
    tables: Tables,
    table_screens: TableScreens,
    table_messages: TableMessages,
) -> None:
    """With turns at several tables, the cards themselves tell which one is meant."""
    refusals = []
    for table in meant:
        try:
            drafted = await _draft(context, tables, table_screens.of_game(table.game), table, text)
        except RuleError as error:
            refusals.append(error)
            continue
        if drafted and context.user:
            table_messages.panels.show_menu(drafted, context.user, is_open=False, repost=True)
            return
    if refusals:
        raise min(refusals, key=_suggests_another_table)
    raise SkipHandler


async def _draft(
    context: UpdateContext, tables: Tables, screens: OpaqueScreens, table: AnyTable, text: str
) -> AnyTable | None:
    """The table with the line saved as the draft; None if the line is no move of this game."""
    if not table.has_started:
        return None
    own = own_seat(table, context.user)
    if own.turn is None and not screens.looks_like_move(text):
        return None
    turn = require_turn(table, context.user)
    if context.own.has_latin_ranks:
        require_clear_ranks(text)
    if (draft := screens.typed(own.view, text, own.draft)) is None:
        return None
    return (await tables.save_draft(table.id, context.actor, turn.number, draft.text)).value


def _suggests_another_table(refusal: RuleError) -> bool:
    return isinstance(refusal, NotInHandError | NotYourTurnError)
