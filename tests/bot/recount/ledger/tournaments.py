"""A tournament's entrants and rounds, and the standings that its games come to."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from tests.bot.recount.ledger.games import Game, Rules, Stakes


@dataclass(eq=False)
class Entrant:
    id: int
    members: list  # an account that joined, or a name that the organiser typed
    lot: float
    joined: list = field(default_factory=list)  # the accounts that have tapped Join
    is_withdrawn: bool = False
    is_removed: bool = False

    def __repr__(self):
        return f"<{self.members}>"


class Round(NamedTuple):
    tables: list[tuple[Game, list[Entrant]]]  # the entrants by side
    bye: Entrant | None
    is_final: bool


class Line(NamedTuple):
    entrant: Entrant
    points: Fraction
    wins: int


@dataclass(eq=False, kw_only=True)
class Cup:
    id: int
    rules: Rules
    stakes: Stakes
    is_live: bool
    length: int  # in rounds, with the final
    entrants: list[Entrant] = field(default_factory=list)
    rounds: list[Round] = field(default_factory=list)
    status: str = "break"
    champion: Entrant | None = None

    def __repr__(self):
        return f"<tournament {self.id}>"

    @property
    def is_open(self):
        return self.status in ("round", "break")

    @property
    def games(self):
        return [game for played in self.rounds for game, _ in played.tables]

    @property
    def still_in(self):
        return [each for each in self.entrants if not (each.is_withdrawn or each.is_removed)]

    @property
    def is_held(self):
        return any(game.is_open for game in self.games)

    def move_on(self):
        """No round ends and no title moves while a game is open."""
        if self.is_held:
            return
        if self.status == "round":
            self.status = "finished" if len(self.rounds) == self.length else "break"
        has_champion = self.status == "finished" and any(map(_was_contested, self.games))
        self.champion = self.standings()[0].entrant if has_champion else None

    def standings(self):
        over = self.rounds[:-1] if self.status == "round" else self.rounds
        points, wins = dict.fromkeys(self.entrants, Fraction(0)), dict.fromkeys(self.entrants, 0)
        met, in_final = {each: [] for each in self.entrants}, {}
        for played in over:
            if played.bye:
                points[played.bye] += 50
            for game, entrants in played.tables:
                if played.is_final:
                    if _was_contested(game):
                        in_final = {each: game.place(side) for side, each in enumerate(entrants)}
                    continue
                for side, each in enumerate(entrants):
                    points[each] += _points(game, side)
                    if game.result:
                        wins[each] += game.place(side) == 1
                        met[each] += [other for other in entrants if other is not each]

        def merit(each):
            opponents = sum(points[other] for other in met[each]) / Fraction(len(met[each]) or 1)
            return in_final.get(each, 99), -points[each], -wins[each], -opponents, each.lot

        listed = sorted((each for each in self.entrants if not each.is_removed), key=merit)
        return [Line(each, points[each], wins[each]) for each in listed]


def _was_contested(game):
    return bool(game.result and game.rivals())


def _points(game, side):
    """A side's first seat has its number."""
    if not game.result:
        return 0 if any(game.held(seat)[0].gone for seat in game.sides[side]) else 50
    if game.is_out(side):
        return 0
    others = [game.place(other) + game.is_out(other) for other in range(len(game.sides)) if other != side]
    beaten = sum(
        1 if place > game.place(side) else Fraction(place == game.place(side), 2) for place in others
    )
    return Fraction(100 * beaten, len(others))
