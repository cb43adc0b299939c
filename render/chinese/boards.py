"""The boards while they fill: all of them for the group, or one seat's panel with its cards."""

from collections.abc import Sequence
from math import ceil

from engine.cards import Card, rank_of
from engine.chinese.board import ROW_SIZES, Board
from engine.chinese.views import PublicView, SeatView
from locales import Words, number
from render import palette
from render.canvas import WIDTH, Box, Canvas
from render.cards import TALL, Deck, card_box, draw_back, draw_place
from render.chinese.layout import GAP, HALF, HEADER, MARGIN, PADDING, draw_heading, in_pairs, side_by_side
from render.names import Name, SeatNames

_NAME = 30
_CAPTION = 24
_DISCARDS = 64
_WIDEST_PITCH = 54
_OWN_BOARD, OTHERS_BOARD = 160, 116  # three of the others' fit side by side
_PANEL_SCALE = 2


def draw_boards(view: PublicView, names: tuple[Name, ...], t: Words, four_colour: bool = False) -> bytes:
    roster, deck = SeatNames(names, t), Deck(t, four_colour)
    boxes = in_pairs(view.players, HEADER, board_height(HALF))
    canvas = _begin(view, t, boxes[-1].bottom)
    for seat, box in enumerate(boxes):
        draw_board(canvas, view, roster, deck, seat, view.boards[seat], box)
    return canvas.jpeg()


def draw_panel(view: SeatView, names: tuple[Name, ...], t: Words, four_colour: bool = False) -> bytes:
    """One's own board and cards come last: on a small screen it is the top that scrolls away."""
    public, roster, deck = view.public, SeatNames(names, t), Deck(t, four_colour)
    others = [(view.seat + step) % public.players for step in range(1, public.players)]
    boxes = side_by_side(len(others), MARGIN + 2, OTHERS_BOARD, board_height(OTHERS_BOARD))
    own = Box(MARGIN, boxes[0].bottom + GAP + 2, _OWN_BOARD, board_height(_OWN_BOARD))
    hand = Box(own.right + GAP, own.top, WIDTH - MARGIN - own.right - GAP, own.height)
    canvas = Canvas.plain(own.bottom + MARGIN, palette.NIGHT, _PANEL_SCALE)
    draw_board(canvas, public, roster, deck, view.seat, view.board, own)
    for seat, box in zip(others, boxes, strict=True):
        draw_board(canvas, public, roster, deck, seat, public.boards[seat], box)

    if view.discards:
        hand = Box(hand.left, hand.top, hand.width, hand.height - _DISCARDS - 4)
        discards = Box(hand.left, own.bottom - _DISCARDS, hand.width, _DISCARDS)
        _draw_tray(canvas, deck, t("picture-discards"), view.discards, discards, palette.PLATE)
    if not view.hand:
        _draw_tray(canvas, deck, t("picture-no-cards"), (), hand, palette.PLATE)
    else:
        caption = (
            t("picture-hand")
            if view.to_place == len(view.hand)
            else t("picture-to-place", count=view.to_place)
        )
        cards = sorted(view.hand, key=rank_of, reverse=True) if view.sets_whole_board else view.hand
        _draw_tray(canvas, deck, caption, cards, hand, palette.FELT_LIT)
    return canvas.jpeg()


def _begin(view: PublicView, t: Words, bottom: float) -> Canvas:
    canvas = Canvas.plain(bottom + MARGIN, palette.NIGHT)
    draw_heading(canvas, t, t("picture-deal-of", number=view.number, deals=view.deals), view.rules)
    return canvas


def _pitch(width: float) -> float:
    return (width - 2 * PADDING) / max(ROW_SIZES)


def board_height(width: float) -> float:
    return _NAME + len(ROW_SIZES) * _pitch(width) * TALL + PADDING


def place_on(board: Box, row: int, place: int) -> Box:
    pitch = _pitch(board.width)
    x, y = (
        board.x + pitch * (place - (ROW_SIZES[row] - 1) / 2),
        board.top + _NAME + pitch * TALL * (row + 0.5),
    )
    return card_box(x, y, pitch * 0.91)


def draw_board(
    canvas: Canvas, view: PublicView, roster: SeatNames, deck: Deck, seat: int, board: Board | None, box: Box
) -> None:
    t, to_act = roster.t, seat in view.to_act
    canvas.box(box, palette.FELT, 9)
    if to_act:
        canvas.box(Box(box.left, box.top, box.width, _NAME - 3), palette.PAPER, 9)
        canvas.box(Box(box.left, box.top + 12, box.width, _NAME - 15), palette.PAPER)
        canvas.box(box, palette.GOLD, 9, stroke=2)
    ink, faint = (palette.INK, palette.PENCIL) if to_act else (palette.CHALK, palette.MIST)
    left, y = box.left + 8, box.top + 16
    canvas.text(number(view.sheet.totals[seat]), box.right - 8, y, 13, faint, align="right", width=34)
    roster.draw(canvas, seat, left, y, 14, ink, width=box.width - 50)
    if seat == view.dealer:
        canvas.tag(t("picture-dealer"), left - 2, box.top - 1, palette.SILVER, size=9.5, align="left")
    for row, size in enumerate(ROW_SIZES):
        for place in range(size):
            card = place_on(box, row, place)
            if board is None:
                draw_back(canvas, card)
            elif place < len(board.rows[row]):
                deck.draw(canvas, board.rows[row][place], card)
            else:
                draw_place(canvas, card)
    if size := view.fantasy[seat]:
        # A small board's edge has room only for the dealer's tag, but its cards lie face down.
        y = place_on(box, 0, 0).y if box.width < _OWN_BOARD else box.top - 1
        words = t("picture-fantasy", cards=size)
        canvas.tag(words, box.right - 6, y, palette.VIOLET, palette.CHALK, size=9.5, align="right")
    if board is None:
        words = t("picture-setting" if to_act else "picture-set")
        canvas.tag(words, box.x, box.y + 12, palette.PAPER if to_act else palette.MINT, size=12)


def _draw_tray(
    canvas: Canvas, deck: Deck, caption: str, cards: Sequence[Card], box: Box, colour: palette.Colour
) -> None:
    canvas.box(box, colour, 9)
    y, ink = (box.top + 14, palette.CHALK) if cards else (box.y, palette.MIST)
    canvas.text(caption, box.x, y, 12.5, ink, bold=bool(cards), align="centre", width=box.width - 10)
    if not cards:
        return
    room = Box(
        box.left + PADDING, box.top + _CAPTION, box.width - 2 * PADDING, box.height - _CAPTION - PADDING
    )

    def pitch_for(across: int) -> float:
        return min(_WIDEST_PITCH, room.width / across, room.height / ceil(len(cards) / across) / TALL)

    lines = max((1, 2, 3), key=lambda lines: pitch_for(ceil(len(cards) / lines)))
    across = ceil(len(cards) / lines)
    pitch = pitch_for(across)
    for line in range(lines):
        shown = cards[line * across :][:across]
        for place, card in enumerate(shown):
            x, y = (
                room.x + pitch * (place - (len(shown) - 1) / 2),
                room.y + pitch * TALL * (line - (lines - 1) / 2),
            )
            deck.draw(canvas, card, card_box(x, y, pitch * 0.91))
