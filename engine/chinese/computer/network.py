"""A small network that foresees how a board will end. `benchmarks/train_chinese.py` teaches it."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np

from engine.arrays import Array, product
from engine.chinese.computer.arrays import Choices
from engine.chinese.computer.features import row_features, table_features
from engine.chinese.rules import Rules, Variant

POINTS, FOUL, FANTASY = range(3)  # an outlook: points against one opponent, and two chances
POINTS_SCALE = 8
_CHUNK = 256  # placements at a time: few enough to stay in the processor's cache


@dataclass(frozen=True)
class Network:
    """The first layer takes the three rows and the table, in that order, and has no bias."""

    weights: list[Array]
    biases: list[Array]

    def outlooks(self, rules: Rules, choices: Choices, placed: int, unseen: Array) -> Array:
        """One for each allowed placement, which leaves its board with `placed` cards."""
        board, placement = np.nonzero(choices.allowed)
        # The first layer is a sum over rows, so a row that many placements share is multiplied only once.
        rows = [row_features(row, choices.rows[:, row], unseen) for row in range(3)]
        inputs = [*(row.reshape(-1, row.shape[-1]) for row in rows), table_features(rules, placed, unseen)]
        blocks = np.split(self.weights[0], np.cumsum([part.shape[1] for part in inputs[:-1]]))
        *by_row, by_table = (product(part, block) for part, block in zip(inputs, blocks, strict=True))
        picks = board * len(choices.parts) + choices.ways[placement].T
        outputs = []
        for start in range(0, len(board), _CHUNK):
            first = by_table.take(board[start : start + _CHUNK], axis=0)
            for shares, pick in zip(by_row, picks[:, start : start + _CHUNK], strict=True):
                first += shares.take(pick, axis=0)
            outputs.append(self.layers(first)[-1])
        return as_outlooks(np.concatenate(outputs))

    def layers(self, first: Array) -> list[Array]:
        """What every layer gives, from the sums of the first."""
        signals = [first]
        for weights, bias in zip(self.weights[1:], self.biases, strict=True):
            signals.append(product(np.maximum(signals[-1], 0, out=signals[-1]), weights) + bias)
        return signals


def as_outlooks(outputs: Array) -> Array:
    return np.column_stack([outputs[:, POINTS] * POINTS_SCALE, (1 + np.tanh(outputs[:, FOUL:] / 2)) / 2])


@cache
def trained(variant: Variant) -> Network:
    with files(__package__).joinpath("weights", f"{variant}.npz").open("rb") as file, np.load(file) as stored:
        arrays = [array.astype(np.float32) for array in stored.values()]
    return Network([a for a in arrays if a.ndim == 2], [a for a in arrays if a.ndim == 1])
