"""What to bid, without a search. It reads only the hands that the bidder may see."""

from bisect import bisect_left

import numpy as np

from engine.arrays import Array
from engine.tricks.bidding import barred_bids, next_bidder
from engine.tricks.computer import network, questions
from engine.tricks.computer.aims import bids_follow_cards
from engine.tricks.computer.masks import EVERY_SUIT, JOKERS, above, bits, count, each, laid_out, suits_of
from engine.tricks.computer.odds import Odds
from engine.tricks.computer.position import Position
from engine.tricks.computer.targets import NO_BID
from engine.tricks.computer.weights import trained
from engine.tricks.deal import Cloth

HAND_SIZES = (1, 2, 4, 7, 11, 27)  # the largest that each row of weights is for


def bid_round(position: Position, cloth: Cloth) -> None:
    """Those who have yet to bid, in turn."""
    while (seat := next_bidder(_bids_in(position, 0), cloth.dealer)) is not None:
        position.bids[seat] = usual_bids(position, cloth, seat)


def usual_bids(position: Position, cloth: Cloth, seat: int) -> Array:
    """The bid that earns most at this table, for the seat that is next."""
    best: Array = bid_scores(position, cloth, seat).argmax(axis=0)
    return best


def bid_scores(position: Position, cloth: Cloth, seat: int) -> Array:
    """A row a bid; −∞ for one that is barred."""
    if network.knows(position):
        return network.trained().scores(bid_question(position, cloth, seat))
    return np.where(is_open(position, cloth, seat), earnings(position, cloth, seat), -np.inf)


def bid_question(position: Position, cloth: Cloth, seat: int) -> questions.Question:
    tricks = expected_tricks(position, cloth, seat)
    return questions.bid(position, cloth, seat, tricks, is_open(position, cloth, seat))


def earnings(position: Position, cloth: Cloth, seat: int) -> Array:
    """What each bid should earn that seat; a row a bid."""
    if cloth.kind == "dark":
        return position.targets.earnings(np.full(position.worlds, cloth.cards / cloth.players))
    if cloth.kind != "forehead":
        return position.targets.earnings(expected_tricks(position, cloth, seat))
    chance, points = _forehead_chance(position, seat), position.targets.points
    earned: Array = chance * points[:2, 1:] + (1 - chance) * points[:2, :1]
    return earned


def is_open(position: Position, cloth: Cloth, seat: int) -> Array:
    """Whether the seat that is next may make each bid; a row a bid."""
    # The rules look only at the sum of the bids and at a pass just before, so few worlds need asking about.
    cases = 2 * position.bids.sum(axis=0) + (position.bids[seat - 1] == 0)
    _, examples, which = np.unique(cases, return_index=True, return_inverse=True)
    allowed = np.ones((cloth.cards + 1, len(examples)), bool)
    for case, world in enumerate(examples):
        bids = _bids_in(position, world)
        barred = barred_bids(position.rules, cloth.kind, cloth.cards, bids, cloth.dealer, cloth.must_bid)
        allowed[list(barred), case] = False
    return allowed.take(which, axis=1)


def expected_tricks(position: Position, cloth: Cloth, seat: int) -> Array:
    weights = trained().bids[bisect_left(HAND_SIZES, cloth.cards)]
    tricks: Array = np.einsum("t,tw->w", weights, hand_traits(position, cloth, seat))
    return tricks


def hand_traits(position: Position, cloth: Cloth, seat: int) -> Array:
    hand, trumps, rivals = position.hands[seat], position.trumps, position.players - 1
    cards, unseen = laid_out(hand, int(hand[0]).bit_count()), position.in_play & ~hand
    odds = Odds(cards, unseen, trumps, position.left, rivals)
    jokers, is_leader = count(hand & JOKERS), position.turn == seat
    in_trumps, outside = (odds.kept * odds.is_trump).sum(axis=0), (odds.kept * ~odds.is_trump).sum(axis=0)
    if_led = odds.stands(rivals, np.array(rivals)) * (cards > JOKERS)
    promise, share = jokers + in_trumps + outside, position.left / position.players
    # How far the bids that were made with open eyes are above a fair share of the other tricks.
    is_telling = (position.bids != NO_BID) & (position.multipliers == 1)
    is_telling &= bids_follow_cards(position.rules, cloth.kind, cloth.cards)
    claims = ((position.bids - (position.left - promise) / rivals) * is_telling).sum(axis=0)
    short_suits = (count(hand & EVERY_SUIT[:, None] & ~trumps) < position.left / 4 - 1).sum(axis=0)
    traits = np.broadcast_arrays(
        jokers,
        in_trumps,
        outside,
        (if_led - odds.kept).max(axis=0).clip(min=0) * is_leader,
        claims * promise.clip(max=1),
        claims,
        1,
        share,
        share * (trumps == 0),
        outside * (trumps == 0),
        is_telling.sum(axis=0) / rivals,
        count(hand & trumps) / rivals,
        count(hand & trumps).clip(max=short_suits - (trumps > 0)),
        ((odds.higher == 0) & (cards > JOKERS)).sum(axis=0),
        ((odds.lower <= 1) & (cards > JOKERS)).sum(axis=0) / rivals,
    )
    return np.array(traits, np.float32)


def _forehead_chance(position: Position, seat: int) -> Array:
    """The share of the cards that may be on this forehead which take the trick."""
    cards = np.array(each(bits(position.rules, position.rules.laws.deck)))[:, None]
    trumps, shown = position.trumps, position.hands.sum(axis=0) - position.hands[seat]
    possible, leader = position.in_play & ~shown, position.turn[0]
    contenders = (
        possible if seat == leader else possible & (suits_of(position.hands[leader]) | trumps | JOKERS)
    )
    beaters = JOKERS | above(cards) | np.where(cards & (trumps | JOKERS), 0, trumps)
    chance: Array = ((cards & contenders > 0) & (shown & beaters == 0)).sum(axis=0) / count(possible)
    return chance


def _bids_in(position: Position, world: int) -> list[int | None]:
    return [None if bid == NO_BID else bid for bid in position.bids[:, world].tolist()]
