"""The day's deals of Chinese poker. They have no fantasy, which would give people different cards."""

from dataclasses import replace

from bot.features.daily.model.plan import DailyPlan, How
from engine.chinese.board import Board
from engine.chinese.sheet import Row
from engine.chinese.views import SeatView


def _how(row: Row, seat: int) -> How:
    return How("foul") if row.foul[seat] else How("board", {"royalties": row.royalties[seat]})


def _on_its_own(view: SeatView) -> SeatView:
    """The order in which cards were put in a row makes no difference either."""
    public = view.public
    boards = tuple(board and Board(*(tuple(sorted(row)) for row in board.rows)) for board in public.boards)
    return replace(view, public=replace(public, boards=boards, sheet=public.sheet.up_to(0), showdown=None))


CHINESE_DAILY = DailyPlan(players=2, rules={"orbits": 2, "fantasy": "off"}, how=_how, on_its_own=_on_its_own)
