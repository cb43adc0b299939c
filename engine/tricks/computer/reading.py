"""What the others' choices tell of their cards: a world is as likely as those choices are in it."""

from random import Random

import numpy as np

from engine.arrays import Array
from engine.tricks.computer import network
from engine.tricks.computer.bids import usual_bids
from engine.tricks.computer.play import options
from engine.tricks.computer.position import Position, plays_of
from engine.tricks.computer.promises import bidding
from engine.tricks.computer.styles import SPITES
from engine.tricks.computer.targets import NO_BID
from engine.tricks.computer.worlds import Dealer, played_by_seat
from engine.tricks.trick import Play
from engine.tricks.views import SeatView

_CANDIDATES = 4  # worlds that are dealt for each one that is kept
_SHARPNESS = 0.08  # of others' preferences, against `normal`'s; fitted to place a searcher's cards best
_NETWORKS_CANDIDATES = 2  # it is slower to ask
_NETWORKS_SHARPNESS = 0.3  # its scores have their own scale
_WHIMS = 0.2  # the share of cards that are played for no reason of ours
_ODD_FOREHEAD_BID = 0.15  # how likely a bid is that the foreheads on view do not call for


class Beliefs:
    """The worlds that a seat may be in: everyone's hand, and each rival's style."""

    def __init__(self, view: SeatView, root: Position) -> None:
        self._view, self._root, self._dealer = view, root, Dealer(view, root)
        others = [seat for seat, _, _ in plays_of(view.public.cloth) if seat != view.seat]
        candidates = _NETWORKS_CANDIDATES if network.knows(root) else _CANDIDATES
        self._candidates = candidates if others or view.foreheads else 1
        self.effort = self._candidates * (
            len(others) * view.public.cloth.cards + 12 * root.players
        )  # a world

    def draw(self, worlds: int, rng: Random) -> Position:
        dealt = worlds * self._candidates
        styles = np.random.default_rng(rng.getrandbits(64)).choice(SPITES, (self._root.players, dealt))
        position = self._holding(self._dealer.deal(dealt, rng), styles)
        reach = self._likelihood(position).cumsum()
        return position.pick(reach.searchsorted((np.arange(worlds) + rng.random()) / worlds * reach[-1]))

    def all(self, most: int) -> tuple[Position, Array] | None:
        """Every deal at a table of each style, with its chance; None if that is more worlds than so many."""
        if (every := self._dealer.every_deal(most // len(SPITES))) is None:
            return None
        hands, fit = every
        position = self._holding(np.tile(hands, len(SPITES)), np.repeat(SPITES, len(fit)))
        chances = np.tile(fit, len(SPITES)) * self._likelihood(position)
        return position, chances / chances.sum()

    def _holding(self, hands: Array, styles: Array) -> Position:
        position = self._root.repeated(hands.shape[1])
        position.hands = hands
        if not position.rules.sides:
            position.spite[:] = styles / (position.players - 1)
            position.spite[self._view.seat] = 1 / (position.players - 1)
        return position

    def _likelihood(self, position: Position) -> Array:
        view, cloth = self._view, self._view.public.cloth
        past = Position.at_start(position.rules, cloth).repeated(position.worlds)
        past.hands = position.hands | played_by_seat(view)
        past.spite, past.premias = position.spite, position.premias
        likelihood = np.ones(position.worlds)
        if view.foreheads:  # those who bid with our card before their eyes have told us something of it
            past.bids[:] = NO_BID
            for seat, bid, _ in bidding(cloth):
                likelihood *= np.where(usual_bids(past, cloth, seat) == bid, 1, _ODD_FOREHEAD_BID)
                past.bids[seat] = bid
        for seat, play, trick in plays_of(cloth):
            if seat != view.seat:
                likelihood *= _chance_of(play, past)
            past.replay(play, after=trick.plays)
        return likelihood


def _chance_of(play: Play, position: Position) -> Array:
    """That whoever is to act makes this play. Any joker that stands for a card is a whim."""
    open_ = options(position)
    sharpness = _NETWORKS_SHARPNESS if network.knows(position) else _SHARPNESS
    liking = np.exp(sharpness * (open_.scores - open_.scores.max(axis=0)))
    if play.call in ("high", "low"):
        highs, lows = np.split(liking[position.left :], 2)
        liked = (lows if play.call == "low" else highs).sum(axis=0)
    else:
        liked = (liking * (open_.choices == position.choice_of(play))).sum(axis=0)
    chance: Array = (1 - _WHIMS) * liked / liking.sum(axis=0) + _WHIMS / open_.is_legal.sum(axis=0)
    return chance
