"""The paper sheet of raspisnoy and Joker: everyone's bid, then everyone's tricks."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, repeat
from typing import Any

from bot.features.sheets.model.form import Deal, Figures, Layout, ScheduledDeal, Step
from bot.features.sheets.model.typed.blind_marks import read_marked_row
from bot.features.sheets.model.typed.lines import split_at_steps
from bot.features.sheets.model.typed.rows import RowReader
from engine.errors import MalformedError, RuleError
from engine.tricks.bidding import barred_bids, out_of_passes
from engine.tricks.record import Written
from engine.tricks.rules import Row, TrickRules, has_bids


class TrickForm:
    def lay_out(self, rules: TrickRules, players: int, deals: Sequence[Deal]) -> Layout:
        schedule = rules.schedule(players)
        length = len(schedule) - sum(deal.skipped for deal in deals)
        played: list[ScheduledDeal] = []
        written: list[Written] = []
        dealer = players - 2
        for line, (plan, deal) in enumerate(zip(schedule, chain(deals, repeat(Deal())), strict=False)):
            dealer = (dealer + 1) % players if deal.dealer is None else deal.dealer
            if deal.skipped:
                if plan.ends_pulka and written:
                    written[-1] = replace(written[-1], ends_pulka=True)
                continue
            order = (*range(dealer + 1, players), *range(dealer + 1))
            steps: tuple[Step, ...] = ("bids", "taken") if has_bids(plan.kind) else ("taken",)
            spot = ScheduledDeal(
                line=line,
                number=len(played) + 1,
                deal=deal,
                dealer=dealer,
                order=order,
                steps=steps,
                kind=plan.kind,
                cards=plan.cards,
                flag="blind" if rules.allows_blind(plan.kind) else None,
            )
            if spot.missing(spot.step):
                return Layout(tuple(played), tuple(written), spot, length)
            played.append(spot)
            written.append(
                Written(
                    kind=plan.kind,
                    cards=plan.cards,
                    dealer=dealer,
                    bids=spot.column("bids") if "bids" in steps else None,
                    blind=tuple(map(bool, spot.column("blind"))) if spot.flag and deal["blind"] else None,
                    taken=spot.column("taken"),
                    ends_pulka=plan.ends_pulka or None,
                )
            )
        return Layout(tuple(played), tuple(written), None, length)

    def read(self, text: str, spot: ScheduledDeal, step: Step, names: Sequence[str]) -> Figures:
        if parts := split_at_steps(text, ("bids", "taken"), names):
            if "bids" in parts and "bids" not in spot.steps:
                raise RuleError("keeper-no-bids")
            figures: dict[Step, Mapping[int, Any]] = {}
            for each in (each for each in spot.steps if each in parts):
                figures |= _read_step(parts[each], spot, each, names, spot.missing(each))
            bids_due = spot.missing("bids") if "bids" in spot.steps and spot.missing("taken") else ()
            if "taken" in figures and set(bids_due) - figures.get("bids", {}).keys():
                raise RuleError("keeper-bids-first")
            return figures
        lines = [line for line in text.splitlines() if line.strip()]
        if step == "bids" and len(lines) == 2:
            with suppress(MalformedError):
                both = {
                    **_read_step(lines[0], spot, "bids", names),
                    **_read_step(lines[1], spot, "taken", names),
                }
                # Two players' `10` and `12` are a bid on each line.
                is_a_column = len(names) == 2 and all(line.strip().isdecimal() for line in lines)
                if len(both["bids"]) == len(both["taken"]) == len(names) and (
                    not is_a_column or sum(both["taken"].values()) == spot.cards
                ):
                    return both
        return _read_step(text, spot, step, names, spot.missing(step))

    def overwrite(self, deal: Deal, figures: Figures) -> Deal:
        return deal.overwritten(figures)

    def check(self, spot: ScheduledDeal) -> None:
        cards = spot.cards or 0
        if any(not 0 <= bid <= cards for bid in spot.deal["bids"].values()):
            raise RuleError("bid-range", cards=cards)
        taken = spot.deal["taken"].values()
        if any(not 0 <= tricks < 100 for tricks in taken):
            raise RuleError("tricks-range", cards=cards)
        if sum(taken) > cards or (sum(taken) < cards and not spot.missing("taken")):
            raise RuleError("tricks-sum", total=sum(taken), cards=cards)

    def choices(self, spot: ScheduledDeal, step: Step) -> range:
        return range((spot.cards or 0) + 1)

    def longer(self, rules: TrickRules) -> None:
        return None

    def barred(self, rules: TrickRules, spot: ScheduledDeal, rows: Sequence[Row]) -> Mapping[int, RuleError]:
        if spot.step != "bids":
            return {}
        plan = rules.schedule(len(spot.order))[spot.line]
        must_bid = out_of_passes(rules, rows)
        return barred_bids(rules, plan.kind, plan.cards, spot.column("bids"), spot.dealer, must_bid)


def _read_step(
    text: str, spot: ScheduledDeal, step: Step, names: Sequence[str], missing: Sequence[int] = ()
) -> Figures:
    total = spot.cards if step == "taken" else None
    row, blind = read_marked_row(text, RowReader(names, most=spot.cards, total=total, missing=missing))
    if blind and step != "bids":
        raise MalformedError("keeper-blind-tricks")
    if blind and not spot.flag:
        raise RuleError("no-blind-bids" if spot.kind in ("plain", "no_trump") else "no-blind-here")
    # A tick made beforehand stays, but a bid that is typed over again is just as it is typed now.
    retyped = [seat for seat in row if step == "bids" and (seat in spot.deal["bids"] or spot.deal["taken"])]
    marks = dict.fromkeys(retyped) | dict.fromkeys(blind, 1)
    return {step: row, "blind": marks} if spot.flag and marks else {step: row}
