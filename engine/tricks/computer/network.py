"""The small network that plays Joker. `benchmarks/train_joker.py` fits it by self-play.

Each card's traits become a few features. Their sum over the hand, with what is known of the table, goes
through two layers, which say what to look for. A move scores by how much of that it has.
"""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from engine.arrays import Array, layer
from engine.tricks.computer.position import Position
from engine.tricks.computer.questions import MOST_PLAYERS, Question

FILE = files(__package__).joinpath("joker.npz")

_TIE = 1e-4
_SHORT_HAND = 3  # cards


class Thought(NamedTuple):
    """Each layer's output; a row a world."""

    cards: Array  # by card first
    hand: Array
    first: Array
    second: Array
    wanted: Array  # of a card's features, then of a call's traits
    scores: Array  # a row a move: the logarithm of its odds, and −∞ for one that is barred


@dataclass(frozen=True)
class Network:
    cards: Array
    hand: Array
    table: Array
    second: Array
    # The last layer, for each kind of question.
    card: Array
    bid: Array
    trump: Array

    def scores(self, question: Question) -> Array:
        """The first of equal moves is best: left to rounding, it would vary with the other worlds."""
        scores = self.think(question).scores
        ordered: Array = scores - _TIE * np.arange(len(scores), dtype=np.float32)[:, None]
        return ordered

    def think(self, question: Question) -> Thought:
        traits, held, worlds = question.cards.shape
        cards = _fired(layer(self.cards, question.cards.reshape(traits, -1))).reshape(-1, held, worlds)
        hand = cards.sum(axis=1)
        first = layer(self.table[: len(question.table)], question.table)
        first += layer(self.hand, hand)
        second = _fired(layer(self.second, _fired(first)))
        wanted = layer(getattr(self, question.kind), second)
        scores = np.einsum("tmw,tw->mw", question.calls, wanted[-len(question.calls) :])
        if question.kind == "card":
            scores = np.concatenate([np.einsum("fcw,fw->cw", cards, wanted[: len(hand)]), scores])
        return Thought(
            np.moveaxis(cards, 0, -1), hand.T, first.T, second.T, wanted.T, scores + question.leaning
        )


def knows(position: Position) -> bool:
    """Whether it plays such deals: Joker for up to four, bid with open eyes."""
    if not (
        position.rules.laws.pulkas and position.players <= MOST_PLAYERS and position.targets.are_the_bids
    ):
        return False
    # With no hisht to fear, it bids a short hand too timidly.
    points = position.targets.points
    return bool(points[1, 0] < 0) or points.shape[1] - 1 > _SHORT_HAND


@cache
def trained() -> Network:
    with FILE.open("rb") as file, np.load(file) as stored:
        return Network(**{name: np.asfortranarray(stored[name]) for name in stored})  # as `layer` likes them


def _fired(sums: Array) -> Array:
    return np.maximum(sums, 0, out=sums)
