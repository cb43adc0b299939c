"""The arena's sparring partner: it searches, and would as soon spoil a rival's bid as make its own."""

from random import Random

from engine.game import Move
from engine.tricks.computer import goals
from engine.tricks.computer.position import Position
from engine.tricks.computer.race import race
from engine.tricks.computer.runners import worth_trying
from engine.tricks.computer.worlds import Dealer
from engine.tricks.views import SeatView

_WORLDS = 160


def move(view: SeatView, rng: Random) -> Move:
    """It plays for its lead over the rivals' mean, and counts the best of them twice."""
    root, totals = Position.seen_in(view), view.public.sheet.totals
    best_rival = max((seat for seat in range(root.players) if seat != view.seat), key=totals.__getitem__)
    spite = [
        1 if root.rules.sides else (1 + (seat == best_rival)) / (root.players - 1)
        for seat in range(root.players)
    ]
    worlds = root.repeated(_WORLDS)
    worlds.hands = Dealer(view, root).deal(_WORLDS, rng)
    worlds.spite[view.seat] = sum(spite) / len(spite)
    laps = iter([worlds])
    return race(view, worth_trying(view, root), lambda _: next(laps, None), goals.weighed(view, spite)).move
