"""People sitting down in another order. All that was written stays with its owner, in their new column."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from bot.features.house_rules.model.seats import reseated
from bot.features.house_rules.model.stored import restored
from bot.features.sheets.model.entries import Change, Dealt, Entry, Fined, Renamed, Reordered, Ruled, Wrote
from bot.features.sheets.model.paper import Paper
from bot.features.sheets.model.sheet import LiveSheet, SheetHeader
from engine.game import AnyGame, default_rules


def entry_for(paper: Paper, order: Sequence[int]) -> Reordered:
    """Deals that were begun keep their dealers. From the next on, the deal goes round in the new order."""
    begun = [*paper.layout.played, *([paper.current] if paper.current and paper.current.deal.figures else [])]
    return Reordered(tuple(order), {scheduled.line: order.index(scheduled.dealer) for scheduled in begun})


def undoing(order: Sequence[int]) -> list[int]:
    return [order.index(seat) for seat in range(len(order))]


def renumbered(sheet: LiveSheet, order: Sequence[int]) -> tuple[SheetHeader, tuple[Entry, ...]]:
    """The sheet's header and entries, had people sat in this order from the start."""
    game, header = sheet.game, sheet.header
    header = replace(
        header,
        people=tuple(header.people[seat] for seat in order),
        first_seats=tuple(sheet.first_seats[seat] for seat in order),
        rules=_renumbered_options(game, header.rules, order),
    )
    return header, tuple(replace(e, change=_renumbered_change(game, e.change, order)) for e in sheet.entries)


def _renumbered_change(game: AnyGame, change: Change, order: Sequence[int]) -> Change:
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
            return Ruled(_renumbered_options(game, options, order))
        case Reordered(dealers=dealers):
            return replace(change, dealers={line: order.index(seat) for line, seat in dealers.items()})
    return change


def _renumbered_options(game: AnyGame, options: Mapping[str, Any], order: Sequence[int]) -> dict[str, Any]:
    rules = reseated(restored(default_rules(game), options), order)
    by_seat = {name: option.of(rules) for name, option in rules.options().items() if option.kind == "pairs"}
    return {name: by_seat.get(name, value) for name, value in options.items()}
