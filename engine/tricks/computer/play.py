"""Which card to play, by rule of thumb. It reads no hand but that of whoever is to act."""

from engine.tricks.computer.odds import K, holds, worth
from engine.tricks.computer.position import (
    ABOVE,
    EVERY_SUIT,
    JOKERS,
    SUIT_OF,
    Cards,
    Choice,
    Position,
    high,
    low,
)


def choose(position: Position) -> Choice:
    """Weigh each card's chance to take this trick against its worth if kept, to land on the bid."""
    seat, left, trumps, suit = position.turn, position.left, position.trumps, position.suit
    hand, owed = position.hands[seat], position.owed()
    jokers = hand & JOKERS
    if not jokers and not owed & owed - 1:
        return owed
    bids, taken = position.bids, position.taken
    players = len(bids)
    need = 0 if position.misere else bids[seat] - taken[seat]
    steering = 0 < need < left
    eager = shy = 0
    for step in range(1, position.waiting):
        other = (seat + step) % players
        if position.misere or bids[other] == taken[other]:
            shy += 1
        else:
            eager += 1

    unseen = position.live & ~hand
    count, ruffers = unseen.bit_count(), (unseen & trumps).bit_count()
    winners = position.beaters if suit else owed
    options = []
    promise = jokers.bit_count() * K["JW"]
    cards = hand ^ jokers if steering else owed
    while cards:
        card = cards & -cards
        cards ^= card
        higher = (unseen & ABOVE[card]).bit_count()
        lower = (unseen & SUIT_OF[card]).bit_count() - higher
        is_trump = card & trumps > 0
        kept = worth(count, left, players - 1, higher, lower, ruffers, is_trump)
        promise += kept
        if card & owed:
            if not card & winners:
                wins = 0.0
            elif not is_trump:
                wins = holds(count, left, eager, shy, higher, lower, ruffers)
            elif suit in (0, trumps):
                wins = holds(count, left, eager, shy, higher, lower, 0)
            else:
                wins = holds(count, left, eager, shy, 0, (unseen & suit).bit_count(), higher)
            options.append((card, wins, kept))

    gap = need - promise + K["BIAS"]
    best, least = 0, 99.0
    for card, wins, kept in options:
        if steering:
            short = gap + kept * K["W"]
            cost = short * short + wins * (1 - 2 * short)
        else:
            cost = kept * K["GRAB"] - wins if need else wins * K["MIS" if position.misere else "DUCK"] - kept
        if cost < least:
            best, least = card, cost
    if jokers:
        if steering:
            takes, gives = gap**2 + K["JC"], (gap + 1) ** 2 + K["JC"] + K["JD"]
        else:
            takes, gives = (K["JG"], 9.0) if need else (9.0, K["JL"])
        if min(takes, gives) < least:
            return (
                high(suit or _suit_to_draw(position, hand))
                if takes < gives
                else low(suit or _safest(unseen, trumps))
            )
    return best


def _suit_to_draw(position: Position, hand: Cards) -> Cards:
    """Trumps, which nothing ruffs; without them, the suit in which our best card gains most."""
    if position.trumps:
        return position.trumps
    unseen = position.live & ~hand

    def stoppers(suit: Cards) -> int:
        ours = hand & suit
        return (unseen & ABOVE[1 << ours.bit_length() - 1]).bit_count() or 20 if ours else 30

    return min(EVERY_SUIT, key=stoppers)


def _safest(unseen: Cards, trumps: Cards) -> Cards:
    """The suit in which a low joker is surest to be beaten."""
    return max(EVERY_SUIT, key=lambda suit: (unseen & (suit | trumps)).bit_count())
