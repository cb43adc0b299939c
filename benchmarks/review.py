"""How well the review tells blunders from sound play, and how long it takes.

python -m benchmarks.review
python -m benchmarks.review --levels

One seat is `strong` and the others `normal`. Each of its decisions is judged as played and, where one can be
planted by a rule that needs no review, with a blunder in its place.

With `--levels` each level takes that seat in turn, on the same cards, and what it loses a decision is written
to the file from which the bot tells players how they compare.
"""

import json
from collections import Counter
from collections.abc import Iterator
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import Annotated, Any

import typer

from bot.features.coach.model.levels import MEASURED
from bot.games import HOSTED
from engine.chinese.board import Board
from engine.chinese.draft import Placing
from engine.chinese.views import SeatView as ChineseView
from engine.game import LEVELS, Advice, AnyGame, Level, Move, default_rules
from engine.tricks.trick import Play, winning
from engine.tricks.views import SeatView as TrickView

_PLAYERS = {"raspisnoy": 4, "joker": 4, "chinese": 2}
_GAMES_OF = {"raspisnoy": 1, "joker": 1, "chinese": 10}  # to get about as many decisions


def _trick_blunders(view: TrickView, advice: Advice) -> Iterator[tuple[str, Move]]:
    """A bid three tricks out; or the last card of a trick that loses, for certain, a bid that stood well."""
    cloth, seat = view.public.cloth, view.seat
    if cloth.phase == "bidding" and cloth.kind != "dark":
        yield from (("bid", bid) for bid in view.legal if abs(int(bid) - int(advice.move)) == 3)
    elif len(cloth.trick.plays) == cloth.players - 1 and advice.facts.get("made", 0) >= 50:
        need, later = (cloth.bids[seat] or 0) - cloth.taken[seat], len(view.hand) - 1
        for move in view.legal:
            plays = (*cloth.trick.plays, Play.read(move))
            takes = winning(view.public.rules, plays, cloth.trump) == cloth.players - 1
            if not 0 <= need - takes <= later:
                yield "card", move


def _board_blunders(view: ChineseView, advice: Advice) -> Iterator[tuple[str, Move]]:
    """A certain foul, on a board that would more likely have stood."""
    if view.sets_whole_board or advice.facts["fouls"] >= 50:
        return
    added: Board
    for added in view.board.placements(view.hand, view.to_place):
        if Placing(view).of_typed(added).fouls:
            yield "foul", str(added)


def _decisions(game: AnyGame, rng: Random, level: Level = "strong") -> Iterator[tuple[Any, Advice]]:
    rules, shuffler = default_rules(game), Random(rng.getrandbits(64))
    state = game.start(rules, _PLAYERS[game.name], 0)
    while not game.is_over(state):
        if not (seats := game.to_act(state)):
            state = game.deal(state, shuffler.sample(game.deck(rules), len(game.deck(rules))))
            continue
        view = game.seat_view(state, seat := min(seats))
        is_judged = seat == 0 and game.forced(view) is None
        advice = game.advise(view, level if is_judged else "normal", rng, lambda: False)
        if is_judged:
            yield view, advice
        state = game.apply(state, seat, advice.move)


def _losses(game: AnyGame, level: Level, games: int, seed: int) -> Iterator[float]:
    for number in range(games * _GAMES_OF[game.name]):
        rng = Random(f"{seed} {number}")
        for view, advice in _decisions(game, rng, level):
            better = game.judge(view, advice.move, Random(rng.getrandbits(64)))
            yield better.loss if better else 0


def _measure_levels(names: list[str], games: int, seed: int) -> None:
    """Prints the rows of docs/players/review.md: each mean with its standard error, and the decisions."""
    measured = json.loads(MEASURED.read_text(encoding="utf-8"))
    for name in names:
        game, means, cells = HOSTED.engines[name], {}, []
        for level in LEVELS:
            losses = list(_losses(game, level, games, seed))
            means[level] = round(fmean(losses), 3)
            cells.append(f"{means[level]:.2f} ± {stdev(losses) / sqrt(len(losses)):.2f} ({len(losses)})")
        measured[name] = {"scale": game.scale(default_rules(game), _PLAYERS[name]), "losses": means}
        MEASURED.write_text(json.dumps(measured, indent=2) + "\n", encoding="utf-8")
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


def main(
    games: Annotated[int, typer.Option(help="Of each trick game.")] = 3,
    seed: int = 0,
    levels: Annotated[bool, typer.Option("--levels", help="Measure what each level loses.")] = False,
    only: Annotated[str | None, typer.Option(metavar="GAME")] = None,
) -> None:
    names = [only] if only else list(HOSTED.engines)
    if levels:
        _measure_levels(names, games, seed)
        return
    for name in names:
        game = HOSTED.engines[name]
        rng, counts, seconds = Random(seed), Counter[str](), list[float]()
        for _ in range(games * _GAMES_OF[name]):
            seconds.append(0)
            for view, advice in _decisions(game, rng):
                start = process_time()
                counts.update(
                    sound=1, flagged=game.judge(view, advice.move, Random(rng.random())) is not None
                )
                seconds[-1] += process_time() - start
                plant = _board_blunders if name == "chinese" else _trick_blunders
                if blunders := list(plant(view, advice)):
                    kind, move = rng.choice(blunders)
                    counts.update(
                        {kind: 1, f"{kind} found": game.judge(view, move, Random(rng.random())) is not None}
                    )
        found = (f"{kind} {counts[f'{kind} found']}/{counts[kind]}" for kind in ("bid", "card", "foul"))
        print(
            f"{name}: blunders found: {', '.join(each for each in found if not each.endswith('/0'))};",
            f"strong's decisions flagged: {counts['flagged']}/{counts['sound']};",
            f"longest game: {max(seconds):.1f} s of processor time",
            flush=True,
        )


if __name__ == "__main__":
    typer.run(main)
