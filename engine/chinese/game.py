"""A whole game of Chinese poker: a deal for each player in each orbit, and the extra ones of fantasy."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from engine.cards import DECK_52, Card
from engine.chinese import computer, record
from engine.chinese.computer.finishing import finish
from engine.chinese.computer.mistakes import judge
from engine.chinese.computer.prospects import prospects
from engine.chinese.deal import Deal
from engine.chinese.draft import Placing
from engine.chinese.notation import read_placement
from engine.chinese.record import Written
from engine.chinese.rules import Rules
from engine.chinese.sheet import NextDeal, Row, debts, feats, next_deal, show_down, tally
from engine.chinese.showdown import Showdown
from engine.chinese.views import PublicView, SeatView
from engine.errors import RuleError
from engine.game import Advice, Better, Length, Level, Move, Pacing, Prospect, Rate, Reopened, Replay
from engine.sheet import Debt, Sheet

_SECONDS_A_CARD = 4
_SECONDS_FOR_A_WHOLE_BOARD = 75
_SECONDS_BETWEEN_DEALS = 15
_SECONDS_FOR_A_PLACEMENT = 0.9
_CLOCKS_FOR_A_WHOLE_BOARD = 3


@dataclass(frozen=True)
class State:
    rules: Rules
    first_dealer: int
    sheet: Sheet[Row]
    number: int = 0  # of the deal on the table
    current: Deal | None = None
    showdown: Showdown | None = None  # the latest

    @property
    def deal(self) -> Deal:
        if self.current is None:
            raise RuleError("not-dealt")
        return self.current

    @property
    def next_deal(self) -> NextDeal | None:
        return next_deal(self.rules, self.sheet.players, self.first_dealer, self.sheet.rows)


class ChineseGame:
    name = "chinese"
    state_type = State
    written_type = Written
    row_type = Row
    seconds_between_deals = 8.0
    sparring: Mapping[str, Callable[[SeatView, Random], Move]] = {}
    rates: Mapping[str, Rate] = {
        "foul_rate": Rate("Fouls", "fouls", per="ordinary_hands", style=".1%"),
        "fantasy_rate": Rate("Fantasy", "fantasies", per="ordinary_hands", style=".1%"),
        "royalties_per_hand": Rate("Royalties", "royalties", per="hands", style=".2f"),
    }

    def __init__(self, presets: Mapping[str, Rules]) -> None:
        self.presets = presets

    def seats(self, rules: Rules) -> range:
        return rules.seats

    def length(self, rules: Rules, players: int) -> Length:
        deals = rules.orbits * players
        cards = players * sum(street.dealt for street in rules.streets)
        setting = _SECONDS_FOR_A_WHOLE_BOARD if rules.closed else cards * _SECONDS_A_CARD
        return Length(deals, deals * (setting + _SECONDS_BETWEEN_DEALS))

    def deck(self, rules: Rules) -> tuple[Card, ...]:
        return DECK_52

    def start(self, rules: Rules, players: int, dealer: int) -> State:
        return State(rules, dealer, Sheet(players))

    def deal(self, state: State, deck: Sequence[Card]) -> State:
        if self.to_act(state) or not (coming := state.next_deal):
            raise RuleError("not-time-to-deal")
        deal = Deal.from_deck(state.rules, coming.dealer, coming.fantasy, deck)
        return replace(state, number=state.number + 1, current=deal)

    def to_act(self, state: State) -> frozenset[int]:
        return state.current.to_act(state.rules) if state.current else frozenset()

    def is_over(self, state: State) -> bool:
        return state.next_deal is None

    def apply(self, state: State, seat: int, move: Move) -> State:
        rules, sheet = state.rules, state.sheet
        state.deal.check_turn(rules, seat)
        deal = state.deal.after(rules, seat, read_placement(move))
        if deal.to_act(rules):
            return replace(state, current=deal)
        showdown = show_down(rules, sheet.rows, deal.dealer, deal.fantasy, deal.boards)
        sheet = Sheet(sheet.players, (*sheet.rows, Row.of(showdown)))
        return replace(state, current=deal, sheet=sheet, showdown=showdown)

    def seat_view(self, state: State, seat: int) -> SeatView:
        rules, deal = state.rules, state.deal
        hand = deal.hand(rules, seat)
        to_place = deal.street(rules, seat).placed if hand else 0
        return SeatView(self.public_view(state), seat, deal.boards[seat], hand, deal.discards(seat), to_place)

    def public_view(self, state: State) -> PublicView:
        rules, deal, rows = state.rules, state.deal, state.sheet.rows
        to_act = deal.to_act(rules)
        # The last row's fantasy is either being played now or comes next.
        extra_deals = sum(any(row.next_fantasy) for row in rows)
        return PublicView(
            rules=rules,
            number=state.number,
            deals=rules.orbits * state.sheet.players + extra_deals,
            dealer=deal.dealer,
            to_act=to_act,
            boards=tuple(
                None if to_act and deal.face_down(rules, seat) else board
                for seat, board in enumerate(deal.boards)
            ),
            fantasy=deal.fantasy,
            sheet=state.sheet,
            showdown=state.showdown,
        )

    def sheet(self, state: State) -> Sheet[Row]:
        return state.sheet

    def carrying(self, state: State, totals: Sequence[int]) -> State:
        return replace(state, sheet=state.sheet.carrying(totals))

    def written(self, state: State) -> Written:
        deal = state.deal
        return Written(
            dealer=deal.dealer,
            fantasy=deal.fantasy,
            boards=deal.boards,
            placements=deal.placements,
            points=state.sheet.rows[-1].points,
        )

    def forced(self, view: SeatView) -> Move | None:
        open_rows = sum(room > 0 for room in view.board.room)
        if open_rows == 1 and view.to_place == len(view.hand) > 0:
            return str(next(view.board.placements(view.hand, view.to_place)))
        return None

    def ready(self, view: SeatView, draft: str) -> Move | None:
        placing = Placing.read(view, draft)
        if placing.placed and not placing.is_complete and (finished := finish(view, placing.placement)):
            placing = Placing(view).of_typed(finished)
        return placing.ready

    def may_arrange(self, view: SeatView) -> bool:
        return view.sets_whole_board

    def pacing(self, view: SeatView) -> Pacing:
        # The board is open, so all can see that one row is left; the hold lets them see the card before.
        return Pacing(is_foregone=self.forced(view) is not None, hold=_SECONDS_FOR_A_PLACEMENT)

    def patience(self, view: SeatView) -> int:
        return _CLOCKS_FOR_A_WHOLE_BOARD if view.sets_whole_board else 2 if view.to_place > 2 else 1

    def advise(self, view: SeatView, level: Level, rng: Random, hurry: Callable[[], bool]) -> Advice:
        return computer.advise(view, level, rng, hurry)

    def replay(self, rules: Rules, players: int, deals: Sequence[Written]) -> Replay[Row]:
        return record.replay(rules, players, deals)

    def reopen(self, rules: Rules, sheet: Sheet[Row], deals: Sequence[Written]) -> Iterator[Reopened[State]]:
        for number, written in enumerate(deals, start=1):
            if written.placements:
                deal = record.as_dealt(written, sheet.players)
                state = State(rules, deals[0].dealer, sheet.up_to(number - 1), number, deal)
                moves = [(made.seat, str(read_placement(made.move))) for made in written.placements]
                yield Reopened(number, state, moves)

    def judge(self, view: SeatView, played: Move, rng: Random) -> Better | None:
        return judge(view, read_placement(played), rng)

    def prospects(self, view: SeatView, moves: Sequence[Move], rng: Random) -> list[Prospect]:
        return prospects(view, [read_placement(move) for move in moves], rng)

    def scale(self, rules: Rules, players: int) -> float:
        return players - 1

    def debts(self, rules: Rules, sheet: Sheet[Row], deals: range | None = None) -> list[Debt]:
        rows = sheet.rows if deals is None else sheet.rows[deals.start : deals.stop]
        return debts(rules, Sheet(sheet.players, rows))

    def tally(self, sheet: Sheet[Row], seat: int) -> Counter[str]:
        return tally(sheet, seat)

    def feats(self, rows: Sequence[Row], seat: int) -> dict[str, int]:
        return feats(rows, seat)
