"""The games that the bot hosts. One `register` here is all that a new game needs."""

from dataclasses import dataclass
from typing import Any, cast

from bot.keeper.chinese import ChineseForm
from bot.keeper.form import Form
from bot.keeper.tricks import TrickForm
from bot.screens.chinese import ChineseScreens
from bot.screens.chinese.keeper import ChineseSheetScreens
from bot.screens.game import GameScreens, OpaqueScreens, SheetScreens
from bot.screens.tricks import TrickScreens
from bot.screens.tricks.keeper import TrickSheetScreens
from bot.web_views.chinese import ChineseViews
from bot.web_views.game import GameViews, OpaqueViews
from bot.web_views.tricks import TrickViews
from engine.chinese import CHINESE
from engine.game import AnyGame, Game, PublicViewT, RulesT, SeatViewT
from engine.joker import JOKER
from engine.raspisnoy import RASPISNOY


@dataclass(frozen=True)
class ScoreKeeper:
    """A game's part in keeping the score with real cards."""

    form: Form
    screens: SheetScreens


class Games:
    """Each part of every game, by the game's name. A layer is handed the parts that it needs."""

    def __init__(self) -> None:
        self.engines: dict[str, AnyGame] = {}
        self.screens: dict[str, OpaqueScreens] = {}
        self.forms: dict[str, Form] = {}
        self.sheet_screens: dict[str, SheetScreens] = {}
        self.web_views: dict[str, OpaqueViews] = {}

    def register(
        self,
        game: Game[RulesT, Any, SeatViewT, PublicViewT, Any, Any],
        screens: GameScreens[RulesT, SeatViewT, PublicViewT],
        keeper: ScoreKeeper | None = None,
        web: GameViews[RulesT, SeatViewT, PublicViewT] | None = None,
    ) -> None:
        self.engines[game.name] = game
        # The signature has matched these screens to this game's views, and they are given no others.
        self.screens[game.name] = cast(OpaqueScreens, screens)
        if keeper:
            self.forms[game.name] = keeper.form
            self.sheet_screens[game.name] = keeper.screens
        if web:
            self.web_views[game.name] = cast(OpaqueViews, web)


HOSTED = Games()
HOSTED.register(RASPISNOY, TrickScreens(), ScoreKeeper(TrickForm(), TrickSheetScreens()), TrickViews())
HOSTED.register(
    JOKER, TrickScreens(has_hishts=True), ScoreKeeper(TrickForm(), TrickSheetScreens()), TrickViews()
)
HOSTED.register(CHINESE, ChineseScreens(), ScoreKeeper(ChineseForm(), ChineseSheetScreens()), ChineseViews())

# The released names.
SCREENS = HOSTED.screens
FORMS = HOSTED.forms
