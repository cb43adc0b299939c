"""What one seat sees of a deal, in a few lines: enough to play from without the picture."""

from collections.abc import Iterable

from bot.features.archive.view.wording import Wording
from bot.games.tricks.view import phrases
from engine.tricks.rules import has_bids
from engine.tricks.views import PublicView, SeatView
from locales import number, signed

_EXTRA_MARKS = {"premia": "⭐", "struck": "✂️", "three_hishts": "💥"}
_MOST_NAMED = 4  # seats in one line


def situation(view: SeatView, wording: Wording) -> str:
    public, heading = view.public, phrases.heading(view.public, wording)
    if public.cloth.phase == "done":
        return _lines(heading, _trick(public, wording), _result(view, wording, "deal-ended"))
    if public.cloth.phase == "playing":
        return _lines(
            heading, _last_result(view, wording), _own_tricks(view, wording), _trick(public, wording)
        )
    return _lines(heading, _last_result(view, wording), _foreheads(view, wording), _bids(view, wording))


def with_hand(view: SeatView, wording: Wording) -> str:
    """For while a joker's question has taken the cards' place on the keyboard."""
    public = view.public
    cards = " ".join(phrases.card(public, card, wording) for card in public.in_order(view.hand))
    hand = wording.t("own-cards", cards=cards)
    return _lines(phrases.heading(public, wording), _own_tricks(view, wording), _trick(public, wording), hand)


def steady_situation(view: SeatView, wording: Wording) -> str:
    """Only what stays true until this seat's next turn."""
    if view.public.cloth.phase == "done":
        return situation(view, wording)
    bid = view.public.cloth.bids[view.seat]
    own = None if bid is None else wording.t("own-bid", bid=bid)
    return _lines(phrases.heading(view.public, wording), _last_result(view, wording), own)


def others(view: SeatView, wording: Wording) -> str:
    """What only the picture shows, for a panel without one. Empty where the caption has no line to spare."""
    t, public, cloth = wording.t, view.public, view.public.cloth
    rest = [(view.seat + step) % cloth.players for step in range(1, cloth.players)]
    if cloth.phase != "playing" and public.sheet.sides:
        ours, theirs = map(public.sheet.side_total, (view.seat, rest[0]))
        return t("sides-score", partner=wording.short_name(rest[1]), ours=number(ours), theirs=number(theirs))
    if cloth.phase != "playing":
        totals = {seat: number(public.sheet.totals[seat]) for seat in (view.seat, *rest)}
        return "" if view.foreheads else t("others-scores", seats=_by_seat(totals.items(), wording))
    if _last_result(view, wording):
        return ""
    if not has_bids(cloth.kind):
        return t("others-taken", seats=_by_seat(((seat, str(cloth.taken[seat])) for seat in rest), wording))
    tricks = ((seat, f"{cloth.taken[seat]}/{cloth.bids[seat]}{phrases.blind(cloth, seat)}") for seat in rest)
    return t("others-tricks", seats=_by_seat(tricks, wording))


def in_full(view: SeatView, wording: Wording) -> str:
    """With the other seats and the hand, for a reader who has neither the picture nor the keys."""
    return _lines(situation(view, wording), others(view, wording), wording.cards(view.hand))


def _by_seat(values: Iterable[tuple[int, str]], wording: Wording) -> str:
    said = list(values)
    if len(said) > _MOST_NAMED:  # round the table from the reader's left, as the picture has them
        return " · ".join(value for _, value in said)
    return " · ".join(f"{wording.short_name(seat, 7)}\u00a0{value}" for seat, value in said)


def _foreheads(view: SeatView, wording: Wording) -> str:
    cards = [
        (seat, phrases.card(view.public, card, wording)) for seat, card in enumerate(view.foreheads) if card
    ]
    return _by_seat(cards, wording)


def _bids(view: SeatView, wording: Wording) -> str:
    t, cloth = wording.t, view.public.cloth
    if (own := cloth.bids[view.seat]) is not None:
        said = t("own-bid", bid=own) + phrases.blind(cloth, view.seat)
        return f"{said} · {t('bids-so-far', total=cloth.total_bid, cards=cloth.cards)}"
    in_order = ((cloth.dealer + step) % cloth.players for step in range(1, cloth.players + 1))
    made = ", ".join(
        f"{bid or t('bid-pass').lower()}{phrases.blind(cloth, seat)}"
        for seat in in_order
        if (bid := cloth.bids[seat]) is not None
    )
    cards = t("cards-count", count=cloth.cards)
    return f"{cards} · {t('bids-before', bids=made)}" if made else cards


def _own_tricks(view: SeatView, wording: Wording) -> str:
    t, cloth, seat = wording.t, view.public.cloth, view.seat
    own = t("own-tricks", tricks=phrases.tricks(cloth.bids[seat], cloth.taken[seat], wording))
    if balance := view.public.balance:
        about_deal = t(f"bids-{balance.side}", count=balance.by)
    else:
        about_deal = t("trick-worth", points=signed(view.public.trick_worth or 0))
    return f"{own}{phrases.blind(cloth, seat)} · {about_deal}"


def _trick(public: PublicView, wording: Wording) -> str | None:
    trick = public.cloth.trick_on_show
    cards = " ".join(phrases.play(play, wording) for play in trick.plays)
    if trick.winner is not None:
        return wording.t("trick-taken", name=wording.short_name(trick.winner), cards=cards)
    return wording.t("this-trick", cards=cards) if cards else None


def _last_result(view: SeatView, wording: Wording) -> str | None:
    """The deal before, until this seat has acted in this one."""
    has_acted = view.public.cloth.bids[view.seat] is not None or view.played
    return _result(view, wording, "last-deal") if view.public.sheet.rows and not has_acted else None


def _result(view: SeatView, wording: Wording, text: str) -> str:
    t, seat, sheet = wording.t, view.seat, view.public.sheet
    row = sheet.rows[-1]
    hishts = [each for each in range(sheet.players) if view.public.rules.has_hishts and row.hisht(each)]
    tricks = phrases.tricks(row.bid(seat), row.taken[seat], wording)
    said = t(
        text, tricks=t("hisht") if seat in hishts else tricks, points=wording.bold(signed(row.points[seat]))
    )
    for extra in sheet.extras:
        if (extra.after, extra.seat) == (len(sheet.rows), seat) and extra.reason in _EXTRA_MARKS:
            said += f" {_EXTRA_MARKS[extra.reason]}{signed(extra.points)}"
    if rest := [wording.short_name(each) for each in hishts if each != seat]:
        said += f" · {t('hisht')}: {', '.join(rest)}"
    return said


def _lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))
