"""A club's latest tournament: who has entered, who sits where, and the standings."""

from collections.abc import Iterable, Iterator

from bot.core.names import isolated
from bot.features.clubhouse.view import tournament_stage
from bot.features.stats.app.frames import Banner, Blank, Block, Notes, Report, Row, Rows, Standing, Standings
from bot.features.stats.app.topic import Look
from bot.features.tournaments.model.standings import FIRST_PLACE
from bot.features.tournaments.model.tournament import MOST_PLAYERS, Entrant, Tournament
from bot.features.tournaments.view import (
    StandingsView,
    TournamentView,
    held_words,
    next_words,
    points_words,
    round_title,
    standings_view,
    standings_when,
    tournament_view,
)


def report(tournament: Tournament | None, look: Look) -> Report:
    t, title = look.t, look.t("club-tournament-title")
    if tournament is None:
        blank = Blank(icon="flag", text=t("club-how-to-start", command="/tournament"))
        return Report(title=title, about=look.club_title, blocks=[blank])
    view = tournament_view(tournament)
    blocks = list(_blocks(view, standings_view(tournament), look))
    return Report(title=title, about=look.club_title, blocks=blocks, is_under_way=view.is_open)


def _blocks(view: TournamentView, standings: StandingsView | None, look: Look) -> Iterator[Block]:
    t, terms, game = look.t, view.terms, look.t(f"game-{view.discipline}")
    badges = [
        t("tournament-rounds", count=terms.rounds, final=int(terms.has_final)),
        t("stats-live" if terms.is_live else "stats-online"),
    ]
    if champion := view.champion:
        honour = t("season-champion", count=len(champion.members))
        yield Banner(name=champion.name, about=honour, is_honour=True, badges=[game, *badges])
    else:
        yield Banner(name=game, about=tournament_stage(view, t), is_honour=True, badges=badges)
    if view.status == "registration":
        rows = [Row(icon="person", title=each.name, is_own=look.user in each.users) for each in view.entrants]
        yield Rows(title=t("lobby-players", count=view.players, most=MOST_PLAYERS), rows=rows)
    elif view.is_open and view.round:
        tables = [
            Row(
                icon="flag" if table.is_over else "clock",
                title=t("table-number", number=table.number),
                about=_listed(table.entrants),
                value=t("club-table-over") if table.is_over else "",
                is_own=any(look.user in each.users for each in table.entrants),
            )
            for table in view.round.tables
        ]
        yield Rows(title=round_title(view, t), rows=tables)
    if standings:
        yield _standings(view, standings, look)
    yield Notes(lines=[line for line in _notes(view, look) if line])


def _standings(view: TournamentView, standings: StandingsView, look: Look) -> Standings:
    t = look.t
    rows = [
        Standing(
            place=each.place,
            name=each.entrant.name,
            cells=[points_words(each.points, t), str(each.wins), points_words(each.opponents, t)],
            about=t("tournament-final") if each.final_place else "",
            is_own=look.user in each.entrant.users,
        )
        for each in standings.rows
    ]
    heads = [t("standings-points"), t("standings-wins"), t("standings-opponents")]
    return Standings(title=standings_when(view, standings, t).capitalize(), heads=heads, rows=rows)


def _notes(view: TournamentView, look: Look) -> Iterator[str | None]:
    t = look.t
    yield held_words(view, t)
    if view.status == "registration" or view.takes_entries:
        yield t("club-enter-in-group")
    if view.status == "break":
        yield next_words(view, t)
    if view.status == "round" and view.round and view.round.bye:
        yield t("tournament-bye", name=isolated(view.round.bye.name))
    if view.is_open and view.waiting:
        yield t("tournament-waiting", names=_listed(view.waiting))
    if view.is_open and view.withdrawn:
        yield t("tournament-withdrawn", names=_listed(view.withdrawn))
    if any(each.final_place for each in view.podium):
        yield t("tournament-by-final")
    yield t("tournament-scoring", first=FIRST_PLACE)
    yield t("standings-tie-breaks")


def _listed(entrants: Iterable[Entrant]) -> str:
    return ", ".join(isolated(each.name) for each in entrants)
