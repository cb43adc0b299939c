"""A closed season's stored standings: who is in them now, and how they compare with its games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.core.nameless import is_nameless, is_one_person
from bot.features.people.model.member import Member
from bot.features.people.model.roster import Roster
from bot.features.seasons.model.standings import SeasonStanding


def people_in(declared: Sequence[SeasonStanding], roster: Roster) -> list[Member]:
    return roster.seated([(each.user, each.name) for each in declared])


def as_known_now(declared: Sequence[SeasonStanding], roster: Roster) -> list[SeasonStanding]:
    """By their usual names, and with the accounts that have claimed them."""
    known = zip(declared, people_in(declared, roster), strict=True)
    return [replace(each, user=member.user, name=member.name) for each, member in known]


def are_alike(declared: Iterable[SeasonStanding], counted: Iterable[SeasonStanding]) -> bool:
    return _figures(declared) == _figures(counted)


def are_regrouped(declared: Sequence[SeasonStanding], counted: Sequence[SeasonStanding]) -> bool:
    """Whether as many results now belong to other people, as after a merge."""
    before, after = (
        Counter((each.user or each.name, each.games) for each in rows) for rows in (declared, counted)
    )
    return before != after and sum(each.games for each in declared) == sum(each.games for each in counted)


def would_lose_someone(declared: Iterable[SeasonStanding], counted: Iterable[SeasonStanding]) -> bool:
    """Earlier releases erased a forgotten person's results, so only the stored row still has them."""
    stored, found = (
        Counter((each.games, each.points) for each in rows if _is_untraced(each))
        for rows in (declared, counted)
    )
    return bool(stored - found)


def _figures(rows: Iterable[SeasonStanding]) -> Counter[tuple[int | str, int, int, float]]:
    return Counter(
        (each.user or each.name, each.games, each.wins, each.points)
        for each in rows
        if not _is_untraced(each)
    )


def _is_untraced(standing: SeasonStanding) -> bool:
    return not standing.user and is_nameless(standing.name) and not is_one_person(standing.name)
