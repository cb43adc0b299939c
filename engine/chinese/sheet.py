"""The rows of a Chinese poker sheet, and what follows from them: the next deal, debts and stats."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations, takewhile
from typing import Literal, Self, TypeAlias

from engine.chinese.board import Board
from engine.chinese.hands import Strength
from engine.chinese.rules import Rules
from engine.chinese.showdown import Duel, Showdown, Special, Verdict, duels, judge, within_stacks
from engine.sheet import Debt, Sheet, longest_run, worth

Mark: TypeAlias = Literal["fantasy", "scoop", "foul"]


@dataclass(frozen=True)
class Row:
    """One deal, by seat. The details from `foul` on are empty when only its points were written down."""

    dealer: int
    fantasy: tuple[int, ...]  # a hand size, or 0
    points: tuple[int, ...]
    next_fantasy: tuple[int, ...]
    foul: tuple[bool, ...] = ()
    royalties: tuple[int, ...] = ()
    scoops: tuple[int, ...] = ()  # how many opponents each seat scooped
    pairwise: tuple[tuple[int, ...], ...] = ()  # `[a][b]` is what a took from b
    best_hand: tuple[Strength, ...] = ()  # 0 for a foul; `Hand.of` names it
    # Explanations, which older rows lack.
    specials: tuple[Special | None, ...] = field(default=(), compare=False)
    capped: tuple[bool, ...] = field(default=(), compare=False)
    unpaid: int = field(default=0, compare=False)  # for want of stacks

    @classmethod
    def of(cls, showdown: Showdown) -> Self:
        verdicts, seats = showdown.verdicts, range(len(showdown.verdicts))
        return cls(
            dealer=showdown.dealer,
            fantasy=showdown.fantasy,
            points=showdown.points,
            next_fantasy=tuple(verdict.next_fantasy for verdict in verdicts),
            foul=tuple(verdict.foul is not None for verdict in verdicts),
            royalties=tuple(verdict.total_royalties for verdict in verdicts),
            scoops=tuple(sum(duel.scoop == seat for duel in showdown.duels) for seat in seats),
            pairwise=tuple(tuple(showdown.between(seat, other) for other in seats) for seat in seats),
            best_hand=tuple(0 if verdict.foul else max(verdict.board.strengths) for verdict in verdicts),
            specials=tuple(verdict.special for verdict in verdicts),
            capped=tuple(verdict.is_capped for verdict in verdicts),
            unpaid=sum(duel.unpaid for duel in showdown.duels),
        )

    @property
    def judged(self) -> bool:
        return bool(self.foul)

    @property
    def is_extra(self) -> bool:
        return any(self.fantasy)

    def marks(self, seat: int) -> list[Mark]:
        """What the scoresheet writes beside a seat's points. A scoop is marked only if it was of everyone."""
        marks: list[Mark] = ["fantasy"] if self.fantasy[seat] else []
        if self.judged and self.scoops[seat] == len(self.points) - 1:
            marks.append("scoop")
        if self.judged and self.foul[seat]:
            marks.append("foul")
        return marks


@dataclass(frozen=True)
class NextDeal:
    dealer: int
    fantasy: tuple[int, ...]


def next_deal(rules: Rules, players: int, first_dealer: int, rows: Sequence[Row]) -> NextDeal | None:
    """Who deals next and who is in fantasy, or None when the game is over."""
    if 0 in (stacks_after(rules, players, rows) or ()):
        return None
    if rows and any(rows[-1].next_fantasy):
        return NextDeal(rows[-1].dealer, rows[-1].next_fantasy)
    played = sum(not row.is_extra for row in rows)
    if played >= rules.orbits * players:
        return None
    return NextDeal((first_dealer + played) % players, (0,) * players)


def fantasy_streak(rows: Sequence[Row], seat: int) -> int:
    """How many fantasy hands in a row a seat has just played."""
    return len(list(takewhile(lambda row: row.fantasy[seat], reversed(rows))))


def stacks_after(rules: Rules, players: int, rows: Sequence[Row]) -> tuple[int, ...] | None:
    """What each seat has left, in a game with stacks."""
    if rules.stack is None:
        return None
    return tuple(rules.stack + sum(row.points[seat] for row in rows) for seat in range(players))


def verdict_of(rules: Rules, rows: Sequence[Row], fantasy: Sequence[int], seat: int, board: Board) -> Verdict:
    return judge(rules, board, fantasy_streak(rows, seat) + 1 if fantasy[seat] else 0, fantasy[seat])


def settled_duels(
    rules: Rules, verdicts: Sequence[Verdict], dealer: int, stacks: Sequence[int] | None
) -> tuple[Duel, ...]:
    owed = duels(rules, verdicts)
    return within_stacks(owed, dealer, stacks) if stacks else owed


def show_down(
    rules: Rules,
    rows: Sequence[Row],
    dealer: int,
    fantasy: tuple[int, ...],
    boards: Sequence[Board],
    stacks: Sequence[int] | None = None,
) -> Showdown:
    """The showdown of the deal that follows `rows`. Given the `stacks`, the latest few rows are enough."""
    verdicts = tuple(verdict_of(rules, rows, fantasy, seat, board) for seat, board in enumerate(boards))
    stacks = stacks or stacks_after(rules, len(boards), rows)
    return Showdown(len(rows) + 1, dealer, fantasy, verdicts, settled_duels(rules, verdicts, dealer, stacks))


def debts(rules: Rules, sheet: Sheet[Row]) -> list[Debt]:
    """Each pair settles its own points at its own stake. An adjustment is between no two players."""
    taken: Counter[tuple[int, int]] = Counter()
    unpaired = [0] * sheet.players
    for row in sheet.rows:
        for seat, line in enumerate(row.pairwise):
            taken.update({(seat, other): points for other, points in enumerate(line)})
        if not row.judged:
            unpaired = [a + b for a, b in zip(unpaired, row.points, strict=True)]
    # Bare points do not say who paid whom: the biggest loser pays the biggest winner, and so on.
    while (points := min(max(unpaired), -min(unpaired))) > 0:
        winner, loser = unpaired.index(max(unpaired)), unpaired.index(min(unpaired))
        taken.update({(winner, loser): points, (loser, winner): -points})
        unpaired[winner] -= points
        unpaired[loser] += points
    return [
        Debt(b, a, amount) if amount > 0 else Debt(a, b, -amount)
        for a, b in combinations(range(sheet.players), 2)
        if (amount := worth(taken[a, b], rules.stake_between(a, b)))
    ]


def tally(sheet: Sheet[Row], seat: int) -> Counter[str]:
    """`hands` and `points` cover every deal; the other counts, only those whose boards were judged."""
    counts = Counter(hands=len(sheet.rows), points=sum(row.points[seat] for row in sheet.rows))
    for row in sheet.rows:
        if not row.judged:
            continue
        counts.update(judged_hands=1, royalties=row.royalties[seat], scoops=row.scoops[seat])
        counts["best_hand"] = max(counts["best_hand"], row.best_hand[seat])
        earned = int(row.next_fantasy[seat] > 0)
        if row.fantasy[seat]:
            counts.update(fantasy_hands=1, fantasies_kept=earned)
        else:
            counts.update(ordinary_hands=1, fouls=int(row.foul[seat]), fantasies=earned)
    return Counter({key: count for key, count in counts.items() if count})  # `points` may be negative


def feats(rows: Sequence[Row], seat: int) -> dict[str, int]:
    judged = [row for row in rows if row.judged]
    return {
        "best_hand": max((row.best_hand[seat] for row in judged), default=0),
        "royalties": max((row.royalties[seat] for row in judged), default=0),
        "fantasy_run": longest_run(row.fantasy[seat] > 0 for row in rows),
        "scoops": sum(row.scoops[seat] for row in judged),
        "clean_run": longest_run(row.judged and not row.foul[seat] for row in rows),
    }
