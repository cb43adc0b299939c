"""A poster of one year: the club's, or one person's."""

from dataclasses import dataclass
from itertools import zip_longest

from locales import Words
from render import palette
from render.canvas import WIDTH, Box, Canvas
from render.names import Name, printable
from render.portraits import draw_portrait
from render.stats.figures import INNER, MARGIN, MEDALS, Figure, draw_figures, draw_invitation, draw_place
from render.stats.frame import TILE, Honour, Stamp, draw_honour, draw_people, stamped

_HEADER = 122
_GAP = 8
_FIGURES = 56
_PODIUM, _STEP_WIDTH = 158, 116
_PORTRAIT = 42
_STEPS = {1: 60, 2: 46, 3: 36}  # their heights
_PLACES = 50
_MONTHS, _BAR = 104, 44
_HONOURS_TITLE = 18
_LABELLED = 22  # a part of the bar of places that is narrower has no room for its count


@dataclass(frozen=True)
class Step:
    place: int
    name: str
    value: str


@dataclass(frozen=True)
class Month:
    name: str
    games: int
    wins: int = 0


@dataclass(frozen=True, kw_only=True)
class YearPoster:
    year: int
    name: str | None  # None for the club's
    subtitle: str
    figures: tuple[Figure, ...] = ()  # none for a year without games
    podium: tuple[Step, ...] = ()  # the best first
    places: tuple[int, ...] = ()  # how often they came first, second, third and lower
    months_title: str = ""
    months: tuple[Month, ...] = ()
    honours_title: str = ""
    honours: tuple[Honour, ...] = ()


def draw_year(poster: YearPoster, stamp: Stamp, t: Words, photos: tuple[bytes | None, ...] = ()) -> bytes:
    """`photos` are of those on the podium."""
    if not poster.figures:
        canvas = stamped(_HEADER + 114, stamp, with_club=poster.name is not None)
        _draw_header(canvas, poster, stamp, t)
        canvas.box(Box(MARGIN, _HEADER, INNER, 114), palette.NIGHT, 10)
        draw_invitation(canvas, _HEADER + 4, (t("stats-blank"), t("year-blank-hint")))
        return canvas.jpeg()

    podium = Box(MARGIN, _HEADER, INNER, _PODIUM * bool(poster.podium))
    plate = Box(MARGIN, podium.bottom, INNER, _FIGURES + _PLACES * bool(poster.places))
    months = Box(MARGIN, plate.bottom + _GAP, INNER, _MONTHS)
    tiles = months.bottom + _HONOURS_TITLE * bool(poster.honours)
    canvas = stamped(
        tiles + (TILE + _GAP) * -(-len(poster.honours) // 2), stamp, with_club=poster.name is not None
    )
    _draw_header(canvas, poster, stamp, t)
    _draw_podium(canvas, poster.podium, photos, podium.bottom, t)
    canvas.box(plate, palette.NIGHT, 10)
    draw_figures(
        canvas, Box(MARGIN, plate.top, INNER, _FIGURES), poster.figures, 24, palette.CHALK, palette.MIST
    )
    if poster.places:
        _draw_places(canvas, poster.places, Box(MARGIN + 12, plate.top + _FIGURES + 2, INNER - 24, 20), t)
    _draw_months(canvas, poster, months)
    if poster.honours:
        canvas.text(
            poster.honours_title,
            WIDTH / 2,
            tiles - 5,
            12,
            palette.GOLD,
            bold=True,
            align="centre",
            width=INNER,
        )
    half = (INNER - _GAP) / 2
    for index, honour in enumerate(poster.honours):
        row, column = divmod(index, 2)
        width = INNER if index == len(poster.honours) - 1 and not column else half
        top = tiles + _GAP + (TILE + _GAP) * row
        draw_honour(canvas, honour, Box(MARGIN + (half + _GAP) * column, top, width, TILE), t)
    return canvas.jpeg()


def _draw_header(canvas: Canvas, poster: YearPoster, stamp: Stamp, t: Words) -> None:
    year = canvas.text(str(poster.year), WIDTH / 2, 40, 60, palette.GOLD, bold=True, align="centre")
    for suit, x in zip(
        "SHCD", (year.left - 56, year.left - 24, year.right + 24, year.right + 56), strict=True
    ):
        canvas.sign(suit, x, 40, 22, palette.CORAL if suit in "HD" else palette.CHALK)
    if poster.name is None:
        club = printable(stamp.club)
        canvas.text(club, WIDTH / 2, 83, 22, palette.CHALK, bold=True, align="centre", width=INNER)
    else:
        draw_people(
            canvas, (poster.name,), (WIDTH / 2, 83), 24, palette.CHALK, t, width=INNER, align="centre"
        )
    canvas.text(poster.subtitle, WIDTH / 2, 106, 12.5, palette.MIST, align="centre", width=INNER)


def _draw_podium(
    canvas: Canvas, steps: tuple[Step, ...], photos: tuple[bytes | None, ...], floor: float, t: Words
) -> None:
    """The steps stand on the plate below them, with the first in the middle."""
    ranked = list(enumerate(zip_longest(steps, photos)))
    for column, (rank, (step, photo)) in enumerate((*ranked[1:2], *ranked[:1], *ranked[2:])):
        x, height = WIDTH / 2 + (column - (len(steps) - 1) / 2) * (_STEP_WIDTH - 4), _STEPS[step.place]
        box = Box(x - _STEP_WIDTH / 2 + 4, floor - height, _STEP_WIDTH - 8, height)
        canvas.box(Box(box.left, box.top, box.width, height + 8), MEDALS[step.place], 7)
        canvas.text(step.value, x, box.y, 16, palette.INK, bold=True, align="centre", width=box.width - 8)
        draw_people(
            canvas, (step.name,), (x, box.top - 12), 16, palette.CHALK, t, width=box.width, align="centre"
        )
        draw_portrait(canvas, Name(step.name), rank, photo, x, box.top - 48, _PORTRAIT, MEDALS[step.place])
        if step.place == 1:
            canvas.sign("crown", x, box.top - 83, 22, palette.GOLD)


def _draw_places(canvas: Canvas, places: tuple[int, ...], box: Box, t: Words) -> None:
    """One bar, parted among the medals, over its key."""
    left = box.left
    for place, count in enumerate(places, start=1):
        part = Box(left, box.top, box.width * count / sum(places), box.height)
        left = part.right
        if count:
            canvas.box(part, MEDALS.get(place, palette.RAIL))
        if part.width >= _LABELLED:
            ink = palette.INK if place in MEDALS else palette.CHALK
            canvas.text(str(count), part.x, part.y, 13, ink, bold=True, align="centre", width=part.width - 2)
    y = box.bottom + 14
    key = canvas.text(t("year-places"), box.x - 4, y, 11, palette.MIST, align="right")
    for place in MEDALS:
        draw_place(canvas, place, key.right + 19 * place - 4, y, 16)


def _draw_months(canvas: Canvas, poster: YearPoster, box: Box) -> None:
    canvas.box(box, palette.PAPER, 10)
    canvas.text(
        poster.months_title, box.left + 12, box.top + 14, 11, palette.PENCIL, bold=True, width=box.width - 24
    )
    pitch, floor = (box.width - 16) / len(poster.months), box.bottom - 21
    most = max(month.games for month in poster.months)
    for index, month in enumerate(poster.months):
        x, height = box.left + 8 + pitch * (index + 0.5), max(1, _BAR * month.games / most)
        is_busiest = month.games == most and poster.name is None
        canvas.box(Box(x - 10, floor - height, 20, height), palette.GREEN if is_busiest else palette.COLUMN)
        if won := _BAR * month.wins / most:
            canvas.box(Box(x - 10, floor - won, 20, won), palette.GREEN)
        if month.games:
            y = floor - height - 7
            canvas.text(str(month.games), x, y, 10.5, palette.INK, bold=True, align="centre", width=pitch - 2)
        canvas.text(month.name, x, floor + 10, 10, palette.PENCIL, align="centre", width=pitch - 1)
