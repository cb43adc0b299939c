"""A placement under review: the others' boards as a seat saw them, over its own as played and as advised."""

from engine.chinese.board import Board
from engine.chinese.views import SeatView
from locales import Words
from render import palette
from render.canvas import Box, Canvas
from render.cards import Deck, card_box, draw_halo
from render.chinese.boards import OTHERS_BOARD, board_height, draw_board, place_on
from render.chinese.layout import GAP, HALF, MARGIN, side_by_side
from render.names import Name, SeatNames

_LABEL = 24
_DISCARDS, _DISCARD = 40, 24


def draw_decision(
    view: SeatView, played: Board, better: Board, names: tuple[Name, ...], t: Words, four_colour: bool = False
) -> bytes:
    public, roster, deck = view.public, SeatNames(names, t), Deck(t, four_colour)
    others = [(view.seat + step) % public.players for step in range(1, public.players)]
    boxes = side_by_side(len(others), MARGIN + 2, OTHERS_BOARD, board_height(OTHERS_BOARD))
    own = side_by_side(2, boxes[0].bottom + GAP + _LABEL, HALF, board_height(HALF))
    has_discards = bool(view.discards) or view.to_place < len(view.hand)
    canvas = Canvas.plain(own[0].bottom + (_DISCARDS if has_discards else MARGIN), palette.NIGHT, 2)
    for seat, box in zip(others, boxes, strict=True):
        draw_board(canvas, public, roster, deck, seat, public.boards[seat], box)
    ways = (("played", played, palette.CORAL), ("better", better, palette.MINT))
    for (which, placed, colour), box in zip(ways, own, strict=True):
        canvas.tag(t(f"picture-{which}"), box.x, box.top - _LABEL / 2 - 2, colour, size=13)
        draw_board(canvas, public, roster, deck, view.seat, view.board + placed, box)
        for row, cards in enumerate(placed.rows):
            for place, card in enumerate(cards, start=len(view.board.rows[row])):
                # On an empty board every card is new, so only those that go elsewhere are marked.
                if view.board.cards or (card in played.rows[row]) != (card in better.rows[row]):
                    draw_halo(canvas, place_on(box, row, place).grown(-1.5), colour)
        if has_discards:
            _draw_discards(canvas, deck, view, placed, box)
    return canvas.jpeg()


def _draw_discards(canvas: Canvas, deck: Deck, view: SeatView, placed: Board, board: Box) -> None:
    y = board.bottom + _DISCARDS / 2
    left = canvas.text(deck.t("picture-discards"), board.left + 4, y, 12, palette.MIST, width=66).right + 4
    for index, card in enumerate((*view.discards, *(each for each in view.hand if each not in placed.cards))):
        box = card_box(left + (index + 0.5) * (_DISCARD + 2), y, _DISCARD)
        deck.draw(canvas, card, box, dim=card in view.discards)
