"""/top: a group's leaderboard."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from statistics import fmean

from bot.core.names import isolated
from bot.core.pictures import Picture
from bot.features.archive.chat.ratings import marked, provisional_note
from bot.features.archive.store.ratings import Rating
from bot.features.stats.chat.buttons import TopView, game_choices, mode_choices
from bot.features.stats.store.results import Standing
from bot.telegram.buttons import choices
from bot.telegram.screen import Screen, lines, pager, quote
from locales import Words, number
from render.names import printable
from render.stats.figures import NONE, average
from render.stats.top import Line, draw_top

PAGE = 15


def month_start(now: float) -> datetime:
    return datetime.fromtimestamp(now, UTC).replace(day=1, hour=0, minute=0, second=0, microsecond=0)


def leaderboard(
    view: TopView,
    title: str,
    standings: Sequence[Standing],
    ratings: Mapping[int, Rating],
    now: float,
    t: Words,
    *,
    games: Iterable[str],
) -> Screen:
    pages = -(-len(standings) // PAGE)
    page = max(0, min(view.page, pages - 1))
    first = view.model_copy(update={"page": 0})
    keyboard = [
        *game_choices(first, games, t),
        mode_choices(first, ("online", "live"), t),
        choices(first, "month", ((True, t("top-this-month")), (False, t("top-all-time").capitalize()))),
        pager(page, pages, lambda page: view.model_copy(update={"page": page}).pack()),
    ]
    month = month_start(now)
    period = t("top-month", month=month.month, year=str(month.year)) if view.month else t("top-all-time")
    subtitle = " · ".join((t(f"game-{view.game}"), t(f"stats-{view.mode}"), period))

    merits = [(each.wins, each.average_place, each.points) for each in standings]
    shown = standings[page * PAGE : (page + 1) * PAGE]
    rows, said = [], []
    for merit, each in zip(merits[page * PAGE :], shown, strict=False):
        rating = marked(rated) if (rated := _rating(each, ratings)) else NONE
        last = rating if view.mode == "online" else number(each.points)
        place = 1 + merits.index(merit)
        cells = (str(each.wins), str(each.games), average(t, each.average_place, digits=2), last)
        rows.append(Line(place, each.name, cells))
        said.append(
            f"{place}. {quote(isolated(each.name))}: {t('top-line', wins=each.wins, games=each.games)}"
        )
    heads = ("wins", "games", "place", "rating" if view.mode == "online" else "points")
    arguments = (
        printable(title) or t("top-title"),
        subtitle,
        tuple(t(f"top-{h}") for h in heads),
        tuple(rows),
        t,
    )
    provisional = any((rated := _rating(each, ratings)) and rated.is_provisional for each in shown)
    text = lines(f"<b>{t('top-title')}</b> · {subtitle}", provisional_note(t) if provisional else None)
    return Screen(text, keyboard, Picture(draw_top, arguments, lines(*said) or t("stats-blank")))


def _rating(standing: Standing, ratings: Mapping[int, Rating]) -> Rating | None:
    """A pair's is the mean of its two players' ratings in pairs."""
    own = [ratings[user] for user in (standing.user, standing.partner) if user in ratings]
    return Rating(mu=fmean(each.mu for each in own), games=min(each.games for each in own)) if own else None
