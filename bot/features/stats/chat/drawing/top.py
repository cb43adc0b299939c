"""/top: a group's leaderboard."""

from bot.core.pictures import Picture
from bot.features.archive.chat.ratings import marked, provisional_note
from bot.features.people.chat.wording import told_apart
from bot.features.stats.chat.buttons import ShowTop, game_choices, mode_choices
from bot.features.stats.view import Leaderboard
from bot.telegram.buttons import choices
from bot.telegram.screen import Screen, lines, pager, spelled
from locales import Words, number
from render.names import printable
from render.stats.figures import NONE, average
from render.stats.top import TopRow, draw_top

PAGE = 15


def leaderboard(asked: ShowTop, title: str, board: Leaderboard, t: Words) -> Screen:
    pages = -(-len(board.ranks) // PAGE)
    page = max(0, min(asked.page, pages - 1))
    first = asked.model_copy(update={"page": 0})
    keyboard = [
        *game_choices(first, board.disciplines, t),
        mode_choices(first, ("online", "live"), t),
        choices(first, "month", ((True, t("top-this-month")), (False, t("top-all-time").capitalize()))),
        pager(page, pages, lambda page: asked.model_copy(update={"page": page}).pack()),
    ]
    month = board.month
    period = t("top-month", month=month.month, year=str(month.year)) if month else t("top-all-time")
    subtitle = " · ".join((t(f"game-{asked.game}"), t(f"stats-{asked.mode}"), period))

    shown = board.ranks[page * PAGE : (page + 1) * PAGE]
    names = told_apart([rank.summary for rank in shown], t)
    rows, said = [], []
    for rank, name in zip(shown, names, strict=True):
        each, rating = rank.summary, marked(rank.rating) if rank.rating else NONE
        last = rating if asked.mode == "online" else number(each.points)
        cells = (str(each.wins), str(each.games), average(t, each.average_place, digits=2), last)
        rows.append(TopRow(rank.place, name, cells))
        said.append(f"{rank.place}. {spelled(name)}: {t('top-line', wins=each.wins, games=each.games)}")
    heads = ("wins", "games", "place", "rating" if asked.mode == "online" else "points")
    arguments = (
        printable(title) or t("top-title"),
        subtitle,
        tuple(t(f"top-{h}") for h in heads),
        tuple(rows),
        t,
    )
    provisional = any(rank.rating and rank.rating.is_provisional for rank in shown)
    text = lines(f"<b>{t('top-title')}</b> · {subtitle}", provisional_note(t) if provisional else None)
    return Screen(text, keyboard, Picture(draw_top, arguments, lines(*said) or t("stats-blank")))
