"""Secrets are kept by type: mypy refuses to let a seat's view, or the whole game, reach a group's screen."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAM = """
from bot.games import HOSTED, Games
from bot.features.tables.chat.drawing import group
from bot.features.archive.chat.audience import Audience
from bot.games.chinese.chat import ChineseScreens
from bot.games.tricks.chat import TrickScreens
from bot.features.tables.model.table import AnyTable
from bot.features.tables.view.table import own_seat, public_table, public_view
from engine.joker import JOKER
from engine.tricks.views import SeatView


def show(table: AnyTable, audience: Audience, hand: SeatView) -> None:
    screens, public, own = HOSTED.screens[table.game.name], public_table(table), own_seat(table, 1)
    group.table_picture(public, public_view(table), screens, audience, "")
    group.table_picture(public, own.view, screens, audience, "")  # refused
    group.table_picture(public, table.game.seat_view(table.state, 0), screens, audience, "")  # refused
    group.table_picture(public, table.state, screens, audience, "")  # refused
    group.stop_question(public, audience)
    group.stop_question(table, audience)  # refused
    screens.showdown(public_view(table), audience)
    screens.showdown(table.view_of(0), audience)  # refused
    TrickScreens().table(hand.public, audience)
    TrickScreens().table(hand, audience)  # refused
    Games().register(JOKER, TrickScreens())
    Games().register(JOKER, ChineseScreens())  # refused
"""


@pytest.mark.slow
def test_mypy_refuses_a_seats_view_on_a_group_screen(tmp_path):
    (tmp_path / "leak.py").write_text(PROGRAM)
    checked = subprocess.run(
        [sys.executable, "-m", "mypy", tmp_path / "leak.py"],
        cwd=Path(__file__).parents[4],
        capture_output=True,
        text=True,
        check=False,
    )
    found = re.findall(r"leak\.py:(\d+): error: .*\[(?:arg-type|misc)\]", checked.stdout)
    marked = {number for number, line in enumerate(PROGRAM.splitlines(), start=1) if "# refused" in line}
    assert set(map(int, found)) == marked, checked.stdout
