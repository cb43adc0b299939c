"""What `normal` loses to a search, by kind of position.

python -m benchmarks.leaks --game joker --release 548b5f1

Four `normal` play. At each decision every move is played out in some worlds to choose the
best, and in as many new ones to measure what `normal`'s move loses to it: in raspisnoy its own
points, and in Joker its lead over the rivals' mean.
"""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean
from typing import Annotated

import typer

from benchmarks import released
from bot.games import HOSTED
from engine.game import AnyGame, Move
from engine.tricks.computer import goals, normal
from engine.tricks.computer.by_traits import AIMS, PLACES, options
from engine.tricks.computer.masks import JOKERS
from engine.tricks.computer.position import Position
from engine.tricks.computer.race import Runner, run_lap
from engine.tricks.computer.reading import Beliefs
from engine.tricks.computer.runners import plausible
from engine.tricks.views import SeatView

_WORLDS = 200
_LARGE_PREMIA = 100


def _decisions(game: AnyGame, games: int, rng: Random) -> Iterator[SeatView]:
    rules = game.presets["classic"]
    for _ in range(games):
        state = game.start(rules, 4, 0)
        while not game.is_over(state):
            state = game.deal(state, rng.sample(rules.laws.deck, len(rules.laws.deck)))
            while seats := game.to_act(state):
                view = game.seat_view(state, min(seats))
                if len(view.legal) > 1:
                    yield view
                state = game.apply(state, view.seat, normal.move(view))


def _kinds(view: SeatView, root: Position) -> list[str]:
    """A decision may be of several."""
    cloth, seat = view.public.cloth, view.seat
    if cloth.phase == "naming":
        return ["a trump"]
    if cloth.phase == "bidding":
        size = "dark" if cloth.kind == "dark" else "1 to 3 cards" if cloth.cards < 4 else "4 to 9 cards"
        kinds = {f"a bid, {size}": True, "a bid, under the hook": len(view.legal) <= cloth.cards}
    else:
        open_, has_pulkas = options(root), root.rules.laws.pulkas
        place, has_joker = PLACES[open_.place], bool(root.hands[seat, 0] & JOKERS)
        kinds = {
            f"{place}, wanting {AIMS[open_.aims.argmax()]}": True,
            "with a joker, leading": has_joker and place == "lead",
            "with a joker, following": has_joker and place != "lead",
            "with the bid lost": cloth.standings[seat] in ("over", "under"),
            "with a hisht in sight": has_pulkas and bool(cloth.bids[seat]) and not cloth.taken[seat],
            "with a premia at stake": root.premias.max() >= _LARGE_PREMIA,
        }
    return [kind for kind, applies in kinds.items() if applies]


def _losses(view: SeatView, root: Position, played: list[Move], rng: Random) -> list[float]:
    beliefs, goal = Beliefs(view, root), goals.weighed(view, root.spite[:, 0].tolist())
    choosing = [Runner(move) for move in dict.fromkeys([*played, *plausible(view, root)])]
    run_lap(view, choosing, beliefs.draw(_WORLDS, rng), goal)
    best = max(choosing, key=lambda runner: runner.values.sum()).move
    measuring = {move: Runner(move) for move in (best, *played)}
    if len(measuring) == 1:
        return [0] * len(played)
    run_lap(view, list(measuring.values()), beliefs.draw(_WORLDS, rng), goal)
    return [float((measuring[best].values - measuring[move].values).mean()) for move in played]


def main(
    game: str = "raspisnoy",
    games: int = 3,
    seed: int = 1,
    release: Annotated[
        str | None, typer.Option(help="A commit whose `normal` is judged beside today's.")
    ] = None,
) -> None:
    rng, by_kind = Random(seed), defaultdict[str, list[list[float]]](list)
    for view in _decisions(HOSTED.engines[game], games, rng):
        root = Position.seen_in(view)
        played = [normal.move(view), *([released.move(release, "normal", view, rng)] if release else [])]
        losses = _losses(view, root, played, rng)
        for kind in ("all", *_kinds(view, root)):
            by_kind[kind].append(losses)
    print(f"{'points lost a decision':24}{'decisions':>10}{'today':>10}{release or '':>10}")
    for kind, found in sorted(by_kind.items()):
        print(
            f"{kind:24}{len(found):10}" + "".join(f"{fmean(each):10.2f}" for each in zip(*found, strict=True))
        )


if __name__ == "__main__":
    typer.run(main)
