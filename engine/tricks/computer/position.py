"""A deal in the form that is quick to play out: a card is a bit, a set of cards an integer."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from engine.cards import RANKS, SUITS, Card, Suit, suit_of
from engine.game import Move
from engine.tricks.computer.aims import aims_by_bid
from engine.tricks.deal import Cloth
from engine.tricks.rules import TrickRules
from engine.tricks.trick import Play
from engine.tricks.views import SeatView

Cards: TypeAlias = int  # the two lowest bits are the jokers; a suit is the set of its cards
# A card's bit; or a joker's call, which is negative: minus the suit named, and one less again if it is low.
Choice: TypeAlias = int

_FACES = [rank + suit for suit in SUITS for rank in RANKS]
_BIT = {card: 4 << index for index, card in enumerate(_FACES)}
_CARD = {bit: card for card, bit in _BIT.items()}

JOKERS: Cards = 0b11
SUIT: dict[Suit | None, Cards] = {suit: sum(_BIT[rank + suit] for rank in RANKS) for suit in SUITS} | {
    None: 0
}
SUIT_OF = {bit: SUIT[suit_of(card)] for bit, card in _CARD.items()}
ABOVE = {bit: suit & -(bit << 1) for bit, suit in SUIT_OF.items()}
BELOW = {bit: suit & bit - 1 for bit, suit in SUIT_OF.items()}
EVERY_SUIT = tuple(SUIT[suit] for suit in SUITS)


def high(suit: Cards) -> Choice:
    return -suit


def low(suit: Cards) -> Choice:
    return -suit - 1


def bits(rules: TrickRules, cards: Iterable[Card]) -> Cards:
    jokers = rules.laws.jokers
    return sum(1 << jokers.index(card) if card in jokers else _BIT[card] for card in cards)


def each(cards: Cards) -> list[Cards]:
    """The cards one by one, lowest first."""
    found = []
    while cards:
        found.append(card := cards & -cards)
        cards ^= card
    return found


class Position:
    """Mutable, and trusts its moves. The hands of other seats are empty until a search fills them in."""

    __slots__ = (
        "aims",
        "beaters",
        "bids",
        "blind",
        "demanding",
        "hands",
        "lacks",
        "left",
        "live",
        "rules",
        "sides",
        "suit",
        "taken",
        "trumps",
        "turn",
        "waiting",
        "winner",
    )

    def __init__(self, rules: TrickRules, cloth: Cloth) -> None:
        """The deal before its first card."""
        players = cloth.players
        self.rules = rules
        self.trumps = SUIT[cloth.trump]
        self.hands = [0] * players
        self.sides = {seat: side for side in rules.sides for seat in side}  # empty unless in pairs
        self.blind = cloth.blind
        self.set_bids(cloth, cloth.bids)
        self.taken = [0] * players
        self.lacks = [0] * players  # the cards that each seat has shown it does not hold
        self.live = bits(rules, rules.laws.deck)  # neither played nor turned up on the stock
        if cloth.turned and players * cloth.cards < len(rules.laws.deck):
            self.live ^= bits(rules, [cloth.turned])
        self.left = cloth.cards  # tricks, this one included
        self.turn = self.winner = (*cloth.tricks, cloth.trick)[0].leader
        self.waiting = players  # how many have yet to play to this trick
        self.suit = 0  # to follow
        self.demanding = False  # a high joker asks for the highest of it
        self.beaters = 0  # the ordinary cards that would take the trick over

    @classmethod
    def seen_in(cls, view: SeatView) -> "Position":
        rules, cloth = view.public.rules, view.public.cloth
        position = cls(rules, cloth)
        for trick in (*cloth.tricks, cloth.trick):
            for index, play in enumerate(trick.plays):
                # A joker declared as a card that is already in the trick cannot win it.
                echo = play.call == "as" and any(other.face == play.face for other in trick.plays[:index])
                position._replay(Play(play.card, "low") if echo else play)
        for seat, card in enumerate(view.foreheads):
            position.hands[seat] = bits(rules, [card] if card else [])
        position.hands[view.seat] = bits(rules, view.hand)
        return position

    def copy(self) -> "Position":
        twin = object.__new__(Position)
        for name in self.__slots__:
            setattr(twin, name, getattr(self, name))
        twin.hands, twin.taken, twin.lacks = self.hands[:], self.taken[:], self.lacks[:]
        return twin

    def set_bids(self, cloth: Cloth, bids: Sequence[int | None]) -> None:
        aims = aims_by_bid(self.rules, cloth.kind, cloth.cards)
        self.bids, self.aims = bids, [aims[bid] for bid in bids]

    def points(self, seat: int) -> int:
        """What a seat scores for the finished deal."""
        multiplier = self.rules.laws.blind_multiplier if seat in self.blind else None
        return self.aims[seat].points[self.taken[seat]] * (multiplier or 1)

    def owed(self) -> Cards:
        """The ordinary cards that whoever is to act may play."""
        hand = self.hands[self.turn]
        if not self.suit:
            return hand & ~JOKERS
        if following := hand & self.suit:
            return 1 << following.bit_length() - 1 if self.demanding else following
        return hand & self.trumps or hand & ~JOKERS

    def play(self, choice: Choice) -> None:
        seat, suit, trumps = self.turn, self.suit, self.trumps
        if choice < 0:
            jokers = self.hands[seat] & JOKERS
            card = jokers & -jokers
            self._call(choice)
        else:
            card = choice
            if not suit or card & self.beaters:
                self.suit = suit or SUIT_OF[card]
                self.winner = seat
                self.beaters = ABOVE[card] if card & trumps else ABOVE[card] | trumps
            if suit and not card & suit:
                self.lacks[seat] |= suit if card & trumps else suit | trumps
            elif self.demanding:
                self.lacks[seat] |= ABOVE[card]
        self.hands[seat] ^= card
        self.live ^= card
        self.waiting -= 1
        if self.waiting:
            self.turn = (seat + 1) % len(self.hands)
        else:
            self.turn = self.winner
            self.taken[self.winner] += 1
            self.left -= 1
            self.waiting, self.suit, self.demanding = len(self.hands), 0, False

    def _call(self, call: Choice) -> None:
        is_low = -call & 1
        if self.suit:
            if not is_low:
                self.winner, self.beaters = self.turn, 0
            return
        self.winner, self.suit = self.turn, -call - is_low
        self.demanding = not is_low and self.rules.demand_highest
        if is_low:
            self.beaters = self.suit | self.trumps
        else:
            self.beaters = self.trumps & ~self.suit if self.rules.led_joker == "trump_beats" else 0

    def _replay(self, play: Play) -> None:
        """Play a card from a hand that need not be known."""
        seat, card = self.turn, bits(self.rules, [play.card])
        hand, lacks, live = self.hands[seat], self.lacks[seat], self.live
        self.hands[seat] = card
        if play.face:
            self.play(_BIT[play.face])
        else:
            self.play((high if play.call == "high" else low)(self.suit or SUIT[play.named]))
        self.hands[seat], self.live = hand & ~card, live & ~card
        if play.call == "as" and play.face:
            self.lacks[seat] = lacks  # a joker may be declared as anything, so this shows nothing
            if self.winner == seat:
                self.beaters |= _BIT[play.face]  # the real card beats it

    def written(self, choice: Choice) -> Move:
        """A choice of whoever is to act, in the record's notation."""
        if choice > 0:
            return _CARD[choice]
        joker = self.rules.laws.jokers[0 if self.hands[self.turn] & 1 else 1]
        is_low = -choice & 1
        named = None if self.suit else SUITS[EVERY_SUIT.index(-choice - is_low)]
        return str(Play(joker, "low" if is_low else "high", named))
