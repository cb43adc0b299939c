"""A trick game's table and its scored deals, as HTML."""

from collections.abc import Iterator

from bot.features.archive.chat.audience import Audience
from bot.games.tricks.view import phrases
from bot.telegram.screen import lines, paragraphs
from engine.sheet import Sheet
from engine.tricks.rules import Row
from engine.tricks.trick import Trick
from engine.tricks.views import PublicView, SeatView
from locales import number, signed

_MARKS = {"made": "✅", "over": "🔺", "under": "🔻", "hisht": "💥", None: "▫️"}


def trick(public: PublicView, trick: Trick, audience: Audience) -> str:
    """Each card with its player, the winning one in bold."""
    parts = []
    for index, played in enumerate(trick.plays):
        seat = (trick.leader + index) % public.cloth.players
        part = f"{audience.name(seat)}\u00a0{phrases.play(played, audience)}"
        parts.append(f"<b>{part}</b>" if seat == trick.winner else part)
    return " · ".join(parts)


def table(public: PublicView, audience: Audience) -> str:
    """The group's picture in words."""
    t, cloth = audience.t, public.cloth
    seats = []
    for seat in range(cloth.players):
        score = t("seat-score", points=number(public.sheet.totals[seat]))
        is_played = cloth.phase in ("playing", "done")
        played = phrases.tricks(cloth.bids[seat], cloth.taken[seat], audience) + phrases.blind(cloth, seat)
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
        mark = row.mark(seat, has_hishts=has_hishts)
        said = phrases.tricks(row.bid(seat), taken, audience) + f", {t('hisht')}" * (mark == "hisht")
        total = f"<b>{signed(points)}</b> → {number(sheet.totals[seat])}"
        blind = f" {phrases.BLIND}{t('blind')}" if row.is_blind(seat) else ""
        yield f"{_MARKS[mark]} {audience.name(seat)}: {said}{blind} · {total}"
    yield from side_totals(sheet, audience)


def side_totals(sheet: Sheet[Row], audience: Audience) -> Iterator[str]:
    for side, total in zip(sheet.sides, sheet.side_totals, strict=True):
        yield f"{audience.side(side)}: <b>{number(total)}</b>"


def pulka_end(sheet: Sheet[Row], audience: Audience) -> str | None:
    if not sheet.rows[-1].ends_pulka:
        return None
    settled = list(phrases.pulka_end(sheet, audience))
    return lines(f"<b>{audience.t('pulka-over' if settled else 'pulka-over-quietly')}</b>", *settled)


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
