"""Which card to play, by rule of thumb. It reads no hand but that of whoever is to act.

Each card has a chance to take this trick and a worth if kept. A player who needs some of the tricks picks the
card that leaves the expected tricks nearest to that; one who needs none ducks; one who wants them all takes.
This is the search's inner loop, so it is written for speed.
"""

from engine.tricks.computer.odds import holds, worth
from engine.tricks.computer.partners import cost_of_taking
from engine.tricks.computer.position import (
    ABOVE,
    BELOW,
    EVERY_SUIT,
    JOKERS,
    Cards,
    Choice,
    Position,
    high,
    low,
)

_Option = tuple[Cards, float, float, int]  # a card, its chance now, its worth if kept, the unseen below it


def play_out(position: Position) -> None:
    while position.left:
        position.play(choose(position))


def choose(position: Position) -> Choice:
    seat, owed = position.turn, position.owed()
    hand = position.hands[seat]
    jokers = hand & JOKERS
    if not jokers and not owed & owed - 1:
        return owed
    aim, taken = position.aims[seat], position.taken[seat]
    if (need := aim.needs[taken][position.left]) is None:
        need = aim.need_with(taken, position.left, _weigh(position, hand ^ jokers, 0)[1] + jokers.bit_count())
    steering = 0 < need < position.left
    options, promise = _weigh(position, hand ^ jokers if steering else owed, owed)
    beating, shutting = cost_of_taking(position, steering=steering) if position.sides else (0, 0)

    # The constants come from self-play. They aim a little high: a spare winner is easy to throw away.
    gap = need - promise - jokers.bit_count() + (0.7 if position.suit else 1.0) - 0.2 * need
    best, least = 0, float("inf")
    for card, wins, kept, lower in options:
        if steering:
            short = gap + kept  # of the bid, if this card loses
            cost = short * short + wins * (1 - 2 * short) - 0.45 * kept
        elif need:
            cost = 1.4 * kept - wins
        else:
            cost = 1.5 * wins - kept - 0.04 * lower
        if wins:
            cost += beating + wins * shutting
        if cost < least:
            best, least = card, cost
    if not jokers:
        return best

    # A joker can go either way later, so it is spent only when no ordinary card will do.
    taking, giving = gap * gap + 1 + beating + shutting, (gap + 1) * (gap + 1) + 1.4
    if least <= (min(taking, giving) if steering else 0.3):
        return best
    if taking < giving if steering else beating + shutting + (-1 if need else 1.5) < 0:
        return high(position.suit or _to_draw(position))
    return low(position.suit or _to_lose(position))


def _weigh(position: Position, cards: Cards, owed: Cards) -> tuple[list[_Option], float]:
    """The owed among these cards as options, and the worth of them all."""
    seat, left, trumps, suit = position.turn, position.left, position.trumps, position.suit
    aims, taken = position.aims, position.taken
    rivals = len(aims) - 1
    shy = position.waiting - 1
    eager = 0
    for other in range(seat - rivals, seat - rivals + shy):  # those after us; negative indices wrap
        eager += aims[other].needs[taken[other]][left] != 0
    shy -= eager
    unseen = position.live & ~position.hands[seat]
    count, ruffers = unseen.bit_count(), (unseen & trumps).bit_count()
    winners = position.beaters if suit else owed
    options, promise = [], 0.0
    while cards:
        card = cards & -cards
        cards ^= card
        higher, lower = (unseen & ABOVE[card]).bit_count(), (unseen & BELOW[card]).bit_count()
        is_trump = card & trumps > 0
        kept = worth(count, left, rivals, higher, lower, ruffers, is_trump)
        promise += kept
        if not card & owed:
            continue
        if not card & winners:
            wins = 0.0
        elif is_trump and suit and suit != trumps:  # a ruff falls only to a higher ruff
            wins = holds(count, left, eager, shy, 0, (unseen & suit).bit_count(), higher)
        else:
            wins = holds(count, left, eager, shy, higher, lower, 0 if is_trump else ruffers)
        options.append((card, wins, kept, lower))
    return options, promise


def _to_draw(position: Position) -> Cards:
    """The suit for a high joker: trumps, which nothing ruffs, or else the one it clears best for us."""
    hand = position.hands[position.turn]

    def stoppers(suit: Cards) -> int:
        ours = hand & suit
        above = (position.live & ABOVE[1 << ours.bit_length() - 1]).bit_count() if ours else 0
        return above or 13

    return position.trumps or min(EVERY_SUIT, key=stoppers)


def _to_lose(position: Position) -> Cards:
    """The suit in which a low joker is surest to be beaten."""
    unseen = position.live & ~position.hands[position.turn]
    return max(EVERY_SUIT, key=lambda suit: (unseen & (suit | position.trumps)).bit_count())
