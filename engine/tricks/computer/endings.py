"""Endings, solved: every world is played out with every order of our own cards.

Worlds that look alike to us must get the same card, so no choice profits by an unseen card.
"""

from collections.abc import Sequence
from math import factorial

import numpy as np

from engine.arrays import Array
from engine.game import Move
from engine.tricks.computer import network
from engine.tricks.computer.goals import Goal
from engine.tricks.computer.masks import JOKERS
from engine.tricks.computer.play import options
from engine.tricks.computer.position import Position
from engine.tricks.computer.runners import after_each
from engine.tricks.views import SeatView

_MOST_LINES = 32_000
_MOST_LINES_IN_A_PULKA = 12_000  # where the premias are settled for each
_MOST_LINES_BY_NETWORK = 3_000


def most_worlds(view: SeatView, root: Position) -> int:
    """That can be solved in good time."""
    jokers = (int(root.hands[view.seat, 0]) & JOKERS).bit_count()
    lines = _MOST_LINES_IN_A_PULKA if root.rules.laws.pulkas else _MOST_LINES
    if network.knows(root):
        lines = _MOST_LINES_BY_NETWORK
    return lines // (factorial(root.left) * 3**jokers) if view.public.cloth.phase == "playing" else 0


def solve(
    view: SeatView, moves: Sequence[Move], worlds: Position, chances: Array, goal: Goal
) -> tuple[Move, Position]:
    """The best move, the earliest of equals, and how each world then ends."""
    first = np.arange(len(moves)).repeat(worlds.worlds)
    ends = _best_lines(after_each(view, worlds, moves), view.seat, np.tile(chances, len(moves)), first, goal)
    worth = np.bincount(first, np.tile(chances, len(moves)) * goal(ends))
    best = int(worth.round(9).argmax())
    return moves[best], ends.pick(np.flatnonzero(first == best))


def _best_lines(position: Position, seat: int, chances: Array, seen: Array, goal: Goal) -> Position:
    """How each world ends. `seen` has one number for the worlds that the seat cannot tell apart."""
    if not position.left:
        return position
    open_ = options(position)
    is_usual = np.arange(len(open_.choices))[:, None] == open_.scores.argmax(axis=0)
    is_tried = np.where(position.turn == seat, open_.is_legal, is_usual)
    world, choices = np.nonzero(is_tried)[1], open_.choices[is_tried]
    kinds, kind = np.unique(choices, return_inverse=True)
    _, now_seen = np.unique(seen[world] * len(kinds) + kind, return_inverse=True)
    branches = position.pick(world)
    branches.play(choices)
    ends = _best_lines(branches, seat, chances[world], now_seen, goal)

    worth, branch = np.full(is_tried.shape, -np.inf), np.zeros(is_tried.shape, int)
    worth[is_tried] = (
        np.bincount(now_seen, chances[world] * goal(ends))[now_seen] if len(world) > len(seen) else 0
    )
    branch[is_tried] = np.arange(len(world))
    return ends.pick(np.take_along_axis(branch, worth.argmax(axis=0)[None], axis=0)[0])
