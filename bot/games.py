"""Each game's screens and paper sheet. With `engine.registry`, the only place that lists the games."""

from bot.keeper.chinese import ChineseForm
from bot.keeper.form import Form
from bot.keeper.tricks import TrickForm
from bot.screens.chinese import ChineseScreens
from bot.screens.game import GameScreens
from bot.screens.tricks import TrickScreens

SCREENS: dict[str, GameScreens] = {
    "raspisnoy": TrickScreens(),
    "joker": TrickScreens(),
    "chinese": ChineseScreens(),
}

FORMS: dict[str, Form] = {"raspisnoy": TrickForm(), "joker": TrickForm(), "chinese": ChineseForm()}
