"""The scoresheet of a trick game: a row a deal, with the bid and the score under each name."""

from collections.abc import Sequence
from functools import partial

from engine.sheet import Sheet
from engine.tricks.rules import Row, TrickRules
from locales import Words, number
from render import grid, palette
from render.canvas import Box, Canvas
from render.names import Name, SeatNames

_MARKS = {
    "made": ("disc", palette.GREEN),
    "over": ("up", palette.AMBER),
    "under": ("down", palette.RED),
    "hisht": ("hisht", palette.RED),
    "doubled": ("star", palette.AMBER),
}


def sheet_pages(sheet: Sheet[Row]) -> int:
    return grid.count_pages(sheet, _pulka_ends(sheet))


def draw_sheet(
    sheet: Sheet[Row], rules: TrickRules, names: tuple[Name, ...], t: Words, page: int = -1
) -> bytes:
    marks = _MARKS if rules.laws.pulkas else ("made", "over", "under")
    legend = [(*_MARKS[mark], t(f"picture-key-{mark}")) for mark in marks]
    if any(row.blind for row in sheet.rows):
        legend.append(("square", palette.LILAC, t("blind")))
    draw_deal = partial(_draw_deal, sheet, rules, t)
    return grid.draw_grid(sheet, SeatNames(names, t), page, draw_deal, legend, _pulka_ends(sheet))


def _pulka_ends(sheet: Sheet[Row]) -> set[int]:
    return {after for after, row in enumerate(sheet.rows, start=1) if row.ends_pulka}


def _draw_deal(
    sheet: Sheet[Row],
    rules: TrickRules,
    t: Words,
    canvas: Canvas,
    index: int,
    label: Box,
    cells: Sequence[Box],
) -> None:
    row, crowded = sheet.rows[index], grid.is_crowded(sheet.players)
    _draw_label(canvas, t, index, row, label, crowded)
    if index and row.kind != sheet.rows[index - 1].kind:
        canvas.box(Box(label.left, label.top - 0.4, cells[-1].right - label.left, 0.8), palette.PENCIL)
    for seat, cell in enumerate(cells):
        reasons = {extra.reason for extra in sheet.extras if (extra.row, extra.seat) == (index, seat)}
        if "premia" in reasons:
            canvas.box(cell.grown(-0.8), palette.HIGHLIGHTER, 3)
        if row.is_blind(seat):
            canvas.box(cell.grown(-0.8), palette.LILAC, 3)
            canvas.box(cell.grown(-0.8), palette.VIOLET, 3, stroke=1)
        bid, score = _halves(cell, crowded)
        _draw_bid(canvas, row, seat, bid, rules)
        points = row.points[seat]
        written = canvas.text(
            number(points),
            score.x if crowded else score.right,
            score.y,
            12.5 if crowded or min(cell.height, cell.width / 3) < 20 else 14,
            palette.RED if points < 0 else palette.INK if points else palette.PENCIL,
            bold=row.made(seat),
            align="centre" if crowded else "right",
            width=score.width,
        )
        if "premia" in reasons:
            canvas.sign("star", bid.right - 2, bid.y, 8, palette.AMBER)
        if reasons & {"struck", "three_hishts"}:
            canvas.box(Box.around(written.x, written.y, written.width + 4, 1.2), palette.RED)


def _draw_label(canvas: Canvas, t: Words, index: int, row: Row, box: Box, crowded: bool) -> None:
    special = row.kind != "plain"
    y = box.y - 6 * (crowded and special)
    canvas.text(str(index + 1), box.left + 15, y, 9, palette.PENCIL, align="right", width=15)
    canvas.text(str(row.cards), box.left + 25, y, 12.5, palette.INK, bold=True, align="centre")
    if special:
        x, y = (box.left + 5, box.y + 6) if crowded else (box.left + 34, box.y)
        canvas.text(t(f"picture-kind-{row.kind}"), x, y, 10, palette.VIOLET, width=box.right - x - 1)


def _halves(cell: Box, crowded: bool) -> tuple[Box, Box]:
    """The room for the bid and for the score."""
    if crowded:
        return Box.around(cell.x + 2, cell.y - 6, 22, 12), Box.around(cell.x, cell.y + 7, cell.width - 2, 12)
    width = min(cell.width - 5, 56)
    side = min(cell.height - 2, width * 0.29)
    bid = Box(cell.x - width / 2, cell.y - side / 2, width * 0.44, side)
    return bid, Box(bid.right, cell.top, width - bid.width, cell.height)


def _draw_bid(canvas: Canvas, row: Row, seat: int, box: Box, rules: TrickRules) -> None:
    x, side = box.left + box.width * 0.33, box.height
    size = side * 0.55 + 4
    bid, mark = row.bid(seat), row.mark(seat, has_hishts=rules.has_hishts)
    if bid is None or mark is None:
        canvas.text(f"×{row.taken[seat]}", x, box.y, 10.5, palette.PENCIL, align="centre", width=18)
        return
    text = "–" if rules.laws.pulkas and not bid else str(bid)
    if mark == "made":
        canvas.box(Box.around(x, box.y, side if bid < 10 else 17, side), palette.GREEN, side / 2)
        canvas.text(text, x, box.y, size, palette.CARD, bold=True, align="centre", width=14)
        return
    sign, colour = _MARKS[mark]
    written = canvas.text(text, x, box.y, size, colour, bold=True, align="centre", width=14)
    width = box.width * (0.38 if mark == "hisht" else 0.28)
    canvas.sign(sign, written.right + 1.5 + width / 2, box.y, width, colour)
