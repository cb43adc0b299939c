from dataclasses import replace

from engine.chinese.rules import Rules
from engine.chinese.sheet import Row
from engine.sheet import Sheet
from render.chinese.sheet import draw_sheet, sheet_pages
from tests.render.looking import AWKWARD, EN, FRIENDS, RU

POINTS_ONLY = Row(0, (0, 0), (6, -6), (0, 0))


def test_a_long_game_of_bare_points_is_paged_and_adds_up(look):
    sheet = Sheet(4, (Row(0, (14, 0, 0, 0), (120, -40, -40, -40), (0,) * 4),) * 110)
    page = look(draw_sheet, sheet, Rules(), AWKWARD[:4], RU)
    page.check()
    assert sheet_pages(sheet) == 3
    assert page.beside("Итого") == ["13200", "−4400", "−4400", "−4400"]


def test_fouls_scoops_and_fantasy_hands_are_marked():
    judged = replace(POINTS_ONLY, foul=(False, False), scoops=(0, 0))
    rows = [
        judged,
        replace(judged, foul=(False, True)),
        replace(judged, scoops=(1, 0)),
        replace(judged, fantasy=(14, 0)),
        replace(judged, fantasy=(0, 14)),
    ]
    assert len({draw_sheet(Sheet(2, (row,)), Rules(), FRIENDS[:2], EN) for row in rows}) == len(rows)
