"""How the chat shows what a game has scored, whether it was played online or with real cards."""

from typing import Any, Protocol, TypeAlias

from bot.core.pictures import Picture
from bot.features.archive.chat.audience import Audience
from bot.features.archive.view.game import ResultWords
from bot.features.house_rules.view.game import RulesT
from bot.telegram.screen import Screen
from engine.options import HouseRules
from engine.sheet import Sheet


class ResultScreens(ResultWords[RulesT], Protocol[RulesT]):
    """A game subclasses it, and need not write the methods that have a default."""

    has_showdowns: bool = False

    def deal_result(self, sheet: Sheet[Any], audience: Audience) -> str:
        """The sheet's last deal in words."""

    def sheet_pages(self, sheet: Sheet[Any]) -> int: ...

    def sheet(self, sheet: Sheet[Any], rules: RulesT, audience: Audience, page: int) -> Picture: ...

    def past_deal(
        self, written: Any, sheet: Sheet[Any], step: int, rules: RulesT, audience: Audience
    ) -> Screen:
        """One of them, with every card face up. `sheet` ends with that deal."""
        return Screen(self.deal_result(sheet, audience))


OpaqueResults: TypeAlias = ResultScreens[HouseRules]
