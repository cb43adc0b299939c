"""A finished deal as it fell, whatever the rules say today."""

from collections.abc import Sequence
from dataclasses import replace

from engine.cards import Card, read_card, read_suit
from engine.tricks.deal import Cloth
from engine.tricks.record import Written, blind_seats
from engine.tricks.reopening import was_trump_named
from engine.tricks.rules import Row, TrickRules
from engine.tricks.trick import Play, Trick


def dealt_hands(written: Written) -> tuple[tuple[Card, ...], ...]:
    return tuple(tuple(map(read_card, hand)) for hand in written.hands or ())


def retrace(rules: TrickRules, written: Written, row: Row, number: int) -> list[Cloth]:
    """The table as dealt, and after each move. `number` counts deals from 1."""
    if not written.hands or not written.plays:
        raise ValueError("only a deal recorded with its hands and plays can be retraced")
    players, tricks = len(written.hands), recorded_tricks(dealt_hands(written), written.plays, row)
    cloth = Cloth(
        kind=row.kind,
        cards=row.cards,
        dealer=row.dealer,
        bids=(None,) * players,
        trick=Trick(tricks[0].leader),
        trump=read_suit(written.trump) if written.trump else None,
        turned=read_card(written.turned) if written.turned else None,
    )
    is_named = was_trump_named(rules, number - 1, written, players)
    cloths = [replace(cloth, trump=None, naming=True), cloth] if is_named else [cloth]
    while cloth.phase == "bidding" and (seat := cloth.turn) is not None:
        bids = (*cloth.bids[:seat], row.bid(seat) or 0, *cloth.bids[seat + 1 :])
        blind = cloth.blind + (seat,) * (seat in blind_seats(written))
        cloths.append(cloth := replace(cloth, bids=bids, blind=blind))
    for trick in tricks:
        cloths += [replace(cloth, trick=Trick(trick.leader, trick.plays[:n])) for n in range(1, players)]
        cloths.append(cloth := replace(cloth, trick=Trick(trick.winner or 0), tricks=(*cloth.tricks, trick)))
    return cloths


def recorded_tricks(hands: Sequence[Sequence[Card]], plays: Sequence[str], row: Row) -> list[Trick]:
    """A trick's winner is whoever led the next one."""
    players, holder = len(hands), {card: seat for seat, hand in enumerate(hands) for card in hand}
    rounds = [
        tuple(map(Play.read, plays[start : start + players])) for start in range(0, len(plays), players)
    ]
    leaders = [holder[cards[0].card] for cards in rounds]
    winners = leaders[1:]
    winners.append(next(seat for seat in range(players) if row.taken[seat] > winners.count(seat)))
    return [Trick(*trick) for trick in zip(leaders, rounds, winners, strict=True)]
