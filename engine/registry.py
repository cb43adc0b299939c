"""The engine's games by name, for programs that use it without the bot."""

from engine.chinese import CHINESE
from engine.game import AnyGame
from engine.joker import JOKER
from engine.raspisnoy import RASPISNOY

_ALL: tuple[AnyGame, ...] = (RASPISNOY, JOKER, CHINESE)
GAMES = {game.name: game for game in _ALL}
