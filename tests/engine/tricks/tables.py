"""Positions written out as a player would describe them."""

from contextlib import contextmanager
from dataclasses import replace

import pytest

from engine.errors import RuleError
from engine.game import LOOK
from engine.joker import JOKER
from engine.raspisnoy import RASPISNOY
from engine.sheet import Sheet
from engine.tricks.deal import Cloth, Deal, score
from engine.tricks.game import State
from engine.tricks.rules import Plan
from engine.tricks.trick import Trick
from tests.engine.playing import random_table, states


def raspisnoy(**options):
    return RASPISNOY.presets["classic"].changed(options)


def joker(**options):
    return JOKER.presets["classic"].changed(options)


@contextmanager
def refused(rule):
    with pytest.raises(RuleError) as caught:
        yield
    assert caught.value.rule == rule


def row(rules, bids, taken, kind="plain", ends_pulka=False, blind=()):
    return score(rules, Plan(kind, sum(taken), ends_pulka), 0, bids, taken, blind)


class Table:
    """A game in progress, played by whoever is to act."""

    def __init__(self, state):
        self.game = JOKER if state.rules.laws.pulkas else RASPISNOY
        self.state = state

    @classmethod
    def holding(cls, hands, rules=None, *, rows=(), kind="plain", trump=None, **cloth):
        """Hands by seat, between slashes. The last seat deals, so the first bids and leads."""
        dealt = tuple(tuple(hand.split()) for hand in hands.split("/"))
        rules, players = rules or raspisnoy(), len(dealt)
        cloth = Cloth(kind, len(dealt[0]), players - 1, (None,) * players, Trick(0), trump=trump, **cloth)
        sheet = Sheet(players, tuple(rows), sides=rules.sides)
        return cls(State(rules, players - 1, sheet, len(rows) + 1, Deal(cloth, dealt)))

    @classmethod
    def dealt(cls, rules, players, top="", number=1):
        """The schedule's deal of this number, the last seat dealing from a deck with these cards on top."""
        table = cls(State(rules, (-number) % players, Sheet(players), number - 1))
        return table.deal(top)

    def deal(self, top=""):
        rest = [card for card in self.game.deck(self.state.rules) if card not in top.split()]
        self.state = self.game.deal(self.state, top.split() + rest)
        return self

    def play(self, moves):
        for move in moves.split():
            self.state = self.game.apply(self.state, self.cloth.turn, move)
        return self

    def view(self, seat=None):
        return self.game.seat_view(self.state, self.cloth.turn if seat is None else seat)

    @property
    def cloth(self):
        return self.state.deal.cloth

    @property
    def legal(self):
        return " ".join(self.view().legal)


def random_states(game, rng):
    """A game of random moves under random options."""
    return states(game, *random_table(game, rng), rng, lambda view: rng.choice(open_moves(view)))


def open_moves(view):
    return [*view.legal, LOOK] if view.is_face_down else view.legal


def reshuffled(state, seat, rng):
    """The same state with every card that a seat, or with None the group, may not see dealt afresh."""
    deal, cloth = state.deal, state.deal.cloth
    seen = {cloth.turned, *(play.card for play in deal.plays)}
    if seat is not None:
        if cloth.phase == "naming":
            seen.update(deal.dealt[seat][:3] if seat == (cloth.dealer + 1) % cloth.players else ())
        elif cloth.phase == "bidding" and cloth.kind == "forehead":
            seen.update(hand[0] for other, hand in enumerate(deal.dealt) if other != seat)
        elif seat not in cloth.face_down and (cloth.phase != "bidding" or cloth.kind != "dark"):
            seen.update(deal.dealt[seat])
    hidden = [card for card in state.rules.laws.deck if card not in seen]
    swapped = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    dealt = tuple(tuple(swapped.get(card, card) for card in hand) for hand in deal.dealt)
    faceless = tuple(card for card in deal.faceless if card in seen)
    return replace(state, current=Deal(cloth, dealt, faceless))
