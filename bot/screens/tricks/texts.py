"""A trick game in words."""

from collections.abc import Iterator

from bot.screens.audience import Audience
from bot.screens.screen import lines, paragraphs
from engine.cards import REAL_JOKERS, Card
from engine.game import Move
from engine.sheet import Sheet
from engine.tricks.deal import TRUMP_CALLS
from engine.tricks.rules import Row, has_bids
from engine.tricks.trick import Play, Trick
from engine.tricks.views import PublicView, SeatView
from locales import number, signed


def card(public: PublicView, card: Card, audience: Audience) -> str:
    is_dressed_up = card in public.rules.laws.jokers and card not in REAL_JOKERS
    return "🃏" * is_dressed_up + audience.card(card)


def play(play: Play, audience: Audience) -> str:
    t = audience.t
    if play.call is None:
        return audience.card(play.card)
    if play.call == "as":
        return f"🃏={audience.card(play.named or '')}"
    if play.named:
        return "🃏 " + t(f"joker-led-{play.call}", suit=audience.suit(play.named))
    return "🃏 " + t(f"joker-{play.call}")


def trick(public: PublicView, trick: Trick, audience: Audience) -> str:
    """Each card with its player, the winning one in bold."""
    parts = []
    for index, played in enumerate(trick.plays):
        seat = (trick.leader + index) % public.cloth.players
        part = f"{audience.name(seat)}\u00a0{play(played, audience)}"
        parts.append(f"<b>{part}</b>" if seat == trick.winner else part)
    return " · ".join(parts)


def move_words(public: PublicView, move: Move, audience: Audience) -> str:
    t = audience.t
    if move in TRUMP_CALLS:
        suit = TRUMP_CALLS[move]
        return t("trump-is", suit=f"{audience.suit(suit)} {t(f'suit-{suit}')}") if suit else t("trump-none")
    return t("bid-made", bid=int(move)) if move.isdigit() else play(Play.read(move), audience)


def heading(public: PublicView, audience: Audience) -> str:
    t, cloth = audience.t, public.cloth
    deal = t("deal-of", number=public.number, deals=public.deals)
    title = f"<b>{deal}</b> · {t('cards-count', count=cloth.cards)}"
    if cloth.kind != "plain":
        title += f" · <b>{t(f'kind-{cloth.kind}')}</b>"
    if cloth.naming:
        trump = t("trump-unnamed")
    elif cloth.trump:
        trump = t("trump-is", suit=f"{audience.suit(cloth.trump)} {t(f'suit-{cloth.trump}')}")
    else:
        trump = t("trump-none")
    if cloth.turned:
        key = (
            "turned-dealers" if cloth.cards * cloth.players == len(public.rules.laws.deck) else "turned-stock"
        )
        trump += f" ({t(key, card=card(public, cloth.turned, audience))})"
    return lines(title, trump)


def situation(public: PublicView, audience: Audience, view: SeatView) -> str:
    """All that a player needs to decide without looking at the group."""
    t, cloth, sheet = audience.t, public.cloth, public.sheet
    if cloth.phase == "done":
        last = _last_trick(public, audience)
        result = lines(*scored(sheet, audience))
        return paragraphs(heading(public, audience), last, result, lines(*pulka_end(sheet, audience)))
    worth = None
    if not has_bids(cloth.kind):
        worth = t("trick-worth", points=signed(public.rules.points(cloth.kind, cloth.cards, None, 1)))
    before = None
    if sheet.rows and not cloth.tricks:
        points = t("last-deal", points=audience.points(sheet.rows[-1].points))
        before = lines(points, *pulka_end(sheet, audience))
    return paragraphs(lines(heading(public, audience), worth), play_so_far(public, audience, view, before))


def play_so_far(
    public: PublicView, audience: Audience, view: SeatView | None = None, before: str | None = None
) -> str:
    t, cloth = audience.t, public.cloth
    surplus = public.surplus
    balance = None
    if surplus is not None:
        balance = t(
            "bids-over" if surplus > 0 else "bids-under" if surplus else "bids-even", count=abs(surplus)
        )
    course = t("on-course") if public.on_course else None
    current = f"{t('this-trick')}\n{trick(public, cloth.trick, audience)}" if cloth.trick.plays else None
    seats = lines(*_seats(public, audience, view))
    return paragraphs(seats, lines(balance, course), lines(before, _last_trick(public, audience)), current)


def _seats(public: PublicView, audience: Audience, view: SeatView | None) -> Iterator[str]:
    t, cloth, taken, on_course = audience.t, public.cloth, public.cloth.taken, public.on_course
    for step in range(1, cloth.players + 1):
        seat = (cloth.dealer + step) % cloth.players
        name, bid = audience.name(seat), cloth.bids[seat]
        name = f"<b>{name}</b>" if view and seat == view.seat else name
        if view and view.foreheads and (forehead := view.foreheads[seat]):
            name += f" {card(public, forehead, audience)}"
        if not has_bids(cloth.kind):
            tricks = t("seat-taken", taken=taken[seat])
        elif cloth.phase in ("naming", "bidding"):
            tricks = "…" if bid is None else t("seat-bid", bid=bid)
        else:
            tricks = t("seat-tricks", taken=taken[seat], bid=bid or 0)
        marks = f" ({t('seat-deals')})" * (seat == cloth.dealer) + " ⭐" * (seat in on_course)
        score = t("seat-score", points=number(public.sheet.totals[seat]))
        yield f"{'▶️' if seat == cloth.turn else '▫️'} {name}{marks}: {tricks} · {score}"


def _last_trick(public: PublicView, audience: Audience) -> str | None:
    last = public.last_trick
    if last is None or last.winner is None:
        return None
    return f"{audience.t('last-trick', name=audience.name(last.winner))}\n{trick(public, last, audience)}"


def prompt(view: SeatView, draft: str, audience: Audience) -> str:
    t, cloth = audience.t, view.public.cloth
    if cloth.turn is None:
        return t("next-deal-soon")
    if cloth.turn != view.seat:
        return t(f"waiting-{cloth.phase}", name=audience.name(cloth.turn))
    if cloth.phase == "bidding":
        barred = cloth.barred_bids(view.public.rules)
        why = dict.fromkeys(t.refusal(error) for error in barred.values())
        return lines(t(f"your-bid-{cloth.kind}" if cloth.kind in ("dark", "forehead") else "your-bid"), *why)
    if cloth.phase == "naming":
        return t("your-trump")
    if draft:
        return t(
            "joker-which-card"
            if draft.endswith(":as")
            else "joker-ask"
            if cloth.trick.plays
            else "joker-ask-lead"
        )
    return t("your-play" if cloth.trick.plays else "your-lead")


def scored(sheet: Sheet[Row], audience: Audience) -> Iterator[str]:
    """The last deal: what each player bid, took and scored."""
    t, row = audience.t, sheet.rows[-1]
    yield f"<b>{t('deal-result', number=len(sheet.rows))}</b>"
    for seat, (taken, points) in enumerate(zip(row.taken, row.points, strict=True)):
        mark, tricks = "▫️", t("seat-taken", taken=taken)
        if row.bids:
            mark = "✅" if row.made(seat) else "🔺" if taken > row.bids[seat] else "🔻"
            tricks = t("seat-tricks", taken=taken, bid=row.bids[seat])
        total = f"<b>{signed(points)}</b> → {number(sheet.totals[seat])}"
        yield f"{mark} {audience.name(seat)}: {tricks} · {total}"


def pulka_end(sheet: Sheet[Row], audience: Audience) -> Iterator[str]:
    """Each gain and loss of a pulka that has just ended."""
    if not sheet.rows[-1].ends_pulka:
        return
    settled = [e for e in sheet.extras if e.after == len(sheet.rows) and e.reason != "adjustment"]
    yield f"<b>{audience.t('pulka-over' if settled else 'pulka-over-quietly')}</b>"
    for extra in sorted(settled, key=lambda extra: -extra.points):
        deal = 0 if extra.row is None else extra.row + 1
        yield audience.t(
            f"pulka-{extra.reason}", name=audience.name(extra.seat), points=signed(extra.points), deal=deal
        )
