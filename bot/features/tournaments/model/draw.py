"""Drawing a round from the standings, and drawing it again when a correction changes them."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.core.outcome import Outcome, happened
from bot.features.tournaments.model import seating
from bot.features.tournaments.model.events import SeatedAgain, TableScored, TournamentOutcome
from bot.features.tournaments.model.standings import in_order
from bot.features.tournaments.model.tournament import Round, Seating, Tournament


def next_round(tournament: Tournament, ranked: Sequence[int], free_numbers: Sequence[int]) -> Round:
    """`ranked` are the entrants to be seated, the leader first."""
    seated = _seated(tournament, ranked)
    return replace(seated, drawn_from=tuple(ranked), numbers=tuple(free_numbers[: len(seated.tables)]))


def _seated(tournament: Tournament, ranked: Sequence[int]) -> Round:
    size, bye = tournament.terms.table_size, None
    if tournament.is_final_next:
        return Round((Seating(tuple(ranked[:size])),), is_final=True)
    if seating.table_sizes(len(ranked), size)[-1] == 1:
        # Of those who have had the fewest byes, the lowest in the standings.
        byes = [played.bye for played in tournament.rounds]
        bye = min(reversed(ranked), key=byes.count)
    earlier = [
        table.entrants for played in tournament.rounds for table in played.tables if not table.is_unplayed
    ]
    tables = seating.seat([entrant for entrant in ranked if entrant != bye], size, earlier)
    return Round(tuple(Seating(tuple(table)) for table in tables), bye)


def follow_corrections(tournament: Tournament, begun: Collection[int]) -> TournamentOutcome:
    """Seat the round under way by the standings as they now are. The tables numbered in `begun` stay."""
    *earlier, current = tournament.rounds
    before = replace(tournament, status="break", rounds=tuple(earlier))
    ranked = tuple(entrant for entrant in in_order(before) if entrant in current.drawn_from)
    if ranked == current.drawn_from:
        return Outcome(tournament)
    kept = [table for number, table in current.by_number.items() if number in begun]
    redrawn = current
    if len(kept) < len(current.tables):
        # Nobody who has gone since is brought into a final.
        there = [each for each in ranked if each in current.entrants or not before.entrant(each).is_withdrawn]
        redrawn = _in_place_of(current, _around(before, there, kept))
    tournament = replace(tournament, rounds=(*earlier, replace(redrawn, drawn_from=ranked)))
    moved = tuple(number for number, table in redrawn.by_number.items() if table not in current.tables)
    return happened(tournament, TableScored(), *([SeatedAgain(moved)] if moved else []))


def _around(before: Tournament, ranked: Sequence[int], kept: Sequence[Seating]) -> Round:
    """The round as it would have been drawn, or as near to that as the tables under way allow."""
    whole = _seated(before, ranked)
    if {_company(table) for table in kept} <= {_company(table) for table in whole.tables}:
        return whole
    busy = {entrant for table in kept for entrant in table.entrants}
    rest = _seated(before, [entrant for entrant in ranked if entrant not in busy])
    return replace(rest, tables=(*kept, *rest.tables))


def _in_place_of(old: Round, new: Round) -> Round:
    """A table that has the same people keeps its number and its order of seats."""
    were, are = set(map(_company, old.tables)), set(map(_company, new.tables))
    changed = (table for table in new.tables if _company(table) not in were)
    tables = tuple(table if _company(table) in are else next(changed) for table in old.tables)
    return replace(old, tables=tables, bye=new.bye)


def _company(table: Seating) -> frozenset[int]:
    return frozenset(table.entrants)
