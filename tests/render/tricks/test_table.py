from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from engine.joker import JOKER
from engine.raspisnoy import RASPISNOY
from engine.sheet import Extra
from engine.tricks.trick import Play, Trick
from render import fonts
from render.tricks.table import draw_table
from tests.render.looking import AWKWARD, EN, FRIENDS, RU, played


def views(game, players, **options):
    return [game.public_view(state) for state in played(game, players, **options)]


def with_cloth(view, **changes):
    return replace(view, cloth=replace(view.cloth, **changes))


@pytest.fixture
def view():
    """One trick into a deal of three."""
    return next(v for v in views(RASPISNOY, 4, deals=3) if v.number == 3 and v.cloth.tricks)


@pytest.mark.slow
@pytest.mark.parametrize("players", range(2, 11))
def test_every_stage_fits_and_stays_under_120_kb(look, players):
    game = views(RASPISNOY, players, deck=54, max_cards=3, ladder="up", special_deals="once")
    for index, view in enumerate({(v.cloth.phase, v.cloth.kind): v for v in game}.values()):
        sheet = replace(view.sheet, extras=tuple(Extra(0, seat, -12000) for seat in range(players)))
        page = look(draw_table, replace(view, sheet=sheet), AWKWARD[:players], (RU, EN)[index % 2])
        page.check()
        assert len(page.photo) < 120_000


@pytest.mark.parametrize("t", [RU, EN])
def test_a_deal_of_joker_fits_from_the_naming_of_the_trump(look, t):
    for view in {v.cloth.phase: v for v in views(JOKER, 4, deals=1, mode="quick")}.values():
        page = look(draw_table, view, AWKWARD[:4], t)
        page.check()
        assert (t("picture-trump-naming") in page.texts) == view.cloth.naming
        assert (t("picture-on-course") in page.texts) == bool(view.on_course)


def test_whatever_the_table_shows_changes_the_picture(view):
    trick = view.cloth.tricks[-1]

    def led(play):
        return with_cloth(view, tricks=(replace(trick, plays=(Play.read(play), *trick.plays[1:])),))

    variants = [
        view,
        replace(view, deals=99),
        with_cloth(view, kind="dark"),
        with_cloth(view, dealer=view.cloth.dealer - 1),
        with_cloth(view, bids=(3, 3, 3, 3)),
        with_cloth(view, turned=None),
        with_cloth(view, turned=None, trump=None),
        with_cloth(view, trick=Trick((trick.winner + 1) % 4)),
        with_cloth(view, tricks=(replace(trick, winner=(trick.winner + 1) % 4),)),
        *map(led, ("7S", "7S:high:H", "7S:high:D", "7S:low:H", "7S:as:QH", "7S:as:QD")),
    ]
    assert len({draw_table(variant, FRIENDS[:4], EN) for variant in variants}) == len(variants)


def test_the_trick_in_progress_shows_only_until_one_is_complete(view):
    def leading(card, **cloth):
        return draw_table(with_cloth(view, trick=Trick(0, (Play(card),)), **cloth), FRIENDS[:4], EN)

    assert leading("AH") == leading("KH")
    assert leading("AH", tricks=()) != leading("KH", tricks=())


def test_a_finished_deal_shows_the_points_that_the_sheet_recorded(look):
    done = views(RASPISNOY, 4, deals=1)[-1]
    sheet = replace(done.sheet, rows=(replace(done.sheet.rows[0], points=(71, 72, 73, -74)),))
    assert {"+71", "+72", "+73", "−74"} <= set(
        look(draw_table, replace(done, sheet=sheet), FRIENDS[:4], EN).texts
    )


def test_threads_draw_the_same_pictures_as_one_does():
    game = views(RASPISNOY, 4, deals=3)[-16:]
    alone = [draw_table(view, AWKWARD[:4], RU) for view in game]
    fonts.lettering.cache_clear()
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda view: draw_table(view, AWKWARD[:4], RU), game)) == alone
