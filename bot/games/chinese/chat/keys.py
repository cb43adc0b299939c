"""Placing cards by taps. Keys keep their places and say what to do outright, so quick taps on a keyboard
that has not been redrawn yet, and repeated ones, do what was meant."""

from dataclasses import replace

from bot.core.errors import StaleButtonError
from bot.features.archive.chat.audience import Audience
from bot.features.tables.chat.game import Arrange, Draft, Key
from bot.telegram.labels import fitting
from bot.telegram.rows import in_rows
from bot.telegram.screen import ticked
from engine.cards import Card
from engine.chinese.board import ROWS
from engine.chinese.draft import Placing
from engine.game import Move

_ARROWS = "↑→↓"
_CARDS_IN_A_ROW = 5  # fewer would take a row more, and push the board off a small phone
_ROW_CODES = ("0", "1", "2")


def keyboard(placing: Placing, audience: Audience) -> list[list[Key]]:
    t = audience.t
    if not placing.view.hand:
        return []
    rows = _whole_board(placing, audience) if placing.view.sets_whole_board else _street(placing, audience)
    # Undo is there from the start: a row that came with the first tap would lift the cards above it.
    last = [Key(t("place-undo"), f"undo:{placing.placed[-1][0] if placing.placed else ''}")]
    if placing.is_complete:
        last.append(Key(t("place-confirm-foul" if placing.fouls else "place-confirm"), "confirm", True))
    elif placing.placed and placing.view.sets_whole_board:
        last.append(Key(t("place-clear"), "clear"))
    return [*rows, last]


def _street(placing: Placing, audience: Audience) -> list[list[Key]]:
    """A line for each card, with a key for each row that it may go to."""
    t, rows = audience.t, []
    for card in placing.view.sorted_hand(by_suit=placing.by_suit):
        face, row = audience.card(card), placing.row_of(card)
        if row is not None:
            rows.append([Key(f"✓ {face} {t(f'place-{ROWS[row]}')}", f"undo:{card}")])
        elif placing.is_complete:
            rows.append([Key(f"{face} {t('place-discard')}", f"undo:{card}")])
        else:
            names = {to: t(f"place-{ROWS[to]}") for to in placing.open_rows}
            labels = {
                to: fitting(f"{face} {name}", face + name, in_row=len(names)) for to, name in names.items()
            }
            rows.append([Key(label, f"put:{card}:{to}", True) for to, label in labels.items()])
    return rows


def _whole_board(placing: Placing, audience: Audience) -> list[list[Key]]:
    """The row being filled, then a key for each card."""
    t = audience.t

    def key(card: Card) -> Key:
        if (row := placing.row_of(card)) is not None:
            return Key(_ARROWS[row] + t.rank(card), f"undo:{card}")  # with its suit it would be cut
        return Key(audience.card(card), f"put:{card}", not placing.is_complete)

    rows = [
        Key(ticked(t(f"row-{ROWS[row]}"), row == placing.filling), f"row:{row}") for row in placing.open_rows
    ]
    order = "rank" if placing.by_suit else "suit"
    tools = [
        Key(t("place-arrange"), "arrange", not placing.is_complete),
        Key(t(f"place-by-{order}"), f"sort:{order}"),
    ]
    # The row of rows stays, even with nothing left to choose, so that the cards do not move.
    rows = rows or [Key(t("place-clear"), "clear")]
    return [
        tools,
        rows,
        *in_rows(map(key, placing.view.sorted_hand(by_suit=placing.by_suit)), _CARDS_IN_A_ROW),
    ]


def press(placing: Placing, code: str) -> Move | Draft | Arrange:
    match code.split(":"):
        case ["confirm"]:
            return str(placing.placement)
        case ["arrange"] if placing.view.sets_whole_board:
            return Arrange()
        case ["put", card, row] if row in _ROW_CODES and card in placing.view.hand:
            placing = placing.put(card, int(row))
        case ["put", card] if card in placing.view.hand:
            if placing.row_of(card) is None:
                placing = placing.put(card, placing.filling or 0)
        case ["undo", card]:
            placing = placing.without(card)
        case ["row", row] if row in _ROW_CODES:
            placing = replace(placing, chosen_row=int(row))
        case ["sort", order]:
            placing = replace(placing, by_suit=order == "suit")
        case ["clear"]:
            placing = Placing(placing.view, by_suit=placing.by_suit)
        case _:
            raise StaleButtonError
    return Draft(str(placing))
