"""Chinese poker in the app."""

from collections.abc import Iterable

from bot.features.archive.view.wording import Wording
from bot.features.tables.app.game import Cell, GameViews, Line
from bot.games.chinese.app import boards, showdown
from bot.games.chinese.view import ChineseWords
from bot.web.assets import PAGE
from engine.chinese.draft import Placing
from engine.chinese.notation import read_placement
from engine.chinese.rules import Rules
from engine.chinese.sheet import Row
from engine.chinese.views import PublicView, SeatView
from engine.errors import RuleError
from engine.game import Move
from engine.sheet import Sheet
from locales import Words


class ChineseViews(ChineseWords, GameViews[Rules, SeatView, PublicView]):
    page_folder = PAGE / "games/chinese"

    def public(self, public: PublicView, wording: Wording) -> boards.BoardsView:
        return boards.boards_view(public, wording)

    def own(self, view: SeatView, draft: str, t: Words) -> boards.PlacingView:
        return boards.placing_view(Placing.read(view, draft), t)

    def draft(self, view: SeatView, placement: Move) -> str:
        return str(Placing(view).of_typed(read_placement(placement)))

    def look_back(self, public: PublicView, seat: int | None, wording: Wording) -> showdown.ShowdownView:
        if public.showdown is None:
            raise RuleError("no-showdown-yet")
        return showdown.showdown_view(public.showdown, public.rules, wording.t)

    def sheet_lines(self, sheet: Sheet[Row], rules: Rules, t: Words) -> Iterable[Line]:
        if sheet.extras_after(0):
            cells = [Cell(points=points) for points in sheet.running[0]]
            yield Line(kind="extra", label=t("picture-line-carried"), cells=cells)
        for number, row in enumerate(sheet.rows, start=1):
            yield Line(
                kind="deal",
                label=str(number),
                note=t("picture-extra-deal") if row.is_extra else "",
                cells=[
                    Cell(points=points, marks=list(row.marks(seat))) for seat, points in enumerate(row.points)
                ],
            )
