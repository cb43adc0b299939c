"""A whole game of tricks: the deals of a schedule, one after another."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Generic, TypeVar

from engine.cards import Card
from engine.errors import RuleError
from engine.game import Advice, Better, Length, Level, Move, Pacing, Prospect, Rate, Reopened, Replay
from engine.sheet import Debt, Sheet, longest_run
from engine.tricks import computer, record, reopening
from engine.tricks.bidding import out_of_passes
from engine.tricks.deal import NAMING_CARDS, Deal, score
from engine.tricks.debts import debts
from engine.tricks.record import Written
from engine.tricks.rules import Plan, Row, TrickRules, has_bids
from engine.tricks.trick import Trick
from engine.tricks.views import PublicView, SeatView

RulesT = TypeVar("RulesT", bound=TrickRules)

_SECONDS_A_MOVE = 4
_SECONDS_BETWEEN_DEALS = 8
_SECONDS_FOR_A_FULL_TRICK = 1.2


@dataclass(frozen=True)
class State(Generic[RulesT]):
    rules: RulesT
    first_dealer: int
    sheet: Sheet[Row]
    number: int = 0  # of the deal on the table
    current: Deal | None = None
    previous_trick: Trick | None = None  # the last of the deal before

    @property
    def deal(self) -> Deal:
        if self.current is None:
            raise RuleError("not-dealt")
        return self.current

    @cached_property
    def plans(self) -> tuple[Plan, ...]:
        return self.rules.schedule(self.sheet.players)

    @cached_property
    def public(self) -> PublicView:
        """Every seat's view holds it, and a move asks for a dozen of those."""
        cloth = self.deal.cloth
        last_trick = cloth.tricks[-1] if cloth.tricks else self.previous_trick
        return PublicView(self.rules, self.number, len(self.plans), cloth, self.sheet, last_trick)


class TrickGame(Generic[RulesT]):
    written_type = Written
    row_type = Row
    seconds_between_deals = 2.0
    rates: Mapping[str, Rate] = {"exact_bid_rate": Rate("Bids made", "made", per="bids", style=".1%")}
    sparring: Mapping[str, Callable[[SeatView, Random], Move]] = {"spoiler": computer.spoil}

    def __init__(self, name: str, state_type: type[State[RulesT]], presets: Mapping[str, RulesT]) -> None:
        self.name = name
        self.state_type = state_type
        self.presets = presets

    def seats(self, rules: RulesT) -> range:
        return rules.seats()

    def length(self, rules: RulesT, players: int) -> Length:
        plans = rules.schedule(players)
        moves = players * sum(plan.cards + has_bids(plan.kind) for plan in plans)
        return Length(len(plans), moves * _SECONDS_A_MOVE + len(plans) * _SECONDS_BETWEEN_DEALS)

    def deck(self, rules: RulesT) -> tuple[Card, ...]:
        return rules.laws.deck

    def start(self, rules: RulesT, players: int, dealer: int) -> State[RulesT]:
        return State(rules, dealer, Sheet(players, sides=rules.sides))

    def deal(self, state: State[RulesT], deck: Sequence[Card]) -> State[RulesT]:
        if self.to_act(state) or self.is_over(state):
            raise RuleError("not-time-to-deal")
        rules, players = state.rules, state.sheet.players
        dealer = (state.first_dealer + state.number) % players
        leader, previous = (dealer + 1) % players, state.current.cloth.tricks[-1] if state.current else None
        if previous and previous.winner is not None and rules.laws.last_trick_leads:
            leader = previous.winner
        deal = Deal.from_deck(rules, state.plans[state.number], players, dealer, deck, leader)
        deal = replace(deal, cloth=replace(deal.cloth, must_bid=out_of_passes(rules, state.sheet.rows)))
        return replace(state, number=state.number + 1, current=deal, previous_trick=previous)

    def to_act(self, state: State[RulesT]) -> frozenset[int]:
        turn = state.current.cloth.turn if state.current else None
        return frozenset() if turn is None else frozenset({turn})

    def is_over(self, state: State[RulesT]) -> bool:
        return len(state.sheet.rows) == len(state.plans)

    def apply(self, state: State[RulesT], seat: int, move: Move) -> State[RulesT]:
        rules, sheet = state.rules, state.sheet
        deal = state.deal.after(rules, seat, move)
        cloth = deal.cloth
        if cloth.phase == "done":
            # A reopened record's deal need not be the schedule's.
            planned = state.plans[state.number - 1 : state.number]
            plan = Plan(cloth.kind, cloth.cards, any(each.ends_pulka for each in planned))
            rows = (*sheet.rows, score(rules, plan, cloth.dealer, cloth.bids, cloth.taken, cloth.blind))
            sheet = replace(sheet, rows=rows, extras=rules.extras(rows))
        return replace(state, current=deal, sheet=sheet)

    def seat_view(self, state: State[RulesT], seat: int) -> SeatView:
        public, deal = state.public, state.deal
        match deal.cloth.phase, deal.cloth.kind:
            case "naming", _:
                return SeatView(
                    public, seat, deal.dealt[seat][:NAMING_CARDS] if seat == deal.cloth.turn else ()
                )
            case "bidding", kind if kind == "dark" or seat in deal.cloth.face_down:
                return SeatView(public, seat, ())
            case "bidding", "forehead":
                foreheads = tuple(None if other == seat else hand[0] for other, hand in enumerate(deal.dealt))
                return SeatView(public, seat, (), foreheads)
        hand = deal.hand(seat)
        return SeatView(public, seat, hand, faceless=tuple(card for card in deal.faceless if card in hand))

    def public_view(self, state: State[RulesT]) -> PublicView:
        return state.public

    def sheet(self, state: State[RulesT]) -> Sheet[Row]:
        return state.sheet

    def written(self, state: State[RulesT]) -> Written:
        deal, row = state.deal, state.sheet.rows[-1]
        return Written(
            kind=row.kind,
            cards=row.cards,
            dealer=row.dealer,
            trump=deal.cloth.trump,
            turned=deal.cloth.turned,
            hands=deal.dealt,
            bids=row.bids,
            blind=row.blind or None,
            plays=tuple(map(str, deal.plays)),
            points=row.points,
            ends_pulka=row.ends_pulka or None,
        )

    def forced(self, view: SeatView) -> Move | None:
        legal = view.legal
        return legal[0] if len(legal) == 1 and view.public.cloth.phase == "playing" else None

    def ready(self, view: SeatView, draft: str) -> None:
        return None

    def may_arrange(self, view: SeatView) -> bool:
        return False

    def pacing(self, view: SeatView) -> Pacing:
        cloth = view.public.cloth
        return Pacing(
            is_foregone=len(view.hand) == 1 and self.forced(view) is not None,
            hold=_SECONDS_FOR_A_FULL_TRICK if cloth.tricks and not cloth.trick.plays else 0,
        )

    def patience(self, view: SeatView) -> int:
        return 1

    def advise(self, view: SeatView, level: Level, rng: Random, hurry: Callable[[], bool]) -> Advice:
        return computer.advise(view, level, rng, hurry)

    def replay(self, rules: RulesT, players: int, deals: Sequence[Written]) -> Replay[Row]:
        return record.replay(rules, players, deals)

    def reopen(
        self, rules: RulesT, sheet: Sheet[Row], deals: Sequence[Written]
    ) -> Iterator[Reopened[State[RulesT]]]:
        for each in reopening.reopen(rules, sheet.rows, deals):
            state = State(rules, deals[0].dealer, sheet.up_to(each.number - 1), each.number, each.state)
            yield Reopened(each.number, state, each.moves)

    def judge(self, view: SeatView, played: Move, rng: Random) -> Better | None:
        return computer.judge(view, played, rng)

    def prospects(self, view: SeatView, moves: Sequence[Move], rng: Random) -> list[Prospect]:
        from engine.tricks.computer.prospects import prospects  # brings NumPy

        return prospects(view, moves, rng)

    def scale(self, rules: RulesT, players: int) -> float:
        return rules.scale or 1

    def debts(self, rules: RulesT, sheet: Sheet[Row], deals: range | None = None) -> list[Debt]:
        return debts(rules, sheet, deals)

    def tally(self, sheet: Sheet[Row], seat: int) -> Counter[str]:
        counts = Counter(premias=sum(e.reason == "premia" and e.seat == seat for e in sheet.extras))
        for row in sheet.rows:
            if standing := row.standing(seat):
                counts.update(("bids", standing))
                for among in (f"cards:{row.cards}", f"kind:{row.kind}"):
                    counts[f"bids:{among}"] += 1
                    counts[f"made:{among}"] += standing == "made"
                counts["hishts"] += row.hisht(seat)
        return +counts

    def feats(self, rows: Sequence[Row], seat: int) -> dict[str, int]:
        """A deal without bids neither lengthens a run nor ends it."""
        made = [row.made(seat) for row in rows if row.bids]
        return {
            "made_run": longest_run(made),
            "made": sum(made),
            "top_bid": max((row.taken[seat] for row in rows if row.made(seat)), default=0),
        }
