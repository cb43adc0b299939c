"""A finished deal at one of its placements: every board and discard, over the cards to be placed next."""

from engine.chinese.retracing import Moment
from engine.chinese.views import PublicView
from locales import Words
from render import palette
from render.canvas import WIDTH, Box, Canvas
from render.cards import Deck, card_box, draw_halo
from render.chinese.boards import board_height, draw_board, place_on
from render.chinese.layout import HALF, HEADER, MARGIN, draw_heading, in_pairs
from render.names import Name, SeatNames

_DISCARDS, _DISCARD = 38, 22
_TRAY, _IN_HAND = 76, 36


def draw_moment(
    view: PublicView, moment: Moment, names: tuple[Name, ...], t: Words, four_colour: bool = False
) -> bytes:
    """Every placement of a deal is drawn at one height, so that the message does not jump."""
    roster, deck = SeatNames(names, t), Deck(t, four_colour)
    has_discards = any(view.fantasy) or any(street.placed < street.dealt for street in view.rules.streets)
    places = in_pairs(view.players, HEADER, board_height(HALF) + _DISCARDS * has_discards)
    tray = Box(MARGIN, places[-1].bottom + MARGIN, WIDTH - 2 * MARGIN, _TRAY)
    canvas = Canvas.plain(tray.bottom + MARGIN, palette.NIGHT)
    draw_heading(canvas, t, t("picture-deal", number=view.number), view.rules)
    for seat, place in enumerate(places):
        box, board = Box(place.left, place.top, HALF, board_height(HALF)), moment.boards[seat]
        draw_board(canvas, view, roster, deck, seat, board, box)
        for row, cards in enumerate(board.rows):
            for index, card in enumerate(cards):
                if card in moment.added.cards and moment.added != board:
                    draw_halo(canvas, place_on(box, row, index).grown(-1.5))
        if discards := moment.discards[seat]:
            y = box.bottom + _DISCARDS / 2 + 2
            canvas.text(t("picture-discards"), box.left + 2, y, 11, palette.MIST, width=66)
            for index, card in enumerate(discards):
                x = box.right - (len(discards) - index - 0.5) * (_DISCARD + 2)
                deck.draw(canvas, card, card_box(x, y, _DISCARD), dim=card not in moment.thrown)
    if moment.next_seat is not None:
        canvas.box(tray, palette.FELT_LIT, 9)
        caption = canvas.text(f"{t('replay-in-hand')}:", tray.left + 8, tray.top + 12, 12, palette.CHALK)
        roster.draw(canvas, moment.next_seat, caption.right + 5, tray.top + 12, 12, palette.CHALK, width=200)
        pitch = min(_IN_HAND, (tray.width - 8) / len(moment.next_hand))
        for index, card in enumerate(moment.next_hand):
            x = tray.x + pitch * (index - (len(moment.next_hand) - 1) / 2)
            deck.draw(canvas, card, card_box(x, tray.top + 48, pitch * 0.92))
    return canvas.jpeg()
