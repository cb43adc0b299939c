from dataclasses import replace
from random import Random

import pytest

from engine.joker import JOKER
from engine.raspisnoy import RASPISNOY
from engine.sheet import Extra, Sheet
from engine.tricks.deal import score
from engine.tricks.rules import Row
from locales import number
from render.tricks.sheet import draw_sheet, sheet_pages
from tests.render.looking import AWKWARD, EN, FRIENDS, LONG_NOTE, RU

CLASSIC, PULKAS = RASPISNOY.presets["classic"], JOKER.presets["classic"]
MADE = Row("plain", 2, 0, (2, 0), (2, 0), (200, 50))


def whole_game(rules, players):
    rng, rows = Random(players), []
    for plan in rules.schedule(players):
        winners = rng.choices(range(players), k=plan.cards)
        taken = [winners.count(seat) for seat in range(players)]
        rows.append(
            score(rules, plan, 0, [rng.choice((n, n, rng.randint(0, plan.cards))) for n in taken], taken)
        )
    return Sheet(players, tuple(rows), rules.extras(tuple(rows)))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "players"),
    [
        *((replace(CLASSIC, deck=54, dark_multiplier=3), players) for players in (2, 3, 4, 6, 7, 10)),
        (PULKAS, 4),
        (replace(PULKAS, mode="sixes", hisht="500"), 6),
        (replace(PULKAS, hisht="three_strikes"), 3),
    ],
)
def test_every_page_of_the_longest_games_fits_and_the_last_has_the_totals(look, rules, players):
    sheet = whole_game(rules, players)
    for index in range(sheet_pages(sheet)):
        page = look(draw_sheet, sheet, rules, AWKWARD[:players], RU, index)
        page.check()
    assert page.beside("Итого") == list(map(number, sheet.totals))
    assert page.photo == draw_sheet(sheet, rules, AWKWARD[:players], RU)


def test_the_usual_games_take_one_page():
    assert sheet_pages(whole_game(CLASSIC, 4)) == sheet_pages(whole_game(PULKAS, 4)) == 1


def test_one_row_too_many_makes_two_even_pages_and_the_totals_carry_over(look):
    sheet = next(s for rows in range(99) if sheet_pages(s := Sheet(2, (MADE,) * rows)) == 2)
    first, last = (look(draw_sheet, sheet, CLASSIC, FRIENDS[:2], EN, page) for page in (0, -1))
    assert first.texts.count("200") + last.texts.count("200") == len(sheet.rows)
    assert abs(first.texts.count("200") - last.texts.count("200")) <= 1
    assert last.beside("Carried") == first.beside("Total")


def test_an_empty_sheet_draws_whatever_page_is_asked_for(look):
    page = look(draw_sheet, Sheet(3), PULKAS, FRIENDS[:3], EN, 5)
    page.check()
    assert page.beside("Total") == ["0"] * 3


def test_made_over_under_and_hisht_each_have_a_mark():
    rows = [replace(MADE, taken=(taken, 0)) for taken in range(4)]
    assert len({draw_sheet(Sheet(2, (row,)), PULKAS, FRIENDS[:2], EN) for row in rows}) == 4


def test_a_pulka_has_dashes_for_passes_its_premia_and_its_own_sum(look):
    rows = (MADE, replace(MADE, ends_pulka=True)) * 2
    extras = (Extra(2, 0, 200, "premia", 0), Extra(2, 1, -50, "struck", 0))
    page = look(draw_sheet, Sheet(2, rows, extras), PULKAS, FRIENDS[:2], EN)
    assert page.texts.count("–") == 4
    assert page.beside("premia") == ["+200", "−50"]
    assert (page.beside("Pulka 1"), page.beside("Pulka 2")) == (["600", "50"], ["400", "100"])


@pytest.mark.parametrize("reason", ["premia", "struck", "three_hishts"])
def test_the_doubled_or_struck_deal_is_the_one_marked(reason):
    sheets = [Sheet(2, (MADE, MADE), (Extra(2, 0, 200, reason, row),)) for row in (0, 1, None)]
    assert len({draw_sheet(sheet, PULKAS, FRIENDS[:2], EN) for sheet in sheets}) == 3


@pytest.mark.parametrize("players", [2, 10])
def test_each_fine_has_a_line_with_its_note(look, players):
    fines = tuple(Extra(0, n % players, -1000, note=LONG_NOTE) for n in range(50))
    sheet = Sheet(players, (), (*fines, Extra(0, 1, 20, note="за чай")))
    page = look(draw_sheet, sheet, CLASSIC, AWKWARD[:players], RU)
    page.check()
    assert page.beside("за чай") == ["бонус", "+20"]
