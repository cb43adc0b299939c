"""Whether to bid a face-down hand unseen. It is judged on the hands that might be lying there."""

from collections.abc import Iterator
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean

from engine.game import LOOK, Move
from engine.tricks.computer.bids import expected_tricks, open_bids, points_by_bid
from engine.tricks.computer.position import Cards, Position, bits, each
from engine.tricks.deal import Cloth
from engine.tricks.views import SeatView

_HANDS = 96
_SHORT_HAND = 6  # cards


def prospects(view: SeatView) -> dict[Move, float]:
    """The points to expect from a look, and from each blind bid."""
    rules, cloth, position = view.public.rules, view.public.cloth, Position.seen_in(view)
    bids, promises = open_bids(rules, cloth, cloth.bids), []
    for hand in islice(_possible_hands(position, cloth, view.seat), _HANDS):
        position.hands[view.seat] = hand
        promises.append(expected_tricks(position, cloth, cloth.bids, view.seat))
    # A long hand can be steered to a bid that it does not fit, so long hands differ less than they promise.
    mean, spread = fmean(promises), min(1, sqrt(_SHORT_HAND / cloth.cards))
    by_hand = [
        points_by_bid(rules, cloth.kind, cloth.cards, round(mean + spread * (tricks - mean), 1))
        for tricks in promises
    ]
    multiplier = rules.laws.blind_multiplier or 1
    return {LOOK: fmean(max(points[bid] for bid in bids) for points in by_hand)} | {
        str(bid): multiplier * fmean(points[bid] for points in by_hand) for bid in bids
    }


def _possible_hands(position: Position, cloth: Cloth, seat: int) -> Iterator[Cards]:
    """Whole decks are dealt out, always the same ones, so that each card comes up equally often."""
    turned = bits(position.rules, [cloth.turned] if cloth.turned else []) & position.live
    known = turned if seat == cloth.dealer else 0
    cards, size, rng = each(position.live & ~turned), cloth.cards - known.bit_count(), Random(0)
    while True:
        rng.shuffle(cards)
        for start in range(0, len(cards) - size + 1, size):
            yield known | sum(cards[start : start + size])
