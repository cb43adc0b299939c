"""A fourth game, written from the manual's "Adding a game". It has no score keeper."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Literal

from bot.core.pictures import Picture
from bot.features.tables.app.game import Cell, GameViews, Line, OwnPlay, PublicPlay
from bot.features.tables.chat.game import GameScreens, Key, Panel
from bot.features.tables.view.game import GameWords
from bot.telegram.screen import Screen
from engine.cards import DECK_36, rank_of
from engine.errors import NotYourTurnError, RuleError
from engine.game import Advice, AnyPublicView, AnySeatView, Length, Pacing, Replay
from engine.options import HouseRules
from engine.sheet import Sheet
from render import grid, palette
from render.names import SeatNames

MOVES = ("show", "keep")


@dataclass(frozen=True, kw_only=True)
class Rules(HouseRules):
    rounds: Literal[2, 3] = 2

    @classmethod
    def upgraded(cls, stored):
        return {"rounds" if name == "deals" else name: value for name, value in stored.items()}


@dataclass(frozen=True)
class Row:
    dealer: int
    points: tuple[int, ...]


@dataclass(frozen=True)
class State:
    rules: Rules
    sheet: Sheet[Row]
    cards: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()


@dataclass(frozen=True)
class PublicView(AnyPublicView):
    number: int
    rounds: int
    to_act: frozenset[int]
    moves: tuple[str, ...]


@dataclass(frozen=True)
class SeatView(AnySeatView):
    card: str


class HighCard:
    name = "highcard"
    state_type = State
    written_type = row_type = Row
    seconds_between_deals = 1

    def __init__(self):
        self.presets = {"highcard": Rules()}
        self.rates = {}

    def seats(self, rules):
        return range(2, 5)

    def length(self, rules, players):
        return Length(rules.rounds, 60)

    def deck(self, rules):
        return DECK_36

    def start(self, rules, players, dealer):
        return State(rules, Sheet(players))

    def deal(self, state, deck):
        return replace(state, cards=tuple(deck[: state.sheet.players]), moves=())

    def to_act(self, state):
        return frozenset({len(state.moves)} if len(state.moves) < len(state.cards) else ())

    def is_over(self, state):
        return len(state.sheet.rows) == state.rules.rounds

    def apply(self, state, seat, move):
        if seat not in self.to_act(state):
            raise NotYourTurnError
        if move not in MOVES:
            raise RuleError("stale-button")
        state = replace(state, moves=(*state.moves, move))
        if self.to_act(state):
            return state
        shown = [
            rank_of(card) * (move == "show") for card, move in zip(state.cards, state.moves, strict=True)
        ]
        row = Row(0, tuple(int(0 < rank == max(shown)) for rank in shown))
        return replace(state, sheet=replace(state.sheet, rows=(*state.sheet.rows, row)))

    def seat_view(self, state, seat):
        return SeatView(state.cards[seat])

    def public_view(self, state):
        number = len(state.sheet.rows) + bool(self.to_act(state))
        return PublicView(number, state.rules.rounds, self.to_act(state), state.moves)

    def sheet(self, state):
        return state.sheet

    def written(self, state):
        return state.sheet.rows[-1]

    def forced(self, view):
        return None

    def ready(self, view, draft):
        return None

    def may_arrange(self, view):
        return False

    def pacing(self, view):
        return Pacing()

    def patience(self, view):
        return 1

    def advise(self, view, level, rng, hurry):
        return Advice("show")

    def replay(self, rules, players, deals):
        return Replay(Sheet(players, tuple(deals)), {})

    def debts(self, rules, sheet, deals=None):
        return []

    def tally(self, sheet, seat):
        return Counter()

    def feats(self, rows, seat):
        return {}


class HighCardWords(GameWords):
    """What both clients say."""

    usual_players = 2

    def summary(self, rules, t):
        return "One card each"

    def move_words(self, view, move, wording):
        return move


class HighCardScreens(HighCardWords, GameScreens):
    review_title = "menu-sheet"

    def panel(self, view, draft, audience):
        return Panel(
            audience.card(view.card), "Show it?", [[Key(move, move, is_move=True) for move in MOVES]]
        )

    def press(self, view, draft, code):
        return code

    def review(self, view, audience):
        return Screen(audience.card(view.card))

    def frame(self, public):
        return public

    def table(self, public, audience):
        return Screen(f"{len(public.moves)} have spoken")

    def deal_result(self, sheet, audience):
        return audience.points(sheet.rows[-1].points)

    def sheet_pages(self, sheet):
        return grid.count_pages(sheet)

    def sheet(self, sheet, rules, audience, page):
        return Picture(draw_sheet, (sheet, audience.names, audience.t, page))


def draw_sheet(sheet, names, t, page):
    return grid.draw_grid(sheet, SeatNames(names, t), page, partial(draw_deal, sheet))


def draw_deal(sheet, canvas, index, label, cells):
    for cell, points in zip(cells, sheet.rows[index].points, strict=True):
        grid.write(canvas, str(points), cell, palette.INK)


class OwnCard(OwnPlay):
    card: str
    moves: tuple[str, ...] = MOVES


class HighCardViews(HighCardWords, GameViews):
    page_folder = Path(__file__).parent / "page/games/high_card"

    def public(self, public, wording):
        return PublicPlay(
            layout="high_card",
            number=public.number,
            deals=public.rounds,
            dealer=0,
            to_act=sorted(public.to_act),
            prompt=wording.listed(public.to_act),
        )

    def own(self, view, draft, t):
        return OwnCard(card=view.card, prompt="Show it?")

    def look_back(self, public, seat, wording):
        raise RuleError("no-last-trick")

    def sheet_lines(self, sheet, rules, t):
        for number, row in enumerate(sheet.rows, 1):
            yield Line(kind="deal", label=str(number), cells=[Cell(points=each) for each in row.points])
