"""Each game's screens, by the game's name. With `engine.registry`, the only place that lists the games."""

from bot.screens.chinese import ChineseScreens
from bot.screens.game import GameScreens
from bot.screens.tricks import TrickScreens

SCREENS: dict[str, GameScreens] = {
    "raspisnoy": TrickScreens(),
    "joker": TrickScreens(),
    "chinese": ChineseScreens(),
}
