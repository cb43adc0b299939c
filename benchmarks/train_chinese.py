"""Teaches the strong Chinese poker player's network by self-play, and writes its weights into the engine.

    OPENBLAS_NUM_THREADS=1 python -m benchmarks.train_chinese pineapple --rounds 2200

After each placement the network learns to predict the best outlook of the next street (Q-learning on the
boards that placements leave). The last street's outlook is the score itself.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from engine.arrays import Array
from engine.chinese import CHINESE, computer
from engine.chinese.board import Board
from engine.chinese.computer.arrays import coded, counted
from engine.chinese.computer.features import row_features, table_features
from engine.chinese.computer.network import POINTS, POINTS_SCALE, Network, as_outlooks
from engine.chinese.computer.search import Foresight, best_of
from engine.chinese.rules import Rules

WEIGHTS = Path(computer.__file__).with_name("weights")
WIDTHS = (160, 64, 32, 3)
OPENINGS = 96  # a round; the first street costs the most to weigh, so each is played on several times
BRANCHES = 8
LAST_DRAWS = 6  # averaged, since the last street is the noisiest and the cheapest
CURIOSITY = 0.4  # points of noise in choosing a placement, so that near misses get tried too
REMEMBERED_ROUNDS = 40
BATCH, BATCHES = 512, 20
LEARNING_RATE = 2e-3
EMPHASIS = np.array([1 / POINTS_SCALE, 0.3, 0.3], np.float32)  # on the points, and on each chance

Lesson = tuple[Array, Array]  # features, and the outlooks to learn for them


def table_rules(usual: Rules, dice: np.random.Generator) -> Rules:
    """Mostly the preset, and otherwise any mix of the options that the network is told about."""
    if dice.random() < 0.65:
        return usual
    entries = ["QQ", "KK", "AA", "off", *["progressive"] * 2 * (usual.variant == "pineapple")]
    scoring = dice.choice(["1-6", "2-4"], p=[0.7, 0.3])
    return usual.changed(
        {"fantasy": dice.choice(entries), "scoring": scoring, "royalties": dice.random() < 0.7}
    )


def features(rules: Rules, boards: Array, placed: int, unseen: Array) -> Array:
    rows = [row_features(row, boards[:, row, None], unseen)[:, 0] for row in range(3)]
    return np.hstack([*rows, table_features(rules, placed, unseen)])


def play_round(sight: Foresight, dice: np.random.Generator) -> tuple[Lesson, Array, Array]:
    """What a round of hands teaches, the boards they end with, and those boards' outlooks."""
    rules = sight.rules
    # Opponents matter here only by the cards they show. With none, they are all in fantasy.
    opponents = dice.choice([0, 1, *range(1, rules.seats[-1])])
    ahead = dice.integers(opponents + 1)
    boards = np.tile(coded(Board()), (OPENINGS, 1))
    decks = np.tile(np.arange(52, dtype=np.int32), (OPENINGS, 1))
    seen, targets, placed, shown = [], [], 0, 0
    for number, street in enumerate(rules.streets, start=1):
        is_last = number == len(rules.streets)
        copies = LAST_DRAWS if is_last else 1
        decks = dice.permuted(decks.repeat(copies, axis=0), axis=1)[:, shown + ahead * street.placed :]
        hands, decks = np.hsplit(decks, [street.dealt])
        unseen = counted(decks[:1] if is_last else decks)
        choices, outlooks = sight.weigh(boards.repeat(copies, axis=0), hands, unseen)
        if placed:
            targets.append(best_of(outlooks).reshape(len(boards), copies, -1).mean(axis=1))
        which = np.arange(0, len(hands), copies).repeat(1 if placed else BRANCHES)
        noise = dice.gumbel(size=outlooks[which].shape[:2]) * (0 if is_last else CURIOSITY)
        chosen = (outlooks[which, :, POINTS] + noise).argmax(axis=1)
        boards, decks = choices.boards(which, chosen), decks[which]
        placed, shown = placed + street.placed, (opponents - ahead) * street.placed
        if not is_last:
            seen.append(features(rules, boards, placed, unseen[which]))
    return (np.vstack(seen), np.vstack(targets)), boards, targets[-1]


def untrained(rules: Rules, dice: np.random.Generator) -> Network:
    inputs = features(rules, coded(Board())[None], 0, counted(np.arange(52))[None]).shape[1]
    shapes = pairwise((inputs, *WIDTHS))
    weights = [dice.normal(0, shape[0] ** -0.5, shape).astype(np.float32) for shape in shapes]
    return Network(weights, [np.zeros(width, np.float32) for width in WIDTHS[1:]])


def gradients(network: Network, inputs: Array, targets: Array) -> list[Array]:
    """Of squared error for the points and cross-entropy for the chances; weights first, then biases."""
    signals = [inputs, *network.layers(inputs @ network.weights[0])]
    error = (as_outlooks(signals.pop()) - targets) * EMPHASIS / len(inputs)
    errors = [error]
    for weights, signal in zip(network.weights[:0:-1], signals[:0:-1], strict=True):
        errors.insert(0, errors[0] @ weights.T * (signal > 0))
    by_weight = [signal.T @ error for signal, error in zip(signals, errors, strict=True)]
    return by_weight + [error.sum(axis=0) for error in errors[1:]]


class Adam:
    def __init__(self, parameters: list[Array]) -> None:
        self._slots = [(array, np.zeros_like(array), np.zeros_like(array)) for array in parameters]

    def step(self, slopes: list[Array], rate: float) -> None:
        for (array, mean, square), slope in zip(self._slots, slopes, strict=True):
            # The tiny terms keep unused weights' averages out of the subnormal range, which is slow.
            mean += 0.1 * (slope - mean) + 1e-20
            square += 0.01 * (slope * slope - square) + 1e-20
            array -= rate * mean / (np.sqrt(square) + 1e-7)


def batches(memory: deque[Lesson], dice: np.random.Generator) -> Iterator[Lesson]:
    for _ in range(BATCHES):
        lessons = [memory[index] for index in dice.integers(len(memory), size=16)]
        picks = dice.integers(len(memory[0][0]), size=(len(lessons), BATCH // len(lessons)))
        drawn = [
            (inputs[pick], targets[pick]) for (inputs, targets), pick in zip(lessons, picks, strict=True)
        ]
        yield np.vstack([inputs for inputs, _ in drawn]), np.vstack([targets for _, targets in drawn])


def train(usual: Rules, rounds: int, seed: int) -> Network:
    dice = np.random.default_rng(seed)
    network = untrained(usual, dice)
    adam = Adam(network.weights + network.biases)
    sight = Foresight(usual, network, [coded(Board())[None]])
    memory: deque[Lesson] = deque(maxlen=REMEMBERED_ROUNDS)
    recent: deque[Array] = deque(maxlen=REMEMBERED_ROUNDS)
    for number in range(1, rounds + 1):
        rules = table_rules(usual, dice)
        lesson, boards, outlooks = play_round(replace(sight, rules=rules), dice)
        memory.append(lesson)
        if rules == usual:
            sight = replace(sight, rivals=[boards])
            recent.append(outlooks.mean(axis=0))
        for inputs, targets in batches(memory, dice):
            adam.step(gradients(network, inputs, targets), LEARNING_RATE * (1.01 - number / rounds))
        if number % 100 == 0:
            points, fouls, fantasy = np.mean(recent, axis=0)
            typer.echo(f"round {number}: worth {points:.2f}, fouls {fouls:.1%}, fantasy {fantasy:.1%}")
    return network


def main(
    variant: Annotated[str, typer.Argument(help="pineapple, classic, turbo or pineapple27")],
    rounds: Annotated[int, typer.Option(min=1)] = 1000,
    seed: int = 1,
) -> None:
    if variant not in CHINESE.presets or CHINESE.presets[variant].closed:
        raise typer.BadParameter(f"{variant} is not a variant with streets")
    network = train(CHINESE.presets[variant], rounds, seed)
    arrays = [array.astype(np.float16) for array in network.weights + network.biases]
    np.savez_compressed(WEIGHTS / f"{variant}.npz", *arrays)


if __name__ == "__main__":
    typer.run(main)
