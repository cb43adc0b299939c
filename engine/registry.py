"""The games by name."""

from engine.game import AnyGame
from engine.joker import JOKER
from engine.raspisnoy import RASPISNOY

_ALL: tuple[AnyGame, ...] = (RASPISNOY, JOKER)
GAMES = {game.name: game for game in _ALL}
