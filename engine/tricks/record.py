"""A trick deal as the record writes it, and its checking."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from engine.cards import Card, Suit, check_from_deck, read_card, read_suit, suit_of
from engine.errors import MalformedError, RuleError, located
from engine.game import Replay
from engine.sheet import Sheet
from engine.tricks.bidding import next_bidder, out_of_passes
from engine.tricks.deal import Cloth, Deal, score
from engine.tricks.rules import Kind, Plan, Row, TrickRules, has_bids
from engine.tricks.trick import Play, Trick


@dataclass(frozen=True, kw_only=True)
class Written:
    kind: Kind
    cards: int
    dealer: int
    trump: str | None = ""  # None is no trump; a deal from a real table does not say
    turned: str | None = None  # the card that showed the trump
    hands: tuple[tuple[str, ...], ...] | None = None
    bids: tuple[int | None, ...] | None = None
    blind: tuple[bool, ...] | None = None  # who bid unseen
    plays: tuple[str, ...] | None = None
    taken: tuple[int, ...] | None = None
    points: tuple[int, ...] | None = None
    ends_pulka: bool | None = None


def replay(rules: TrickRules, players: int, deals: Sequence[Written]) -> Replay[Row]:
    rows: list[Row] = []
    bid_in: list[Row] = []  # the last two deals with bids, which are all that the pass limit looks at
    reports: list[dict[str, Any]] = []
    last_winner: int | None = None
    for number, written in enumerate(deals, start=1):
        with located(deal=number):
            _check_shape(rules, players, written)
            if written.hands is None:
                bids, taken, report = _read_entry(rules, players, written, bid_in)
            else:
                bids, taken, report = _play_through(rules, written, written.hands, bid_in, last_winner)
            if "next" not in report:
                plan = Plan(written.kind, written.cards, bool(written.ends_pulka))
                rows.append(score(rules, plan, written.dealer, bids, taken, blind_seats(written)))
                report["points"] = rows[-1].points
                bid_in = [*bid_in[-1:], rows[-1]] if rows[-1].bids else bid_in
            elif number < len(deals):
                raise RuleError("unfinished-deal")
            last_winner = (report.get("winners") or [None])[-1]
            reports.append(report)
    sheet = Sheet(players, tuple(rows), rules.extras(tuple(rows)), rules.sides)
    whole: dict[str, Any] = {"deals": reports}
    if rules.laws.pulkas:
        whole["premia"] = _premia(sheet)
    if reports and "next" in reports[-1]:
        whole["next"] = reports[-1].pop("next")
    return Replay(sheet, whole)


def _premia(sheet: Sheet[Row]) -> list[list[int]]:
    return [
        [
            sum(extra.points for extra in sheet.extras_after(after) if extra.seat == seat)
            for seat in range(sheet.players)
        ]
        for after, row in enumerate(sheet.rows, start=1)
        if row.ends_pulka
    ]


def _check_shape(rules: TrickRules, players: int, written: Written) -> None:
    most = 1 if written.kind == "forehead" else len(rules.laws.deck) // players
    if not 1 <= written.cards <= most:
        raise RuleError("hand-size", cards=written.cards, most=most)
    if not 0 <= written.dealer < players:
        raise MalformedError("no-such-seat", field="dealer", most=players - 1)
    for name in ("hands", "bids", "blind", "taken", "points"):
        if (values := getattr(written, name)) and len(values) != players:
            raise MalformedError("one-per-player", field=name, players=players, count=len(values))
    if not has_bids(written.kind) and any(bid is not None for bid in written.bids or ()):
        raise RuleError("no-bids-here")
    if written.trump and _has_no_trump(rules, players, written):
        raise RuleError("no-trump-here")
    if any(written.blind or ()) and not rules.allows_blind(written.kind):
        raise RuleError("no-blind-here" if rules.laws.blind_multiplier else "no-blind-bids")


def blind_seats(written: Written) -> list[int]:
    return [seat for seat, is_blind in enumerate(written.blind or ()) if is_blind]


def _has_no_trump(rules: TrickRules, players: int, written: Written) -> bool:
    has_no_stock = written.cards * players == len(rules.laws.deck)
    return (
        written.kind == "no_trump"
        or not rules.laws.trumps
        or (has_no_stock and not rules.laws.dealers_card_is_trump)
    )


_CheckedDeal = tuple[Sequence[int | None], Sequence[int], dict[str, Any]]  # bids, tricks taken, the report


def _read_entry(rules: TrickRules, players: int, written: Written, rows: list[Row]) -> _CheckedDeal:
    """A deal written down at a real table: whatever was bid stands, but the tricks must add up."""
    bids = written.bids or (None,) * players
    if any(not 0 <= (bid or 0) <= written.cards for bid in bids):
        raise RuleError("bid-range", cards=written.cards)
    if written.plays:
        raise MalformedError("missing-field", field="hands")
    cloth = Cloth(
        written.kind, written.cards, written.dealer, bids, Trick(0), must_bid=out_of_passes(rules, rows)
    )
    if not written.taken:
        legal = cloth.legal_moves(rules, (), ()) if cloth.phase == "bidding" else []
        seat = cloth.turn if legal else (written.dealer + 1) % players
        return bids, (), {"next": {"seat": seat, "legal": list(map(int, legal))}}
    if cloth.phase == "bidding":
        raise MalformedError("missing-field", field="bids")
    if min(written.taken) < 0:
        raise RuleError("tricks-range", cards=written.cards)
    if sum(written.taken) != written.cards:
        raise RuleError("tricks-sum", total=sum(written.taken), cards=written.cards)
    return bids, written.taken, {"taken": written.taken}


def _play_through(
    rules: TrickRules,
    written: Written,
    hands: Sequence[Sequence[str]],
    rows: list[Row],
    last_winner: int | None,
) -> _CheckedDeal:
    deal = lay_out(rules, written, hands, rows, last_winner)
    bids = written.bids or deal.cloth.bids
    while (seat := next_bidder(deal.cloth.bids, written.dealer)) is not None and bids[seat] is not None:
        with located(move=f"bids[{seat}] = {bids[seat]}"):
            deal = deal.after(rules, seat, str(bids[seat]))
    if deal.cloth.bids != tuple(bids) or (written.plays and deal.cloth.phase == "bidding"):
        raise RuleError("bid-skipped", seat=deal.cloth.turn or 0)
    for index, play in enumerate(written.plays or ()):
        with located(move=f"plays[{index}] = {play[:20]}"):
            if deal.cloth.turn is None:
                raise RuleError("deal-is-over")
            deal = deal.after(rules, deal.cloth.turn, play)
    cloth = deal.cloth
    report: dict[str, Any] = {"winners": [trick.winner for trick in cloth.tricks], "taken": cloth.taken}
    if cloth.turn is not None:
        legal = cloth.legal_moves(rules, deal.hand(cloth.turn), deal.faceless)
        report["next"] = {
            "seat": cloth.turn,
            "legal": list(map(int, legal)) if cloth.phase == "bidding" else legal,
        }
    return cloth.bids, cloth.taken, report


def lay_out(
    rules: TrickRules,
    written: Written,
    hands: Sequence[Sequence[str]],
    rows: Sequence[Row],
    last_winner: int | None,
) -> Deal:
    """The deal before its first bid."""
    dealt = tuple(tuple(map(read_card, hand)) for hand in hands)
    if not dealt:
        raise MalformedError("missing-field", field="hands")
    check_from_deck((card for hand in dealt for card in hand), rules.laws.deck)
    for seat, hand in enumerate(dealt):
        if len(hand) != written.cards:
            raise RuleError("wrong-hand-size", seat=seat, count=len(hand), cards=written.cards)
    leader = (written.dealer + 1) % len(dealt)
    if rules.laws.last_trick_leads and last_winner is not None:
        leader = last_winner
    elif rules.laws.last_trick_leads and written.plays:
        # The deal before is not in the record, so the first card tells who took its last trick.
        first = Play.read(written.plays[0]).card
        leader = next((seat for seat, hand in enumerate(dealt) if first in hand), leader)
    trump = read_suit(written.trump) if written.trump else None
    turned = read_card(written.turned) if written.turned else None
    if turned:
        trump = _shown_by(turned, rules, written, dealt)
    bids = (None,) * len(dealt)
    cloth = Cloth(
        written.kind, written.cards, written.dealer, bids, Trick(leader), trump=trump, turned=turned
    )
    return Deal(replace(cloth, must_bid=out_of_passes(rules, rows)), dealt)


def _shown_by(
    turned: Card, rules: TrickRules, written: Written, dealt: Sequence[Sequence[Card]]
) -> Suit | None:
    """The trump that a turned card shows, provided that the rest of the deal agrees with it."""
    if _has_no_trump(rules, len(dealt), written):
        raise RuleError("no-trump-here")
    is_dealers = written.cards * len(dealt) == len(rules.laws.deck)
    hands = [hand for seat, hand in enumerate(dealt) if not (is_dealers and seat == written.dealer)]
    check_from_deck([turned, *(card for hand in hands for card in hand)], rules.laws.deck)
    trump = None if turned in rules.laws.jokers else suit_of(turned)
    if written.trump != "" and trump != (written.trump and read_suit(written.trump)):
        raise RuleError("turned-differs", card=turned)
    return trump
