"""One trick: what may be played to it and who takes it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from engine.cards import REAL_JOKERS, SUITS, Card, Suit, rank_of, read_card, read_suit, suit_of
from engine.errors import MalformedError, NotInHandError, RuleError
from engine.tricks.rules import TrickRules


@dataclass(frozen=True, slots=True)
class Play:
    """A card and, for a joker, what was declared with it."""

    card: Card
    call: Literal["high", "low", "as"] | None = None
    named: str | None = None  # the suit a led joker asks for, or the card it is declared as

    @classmethod
    def read(cls, text: str) -> "Play":
        card, *rest = (part.strip().lower() for part in text.split(":"))
        match rest:
            case []:
                return cls(read_card(card))
            case ["as", named]:
                return cls(read_card(card), "as", read_card(named))
            case ["high" | "low" as call, *suit] if len(suit) <= 1:
                named_suit = read_suit(suit[0]) if suit else None
                return cls(read_card(card), "high" if call == "high" else "low", named_suit)
        raise MalformedError("not-a-play", text=text[:20])

    def __str__(self) -> str:
        return ":".join(part for part in (self.card, self.call, self.named) if part)

    @property
    def face(self) -> Card | None:
        """The ordinary card that this counts as; None for a joker played high or low."""
        return self.card if self.call is None else self.named if self.call == "as" else None


@dataclass(frozen=True, slots=True)
class Trick:
    leader: int
    plays: tuple[Play, ...] = ()
    winner: int | None = None  # once everyone has played

    @property
    def suit(self) -> Suit | None:
        """The suit to follow."""
        if not self.plays:
            return None
        lead = self.plays[0]
        return suit_of(lead.face) if lead.face else lead.named


def winning(rules: TrickRules, plays: Sequence[Play], trump: Suit | None) -> int:
    """Which of these plays, in playing order, takes the trick so far."""
    suit = Trick(0, tuple(plays[:1])).suit

    def strength(index: int) -> tuple[int, ...]:
        play = plays[index]
        if play.face:
            tier = 4 if suit_of(play.face) == trump else 2 if suit_of(play.face) == suit else 0
            return tier, rank_of(play.face), play.call is None  # the real card beats a joker declared as it
        if play.call == "low":
            return (1,) if index == 0 else (-1,)
        beatable = index == 0 and rules.led_joker == "trump_beats" and suit != trump
        return (3,) if beatable else (5, index)

    return max(range(len(plays)), key=strength)


def owed(rules: TrickRules, cards: Sequence[Card], trick: Trick, trump: Suit | None) -> list[Card]:
    """Which of these ordinary cards may go on the trick."""
    suit = trick.suit
    if suit is None:
        return list(cards)
    following = [card for card in cards if suit_of(card) == suit]
    if following and trick.plays[0].call == "high" and rules.demand_highest:
        return [max(following, key=rank_of)]
    return following or [card for card in cards if suit_of(card) == trump] or list(cards)


def legal_plays(
    rules: TrickRules, hand: Sequence[Card], trick: Trick, trump: Suit | None, faceless: Sequence[Card] = ()
) -> list[Play]:
    """Every play open to a hand. `faceless` jokers have lost the right to be played at face value."""
    laws = rules.laws
    ordinary = [card for card in hand if card not in laws.jokers]
    plays = [Play(card) for card in owed(rules, ordinary, trick, trump)]
    for joker in (card for card in hand if card in laws.jokers):
        for suit in (None,) if trick.plays else SUITS:
            plays += [Play(joker, "high", suit), Play(joker, "low", suit)]
        if (
            laws.face_value
            and joker not in faceless
            and joker in owed(rules, [*ordinary, joker], trick, trump)
        ):
            plays.append(Play(joker))
        if laws.joker_as_card:
            plays += [Play(joker, "as", card) for card in laws.deck if card not in REAL_JOKERS]
    return plays


def why_not(
    rules: TrickRules, hand: Sequence[Card], trick: Trick, trump: Suit | None, play: Play
) -> RuleError:
    """The rule that an illegal play breaks."""
    laws = rules.laws
    if play.card not in hand:
        return NotInHandError(play.card)
    if play.card not in laws.jokers and play.call:
        return RuleError("not-a-joker", card=play.card)
    if play.card in laws.jokers:
        if play.call == "as":
            return RuleError("joker-as-card")
        if play.call is None:
            return RuleError("no-face-value" if laws.face_value else "joker-needs-call", card=play.card)
        return RuleError("joker-names-no-suit" if trick.plays else "joker-needs-suit")
    due = owed(rules, [card for card in hand if card not in laws.jokers], trick, trump)
    if suit_of(due[0]) != trick.suit:
        return RuleError("must-trump", suit=suit_of(due[0]))
    highest = trick.plays[0].call == "high" and rules.demand_highest
    return RuleError("must-give-highest" if highest else "must-follow", suit=suit_of(due[0]))


def disowned(
    rules: TrickRules, hand: Sequence[Card], trick: Trick, trump: Suit | None, play: Play
) -> list[Card]:
    """The jokers that lose their face value by this play: as ordinary cards, they would have been due."""
    if not rules.laws.face_value or trick.suit is None or play.face is None:
        return []
    played = suit_of(play.face)
    denied = () if played == trick.suit else (trick.suit,) if played == trump else (trick.suit, trump)
    return [
        card for card in hand if card in rules.laws.jokers and card != play.card and suit_of(card) in denied
    ]
