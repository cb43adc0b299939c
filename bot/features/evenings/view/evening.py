"""One evening's games added up, and its debts netted."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from bot.core.core import Core
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.debts import left_out
from bot.features.archive.model.disciplines import discipline
from bot.features.archive.model.holders import Holder
from bot.features.archive.model.result import Result, result_of
from bot.features.archive.store.archive import Archive
from bot.features.archive.view.result import amount
from bot.features.evenings.model import DAY_BEGINS, bounds, day_of, payments
from bot.features.evenings.store import count_under_way, ended_between, ends_around
from bot.features.people.commands import Clubs
from bot.features.people.model.member import Member
from bot.features.people.model.roster import Roster
from bot.features.people.model.zones import zone_title
from bot.features.people.store.roster import load_roster
from bot.features.people.view.roster import guest_namesakes
from engine.errors import RuleError
from locales import Words

MOST_GAMES = 500


@dataclass(frozen=True, kw_only=True)
class EveningTotal:
    """One person's games of one discipline."""

    member: Member
    place: int
    games: int
    wins: int
    forfeits: int  # of those games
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


class Outline(NamedTuple):
    """What is known of an evening before any of its games is read."""

    day: date
    is_tonight: bool
    under_way: int
    game_ids: list[int]  # one more than `MOST_GAMES` at most


class Evenings:
    def __init__(self, core: Core, clubs: Clubs, archive: Archive) -> None:
        self._reader = core.database
        self._clock = core.clock
        self._clubs = clubs
        self._archive = archive

    async def outline(self, chat: int, day: date | None = None) -> Outline:
        """Without a day: tonight, or the last evening if nothing has been played since."""
        reader, now, zone = self._reader, self._clock.now(), await self._clubs.zone(chat)
        today = day_of(now, zone)
        under_way = await count_under_way(reader, chat, bounds(today, zone)[0])
        if day is None:
            last, _ = await ends_around(reader, chat, now + 1, now + 1)
            day = day_of(last, zone) if last and not under_way else today
        ids = await ended_between(reader, chat, *bounds(day, zone), MOST_GAMES + 1)
        return Outline(day, day == today, under_way if day == today else 0, ids)

    async def add_up(self, chat: int, wanted: date | None = None) -> Evening:
        reader, zone = self._reader, await self._clubs.zone(chat)
        day, is_tonight, under_way, ids = await self.outline(chat, wanted)
        if len(ids) > MOST_GAMES:
            raise RuleError("club-long-evening", most=MOST_GAMES)
        entries = [entry for game_id in ids if (entry := await self._archive.get(game_id))]
        roster = await load_roster(reader, chat)
        earlier, later = await ends_around(reader, chat, *bounds(day, zone))

        def added_up() -> Evening:
            results = [result for result in map(result_of, entries) if result.was_played]
            by_discipline = defaultdict[str, list[Result]](list)
            for result in results:
                by_discipline[discipline(result.entry.game, result.entry.rules)].append(result)
            totals = {name: _totals(games, roster) for name, games in by_discipline.items()}
            balances = _balances(results, roster)
            people = [
                *dict.fromkeys([*(each.member for rows in totals.values() for each in rows), *balances])
            ]
            return Evening(
                day=day,
                zone=zone,
                is_tonight=is_tonight,
                earlier=day_of(earlier, zone) if earlier else None,
                later=day_of(later, zone) if later else None,
                under_way=under_way,
                people=people,
                has_namesakes=any(guest_namesakes(people)),
                games={name: len(games) for name, games in by_discipline.items()},
                totals=totals,
                balances=dict(sorted(balances.items(), key=lambda item: -item[1])),
                payments=sorted(payments(balances), key=lambda payment: (payment[0].name, -payment[2])),
                left_out=sorted({what for result in results for what in _left_out(result)}),
            )

        return await asyncio.to_thread(added_up)


def total_words(total: EveningTotal, t: Words) -> str:
    left = f" · {t('evening-forfeits', count=total.forfeits)}" if total.forfeits else ""
    return t("top-line", wins=total.wins, games=total.games) + left


def hours_words(evening: Evening, t: Words) -> str:
    return t("evening-hours", hour=DAY_BEGINS, zone=zone_title(evening.zone, t))


def signed_amount(balance: Decimal, t: Words) -> str:
    return ("+" if balance > 0 else "−" if balance else "") + amount(abs(balance), t)


def _member(entry: Archived, holder: Holder, roster: Roster) -> Member | None:
    return roster.at(entry.id, holder.seat, holder.former)


def _totals(results: Sequence[Result], roster: Roster) -> list[EveningTotal]:
    """Partners each get their pair's points. Whoever played no game out comes last, whatever their points."""
    games, wins, forfeits, points = (Counter[Member]() for _ in range(4))
    for result in results:
        for placing in result.placings:
            if member := _member(result.entry, placing.holder, roster):
                games[member] += 1
                wins[member] += placing.is_win
                forfeits[member] += placing.forfeit is not None
                of_side = result.entry.sheet.side_total(placing.holder.seat)
                points[member] += of_side if placing.has_seat else placing.total
    merits = {member: (forfeits[member] == games[member], -points[member]) for member in games}
    in_order = sorted(merits.values())
    return [
        EveningTotal(
            member=member,
            place=1 + in_order.index(merits[member]),
            games=games[member],
            wins=wins[member],
            forfeits=forfeits[member],
            points=points[member],
        )
        for member in sorted(games, key=lambda member: (merits[member], member.name))
    ]


def _balances(results: Sequence[Result], roster: Roster) -> dict[Member, Decimal]:
    balances = defaultdict[Member, Decimal](Decimal)
    for result in results:
        for debt in result.debts:
            debtor, creditor = (_member(result.entry, each, roster) for each in (debt.debtor, debt.creditor))
            if debtor and creditor:
                balances[debtor] -= debt.amount
                balances[creditor] += debt.amount
    return dict(balances)


def _left_out(result: Result) -> Iterator[str]:
    yield from left_out(result.entry)
    if any(debt.debtor.is_computer or debt.creditor.is_computer for debt in result.debts):
        yield "computers"
