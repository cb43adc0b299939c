"""What the group's table picture costs, beside the same picture drawn at double size into a PNG.

Run `python -m benchmarks.pictures`. It exits with 1 if a target is missed.
"""

import sys
from collections.abc import Callable, Sequence
from io import BytesIO
from random import Random
from statistics import median, quantiles
from time import perf_counter

from rich.console import Console
from rich.table import Table

from engine.raspisnoy import RASPISNOY
from engine.tricks.views import PublicView
from locales import words
from render.names import Name
from render.tricks.table import SCALE, draw_table, paint_table

MOST_MS, MOST_KB, LEAST_GAIN = 12, 120, 5
PNG_SAMPLE = 15

FRIENDS = ("Аня", "Борис", "Вера", "Гоша", "ნინო", "Дима", "Kate", "Лёва", "Маша", "Константин")
NAMES = tuple(map(Name, FRIENDS))


def tricks_of_a_game(players: int) -> list[PublicView]:
    """The view after each trick of a random game: what the group would be sent."""
    rng, game = Random(players), RASPISNOY
    rules = game.presets["classic"].changed({"deck": 36 if players <= 6 else 54})
    state, views = game.start(rules, players, 0), []
    while not game.is_over(state):
        state = game.deal(state, rng.sample(game.deck(rules), len(game.deck(rules))))
        while (seat := state.deal.cloth.turn) is not None:
            state = game.apply(state, seat, rng.choice(game.seat_view(state, seat).legal))
            if state.deal.cloth.tricks and not state.deal.cloth.trick.plays:
                views.append(game.public_view(state))
    return views


def as_sent(view: PublicView) -> bytes:
    return draw_table(view, NAMES[: view.cloth.players], words("ru"))


def as_double_png(view: PublicView) -> bytes:
    """The baseline keeps the sprite caches, so the gain is not overstated."""
    file = BytesIO()
    paint_table(view, NAMES[: view.cloth.players], words("ru"), scale=2 * SCALE).image.save(file, "PNG")
    return file.getvalue()


def measure(draw: Callable[[PublicView], bytes], views: Sequence[PublicView]) -> tuple[list[float], float]:
    """Each picture's milliseconds, first drawings included, and the largest one's kilobytes."""
    times, largest = [], 0
    for view in views:
        start = perf_counter()
        largest = max(largest, len(draw(view)))
        times.append(1000 * (perf_counter() - start))
    return times, largest / 1000


def main() -> int:
    table = Table("Players", "Pictures", "Median ms", "p95 ms", "Largest kB", "PNG ms", "Gain", "Targets")
    table.caption = f"Targets: median under {MOST_MS} ms, under {MOST_KB} kB, a gain of {LEAST_GAIN}×"
    missed = False
    for players in (2, 4, 6, 10):
        views = tricks_of_a_game(players)
        times, kilobytes = measure(as_sent, views)
        middle = len(views) // 2
        usual, png = median(times), median(measure(as_double_png, views[middle : middle + PNG_SAMPLE])[0])
        met = usual < MOST_MS and kilobytes < MOST_KB and png / usual >= LEAST_GAIN
        missed |= not met
        figures = (usual, quantiles(times, n=20)[-1], kilobytes, png, png / usual)
        table.add_row(
            str(players), str(len(views)), *(f"{x:.1f}" for x in figures), "met" if met else "MISSED"
        )
    Console().print(table)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
