"""Moves: a key of the panel, or a typed placement."""

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.types import CallbackQuery, Message

from bot.delivery.queue import Urgency
from bot.games import SCREENS
from bot.handlers.filters import typed
from bot.handlers.visit import Answer, Visit
from bot.screens.buttons import Press
from bot.screens.game import Arrange, Draft
from bot.tables import turns
from bot.tables.painter import own_slot
from bot.tables.table import AnyTable
from engine.errors import RuleError

router = Router()


@router.callback_query(Press.filter())
async def press(_: CallbackQuery, callback_data: Press, visit: Visit) -> Answer:
    try:
        async with visit.app.tables.edit(callback_data.table) as table:
            seat = turns.on_turn(table, visit.user, callback_data.turn)
            screens, view = SCREENS[table.game_name], table.view_of(seat)
            seat.in_group = visit.ephemeral
            meaning = screens.press(view, seat.draft, callback_data.code)
            if isinstance(meaning, Draft):
                seat.draft = meaning.text
            elif not isinstance(meaning, Arrange):
                turns.play(table, seat, meaning)
    except RuleError as error:
        await _keep_panel_in_sight(visit, callback_data.table, stale=error.rule == "stale-button")
        raise
    await _keep_panel_in_sight(visit, table.id, stale=False)
    keep_hand_up(visit, table)
    if isinstance(meaning, Arrange):
        return _arrange(visit, callback_data)
    if isinstance(meaning, Draft):
        return None
    # The toast costs nothing and confirms the move, so under load the mover's own panel can wait.
    audience = await visit.app.painter.audience(table, seat.user or table.chat)
    return "✓ " + screens.move_words(view, meaning, audience)


async def _keep_panel_in_sight(visit: Visit, table_id: int, *, stale: bool) -> None:
    """A send whose reply was lost leaves a copy of the panel that is never updated. Whoever taps one, or
    any button that is out of date, needs the real panel."""
    table = await visit.app.tables.get(table_id)
    if table and table.state and table.index_of(visit.user) is not None:
        real = (
            await visit.app.courier.register.find(own_slot(table, "panel", visit.chat))
            if visit.private
            else None
        )
        buried = real is not None and real.id < visit.message.message_id
        if stale or buried:
            visit.app.stage.show_panel(table, table.seat_of(visit.user), Urgency.NOW, repost=buried)


def keep_hand_up(visit: Visit, table: AnyTable) -> None:
    """A tap inside the group is the chance to send that panel anew, should an edit not do."""
    if visit.ephemeral and visit.user and visit.tap:
        visit.app.stage.show_hand(table, visit.user, visit.tap, Urgency.OWN_MOVE)


async def _arrange(visit: Visit, pressed: Press) -> None:
    async with visit.app.tables.edit(pressed.table) as table:
        view = table.view_of(turns.on_turn(table, visit.user, pressed.turn))
    advice = await visit.app.thinker.search(table.game, view)
    async with visit.app.tables.edit(pressed.table) as table:
        seat = turns.on_turn(table, visit.user, pressed.turn)
        if draft := SCREENS[table.game_name].typed(view, advice.move):
            seat.draft = draft.text


@router.message(typed)
async def typed_move(message: Message, visit: Visit) -> None:
    """With turns at several tables, the cards themselves tell which one is meant."""
    if not visit.private or visit.user is None:
        raise SkipHandler
    refusals = []
    for found in await visit.app.tables.of_user(visit.user):
        on_turn = found.seat_of(visit.user).turn and found.seat_of(visit.user).present
        if not (found.state and (on_turn or SCREENS[found.game_name].looks_like_move(message.text or ""))):
            continue
        try:
            async with visit.app.tables.edit(found.id) as table:
                seat = turns.on_turn(table, visit.user)
                if draft := SCREENS[table.game_name].typed(table.view_of(seat), message.text or ""):
                    seat.draft, seat.menu = draft.text, False
        except RuleError as error:
            refusals.append(error)
            continue
        if draft:
            visit.app.stage.show_panel(table, seat, Urgency.NOW, repost=True)
            return
    if refusals:
        raise min(refusals, key=lambda error: error.rule in ("not-in-hand", "not-your-turn"))
    raise SkipHandler
