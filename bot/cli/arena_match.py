"""The arena's games: one run of shuffles, played once for each rotation of the seats."""

import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from bot.games import HOSTED
from engine.game import LEVELS, AnySeatView, Move
from engine.options import HouseRules


class Contender(NamedTuple):
    level: str  # or the name of a sparring partner
    is_alone: bool = False  # in pairs, it plays as if it had no partner

    def __str__(self) -> str:
        return f"{self.level}-alone" if self.is_alone else self.level


def players_of(game: str) -> list[Contender]:
    """Weakest first."""
    *weaker, strongest = LEVELS
    levels = (*weaker, *HOSTED.engines[game].sparring, strongest)
    return [Contender(level, is_alone) for level in levels for is_alone in (True, False)]


@dataclass
class Showing:
    """How one entrant did in a game or a set."""

    counts: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    seconds: list[float] = field(default_factory=list)  # of CPU, for each move that was not forced

    def add(self, other: "Showing") -> None:
        for key, count in other.counts.items():
            self.counts[key] += count
        self.seconds += other.seconds


@dataclass(frozen=True)
class Match:
    game: str
    rules: HouseRules
    players: tuple[Contender, ...]
    seed: int

    @property
    def rotations(self) -> list[tuple[Contender, ...]]:
        """Partners sit opposite, so every rotation keeps them together."""
        return [self.players[shift:] + self.players[:shift] for shift in range(len(self.players))]

    def play_set(self, number: int) -> list[Showing]:
        # Rotations that seat the same players would repeat a game move for move, so they share one.
        games = {seating: self._play_game(number, seating) for seating in set(self.rotations)}
        entrants = [Showing() for _ in self.players]
        for shift, seating in enumerate(self.rotations):
            for seat, outcome in enumerate(games[seating]):
                entrants[(seat + shift) % len(entrants)].add(outcome)
        return entrants

    def move(self, level: str, view: AnySeatView, rng: Random) -> Move:
        game = HOSTED.engines[self.game]
        if level in LEVELS:
            return game.advise(view, level, rng, lambda: False).move
        return game.sparring[level](view, rng)

    def _play_game(self, number: int, seating: Sequence[Contender]) -> list[Showing]:
        game, players = HOSTED.engines[self.game], len(seating)
        shuffles, deck = Random(f"{self.seed}:{number}"), game.deck(self.rules)
        minds = [Random(f"{self.seed}:{number}:{seat}") for seat in range(players)]
        outcomes = [Showing() for _ in seating]
        # Those who play alone are shown a second game: the same cards and moves, without the sides.
        shown = [self.rules]
        if any(player.is_alone for player in seating):
            shown.append(self.rules.changed({"teams": False}))
        states = [game.start(rules, players, number % players) for rules in shown]
        while not game.is_over(states[0]):
            shuffled = shuffles.sample(deck, len(deck))
            states = [game.deal(state, shuffled) for state in states]
            while to_act := game.to_act(states[0]):
                seat = min(to_act)
                view = game.seat_view(states[seating[seat].is_alone], seat)
                if (move := game.forced(view)) is None:
                    began = time.process_time()
                    move = self.move(seating[seat].level, view, minds[seat])
                    outcomes[seat].seconds.append(time.process_time() - began)
                states = [game.apply(state, seat, move) for state in states]
        sheet = game.sheet(states[0])
        for seat, outcome in enumerate(outcomes):
            wins = (sheet.places[seat] == 1) * len(sheet.side_of(seat)) / sheet.places.count(1)
            outcome.counts = {
                **game.tally(sheet, seat),
                "games": 1,
                "points": sheet.totals[seat],
                "wins": wins,
            }
        return outcomes
