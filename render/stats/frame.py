"""What the pictures of a club share: a heading, names, honours, and a stamp for when one is forwarded."""

from dataclasses import dataclass

from locales import Words
from render import palette
from render.canvas import WIDTH, Align, Box, Canvas, aligned
from render.names import Name, SeatNames, printable, readable
from render.stats.figures import INNER, MARGIN

HEADER = 84
FOOTER = 28
TILE = 50
_MOST_NAMED = 3


@dataclass(frozen=True)
class Stamp:
    club: str  # empty outside a group
    day: str
    bot: str  # its username


@dataclass(frozen=True)
class Honour:
    title: str
    names: tuple[str, ...]  # empty where the figure says it all
    value: str
    joint: str = " + "  # between the names


def stamped(height: float, stamp: Stamp, *, with_club: bool = False) -> Canvas:
    """Felt for so much, and the stamp below that. `with_club` is for a picture with no club above."""
    canvas, y = Canvas.felt(height + FOOTER), height + FOOTER / 2
    right = canvas.text(
        f"@{stamp.bot}", WIDTH - MARGIN - 4, y, 11, palette.GOLD, bold=True, align="right", width=190
    )
    day = canvas.text(stamp.day, MARGIN + 4, y, 11, palette.MIST)
    if with_club and (club := printable(stamp.club)):
        canvas.text(f"· {club}", day.right + 3, y, 11, palette.MIST, width=right.left - day.right - 11)
    return canvas


def draw_heading(canvas: Canvas, sign: str, title: str, stamp: Stamp, subtitle: str) -> None:
    """Takes `HEADER` points."""
    canvas.text(
        printable(stamp.club), WIDTH / 2, 17, 13, palette.GOLD, bold=True, align="centre", width=INNER
    )
    words = canvas.text(title, WIDTH / 2, 41, 23, palette.CHALK, bold=True, align="centre", width=INNER - 70)
    for x in (words.left - 20, words.right + 20):
        canvas.sign(sign, x, 40, 18, palette.GOLD)
    canvas.text(subtitle, WIDTH / 2, 66, 12.5, palette.MIST, align="centre", width=INNER)


def draw_people(
    canvas: Canvas,
    names: tuple[str, ...],
    at: tuple[float, float],
    size: float,
    colour: palette.Colour,
    t: Words,
    *,
    width: float,
    align: Align = "left",
    joint: str = " + ",
) -> None:
    """Those who share something. Where all will not fit, each is shortened, and a crowd is counted."""
    (x, y), whole = at, joint.join(readable(Name(name), seat, t) for seat, name in enumerate(names))
    if canvas.length(whole, size, bold=True) * 0.85 <= width:
        canvas.text(whole, x, y, size, colour, bold=True, align=align, width=width)
        return
    if len(names) > _MOST_NAMED:
        names = (*names[: _MOST_NAMED - 1], f"+{len(names) - _MOST_NAMED + 1}")
    people, gap = SeatNames(tuple(map(Name, names)), t), canvas.length(joint, size)
    room = (width - gap * (len(names) - 1)) / len(names)
    if len(names) == 1:
        people.draw(canvas, 0, x, y, size, colour, width=width, align=align)
        return
    left = aligned(x, width, align)
    for seat in range(len(names)):
        if seat:
            canvas.text(joint, left - gap, y, size * 0.95, colour)
        left = people.draw(canvas, seat, left, y, size, colour, width=room).right + gap + 0.5


def draw_honour(canvas: Canvas, honour: Honour, box: Box, t: Words) -> None:
    """On a tile, `TILE` points high."""
    canvas.box(box, palette.NIGHT, 10)
    left, right, above, below = box.left + 9, box.right - 9, box.top + 14, box.top + 34
    canvas.text(honour.title, left, above, 11, palette.MIST, width=right - left)
    if not honour.names:
        canvas.text(honour.value, left, below, 18, palette.GOLD, bold=True, width=right - left)
        return
    size = 16 if len(honour.value) <= 4 and box.width > INNER / 3 else 13
    value = canvas.text(honour.value, right, below, size, palette.GOLD, bold=True, align="right")
    room = value.left - left - 5
    draw_people(canvas, honour.names, (left, below), 14.5, palette.CHALK, t, width=room, joint=honour.joint)
