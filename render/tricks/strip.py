"""The wide, low picture on every player's panel: the trump, this trick, and each seat's bid and tricks."""

from dataclasses import replace
from math import ceil

from engine.tricks.rules import has_bids
from engine.tricks.trick import Trick
from engine.tricks.views import PublicView
from locales import Words, number, signed
from render import palette
from render.canvas import WIDTH, Box, Canvas
from render.cards import Deck, card_box, draw_back, draw_place
from render.names import Name, SeatNames
from render.tricks import marks

_SCALE = 2
_MOST_IN_A_ROW = 6
_MARGIN, _GAP = 5, 4
_HEADER, _FOOTER = 44, 26
_CARD = 41  # the table's own size for a crowd, so that no further deck is cached
_TILE = 122
_SMALL_CARD = 17
_STANDINGS = {"short": palette.CHALK, "made": palette.MINT, "over": palette.CORAL, "under": palette.CORAL}


def draw_strip(view: PublicView, names: tuple[Name, ...], t: Words, four_colour: bool = False) -> bytes:
    players = view.cloth.players
    # More seats have more edges to encode, and the picture must stay under 45 kB.
    quality = 56 if players <= 4 else 42 if players <= _MOST_IN_A_ROW else 20
    return strip(view, names, t, four_colour)[0].jpeg(quality, is_packed=players > _MOST_IN_A_ROW)


def strip(
    view: PublicView,
    names: tuple[Name, ...],
    t: Words,
    four_colour: bool,
    spare: float = 0,
    *,
    is_decision: bool = False,
) -> tuple[Canvas, float]:
    """With so much spare height below it, and where that begins.

    A decision is seen out of the run of play, so the trick and the points before it would pass for its own.
    """
    roster, deck, players = (
        SeatNames(names, t),
        Deck(t, four_colour, view.rules.laws.jokers),
        view.cloth.players,
    )
    rows = ceil(players / _MOST_IN_A_ROW)
    across = ceil(players / rows)
    bottom = _HEADER + rows * (_TILE + _GAP) - _GAP
    canvas = Canvas.plain(bottom + _FOOTER + spare, palette.NIGHT, _SCALE)
    _draw_header(canvas, view, deck)
    pitch = (WIDTH - 2 * _MARGIN + _GAP) / across
    trick = view.cloth.trick if is_decision else view.cloth.trick_on_show
    for seat in range(players):
        row, column = divmod(seat, across)
        tile = Box(_MARGIN + pitch * column, _HEADER + row * (_TILE + _GAP), pitch - _GAP, _TILE)
        _draw_seat(canvas, view, roster, deck, seat, tile, trick)
    cloth, y = view.cloth, bottom + _FOOTER / 2
    is_between_deals = cloth.phase != "playing" or not (cloth.tricks or has_bids(cloth.kind))
    if view.sheet.rows and is_between_deals and not is_decision:
        _draw_result(canvas, view, t, y)
    else:
        _draw_footer(canvas, view, roster, deck, y, trick)
    return canvas, bottom + _FOOTER


def _draw_header(canvas: Canvas, view: PublicView, deck: Deck) -> None:
    t, cloth = deck.t, view.cloth
    if cloth.naming:
        draw_back(canvas, card_box(22, 22, 25))
    else:
        marks.draw_suit(canvas, deck, cloth.trump, 23, 22, 35)
    canvas.text(t("picture-trump"), 46, 13, 12, palette.MIST)
    words = t("picture-trump-naming") if cloth.naming else marks.trump_words(t, cloth.trump)
    name = canvas.text(words, 46, 30, 17, palette.CHALK, bold=True, width=104)
    if cloth.turned:
        deck.draw(canvas, cloth.turned, card_box(max(name.right, 90) + 21, 22, 25))
    deal = t("picture-deal-of", number=view.number, deals=view.deals)
    canvas.text(deal, WIDTH - 8, 13, 14, palette.CHALK, bold=True, align="right", width=180)
    size = canvas.text(t("cards-count", count=cloth.cards), WIDTH - 8, 31, 13, palette.MIST, align="right")
    if cloth.kind != "plain":
        canvas.tag(t(f"kind-{cloth.kind}"), size.left - 6, 31, palette.GOLD, size=12, align="right")


def _draw_seat(
    canvas: Canvas, view: PublicView, roster: SeatNames, deck: Deck, seat: int, tile: Box, trick: Trick
) -> None:
    t, cloth = deck.t, view.cloth
    to_act, width = seat == cloth.turn, tile.width - 6
    canvas.box(tile, palette.FELT, 7)
    if to_act:
        canvas.box(Box(tile.left, tile.top, tile.width, 20), palette.GOLD, 7)
        canvas.box(Box(tile.left, tile.top + 10, tile.width, 10), palette.GOLD)
        canvas.box(tile, palette.GOLD, 7, stroke=2)
    ink = palette.INK if to_act else palette.CHALK
    roster.draw(canvas, seat, tile.x, tile.top + 10.5, 13.5, ink, width=width, align="centre")

    place = card_box(tile.x, tile.top + 54, _CARD)
    bid, taken = cloth.bids[seat], cloth.taken[seat]
    if (index := (seat - trick.leader) % cloth.players) < len(trick.plays):
        marks.draw_play(canvas, deck, trick.plays[index], place, led=False, won=seat == trick.winner)
    elif cloth.phase == "bidding" and bid is not None:
        said = str(bid) if bid else t("picture-pass")
        canvas.text(said, place.x, place.y, 34 if bid else 22, palette.CHALK, bold=True, align="centre")
    else:
        draw_place(canvas, place)
        if seat == cloth.dealer and not cloth.tricks:
            canvas.tag(t("picture-dealer"), place.x, place.y, palette.SILVER, size=11, room=width)
    if seat in cloth.blind:
        marks.draw_blind(canvas, t, tile.x, tile.top + 28, has_room=width > 70)
    if seat in view.on_course and width > 70:
        canvas.sign("star", tile.left + 11, tile.top + 31, 13, palette.GOLD)

    for y, (words, colour) in zip((99, 113), _seat_lines(view, t, seat, bid, taken), strict=True):
        canvas.text(words, tile.x, tile.top + y - 1.5, 13, colour, bold=True, align="centre", width=width)


def _seat_lines(
    view: PublicView, t: Words, seat: int, bid: int | None, taken: int
) -> list[tuple[str, palette.Colour]]:
    """The score while the deal is bid; then the bid and the tricks."""
    total = (number(view.sheet.totals[seat]), palette.CHALK)
    if view.cloth.phase in ("naming", "bidding") and view.sheet.sides:
        side = next(index for index, seats in enumerate(view.sheet.sides) if seat in seats)
        return [
            (t("picture-side-score"), palette.MIST),
            (number(view.sheet.side_totals[side]), palette.SIDES[side]),
        ]
    if view.cloth.phase in ("naming", "bidding"):
        return [(t("picture-score"), palette.MIST), total]
    took = t("picture-took", taken=taken)
    if (standing := view.cloth.standings[seat]) is None:
        return [(took, palette.CHALK), (total[0], palette.MIST)]
    return [(marks.bid_words(t, bid), palette.CHALK), (took, _STANDINGS[standing])]


def _draw_footer(
    canvas: Canvas, view: PublicView, roster: SeatNames, deck: Deck, y: float, on_show: Trick
) -> None:
    t, cloth = deck.t, view.cloth
    right = WIDTH - 8.0
    if (balance := view.balance) and cloth.players <= _MOST_IN_A_ROW:
        words = marks.balance_words(t, balance)
        right = canvas.text(words, right, y, 13, palette.GOLD, bold=True, align="right", width=104).left - 8
    if cloth.tricks and on_show is cloth.trick:
        _draw_last_trick(canvas, roster, deck, cloth.tricks[-1], y, right)
    elif cloth.tricks:
        stage = t("picture-trick-of", number=len(cloth.tricks), tricks=cloth.cards)
        canvas.text(stage, 8, y, 12, palette.MIST)
    else:
        canvas.text(t(f"picture-phase-{cloth.phase}"), 8, y, 12, palette.MIST)


def _draw_result(canvas: Canvas, view: PublicView, t: Words, y: float) -> None:
    """Each seat's points for the latest deal, under its tile where there is one row of them."""
    row, players = view.sheet.rows[-1], view.cloth.players
    pitch = (WIDTH - 2 * _MARGIN) / players
    for seat, points in enumerate(row.points if players <= _MOST_IN_A_ROW else ()):
        sign = "hisht" if row.mark(seat, has_hishts=view.rules.has_hishts) == "hisht" else None
        canvas.tag(
            signed(points), _MARGIN + pitch * (seat + 0.5), y, palette.on_felt(points), size=12, sign=sign
        )
    if players > _MOST_IN_A_ROW:
        canvas.text(t(f"picture-phase-{view.cloth.phase}"), 8, y, 12, palette.MIST)


def _draw_last_trick(
    canvas: Canvas, roster: SeatNames, deck: Deck, trick: Trick, y: float, right: float
) -> None:
    """For whoever's panel was not redrawn while it lay on the table."""
    x = canvas.text(deck.t("picture-last-trick"), 8, y, 12, palette.MIST).right + 5
    for play in trick.plays:
        face = deck if play.call else replace(deck, jokers=())
        face.draw(canvas, play.card, card_box(x + _SMALL_CARD / 2, y, _SMALL_CARD))
        x += _SMALL_CARD + 1.5
    if trick.winner is not None and right - x > 56:
        canvas.sign("crown", x + 9, y, 12, palette.GOLD)
        roster.draw(canvas, trick.winner, x + 18, y, 12, palette.CHALK, width=min(90, round(right - x - 18)))
