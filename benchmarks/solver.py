"""CPU time of the exact solver for fantasy and closed hands: `python -m benchmarks.solver`.

Exits 1 if any kind of hand misses the target.
"""

import time
from random import Random
from statistics import fmean, quantiles
from typing import Annotated

import typer

from engine.cards import DECK_52
from engine.chinese.computer.solver import solve
from engine.chinese.computer.worth import fantasy_worth
from engine.chinese.rules import Rules
from engine.chinese.showdown import judge

TARGET_MS = 1000
HANDS = {
    "closed": (Rules(variant="closed", naturals=False), 13),
    "classic": (Rules(variant="classic"), 13),
    "pineapple": (Rules(), 14),
    "pineapple27": (Rules(variant="pineapple27"), 15),
    "progressive": (Rules(fantasy="progressive"), 17),
    "no royalties": (Rules(fantasy="progressive", royalties=False), 17),
}


def main(hands: Annotated[int, typer.Option(min=2)] = 100, seed: int = 1) -> None:
    missed = False
    for name, (rules, size) in HANDS.items():
        rng, times, royalties = Random(seed), [], []
        stay = fantasy_worth(rules, min(rules.fantasy_sizes, default=0))
        for _ in range(hands):
            hand = rng.sample(DECK_52, size)
            began = time.process_time()
            board = solve(rules, hand, stay=stay)
            times.append(1000 * (time.process_time() - began))
            royalties.append(sum(judge(rules, board).royalties) if board else 0)
        p95 = quantiles(times, n=20, method="inclusive")[-1]
        missed |= p95 >= TARGET_MS
        typer.echo(
            f"{name:<13}{size} cards  mean {fmean(times):4.0f} ms  p95 {p95:4.0f} ms  "
            f"most {max(times):4.0f} ms  royalties {fmean(royalties):.1f}"
        )
    raise typer.Exit(missed)


if __name__ == "__main__":
    typer.run(main)
