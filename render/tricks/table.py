"""The table that the group watches: the seats, their bids and the last trick."""

from functools import lru_cache

from engine.tricks.deal import NAMING_CARDS, Cloth
from engine.tricks.views import PublicView
from locales import Words, number, signed
from render import palette, shapes
from render.canvas import WIDTH, Box, Canvas, lit_felt
from render.cards import TALL, Deck, card_box, draw_back
from render.names import Name, SeatNames
from render.tricks import marks

_PLATE_WIDTH, _PLATE_HEIGHT = 102, 52
_TOP = marks.HEADER + 10
_FOOTER = 38
SCALE = 2  # coarser than other pictures, because this one is uploaded after every trick
# By the number of seats along each side: the height of the table and the width of a card.
_SIZES = {0: (314, 58), 1: (318, 49), 2: (318, 45), 3: (350, 43), 4: (412, 41)}


def draw_table(
    view: PublicView, names: tuple[Name, ...], t: Words, four_colour: bool = False, shows_turn: bool = True
) -> bytes:
    """A picture that stays up for a whole trick does not show the turn, which moves on without it."""
    # A crowded table has more edges to encode, and would outgrow 120 kB.
    canvas = paint_table(view, names, t, four_colour, shows_turn=shows_turn)
    return canvas.jpeg(quality=80 if view.cloth.players <= 6 else 66)


def paint_table(
    view: PublicView,
    names: tuple[Name, ...],
    t: Words,
    four_colour: bool = False,
    scale: float = SCALE,
    shows_turn: bool = True,
) -> Canvas:
    cloth, roster, deck = view.cloth, SeatNames(names, t), Deck(t, four_colour, view.rules.laws.jokers)
    height, card_width = _SIZES[(cloth.players - 1) // 2]
    canvas = _empty_table(cloth.players, scale).copy()
    title = t("picture-deal-of", number=view.number, deals=view.deals)
    marks.draw_heading(canvas, t, title, cloth.cards, cloth.kind)
    _draw_trump(canvas, deck, cloth)

    seats, on_course = _seats(cloth.players, height, card_width), view.on_course
    for seat, (plate, _) in enumerate(seats):
        _draw_seat(canvas, view, roster, seat, plate, seat in on_course, shows_turn and seat == cloth.turn)
    trick = cloth.tricks[-1] if cloth.tricks else cloth.trick
    for index, play in enumerate(trick.plays):
        seat = (trick.leader + index) % cloth.players
        marks.draw_play(canvas, deck, play, seats[seat][1], led=index == 0, won=seat == trick.winner)
    if not trick.plays:
        _draw_stock(canvas, deck, cloth, _TOP + height / 2, card_width)
    for side, total in enumerate(view.sheet.side_totals):
        canvas.tag(number(total), WIDTH - 42 if side else 42, _TOP + 14, palette.SIDES[side], size=16)
    _draw_footer(canvas, view, t, _TOP + height + _FOOTER / 2 + 4)
    return canvas


@lru_cache(maxsize=9)
def _empty_table(players: int, scale: float) -> Canvas:
    height, card_width = _SIZES[(players - 1) // 2]
    canvas = Canvas.plain(_TOP + height + _FOOTER, palette.NIGHT, scale)
    felt = Box(26, _TOP + 22, WIDTH - 52, height - 44)
    canvas.box(felt.grown(9), palette.WALNUT, 119)
    canvas.box(felt.grown(1.5), palette.BRASS, 111.5)
    size = canvas.px(felt.width), canvas.px(felt.height)
    corner = canvas.px(felt.left), canvas.px(felt.top)
    canvas.image.paste(lit_felt(*size), corner, shapes.rounded(*size, canvas.px(110)))
    for plate, _ in _seats(players, height, card_width):
        canvas.box(plate, palette.PLATE, 9)
        canvas.box(plate, palette.RAIL, 9, stroke=1.5)
    return canvas


def _seats(players: int, height: float, card_width: float) -> list[tuple[Box, Box]]:
    """Each seat's plate and card, clockwise from the bottom."""
    centre, middle, a_side = WIDTH / 2, _TOP + height / 2, (players - 1) // 2
    across, along = (WIDTH - _PLATE_WIDTH) / 2 - 5, (height - _PLATE_HEIGHT) / 2
    has_head = players % 2 == 0
    rise = 0 if has_head else 24  # the sides move up into an empty head of the table
    pitch = (height - 2 * _PLATE_HEIGHT - 14 + rise) / max(a_side, 1)

    def side(sign: int, index: int) -> tuple[Box, Box]:
        x, y = centre + sign * across, middle - rise + sign * pitch * (index - (a_side - 1) / 2)
        card = card_box(x - sign * ((_PLATE_WIDTH + card_width) / 2 + 5), y, card_width)
        return Box.around(x, y, _PLATE_WIDTH, _PLATE_HEIGHT), card

    def end(sign: int) -> tuple[Box, Box]:
        y = middle + sign * along
        gap = 17 if sign > 0 else 24  # at the head, the plate's tags and the card's meet in it
        card = card_box(centre, y - sign * ((_PLATE_HEIGHT + card_width * TALL) / 2 + gap), card_width)
        return Box.around(centre, y, _PLATE_WIDTH + 16 * (a_side < 2), _PLATE_HEIGHT), card

    left, right = ([side(sign, index) for index in range(a_side)] for sign in (-1, 1))
    return [end(1), *left, *[end(-1)] * has_head, *right]


def _draw_trump(canvas: Canvas, deck: Deck, cloth: Cloth) -> None:
    t, box = deck.t, card_box(WIDTH - 28, 29, 32)
    words = t("picture-trump-naming") if cloth.naming else marks.trump_words(t, cloth.trump)
    marks.draw_trump_words(canvas, t, words)
    if cloth.naming:
        draw_back(canvas, box)
    elif cloth.turned:
        deck.draw(canvas, cloth.turned, box)
    else:
        marks.draw_suit(canvas, deck, cloth.trump, box.x, box.y, 36)


def _draw_stock(canvas: Canvas, deck: Deck, cloth: Cloth, y: float, card_width: float) -> None:
    """The middle of the table before the first lead. A size of its own would cache another deck."""
    if cloth.naming:
        for index in range(NAMING_CARDS):
            draw_back(canvas, card_box(WIDTH / 2 + (index - 1) * 26, y, card_width))
    elif cloth.turned:
        draw_back(canvas, card_box(WIDTH / 2 - 16, y - 5, card_width))
        deck.draw(canvas, cloth.turned, card_box(WIDTH / 2 + 14, y + 5, card_width))
    else:
        marks.draw_suit(canvas, deck, cloth.trump, WIDTH / 2, y, 72)


def _draw_seat(
    canvas: Canvas, view: PublicView, roster: SeatNames, seat: int, plate: Box, starred: bool, to_act: bool
) -> None:
    cloth, t = view.cloth, roster.t
    bid, taken = cloth.bids[seat], cloth.taken[seat]
    ink, gold = (palette.INK, palette.AMBER) if to_act else (palette.CHALK, palette.GOLD)
    if to_act:
        canvas.box(plate, palette.GOLD, 9)
        canvas.box(plate.grown(-2), palette.PAPER, 7)
    left, width = plate.left + 8, plate.width - 16
    roster.draw(canvas, seat, left, plate.top + 17, 13.5, ink, width=width - 12 * view.rules.laws.pulkas)
    y = plate.top + 33.5
    if starred:
        canvas.sign("star", left + width - 4, plate.top + 17, 14, gold)

    if cloth.phase in ("playing", "done"):
        words = marks.tricks_words(t, bid, taken)
    else:
        words = "…" if to_act else marks.bid_words(t, bid)
    canvas.text(words, left - 2, y, 12.5, ink, bold=True, width=width + 5)
    if cloth.phase == "done":
        points = view.sheet.rows[view.number - 1].points[seat]
        canvas.tag(signed(points), plate.x, plate.bottom + 1, palette.on_felt(points), size=13)
    elif bid is not None:
        _draw_tally(canvas, Box(left, plate.bottom - 8.5, width, 3.5), bid, taken, to_act)
    if seat in cloth.blind and cloth.phase != "done":
        marks.draw_blind(canvas, t, plate.x, plate.bottom + 4)
    total = number(view.sheet.totals[seat])
    canvas.tag(total, plate.right - 6, plate.top - 1, palette.RAIL, palette.CHALK, size=11.5, align="right")
    if seat == cloth.dealer:
        canvas.tag(t("picture-dealer"), left - 2, plate.top - 1, palette.SILVER, size=9.5, align="left")


def _draw_tally(canvas: Canvas, box: Box, bid: int, taken: int, on_paper: bool) -> None:
    """A bar for each trick bid, lit once it is taken; tricks too many are red."""
    due, won, extra = (
        (palette.RULING, palette.GREEN, palette.RED)
        if on_paper
        else (palette.RAIL, palette.MINT, palette.CORAL)
    )
    bars = max(bid, taken)
    pitch = box.width / max(bars, 5)
    for index in range(bars):
        colour = extra if index >= bid else won if index < taken else due
        canvas.box(Box(box.left + pitch * index, box.top, pitch * 0.84, box.height), colour, 1.2)


def _draw_footer(canvas: Canvas, view: PublicView, t: Words, y: float) -> None:
    cloth = view.cloth
    if cloth.phase == "playing" and cloth.tricks:
        stage = t("picture-trick-of", number=len(cloth.tricks), tricks=cloth.cards)
    else:
        stage = t(f"picture-phase-{cloth.phase}")
    canvas.text(stage, 12, y, 12, palette.CHALK, width=118)
    if view.on_course:
        key = canvas.text(t("picture-on-course"), WIDTH / 2 + 8, y, 11, palette.MIST, align="centre")
        canvas.sign("star", key.left - 9, y - 0.5, 11, palette.GOLD)
    if balance := view.balance:
        words = marks.balance_words(t, balance)
        canvas.text(words, WIDTH - 12, y, 12, palette.GOLD, bold=True, align="right", width=122)
