"""A trick game in words."""

from collections.abc import Iterator

from bot.features.archive.chat.audience import Audience
from bot.telegram.screen import lines, paragraphs
from engine.cards import REAL_JOKERS, Card
from engine.game import LOOK, Move
from engine.sheet import Sheet
from engine.tricks.deal import TRUMP_CALLS
from engine.tricks.rules import Row
from engine.tricks.trick import Play, Trick
from engine.tricks.views import PublicView
from locales import number, signed

BLIND = "🙈"


def card(public: PublicView, card: Card, audience: Audience) -> str:
    is_dressed_up = card in public.rules.laws.jokers and card not in REAL_JOKERS
    return "🃏" * is_dressed_up + audience.card(card)


def play(play: Play, audience: Audience) -> str:
    t = audience.t
    if play.call is None:
        return audience.card(play.card)
    if play.call == "as":
        return f"🃏={audience.card(play.named or '')}"
    # In brackets, or «беру» would seem to be said of the next card in the trick.
    if play.named:
        return f"🃏({t(f'joker-led-{play.call}', suit=audience.suit(play.named))})"
    return f"🃏({t(f'joker-{play.call}')})"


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
    if move == LOOK:
        return t("look")
    if move in TRUMP_CALLS:
        suit = TRUMP_CALLS[move]
        return t("trump-is", suit=f"{audience.suit(suit)} {t(f'suit-{suit}')}") if suit else t("trump-none")
    return t("bid-made", bid=int(move)) if move.isdigit() else play(Play.read(move), audience)


def heading(public: PublicView, audience: Audience) -> str:
    t, cloth = audience.t, public.cloth
    kind = t(f"kind-{cloth.kind}") if cloth.kind not in ("plain", "no_trump") else None
    if cloth.naming:
        trump = t("trump-named-by", name=audience.short_name((cloth.dealer + 1) % cloth.players))
    elif cloth.trump:
        suit = audience.suit(cloth.trump)
        trump = t("trump-is", suit=suit if kind else f"{suit} {t(f'suit-{cloth.trump}')}")
    else:
        trump = t("trump-none")
    deal = t("deal-of", number=public.number, deals=public.deals)
    return f"<b>{trump}</b> · {deal}" + (f" · <b>{kind}</b>" if kind else "")


def tricks(bid: int | None, taken: int, audience: Audience) -> str:
    return (
        audience.t("seat-taken", taken=taken)
        if bid is None
        else audience.t("seat-tricks", taken=taken, bid=bid)
    )


def table(public: PublicView, audience: Audience) -> str:
    """The group's picture in words."""
    t, cloth = audience.t, public.cloth
    seats = []
    for seat in range(cloth.players):
        score = t("seat-score", points=number(public.sheet.totals[seat]))
        is_played = cloth.phase in ("playing", "done")
        played = tricks(cloth.bids[seat], cloth.taken[seat], audience) + BLIND * (seat in cloth.blind)
        said = f"{played} · {score}" if is_played else score
        seats.append(f"{audience.name(seat)}{' ⭐' * (seat in public.on_course)}: {said}")
    last = f"{t('last-trick')} {trick(public, cloth.tricks[-1], audience)}" if cloth.tricks else None
    return paragraphs(
        lines(*seats, *side_totals(public.sheet, audience)),
        t("on-course") if public.on_course else None,
        last,
    )


def scored(sheet: Sheet[Row], audience: Audience, *, has_hishts: bool) -> Iterator[str]:
    """The last deal: what each player bid, took and scored."""
    t, row = audience.t, sheet.rows[-1]
    yield f"<b>{t('deal-result', number=len(sheet.rows))}</b>"
    for seat, (taken, points) in enumerate(zip(row.taken, row.points, strict=True)):
        mark, said = "▫️", tricks(row.bids[seat] if row.bids else None, taken, audience)
        if has_hishts and row.hisht(seat):
            mark, said = "💥", f"{said}, {t('hisht')}"
        elif row.bids:
            mark = "✅" if row.made(seat) else "🔺" if taken > row.bids[seat] else "🔻"
        total = f"<b>{signed(points)}</b> → {number(sheet.totals[seat])}"
        blind = f" {BLIND}{t('blind')}" if row.is_blind(seat) else ""
        yield f"{mark} {audience.name(seat)}: {said}{blind} · {total}"
    yield from side_totals(sheet, audience)


def side_totals(sheet: Sheet[Row], audience: Audience) -> Iterator[str]:
    for side, total in zip(sheet.sides, sheet.side_totals, strict=True):
        yield f"{audience.side(side)}: <b>{number(total)}</b>"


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
