import pytest

from engine.sheet import Extra, Sheet
from engine.tricks.rules import Row
from render.podium import Occasion, Rank, draw_podium
from render.stats.frame import Stamp
from tests.render.looking import AWKWARD, EN, FRIENDS, LONG_NOTE, RU


def ending(*totals):
    players = len(totals)
    return Sheet(players, (Row("gold", 1, 0, None, (0,) * players, totals),))


def podium(sheet, ranks, game, names, t, notes=(), club="Friday"):
    occasion = Occasion(Stamp(club, "12 March 2027", "kozyr_bot"), (None,) * sheet.players)
    return draw_podium(sheet, ranks, game, names, t, notes, occasion)


def by_points(sheet, *rest):
    ranks = sorted(Rank(place, (seat,), place <= 3) for seat, place in enumerate(sheet.places))
    return podium(sheet, tuple(ranks), *rest)


@pytest.mark.parametrize(
    "sheet",
    [
        Sheet(2),
        ending(-12500, 99999),
        ending(5, 5, 1),
        ending(9, 3, 3, 3, 0, 0),
        ending(*range(10)),
        ending(*[7] * 10),
        ending(9, 8, *[7] * 8),
    ],
    ids=lambda sheet: str(sheet.totals),
)
def test_any_result_fits(look, sheet):
    notes = (LONG_NOTE,) * sheet.players
    look(by_points, sheet, "raspisnoy", AWKWARD[: sheet.players], RU, notes, LONG_NOTE).check()


def test_equal_totals_share_a_step_and_the_next_place_is_skipped(look):
    page = look(by_points, ending(71, 33, 71, -9), "joker", FRIENDS[:4], EN)
    anya, boris, vera = (next(box for text, box in page.lines if text == name.text) for name in FRIENDS[:3])
    assert anya.x == pytest.approx(vera.x)
    assert max(anya.y, vera.y) < boris.y
    assert (page.beside("71"), page.beside("33"), page.beside("−9")) == (["1"], ["3"], ["4", "Gosha"])


def test_a_note_stands_by_its_own_name(look):
    page = look(by_points, ending(4, 9, 8, 7), "joker", FRIENDS[:4], EN, ("1490 (−10)", "", "", ""))
    assert "Anya" in page.beside("1490 (−10)")


def test_whoever_has_no_step_is_listed_below_even_if_that_is_everyone(look):
    ranks = (Rank(2, (0,), False), Rank(2, (1,), False))
    page = look(podium, ending(90, 7), ranks, "joker", FRIENDS[:2], EN)
    page.check()
    assert page.beside("90") == ["2", "Anya"]


def test_a_game_without_deals_has_no_chart_and_no_count_of_them(look):
    sheet = Sheet(2, extras=(Extra(0, 0, 90, "total"), Extra(0, 1, 7, "total")))
    page = look(by_points, sheet, "joker", FRIENDS[:2], EN)
    page.check()
    assert "0 deals" not in page.texts
    assert page.texts.count("Anya") == 1


def test_it_stands_alone_when_it_is_forwarded(look):
    page = look(by_points, ending(4, 9), "joker", FRIENDS[:2], EN)
    assert {"Friday", "12 March 2027", "@kozyr_bot"} <= set(page.texts)
