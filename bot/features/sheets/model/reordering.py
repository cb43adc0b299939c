"""People sitting down in another order. All that was written stays with its owner, in their new column."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from bot.features.house_rules.model.seats import reseated
from bot.features.house_rules.model.stored import restored
from bot.features.sheets.model.entries import Change, Dealt, Fined, Paper, Renamed, Reordered, Ruled, Wrote
from engine.game import AnyGame, default_rules


def entry_for(paper: Paper, order: Sequence[int]) -> Reordered:
    """Deals that were begun keep their dealers. From the next on, the deal goes round in the new order."""
    begun = [*paper.layout.played, *([paper.current] if paper.current and paper.current.deal.figures else [])]
    return Reordered(tuple(order), {scheduled.line: order.index(scheduled.dealer) for scheduled in begun})


def undoing(order: Sequence[int]) -> list[int]:
    return [order.index(seat) for seat in range(len(order))]


def renumbered(game: AnyGame, change: Change, order: Sequence[int]) -> Change:
    match change:
        case Wrote(figures=figures):
            columns = {
                step: {order.index(seat): value for seat, value in column.items()}
                for step, column in figures.items()
            }
            return replace(change, figures=columns)
        case Fined() | Dealt() | Renamed():
            return replace(change, seat=order.index(change.seat))
        case Ruled(options):
            return Ruled(renumbered_options(game, options, order))
        case Reordered(dealers=dealers):
            return replace(change, dealers={line: order.index(seat) for line, seat in dealers.items()})
    return change


def renumbered_options(game: AnyGame, options: Mapping[str, Any], order: Sequence[int]) -> dict[str, Any]:
    rules = reseated(restored(default_rules(game), options), order)
    by_seat = {name: option.of(rules) for name, option in rules.options().items() if option.kind == "pairs"}
    return {name: by_seat.get(name, value) for name, value in options.items()}
