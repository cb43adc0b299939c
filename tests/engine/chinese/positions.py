"""Positions written out, and games played through."""

from random import Random

from engine.cards import DECK_52
from engine.chinese import CHINESE
from engine.chinese.board import Board
from engine.chinese.notation import read_placement
from engine.chinese.rules import Rules
from engine.chinese.views import PublicView, SeatView
from engine.sheet import Sheet
from engine.typed_cards import read_cards

# Legal boards that share no card.
PLAIN = "2C 3C 5D / 6D 6H 9C TD JD / 8S 8H 3D 4D 5H"
QUEENS = "QS QH 2D / KS KH 3S 4C 7C / AS AH 4S 5S 7D"
FOULED = "AD AC 2H / KD KC 3H 4H 7H / QD QC 5C 6C 7S"


def board(text):
    return read_placement(text)


def view_of(own, hand, *, rival="//", discards="", size=0, **options):
    """The first of two seats, about to place. `size` is that of its fantasy hand."""
    rules, own, hand = Rules(**options), board(own), read_cards(hand)
    at_once = size or rules.closed
    boards = (None if at_once else own, None if rules.closed else board(rival))
    public = PublicView(rules, 1, 2, 1, frozenset({0}), boards, (size, 0), Sheet(2), None)
    to_place = 13 if at_once else rules.streets[-1 if own.cards else 0].placed
    return SeatView(public, 0, own, hand, read_cards(discards), to_place)


def advice(view, level="normal", seed=0, hurry=lambda: False):
    return CHINESE.advise(view, level, Random(seed), hurry)


def any_move(view, rng):
    places = rng.sample([row for row, room in enumerate(view.board.room) for _ in range(room)], view.to_place)
    placed = list(zip(rng.sample(view.hand, view.to_place), places, strict=True))
    return str(Board(*(tuple(card for card, place in placed if place == row) for row in range(3))))


def dealt(rules, players, fantasy=None, seed=0):
    """A game at the start of a deal that the last seat deals, with some seats in fantasy."""
    state = CHINESE.start(rules, players, players - 1)
    if fantasy:
        zeros = (0,) * players
        earlier = CHINESE.row_type(players - 1, zeros, zeros, fantasy)
        state = CHINESE.state_type(rules, players - 1, Sheet(players, (earlier,)), number=1)
    return CHINESE.deal(state, Random(seed).sample(DECK_52, 52))


def played(state, rng, choose=any_move):
    """Every state from this one to the end of the game."""
    yield state
    while not CHINESE.is_over(state):
        if to_act := sorted(CHINESE.to_act(state)):
            seat = rng.choice(to_act)
            state = CHINESE.apply(state, seat, choose(CHINESE.seat_view(state, seat), rng))
        else:
            state = CHINESE.deal(state, rng.sample(DECK_52, 52))
        yield state


def finished_deal(state, rng, choose=any_move):
    return next(later for later in played(state, rng, choose) if not CHINESE.to_act(later))
