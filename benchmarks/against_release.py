"""One of today's players against three of a release's, on the arena's duplicate deals.

python -m benchmarks.against_release b577875 --games 100 --seed 1
"""

from dataclasses import dataclass
from random import Random
from statistics import fmean, quantiles, stdev
from typing import Annotated

import typer

from benchmarks import released
from bot.cli.arena_match import Contender, Match
from bot.games import HOSTED
from engine.game import AnySeatView, Level, Move, default_rules

_RELEASED = "released"


@dataclass(frozen=True)
class MatchWithRelease(Match):
    commit: str
    released_level: Level

    def move(self, level: str, view: AnySeatView, rng: Random) -> Move:
        if level == _RELEASED:
            return released.move(self.commit, self.released_level, view, rng)
        return super().move(level, view, rng)


def main(
    commit: str,
    level: Annotated[str, typer.Option(help="Today's player.")] = "strong",
    rivals: Annotated[Level, typer.Option(help="The release's.")] = "strong",
    game: Annotated[str, typer.Option(help="raspisnoy plays its ladder of 20 deals.")] = "raspisnoy",
    games: int = 100,
    seed: int = 1,
) -> None:
    rules = default_rules(HOSTED.engines[game]).changed({"specials": []} if game == "raspisnoy" else {})
    match = MatchWithRelease(
        game, rules, (Contender(level), *[Contender(_RELEASED)] * 3), seed, commit, rivals
    )
    leads, wins, seconds = [], [], []
    for number in range(games // 4):
        ours, *theirs = match.play_set(number)
        leads.append((ours.counts["points"] - fmean(each.counts["points"] for each in theirs)) / 4)
        wins.append(100 * ours.counts["wins"] / 4)
        seconds += ours.seconds
        if number:
            lead, won = (f"{fmean(x):.1f} ± {2 * stdev(x) / len(x) ** 0.5:.1f}" for x in (leads, wins))
            p95 = 1000 * quantiles(seconds, n=20)[-1]
            print(f"{4 * len(leads)} games: lead {lead} points, wins {won}%, p95 {p95:.1f} ms", flush=True)


if __name__ == "__main__":
    typer.run(main)
