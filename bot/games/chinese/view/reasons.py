"""Why a hint's placement makes sense, in words."""

from engine.cards import suit_of
from engine.chinese.board import BOTTOM, MIDDLE, ROWS, TOP
from engine.chinese.hands import category_of
from engine.chinese.notation import read_placement
from engine.chinese.views import SeatView
from engine.game import Advice
from locales import Words

_FLUSH_DRAW = 3  # cards


def reason(view: SeatView, advice: Advice, t: Words) -> str | None:
    if view.sets_whole_board:  # its advice is in words already
        return None
    rules, added = view.public.rules, read_placement(advice.move)
    before, after = view.board, view.board + added
    if rules.fantasy_earned(after.strengths[TOP], 0) > rules.fantasy_earned(before.strengths[TOP], 0):
        return t("why-fantasy")
    rows = [
        row for row in (BOTTOM, MIDDLE, TOP) if added.rows[row] and not (row == MIDDLE and rules.low_middle)
    ]
    for row in rows:
        if (category := category_of(after.strengths[row])) != category_of(before.strengths[row]):
            return t("why-row-improves", row=t(f"row-{ROWS[row]}"), hand=t(f"hand-{category}").lower())
    for row in rows:
        cards = after.rows[row]
        if row != TOP and len(cards) >= _FLUSH_DRAW and len(set(map(suit_of, cards))) == 1:
            return t("why-flush-draw", row=t(f"row-{ROWS[row]}"))
    return t("why-nothing-improves")
