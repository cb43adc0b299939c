"""Ratings in words."""

from bot.features.archive.store.ratings import PROVISIONAL_GAMES, Rating
from locales import Words, number, signed


def marked(rating: Rating) -> str:
    return number(rating.points) + "?" * rating.is_provisional


def with_change(rating: Rating) -> str:
    return f"{marked(rating)} ({signed(rating.change)})"


def provisional_note(t: Words) -> str:
    return t("rating-provisional-note", count=PROVISIONAL_GAMES)
