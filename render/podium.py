"""The end of a game: the podium, everyone else, and how the totals ran."""

from typing import Any, NamedTuple

from engine.sheet import Sheet
from locales import Words, number
from render import palette
from render.canvas import WIDTH, Box, Canvas
from render.chart import draw_chart, line_colour
from render.names import Name, SeatNames, printable

_MARGIN = 12
_HEADER = 58
_STEP_WIDTH = 116
_STEPS = {2: (54, palette.SILVER), 1: (72, palette.GOLD), 3: (42, palette.BRONZE)}  # from left to right
_CROWN = 30
_RUNNER = 21
_CHART = 164


class Rank(NamedTuple):
    place: int
    seats: tuple[int, ...]
    has_step: bool  # on the podium; the others are listed below it


def draw_podium(
    sheet: Sheet[Any],
    ranks: tuple[Rank, ...],
    game: str,
    names: tuple[Name, ...],
    t: Words,
    notes: tuple[str, ...] = (),
) -> bytes:
    """`ranks` go from the first place down."""
    roster = SeatNames(names, t)
    notes = tuple(map(printable, notes)) + ("",) * (sheet.players - len(notes))
    places = {seat: rank.place for rank in ranks for seat in rank.seats}
    runners = [seat for rank in ranks if not rank.has_step for seat in rank.seats]
    medallists = [seat for seat in places if seat not in runners]
    steps = {place: on for place in _STEPS if (on := [seat for seat in medallists if places[seat] == place])}
    pitch = (33 if any(notes) else 21) + 4 * bool(sheet.sides)
    floor = _HEADER + max(
        (_STEPS[place][0] + pitch * len(seats) + _CROWN * (place == 1) for place, seats in steps.items()),
        default=0,
    )
    below = floor + 14 + _RUNNER * len(runners) + 6 * bool(runners)
    chart = Box(_MARGIN, below, WIDTH - 2 * _MARGIN, _CHART if sheet.rows else 0)  # bare totals have none

    canvas = Canvas.felt(chart.bottom + _MARGIN + roster.footnotes_height)
    canvas.text(t(f"game-{game}"), WIDTH / 2, 22, 19, palette.CHALK, bold=True, align="centre")
    if sheet.rows:
        canvas.text(t("deals-count", count=len(sheet.rows)), WIDTH / 2, 42, 12, palette.MIST, align="centre")
    for column, (place, seats) in enumerate(steps.items()):
        x = WIDTH / 2 + (column - (len(steps) - 1) / 2) * _STEP_WIDTH
        y = _draw_step(canvas, x, floor, place, sheet.side_total(seats[0])) - pitch * len(seats)
        if place == 1:
            canvas.sign("crown", x, y - 17, 28, palette.GOLD)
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
