"""/season: the standings as a picture and as a file, and the list of seasons."""

from collections.abc import Sequence

from bot.core.paging import Paging
from bot.core.pictures import Picture
from bot.features.archive.view.grid import Cell, csv_file
from bot.features.people.chat.navigation import back_to_club
from bot.features.seasons.chat.buttons import SeasonKey
from bot.features.seasons.model.standings import SeasonStanding
from bot.features.seasons.view import (
    HEADS,
    SeasonSummary,
    SeasonView,
    cells,
    dates_words,
    honour_words,
    notes,
    stage_words,
    with_names_told_apart,
)
from bot.telegram.buttons import button
from bot.telegram.screen import Document, Screen, lines, pager, paragraphs, spelled
from locales import Words
from render.club.standings import Poster, SeasonRow, draw_standings
from render.names import Name, printable, readable

PAGE = 14
SEASONS_A_PAGE = 6


def standings(view: SeasonView, club: str, page: int, t: Words) -> Screen:
    season, terms = view.season, view.season.terms
    view = with_names_told_apart(view, t)
    paging = Paging.nearest(page, len(view.standings), PAGE)
    shown, first = view.standings[paging.lines], view.leaders
    poster = Poster(
        club=printable(club),
        title=printable(terms.name) or t("season-title"),
        dates=f"{dates_words(terms, t)} · {stage_words(view, t)}",
        is_final=not season.is_open,
        honour=honour_words(view, t),
        first=tuple(readable(Name(each.name), index, t) for index, each in enumerate(first)),
        heads=tuple(t(f"season-head-{head}") for head in HEADS),
        lines=tuple(SeasonRow(each.place, each.name, cells(each, t)) for each in shown),
        too_few=t("season-too-few", count=terms.least_games),
        notes=notes(terms, t),
    )
    in_words = (
        f"{f'{each.place}.' if each.place else '▫️'} {spelled(each.name)}: "
        f"<b>{cells(each, t)[0]}</b> · {t('club-games', count=each.games)}"
        for each in shown
    )
    text = lines(
        f"<b>{spelled(terms.name)}</b> · {stage_words(view, t)}",
        None if season.is_open else _champions(first, t),
        t("season-outdated") if view.is_outdated else None,
    )
    key = SeasonKey(do="show", season=season.id)
    keyboard = [
        pager(paging.page, paging.pages, lambda page: key.model_copy(update={"page": page}).pack()),
        [button(t("season-recount"), key, do="recount")] if view.is_outdated else [],
        [
            button(t("club-refresh"), key, page=paging.page)
            if season.is_open
            else button(t("season-start"), key, do="start"),
            button(t("season-csv"), key, do="csv"),
        ],
        [button(t("season-settings"), key, do="settings"), button(t("season-list"), SeasonKey(do="list"))],
        [back_to_club(t)],
    ]
    instead = paragraphs(dates_words(terms, t), lines(*in_words) or t("stats-blank"))
    return Screen(text, keyboard, Picture(draw_standings, (poster, t), instead))


def as_csv(view: SeasonView, t: Words) -> Document:
    rows: list[Sequence[Cell]] = [[t(f"season-head-{head}") for head in ("place", "name", *HEADS)]]
    rows += [
        [each.place or "", each.name, *cells(each, t, digits=3)]
        for each in with_names_told_apart(view, t).standings
    ]
    return Document(f"kozyr-season-{view.season.id}.csv", csv_file(rows, t), t("season-no-files"))


def none_yet(t: Words, mention: str) -> Screen:
    return Screen(
        t("season-none", bot=mention), [[button(t("season-start"), SeasonKey(do="start"))], [back_to_club(t)]]
    )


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
        [back_to_club(t)],
    ]
    return Screen(paragraphs(t("season-list-title"), *said), keyboard)


def _champions(first: Sequence[SeasonStanding], t: Words) -> str:
    if not first:
        return t("season-no-champion")
    names = ", ".join(spelled(each.name) for each in first)
    return f"🏆 {t('season-champion', count=len(first))}: <b>{names}</b>"
