"""The paper sheet of raspisnoy and Joker: everyone's bid, then everyone's tricks."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, repeat

from bot.keeper.form import Deal, Figures, Layout, ScheduledDeal, Step
from bot.keeper.lines import read_row, split_at_steps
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
                    taken=spot.column("taken"),
                    ends_pulka=plan.ends_pulka or None,
                )
            )
        return Layout(tuple(played), tuple(written), None, length)

    def read(self, text: str, spot: ScheduledDeal, step: Step, names: Sequence[str]) -> Figures:
        def row(text: str, step: Step, missing: Sequence[int] = ()) -> dict[int, int]:
            total = spot.cards if step == "taken" else None
            return read_row(text, names, most=spot.cards, total=total, missing=missing)

        if parts := split_at_steps(text, ("bids", "taken"), names):
            if "bids" in parts and "bids" not in spot.steps:
                raise RuleError("keeper-no-bids")
            figures = {
                each: row(parts[each], each, spot.missing(each)) for each in spot.steps if each in parts
            }
            bids_due = spot.missing("bids") if "bids" in spot.steps and spot.missing("taken") else ()
            if "taken" in figures and set(bids_due) - figures.get("bids", {}).keys():
                raise RuleError("keeper-bids-first")
            return figures
        lines = [line for line in text.splitlines() if line.strip()]
        if step == "bids" and len(lines) == 2:
            with suppress(MalformedError):
                bids, taken = row(lines[0], "bids"), row(lines[1], "taken")
                # Two players' `10` and `12` are a bid on each line.
                is_a_column = len(names) == 2 and all(line.strip().isdecimal() for line in lines)
                if len(bids) == len(taken) == len(names) and (
                    not is_a_column or sum(taken.values()) == spot.cards
                ):
                    return {"bids": bids, "taken": taken}
        return {step: row(text, step, spot.missing(step))}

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
