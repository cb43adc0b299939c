"""A first game: set deals for each game, and the short real one that follows them."""

from bot.lessons import chinese, tricks
from bot.lessons.lesson import Lesson

LESSONS: dict[str, Lesson] = {
    "raspisnoy": tricks.RASPISNOY,
    "joker": tricks.JOKER,
    "chinese": chinese.CHINESE,
}
