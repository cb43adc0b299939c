"""One evening's games added up, and its debts netted."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from itertools import chain

from bot.core.core import Core
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.debts import left_out, owed
from bot.features.archive.model.disciplines import discipline
from bot.features.archive.model.holders import Holder, holders
from bot.features.archive.store.archive import Archive
from bot.features.evenings.model import payments
from bot.features.evenings.store import count_under_way, ended_between, ends_around
from bot.features.people.commands import Clubs
from bot.features.people.model.roster import Member, Roster
from bot.features.people.model.zones import local, moment_of
from bot.features.people.store.roster import load_roster
from bot.features.people.view import guest_namesakes
from engine.errors import RuleError

DAY_BEGINS = 6  # o'clock: a game that ends at two in the morning belongs to the evening before
MOST_GAMES = 500


@dataclass(frozen=True, kw_only=True)
class EveningTotal:
    """One person's games of one discipline."""

    member: Member
    place: int
    games: int
    wins: int
    points: int


@dataclass(frozen=True, kw_only=True)
class Evening:
    day: date
    zone: str
    is_tonight: bool
    earlier: date | None  # the nearest with games
    later: date | None
    under_way: int  # games
    people: list[Member]
    has_namesakes: bool  # a guest has the name of an account, and may be the same person
    games: dict[str, int]  # how many of each discipline
    totals: dict[str, list[EveningTotal]]  # by discipline, the best first
    balances: dict[Member, Decimal]  # the biggest winner first
    payments: list[tuple[Member, Member, Decimal]]  # who pays whom how much, by the payer's name
    left_out: list[str]  # of the debts; each names a `debts-without-...` text


class Evenings:
    def __init__(self, core: Core, clubs: Clubs, archive: Archive) -> None:
        self._reader = core.database
        self._clock = core.clock
        self._clubs = clubs
        self._archive = archive

    async def add_up(self, chat: int, day: date | None = None) -> Evening:
        """Without a day: tonight, or the last evening if nothing has been played since."""
        reader, now, zone = self._reader, self._clock.now(), await self._clubs.zone(chat)
        today = _day_of(now, zone)
        under_way = await count_under_way(reader, chat, _bounds(today, zone)[0])
        if day is None:
            last, _ = await ends_around(reader, chat, now + 1, now + 1)
            day = _day_of(last, zone) if last and not under_way else today
        start, end = _bounds(day, zone)
        if len(ids := await ended_between(reader, chat, start, end, MOST_GAMES + 1)) > MOST_GAMES:
            raise RuleError("club-long-evening", most=MOST_GAMES)
        entries = [entry for game_id in ids if (entry := await self._archive.get(game_id))]
        by_discipline = defaultdict[str, list[Archived]](list)
        for entry in entries:
            by_discipline[discipline(entry.game, entry.rules)].append(entry)
        roster = await load_roster(reader, chat)
        earlier, later = await ends_around(reader, chat, start, end)
        balances = _balances(entries, roster)
        players = (_seated(entry, roster).values() for entry in chain(*by_discipline.values()))
        people = list(dict.fromkeys(chain(*players, balances)))
        return Evening(
            day=day,
            zone=zone,
            is_tonight=day == today,
            earlier=_day_of(earlier, zone) if earlier else None,
            later=_day_of(later, zone) if later else None,
            under_way=under_way if day == today else 0,
            people=people,
            has_namesakes=any(guest_namesakes(people)),
            games={name: len(games) for name, games in by_discipline.items()},
            totals={name: _totals(games, roster) for name, games in by_discipline.items()},
            balances=dict(sorted(balances.items(), key=lambda item: -item[1])),
            payments=sorted(payments(balances), key=lambda payment: (payment[0].name, -payment[2])),
            left_out=sorted({what for entry in entries for what in _left_out(entry)}),
        )


def _day_of(moment: float, zone: str) -> date:
    return (local(moment, zone) - timedelta(hours=DAY_BEGINS)).date()


def _bounds(day: date, zone: str) -> tuple[float, float]:
    return moment_of(day, zone, DAY_BEGINS), moment_of(day + timedelta(days=1), zone, DAY_BEGINS)


def _people(entry: Archived, roster: Roster) -> dict[Holder, Member]:
    """Everyone who held a seat, computer players apart."""
    held = [holder for holder in holders(entry) if not holder.is_computer and (holder.user or holder.name)]
    return dict(zip(held, roster.seated([(holder.user, holder.name) for holder in held]), strict=True))


def _seated(entry: Archived, roster: Roster) -> dict[int, Member]:
    """By seat, the people who held one at the end."""
    return {holder.seat: member for holder, member in _people(entry, roster).items() if holder.former is None}


def _totals(entries: Sequence[Archived], roster: Roster) -> list[EveningTotal]:
    """Partners each get their pair's points, which is what they played for."""
    games, wins, points = Counter[Member](), Counter[Member](), Counter[Member]()
    for entry in entries:
        for seat, member in _seated(entry, roster).items():
            games[member] += 1
            wins[member] += entry.status == "finished" and entry.sheet.places[seat] == 1
            points[member] += entry.sheet.side_total(seat)
    return [
        EveningTotal(
            member=member,
            place=1 + sum(other > points[member] for other in points.values()),
            games=games[member],
            wins=wins[member],
            points=points[member],
        )
        for member in sorted(games, key=lambda member: (-points[member], member.name))
    ]


def _balances(entries: Sequence[Archived], roster: Roster) -> dict[Member, Decimal]:
    balances = defaultdict[Member, Decimal](Decimal)
    for entry in entries:
        people = _people(entry, roster)
        for debt in owed(entry):
            if debt.debtor in people and debt.creditor in people:
                balances[people[debt.debtor]] -= debt.amount
                balances[people[debt.creditor]] += debt.amount
    return dict(balances)


def _left_out(entry: Archived) -> Iterator[str]:
    yield from left_out(entry)
    if entry.mode == "computers" and owed(entry):
        yield "computers"
