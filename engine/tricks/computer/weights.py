"""The weights of a hand's traits and a card's. `benchmarks/train_tricks.py` fits them."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np

from engine.arrays import Array

FILE = files(__package__).joinpath("weights.npz")


@dataclass(frozen=True)
class Weights:
    play: Array  # by place in the trick, circumstance and trait
    bids: Array  # by size of the hand, and trait


@cache
def trained() -> Weights:
    with FILE.open("rb") as file, np.load(file) as stored:
        return Weights(**stored)
