"""`kozyr arena`: computer players against each other on duplicate deals.

A *set* is one run of shuffles, played once for each rotation of the seats. Its games share their luck, so
intervals are taken over sets.
"""

import json
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations
from math import ceil, sqrt
from multiprocessing import get_context
from statistics import fmean
from typing import Annotated, Any, NoReturn

import typer

from bot.cli.arena_match import Contender, Match, Showing, players_of
from bot.games import HOSTED
from engine.errors import RuleError
from engine.game import LEVELS, Rate
from engine.options import HouseRules
from locales import BASE_LANGUAGE, words

MOST_GAMES = 10_000  # the time of every decision is kept until the end
MOST_JOBS = 64
_GAMES = HOSTED.engines
_RESULTS = {
    "points_per_game": Rate("Points", "points", per="games", style=".1f"),
    "win_rate": Rate("Wins", "wins", per="games", style=".1%"),
}
_SEATS_HELP = (
    f"Each of {', '.join(LEVELS)}; in the trick games also spoiler, a sparring partner."
    " In pairs, partners are first and third, second and fourth, and LEVEL-alone ignores its partner."
)


def _rates(game: str) -> dict[str, Rate]:
    """A report leaves out a rate whose divisor was never counted in these games."""
    return {**_RESULTS, **_GAMES[game].rates}


def arena(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"One of {', '.join(_GAMES)}.")],
    seats: Annotated[str, typer.Option(metavar="LEVEL,LEVEL,...", help=_SEATS_HELP)],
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
    match = Match(game, rules, _read_players(seats, game, rules), seed)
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
        _refuse(words(BASE_LANGUAGE).refusal(error))


def _read_players(text: str, game: str, rules: HouseRules) -> tuple[Contender, ...]:
    seats = _GAMES[game].seats(rules)
    named = {str(player): player for player in players_of(game) if rules.sides or not player.is_alone}
    players = tuple(named[_one_of("level", name, list(named))] for name in text.split(","))
    if len(players) not in seats:
        room = f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else seats[0]
        _refuse(f"These rules seat {room} players, and --seats lists {len(players)}.")
    return players


def _play(match: Match, sets: int, jobs: int) -> Iterator[list[Showing]]:
    if jobs == 1:
        yield from map(match.play_set, range(sets))
        return
    # Spawned, because the progress bar's thread makes forking unsafe.
    with ProcessPoolExecutor(min(jobs, sets), get_context("spawn")) as pool:
        yield from pool.map(match.play_set, range(sets))


def _report(match: Match, sets: Sequence[Sequence[Showing]]) -> dict[str, Any]:
    players = [player for player in reversed(players_of(match.game)) if player in match.players]
    pooled = {
        player: _pooled(sets, [entrant for entrant, its in enumerate(match.players) if its == player])
        for player in players
    }
    report = {
        "game": match.game,
        "rules": match.rules.as_dict(),
        "seed": match.seed,
        "games": len(sets) * len(set(match.rotations)),
        "sets": len(sets),
        "seats": [
            _figures(match, player, _pooled(sets, [entrant])) for entrant, player in enumerate(match.players)
        ],
        "levels": [_figures(match, player, pooled[player]) for player in players],
        "differences": [
            {"level": str(player), "over": str(other)} | _lead(pooled[player], pooled[other])
            for player, other in combinations(players, 2)
        ],
    }
    return report | _sides(match, sets) if match.rules.sides else report


def _pooled(sets: Sequence[Sequence[Showing]], entrants: Sequence[int]) -> list[Showing]:
    pooled = [Showing() for _ in sets]
    for together, outcomes in zip(pooled, sets, strict=True):
        for entrant in entrants:
            together.add(outcomes[entrant])
    return pooled


def _sides(match: Match, sets: Sequence[Sequence[Showing]]) -> dict[str, Any]:
    """Each side's total and wins, and the first side's lead."""
    sides, outcomes = [], [_pooled(sets, side) for side in match.rules.sides]
    for side, by_set in zip(match.rules.sides, outcomes, strict=True):
        for one in by_set:  # partners play one game and win it once
            one.counts["games"] /= len(side)
            one.counts["wins"] /= len(side)
        figures: dict[str, Any] = {"seats": side, "levels": [str(match.players[seat]) for seat in side]}
        for name, rate in _RESULTS.items():
            figures |= ratio_of(name, [(one.counts[rate.count], one.counts[rate.per]) for one in by_set])
        sides.append(figures)
    return {"sides": sides, "side_difference": _lead(*outcomes)}


def _figures(match: Match, player: Contender, sets: Sequence[Showing]) -> dict[str, Any]:
    figures: dict[str, Any] = {"level": str(player)}
    for name, figure in _rates(match.game).items():
        if any(one.counts[figure.per] for one in sets):
            figures |= ratio_of(name, [(one.counts[figure.count], one.counts[figure.per]) for one in sets])
    seconds = sorted(second for one in sets for second in one.seconds) or [0]
    return figures | {"decision_ms_p95": round(1000 * seconds[ceil(0.95 * len(seconds)) - 1], 3)}


def _lead(ours: Sequence[Showing], theirs: Sequence[Showing]) -> dict[str, float | None]:
    """Compared on the same cards, set by set, which takes their luck out."""
    means = [[one.counts["points"] / one.counts["games"] for one in sets] for sets in (ours, theirs)]
    return ratio_of("points_per_game", [(a - b, 1) for a, b in zip(*means, strict=True)])


def ratio_of(name: str, sets: Sequence[tuple[float, float]]) -> dict[str, float | None]:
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
    if "sides" in report:
        names = [" + ".join(side["levels"]) for side in report["sides"]]
        table = Table("Side", *names, box=box.SIMPLE_HEAD)
        for name, rate in _RESULTS.items():
            table.add_row(rate.heading, *(_cell(side, name, rate) for side in report["sides"]))
        console.print(table)
        points = _cell(report["side_difference"], "points_per_game", rates["points_per_game"])
        console.print(f"{' over '.join(names)}: {points} points a game")


def _cell(figures: dict[str, Any], name: str, rate: Rate) -> str:
    values = (figures[name], figures[f"{name}_ci95"])
    return " ± ".join(format(value, rate.style) for value in values if value is not None)
