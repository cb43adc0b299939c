"""In the last deals, what each player needs to win."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import Literal

from bot.features.sheets.model.form import ScheduledDeal
from bot.features.sheets.model.paper import Paper
from locales import Words

LAST_DEALS = 3


@dataclass(frozen=True)
class Outlook:
    """`safe` and `out` are said only when no way of playing the deals could make them false."""

    standing: Literal["safe", "leads", "level", "needs", "out"]
    points: int = 0  # the lead, or what has to be gained on the leader
    bid: int | None = None  # in the last deal, the lowest that scores so much

    def words(self, t: Words) -> str:
        key = f"keeper-outlook-{self.standing if self.bid is None else 'bid'}"
        return t(key, points=self.points, bid=self.bid or 0)


def outlooks(paper: Paper, left: Sequence[ScheduledDeal], has_left: Sequence[bool]) -> dict[int, Outlook]:
    """By seat, for those who stay. Partners share their side's."""
    score = paper.score
    sides = [side for side in score.contenders if not all(has_left[seat] for seat in side)]
    totals = {side: score.side_total(side[0]) for side in sides}
    worst, best = {}, {}
    for side in sides:
        reaches = [_reach(paper, scheduled, seat) for scheduled in left for seat in side]
        if paper.form.may_add_extras(paper.rules, left, score.rows):
            reaches.append((-inf, inf))
        worst[side], best[side] = (totals[side] + sum(ends) for ends in zip(*reaches, strict=True))

    def outlook(side: tuple[int, ...], seat: int) -> Outlook:
        rivals = [other for other in sides if other != side]
        lead = totals[side] - max(totals[rival] for rival in rivals)
        if all(worst[side] > best[rival] for rival in rivals):
            return Outlook("safe", lead)
        if any(best[side] < worst[rival] for rival in rivals):
            return Outlook("out")
        if lead >= 0:
            return Outlook("leads" if lead else "level", lead)
        is_up_to_one_bid = len(left) == len(side) == 1
        return Outlook(
            "needs", 1 - lead, _bid_for(paper, left[0], seat, 1 - lead) if is_up_to_one_bid else None
        )

    staying = ((side, seat) for side in sides for seat in side if not has_left[seat])
    return {seat: outlook(side, seat) for side, seat in staying} if len(sides) > 1 else {}


def _reach(paper: Paper, scheduled: ScheduledDeal, seat: int) -> tuple[float, float]:
    """The least and the most that a seat can score in a deal."""
    terms = paper.form.terms(paper.rules, scheduled)
    if terms.points is None:
        return -inf, inf
    bid = scheduled.deal[scheduled.bidding].get(seat) if scheduled.bidding else None
    tables = filter(None, (terms.points, terms.flagged_points))
    rows = [row for table in tables for row in (table if bid is None else [table[bid]])]
    return min(map(min, rows)), max(map(max, rows))


def _bid_for(paper: Paper, scheduled: ScheduledDeal, seat: int, points: int) -> int | None:
    table = paper.form.terms(paper.rules, scheduled).points
    if not (table and scheduled.bidding) or seat in scheduled.deal[scheduled.bidding]:
        return None
    return next((bid for bid, row in enumerate(table) if row[bid] >= points), None)
