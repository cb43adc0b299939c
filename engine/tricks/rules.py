"""The house rules that both trick games have, and what each must say for itself."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal, TypeAlias

from engine.cards import Card
from engine.options import HouseRules, Stake, option
from engine.sheet import Extra

Kind: TypeAlias = Literal["plain", "dark", "no_trump", "gold", "misere", "forehead"]
# `short` still needs tricks and can get them; `under` no longer can. A `made` bid may yet go `over`.
BidStanding: TypeAlias = Literal["short", "made", "over", "under"]


def has_bids(kind: Kind) -> bool:
    return kind not in ("gold", "misere")


def bid_standing(bid: int, taken: int, left: int) -> BidStanding:
    """With so many tricks left to play."""
    if taken >= bid:
        return "made" if taken == bid else "over"
    return "short" if taken + left >= bid else "under"


@dataclass(frozen=True)
class Plan:
    """One line of a game's schedule."""

    kind: Kind
    cards: int
    ends_pulka: bool = False
    trump_is_named: bool = False


@dataclass(frozen=True)
class Row:
    """A scored deal."""

    kind: Kind
    cards: int
    dealer: int
    bids: tuple[int, ...] | None
    taken: tuple[int, ...]
    points: tuple[int, ...]
    ends_pulka: bool = False
    blind: tuple[bool, ...] = ()  # by seat, who bid unseen; empty if nobody did

    def is_blind(self, seat: int) -> bool:
        return bool(self.blind) and self.blind[seat]

    def bid(self, seat: int) -> int | None:
        return self.bids[seat] if self.bids else None

    def standing(self, seat: int) -> BidStanding | None:
        """None in a deal without bids."""
        return bid_standing(self.bids[seat], self.taken[seat], left=0) if self.bids else None

    def made(self, seat: int) -> bool:
        return self.standing(seat) == "made"

    def hisht(self, seat: int) -> bool:
        return self.bids is not None and self.bids[seat] > 0 == self.taken[seat]

    def mark(self, seat: int, *, has_hishts: bool) -> BidStanding | Literal["hisht"] | None:
        """What the scoresheet writes beside a bid."""
        return "hisht" if has_hishts and self.hisht(seat) else self.standing(seat)


@dataclass(frozen=True)
class Laws:
    """What bidding and play need to know beyond the shared options."""

    deck: tuple[Card, ...]
    jokers: tuple[Card, ...]
    trumps: bool = True
    face_value: bool = False
    joker_as_card: bool = False
    pass_limit: bool = False
    after_pass_max: bool = False
    last_trick_leads: bool = False
    pulkas: bool = False
    premias_strike_together: bool = False  # two that are earned in one pulka may still strike the others
    dealers_card_is_trump: bool = True  # when no stock is left
    blind_multiplier: int | None = None  # None where nobody may bid unseen


@dataclass(frozen=True, kw_only=True)
class TrickRules(HouseRules, ABC):
    hook: Literal["except_dark", "always", "never"] = option("except_dark", "bids")
    led_joker: Literal["always_wins", "trump_beats"] = option("always_wins", "play")
    demand_highest: bool = option(True, "play")
    review_tricks: bool = option(True, "play")
    stake: Stake = option(0, "stake")
    settle: Literal["winner", "pairwise"] = option("winner", "stake")

    @property
    @abstractmethod
    def laws(self) -> Laws: ...

    @property
    def has_hishts(self) -> bool:
        """Whether a bid that took no trick has a name of its own. It comes with the pulkas."""
        return self.laws.pulkas

    @property
    def scale(self) -> int:
        """What a made bid of one pays."""
        return abs(self.points("plain", 2, 1, 1))

    @abstractmethod
    def seats(self) -> range: ...

    @abstractmethod
    def schedule(self, players: int) -> tuple[Plan, ...]: ...

    @abstractmethod
    def points(self, kind: Kind, cards: int, bid: int | None, taken: int) -> int:
        """What one player scores for a deal, unless they bid blind. `bid` is None where nobody bids."""

    def extras(self, rows: tuple[Row, ...]) -> tuple[Extra, ...]:
        """What these deals earn or cost beyond their own points."""
        return ()

    def on_course(self, rows: tuple[Row, ...], players: int) -> frozenset[int]:
        """Who can still earn a premia in the pulka that follows or continues these deals."""
        return frozenset()

    def may_add_extras(self, rows: tuple[Row, ...], players: int) -> bool:
        """Whether that pulka's end can bring any."""
        return False

    def allows_blind(self, kind: Kind) -> bool:
        return self.laws.blind_multiplier is not None and kind in ("plain", "no_trump")

    def hooked(self, kind: Kind) -> bool:
        return self.hook == "always" or (self.hook == "except_dark" and kind != "dark")
