"""Raspisnoy and Joker in the app."""

from collections.abc import Iterable

from bot.features.archive.view.wording import Wording
from bot.features.tables.app.game import GameViews, Line
from bot.games.tricks.app import cloth, hand, sheet_lines
from bot.games.tricks.view import TrickWords
from bot.web.assets import PAGE
from engine.sheet import Sheet
from engine.tricks.rules import Row, TrickRules
from engine.tricks.views import PublicView, SeatView
from locales import Words


class TrickViews(TrickWords, GameViews[TrickRules, SeatView, PublicView]):
    page_folder = PAGE / "games/tricks"

    def public(self, public: PublicView, wording: Wording) -> cloth.ClothView:
        return cloth.cloth_view(public, wording)

    def own(self, view: SeatView, draft: str, t: Words) -> hand.HandView:
        return hand.hand_view(view, t)

    def look_back(self, public: PublicView, seat: int | None, wording: Wording) -> cloth.PastTricks:
        return cloth.past_tricks(public, seat, wording.t)

    def sheet_lines(self, sheet: Sheet[Row], rules: TrickRules, t: Words) -> Iterable[Line]:
        return sheet_lines.lines(sheet, rules, t)

    def mark_words(self, mark: str, rules: TrickRules, t: Words) -> str:
        return t(f"view-mark-{mark}", times=rules.laws.blind_multiplier or 1)
