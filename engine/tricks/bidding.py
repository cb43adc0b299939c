"""Which bids are open to the next bidder."""

from collections.abc import Sequence

from engine.errors import RuleError
from engine.tricks.rules import Kind, Row, TrickRules


def next_bidder(bids: Sequence[int | None], dealer: int) -> int | None:
    order = ((dealer + step) % len(bids) for step in range(1, len(bids) + 1))
    return next((seat for seat in order if bids[seat] is None), None)


def hooked_bid(
    rules: TrickRules, kind: Kind, cards: int, bids: Sequence[int | None], dealer: int
) -> int | None:
    """The bid that the dealer may not make, once everyone else has bid."""
    others = [bid for seat, bid in enumerate(bids) if seat != dealer]
    if not rules.hooked(kind) or None in others:
        return None
    left = cards - sum(bid or 0 for bid in others)
    return left if left >= 0 else None


def out_of_passes(rules: TrickRules, rows: Sequence[Row]) -> tuple[int, ...]:
    """Who passed in the last two deals that had bids, and so may not pass now."""
    recent = [row.bids for row in rows if row.bids][-2:]
    if not rules.laws.pass_limit or len(recent) < 2:
        return ()
    return tuple(seat for seat, bids in enumerate(zip(*recent, strict=True)) if not any(bids))


def barred_bids(
    rules: TrickRules,
    kind: Kind,
    cards: int,
    bids: Sequence[int | None],
    dealer: int,
    must_bid: Sequence[int],
) -> dict[int, RuleError]:
    """The bids that the next bidder may not make, each with its rule."""
    seat = next_bidder(bids, dealer)
    barred: dict[int, RuleError] = {}
    if seat is None:
        return barred
    if (hook := hooked_bid(rules, kind, cards, bids, dealer)) is not None:
        barred[hook] = RuleError("hook", bid=hook, cards=cards)
    # The hook outranks the other two: either is waived where it would leave no bid.
    if rules.laws.after_pass_max and bids[seat - 1] == 0 and cards not in barred:
        barred = dict.fromkeys(range(cards), RuleError("after-pass-max", cards=cards)) | barred
    if seat in must_bid and len(barred.keys() | {0}) <= cards:
        barred.setdefault(0, RuleError("pass-limit"))
    return barred
