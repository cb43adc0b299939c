"""What to bid, by rule of thumb. It reads only the hands that the bidder may see."""

from collections.abc import Sequence
from functools import lru_cache

from engine.tricks.bidding import barred_bids
from engine.tricks.computer.aims import aims_by_bid, scatter
from engine.tricks.computer.odds import holds, worth
from engine.tricks.computer.position import ABOVE, BELOW, JOKERS, SUIT_OF, Position, each
from engine.tricks.deal import Cloth
from engine.tricks.rules import Kind, TrickRules


def usual_bid(position: Position, cloth: Cloth, bids: Sequence[int | None], seat: int) -> int:
    """The bid that earns most at this table, for the seat that is next after these bids."""
    return max(open_bids(position.rules, cloth, bids), key=earnings(position, cloth, bids, seat).__getitem__)


def earnings(position: Position, cloth: Cloth, bids: Sequence[int | None], seat: int) -> list[float]:
    """What each bid should earn that seat."""
    rules = position.rules
    if cloth.kind == "forehead":
        chance = _forehead_chance(position, seat)
        return [
            chance * rules.points("forehead", 1, bid, 1) + (1 - chance) * rules.points("forehead", 1, bid, 0)
            for bid in (0, 1)
        ]
    if cloth.kind == "dark":
        tricks = cloth.cards / cloth.players
    else:
        tricks = expected_tricks(position, cloth, bids, seat)
    return points_by_bid(rules, cloth.kind, cloth.cards, round(tricks, 1))


def open_bids(rules: TrickRules, cloth: Cloth, bids: Sequence[int | None]) -> list[int]:
    barred = barred_bids(rules, cloth.kind, cloth.cards, bids, cloth.dealer, cloth.must_bid)
    return [bid for bid in range(cloth.cards + 1) if bid not in barred]


def promise(position: Position, seat: int) -> float:
    """How many tricks a seat's cards should take, before the first is played."""
    hand, rivals = position.hands[seat], len(position.hands) - 1
    unseen = position.live & ~hand
    count, ruffers = unseen.bit_count(), (unseen & position.trumps).bit_count()
    tricks, first_lead = float((hand & JOKERS).bit_count()), 0.0
    for card in each(hand & ~JOKERS):
        higher, lower = (unseen & ABOVE[card]).bit_count(), (unseen & BELOW[card]).bit_count()
        is_trump = card & position.trumps > 0
        kept = worth(count, position.left, rivals, higher, lower, ruffers, is_trump)
        tricks += kept
        if seat == position.turn:
            led = holds(count, position.left, rivals, 0, higher, lower, 0 if is_trump else ruffers)
            first_lead = max(first_lead, led - kept)
    # In a very long hand, the small cards of a long suit take tricks too.
    length = 0.35 * max(0, position.left - (12 if position.trumps else 9)) / rivals
    return tricks + first_lead + length


def expected_tricks(position: Position, cloth: Cloth, bids: Sequence[int | None], seat: int) -> float:
    """A hand's promise: less when the others have claimed more than their share of the rest."""
    tricks = 1.05 * promise(position, seat)
    if not bids_follow_cards(position.rules, cloth.kind, cloth.cards):
        return tricks
    claims = [bid for other, bid in enumerate(bids) if bid is not None and other not in position.blind]
    share = (position.left - tricks) / (len(bids) - 1)
    return tricks - 0.3 * min(1, tricks) * sum(bid - share for bid in claims)


def _forehead_chance(position: Position, seat: int) -> float:
    """The share of the cards that may be on this forehead which take the trick."""
    trumps, shown = position.trumps, sum(position.hands) - position.hands[seat]
    if shown & JOKERS:
        return 0
    possible = position.live & ~shown
    contenders = (
        possible if seat == position.turn else possible & (SUIT_OF[position.hands[position.turn]] | trumps)
    )
    winners = sum(
        not shown & (ABOVE[card] if card & trumps else ABOVE[card] | trumps)
        for card in each(contenders & ~JOKERS)
    )
    return (winners + (possible & JOKERS).bit_count()) / possible.bit_count()


@lru_cache(maxsize=4096)
def points_by_bid(rules: TrickRules, kind: Kind, cards: int, tricks: float) -> list[float]:
    """What each bid earns on average, with cards that should take so many tricks."""
    aims, chances = aims_by_bid(rules, kind, cards), scatter(cards, tricks, 3 if kind == "dark" else 1)
    return [aims[bid].expected(chances) for bid in range(cards + 1)]


def best_bid(rules: TrickRules, kind: Kind, cards: int, tricks: float) -> int:
    points = points_by_bid(rules, kind, cards, tricks)
    return points.index(max(points))


@lru_cache(maxsize=512)
def bids_follow_cards(rules: TrickRules, kind: Kind, cards: int) -> bool:
    """Whether it pays to bid about what a hand should take. If overtricks pay more, say, all hands pass."""
    return all(
        abs(best_bid(rules, kind, cards, tricks) - tricks) <= 1 + tricks / 4 for tricks in range(cards + 1)
    )
