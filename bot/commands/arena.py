"""`kozyr arena`: computer players against each other on duplicate deals.

A *set* is one run of shuffles, played once for each rotation of the seats. Its games share their luck, so
intervals are taken over sets.
"""

import json
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from itertools import combinations
from math import ceil, sqrt
from multiprocessing import get_context
from random import Random
from statistics import fmean
from typing import Annotated, Any, NoReturn

import typer

from bot.games import HOSTED
from engine.errors import RuleError
from engine.game import LEVELS, Level, Rate
from engine.options import HouseRules
from locales import words

MOST_GAMES = 10_000  # the time of every decision is kept until the end
MOST_JOBS = 64
_GAMES = HOSTED.engines


def _rates(game: str) -> dict[str, Rate]:
    """A report has those whose second count the games gave."""
    return {
        "points_per_game": Rate("Points", "points", per="games", style=".1f"),
        "win_rate": Rate("Wins", "wins", per="games", style=".1%"),
        **_GAMES[game].rates,
    }


@dataclass
class _Outcome:
    """How one entrant did in a game or a set."""

    counts: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    seconds: list[float] = field(default_factory=list)  # of CPU, for each move that was not forced

    def add(self, other: "_Outcome") -> None:
        for key, count in other.counts.items():
            self.counts[key] += count
        self.seconds += other.seconds


@dataclass(frozen=True)
class _Match:
    game: str
    rules: HouseRules
    levels: tuple[Level, ...]
    seed: int

    @property
    def rotations(self) -> list[tuple[Level, ...]]:
        return [self.levels[shift:] + self.levels[:shift] for shift in range(len(self.levels))]

    def play_set(self, number: int) -> list[_Outcome]:
        # Rotations that seat the same levels would repeat a game move for move, so they share one.
        games = {seating: self._play_game(number, seating) for seating in set(self.rotations)}
        entrants = [_Outcome() for _ in self.levels]
        for shift, seating in enumerate(self.rotations):
            for seat, outcome in enumerate(games[seating]):
                entrants[(seat + shift) % len(entrants)].add(outcome)
        return entrants

    def _play_game(self, number: int, seating: Sequence[Level]) -> list[_Outcome]:
        game, players = _GAMES[self.game], len(seating)
        shuffles, deck = Random(f"{self.seed}:{number}"), game.deck(self.rules)
        minds = [Random(f"{self.seed}:{number}:{seat}") for seat in range(players)]
        outcomes = [_Outcome() for _ in seating]
        state = game.start(self.rules, players, number % players)
        while not game.is_over(state):
            state = game.deal(state, shuffles.sample(deck, len(deck)))
            while to_act := game.to_act(state):
                seat = min(to_act)
                view = game.seat_view(state, seat)
                if (move := game.forced(view)) is None:
                    began = time.process_time()
                    move = game.advise(view, seating[seat], minds[seat], lambda: False).move
                    outcomes[seat].seconds.append(time.process_time() - began)
                state = game.apply(state, seat, move)
        sheet = game.sheet(state)
        for seat, outcome in enumerate(outcomes):
            wins = (sheet.places[seat] == 1) / sheet.places.count(1)
            outcome.counts = {
                **game.tally(sheet, seat),
                "games": 1,
                "points": sheet.totals[seat],
                "wins": wins,
            }
        return outcomes


def arena(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"One of {', '.join(_GAMES)}.")],
    seats: Annotated[str, typer.Option(metavar="LEVEL,LEVEL,...", help=f"Each of {', '.join(LEVELS)}.")],
    games: Annotated[
        int,
        typer.Option(help=f"Up to {MOST_GAMES:,}; rounded up, so that every deal is played from every seat."),
    ] = 20,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    preset: Annotated[str | None, typer.Option(help="The rules to start from.")] = None,
    rule: Annotated[list[str] | None, typer.Option(metavar="KEY=VALUE", help="Set an option.")] = None,
    jobs: Annotated[int, typer.Option(help=f"How many processes play, up to {MOST_JOBS}.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Play computer players against each other on duplicate deals."""
    from rich.console import Console
    from rich.progress import track

    for name, value, most in (("games", games, MOST_GAMES), ("jobs", jobs, MOST_JOBS)):
        if not 1 <= value <= most:
            _refuse(f"--{name} must be from 1 to {most:,}, not {value}.")
    game = _one_of("game", game, list(_GAMES))
    rules = _read_rules(game, preset, rule or [])
    match = _Match(game, rules, _read_levels(seats, _GAMES[game].seats(rules)), seed)
    count = ceil(games / len(set(match.rotations)))
    stderr = Console(stderr=True)
    played = _play(match, count, jobs)
    sets = list(
        track(played, "Playing", count, console=stderr, transient=True, disable=not stderr.is_terminal)
    )
    report = _report(match, sets)
    if as_json:
        typer.echo(json.dumps(report))
    else:
        _print(report)


def _refuse(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(2)


def _one_of(what: str, text: str, names: Sequence[str]) -> str:
    if (name := text.strip().lower()) not in names:
        _refuse(f"There is no {what} {text!r}. Choose from {', '.join(names)}.")
    return name


def _read_rules(game: str, preset: str | None, settings: Sequence[str]) -> HouseRules:
    presets = _GAMES[game].presets
    rules: HouseRules = presets[_one_of("preset", preset or next(iter(presets)), list(presets))]
    given = {}
    for setting in settings:
        key, equals, value = setting.partition("=")
        if not equals:
            _refuse(f"--rule takes KEY=VALUE, not {setting!r}.")
        given[key.strip()] = value
    try:
        return rules.changed(given)
    except RuleError as error:
        _refuse(words("en").refusal(error))


def _read_levels(text: str, seats: range) -> tuple[Level, ...]:
    levels = tuple(LEVELS[LEVELS.index(_one_of("level", name, LEVELS))] for name in text.split(","))
    if len(levels) not in seats:
        _refuse(f"These rules seat {seats[0]} to {seats[-1]} players, and --seats lists {len(levels)}.")
    return levels


def _play(match: _Match, sets: int, jobs: int) -> Iterator[list[_Outcome]]:
    if jobs == 1:
        yield from map(match.play_set, range(sets))
        return
    # Spawned, because the progress bar's thread makes forking unsafe.
    with ProcessPoolExecutor(min(jobs, sets), get_context("spawn")) as pool:
        yield from pool.map(match.play_set, range(sets))


def _report(match: _Match, sets: Sequence[Sequence[_Outcome]]) -> dict[str, Any]:
    levels = sorted(set(match.levels), key=LEVELS.index, reverse=True)
    pooled = {level: [_pool(match, level, entrants) for entrants in sets] for level in levels}
    return {
        "game": match.game,
        "rules": match.rules.as_dict(),
        "seed": match.seed,
        "games": len(sets) * len(set(match.rotations)),
        "sets": len(sets),
        "seats": [
            _figures(match, level, [entrants[entrant] for entrants in sets])
            for entrant, level in enumerate(match.levels)
        ],
        "levels": [_figures(match, level, pooled[level]) for level in levels],
        "differences": [
            {"level": level, "over": other} | _lead(pooled[level], pooled[other])
            for level, other in combinations(levels, 2)
        ],
    }


def _pool(match: _Match, level: Level, entrants: Sequence[_Outcome]) -> _Outcome:
    pooled = _Outcome()
    for their_level, outcome in zip(match.levels, entrants, strict=True):
        if their_level == level:
            pooled.add(outcome)
    return pooled


def _figures(match: _Match, level: Level, sets: Sequence[_Outcome]) -> dict[str, Any]:
    figures: dict[str, Any] = {"level": level}
    for name, figure in _rates(match.game).items():
        if any(one.counts[figure.per] for one in sets):
            figures |= _ratio(name, [(one.counts[figure.count], one.counts[figure.per]) for one in sets])
    seconds = sorted(second for one in sets for second in one.seconds) or [0]
    return figures | {"decision_ms_p95": round(1000 * seconds[ceil(0.95 * len(seconds)) - 1], 3)}


def _lead(ours: Sequence[_Outcome], theirs: Sequence[_Outcome]) -> dict[str, float | None]:
    """Paired set by set, which takes the luck of the cards out."""
    means = [[one.counts["points"] / one.counts["games"] for one in sets] for sets in (ours, theirs)]
    return _ratio("points_per_game", [(a - b, 1) for a, b in zip(*means, strict=True)])


def _ratio(name: str, sets: Sequence[tuple[float, float]]) -> dict[str, float | None]:
    """One sum over another, and half the width of its 95% interval, which a single set does not have."""
    scale = fmean(per for _, per in sets)
    ratio = fmean(count for count, _ in sets) / scale
    margin = None
    if freedom := len(sets) - 1:
        variance = sum((count - ratio * per) ** 2 for count, per in sets) / freedom
        # Student's t as a series in 1/freedom, to within 1.5%.
        t = sum(term / freedom**power for power, term in enumerate((1.96, 2.37, 2.82, 2.56, 3)))
        margin = round(t * sqrt(variance / len(sets)) / scale, 4)
    return {name: round(ratio, 4), f"{name}_ci95": margin}


def _print(report: dict[str, Any]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table("", *(figures["level"] for figures in report["levels"]), box=box.SIMPLE_HEAD)
    rates = _rates(report["game"])
    for name, rate in rates.items():
        if name in report["levels"][0]:
            table.add_row(rate.heading, *(_cell(figures, name, rate) for figures in report["levels"]))
    table.add_row("Decision, p95", *(f"{figures['decision_ms_p95']:.1f} ms" for figures in report["levels"]))
    console = Console(highlight=False)
    console.print("{game}: {games} games in {sets} sets, a player's mean ± 95% interval".format(**report))
    console.print(table)
    for lead in report["differences"]:
        points = _cell(lead, "points_per_game", rates["points_per_game"])
        console.print(f"{lead['level']} over {lead['over']}: {points} points a game")


def _cell(figures: dict[str, Any], name: str, rate: Rate) -> str:
    values = (figures[name], figures[f"{name}_ci95"])
    return " ± ".join(format(value, rate.style) for value in values if value is not None)
