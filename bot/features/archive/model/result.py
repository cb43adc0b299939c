"""What a game counts for. Stats, ratings, seasons, tournaments and every screen ask here."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

from bot.features.archive.model.archived import Archived
from bot.features.archive.model.debts import Owed, owed
from bot.features.archive.model.holders import Holder, holders, spells
from bot.features.archive.model.players import Forfeit

# Why a seat comes last: its holder's forfeit, a takeover too late to count, or a partner's forfeit.
SeatForfeit: TypeAlias = Forfeit | Literal["late", "partner"]


@dataclass(frozen=True, kw_only=True)
class Placing:
    """What the game is to one person."""

    holder: Holder
    place: int
    is_win: bool
    forfeit: SeatForfeit | None  # they come last, and earn nothing
    has_seat: bool  # the seat's figures are theirs
    total: int  # the seat's, or else that of their own deals
    side: int | None  # in pairs


@dataclass(frozen=True)
class Result:
    entry: Archived

    @property
    def was_played(self) -> bool:
        return self.entry.was_played

    @property
    def counts(self) -> bool:
        """For wins and points. A game that was stopped does not, though its debts stand."""
        return self.was_played and self.entry.status == "finished" and not self.entry.is_daily

    @property
    def date(self) -> float | None:
        """When it first finished."""
        return self.entry.ended_at

    @cached_property
    def forfeits(self) -> tuple[SeatForfeit | None, ...]:
        """By seat. A pair enters a tournament as one, and so comes last as one."""
        entry = self.entry
        own: list[SeatForfeit | None] = [
            player.forfeit or ("late" if player.came_late else None) for player in entry.players
        ]
        if not entry.in_tournament:
            return tuple(own)
        return tuple(
            forfeit or ("partner" if any(own[each] for each in entry.sheet.side_of(seat)) else None)
            for seat, forfeit in enumerate(own)
        )

    @cached_property
    def places(self) -> tuple[int, ...]:
        """By seat. Those that are forfeited share the last, and the others close up."""
        sheet, forfeits = self.entry.sheet, self.forfeits
        rivals = [
            sheet.side_total(side[0]) for side in sheet.contenders if not all(forfeits[s] for s in side)
        ]
        return tuple(
            self._last if forfeit else 1 + sum(total > sheet.side_total(seat) for total in rivals)
            for seat, forfeit in enumerate(forfeits)
        )

    def owner(self, seat: int) -> Holder:
        """Whose the seat is: its last holder's, or if they came late, the leaver's who played it most."""
        player, held = self.entry.players[seat], spells(self.entry, seat)
        if not player.came_late:
            return held[-1].holder
        return held[max(range(len(player.former)), key=lambda index: player.former[index].own_moves)].holder

    @cached_property
    def placings(self) -> tuple[Placing, ...]:
        """Of everyone whom the game counts for, by seat."""
        people = (holder for holder in holders(self.entry) if not holder.is_computer)
        return tuple(filter(None, map(self._placing, people))) if self.was_played else ()

    @cached_property
    def debts(self) -> list[Owed]:
        """By the points: a forfeit moves no money."""
        return owed(self.entry) if self.was_played else []

    @property
    def _last(self) -> int:
        return len(self.entry.sheet.contenders)

    def _placing(self, holder: Holder) -> Placing | None:
        seat, sheet = holder.seat, self.entry.sheet
        has_seat = holder == self.owner(seat)
        own = [spell.deals for spell in spells(self.entry, seat) if spell.holder == holder]
        forfeit = self._forfeit_of(holder, has_left_before=len(own) > 1)
        if not (has_seat or forfeit):
            return None
        place = self._last if forfeit else self.places[seat]
        return Placing(
            holder=holder,
            place=place,
            is_win=self.counts and place == 1,
            forfeit=forfeit,
            has_seat=has_seat,
            total=sheet.totals[seat] if has_seat else sum(sheet.won_in(deals)[seat] for deals in own),
            side=sheet.sides.index(sheet.side_of(seat)) if sheet.sides else None,
        )

    def _forfeit_of(self, holder: Holder, *, has_left_before: bool) -> SeatForfeit | None:
        """Helping out in a leaver's seat costs nothing, but coming back to it too late undoes no leaving."""
        if holder.former is not None:
            return self.entry.players[holder.seat].former[holder.former].forfeit
        forfeit = self.forfeits[holder.seat]
        return None if forfeit == "late" and not has_left_before else forfeit


def result_of(entry: Archived) -> Result:
    return Result(entry)
