"""One deal, from the shuffle to the last trick."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, TypeAlias

from engine.cards import SUITS, Card, Suit, suit_of
from engine.errors import MalformedError, NotYourTurnError, RuleError
from engine.game import LOOK, Move
from engine.tricks.bidding import barred_bids, next_bidder
from engine.tricks.rules import BidStanding, Kind, Plan, Row, TrickRules, bid_standing, has_bids
from engine.tricks.trick import Play, Trick, disowned, legal_plays, why_not, winning

Phase: TypeAlias = Literal["naming", "bidding", "playing", "done"]

NAMING_CARDS = 3
TRUMP_CALLS: dict[Move, Suit | None] = {f"trump:{suit}": suit for suit in SUITS} | {"trump:none": None}


@dataclass(frozen=True)
class Cloth:
    """What lies open on the table: all that everyone knows of a deal."""

    kind: Kind
    cards: int
    dealer: int
    bids: tuple[int | None, ...]
    trick: Trick  # the one being played
    tricks: tuple[Trick, ...] = ()
    trump: Suit | None = None
    turned: Card | None = None  # the card that showed the trump; the dealer's own if no stock is left
    naming: bool = False  # the trump has yet to be named
    must_bid: tuple[int, ...] = ()  # seats that are out of passes
    face_down: tuple[int, ...] = ()  # seats that have neither looked at their cards nor bid
    blind: tuple[int, ...] = ()  # seats that bid unseen

    @property
    def players(self) -> int:
        return len(self.bids)

    @property
    def phase(self) -> Phase:
        if self.naming:
            return "naming"
        if has_bids(self.kind) and None in self.bids:
            return "bidding"
        return "playing" if len(self.tricks) < self.cards else "done"

    @property
    def turn(self) -> int | None:
        match self.phase:
            case "naming" | "bidding":
                return next_bidder(self.bids, self.dealer)
            case "playing":
                return (self.trick.leader + len(self.trick.plays)) % self.players
        return None

    @property
    def trick_on_show(self) -> Trick:
        """The one being played or, until the next lead, the one just taken."""
        return self.tricks[-1] if self.tricks and not self.trick.plays else self.trick

    @property
    def taken(self) -> tuple[int, ...]:
        winners = [trick.winner for trick in self.tricks]
        return tuple(winners.count(seat) for seat in range(self.players))

    @property
    def tricks_left(self) -> int:
        """With the one being played."""
        return self.cards - len(self.tricks)

    @property
    def standings(self) -> tuple[BidStanding | None, ...]:
        """By seat. None for one that has not bid."""
        left = self.tricks_left
        return tuple(
            None if bid is None else bid_standing(bid, taken, left)
            for bid, taken in zip(self.bids, self.taken, strict=True)
        )

    @property
    def total_bid(self) -> int:
        """So far."""
        return sum(bid or 0 for bid in self.bids)

    def barred_bids(self, rules: TrickRules) -> dict[int, RuleError]:
        return barred_bids(rules, self.kind, self.cards, self.bids, self.dealer, self.must_bid)

    def legal_moves(self, rules: TrickRules, hand: Sequence[Card], faceless: Sequence[Card]) -> list[Move]:
        """The moves open to whoever is to act, holding this hand."""
        match self.phase:
            case "naming":
                return list(TRUMP_CALLS)
            case "bidding":
                barred = self.barred_bids(rules)
                return [str(bid) for bid in range(self.cards + 1) if bid not in barred]
        return [str(play) for play in legal_plays(rules, hand, self.trick, self.trump, faceless)]


@dataclass(frozen=True)
class Deal:
    cloth: Cloth
    dealt: tuple[tuple[Card, ...], ...]
    faceless: tuple[Card, ...] = ()  # jokers that may no longer be played at face value

    @classmethod
    def from_deck(
        cls, rules: TrickRules, plan: Plan, players: int, dealer: int, deck: Sequence[Card], leader: int
    ) -> "Deal":
        used = plan.cards * players
        dealt = tuple(tuple(deck[(seat - dealer - 1) % players : used : players]) for seat in range(players))
        turns_a_card = rules.laws.trumps and plan.kind != "no_trump" and not plan.trump_is_named
        turns_a_card &= used < len(deck) or rules.laws.dealers_card_is_trump
        turned = deck[min(used, len(deck) - 1)] if turns_a_card else None
        trump = suit_of(turned) if turned and turned not in rules.laws.jokers else None
        cloth = Cloth(
            kind=plan.kind,
            cards=plan.cards,
            dealer=dealer,
            bids=(None,) * players,
            trick=Trick(leader),
            trump=trump,
            turned=turned,
            naming=plan.trump_is_named,
            face_down=tuple(range(players)) if rules.allows_blind(plan.kind) else (),
        )
        return cls(cloth, dealt)

    @property
    def plays(self) -> list[Play]:
        return [play for trick in (*self.cloth.tricks, self.cloth.trick) for play in trick.plays]

    def hand(self, seat: int) -> tuple[Card, ...]:
        return self._hands[seat]

    @cached_property
    def _hands(self) -> list[tuple[Card, ...]]:
        played = {play.card for play in self.plays}
        return [tuple([card for card in cards if card not in played]) for cards in self.dealt]

    def after(self, rules: TrickRules, seat: int, move: Move) -> "Deal":
        if move == LOOK:
            return self._look(seat)
        if seat != self.cloth.turn:
            raise NotYourTurnError
        match self.cloth.phase:
            case "naming":
                return self._name_trump(move)
            case "bidding":
                return self._bid(rules, seat, move)
        return self._play(rules, seat, Play.read(move))

    def _look(self, seat: int) -> "Deal":
        if seat not in self.cloth.face_down:
            raise RuleError("nothing-face-down")
        face_down = tuple(other for other in self.cloth.face_down if other != seat)
        return replace(self, cloth=replace(self.cloth, face_down=face_down))

    def _name_trump(self, move: Move) -> "Deal":
        if move not in TRUMP_CALLS:
            raise RuleError("name-trump-first")
        return replace(self, cloth=replace(self.cloth, trump=TRUMP_CALLS[move], naming=False))

    def _bid(self, rules: TrickRules, seat: int, move: Move) -> "Deal":
        cloth = self.cloth
        if move not in map(str, range(cloth.cards + 1)):
            raise MalformedError("bid-range", cards=cloth.cards)
        if refusal := cloth.barred_bids(rules).get(int(move)):
            raise refusal
        bids = (*cloth.bids[:seat], int(move), *cloth.bids[seat + 1 :])
        if seat in cloth.face_down:
            cloth = replace(self._look(seat).cloth, blind=(*cloth.blind, seat))
        return replace(self, cloth=replace(cloth, bids=bids))

    def _play(self, rules: TrickRules, seat: int, play: Play) -> "Deal":
        cloth, hand = self.cloth, self.hand(seat)
        if play not in legal_plays(rules, hand, cloth.trick, cloth.trump, self.faceless):
            raise why_not(rules, hand, cloth.trick, cloth.trump, play)
        faceless = tuple(sorted({*self.faceless, *disowned(rules, hand, cloth.trick, cloth.trump, play)}))
        leader, plays = cloth.trick.leader, (*cloth.trick.plays, play)
        if len(plays) < cloth.players:
            return Deal(replace(cloth, trick=Trick(leader, plays)), self.dealt, faceless)
        winner = (leader + winning(rules, plays, cloth.trump)) % cloth.players
        tricks = (*cloth.tricks, Trick(leader, plays, winner))
        return Deal(replace(cloth, trick=Trick(winner), tricks=tricks), self.dealt, faceless)


def score(
    rules: TrickRules,
    plan: Plan,
    dealer: int,
    bids: Sequence[int | None],
    taken: Sequence[int],
    blind: Sequence[int] = (),
) -> Row:
    """The sheet's row for a deal, whether played here or at a real table. `blind` seats bid unseen."""
    made = tuple(bid or 0 for bid in bids) if has_bids(plan.kind) else None
    multipliers = dict.fromkeys(blind, rules.laws.blind_multiplier or 1)
    points = tuple(
        rules.points(plan.kind, plan.cards, made[seat] if made else None, tricks) * multipliers.get(seat, 1)
        for seat, tricks in enumerate(taken)
    )
    marks = tuple(seat in blind for seat in range(len(taken))) if blind else ()
    return Row(plan.kind, plan.cards, dealer, made, tuple(taken), points, plan.ends_pulka, marks)
