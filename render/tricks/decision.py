"""A decision under review: the table as a seat saw it, over that seat's hand."""

from engine.cards import SUITS, Card, rank_of, suit_of
from engine.tricks.views import SeatView
from locales import Words
from render import palette
from render.canvas import WIDTH, Box
from render.cards import Deck, card_box, draw_back, draw_halo
from render.names import Name
from render.tricks.strip import strip

_CARD = 33
_IN_A_ROW = 9
_PITCH, _ROW = 38, 66


def draw_decision(
    view: SeatView,
    played: Card | None,
    better: Card | None,
    names: tuple[Name, ...],
    t: Words,
    four_colour: bool = False,
) -> bytes:
    deck = Deck(t, four_colour, view.public.rules.laws.jokers)
    cards: list[Card | None] = [*sorted(view.hand, key=lambda card: _place(card, deck))]
    cards = cards or [*filter(None, view.foreheads)] or [None]
    count = -(-len(cards) // _IN_A_ROW)
    across = -(-len(cards) // count)
    canvas, top = strip(view.public, names, t, four_colour, spare=count * _ROW + 22)
    canvas.box(Box(5, top, WIDTH - 10, count * _ROW + 17), palette.FELT, 7)
    title = t("picture-foreheads" if view.foreheads else "picture-your-cards")
    canvas.text(title, WIDTH / 2, top + 11, 12, palette.MIST, align="centre")
    for index, card in enumerate(cards):
        row, column = divmod(index, across)
        in_row = len(cards[row * across :][:across])
        box = card_box(WIDTH / 2 + (column - (in_row - 1) / 2) * _PITCH, top + 47 + row * _ROW, _CARD)
        if card is None:
            draw_back(canvas, box)
            continue
        deck.draw(canvas, card, box)
        if card in (played, better) and played != better:  # with a joker, only the call may differ
            colour = palette.MINT if card == better else palette.CORAL
            draw_halo(canvas, box, colour)
            word = t("picture-better" if card == better else "picture-played")
            canvas.tag(word, box.x, box.bottom + 5, colour, size=9)
    return canvas.jpeg()


def _place(card: Card, deck: Deck) -> tuple[int, int]:
    return (-1, 0) if card in deck.jokers else (SUITS.index(suit_of(card)), rank_of(card))
