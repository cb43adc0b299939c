"""/season: the standings as a picture and as a file, and the list of seasons."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.pictures import Picture
from bot.features.archive.view.grid import Cell, csv_file
from bot.features.people.view.wording import period_words, told_apart
from bot.features.seasons.chat.buttons import SeasonKey
from bot.features.seasons.model.season import SeasonTerms
from bot.features.seasons.model.standings import FIRST_PLACE, SeasonStanding
from bot.features.seasons.view import SeasonSummary, SeasonView
from bot.telegram.buttons import button
from bot.telegram.screen import Document, Screen, lines, pager, paragraphs, spelled
from locales import Words
from render.club.standings import Poster, SeasonRow, draw_standings
from render.names import Name, printable, readable
from render.stats.figures import average

PAGE = 14
SEASONS_A_PAGE = 6

_HEADS = ("average", "games", "wins", "points")


def standings(view: SeasonView, club: str, page: int, t: Words) -> Screen:
    season, terms = view.season, view.season.terms
    view = _told_apart(view, t)
    pages = -(-len(view.standings) // PAGE)
    page = max(0, min(page, pages - 1))
    shown, first = view.standings[page * PAGE :][:PAGE], view.leaders
    poster = Poster(
        club=printable(club),
        title=printable(terms.name) or t("season-title"),
        dates=f"{dates_words(terms, t)} · {_stage(view, t)}",
        is_final=not season.is_open,
        honour=t("season-leader" if season.is_open else "season-champion", count=len(first)),
        first=tuple(readable(Name(each.name), index, t) for index, each in enumerate(first)),
        heads=tuple(t(f"season-head-{head}") for head in _HEADS),
        lines=tuple(SeasonRow(each.place, each.name, _cells(each, t)) for each in shown),
        too_few=t("season-too-few", count=terms.least_games),
        notes=(
            games_words(terms, t),
            t("season-points-are", points=points_words(terms.points, t)),
            t("season-tie-breaks"),
        ),
    )
    in_words = (
        f"{f'{each.place}.' if each.place else '▫️'} {spelled(each.name)}: "
        f"<b>{_cells(each, t)[0]}</b> · {t('club-games', count=each.games)}"
        for each in shown
    )
    text = lines(
        f"<b>{spelled(terms.name)}</b> · {_stage(view, t)}",
        None if season.is_open else _champions(first, t),
        t("season-outdated") if view.is_outdated else None,
    )
    key = SeasonKey(do="show", season=season.id)
    keyboard = [
        pager(page, pages, lambda page: key.model_copy(update={"page": page}).pack()),
        [button(t("season-recount"), key, do="recount")] if view.is_outdated else [],
        [
            button(t("club-refresh"), key, page=page)
            if season.is_open
            else button(t("season-start"), key, do="start"),
            button(t("season-csv"), key, do="csv"),
        ],
        [button(t("season-settings"), key, do="settings"), button(t("season-list"), SeasonKey(do="list"))],
    ]
    instead = paragraphs(dates_words(terms, t), lines(*in_words) or t("stats-blank"))
    return Screen(text, keyboard, Picture(draw_standings, (poster, t), instead))


def as_csv(view: SeasonView, t: Words) -> Document:
    rows: list[Sequence[Cell]] = [[t(f"season-head-{head}") for head in ("place", "name", *_HEADS)]]
    rows += [
        [each.place or "", each.name, *_cells(each, t, digits=3)] for each in _told_apart(view, t).standings
    ]
    return Document(f"kozyr-season-{view.season.id}.csv", csv_file(rows, t), t("season-no-files"))


def none_yet(t: Words, mention: str) -> Screen:
    return Screen(t("season-none", bot=mention), [[button(t("season-start"), SeasonKey(do="start"))]])


def listing(seasons: Sequence[SeasonSummary], page: int, pages: int, t: Words) -> Screen:
    """One page of seasons."""
    said = (
        lines(
            f"<b>{spelled(each.season.terms.name)}</b> · {dates_words(each.season.terms, t)}",
            t("season-is-open") if each.season.is_open else _champions(each.champions, t),
        )
        for each in seasons
    )
    keyboard = [
        *([button(each.season.terms.name, SeasonKey(do="show", season=each.season.id))] for each in seasons),
        pager(page, pages, lambda page: SeasonKey(do="list", page=page).pack()),
    ]
    return Screen(paragraphs(t("season-list-title"), *said), keyboard)


def dates_words(terms: SeasonTerms, t: Words) -> str:
    return period_words(terms.first_day, terms.last_day, t)


def games_words(terms: SeasonTerms, t: Words) -> str:
    game = t(f"game-{terms.game}") if terms.game else t("season-all-games")
    return f"{game} · {t(f'season-mode-{terms.mode}')}"


def points_words(points: Sequence[int], t: Words) -> str:
    return "–".join(map(str, points)) or t("season-even-points", most=FIRST_PLACE)


def _told_apart(view: SeasonView, t: Words) -> SeasonView:
    named = zip(view.standings, told_apart(view.standings, t), strict=True)
    return replace(view, standings=[replace(each, name=name) for each, name in named])


def _cells(standing: SeasonStanding, t: Words, digits: int = 2) -> tuple[str, ...]:
    points = average(t, standing.points, digits=digits - 1).rstrip("0").removesuffix(t("decimal-mark"))
    return average(t, standing.average, digits=digits), str(standing.games), str(standing.wins), points


def _stage(view: SeasonView, t: Words) -> str:
    if view.stage == "under_way":
        return t("season-days-left", count=view.days_left)
    return t("season-final" if view.stage == "closed" else "season-to-come")


def _champions(first: Sequence[SeasonStanding], t: Words) -> str:
    if not first:
        return t("season-no-champion")
    names = ", ".join(spelled(each.name) for each in first)
    return f"🏆 {t('season-champion', count=len(first))}: <b>{names}</b>"
