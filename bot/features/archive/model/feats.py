"""What a seat did in one game that could be a record, and how the winner got there."""

from typing import NamedTuple

from bot.features.archive.model.holders import spells
from bot.features.archive.model.result import Result
from engine.game import AnyGame


class Chase(NamedTuple):
    """A winner's way to the top. Deals count from 1."""

    deficit: int  # the furthest behind the leader; 0 for someone who never was
    lowest_after: int  # the last deal after which they were that far behind
    ahead_from: int | None  # the deal in which they took the lead for good; None if they finished level


def feat_names(game: AnyGame) -> list[str]:
    return ["score", "margin", "comeback", "deal", *game.feats((), 0)]


def feats(result: Result, seat: int) -> dict[str, int]:
    """Of a seat that was not forfeited. Only `score` can be 0 or less; any other such is left out."""
    entry, sheet = result.entry, result.entry.sheet
    owner = result.owner(seat)
    rows = [sheet.rows[row] for spell in spells(entry, seat) if spell.holder == owner for row in spell.deals]
    found = {"deal": max(row.points[seat] for row in rows), **entry.game.feats(rows, seat)} if rows else {}
    if result.places[seat] == 1 and (leads := _leads(result, seat)):
        found |= {"margin": leads[-1], "comeback": _chase(leads).deficit}
    return {"score": sheet.side_total(seat)} | {name: value for name, value in found.items() if value > 0}


def chase(result: Result, seat: int) -> Chase | None:
    """Of a winner. None if every rival forfeited."""
    return _chase(leads) if (leads := _leads(result, seat)) else None


def _chase(leads: list[int]) -> Chase:
    deals = range(len(leads))
    lowest = min(reversed(deals), key=leads.__getitem__)
    last_not_ahead = max((deal for deal in deals if leads[deal] <= 0), default=0)
    return Chase(max(0, -leads[lowest]), lowest, last_not_ahead + 1 if leads[-1] > 0 else None)


def _leads(result: Result, seat: int) -> list[int]:
    """How far the seat's side was ahead of its best rival, before the first deal and after each one."""
    sheet = result.entry.sheet
    own = sheet.side_of(seat)
    rivals = [side for side in sheet.contenders if side != own and not all(result.forfeits[s] for s in side)]
    return [
        sum(totals[s] for s in own) - max(sum(totals[s] for s in side) for side in rivals)
        for totals in (sheet.running if rivals else ())
    ]
