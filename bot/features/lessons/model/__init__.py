"""A first game: set deals for each game, and the short real one that follows them."""

from bot.features.lessons.model import chinese, tricks
from bot.features.lessons.model.lesson import Lesson

LESSONS: dict[str, Lesson] = {
    "raspisnoy": tricks.RASPISNOY,
    "joker": tricks.JOKER,
    "chinese": chinese.CHINESE,
}
