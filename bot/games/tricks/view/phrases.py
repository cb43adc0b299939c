"""The parts of a trick game in words: a card, a play, a deal's heading, a pulka's end."""

from collections.abc import Iterator

from bot.features.archive.view.wording import Wording
from engine.cards import REAL_JOKERS, Card
from engine.game import LOOK, Move
from engine.sheet import Sheet
from engine.tricks.deal import TRUMP_CALLS, Cloth
from engine.tricks.rules import Row
from engine.tricks.trick import Play
from engine.tricks.views import PublicView
from locales import signed

BLIND = "🙈"


def card(public: PublicView, card: Card, wording: Wording) -> str:
    is_dressed_up = card in public.rules.laws.jokers and card not in REAL_JOKERS
    return "🃏" * is_dressed_up + wording.card(card)


def play(play: Play, wording: Wording) -> str:
    t = wording.t
    if play.call is None:
        return wording.card(play.card)
    if play.call == "as":
        return f"🃏={wording.card(play.named or '')}"
    # In brackets, or «беру» would seem to be said of the next card in the trick.
    if play.named:
        return f"🃏({t(f'joker-led-{play.call}', suit=wording.suit(play.named))})"
    return f"🃏({t(f'joker-{play.call}')})"


def move_words(move: Move, wording: Wording) -> str:
    t = wording.t
    if move == LOOK:
        return t("look")
    if move in TRUMP_CALLS:
        suit = TRUMP_CALLS[move]
        return t("trump-is", suit=f"{wording.suit(suit)} {t(f'suit-{suit}')}") if suit else t("trump-none")
    return t("bid-made", bid=int(move)) if move.isdigit() else play(Play.read(move), wording)


def heading(public: PublicView, wording: Wording) -> str:
    t, cloth = wording.t, public.cloth
    kind = t(f"kind-{cloth.kind}") if cloth.kind not in ("plain", "no_trump") else None
    if cloth.naming:
        trump = t("trump-named-by", name=wording.short_name((cloth.dealer + 1) % cloth.players))
    elif cloth.trump:
        suit = wording.suit(cloth.trump)
        trump = t("trump-is", suit=suit if kind else f"{suit} {t(f'suit-{cloth.trump}')}")
    else:
        trump = t("trump-none")
    deal = t("deal-of", number=public.number, deals=public.deals)
    return f"{wording.bold(trump)} · {deal}" + (f" · {wording.bold(kind)}" if kind else "")


def blind(cloth: Cloth, seat: int) -> str:
    return BLIND * (seat in cloth.blind)


def tricks(bid: int | None, taken: int, wording: Wording) -> str:
    return (
        wording.t("seat-taken", taken=taken)
        if bid is None
        else wording.t("seat-tricks", taken=taken, bid=bid)
    )


def pulka_end(sheet: Sheet[Row], wording: Wording) -> Iterator[str]:
    """What the last deal brought by ending a pulka, from the greatest gain down."""
    settled = (extra for extra in sheet.extras_after(len(sheet.rows)) if extra.reason != "adjustment")
    for extra in sorted(settled, key=lambda extra: -extra.points):
        yield wording.t(
            f"pulka-{extra.reason}",
            name=wording.name(extra.seat),
            points=wording.bold(signed(extra.points)),
            deal=0 if extra.row is None else extra.row + 1,
        )
