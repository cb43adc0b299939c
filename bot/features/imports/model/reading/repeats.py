"""Worksheets that show another's games again: all the years on one, or the standings after each game."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from datetime import date

from bot.features.imports.model.reading.found import Found, PastGame
from engine.errors import RuleError


def leave_out(found: Found) -> None:
    """Within one worksheet, two equal rows are two games."""
    games, found.games = found.games, []
    running = _running_totals(games)
    kept, seen = defaultdict[Hashable, list[str]](list), Counter[Hashable]()
    for game in games:
        worksheet, key = game.place.worksheet, (game.day, frozenset(game.totals.items()))
        seen[worksheet, key] += 1
        if worksheet in running:
            found.leave_out(game.place, RuleError("import-sums"))
        elif seen[worksheet, key] <= len(kept[key]):
            found.leave_out(game.place, RuleError("import-repeated", worksheet=kept[key][0]))
        else:
            kept[key].append(worksheet)
            found.games.append(game)


def _running_totals(games: Sequence[PastGame]) -> set[str]:
    """The worksheets on which half the rows or more are what another's games had come to on that day."""
    sums, reached = Counter[tuple[str, str]](), dict[tuple[date, str, int], str]()
    for game in games:
        for name, total in game.totals.items():
            sums[game.place.worksheet, name] += total
            if (so_far := sums[game.place.worksheet, name]) != total:
                reached.setdefault((game.day, name, so_far), game.place.worksheet)
    votes = Counter[str]()
    for game in games:
        own = game.place.worksheet
        others = sum(reached.get((game.day, *each), own) != own for each in game.totals.items())
        votes[own] += 1 if others > 1 else -1
    return {worksheet for worksheet, vote in votes.items() if vote >= 0}
