"""One evening's games added up, and its debts netted."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal

from bot.core.accounts import FORGOTTEN
from bot.core.database import Reader
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.debts import Party, debts, left_out
from bot.features.archive.model.disciplines import discipline
from bot.features.archive.store.archive import Archive
from bot.features.evenings.model.payments import payments
from bot.features.evenings.store import count_under_way, ended_between, ends_around
from bot.features.people.model.roster import Member, Roster
from bot.features.people.model.zones import local, moment_of
from bot.features.people.store import clubs as rows
from bot.features.people.store import roster as rosters
from engine.errors import RuleError

DAY_BEGINS = 6  # o'clock: a game that ends at two in the morning belongs to the evening before
MOST_GAMES = 500


@dataclass
class Total:
    """One person's games of one kind."""

    games: int = 0
    wins: int = 0
    points: int = 0


@dataclass(frozen=True, kw_only=True)
class Evening:
    day: date
    zone: str
    is_tonight: bool
    earlier: date | None  # the nearest with games
    later: date | None
    under_way: int
    games: dict[str, int]  # how many of each discipline
    totals: dict[str, dict[Member, Total]]  # by discipline
    balances: dict[Member, Decimal]
    payments: list[tuple[Member, Member, Decimal]]
    left_out: list[str]  # of the debts; each names a `debts-without-...` text


def day_of(moment: float, zone: str) -> date:
    return (local(moment, zone) - timedelta(hours=DAY_BEGINS)).date()


async def add_up(reader: Reader, archive: Archive, chat: int, now: float, day: date | None) -> Evening:
    """Without a day: tonight, or the last evening if nothing has been played since."""
    zone = await rows.zone(reader, chat)
    today = day_of(now, zone)
    under_way = await count_under_way(reader, chat, _bounds(today, zone)[0])
    if day is None:
        last, _ = await ends_around(reader, chat, now + 1, now + 1)
        day = day_of(last, zone) if last and not under_way else today
    start, end = _bounds(day, zone)
    if len(ids := await ended_between(reader, chat, start, end, MOST_GAMES + 1)) > MOST_GAMES:
        raise RuleError("club-long-evening", most=MOST_GAMES)
    entries = [entry for game_id in ids if (entry := await archive.get(game_id))]
    roster = await rosters.load_roster(reader, chat)
    earlier, later = await ends_around(reader, chat, start, end)
    totals, balances = _totals(entries, roster), _balances(entries, roster)
    kinds = [discipline(entry.game, entry.rules) for entry in entries]
    return Evening(
        day=day,
        zone=zone,
        is_tonight=day == today,
        earlier=day_of(earlier, zone) if earlier else None,
        later=day_of(later, zone) if later else None,
        under_way=under_way if day == today else 0,
        games={kind: kinds.count(kind) for kind in totals},
        totals=totals,
        balances=balances,
        payments=payments(balances),
        left_out=sorted({what for entry in entries for what in _left_out(entry)}),
    )


def _bounds(day: date, zone: str) -> tuple[float, float]:
    return moment_of(day, zone, DAY_BEGINS), moment_of(day + timedelta(days=1), zone, DAY_BEGINS)


def _people(entry: Archived, roster: Roster) -> dict[Party, Member]:
    """Everyone who held a seat, computer players apart."""
    held: dict[Party, tuple[int | None, str]] = {}
    for seat, player in enumerate(entry.players):
        if not player.level:
            held[Party(seat)] = player.user, player.name
        for former in player.former:
            if former.user or former.name.startswith(FORGOTTEN):
                held[Party(seat, former.name)] = former.user, former.name
    return dict(zip(held, roster.seated(list(held.values())), strict=True))


def _totals(entries: Sequence[Archived], roster: Roster) -> dict[str, dict[Member, Total]]:
    """Partners each get their pair's points, which is what they played for."""
    totals: dict[str, dict[Member, Total]] = {}
    for entry in entries:
        of_kind = totals.setdefault(discipline(entry.game, entry.rules), {})
        for party, member in _people(entry, roster).items():
            if not party.former_name:
                total = of_kind.setdefault(member, Total())
                total.games += 1
                total.wins += entry.status == "finished" and entry.sheet.places[party.seat] == 1
                total.points += entry.sheet.side_total(party.seat)
    return totals


def _balances(entries: Sequence[Archived], roster: Roster) -> dict[Member, Decimal]:
    balances = defaultdict[Member, Decimal](Decimal)
    for entry in entries:
        people = _people(entry, roster)
        for debt in debts(entry):
            if debt.debtor in people and debt.creditor in people:
                balances[people[debt.debtor]] -= debt.amount
                balances[people[debt.creditor]] += debt.amount
    return dict(balances)


def _left_out(entry: Archived) -> Iterator[str]:
    yield from left_out(entry)
    if entry.mode == "computers" and debts(entry):
        yield "computers"
