"""The end of a game: the podium, everyone else, and how the totals ran."""

from typing import Any, NamedTuple

from engine.sheet import Sheet
from locales import Words, number
from render import palette
from render.canvas import WIDTH, Box, Canvas
from render.chart import draw_chart, line_colour
from render.names import Name, SeatNames, printable
from render.portraits import draw_portrait
from render.stats.frame import Stamp, stamped

_MARGIN = 12
_HEADER = 58
_STEP_WIDTH = 116
_STEPS = {2: (46, palette.SILVER), 1: (60, palette.GOLD), 3: (36, palette.BRONZE)}  # from left to right
_CROWN = 22
_PORTRAITS = {1: 58, 2: 48, 3: 48}  # by place
_CLUB = 20
_RUNNER = 21
_CHART = 164


class Rank(NamedTuple):
    place: int
    seats: tuple[int, ...]
    has_step: bool  # on the podium; the others are listed below it


class Occasion(NamedTuple):
    stamp: Stamp
    photos: tuple[bytes | None, ...]  # by seat


def draw_podium(
    sheet: Sheet[Any],
    ranks: tuple[Rank, ...],
    game: str,
    names: tuple[Name, ...],
    t: Words,
    notes: tuple[str, ...],
    occasion: Occasion,
) -> bytes:
    """`ranks` go from the first place down."""
    roster = SeatNames(names, t)
    notes = tuple(map(printable, notes)) + ("",) * (sheet.players - len(notes))
    places = {seat: rank.place for rank in ranks for seat in rank.seats}
    runners = [seat for rank in ranks if not rank.has_step for seat in rank.seats]
    medallists = [seat for seat in places if seat not in runners]
    steps = {place: on for place in _STEPS if (on := [seat for seat in medallists if places[seat] == place])}
    pitch = (33 if any(notes) else 21) + 4 * bool(sheet.sides)
    top = _CLUB if (club := printable(occasion.stamp.club)) else 0
    heights = (
        _STEPS[place][0] + pitch * len(seats) + _portrait_size(place, seats) + 12 + _CROWN * (place == 1)
        for place, seats in steps.items()
    )
    floor = top + _HEADER + max(heights, default=0)
    below = floor + 14 + _RUNNER * len(runners) + 6 * bool(runners)
    chart = Box(_MARGIN, below, WIDTH - 2 * _MARGIN, _CHART if sheet.rows else 0)  # bare totals have none

    canvas = stamped(
        chart.bottom + (_MARGIN + roster.footnotes_height if roster.footnotes_height else 0), occasion.stamp
    )
    canvas.text(club, WIDTH / 2, 19, 13, palette.GOLD, bold=True, align="centre", width=chart.width)
    canvas.text(t(f"game-{game}"), WIDTH / 2, top + 22, 19, palette.CHALK, bold=True, align="centre")
    if sheet.rows:
        canvas.text(
            t("deals-count", count=len(sheet.rows)), WIDTH / 2, top + 42, 12, palette.MIST, align="centre"
        )
    for column, (place, seats) in enumerate(steps.items()):
        x = WIDTH / 2 + (column - (len(steps) - 1) / 2) * _STEP_WIDTH
        y = _draw_step(canvas, x, floor, place, sheet.side_total(seats[0])) - pitch * len(seats)
        _draw_portraits(canvas, names, occasion, place, seats, x, y - 8)
        for seat in seats:
            roster.draw(canvas, seat, x, y + 8, 16, palette.CHALK, width=_STEP_WIDTH - 8, align="centre")
            canvas.text(
                notes[seat],
                x,
                y + 23 + 3 * bool(sheet.sides),
                11,
                palette.MIST,
                align="centre",
                width=_STEP_WIDTH - 8,
            )
            y += pitch
    canvas.box(Box(_MARGIN, floor, chart.width, 4), palette.NIGHT, 2)

    for index, seat in enumerate(runners):
        y = floor + 22 + _RUNNER * index
        canvas.text(str(places[seat]), 38, y, 13, palette.MIST, bold=True, align="right")
        name = roster.draw(canvas, seat, 48, y, 14, palette.CHALK, width=150 if any(notes) else 240)
        canvas.text(notes[seat], name.right + 8, y, 11, palette.MIST, width=96)
        canvas.text(
            number(sheet.side_total(seat)), 356, y, 14, palette.CHALK, bold=True, align="right", width=52
        )

    colours = palette.SIDES if sheet.sides else palette.SEATS

    def label(line: int, box: Box) -> None:
        if sheet.sides:
            canvas.text(t(f"side-{line}"), box.left, box.y, 11, colours[line], bold=True, width=box.width)
        else:
            roster.draw(canvas, line, box.left, box.y, 11, line_colour(line), width=box.width)

    lines = [[sum(totals[seat] for seat in side) for totals in sheet.running] for side in sheet.contenders]
    if sheet.rows:
        draw_chart(canvas, chart, lines, label, colours)
    roster.draw_footnotes(canvas, _MARGIN, chart.bottom + _MARGIN, palette.MIST)
    return canvas.jpeg()


def _portrait_size(place: int, seats: list[int]) -> float:
    """Those who share a step stand side by side."""
    return min(_PORTRAITS[place], (_STEP_WIDTH - 4) / len(seats) - 5)


def _draw_portraits(
    canvas: Canvas,
    names: tuple[Name, ...],
    occasion: Occasion,
    place: int,
    seats: list[int],
    x: float,
    bottom: float,
) -> None:
    size, ring = _portrait_size(place, seats), _STEPS[place][1]
    if place == 1:
        canvas.sign("crown", x, bottom - size - 15, 26, ring)
    for index, seat in enumerate(seats):
        at = x + (index - (len(seats) - 1) / 2) * (size + 5)
        draw_portrait(canvas, names[seat], seat, occasion.photos[seat], at, bottom - size / 2, size, ring)


def _draw_step(canvas: Canvas, x: float, floor: float, place: int, total: int) -> float:
    """Returns where its top is."""
    height, colour = _STEPS[place]
    step = Box(x - _STEP_WIDTH / 2 + 2, floor - height, _STEP_WIDTH - 4, height)
    canvas.box(step, colour, 7)
    canvas.box(Box(step.left, floor - 8, step.width, 8), colour)
    size = 26 if place == 1 else 20
    points = canvas.text(
        number(total), x + 15, step.y, size, palette.INK, bold=True, align="centre", width=step.width - 42
    )
    canvas.sign("disc", points.left - 18, step.y, 24, palette.NIGHT)
    canvas.text(str(place), points.left - 18, step.y, 15, colour, bold=True, align="centre")
    return step.top
