"""/season: the standings as a picture and as a file, and the list of seasons."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.pictures import Picture
from bot.features.archive.view.grid import Cell, csv_file
from bot.features.people.chat.wording import period_words, told_apart
from bot.features.seasons.chat.buttons import SeasonKey
from bot.features.seasons.commands import SeasonView
from bot.features.seasons.model.season import Season, Terms
from bot.features.seasons.model.standings import FIRST_PLACE, champions
from bot.features.seasons.store import Standing
from bot.telegram.buttons import button
from bot.telegram.screen import Document, Screen, lines, pager, paragraphs, spelled
from locales import Words
from render.club.standings import Line, Poster, draw_standings
from render.names import Name, printable, readable
from render.stats.figures import average

PAGE = 14
SEASONS_A_PAGE = 6

_HEADS = ("average", "games", "wins", "points")
_MOST_NAMED = 4  # of those who share first place


def standings(view: SeasonView, club: str, page: int, t: Words) -> Screen:
    season, terms = view.season, view.season.terms
    table = _told_apart(view.standings, t)
    pages = -(-len(table) // PAGE)
    page = max(0, min(page, pages - 1))
    shown, first = table[page * PAGE :][:PAGE], champions(table)
    poster = Poster(
        club=printable(club),
        title=printable(terms.name) or t("season-title"),
        dates=f"{dates_words(terms, t)} · {_stage(view, t)}",
        is_final=not season.is_open,
        honour=t("season-leader" if season.is_open else "season-champion", count=len(first)),
        first=tuple(readable(Name(each.name), index, t) for index, each in enumerate(first)),
        heads=tuple(t(f"season-head-{head}") for head in _HEADS),
        lines=tuple(Line(each.place, each.name, _cells(each, t)) for each in shown),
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
        None if season.is_open else _outcome(table, t),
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
        [each.place or "", each.name, *_cells(each, t, digits=3)] for each in _told_apart(view.standings, t)
    ]
    return Document(f"kozyr-season-{view.season.id}.csv", csv_file(rows, t), t("season-no-files"))


def none_yet(t: Words, mention: str) -> Screen:
    return Screen(t("season-none", bot=mention), [[button(t("season-start"), SeasonKey(do="start"))]])


def listing(seasons: Sequence[tuple[Season, list[Standing]]], page: int, pages: int, t: Words) -> Screen:
    """One page of seasons, each with the standings that it closed with."""
    said = (
        lines(
            f"<b>{spelled(season.terms.name)}</b> · {dates_words(season.terms, t)}",
            t("season-is-open") if season.is_open else _outcome(table, t),
        )
        for season, table in seasons
    )
    keyboard = [
        *([button(season.terms.name, SeasonKey(do="show", season=season.id))] for season, _ in seasons),
        pager(page, pages, lambda page: SeasonKey(do="list", page=page).pack()),
    ]
    return Screen(paragraphs(t("season-list-title"), *said), keyboard)


def dates_words(terms: Terms, t: Words) -> str:
    return period_words(terms.first_day, terms.last_day, t)


def games_words(terms: Terms, t: Words) -> str:
    game = t(f"game-{terms.game}") if terms.game else t("season-all-games")
    return f"{game} · {t(f'season-mode-{terms.mode}')}"


def points_words(points: Sequence[int], t: Words) -> str:
    return "–".join(map(str, points)) or t("season-even-points", most=FIRST_PLACE)


def _told_apart(table: Sequence[Standing], t: Words) -> list[Standing]:
    return [replace(each, name=name) for each, name in zip(table, told_apart(table, t), strict=True)]


def _cells(standing: Standing, t: Words, digits: int = 2) -> tuple[str, ...]:
    points = average(t, standing.points, digits=digits - 1).rstrip("0").removesuffix(t("decimal-mark"))
    return average(t, standing.average, digits=digits), str(standing.games), str(standing.wins), points


def _stage(view: SeasonView, t: Words) -> str:
    terms = view.season.terms
    if not view.season.is_open:
        return t("season-final")
    if view.today < terms.first_day:
        return t("season-to-come")
    return t("season-days-left", count=(terms.last_day - view.today).days + 1)


def _outcome(table: Sequence[Standing], t: Words) -> str:
    if not (first := champions(table)):
        return t("season-no-champion")
    names = ", ".join(spelled(each.name) for each in first[:_MOST_NAMED]) + "…" * (len(first) > _MOST_NAMED)
    return f"🏆 {t('season-champion', count=len(first))}: <b>{names}</b>"
