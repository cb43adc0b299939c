"""What happened at each table, and what that counts for."""

from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from tests.bot.recount.ledger.people import Account


@dataclass(frozen=True)
class Rules:
    game: str
    words: str  # as typed, apart from the stakes
    seats: range
    deals: int | None = None  # where the number of players does not decide it
    in_pairs: bool = False

    @property
    def discipline(self):
        return self.game + "-pairs" * self.in_pairs


@dataclass(frozen=True)
class Stakes:
    point: str = "0"
    pairwise: bool = False


@dataclass(eq=False)
class Holder:
    """One person's stay in a seat."""

    seat: int
    who: object  # an account, a column's name or someone forgotten; None for a computer player
    first_deal: int = 0
    gone: bool = False  # left or was removed
    moves: int = 0  # forced ones apart, as in the next
    covered: int = 0  # made for them by the computer
    tap: Account | None = None  # That's me on a private sheet
    tapped_by: list = field(default_factory=list)  # ever

    def __repr__(self):
        return f"<seat {self.seat}: {self.who}>"


class Score(NamedTuple):
    deals: list[list[int]]  # points by seat, a premia or a strike with its deal
    fines: list[int]
    gone: set[Holder]

    def total(self, seats):
        return sum(self.fines[seat] + sum(deal[seat] for deal in self.deals) for seat in seats)


class Placing(NamedTuple):
    holder: Holder
    place: int
    total: int  # without a partner's
    of_side: int
    is_forfeit: bool
    has_seat: bool


@dataclass(eq=False, kw_only=True)
class Game:
    id: int
    rules: Rules
    stakes: Stakes
    holders: list[Holder]  # by seat, and then those who took one over
    mode: str
    in_club: bool = True
    in_tournament: bool = False
    is_open: bool = True
    is_stopped: bool = False
    result: Score | None = None  # as it last ended; None if no deal had been played
    date: float | None = None

    def __repr__(self):
        return f"<{self.mode} {self.rules.discipline} {self.id}>"

    @property
    def seats(self):
        return range(len({each.seat for each in self.holders}))

    @property
    def length(self):
        players = len(self.seats)
        return self.rules.deals or (4 if self.rules.game == "joker" and players == 2 else players)

    @property
    def sides(self):
        return [(0, 2), (1, 3)] if self.rules.in_pairs else [(seat,) for seat in self.seats]

    @property
    def is_first_played(self):
        return self.is_open and self.date is None

    @property
    def counts(self):
        return self.result is not None and not self.is_stopped

    def side_of(self, seat):
        return next(side for side in self.sides if seat in side)

    def held(self, seat):
        return [each for each in self.holders if each.seat == seat]

    def end(self, score, now):
        self.is_open, self.result = False, score if score.deals else None
        if score.deals and self.date is None:
            self.date = now

    def owner(self, seat):
        """A newcomer only if they are a person, and made most of the seat's moves."""
        first, last = self.held(seat)[0], self.held(seat)[-1]
        all_moves = sum(each.moves + each.covered for each in self.held(seat))
        has_earned_it = 2 * last.moves > all_moves or not first.moves + first.covered
        return last if last.who and has_earned_it else first

    def has_forfeited(self, holder):
        return holder.who is not None and (holder in self.result.gone or holder.covered > holder.moves)

    def is_out(self, seat):
        """In a tournament a pair goes out together."""
        together = self.side_of(seat) if self.in_tournament else (seat,)
        return any(self.has_forfeited(self.owner(each)) for each in together)

    def rivals(self):
        """The totals of the sides that somebody saw through."""
        return [self.result.total(side) for side in self.sides if not all(map(self.is_out, side))]

    def place(self, seat):
        if self.is_out(seat):
            return len(self.sides)
        return 1 + sum(total > self.result.total(self.side_of(seat)) for total in self.rivals())

    def placings(self):
        found = []
        for holder in (each for each in self.holders if each.who):
            seat = holder.seat
            if holder is self.owner(seat):
                totals = self.result.total([seat]), self.result.total(self.side_of(seat))
                found.append(Placing(holder, self.place(seat), *totals, self.is_out(seat), has_seat=True))
            elif self.has_forfeited(holder):
                deals = enumerate(self.result.deals)
                own = sum(deal[seat] for number, deal in deals if self.holder_in(number, seat) is holder)
                found.append(Placing(holder, len(self.sides), own, own, is_forfeit=True, has_seat=False))
        return found

    def holder_in(self, deal, seat):
        return [each for each in self.held(seat) if each.first_deal <= deal][-1]

    def transfers(self):
        """Deal by deal: who pays whom how much, unrounded. In Chinese poker, a fine moves no money."""
        stake = Fraction(self.stakes.point)
        rows = self.result.deals if self.rules.game == "chinese" else [self.result.fines, *self.result.deals]
        for number, points in enumerate(rows, start=len(self.result.deals) - len(rows)):
            for payer, payee, share in self._accounts():
                lead = sum(points[s] for s in self.side_of(payee)) - sum(
                    points[s] for s in self.side_of(payer)
                )
                holders = (self.holder_in(max(number, 0), seat) for seat in (payer, payee))
                yield *holders, lead * stake * share

    def _accounts(self):
        if self.rules.in_pairs:
            return [(0, 1, Fraction(1, 2)), (2, 3, Fraction(1, 2))]
        if self.rules.game == "chinese":  # the points add up to zero, so this pays each their own
            return [(*pair, Fraction(1, len(self.seats))) for pair in combinations(self.seats, 2)]
        if self.stakes.pairwise:
            return [(*pair, 1) for pair in combinations(self.seats, 2)]
        best = max(self.result.total([seat]) for seat in self.seats)
        winners = [seat for seat in self.seats if self.result.total([seat]) == best]
        losers = [seat for seat in self.seats if seat not in winners]
        return [(loser, winner, Fraction(1, len(winners))) for loser in losers for winner in winners]


class Deal(NamedTuple):
    """With a number that the sheet has already, a correction."""

    number: int
    points: list[int]


class Fine(NamedTuple):
    seat: int
    points: int


class Rename(NamedTuple):
    seat: int
    old: str
    new: str


FINISH = "finish"


@dataclass(eq=False, kw_only=True, repr=False)
class Sheet(Game):
    keeper: Account | None  # None once they are forgotten
    is_private: bool = False
    entries: list = field(default_factory=list)  # those that have not been undone

    @property
    def deals(self):
        return list({each.number: each.points for each in self.entries if isinstance(each, Deal)}.values())

    @property
    def is_reopened(self):
        return self.is_open and self.date is not None

    def write(self, entry, now):
        self.entries.append(entry)
        self.add_up(now)

    def add_up(self, now):
        """While it is open, its last result stands."""
        self.is_open = FINISH not in self.entries and len(self.deals) < self.length
        if not self.is_open:
            fines = defaultdict(int)
            for fine in (each for each in self.entries if isinstance(each, Fine)):
                fines[fine.seat] += fine.points
            gone = {each for each in self.holders if each.gone}
            self.end(Score(self.deals, [fines[seat] for seat in self.seats], gone), now)
