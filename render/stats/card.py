"""One player's card: how they place, how their rating ran, and how they play."""

from dataclasses import dataclass

from locales import Words
from render import palette
from render.canvas import WIDTH, Box, Canvas
from render.chart import draw_chart
from render.names import Name, SeatNames
from render.stats.figures import (
    INNER,
    MARGIN,
    Bars,
    Details,
    Figure,
    draw_figures,
    draw_invitation,
    draw_place,
    percent,
)
from render.stats.frame import TILE, Honour, Stamp, draw_honour, stamped

_HEADER, _LINE = 66, 16
_TITLE = 29
_GAP = 8
_RESULTS, _FORM = 58, 48
_CHART_TITLE, _CHART = 18, 108
_IN_A_ROW, _ROW = 3, 46
_BARS, _BAR = 86, 32
_HIGHLIGHT = 34
_LAST_GAMES = 7
_MOST_LABELLED = 13  # bars that still have room for their figures


@dataclass(frozen=True)
class CardFigures:
    name: Name
    subtitle: str
    rating: Figure | None
    results: tuple[Figure, ...]
    streaks: tuple[Figure, ...]
    places: tuple[int, ...]  # the oldest first
    chart_title: str
    chart: tuple[int, ...]  # a single point makes no chart
    details: Details
    titles: tuple[str, ...] = ()
    reputation: tuple[Honour, ...] = ()


def draw_card(card: CardFigures, stamp: Stamp, t: Words) -> bytes:
    details = card.details
    header = _header_height(card.subtitle)
    plate = Box(MARGIN, header + _TITLE * len(card.titles), INNER, _RESULTS + _FORM)
    has_chart = len(card.chart) > 1
    tiles = Box(MARGIN, plate.bottom + _GAP, INNER, TILE) if card.reputation else plate
    chart = Box(MARGIN, tiles.bottom + _GAP, INNER, _CHART_TITLE + _CHART)
    rows = [details.figures[start : start + _IN_A_ROW] for start in range(0, len(details.figures), _IN_A_ROW)]
    height = 8 + _ROW * len(rows) + _BARS * len(details.bars) + _HIGHLIGHT * bool(details.highlight)
    paper = Box(MARGIN, (chart if has_chart else tiles).bottom + _GAP, INNER, height)

    canvas = stamped(paper.bottom if rows else paper.top - _GAP, stamp, with_club=True)
    _draw_header(canvas, card.name, card.subtitle, card.rating, t)
    for index, title in enumerate(card.titles):
        ribbon = Box(MARGIN, header + _TITLE * index, INNER, _TITLE - 5)
        canvas.box(ribbon, palette.GOLD, 7)
        canvas.sign("crown", ribbon.left + 16, ribbon.y, 16, palette.INK)
        canvas.text(title, ribbon.left + 31, ribbon.y, 13.5, palette.INK, bold=True, width=INNER - 40)
    canvas.box(plate, palette.NIGHT, 10)
    draw_figures(
        canvas, Box(MARGIN, plate.top, INNER, _RESULTS), card.results, 24, palette.CHALK, palette.MIST
    )
    _draw_form(canvas, card, Box(MARGIN, plate.top + _RESULTS, INNER, _FORM), t)
    _draw_reputation(canvas, card.reputation, tiles, t)
    if has_chart:
        canvas.box(chart, palette.NIGHT, 10)
        draw_chart(canvas, Box(MARGIN, chart.top + _CHART_TITLE, INNER, _CHART), [card.chart])
        canvas.text(card.chart_title, MARGIN + 12, chart.top + 14, 11, palette.MIST, bold=True)
    if rows:
        canvas.box(paper, palette.PAPER, 10)
    top = paper.top + 4
    for row in rows:
        draw_figures(canvas, Box(MARGIN, top, INNER, _ROW), row, 19, palette.INK, palette.PENCIL)
        top += _ROW
    for bars in details.bars:
        _draw_bars(canvas, bars, Box(MARGIN + 12, top + 2, INNER - 24, _BARS))
        top += _BARS
    if details.highlight:
        _draw_highlight(canvas, details.highlight, Box(MARGIN + 8, top + 2, INNER - 16, _HIGHLIGHT - 6))
    return canvas.jpeg()


def draw_blank_card(name: Name, subtitle: str, stamp: Stamp, t: Words) -> bytes:
    header = _header_height(subtitle)
    canvas = stamped(header + 114, stamp, with_club=True)
    _draw_header(canvas, name, subtitle, None, t)
    canvas.box(Box(MARGIN, header, INNER, 114), palette.NIGHT, 10)
    draw_invitation(canvas, header + 4, (t("stats-blank"), t("stats-blank-hint")))
    return canvas.jpeg()


def _header_height(subtitle: str) -> int:
    return _HEADER + _LINE * subtitle.count("\n")


def _draw_header(canvas: Canvas, name: Name, subtitle: str, rating: Figure | None, t: Words) -> None:
    left, right = MARGIN + 4, WIDTH - MARGIN - 4
    room = INNER - 8 - 92 * bool(rating)
    SeatNames((name,), t).draw(canvas, 0, left, 26, 24, palette.CHALK, width=room)
    for index, line in enumerate(subtitle.splitlines()):
        canvas.text(line, left, 50 + _LINE * index, 12.5, palette.MIST, width=room)
    if rating:
        canvas.text(rating.value, right, 26, 28, palette.GOLD, bold=True, align="right", width=88)
        canvas.text(rating.label, right, 50, 11, palette.GOLD, align="right", width=88)


def _draw_reputation(canvas: Canvas, honours: tuple[Honour, ...], box: Box, t: Words) -> None:
    """A name needs more room than a figure alone."""
    shares = [1.25 if honour.names else 1 for honour in honours]
    left, room = box.left, box.width - _GAP / 2 * (len(honours) - 1)
    for honour, share in zip(honours, shares, strict=True):
        tile = Box(left, box.top, room * share / sum(shares), box.height)
        draw_honour(canvas, honour, tile, t)
        left = tile.right + _GAP / 2


def _draw_form(canvas: Canvas, card: CardFigures, box: Box, t: Words) -> None:
    """The latest places as medals, and the streaks beside them."""
    canvas.box(Box(box.left + 12, box.top, box.width - 24, 0.5), palette.RAIL)
    half, latest = box.width / 2, card.places[-_LAST_GAMES:]
    middle = box.left + half / 2
    for index, place in enumerate(latest):
        draw_place(canvas, place, middle + 21 * (index - (len(latest) - 1) / 2), box.y - 7, 18)
    canvas.text(t("stats-last-places"), middle, box.y + 10.5, 11, palette.MIST, align="centre")
    draw_figures(canvas, Box(box.x, box.top, half, box.height), card.streaks, 17, palette.CHALK, palette.MIST)


def _draw_bars(canvas: Canvas, bars: Bars, box: Box) -> None:
    canvas.box(Box(box.left, box.top, box.width, 0.5), palette.RULING)
    canvas.text(bars.title, box.left, box.top + 12, 11, palette.PENCIL, bold=True)
    pitch, floor = box.width / len(bars.shares), box.bottom - 18
    width, best = min(pitch - 3, 36), max(share for _, share in bars.shares)
    crowded = len(bars.shares) > _MOST_LABELLED
    for index, (label, share) in enumerate(bars.shares):
        x, height = box.left + pitch * (index + 0.5), max(1, _BAR * share)
        canvas.box(Box(x - width / 2, floor - _BAR, width, _BAR), palette.PAPER_SHADE)
        colour = palette.GREEN if share == best > 0 else palette.COLUMN
        canvas.box(Box(x - width / 2, floor - height, width, height), colour)
        if not crowded:
            y = floor - _BAR - 7
            canvas.text(percent(share), x, y, 10, palette.INK, bold=True, align="centre", width=pitch - 1)
        if not crowded or index % 2 == 0:
            room = pitch * (1 + crowded) - 2
            canvas.text(label, x, floor + 8, 10, palette.PENCIL, align="centre", width=room)


def _draw_highlight(canvas: Canvas, figure: Figure, box: Box) -> None:
    canvas.box(box, palette.HIGHLIGHTER, 7)
    label = canvas.text(figure.label, box.left + 10, box.y, 12, palette.INK)
    room = box.right - label.right - 20
    canvas.text(figure.value, box.right - 10, box.y, 15, palette.INK, bold=True, align="right", width=room)
