"""/top: a group's leaderboard."""

from bot.core.pictures import Picture
from bot.features.archive.chat.ratings import marked, provisional_note
from bot.features.people.view.wording import told_apart
from bot.features.stats.chat.buttons import (
    ALL,
    THIS_MONTH,
    ShowTop,
    chapter_buttons,
    game_choices,
    mode_choices,
)
from bot.features.stats.chat.framing import Frame
from bot.features.stats.chat.periods import dates_button
from bot.features.stats.view.stats import Leaderboard
from bot.telegram.buttons import choices
from bot.telegram.screen import Screen, lines, pager, spelled
from locales import number
from render.stats.figures import NONE, average
from render.stats.top import TopRow, draw_top

PAGE = 15


def leaderboard(asked: ShowTop, frame: Frame, board: Leaderboard) -> Screen:
    t, first = frame.t, asked.model_copy(update={"page": 0})
    keyboard = [
        pager(board.page, board.pages, lambda page: asked.model_copy(update={"page": page}).pack()),
        *game_choices(first, board.disciplines, t),
        mode_choices(first, ("online", "live"), t),
        choices(first, "period", ((THIS_MONTH, t("top-this-month")), (ALL, t("top-all-time").capitalize()))),
        [dates_button(first, t)],
        chapter_buttons(first, t),
    ]
    title, subtitle = (
        t("top-title"),
        " · ".join((t(f"game-{asked.game}"), t(f"stats-{asked.mode}"), frame.when)),
    )

    names = told_apart([rank.summary for rank in board.ranks], t)
    rows, said = [], []
    for rank, name in zip(board.ranks, names, strict=True):
        each, rating = rank.summary, marked(rank.rating) if rank.rating else NONE
        last = rating if asked.mode == "online" else number(each.points)
        cells = (str(each.wins), str(each.games), average(t, each.average_place, digits=2), last)
        rows.append(TopRow(each.place, name, cells))
        said.append(f"{each.place}. {spelled(name)}: {t('top-line', wins=each.wins, games=each.games)}")
    heads = ("wins", "games", "place", "rating" if asked.mode == "online" else "points")
    arguments = (frame.stamp, title, subtitle, tuple(t(f"top-{head}") for head in heads), tuple(rows), t)
    provisional = any(rank.rating and rank.rating.is_provisional for rank in board.ranks)
    text = lines(f"<b>{title}</b> · {subtitle}", provisional_note(t) if provisional else None)
    return Screen(text, keyboard, Picture(draw_top, arguments, lines(*said) or t("stats-blank")))
