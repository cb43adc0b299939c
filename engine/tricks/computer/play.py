"""Which card to play, without a search: by the network where it knows the deal, and otherwise by traits."""

from typing import NamedTuple

import numpy as np

from engine.arrays import Array
from engine.tricks.computer import by_traits, network, questions
from engine.tricks.computer.masks import JOKERS
from engine.tricks.computer.position import Position


class Options(NamedTuple):
    """A row for each card of the hand, then the joker's high calls, then as many low ones."""

    choices: Array
    scores: Array  # −∞ for what may not be played

    @property
    def is_legal(self) -> Array:
        return self.scores > -np.inf

    def best(self) -> Array:
        return np.take_along_axis(self.choices, self.scores.argmax(axis=0)[None], axis=0).ravel()


def options(position: Position) -> Options:
    if network.knows(position):
        question = questions.card(position)
        return Options(question.choices, network.trained().scores(question))
    weighed = by_traits.options(position)
    return Options(weighed.choices, weighed.scores())


def choose(position: Position) -> Array:
    hand = position.hands.take(position.places_of(position.turn))
    owed = position.owed(hand)
    (undecided,) = np.nonzero(owed & owed - 1 | hand & JOKERS)
    if len(undecided) == position.worlds:
        return options(position).best()
    if len(undecided):
        owed[undecided] = options(position.pick(undecided)).best()
    return owed


def play_out(position: Position) -> None:
    while position.left:
        position.play(choose(position))
