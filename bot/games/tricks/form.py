"""The paper sheet of raspisnoy and Joker: everyone's bid, then everyone's tricks."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import chain, repeat
from typing import Any

from bot.features.sheets.model.form import (
    Deal,
    Figures,
    Form,
    Layout,
    PointsTable,
    ScheduledDeal,
    Step,
    Terms,
)
from bot.features.sheets.model.typed.blind_marks import read_marked_row
from bot.features.sheets.model.typed.lines import split_at_steps
from bot.features.sheets.model.typed.rows import RowReader
from engine.errors import MalformedError, RuleError
from engine.sheet import Sheet
from engine.tricks.bidding import barred_bids, out_of_passes
from engine.tricks.deal import score
from engine.tricks.record import Written
from engine.tricks.rules import Plan, Row, TrickRules, has_bids


class TrickForm(Form):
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
            spot = _scheduled(rules, plan, players, deal, line=line, number=len(played) + 1, dealer=dealer)
            if spot.missing(spot.step):
                return Layout(tuple(played), tuple(written), spot, length)
            played.append(spot)
            written.append(
                Written(
                    kind=plan.kind,
                    cards=plan.cards,
                    dealer=dealer,
                    bids=spot.column("bids") if spot.bidding else None,
                    blind=tuple(map(bool, spot.column("blind"))) if spot.flag and deal["blind"] else None,
                    taken=spot.column("taken"),
                    ends_pulka=plan.ends_pulka or None,
                )
            )
        return Layout(tuple(played), tuple(written), None, length)

    def coming(self, rules: TrickRules, layout: Layout) -> list[ScheduledDeal]:
        if (now := layout.current) is None:
            return []
        players = len(now.order)
        return [
            _scheduled(
                rules,
                plan,
                players,
                Deal(),
                line=now.line + ahead,
                number=now.number + ahead,
                dealer=(now.dealer + ahead) % players,
            )
            for ahead, plan in enumerate(rules.schedule(players)[now.line + 1 :], start=1)
        ]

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

    def barred(self, rules: TrickRules, spot: ScheduledDeal, rows: Sequence[Row]) -> Mapping[int, RuleError]:
        if spot.step != "bids":
            return {}
        plan, must_bid = _plan(rules, spot), out_of_passes(rules, rows)
        return barred_bids(rules, plan.kind, plan.cards, spot.column("bids"), spot.dealer, must_bid)

    def terms(self, rules: TrickRules, spot: ScheduledDeal) -> Terms:
        return _terms(rules, _plan(rules, spot))

    def marks(self, rules: TrickRules, score: Sheet[Row], row: int, seat: int) -> list[str]:
        return marks_of(score, rules, row, seat)

    def on_course(self, rules: TrickRules, current: ScheduledDeal, rows: Sequence[Row]) -> frozenset[int]:
        # After a skipped deal, the rules cannot tell from the rows that the special deals have begun.
        return rules.on_course(tuple(rows), len(current.order)) if current.kind == "plain" else frozenset()

    def may_add_extras(self, rules: TrickRules, left: Sequence[ScheduledDeal], rows: Sequence[Row]) -> bool:
        has_another_pulka = any(spot.ends_pulka for spot in left[:-1])
        return has_another_pulka or rules.may_add_extras(tuple(rows), len(left[0].order))


def marks_of(sheet: Sheet[Row], rules: TrickRules, index: int, seat: int) -> list[str]:
    """None in a deal without bids."""
    row = sheet.rows[index]
    if (mark := row.mark(seat, has_hishts=rules.has_hishts)) is None:
        return []
    extras = (extra for extra in sheet.extras if (extra.row, extra.seat) == (index, seat))
    settled = ("doubled" if extra.reason == "premia" else "struck" for extra in extras)
    return [mark, *["blind"] * row.is_blind(seat), *settled]


def _scheduled(
    rules: TrickRules, plan: Plan, players: int, deal: Deal, *, line: int, number: int, dealer: int
) -> ScheduledDeal:
    return ScheduledDeal(
        line=line,
        number=number,
        deal=deal,
        dealer=dealer,
        order=(*range(dealer + 1, players), *range(dealer + 1)),
        steps=("bids", "taken") if has_bids(plan.kind) else ("taken",),
        kind=plan.kind,
        cards=plan.cards,
        flag="blind" if rules.allows_blind(plan.kind) else None,
        sums={"taken": plan.cards},
        ends_pulka=plan.ends_pulka,
    )


def _plan(rules: TrickRules, spot: ScheduledDeal) -> Plan:
    return rules.schedule(len(spot.order))[spot.line]


@lru_cache(maxsize=2048)
def _terms(rules: TrickRules, plan: Plan) -> Terms:
    def table(blind: Sequence[int]) -> PointsTable:
        figures = range(plan.cards + 1)
        return tuple(
            tuple(score(rules, plan, 0, [bid], [taken], blind).points[0] for taken in figures)
            for bid in (figures if has_bids(plan.kind) else [0])
        )

    return Terms(
        points=table(blind=()),
        flagged_points=table(blind=[0]) if rules.allows_blind(plan.kind) else None,
        barred_sum=plan.cards if has_bids(plan.kind) and rules.hooked(plan.kind) else None,
    )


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
