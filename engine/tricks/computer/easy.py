"""The `easy` player, a beginner: counts aces and trumps, remembers no cards, and sometimes slips."""

from random import Random

from engine.cards import Card, rank_of, suit_of
from engine.game import Move
from engine.tricks.trick import Play
from engine.tricks.views import SeatView

_SLIPS = 0.15


def move(view: SeatView, rng: Random) -> Move:
    cloth, jokers = view.public.cloth, view.public.rules.laws.jokers
    match cloth.phase:
        case "naming":
            suits = [suit_of(card) for card in view.hand if card not in jokers]
            return f"trump:{max(suits, key=suits.count)}"
        case "bidding":
            tricks = sum(card in jokers or _looks_good(card, view) for card in view.hand)
            wanted = tricks if view.hand else cloth.cards // cloth.players
            return min(view.legal, key=lambda bid: (abs(int(bid) - wanted), rng.random()))
    return str(_play(view, rng))


def _looks_good(card: Card, view: SeatView) -> bool:
    return rank_of(card) >= (10 if suit_of(card) == view.public.cloth.trump else 14)


def _play(view: SeatView, rng: Random) -> Play:
    """The biggest card while tricks are wanted, and the smallest once they are not."""
    cloth = view.public.cloth
    plays = [play for play in map(Play.read, view.legal) if play.call != "as"]
    if rng.random() < _SLIPS and (ordinary := [play for play in plays if play.call is None]):
        return rng.choice(ordinary)

    def size(play: Play) -> tuple[int, int]:
        if play.face:
            return suit_of(play.face) == cloth.trump, rank_of(play.face)
        return (2, play.named == cloth.trump) if play.call == "high" else (-1, 0)

    wants_tricks = cloth.kind != "misere" and cloth.bids[view.seat] != cloth.taken[view.seat]
    return max(plays, key=size) if wants_tricks else min(plays, key=size)
