"""Whether to bid a face-down hand unseen. It is judged on the hands that might be lying there."""

from collections.abc import Iterator
from itertools import islice
from math import sqrt
from random import Random

from engine.game import LOOK, Move
from engine.tricks.computer.bids import expected_tricks
from engine.tricks.computer.masks import Cards, bits, each
from engine.tricks.computer.position import Position
from engine.tricks.views import SeatView

_HANDS = 96
_SHORT_HAND = 6  # cards


def prospects(view: SeatView) -> dict[Move, float]:
    """The points to expect from a look, and from each blind bid."""
    cloth, position = view.public.cloth, Position.seen_in(view).repeated(_HANDS)
    position.hands[view.seat] = list(islice(_possible_hands(view, int(position.in_play[0])), _HANDS))
    promises = expected_tricks(position, cloth, view.seat)
    # A long hand can be steered to a bid that it does not fit, so long hands differ less than they promise.
    mean, spread = promises.mean(), min(1, sqrt(_SHORT_HAND / cloth.cards))
    earnings = position.targets.earnings(mean + spread * (promises - mean))[list(map(int, view.legal))]
    blind = earnings.mean(axis=1) * view.public.rules.laws.blind_multiplier
    return {LOOK: float(earnings.max(axis=0).mean()), **dict(zip(view.legal, blind.tolist(), strict=True))}


def _possible_hands(view: SeatView, in_play: Cards) -> Iterator[Cards]:
    """Whole decks are dealt out, always the same ones, so that each card comes up equally often."""
    cloth = view.public.cloth
    turned = bits(view.public.rules, [cloth.turned] if cloth.turned else []) & in_play
    known = turned if view.seat == cloth.dealer else 0
    cards, size, rng = each(in_play & ~turned), cloth.cards - known.bit_count(), Random(0)
    while True:
        rng.shuffle(cards)
        for start in range(0, len(cards) - size + 1, size):
            yield known | sum(cards[start : start + size])
