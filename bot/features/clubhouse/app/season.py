"""A season's standings, and the list of a club's seasons."""

from collections.abc import Iterator

from bot.core.names import isolated
from bot.features.seasons.commands import Seasons
from bot.features.seasons.view import (
    HEADS,
    SeasonView,
    cells,
    dates_words,
    honour_words,
    notes,
    season_view,
    stage_words,
    summaries,
    with_names_told_apart,
)
from bot.features.stats.app.book import paged
from bot.features.stats.app.frames import (
    Banner,
    Blank,
    Block,
    Filter,
    Notes,
    Option,
    Options,
    Report,
    Standing,
    Standings,
)
from bot.features.stats.app.topic import Look


async def report(seasons: Seasons, look: Look) -> Report:
    """Without a season in the key: the one under way, or else the latest."""
    wanted, t = look.key.item, look.t
    season = (
        await seasons.require(look.chat, wanted)
        if wanted
        else next(iter(await seasons.of_chat(look.chat)), None)
    )
    if season is None:
        blank = Blank(icon="calendar", text=t("club-how-to-start", command="/season"))
        return Report(title=t("season-title"), about=look.club_title, blocks=[blank])
    view = with_names_told_apart(await season_view(seasons, season), t)
    paging = paged(look, len(view.standings))
    return Report(
        title=t("season-title"),
        about=look.club_title,
        filters=[Filter(name="season", label=season.terms.name)],
        blocks=list(_blocks(view, paging.lines, look)),
        pager=look.pager(paging),
    )


async def every(seasons: Seasons, look: Look) -> Options:
    options: list[Option] = []
    for each in await summaries(seasons, look.chat, await seasons.of_chat(look.chat)):
        season, champions = each.season, ", ".join(isolated(one.name) for one in each.champions)
        options.append(
            Option(
                label=season.terms.name,
                key=look.key.turned(item=season.id),
                is_chosen=season.id == look.key.item if look.key.item else not options,
                about=dates_words(season.terms, look.t) + (f" · 🏆 {champions}" if champions else ""),
            )
        )
    return Options(options=options)


def _blocks(view: SeasonView, lines: slice, look: Look) -> Iterator[Block]:
    terms, t = view.season.terms, look.t
    when = [dates_words(terms, t), stage_words(view, t)]
    if view.leaders:
        names = ", ".join(isolated(each.name) for each in view.leaders)
        yield Banner(name=names, about=honour_words(view, t), is_honour=True, badges=when)
    else:
        yield Banner(
            name=terms.name,
            about="" if view.season.is_open else t("season-no-champion"),
            is_honour=True,
            badges=when,
        )
    rows = [
        Standing(place=each.place, name=each.name, cells=list(cells(each, t)), is_own=each.user == look.user)
        for each in view.standings[lines]
    ]
    heads = [t(f"season-head-{head}") for head in HEADS]
    yield Standings(heads=heads, rows=rows) if rows else Blank(icon="calendar", text=t("season-blank-hint"))
    outdated = [t("season-outdated")] if view.is_outdated else []
    too_few = [] if all(row.place for row in rows) else [t("season-too-few", count=terms.least_games)]
    yield Notes(lines=[*outdated, *too_few, *notes(terms, t)])
