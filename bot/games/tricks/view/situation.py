"""What one seat sees of a deal, in a few lines: enough to play from without the picture."""

from collections.abc import Iterable

from bot.features.archive.view.wording import Wording
from bot.games.tricks.view import phrases
from engine.tricks.deal import Cloth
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
    tricks = ((seat, f"{cloth.taken[seat]}/{cloth.bids[seat]}{_blind(cloth, seat)}") for seat in rest)
    return t("others-tricks", seats=_by_seat(tricks, wording))


def in_full(view: SeatView, wording: Wording) -> str:
    """With the other seats and the hand, for a reader who has neither the picture nor the keys."""
    return _lines(situation(view, wording), others(view, wording), wording.cards(view.hand))


def _blind(cloth: Cloth, seat: int) -> str:
    return phrases.BLIND * (seat in cloth.blind)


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
        total = sum(bid or 0 for bid in cloth.bids)
        said = t("own-bid", bid=own) + _blind(cloth, view.seat)
        return f"{said} · {t('bids-so-far', total=total, cards=cloth.cards)}"
    in_order = ((cloth.dealer + step) % cloth.players for step in range(1, cloth.players + 1))
    made = ", ".join(
        f"{bid or t('bid-pass').lower()}{_blind(cloth, seat)}"
        for seat in in_order
        if (bid := cloth.bids[seat]) is not None
    )
    cards = t("cards-count", count=cloth.cards)
    return f"{cards} · {t('bids-before', bids=made)}" if made else cards


def _own_tricks(view: SeatView, wording: Wording) -> str:
    t, public, cloth = wording.t, view.public, view.public.cloth
    own = t("own-tricks", tricks=phrases.tricks(cloth.bids[view.seat], cloth.taken[view.seat], wording))
    own += _blind(cloth, view.seat)
    if (surplus := public.surplus) is None:
        worth = public.rules.points(cloth.kind, cloth.cards, None, 1)
        return f"{own} · {t('trick-worth', points=signed(worth))}"
    return (
        f"{own} · {t('bids-over' if surplus > 0 else 'bids-under', count=abs(surplus))}" if surplus else own
    )


def _trick(public: PublicView, wording: Wording) -> str | None:
    trick = public.trick_on_show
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
    hishts = [each for each in range(sheet.players) if view.public.rules.laws.pulkas and row.hisht(each)]
    tricks = phrases.tricks(row.bids[seat] if row.bids else None, row.taken[seat], wording)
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
