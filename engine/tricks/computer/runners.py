"""The moves that a search tries."""

from collections.abc import Sequence

import numpy as np

from engine.game import LOOK, Move
from engine.tricks.computer import blind, network, normal
from engine.tricks.computer.aims import bids_follow_cards
from engine.tricks.computer.bids import bid_round, earnings
from engine.tricks.computer.masks import EVERY_SUIT, JOKERS, SUIT, suits_of
from engine.tricks.computer.play import options
from engine.tricks.computer.position import Position, high, low
from engine.tricks.deal import TRUMP_CALLS
from engine.tricks.trick import Play
from engine.tricks.views import SeatView

_BLIND_BIDS = 3  # that are tried beside a look
_MOST_CARDS = 7
_HOPELESS = -15  # the network's liking for a move that a search would hardly ever choose


def worth_trying(view: SeatView, root: Position) -> list[Move]:
    """`normal`'s move first. The network knows nothing of the totals, so the last deal is not left to it."""
    moves = plausible(view, root)
    if not network.knows(root) or view.public.number == view.public.deals:
        return moves
    likings = normal.likings(view, root)
    # Its worst misjudgements are of when to take a trick with a joker, and it has seen few at face value.
    high_joker = next((move for move in likings if ":high" in move), None)
    doubtful = (high_joker, *root.rules.laws.jokers)
    return [move for move in moves if likings[move] > _HOPELESS or move in doubtful]


def plausible(view: SeatView, root: Position) -> list[Move]:
    """`normal`'s move first."""
    cloth, usual = view.public.cloth, normal.move(view)
    match cloth.phase:
        case "naming":
            found = list(TRUMP_CALLS)
        case "bidding" if view.is_face_down:
            prospects = blind.prospects(view)
            found = [LOOK, *sorted(view.legal, key=prospects.__getitem__, reverse=True)[:_BLIND_BIDS]]
        case "bidding":
            found = _likeliest_bids(view, root, int(usual))[: 3 if cloth.cards < 7 else 5]
        case _:
            found = _likeliest_plays(root)
    return list(dict.fromkeys([usual, *found]))


def after_each(view: SeatView, worlds: Position, moves: Sequence[Move]) -> Position:
    """These worlds after the first move, then after the second, and so on. Bidding goes on to its end."""
    cloth, branches = view.public.cloth, [worlds.copy() for _ in moves]
    for move, branch in zip(moves, branches, strict=True):
        if cloth.phase == "playing":
            branch.replay(Play.read(move), after=cloth.trick.plays)
            continue
        if cloth.phase == "naming":
            branch.trumps[:] = SUIT[TRUMP_CALLS[move]]
        elif move != LOOK:
            branch.bids[view.seat] = int(move)
            branch.multipliers[view.seat] = (
                view.public.rules.laws.blind_multiplier if view.is_face_down else 1
            )
        bid_round(branch, cloth)
    return Position.joined(branches)


def _likeliest_bids(view: SeatView, root: Position, usual: int) -> list[Move]:
    cloth = view.public.cloth
    if bids_follow_cards(root.rules, cloth.kind, cloth.cards):
        return sorted(view.legal, key=lambda bid: abs(int(bid) - usual))
    points = earnings(root, cloth, view.seat)[:, 0]
    return sorted(view.legal, key=lambda bid: -points[int(bid)])


def _likeliest_plays(root: Position) -> list[Move]:
    """One card of each run of equals, and every call of a joker."""
    hand, open_, is_lead = int(root.hands[root.turn[0], 0]), options(root), root.waiting == root.players
    is_card = open_.is_legal & (open_.choices > 0)
    cards = open_.choices[is_card][np.argsort(-open_.scores[is_card], kind="stable")]
    equals: dict[tuple[int, int, bool, bool], int] = {}
    for card, suit in zip(cards.tolist(), suits_of(cards).tolist(), strict=True):
        below = int(root.in_play[0]) & ~hand & suit & card - 1
        is_best, is_a_joker = not is_lead and bool(card & root.beaters[0]), not card & hand
        equals.setdefault((suit, below, is_best, is_a_joker), card)
    suits = EVERY_SUIT if is_lead else root.suit
    calls = [*high(suits).tolist(), *low(suits).tolist()] if hand & JOKERS else []
    return [root.written(choice) for choice in [*list(equals.values())[:_MOST_CARDS], *calls]]
