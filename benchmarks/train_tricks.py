"""Fits the weights of `normal`'s bids and cards.

OPENBLAS_NUM_THREADS=1 python -m benchmarks.train_tricks

Each round deals some thousands of hands at all sorts of tables. At every decision each option is played
out, and the weights then move towards the options that earned more.
"""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Annotated

import numpy as np
import typer

from engine.arrays import Array
from engine.joker import JOKER
from engine.raspisnoy import RASPISNOY
from engine.tricks.computer import by_traits, play
from engine.tricks.computer.bids import HAND_SIZES, bid_round, hand_traits, is_open, usual_bids
from engine.tricks.computer.masks import bits, each, suits_of
from engine.tricks.computer.position import Position
from engine.tricks.computer.styles import SPITES
from engine.tricks.computer.weights import FILE, trained
from engine.tricks.deal import Cloth
from engine.tricks.rules import Kind, TrickRules, has_bids
from engine.tricks.trick import Trick

_TABLES = 60  # a round
_CARDS = 16_000  # dealt at each table, were its hands of nine
_PASSES = 4  # over a round's decisions
_SOFTNESS = 0.01  # of a made bid of one: options that are about this close share the choice
_KINDS: dict[Kind, float] = {"plain": 14, "no_trump": 2, "dark": 2, "gold": 1, "misere": 1}
_RULES: list[tuple[TrickRules, float]] = [
    (RASPISNOY.presets["classic"], 10),
    (RASPISNOY.presets["classic"].changed({"deck": 54}), 2),
    (JOKER.presets["classic"], 5),
    (JOKER.presets["pairs"], 3),
]


@dataclass
class Cards:
    """Decisions of one place in the trick, with what each option earned."""

    options: by_traits.Options
    earned: Array

    def slope(self) -> tuple[int, Array]:
        scores = self.options.scores()
        by_option = _slope_by_score(scores, self.earned)
        by_trait = np.vstack([np.einsum("tcw,cw->tw", self.options.traits, by_option[:-2]), by_option[-2:]])
        return self.options.place, self.options.circumstances @ by_trait.T


@dataclass
class Bids:
    """Hands of one size, with what each earns for every estimate of its tricks, in tenths from minus one."""

    size: int
    traits: Array
    earned: Array

    def slope(self) -> tuple[int, Array]:
        estimates = np.arange(len(self.earned))[:, None] / 10 - 1
        off = (estimates - trained().bids[self.size] @ self.traits) / 0.15
        return self.size, self.traits @ (_slope_by_score(-(off**2) / 2, self.earned, 0) * off).sum(axis=0)


def _slope_by_score(scores: Array, earned: Array, softness: float = _SOFTNESS) -> Array:
    """How what a choice by the softmax earns, with a bonus for its entropy, changes with each score."""
    logs = (scores - scores.max(axis=0)).clip(min=-40)
    chances = np.exp(logs) / np.exp(logs).sum(axis=0)
    gains = earned - softness * logs
    slope: Array = chances * (gains - (chances * gains).sum(axis=0))
    return slope


class Adam:
    def __init__(self, weights: Array) -> None:
        self._weights = weights
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        self._steps = np.zeros(len(weights))

    def climb(self, row: int, slope: Array, rate: float) -> None:
        self._steps[row] += 1
        self._mean[row] += 0.1 * (slope - self._mean[row])
        self._square[row] += max(0.002, 1 / self._steps[row]) * (slope**2 - self._square[row])
        self._weights[row] += rate * self._mean[row] / (np.sqrt(self._square[row]) + 1e-3)


def random_table(rng: Random) -> tuple[Position, Cloth]:
    """Many deals of one size, before the bids. The last seat deals."""
    (rules,) = rng.choices(*zip(*_RULES, strict=True))
    (kind,) = rng.choices(list(_KINDS), list(_KINDS.values()))
    seats, deck = rules.seats(), each(bits(rules, rules.laws.deck))
    players = rng.choice([*seats, *[4] * len(seats)])
    most = min(len(deck) // players, 9 if rules.laws.pulkas else 27)
    cards = rng.choice([most, rng.randint(1, most), rng.randint(1, most)])
    cloth = Cloth(kind, cards, players - 1, (None,) * players, Trick(0))
    deals = min(1500, _CARDS * 81 // (players * max(cards, 9) ** 2 * cards))
    position, chance = (
        Position.at_start(rules, cloth).repeated(deals),
        np.random.default_rng(rng.getrandbits(64)),
    )
    decks = chance.permuted(np.repeat(np.array(deck)[:, None], deals, axis=1), axis=0)
    position.hands = decks[: players * cards].reshape(players, cards, deals).sum(axis=1)
    if kind != "no_trump":
        position.trumps = suits_of(decks[-1])
        position.in_play ^= decks[-1] * (players * cards < len(deck))
    if not rules.sides:
        position.spite[:] = chance.choice([0, *SPITES], position.spite.shape) / (players - 1)
    return position, cloth


def _earned(branches: Position, seats: Array) -> Array:
    """By one seat a world when the deal is played out, in made bids of one."""
    play.play_out(branches)
    points, places = branches.points(), branches.places_of(seats)
    ours = points.take(places)
    if branches.rules.sides:
        ours = ours + points.take(branches.places_of((seats + 2) % 4))
    earned = ours - branches.spite.take(places) * (points.sum(axis=0) - ours)
    return np.asarray(earned / branches.rules.points("plain", 2, 1, 1), np.float32)


def _bidding(position: Position, cloth: Cloth) -> Iterator[Bids]:
    for seat in range(cloth.players):
        usual, allowed = usual_bids(position, cloth, seat), is_open(position, cloth, seat)
        if cloth.kind != "dark":
            is_tried = allowed & (abs(np.arange(cloth.cards + 1)[:, None] - usual) <= 2)
            bids, worlds = np.nonzero(is_tried)
            branches = position.pick(worlds)
            branches.bids[seat], branches.spite[seat] = bids, bool(position.rules.sides)
            bid_round(branches, cloth)
            earned = np.zeros(is_tried.shape, np.float32)
            earned[is_tried] = _earned(branches, np.full(len(worlds), seat))
            by_estimate = position.targets.earnings(np.arange(-10, 10 * cloth.cards + 11) / 10)
            chosen = np.where(is_tried[:, None], by_estimate[:, :, None], -np.inf).argmax(axis=0)
            size = bisect_left(HAND_SIZES, cloth.cards)
            yield Bids(size, hand_traits(position, cloth, seat), np.take_along_axis(earned, chosen, axis=0))
        position.bids[seat] = usual


def _playing(position: Position, rng: Random) -> Iterator[Cards]:
    chance = np.random.default_rng(rng.getrandbits(64))
    while position.left:
        options = by_traits.options(position)
        (undecided,) = np.nonzero(options.is_legal.sum(axis=0) > 1)
        if len(undecided):
            deciding = position.pick(undecided)
            open_ = by_traits.options(deciding)
            worlds = np.nonzero(open_.is_legal)[1]
            branches = deciding.pick(worlds)
            branches.play(open_.choices[open_.is_legal])
            earned = np.zeros(open_.is_legal.shape, np.float32)
            earned[open_.is_legal] = _earned(branches, deciding.turn[worlds])
            yield Cards(open_, earned)
        drawn = (options.scores() + chance.gumbel(size=options.choices.shape)).argmax(axis=0)
        position.play(np.take_along_axis(options.choices, drawn[None], axis=0)[0])


def main(
    rounds: int = 30,
    rate: Annotated[float, typer.Option(help="The first step's size; it falls to nothing.")] = 0.05,
    seed: int = 0,
) -> None:
    """Goes on from the stored weights, and stores them after every round."""
    rng, weights = Random(seed), trained()
    climbers = {Cards: (Adam(weights.play), rate), Bids: (Adam(weights.bids), rate / 10)}
    for number in range(rounds):
        lessons: list[Cards | Bids] = []
        for _ in range(_TABLES):
            position, cloth = random_table(rng)
            lessons += _bidding(position, cloth) if has_bids(cloth.kind) else ()
            lessons += _playing(position, rng)
        for lesson in rng.sample(lessons * _PASSES, len(lessons) * _PASSES):
            climber, step = climbers[type(lesson)]
            climber.climb(*lesson.slope(), step * (1 - number / rounds))
        np.savez(str(FILE), play=weights.play, bids=weights.bids)
        print(f"round {number + 1} of {rounds}", flush=True)


if __name__ == "__main__":
    typer.run(main)
