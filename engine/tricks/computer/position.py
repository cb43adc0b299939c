"""One moment of a deal in many worlds at once, so that thousands of play-outs take one pass."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, TypeAlias

import numpy as np

from engine.arrays import Array
from engine.cards import SUITS
from engine.game import Move
from engine.tricks.computer.masks import BIT, CARD, JOKERS, SUIT, Cards, above, bits, faces, highest, suits_of
from engine.tricks.computer.stakes import Stakes
from engine.tricks.computer.targets import NO_BID, Targets, targets
from engine.tricks.deal import Cloth
from engine.tricks.rules import TrickRules
from engine.tricks.trick import Play, Trick
from engine.tricks.views import SeatView

# A card's bit; or a joker's call, which is negative: minus the suit named, and one less again if it is low.
MoveCode: TypeAlias = int


def high(suits: Array) -> Array:
    return -suits


def low(suits: Array) -> Array:
    return -suits - 1


@dataclass
class Position:
    """Mutable, and trusts its moves. An array's last axis is the world, and the one before it the seat."""

    rules: TrickRules
    targets: Targets
    left: int  # tricks, this one included
    waiting: int  # how many have yet to play to this trick
    hands: Array  # those of other seats are empty until a search fills them in
    voids: Array  # the suits that each seat has shown it does not hold
    bids: Array
    multipliers: Array  # above one for a blind bid
    taken: Array
    spite: Array  # how much each seat minds a point for a rival, against one of its own
    premias: Array  # what making its bid adds to each seat's lead at the pulka's end, on average
    trumps: Array
    in_play: Array  # neither played nor turned up on the stock
    turn: Array
    winner: Array
    suit: Array  # to follow
    demanding: Array  # a high joker asks for the highest of it
    beaters: Array  # the ordinary cards that would take the trick over

    @classmethod
    def at_start(cls, rules: TrickRules, cloth: Cloth) -> "Position":
        """The deal before its first card, in one world."""
        players, leader = cloth.players, (*cloth.tricks, cloth.trick)[0].leader
        in_play = bits(rules, rules.laws.deck)
        if cloth.turned and players * cloth.cards < len(rules.laws.deck):
            in_play ^= bits(rules, [cloth.turned])
        blind = rules.laws.blind_multiplier
        return cls(
            rules=rules,
            targets=targets(rules, cloth.kind, cloth.cards),
            left=cloth.cards,
            waiting=players,
            hands=np.zeros((players, 1), np.int64),
            voids=np.zeros((players, 1), np.int64),
            bids=np.array([[NO_BID if bid is None else bid] for bid in cloth.bids]),
            multipliers=np.array([[blind if seat in cloth.blind else 1] for seat in range(players)]),
            taken=np.zeros((players, 1), np.int64),
            spite=np.full((players, 1), _usual_spite(rules, players), np.float32),
            premias=np.zeros((players, 1), np.float32),
            trumps=np.array([SUIT[cloth.trump]]),
            in_play=np.array([in_play]),
            turn=np.array([leader]),
            winner=np.array([leader]),
            suit=np.array([0]),
            demanding=np.array([False]),
            beaters=np.array([0]),
        )

    @classmethod
    def seen_in(cls, view: SeatView) -> "Position":
        rules, cloth = view.public.rules, view.public.cloth
        position = cls.at_start(rules, cloth)
        position.in_play ^= bits(rules, (play.card for trick in cloth.tricks for play in trick.plays))
        position.left -= len(cloth.tricks)
        position.taken[:, 0] = cloth.taken
        position.turn[0] = cloth.trick.leader
        for index, play in enumerate(cloth.trick.plays):
            position.replay(play, after=cloth.trick.plays[:index])
        position.voids[:, 0] = voids_shown(cloth)
        if rules.laws.pulkas:
            position.premias[:, 0] = Stakes(view.public).premias()
        for seat, card in enumerate(view.foreheads):
            position.hands[seat] = bits(rules, [card] if card else [])
        position.hands[view.seat] = bits(rules, view.hand)
        return position

    @classmethod
    def joined(cls, positions: Sequence["Position"]) -> "Position":
        """The worlds of them all. They must have had as many cards played."""
        arrays: dict[str, Any] = {
            name: np.concatenate([getattr(each, name) for each in positions], axis=-1)
            for name in positions[0]._arrays()
        }
        return replace(positions[0], **arrays)

    def pick(self, worlds: Array) -> "Position":
        """A copy with these worlds, in this order."""
        return replace(self, **{name: getattr(self, name).take(worlds, axis=-1) for name in self._arrays()})

    def copy(self) -> "Position":
        return self.pick(np.arange(self.worlds))

    def repeated(self, times: int) -> "Position":
        return self.pick(np.tile(np.arange(self.worlds), times))

    def _arrays(self) -> list[str]:
        return [name for name, value in vars(self).items() if isinstance(value, np.ndarray)]

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def worlds(self) -> int:
        return len(self.turn)

    def places_of(self, seats: Array) -> Array:
        """Where one seat a world lies in the arrays by seat, for `take` and `put`."""
        places: Array = seats * self.worlds + np.arange(self.worlds)
        return places

    def points(self) -> Array:
        """What each seat scores for the finished deal."""
        points: Array = self.targets.points[self.bids, self.taken] * self.multipliers
        return points

    def regard(self, seats: Array) -> Array:
        """What a point for each seat is worth to one seat a world."""
        is_ours = _same_side(self.players, self.rules.sides).take(seats, axis=1)
        return np.where(is_ours, np.float32(1), -self.spite.take(self.places_of(seats)))

    def owed(self, hand: Array) -> Array:
        """The ordinary cards that whoever is to act may play."""
        ordinary: Array = hand & ~JOKERS
        if self.waiting == self.players:
            return ordinary
        following, trumps = hand & self.suit, hand & self.trumps
        following = np.where(self.demanding, highest(following), following)
        return np.where(following, following, np.where(trumps, trumps, ordinary))

    def play(self, choices: Array) -> None:
        movers, is_call = self.places_of(self.turn), choices < 0
        hand = self.hands.take(movers)
        cards = np.where(is_call, hand & -hand, choices)
        is_low = is_call & (choices & 1 == 1)
        beaters = above(cards) | np.where(cards & self.trumps, 0, self.trumps)
        if self.waiting == self.players:
            self.winner = self.turn
            self.suit = np.where(is_call, -choices - is_low, suits_of(cards))
            self.demanding = is_call & ~is_low & self.rules.demand_highest
            over_high = self.trumps & ~self.suit if self.rules.led_joker == "trump_beats" else 0
            self.beaters = np.where(is_low, self.suit | self.trumps, np.where(is_call, over_high, beaters))
        else:
            takes_over = np.where(is_call, ~is_low, cards & self.beaters > 0)
            self.winner = np.where(takes_over, self.turn, self.winner)
            self.beaters = np.where(takes_over, np.where(is_call, 0, beaters), self.beaters)
            denied = self.suit | np.where(cards & self.trumps, 0, self.trumps)
            self.voids.put(
                movers, self.voids.take(movers) | np.where(cards & (self.suit | JOKERS), 0, denied)
            )
        for joker, face in faces(self.rules):
            cards = np.where(cards == face, joker, cards)
        self.hands.put(movers, hand ^ cards)
        self.in_play = self.in_play ^ cards
        self.waiting -= 1
        if self.waiting:
            self.turn = np.where(self.turn == self.players - 1, 0, self.turn + 1)
        else:
            self.turn = self.winner
            self.taken += np.arange(self.players)[:, None] == self.winner
            self.left, self.waiting = self.left - 1, self.players

    def replay(self, play: Play, after: Sequence[Play]) -> None:
        """Play one card in every world, after others of its trick, from a hand that need not be known."""
        if play.call == "as" and any(other.face == play.face for other in after):
            play = Play(play.card, "low")  # declared as a card that is already down, it cannot win
        seat, card = self.turn[0], bits(self.rules, [play.card])
        hand, voids, in_play = self.hands[seat].copy(), self.voids[seat].copy(), self.in_play
        self.hands[seat] = card
        self.play(np.full(self.worlds, self.choice_of(play)))
        self.hands[seat], self.in_play = hand & ~card, in_play & ~card
        if play.call == "as" and play.face:
            self.voids[seat] = voids  # a joker may be declared as anything, so this shows nothing
            self.beaters |= np.where(self.winner == seat, BIT[play.face], 0)  # the real card beats it

    def choice_of(self, play: Play) -> MoveCode:
        if play.face:
            return BIT[play.face]
        suit = SUIT[play.named] or int(self.suit[0])
        return -suit - (play.call == "low")

    def written(self, choice: MoveCode) -> Move:
        """A choice of whoever is to act in the first world, in the record's notation."""
        if choice > 0:
            return CARD[choice]
        joker = self.rules.laws.jokers[0 if self.hands[self.turn[0], 0] & 1 else 1]
        is_low, is_lead = choice & 1, self.waiting == self.players
        named = next(suit for suit in SUITS if SUIT[suit] == -choice - is_low) if is_lead else None
        return str(Play(joker, "low" if is_low else "high", named))


def _usual_spite(rules: TrickRules, players: int) -> float:
    """Joker is played for the lead over the others. In raspisnoy `normal` minds its own bid."""
    return 1 if rules.sides else rules.laws.pulkas / (players - 1)


@cache
def _same_side(players: int, sides: tuple[tuple[int, ...], ...]) -> Array:
    seats = range(players)
    return np.array(
        [
            [one == other or any({one, other} <= set(side) for side in sides) for one in seats]
            for other in seats
        ]
    )


def plays_of(cloth: Cloth) -> Iterator[tuple[int, Play, Trick]]:
    """Each play so far with its seat, and with its trick as it stood before it."""
    for trick in (*cloth.tricks, cloth.trick):
        for index, play in enumerate(trick.plays):
            yield (trick.leader + index) % cloth.players, play, Trick(trick.leader, trick.plays[:index])


def voids_shown(cloth: Cloth) -> list[Cards]:
    voids, trumps = [0] * cloth.players, SUIT[cloth.trump]
    for seat, play, trick in plays_of(cloth):
        if trick.plays and play.call is None and not BIT[play.card] & SUIT[trick.suit]:
            voids[seat] |= SUIT[trick.suit] | (0 if BIT[play.card] & trumps else trumps)
    return voids
