"""What `normal` loses to a search, by kind of position.

python -m benchmarks.leaks --release b577875

Four `normal` play raspisnoy. At each decision every move is played out in some worlds to choose the
best, and in as many new ones to measure what `normal`'s move loses to it.
"""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean
from typing import Annotated

import typer

from benchmarks import released
from engine.game import Move
from engine.raspisnoy import RASPISNOY
from engine.tricks.computer import goals, normal
from engine.tricks.computer.play import AIMS, PLACES, options
from engine.tricks.computer.position import Position
from engine.tricks.computer.race import Runner, run_lap
from engine.tricks.computer.reading import Beliefs
from engine.tricks.computer.runners import worth_trying
from engine.tricks.views import SeatView

_WORLDS = 200


def _decisions(games: int, rng: Random) -> Iterator[SeatView]:
    rules = RASPISNOY.presets["classic"]
    for _ in range(games):
        state = RASPISNOY.start(rules, 4, 0)
        while not RASPISNOY.is_over(state):
            state = RASPISNOY.deal(state, rng.sample(rules.laws.deck, len(rules.laws.deck)))
            while seats := RASPISNOY.to_act(state):
                view = RASPISNOY.seat_view(state, min(seats))
                if len(view.legal) > 1:
                    yield view
                state = RASPISNOY.apply(state, view.seat, normal.move(view))


def _kind(view: SeatView, root: Position) -> str:
    cloth = view.public.cloth
    if cloth.phase == "bidding":
        return "a bid, " + (
            "dark" if cloth.kind == "dark" else "1 to 3 cards" if cloth.cards < 4 else "4 to 9 cards"
        )
    open_ = options(root)
    return f"{PLACES[open_.place]}, wanting {AIMS[open_.aims.argmax()]}"


def _losses(view: SeatView, root: Position, played: list[Move], rng: Random) -> list[float]:
    beliefs, goal = Beliefs(view, root), goals.points(view)
    choosing = [Runner(move) for move in dict.fromkeys([*played, *worth_trying(view, root)])]
    run_lap(view, choosing, beliefs.draw(_WORLDS, rng), goal)
    best = max(choosing, key=lambda runner: runner.values.sum()).move
    measuring = {move: Runner(move) for move in (best, *played)}
    if len(measuring) == 1:
        return [0] * len(played)
    run_lap(view, list(measuring.values()), beliefs.draw(_WORLDS, rng), goal)
    return [float((measuring[best].values - measuring[move].values).mean()) for move in played]


def main(
    games: int = 3,
    seed: int = 1,
    release: Annotated[
        str | None, typer.Option(help="A commit whose `normal` is judged beside today's.")
    ] = None,
) -> None:
    rng, by_kind = Random(seed), defaultdict[str, list[list[float]]](list)
    for view in _decisions(games, rng):
        root = Position.seen_in(view)
        played = [normal.move(view), *([released.move(release, "normal", view, rng)] if release else [])]
        losses = _losses(view, root, played, rng)
        by_kind[_kind(view, root)].append(losses)
        by_kind["all"].append(losses)
    print(f"{'points lost a decision':24}{'decisions':>10}{'today':>10}{release or '':>10}")
    for kind, found in sorted(by_kind.items()):
        print(
            f"{kind:24}{len(found):10}" + "".join(f"{fmean(each):10.2f}" for each in zip(*found, strict=True))
        )


if __name__ == "__main__":
    typer.run(main)
