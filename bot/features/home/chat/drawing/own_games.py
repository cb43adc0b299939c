"""A person's games, when there are several to choose from."""

import math
from collections.abc import Sequence

from bot.core.names import tidy
from bot.features.home.chat.buttons import OpenOwnGame
from bot.features.home.view.own_games import OwnGame
from bot.telegram.screen import CLOSE, Button, Screen, lines, paragraphs, spelled
from locales import Words

_MOST_LISTED = 12  # the most pressing
_MOST_LETTERS = 24  # of a club's title, or of the players' names
_MOST_ON_A_BUTTON = 32
_SIGNS = {"table": "🃏", "sheet": "📝", "lesson": "🎓"}


def listing(games: Sequence[OwnGame], t: Words, shortcuts: Sequence[Sequence[Button]]) -> Screen:
    entries, keyboard = [], []
    for number, game in enumerate(games[:_MOST_LISTED], start=1):
        title = f"{number}. {'🔔' if game.waits_for_me else _SIGNS[game.kind]} {t(f'game-{game.game}')}"
        where = tidy(game.club or ", ".join(game.names), _MOST_LETTERS) if game.club or game.names else ""
        entries.append(lines(_dotted(f"<b>{title}</b>", where and spelled(where)), _progress(game, t)))
        label = tidy(_dotted(title, where), _MOST_ON_A_BUTTON)
        keyboard.append([Button(label, OpenOwnGame(game_id=game.id).pack())])
    unlisted = len(games) - len(entries)
    text = paragraphs(t("own-games"), *entries, t("own-games-more", count=unlisted) if unlisted else None)
    return Screen(text, [*keyboard, *shortcuts, [Button(t("close"), CLOSE)]])


def _progress(game: OwnGame, t: Words) -> str:
    return _dotted(
        t(f"own-game-{game.state}"),
        "" if game.seconds_left is None else _time_left(game.seconds_left, t),
        t("own-game-deal", deal=game.deal, deals=game.deals) if game.deal else "",
    )


def _time_left(seconds: float, t: Words) -> str:
    """Rounded down, so that it never promises more than there is."""
    if seconds >= 7200:
        return t("own-game-hours", count=math.floor(seconds / 3600))
    if seconds >= 120:
        return t("own-game-minutes", count=math.floor(seconds / 60))
    return t("own-game-seconds", count=math.floor(seconds))


def _dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))
