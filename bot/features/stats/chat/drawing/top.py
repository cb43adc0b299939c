"""/top: a group's leaderboard."""

from bot.core.pictures import Picture
from bot.features.archive.view.ratings import provisional_note
from bot.features.people.chat.navigation import back_to_club
from bot.features.stats.chat.buttons import (
    ShowTop,
    chapter_buttons,
    game_choices,
    mode_choices,
)
from bot.features.stats.chat.framing import Frame
from bot.features.stats.chat.periods import dates_button
from bot.features.stats.model.results import ContestMode
from bot.features.stats.view.boards import leaders_board
from bot.features.stats.view.card import kind_words
from bot.features.stats.view.periods import ALL, THIS_MONTH
from bot.features.stats.view.stats import Leaderboard
from bot.telegram.buttons import choices
from bot.telegram.screen import Screen, lines, pager, spelled
from render.stats.top import draw_top

PAGE = 15


def leaderboard(asked: ShowTop, frame: Frame, board: Leaderboard) -> Screen:
    t, paging, first = frame.t, board.paging, asked.model_copy(update={"page": 0})
    mode: ContestMode = "online" if asked.mode == "online" else "live"
    keyboard = [
        pager(paging.page, paging.pages, lambda page: asked.model_copy(update={"page": page}).pack()),
        *game_choices(first, board.disciplines, t),
        mode_choices(first, ("online", "live"), t),
        choices(first, "period", ((THIS_MONTH, t("top-this-month")), (ALL, t("top-all-time").capitalize()))),
        [dates_button(first, t)],
        chapter_buttons(first, t),
        [back_to_club(t)],
    ]
    title, subtitle = t("top-title"), f"{kind_words(asked.game, mode, t)} · {frame.when}"
    heads, rows = leaders_board(board, mode, t)
    said = (
        f"{row.place}. {spelled(row.name)}: {t('top-line', wins=rank.summary.wins, games=rank.summary.games)}"
        for row, rank in zip(rows, board.ranks, strict=True)
    )
    text = lines(
        f"<b>{title}</b> · {subtitle}", f"<i>{provisional_note(t)}</i>" if board.has_provisional else None
    )
    arguments = (frame.stamp, title, subtitle, heads, rows, t)
    return Screen(text, keyboard, Picture(draw_top, arguments, lines(*said) or t("stats-blank")))
