"""The `easy` player, a beginner: counts aces and trumps, remembers no cards, and sometimes slips."""

from random import Random

from engine.cards import rank_of, suit_of
from engine.game import LOOK, Move
from engine.tricks.computer.aims import aims_by_bid, best_bid, bids_follow_cards
from engine.tricks.trick import Play
from engine.tricks.views import SeatView

_SLIPS = 0.15


def move(view: SeatView, rng: Random) -> Move:
    if view.is_face_down:
        return LOOK
    rules, cloth = view.public.rules, view.public.cloth
    match cloth.phase:
        case "naming":
            suits = [suit_of(card) for card in view.hand if card not in rules.laws.jokers]
            return f"trump:{max(suits, key=suits.count)}"
        case "bidding":
            wanted = _counted(view) if view.hand else cloth.cards // cloth.players
            if not bids_follow_cards(rules, cloth.kind, cloth.cards):
                wanted = best_bid(rules, cloth.kind, cloth.cards, wanted)
            return min(view.legal, key=lambda bid: (abs(int(bid) - wanted), rng.random()))
    return str(_play(view, rng))


def _counted(view: SeatView) -> int:
    """The hand's tricks: jokers, aces and high trumps."""
    jokers, trump = view.public.rules.laws.jokers, view.public.cloth.trump
    return sum(
        card in jokers or rank_of(card) >= (10 if suit_of(card) == trump else 14) for card in view.hand
    )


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

    return max(plays, key=size) if _need(view) else min(plays, key=size)


def _need(view: SeatView) -> int:
    cloth = view.public.cloth
    taken, left = cloth.taken[view.seat], len(view.hand)
    aim = aims_by_bid(view.public.rules, cloth.kind, cloth.cards)[cloth.bids[view.seat]]
    need = aim.needs[taken][left]
    return aim.need_with(taken, left, _counted(view)) if need is None else need
