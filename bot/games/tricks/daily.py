"""The day's deals of raspisnoy and Joker."""

from dataclasses import replace

from bot.features.daily.model.plan import DailyPlan, How
from engine.tricks.rules import Row
from engine.tricks.views import SeatView


def _how(row: Row, seat: int) -> How:
    bid, taken = row.bid(seat), row.taken[seat]
    return How("taken", {"taken": taken}) if bid is None else How("bid", {"bid": bid, "taken": taken})


def _on_its_own(view: SeatView) -> SeatView:
    public = view.public
    last_trick = public.last_trick if public.cloth.tricks else None
    return replace(view, public=replace(public, sheet=public.sheet.up_to(0), last_trick=last_trick))


RASPISNOY_DAILY = DailyPlan(
    players=4, rules={"schedule": "3,5,7,no_trump:5,misere:5"}, how=_how, on_its_own=_on_its_own
)

JOKER_DAILY = DailyPlan(players=4, rules={"mode": "quick", "premia": "off"}, how=_how, on_its_own=_on_its_own)
