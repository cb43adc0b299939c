"""What the table and the review both show: a deal's heading, its trump, a played card and a result."""

from dataclasses import replace

from engine.cards import Suit, suit_of
from engine.tricks.deal import Cloth
from engine.tricks.rules import Kind
from engine.tricks.trick import Play
from engine.tricks.views import Balance
from locales import Words
from render import palette
from render.canvas import WIDTH, Box, Canvas
from render.cards import Deck, draw_halo

HEADER = 56


def draw_heading(canvas: Canvas, t: Words, title: str, cards: int, kind: Kind) -> None:
    canvas.text(title, 12, 19, 18, palette.CHALK, bold=True, width=220)
    size = canvas.text(t("cards-count", count=cards), 12, 41, 13, palette.MIST)
    if kind != "plain":
        canvas.tag(t(f"kind-{kind}"), size.right + 8, 41, palette.GOLD, size=12, align="left")


def draw_trump_words(canvas: Canvas, t: Words, words: str) -> None:
    canvas.text(t("picture-trump"), WIDTH - 54, 19, 11, palette.MIST, align="right")
    canvas.text(words, WIDTH - 54, 36, 15, palette.CHALK, bold=True, align="right", width=92)


def trump_words(t: Words, trump: Suit | None) -> str:
    return t(f"suit-{trump}") if trump else t("picture-no-trump")


def draw_suit(canvas: Canvas, deck: Deck, suit: Suit | None, x: float, y: float, size: float) -> None:
    """A token with a suit on it, or the sign for none."""
    canvas.sign("disc", x, y, size, palette.CARD)
    if suit:
        canvas.sign(suit, x, y, size * 0.62, deck.colour(suit))
        return
    for index, each in enumerate("SHDC"):
        dx, dy = index % 2 - 0.5, index // 2 - 0.5
        canvas.sign(each, x + dx * size * 0.34, y + dy * size * 0.38, size * 0.28, palette.PENCIL)
    canvas.box(Box.around(x, y, size * 0.86, size * 0.08), palette.RED)


def draw_play(canvas: Canvas, deck: Deck, play: Play, box: Box, *, led: bool, won: bool) -> None:
    t = deck.t
    # A joker played at face value is the card printed on it.
    (deck if play.call else replace(deck, jokers=())).draw(canvas, play.card, box)
    if won:
        draw_halo(canvas, box)
        canvas.sign("disc", box.right + 1, box.top - 2, 16, palette.GOLD)
        canvas.sign("crown", box.right + 1, box.top - 2.5, 10.5, palette.INK)
    if led:
        canvas.tag(
            t("picture-lead"), box.left - 3, box.top - 5, palette.NIGHT, palette.CHALK, size=9.5, align="left"
        )
    y = box.bottom - 6
    if play.call == "as" and play.named:
        text, suit = t("picture-call-as", rank=t.rank(play.named)), suit_of(play.named)
        canvas.tag(text, box.x, y, palette.CARD, deck.colour(suit), sign=suit)
    elif play.call:
        colour = deck.colour(play.named) if play.named else palette.INK
        canvas.tag(t(f"picture-call-{play.call}"), box.x, y, palette.CARD, colour, sign=play.named)


def draw_blind(canvas: Canvas, t: Words, x: float, y: float, *, has_room: bool = True) -> None:
    canvas.tag(
        t("blind" if has_room else "picture-blind-short"), x, y, palette.VIOLET, palette.CHALK, size=10.5
    )


def balance_words(t: Words, balance: Balance) -> str:
    return t(f"picture-bids-{balance.side}", count=balance.by)


def bid_words(t: Words, bid: int | None) -> str:
    return "" if bid is None else t("picture-bid", bid=bid) if bid else t("picture-pass")


def standing_words(t: Words, cloth: Cloth, seat: int) -> str:
    """A seat's bid and, once a card is down, its tricks."""
    bid = cloth.bids[seat]
    return tricks_words(t, bid, cloth.taken[seat]) if cloth.trick_on_show.plays else bid_words(t, bid)


def tricks_words(t: Words, bid: int | None, taken: int) -> str:
    """Tricks against the bid, or alone where nobody bids."""
    if bid is None:
        return t("picture-tricks", count=taken)
    return t("picture-taken", taken=taken, bid=bid)
