"""The games that the bot hosts. One `register` here is all that a new game needs."""

from dataclasses import dataclass
from typing import Any, cast

from bot.features.daily.model.plan import DailyPlan
from bot.features.lessons.model import Lesson
from bot.features.replay.view.game import AnyReplay
from bot.features.sheets.chat.game import SheetScreens
from bot.features.sheets.model.form import Form
from bot.features.tables.app.game import GameViews, OpaqueViews
from bot.features.tables.chat.game import GameScreens, OpaqueScreens
from bot.games.chinese.app import ChineseViews
from bot.games.chinese.chat import ChineseScreens
from bot.games.chinese.chat.sheet import ChineseSheetScreens
from bot.games.chinese.daily import CHINESE_DAILY
from bot.games.chinese.form import ChineseForm
from bot.games.chinese.lesson import CHINESE_LESSON
from bot.games.chinese.replay import ChineseReplay
from bot.games.tricks.app import TrickViews
from bot.games.tricks.chat import TrickScreens
from bot.games.tricks.chat.sheet import TrickSheetScreens
from bot.games.tricks.daily import JOKER_DAILY, RASPISNOY_DAILY
from bot.games.tricks.form import TrickForm
from bot.games.tricks.lesson import JOKER_LESSON, RASPISNOY_LESSON
from bot.games.tricks.replay import TrickReplay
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
        self.lessons: dict[str, Lesson] = {}
        self.forms: dict[str, Form] = {}
        self.sheet_screens: dict[str, SheetScreens] = {}
        self.views: dict[str, OpaqueViews] = {}
        self.replays: dict[str, AnyReplay] = {}
        self.dailies: dict[str, DailyPlan] = {}

    def register(
        self,
        game: Game[RulesT, Any, SeatViewT, PublicViewT, Any, Any],
        screens: GameScreens[RulesT, SeatViewT, PublicViewT],
        keeper: ScoreKeeper | None = None,
        web: GameViews[RulesT, SeatViewT, PublicViewT] | None = None,
        lesson: Lesson | None = None,
        replay: AnyReplay | None = None,
        daily: DailyPlan | None = None,
    ) -> None:
        self.engines[game.name] = game
        # The signature has matched these screens to this game's views, and they are given no others.
        self.screens[game.name] = cast(OpaqueScreens, screens)
        if keeper:
            self.forms[game.name] = keeper.form
            self.sheet_screens[game.name] = keeper.screens
        if web:
            self.views[game.name] = cast(OpaqueViews, web)
        if lesson:
            self.lessons[game.name] = lesson
        if replay:
            self.replays[game.name] = replay
        if daily:
            self.dailies[game.name] = daily


HOSTED = Games()
HOSTED.register(
    RASPISNOY,
    TrickScreens(),
    ScoreKeeper(TrickForm(), TrickSheetScreens()),
    TrickViews(),
    RASPISNOY_LESSON,
    replay=TrickReplay(),
    daily=RASPISNOY_DAILY,
)
HOSTED.register(
    JOKER,
    TrickScreens(has_hishts=True),
    ScoreKeeper(TrickForm(), TrickSheetScreens()),
    TrickViews(),
    JOKER_LESSON,
    replay=TrickReplay(),
    daily=JOKER_DAILY,
)
HOSTED.register(
    CHINESE,
    ChineseScreens(),
    ScoreKeeper(ChineseForm(), ChineseSheetScreens()),
    ChineseViews(),
    CHINESE_LESSON,
    replay=ChineseReplay(),
    daily=CHINESE_DAILY,
)
