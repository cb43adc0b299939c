"""The few lines under a panel's picture: enough to play from before it has loaded."""

from collections.abc import Iterable

from bot.features.archive.chat.audience import Audience
from bot.games.tricks.chat import texts
from bot.telegram.screen import lines
from engine.tricks.deal import Cloth
from engine.tricks.rules import has_bids
from engine.tricks.views import PublicView, SeatView
from locales import number, signed

_EXTRA_MARKS = {"premia": "⭐", "struck": "✂️", "three_hishts": "💥"}
_MOST_NAMED = 4  # seats in one line


def situation(view: SeatView, audience: Audience) -> str:
    public, heading = view.public, texts.heading(view.public, audience)
    if public.cloth.phase == "done":
        return lines(heading, _trick(public, audience), _result(view, audience, "deal-ended"))
    if public.cloth.phase == "playing":
        return lines(
            heading, _last_result(view, audience), _own_tricks(view, audience), _trick(public, audience)
        )
    return lines(heading, _last_result(view, audience), _foreheads(view, audience), _bids(view, audience))


def steady_situation(view: SeatView, audience: Audience) -> str:
    """Only what stays true until this seat's next turn."""
    if view.public.cloth.phase == "done":
        return situation(view, audience)
    bid = view.public.cloth.bids[view.seat]
    own = None if bid is None else audience.t("own-bid", bid=bid)
    return lines(texts.heading(view.public, audience), _last_result(view, audience), own)


def others(view: SeatView, audience: Audience) -> str:
    """What only the picture shows, for a panel without one. Empty where the caption has no line to spare."""
    t, public, cloth = audience.t, view.public, view.public.cloth
    rest = [(view.seat + step) % cloth.players for step in range(1, cloth.players)]
    if cloth.phase != "playing" and public.sheet.sides:
        ours, theirs = map(public.sheet.side_total, (view.seat, rest[0]))
        return t(
            "sides-score", partner=audience.short_name(rest[1]), ours=number(ours), theirs=number(theirs)
        )
    if cloth.phase != "playing":
        totals = {seat: number(public.sheet.totals[seat]) for seat in (view.seat, *rest)}
        return "" if view.foreheads else t("others-scores", seats=_by_seat(totals.items(), audience))
    if _last_result(view, audience):
        return ""
    if not has_bids(cloth.kind):
        return t("others-taken", seats=_by_seat(((seat, str(cloth.taken[seat])) for seat in rest), audience))
    tricks = ((seat, f"{cloth.taken[seat]}/{cloth.bids[seat]}{_blind(cloth, seat)}") for seat in rest)
    return t("others-tricks", seats=_by_seat(tricks, audience))


def prompt(view: SeatView, draft: str, audience: Audience) -> str:
    t, cloth = audience.t, view.public.cloth
    if cloth.turn is None:
        return t("next-deal-soon")
    if cloth.turn != view.seat:
        return t(f"waiting-{cloth.phase}", name=audience.short_name(cloth.turn))
    if cloth.phase == "naming":
        return t("your-trump")
    if cloth.phase == "bidding":
        ask = t("your-bid-dark" if cloth.kind == "dark" else "your-bid")
        if view.is_face_down:
            ask = t("your-bid-blind", times=view.public.rules.laws.blind_multiplier or 1)
        barred = cloth.barred_bids(view.public.rules)
        return f"{ask} {t('bid-barred', bid=min(barred))}" if len(barred) == 1 else ask
    if ":as" in draft:
        return t("joker-which-card")
    if draft:
        return t("joker-ask" if cloth.trick.plays else "joker-ask-lead")
    return t("your-play" if cloth.trick.plays else "your-lead")


def _blind(cloth: Cloth, seat: int) -> str:
    return texts.BLIND * (seat in cloth.blind)


def _by_seat(values: Iterable[tuple[int, str]], audience: Audience) -> str:
    said = list(values)
    if len(said) > _MOST_NAMED:  # round the table from the reader's left, as the picture has them
        return " · ".join(value for _, value in said)
    return " · ".join(f"{audience.short_name(seat, 7)}\u00a0{value}" for seat, value in said)


def _foreheads(view: SeatView, audience: Audience) -> str:
    cards = [
        (seat, texts.card(view.public, card, audience)) for seat, card in enumerate(view.foreheads) if card
    ]
    return _by_seat(cards, audience)


def _bids(view: SeatView, audience: Audience) -> str:
    t, cloth = audience.t, view.public.cloth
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


def _own_tricks(view: SeatView, audience: Audience) -> str:
    t, public, cloth = audience.t, view.public, view.public.cloth
    own = t("own-tricks", tricks=texts.tricks(cloth.bids[view.seat], cloth.taken[view.seat], audience))
    own += _blind(cloth, view.seat)
    if (surplus := public.surplus) is None:
        worth = public.rules.points(cloth.kind, cloth.cards, None, 1)
        return f"{own} · {t('trick-worth', points=signed(worth))}"
    return (
        f"{own} · {t('bids-over' if surplus > 0 else 'bids-under', count=abs(surplus))}" if surplus else own
    )


def _trick(public: PublicView, audience: Audience) -> str | None:
    trick = public.trick_on_show
    cards = " ".join(texts.play(play, audience) for play in trick.plays)
    if trick.winner is not None:
        return audience.t("trick-taken", name=audience.short_name(trick.winner), cards=cards)
    return audience.t("this-trick", cards=cards) if cards else None


def _last_result(view: SeatView, audience: Audience) -> str | None:
    """The deal before, until this seat has acted in this one."""
    has_acted = view.public.cloth.bids[view.seat] is not None or view.played
    return _result(view, audience, "last-deal") if view.public.sheet.rows and not has_acted else None


def _result(view: SeatView, audience: Audience, text: str) -> str:
    t, seat, sheet = audience.t, view.seat, view.public.sheet
    row = sheet.rows[-1]
    hishts = [each for each in range(sheet.players) if view.public.rules.laws.pulkas and row.hisht(each)]
    tricks = texts.tricks(row.bids[seat] if row.bids else None, row.taken[seat], audience)
    said = t(text, tricks=t("hisht") if seat in hishts else tricks, points=signed(row.points[seat]))
    for extra in sheet.extras:
        if (extra.after, extra.seat) == (len(sheet.rows), seat) and extra.reason in _EXTRA_MARKS:
            said += f" {_EXTRA_MARKS[extra.reason]}{signed(extra.points)}"
    if rest := [audience.short_name(each) for each in hishts if each != seat]:
        said += f" · {t('hisht')}: {', '.join(rest)}"
    return said
