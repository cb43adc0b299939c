"""Fits Joker's network by self-play.

OPENBLAS_NUM_THREADS=1 python -m benchmarks.train_joker

Each step plays some hundreds of deals at one table, drawing every move by the network's own odds. A move
becomes likelier if the seat's prospects then rose, as one more output of the network judges them.
"""

from dataclasses import dataclass
from typing import Annotated, Any

import numpy as np
import typer

from engine.arrays import Array
from engine.joker import JOKER
from engine.tricks.computer import questions
from engine.tricks.computer.bids import bid_question
from engine.tricks.computer.masks import bits, each, suits_of
from engine.tricks.computer.network import FILE, Network, Thought
from engine.tricks.computer.position import Position
from engine.tricks.computer.questions import Question
from engine.tricks.computer.styles import SPITES
from engine.tricks.deal import NAMING_CARDS, Cloth
from engine.tricks.trick import Trick

_SHAPES = {
    "cards": (25, 32),
    "hand": (32, 128),
    "table": (110, 128),
    "second": (128, 64),
    "card": (64, 32 + 26),
    "bid": (64, 17),
    "trump": (64, 8),
    "prospects": (64, 1),
}
_DEALS = 512  # a step
_TRUST = 0.2  # in the prospects at a seat's next turn, against what came of them
_FIRST_SOFTNESS, _LAST_SOFTNESS = 0.05, 0.01  # in hundreds of points: moves this close share the choice
_PROSPECTS = 0.3  # how much their errors count beside the moves'
_HOUSE_RULES: list[tuple[dict[str, object], float]] = [
    ({"teams": True}, 0.12),
    ({"hisht": "200_500"}, 0.12),
    ({"hisht": "100_per_card"}, 0.06),
    ({"hisht": "500"}, 0.05),
    ({"hisht": "none"}, 0.06),
    ({"jokers": "7S"}, 0.06),
    ({"led_joker": "always_wins"}, 0.08),
    ({"demand_highest": False}, 0.05),
    ({"hook": "never"}, 0.08),
]


@dataclass
class Turn:
    """One decision in every world."""

    places: Array  # of those who made it, in the arrays by seat
    question: Question
    thought: Thought
    logs: Array  # of each move's chance
    drawn: Array
    prospects: Array


class Soap:
    """Adam, along the axes in which a matrix's slopes vary independently."""

    def __init__(self, weights: Array) -> None:
        self._weights, self._steps = weights, 0
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        self._spreads = [np.zeros((size, size), np.float32) for size in weights.shape]

    def climb(self, slope: Array, rate: float) -> None:
        for spread, rows in zip(self._spreads, (slope, slope.T), strict=True):
            spread += 0.01 * (rows @ rows.T - spread)
        if self._steps < 20 or self._steps % 30 == 0:
            self._axes = [
                np.linalg.eigh(spread.astype(float))[1].astype(np.float32) for spread in self._spreads
            ]
        self._steps += 1
        left, right = self._axes
        self._mean += 0.1 * (slope - self._mean)
        self._square += max(0.01, 1 / self._steps) * ((left.T @ slope @ right) ** 2 - self._square)
        step = (
            left.T
            @ self._mean
            @ right
            / (np.sqrt(self._square) + 1e-3 * np.sqrt(self._square.mean()) + 1e-12)
        )
        self._weights += rate * (left @ step @ right.T - 0.01 * self._weights)


def random_table(chance: np.random.Generator, deals: int) -> tuple[Position, Cloth, Array]:
    """Deals of one size before the bids, and the leader's first cards. The last seat deals."""
    changes = {
        name: value for rule, share in _HOUSE_RULES if chance.random() < share for name, value in rule.items()
    }
    rules = JOKER.presets["classic"].changed(changes)
    players = 4 if rules.sides else int(chance.choice([2, 3, 4], p=[0.08, 0.12, 0.8]))
    cards, deck = min(int(chance.integers(1, 15)), 9), each(bits(rules, rules.laws.deck))
    is_named = cards == 9 and chance.random() < 0.9
    turned = None if is_named else "AH"  # stands for each world's own
    cloth = Cloth("plain", cards, players - 1, (None,) * players, Trick(0), turned=turned, naming=is_named)
    position = Position.at_start(rules, cloth).repeated(deals)
    decks = chance.permuted(np.repeat(np.array(deck)[:, None], deals, axis=1), axis=0)
    position.hands = decks[: players * cards].reshape(players, cards, deals).sum(axis=1)
    position.in_play[:] = sum(deck)
    if not is_named:
        position.trumps = suits_of(decks[-1])
        position.in_play ^= decks[-1] * (players * cards < len(deck))
    if not rules.sides:
        position.spite[:] = chance.choice(SPITES, position.spite.shape, p=[0.15, 0.7, 0.15]) / (players - 1)
    pulka = 4 if cards == 9 else 8
    later = chance.integers(pulka, size=deals)
    is_on_course = chance.random(position.premias.shape) < 0.7 ** (pulka - 1 - later)
    position.premias[:] = is_on_course * 0.65**later * chance.uniform(100, 700, position.premias.shape)
    return position, cloth, decks[:NAMING_CARDS].sum(axis=0)


class Pupil:
    def __init__(self, weights: dict[str, Array], chance: np.random.Generator) -> None:
        self._weights, self._chance = weights, chance
        self.network = Network(**{name: weights[name] for name in weights.keys() - {"prospects"}})
        self._climbers = {name: Soap(matrix) for name, matrix in weights.items()}

    def practise(self, rate: float, softness: float) -> None:
        position, cloth, first_cards = random_table(self._chance, _DEALS)
        turns = self._play(position, cloth, first_cards)
        gains = (position.points() + position.premias * (position.bids == position.taken)) / 100
        seats = np.arange(position.players)[:, None].repeat(position.worlds, axis=1)
        outcomes = np.array([(position.regard(seat) * gains).sum(axis=0) for seat in seats], np.float32)
        scale = 1 / max(1, float(outcomes.std()) / 1.5)  # or the dearest tables would drown the others
        slopes: dict[str, Any] = {name: np.zeros_like(matrix) for name, matrix in self._weights.items()}
        for turn in reversed(turns):
            surprise = outcomes.take(turn.places) - turn.prospects
            outcomes.put(turn.places, turn.prospects + (1 - _TRUST) * surprise)
            self._add_slopes(slopes, turn, scale * surprise, softness)
        for name, slope in slopes.items():
            if slope.any():
                self._climbers[name].climb(slope / _DEALS, rate)

    def _play(self, position: Position, cloth: Cloth, first_cards: Array) -> list[Turn]:
        turns = []

        def answer(seats: Array, question: Question) -> Array:
            thought = self.network.think(question)
            logs = (thought.scores - thought.scores.max(axis=0)).clip(min=-40)
            reach = np.exp(logs).cumsum(axis=0)
            drawn = (reach < reach[-1] * self._chance.uniform(1e-6, 1 - 1e-6, position.worlds)).sum(axis=0)
            prospects = thought.second @ self._weights["prospects"][:, 0]
            turns.append(
                Turn(position.places_of(seats), question, thought, logs - np.log(reach[-1]), drawn, prospects)
            )
            return np.take_along_axis(question.choices, drawn[None], axis=0).ravel()

        if cloth.naming:
            early = position.copy()
            early.hands[0] = first_cards
            position.trumps = answer(position.turn, questions.trump(early))
        for seat in range(position.players):
            position.bids[seat] = answer(np.full(position.worlds, seat), bid_question(position, cloth, seat))
        while position.left:
            position.play(answer(position.turn, questions.card(position)))
        return turns

    def _add_slopes(self, slopes: dict[str, Array], turn: Turn, surprise: Array, softness: float) -> None:
        """Back through `Network.think`."""
        question, thought, weights = turn.question, turn.thought, self._weights
        chances = np.exp(turn.logs)
        by_score = -chances * (surprise + softness * (turn.logs - (chances * turn.logs).sum(axis=0)))
        by_score[turn.drawn, np.arange(len(surprise))] += surprise
        by_score[abs(by_score) < 1e-9] = 0  # denormal numbers are slow
        by_card, by_call = np.split(by_score, [len(by_score) - question.calls.shape[1]])
        by_wanted = np.einsum("tmw,mw->tw", question.calls, by_call).T
        if len(by_card):
            by_wanted = np.hstack([np.einsum("cwf,cw->wf", thought.cards, by_card), by_wanted])
        by_prospects = _PROSPECTS * surprise[:, None]
        by_second = by_wanted @ weights[question.kind].T + by_prospects * weights["prospects"].T
        by_second *= thought.second > 0
        by_first = by_second @ weights["second"].T * (thought.first > 0)
        by_features = by_first @ weights["hand"].T
        if len(by_card):
            by_features = by_features + by_card[..., None] * thought.wanted[:, : by_features.shape[1]]
        by_features = (by_features * (thought.cards > 0)).reshape(-1, thought.hand.shape[1])
        slopes[question.kind] += thought.second.T @ by_wanted
        slopes["prospects"] += thought.second.T @ by_prospects
        slopes["second"] += thought.first.T @ by_second
        slopes["table"][: len(question.table)] += question.table @ by_first
        slopes["hand"] += thought.hand.T @ by_first
        slopes["cards"] += question.cards.reshape(len(question.cards), -1) @ by_features


def _untrained(chance: np.random.Generator) -> dict[str, Array]:
    spreads = {"cards": 0.2, "hand": 0.04, "table": 0.1, "second": 0.1}
    return {
        name: chance.normal(0, spreads.get(name, 0.01), shape).astype(np.float32)
        for name, shape in _SHAPES.items()
    }


def main(
    steps: int = 7_000,
    rate: Annotated[float, typer.Option(help="The step's size; it falls to nothing.")] = 0.004,
    seed: int = 0,
) -> None:
    """Starts from nothing, and stores the weights as it goes."""
    chance = np.random.default_rng(seed)
    weights = _untrained(chance)
    pupil = Pupil(weights, chance)
    for step in range(1, steps + 1):
        to_go = 1 - step / steps
        softness = _LAST_SOFTNESS * (_FIRST_SOFTNESS / _LAST_SOFTNESS) ** to_go
        pupil.practise(rate * min(step / 30, 1, to_go / 0.7), softness)
        if step % 250 == 0 or not to_go:
            np.savez(str(FILE), **vars(pupil.network))
            print(f"step {step} of {steps}", flush=True)


if __name__ == "__main__":
    typer.run(main)
