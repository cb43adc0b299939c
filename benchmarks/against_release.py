"""Today's players against a release's, on the arena's duplicate deals.

python -m benchmarks.against_release 548b5f1 --game joker --seats 2 --games 40 --seed 1
"""

from dataclasses import dataclass
from random import Random
from statistics import quantiles
from typing import Annotated

import typer

from benchmarks import released
from bot.cli.arena import ratio_of
from bot.cli.arena_match import Contender, Match, Showing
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
    seats: Annotated[
        int, typer.Option(min=1, max=2, help="Today's, of four. Two tell more in the time.")
    ] = 1,
    games: int = 100,
    seed: int = 1,
) -> None:
    rules = default_rules(HOSTED.engines[game]).changed({"specials": []} if game == "raspisnoy" else {})
    players = (Contender(level), *[Contender(_RELEASED)] * (4 // seats - 1)) * seats
    match = MatchWithRelease(game, rules, players, seed, commit, rivals)
    sets: list[tuple[Showing, Showing]] = []
    for number in range(games * seats // 4):
        ours, theirs = Showing(), Showing()
        for player, showing in zip(players, match.play_set(number), strict=True):
            (theirs if player.level == _RELEASED else ours).add(showing)
        sets.append((ours, theirs))
        print(f"{len(sets) * 4 // seats} games: {_summary(sets)}", flush=True)


def _summary(sets: list[tuple[Showing, Showing]]) -> str:
    """The lead is in points a game, and the wins are those of all today's seats together."""
    leads = [(_a_game(ours, "points") - _a_game(theirs, "points"), 1) for ours, theirs in sets]
    wins = [(100 * ours.counts["wins"], ours.counts["wins"] + theirs.counts["wins"]) for ours, theirs in sets]
    lead, won = (" ± ".join(f"{x or 0:.1f}" for x in ratio_of("", each).values()) for each in (leads, wins))
    p95, theirs = (
        1000 * quantiles([seconds for showing in side for seconds in showing.seconds], n=20)[-1]
        for side in zip(*sets, strict=True)
    )
    return f"lead {lead} points, wins {won}%, p95 {p95:.1f} ms against {theirs:.1f}"


def _a_game(showing: Showing, count: str) -> float:
    return showing.counts[count] / showing.counts["games"]


if __name__ == "__main__":
    typer.run(main)
